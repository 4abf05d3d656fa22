"""Replaces and deletes files without losing what another process writes to them meanwhile.

A file is never overwritten where it lies. It is moved aside, out of reach of its name, and compared with
how it was when it was saved. Its successor only takes a name that is still free.
"""

import errno
import os
import shutil
import time
import uuid
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import printable_name, short_path, some
from ...git import index, layout
from ...git.run import RefusedError
from ..workbench import checkouts
from ..workbench.checkouts import Checkout
from . import copy_archives, file_states
from .copy_archives import Entry, Manifest
from .file_states import FileState

# The codes with which `take` refuses.
NOTHING_CHANGED = ("STILL_CHANGING", "NOT_MOVED")
_WAIT_FOR_WRITER_SECONDS = 1


class Aside:
    """A scratch folder on the checkout's own disk, for one action."""

    def __init__(self, checkout: Checkout, root: Path) -> None:
        self.checkout, self.root = checkout, root
        # What is taken out of the checkout, and what is ready to go in, each under its own path.
        self.old, self.new = root / "old", root / "new"
        # For the action's message, once it has ended: where late writes are.
        self.note = ""
        # The id of the bytes that `place` put at each path.
        self.placed: dict[str, str] = {}
        # The files in `old` whose bytes, as they were seen, exist elsewhere too.
        self._saved: dict[str, FileState] = {}

    def take(
        self, paths: Collection[str], seen: Mapping[str, FileState], folders: Collection[Path] = ()
    ) -> None:
        """Takes all the files out and removes the folders, or none if anything differs from what was seen."""
        folder = self.checkout.folder
        if writer := file_states.writer_of(folder, seen.keys()):
            raise RefusedError("STILL_CHANGING", f"{writer} Stop that first. Nothing was changed.")
        _require_same(folder, paths, seen)
        removed: dict[Path, int] = {}
        try:
            # Until the last, it stays a worktree, should this be killed.
            for path in sorted(seen, key=".git".__eq__):
                (self.old / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).rename(self.old / path)
            _require_same(self.old, seen.keys(), seen)
            for each in sorted(folders, reverse=True):
                mode = each.stat().st_mode
                each.rmdir()
                removed[each] = mode
        except (OSError, RefusedError) as error:
            self._give_back(removed)
            if isinstance(error, RefusedError):
                raise
            raise _not_taken(error) from error
        self._saved.update(seen)

    def place(self, folder_modes: Mapping[str, int] | None = None) -> list[str]:
        """Moves in what is in `new`. Returns the paths that something else has taken."""
        ready = self.placed = index.blob_ids(self.new, file_states.files_in(self.new))
        return [
            path for path in ready if not _move_in(self.new, self.checkout.folder, path, folder_modes or {})
        ]

    def link(self, paths: Iterable[str]) -> None:
        """Hard-links files that git itself replaces.

        The second name keeps whatever is written to them in time.
        """
        folder = self.checkout.folder
        for path, state in file_states.read(folder, paths).items():
            with suppress(OSError, NotImplementedError):  # Not every disk has hard links.
                (self.old / path).parent.mkdir(parents=True, exist_ok=True)
                os.link(folder / path, self.old / path, follow_symlinks=False)
                self._saved[path] = state

    def require_unchanged(self) -> None:
        """Refuses if a linked file has changed, before a command that does not check them.

        An editor's save escapes a link.
        """
        _require_same(self.checkout.folder, self._saved.keys(), self._saved)

    def was_replaced(self, path: str) -> bool:
        with suppress(OSError):
            return not os.path.samestat((self.old / path).lstat(), (self.checkout.folder / path).lstat())
        return True

    def close(self) -> None:
        """Saves whatever exists only here. What cannot be saved yet stays, for the next action to try."""
        shutil.rmtree(self.new, ignore_errors=True)
        held = list(filter(self.was_replaced, file_states.files_in(self.old)))
        stays = f" What was written meanwhile is in {printable_name(short_path(self.old))}."
        deadline = time.monotonic() + _WAIT_FOR_WRITER_SECONDS
        while file_states.writer_of(self.old, held):
            if time.monotonic() > deadline:
                self.note = stays
                return
            time.sleep(0.05)
        if late := file_states.differing(self.old, held, self._saved):
            manifest = Manifest(str(self.checkout.folder), [Entry(path, None, None) for path in late])
            names = some(list(map(printable_name, late)))
            try:
                copy_archives.save(replace(self.checkout, folder=self.old), "files", names, manifest)
            except LooseEndsError:
                self.note = stays
                return
            self.note = f" Something wrote to {names} meanwhile, and that is in a saved copy of its own."
        shutil.rmtree(self.root, ignore_errors=True)

    def _give_back(self, removed: dict[Path, int]) -> None:
        for each, mode in sorted(removed.items()):
            with suppress(OSError):
                each.mkdir()
                each.chmod(mode)
        for path in file_states.files_in(self.old):
            with suppress(OSError):
                _move_in(self.old, self.checkout.folder, path, {})


@contextmanager
def opened(checkout: Checkout, *, outside: bool = False) -> Iterator[Aside]:
    """Opens a scratch folder for one action, for a caller that holds the repository's lock.

    `outside` is for removing the checkout's folder itself.
    """
    try:
        base = _base(checkout, outside)
        for left in filter(Path.is_dir, list(base.iterdir())):
            # From an action that was killed.
            Aside(checkout, left).close()
        aside = Aside(checkout, base / uuid.uuid4().hex[:8])
        aside.new.mkdir(parents=True)
    except OSError as error:
        detail = f"Cannot write to {printable_name(error.filename or checkout.folder)}: {error.strerror}."
        raise RefusedError("NOT_SAVED", f"{detail} Nothing was changed.") from error
    try:
        try:
            yield aside
        finally:
            aside.close()
            if not any(each.is_dir() for each in base.iterdir()):
                shutil.rmtree(base, ignore_errors=True)
    except RefusedError as error:
        raise RefusedError(error.code, error.detail + aside.note, error.words) from error


def remove_emptied(folder: Path, paths: Iterable[str], within: Path | None = None) -> None:
    """Removes the folders that held these files, unless they still hold something, like an ignored file."""
    parents = {parent for path in paths for parent in (folder / path).parents}
    for each in sorted(parents, reverse=True):
        if each != folder and each.is_relative_to(within or folder):
            with suppress(OSError):
                each.rmdir()


def _base(checkout: Checkout, outside: bool) -> Path:
    """Makes the folder that holds the scratch folders.

    It is in the git folder, unless that is on another disk, to which a move would be a copy.
    """
    folder, name = checkout.folder, f"loose-ends-{checkouts.worktree_id(checkout.folder)}"
    base = layout.common_dir(folder) / name
    base.mkdir(mode=0o700, exist_ok=True)
    if base.is_relative_to(folder):
        return base
    try:
        (base / "probe").unlink(missing_ok=True)
        os.link(folder / ".git", base / "probe")
        (base / "probe").unlink()
    except OSError:
        base.rmdir()
        base = (folder.parent if outside else folder) / f".{name}"
        base.mkdir(mode=0o700, exist_ok=True)
        (base / ".gitignore").write_text("*\n")
    return base


def _move_in(source: Path, folder: Path, path: str, folder_modes: Mapping[str, int]) -> bool:
    """Moves a file in, and says whether it could. It never goes over another file, or through a link."""
    file = folder / path
    for inside in reversed(Path(path).parents):
        if not os.path.lexists(parent := folder / inside):
            parent.mkdir(exist_ok=True)
            if mode := folder_modes.get(inside.as_posix()):
                parent.chmod(mode | 0o700)
        elif parent.is_symlink() or not parent.is_dir():
            return False
    try:
        os.link(source / path, file, follow_symlinks=False)
    except (OSError, NotImplementedError):
        if os.path.lexists(file):
            return False
        # A disk without hard links.
        (source / path).rename(file)
    else:
        (source / path).unlink()
    return True


def _require_same(folder: Path, paths: Iterable[str], seen: Mapping[str, FileState]) -> None:
    if changed := file_states.differing(folder, paths, seen):
        raise copy_archives.still_changing(some(list(map(printable_name, changed))))


def _not_taken(error: OSError) -> RefusedError:
    name = printable_name(short_path(error.filename or ""))
    if isinstance(error, FileNotFoundError) or error.errno == errno.ENOTEMPTY:
        return copy_archives.still_changing(name)
    return RefusedError("NOT_MOVED", f"Cannot move {name}: {error.strerror}. Nothing was changed.")
