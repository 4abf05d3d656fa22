"""Throws away the changes to one file or folder, after saving them."""

import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import printable_name
from ...git import index, log, status
from ...git.run import RefusedError
from ...git.status import Change
from ..recovery import copy_archives, copy_index, file_restore, safe_replace
from ..recovery.copy_archives import Entry, Manifest
from . import checkouts, files
from .checkouts import Checkout
from .files import FileOutcome


def run(checkout: Checkout, filepath: str) -> FileOutcome:
    """Discards the changes to a file or a folder, after saving a copy.

    A file that is staged but in no commit only leaves the index.
    """
    folder = checkout.folder
    with checkouts.changing(checkout):
        target = files.find(folder, filepath)
        name = printable_name(target.path)
        if target.path == files.EVERYTHING:
            raise RefusedError("PATH_REFUSED", "Name a file or a folder. To set everything aside, stash it.")
        changes = status.each_file(folder, target.paths)
        if not changes:
            raise RefusedError("NO_CHANGES", f"{name} has no changes to discard.")
        for other in (each for each in changes if each.is_untracked and each.path in target.paths[1:]):
            detail = (
                f"{name} was renamed from {printable_name(other.path)}, which is now another file. "
                "Unstage the rename first."
            )
            raise RefusedError("PATH_IN_THE_WAY", detail)
        entries = entries_of(folder, changes, target.paths)
        entries = [replace(each, stays=bool(each.staged and not each.committed)) for each in entries]
        _refuse_what_undo_cannot_restore(folder, changes, entries)
        seen = file_restore.look_at(folder, entries)
        with safe_replace.opened(checkout) as held:
            undo_id = copy_archives.save(
                checkout, "discard", target.path, Manifest(str(folder), entries, target.paths)
            )
            try:
                note = file_restore.from_head(held, entries, seen, within=folder / target.path)
            except (OSError, RefusedError) as error:
                if isinstance(error, RefusedError) and error.code in safe_replace.NOTHING_CHANGED:
                    copy_index.forget(checkout.profile, undo_id)
                    raise
                reason = error.detail if isinstance(error, RefusedError) else f"{error.strerror}."
                detail = f"Discarding {name} stopped half-way: {reason} Undo restores all of it."
                return FileOutcome(False, detail, code="DISCARD_FAILED", undo_id=undo_id)
            with suppress(LooseEndsError):  # Undo then goes by the committed bytes.
                copy_index.note_left_behind(checkout.profile, undo_id, held.placed)
    note += held.note
    is_gone = not os.path.lexists(folder / target.path)
    if not is_gone and all(entry.stays for entry in entries):
        return FileOutcome(
            True, f"{name} is no longer staged. It is in no commit, so it stays on disk.", undo_id=undo_id
        )
    if not is_gone and target.paths[1:]:
        note += f" {printable_name(target.paths[1])} is back. {name} is in no commit, so it stays on disk."
    return FileOutcome(
        True,
        f"Deleted {name}.{note}" if is_gone else f"Discarded the changes to {name}.{note}",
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
        name = printable_name(change.path)
        if change.is_submodule or change.path.endswith("/"):
            raise RefusedError(
                "NESTED_REPOSITORY", f"{name} is a repository of its own. Change it from inside."
            )
        if change.is_conflict:
            raise RefusedError("CONFLICT", f"{name} has a conflict. Resolve it, or abort.")
    for entry in entries:
        # Git would delete whatever stands where it restores a file, ignored files included.
        if entry.committed and (obstacle := file_restore.in_the_way(folder, entry.path)):
            detail = (
                f"{printable_name(obstacle)} stands where {printable_name(entry.path)} was, "
                "and is of another kind. "
                "Move it away first."
            )
            raise RefusedError("PATH_IN_THE_WAY", detail)
