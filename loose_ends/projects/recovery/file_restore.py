"""Puts files back into a folder: those of a saved copy, with their staging, or those of the last commit."""

import os
from collections.abc import Collection, Mapping
from pathlib import Path

from ...core.text import printable_name, some
from ...git import index
from ...git.run import RefusedError
from ..workbench.checkouts import Checkout
from . import file_states, safe_replace
from .copy_archives import Archive, Entry
from .file_states import FileState
from .safe_replace import Aside


def look_at(folder: Path, entries: list[Entry]) -> dict[str, FileState]:
    """Reads the state of the files that are about to be replaced. Call it before they are judged or saved."""
    return file_states.read(folder, _replaced(folder, entries))


def from_head(
    held: Aside, entries: list[Entry], seen: Mapping[str, FileState], within: Path | None = None
) -> str:
    """Puts the files back as HEAD has them, once their changes are saved.

    Returns what there is to add to the message.
    """
    folder = held.checkout.folder
    committed = {each.path: each.committed for each in entries if each.committed}
    index.write_out(
        folder, {each.path: each.committed for each in entries if each.committed and not each.stays}, held.new
    )
    held.take(_replaced(folder, entries), seen)
    taken = held.place()
    safe_replace.remove_emptied(folder, seen, within)
    index.forget(folder, [each.path for each in entries if each.staged and not each.committed])
    index.put(folder, committed)
    index.refresh(folder)
    return (
        f" Something has written to {some(list(map(printable_name, taken)))} again, which stays."
        if taken
        else ""
    )


def files_from_copy(
    checkout: Checkout, archive: Archive, seen: Mapping[str, FileState], only: Collection[str] | None = None
) -> None:
    folder = checkout.folder
    entries = [each for each in archive.manifest.entries if only is None or each.path in only]
    with safe_replace.opened(checkout) as held:
        for entry in entries:
            if archive.has(entry.path):
                archive.put_back(entry.path, held.new / entry.path)
        held.take(_replaced(folder, entries), seen)
        # Before the files come, since one may take a folder's place.
        safe_replace.remove_emptied(folder, (path for path in seen if not archive.has(path)))
        if taken := held.place(archive.manifest.folder_modes):
            obstacles = [printable_name(in_the_way(folder, path) or path) for path in taken]
            raise RefusedError("PATH_IN_THE_WAY", f"Move {some(obstacles)} away, and undo again.")


def from_copy(checkout: Checkout, archive: Archive, seen: Mapping[str, FileState] | None = None) -> None:
    folder, entries = checkout.folder, archive.manifest.entries
    files_from_copy(checkout, archive, look_at(folder, entries) if seen is None else seen)
    index.forget(folder, [entry.path for entry in entries if entry.committed and not entry.staged])
    index.put(folder, {each.path: each.staged for each in entries if each.staged and not each.is_announced})
    index.announce(
        folder, [each.path for each in entries if each.is_announced and os.path.lexists(folder / each.path)]
    )
    index.overlook(folder, {each.path: each.overlooked for each in entries if each.overlooked})
    index.put_conflicts(folder, {each.path: each.sides for each in entries if each.sides})


def in_the_way(folder: Path, path: str) -> Path | None:
    """Finds a folder at the file's place, or a file or link at that of one of its folders."""

    def is_folder(each: Path) -> bool:
        return (folder / each).is_dir() and not (folder / each).is_symlink()

    file = Path(path)
    blocked = (each for each in file.parents if os.path.lexists(folder / each) and not is_folder(each))
    return file if is_folder(file) else next(blocked, None)


def _replaced(folder: Path, entries: list[Entry]) -> list[str]:
    return [each.path for each in entries if not (each.stays or in_the_way(folder, each.path))]
