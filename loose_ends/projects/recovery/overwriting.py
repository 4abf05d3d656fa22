"""Guards a git command that rewrites files itself: a switch, a pull, a pop, or a step of an operation.

Git checks that a file is unchanged and then replaces it. That loses a write between the two, and whatever a
clean filter hides from git, such as a notebook's outputs.
"""

import filecmp
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from ...core.text import printable_name, some
from ...git import index
from ..workbench.checkouts import Checkout
from . import copy_archives, copy_index, safe_replace
from .copy_archives import Entry, Manifest
from .safe_replace import Aside

# Git has to read each linked file again, twice.
MAX_LINKED = 2000


@contextmanager
def guarded(checkout: Checkout, paths: Sequence[str], saved: Sequence[str] = ()) -> Iterator[Aside]:
    """Keeps what would be lost while git replaces `paths`, of which the caller saves `saved`.

    The `note` is for the message.
    """
    folder, undo_id = checkout.folder, None
    with safe_replace.opened(checkout) as held:
        staged = index.read(folder).entries
        tracked = [path for path in dict.fromkeys(paths) if path in staged]
        held.link(tracked[:MAX_LINKED])
        filtered = set(index.filtered(folder, tracked)).difference(saved)
        if lossy := not_held_by_git(held, {path: staged[path] for path in sorted(filtered)}):
            undo_id = save_files(checkout, lossy)
        index.refresh(folder)
        try:
            yield held
        finally:
            lossy = list(filter(held.was_replaced, lossy))
            if undo_id and lossy:
                copy_index.note_left_behind(checkout.profile, undo_id, index.blob_ids(folder, lossy))
            else:
                copy_index.forget(checkout.profile, undo_id)
    index.refresh(folder)
    held.note += note_about(lossy)


def not_held_by_git(held: Aside, entries: Mapping[str, str]) -> list[str]:
    """Lists the files whose bytes git would not give back from these entries."""
    folder, written = held.checkout.folder, held.root / "compared"
    doubtful = {
        path: entry
        for path, entry in entries.items()
        if (folder / path).is_file() and not index.holds_exactly(folder / path, entry)
    }
    index.write_out(folder, doubtful, written)
    same = filecmp.cmpfiles(folder, written, doubtful, shallow=False)[0]
    shutil.rmtree(written, ignore_errors=True)
    return sorted(doubtful.keys() - same)


def save_files(checkout: Checkout, paths: list[str]) -> str:
    manifest = Manifest(str(checkout.folder), [Entry(path, None, None) for path in paths])
    return copy_archives.save(checkout, "files", some(paths), manifest)


def save_staged(checkout: Checkout, paths: list[str]) -> str:
    """Saves the staged version of these files. A restore writes it to the files themselves."""
    folder, staged = checkout.folder, index.read(checkout.folder).entries
    manifest = Manifest(str(folder), [Entry(path, None, None) for path in paths])
    with safe_replace.opened(checkout) as held:
        written = held.root / "staged"
        try:
            index.write_out(folder, {path: staged[path] for path in paths if path in staged}, written)
            label = f"the staged version of {some(paths)}"
            return copy_archives.save(checkout, "files", label, manifest, source=written)
        finally:
            shutil.rmtree(written, ignore_errors=True)


def note_about(lossy: list[str]) -> str:
    names = some(list(map(printable_name, lossy)))
    return f" Git does not keep every byte of {names}, so there is a saved copy." if lossy else ""
