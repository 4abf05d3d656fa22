"""Throws away the changes to one file or folder, after saving them."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import spelled
from ..git import index, log, status
from ..git.run import RefusedError
from ..git.status import Change
from . import archives, checkouts, copies, files
from .archives import Entry, Manifest
from .checkouts import Checkout
from .files import FileOutcome


def run(checkout: Checkout, filepath: str) -> FileOutcome:
    """A file that is staged but in no commit only leaves the index."""
    folder = checkout.folder
    with checkouts.changing(checkout):
        target = files.find(folder, filepath)
        name = spelled(target.path)
        if target.path == files.EVERYTHING:
            raise RefusedError("PATH_REFUSED", "Name a file or a folder. To set everything aside, stash it.")
        changes = status.each_file(folder, target.paths)
        if not changes:
            raise RefusedError("NO_CHANGES", f"{name} has no changes to discard.")
        for other in (each for each in changes if each.is_untracked and each.path in target.paths[1:]):
            detail = (
                f"{name} was renamed from {spelled(other.path)}, which is now another file. "
                "Unstage the rename first."
            )
            raise RefusedError("PATH_IN_THE_WAY", detail)
        entries = entries_of(folder, changes, target.paths)
        entries = [replace(each, stays=bool(each.staged and not each.committed)) for each in entries]
        _refuse_what_undo_cannot_restore(folder, changes, entries)
        undo_id = archives.save(
            checkout, "discard", target.path, Manifest(str(folder), entries, target.paths)
        )
        try:
            _destroy(folder, folder / target.path, entries)
        except (OSError, RefusedError) as error:
            reason = error.detail if isinstance(error, RefusedError) else f"{error.strerror}."
            detail = f"Discarding {name} stopped half-way: {reason} Undo restores all of it."
            return FileOutcome(False, detail, code="DISCARD_FAILED", undo_id=undo_id)
        with suppress(OSError, LooseEndsError):  # Undo then goes by the committed bytes.
            restored = {each.path: index.blob_id(folder / each.path) for each in entries if each.committed}
            copies.note_left_behind(checkout.profile, undo_id, restored)
    is_gone = not os.path.lexists(folder / target.path)
    if not is_gone and all(entry.stays for entry in entries):
        return FileOutcome(
            True, f"{name} is no longer staged. It is in no commit, so it stays on disk.", undo_id=undo_id
        )
    return FileOutcome(
        True,
        f"Deleted {name}." if is_gone else f"Discarded the changes to {name}.",
        deleted=is_gone,
        undo_id=undo_id,
    )


def entries_of(
    folder: Path,
    changes: list[Change],
    scope: list[str],
    also: tuple[str, ...] = (),
    stays: Collection[str] = (),
) -> list[Entry]:
    staged, overlooked = index.read(folder, scope)
    committed = index.committed(folder, scope) if log.resolve(folder, "HEAD") else {}
    announced = {change.path for change in changes if change.unstaged == "A"}
    sides = index.conflicts(folder) if any(change.is_conflict for change in changes) else {}
    paths = dict.fromkeys([*(change.path for change in changes), *also])
    return [
        Entry(
            path,
            staged.get(path),
            committed.get(path),
            path in announced,
            path in stays,
            overlooked.get(path),
            sides.get(path, []),
        )
        for path in paths
    ]


def _refuse_what_undo_cannot_restore(folder: Path, changes: list[Change], entries: list[Entry]) -> None:
    for change in changes:
        name = spelled(change.path)
        if change.is_submodule or change.path.endswith("/"):
            raise RefusedError(
                "NESTED_REPOSITORY", f"{name} is a repository of its own. Change it from inside."
            )
        if change.is_conflict:
            raise RefusedError("CONFLICT", f"{name} has a conflict. Resolve it, or abort with git.")
    for entry in entries:
        # Git would delete whatever stands where it restores a file, ignored files included.
        if entry.committed and (obstacle := in_the_way(folder, entry.path)):
            detail = (
                f"{spelled(obstacle)} stands where {spelled(entry.path)} was, and is of another kind. "
                "Move it away first."
            )
            raise RefusedError("PATH_IN_THE_WAY", detail)


def in_the_way(folder: Path, path: str) -> Path | None:
    """A folder at the file's place, or a file or link at that of one of its folders."""

    def is_folder(each: Path) -> bool:
        return (folder / each).is_dir() and not (folder / each).is_symlink()

    file = Path(path)
    blocked = (each for each in file.parents if os.path.lexists(folder / each) and not is_folder(each))
    return file if is_folder(file) else next(blocked, None)


def _destroy(folder: Path, named: Path, entries: list[Entry]) -> None:
    index.forget(folder, [entry.path for entry in entries if entry.stays])
    untracked = [folder / entry.path for entry in entries if not entry.staged and not entry.committed]
    for file in untracked:
        file.unlink(missing_ok=True)
    emptied = {parent for file in untracked for parent in file.parents if parent.is_relative_to(named)}
    for each in sorted(emptied, reverse=True):
        with suppress(OSError):  # It still holds something, such as an ignored file.
            each.rmdir()
    index.restore_from_head(folder, [entry.path for entry in entries if entry.committed])
