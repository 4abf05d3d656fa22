"""Throws away the changes to one file or folder, after saving them."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import printable_name, some
from ...git import index, status
from ...git.run import RefusedError
from ...git.status import Change
from ...journal import files as restoring
from ...journal import scratch
from ...journal.archives import Entry, Manifest
from . import checkouts, files
from .checkouts import Checkout
from .files import FileOutcome


def run(checkout: Checkout, filepath: str) -> FileOutcome:
    """Discards the changes to a file or a folder, after saving a copy.

    A file that is staged but in no commit only leaves the index.
    """
    folder = checkout.folder
    with checkouts.changing(checkout) as change:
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
        entries = restoring.entries_of(folder, changes, target.paths)
        entries = [replace(each, stays=bool(each.staged and not each.committed)) for each in entries]
        _refuse_what_undo_cannot_restore(folder, changes, entries)
        seen = restoring.look_at(folder, entries)
        absent = [each.path for each in entries if each.stays and not os.path.lexists(folder / each.path)]
        with change.step(
            "discard", target.path, Manifest(str(folder), entries, target.paths), absent=absent
        ) as step:
            with scratch.opened(change) as held:
                restoring.from_head(held, entries, seen, within=folder / target.path)
            step.facts["left"] = held.placed
        is_gone = not os.path.lexists(folder / target.path)
        message = change.done(_in_words(folder, target, entries, held.placed, is_gone))
    return FileOutcome(True, message, deleted=is_gone, undo_id=change.undo_id)


def _in_words(
    folder: Path, target: files.Target, entries: list[Entry], placed: dict[str, str], is_gone: bool
) -> str:
    name = printable_name(target.path)
    if is_gone:
        return f"Deleted {name}."
    if all(entry.stays for entry in entries):
        return f"{name} is no longer staged. It is in no commit, so it stays on disk."
    said = f"Discarded the changes to {name}."
    if target.paths[1:]:
        said += f" {printable_name(target.paths[1])} is back. {name} is in no commit, so it stays on disk."
    with suppress(LooseEndsError, OSError):
        still = index.blob_ids(folder, (each.path for each in status.each_file(folder, target.paths)))
        if kept := [printable_name(path) for path, oid in still.items() if placed.get(path) == oid]:
            said = (
                f"Put back the committed version of {name}, but {some(kept)} stays modified: "
                "a filter or its line endings make git see a change. Commit it to end that."
            )
    return said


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
        if entry.committed and (obstacle := restoring.in_the_way(folder, entry.path)):
            detail = (
                f"{printable_name(obstacle)} stands where {printable_name(entry.path)} was, "
                "and is of another kind. "
                "Move it away first."
            )
            raise RefusedError("PATH_IN_THE_WAY", detail)
