"""Stashes. Where git would delete or overwrite a file that it has not saved, they are refused."""

import os
from dataclasses import dataclass

from ..core.text import one_line, some, spelled
from ..git import history, index, log, status
from ..git.run import RefusedError
from . import checkouts, commits, discard
from .checkouts import Checkout, Outcome
from .commits import Commit


@dataclass(frozen=True)
class Stashes:
    stashes: list[Commit]


def listed(checkout: Checkout) -> Stashes:
    return Stashes(list(map(commits.shown, log.stashes(checkout.folder))))


def stash(checkout: Checkout) -> Outcome:
    with checkouts.changing(checkout):
        if not set_aside(checkout):
            raise RefusedError("NO_CHANGES", "There is nothing to stash.")
    return Outcome(True, "Stashed all changes, untracked files too.")


def set_aside(checkout: Checkout, label: str | None = None) -> bool:
    """For a caller that holds the repository's lock."""
    folder = checkout.folder
    checkouts.require_no_operation(checkout)
    tracked = [each.path for each in status.each_file(folder) if not (each.is_untracked or each.is_submodule)]
    if obstacles := [spelled(each) for path in tracked if (each := discard.in_the_way(folder, path))]:
        detail = (
            f"A file and a folder have swapped places at {some(obstacles)}, and a stash could delete what "
            "is there. Commit it instead."
        )
        raise RefusedError("PATH_IN_THE_WAY", detail)
    staged, overlooked = index.read(folder)
    assumed = [
        path for path, how in overlooked.items() if how == index.ASSUMED and os.path.lexists(folder / path)
    ]
    if hidden := [spelled(path) for path in assumed if not index.holds_exactly(folder / path, staged[path])]:
        detail = f"A stash would erase the edits to {some(hidden)}, which git was told to assume unchanged."
        raise RefusedError("HIDDEN_EDITS", detail)
    return history.stash(folder, label)


def pop(checkout: Checkout, stash_hash: str | None) -> Outcome:
    """By its id, since numbers shift whenever anyone stashes."""
    with checkouts.changing(checkout):
        known = log.stashes(checkout.folder)
        number = next((n for n, each in enumerate(known) if stash_hash in (None, each.hash)), None)
        if number is None:
            raise RefusedError("STASH_NOT_FOUND", "That stash is not there. It may have been popped already.")
        _require_room(checkout, known[number].hash)
        try:
            is_whole = history.pop(checkout.folder, number)
        except RefusedError as error:
            detail = "The stash did not apply cleanly, and is kept. Check the changed files."
            raise RefusedError(error.code, detail, error.words) from error
    rest = "" if is_whole else " What was staged no longer fits, so the stash is kept too."
    return Outcome(True, f"Brought back “{one_line(known[number].subject, 80)}”.{rest}")


def _require_room(checkout: Checkout, oid: str) -> None:
    folder = checkout.folder
    # Git would write conflict markers into staged work, and no copy of that exists.
    if any(not change.is_untracked for change in status.read(folder).changes):
        raise RefusedError("WORKTREE_DIRTY", "Commit or stash the present changes first.")
    tracked = index.read(folder).entries
    new = (path for path in history.files_of_stash(folder, oid) if path not in tracked)
    if taken := [
        spelled(path) for path in new if os.path.lexists(folder / path) or discard.in_the_way(folder, path)
    ]:
        raise RefusedError(
            "PATH_IN_THE_WAY", f"The stash would overwrite {some(taken)}. Move that away first."
        )
