"""Stashes. Where git would delete or overwrite a file that it has not saved, they are refused."""

import os
from dataclasses import dataclass
from pathlib import Path

from ..core.text import one_line, some, spelled
from ..git import history, index, log, status
from ..git import stash as git_stash
from ..git.run import RefusedError
from . import archives, checkouts, commits, copies, discard
from .archives import Manifest
from .checkouts import Checkout, Outcome, Undoable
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
        number, found = _find(checkout.folder, stash_hash)
        _require_room(checkout, found.hash)
        try:
            is_whole = history.pop(checkout.folder, number)
        except RefusedError as error:
            detail = "The stash did not apply cleanly, and is kept. Check the changed files."
            raise RefusedError(error.code, detail, error.words) from error
    rest = "" if is_whole else " What was staged no longer fits, so the stash is kept too."
    return Outcome(True, f"Brought back “{one_line(found.subject, 80)}”.{rest}")


def drop(checkout: Checkout, stash_hash: str | None) -> Undoable:
    """The newest, unless one is named."""
    folder = checkout.folder
    with checkouts.writing(checkout):
        number, found = _find(folder, stash_hash)
        label = f"the stash “{one_line(found.subject, 80)}”"
        manifest = Manifest(str(folder), [], stash=found.hash, subject=git_stash.subject(folder, number))
        undo_id = archives.save(checkout, "stash", label, manifest, commits=[found.hash])
        if not git_stash.drop(folder, found.hash):
            copies.forget(checkout.profile, undo_id)
            raise _not_found()
    return Undoable(True, f"Dropped {label}.", undo_id=undo_id)


def restore(repository: Path, saved: Manifest) -> None:
    """It becomes the newest."""
    if saved.stash and git_stash.number_of(repository, saved.stash) is None:
        git_stash.store(repository, saved.stash, saved.subject)


def _find(folder: Path, stash_hash: str | None) -> tuple[int, log.Commit]:
    for number, each in enumerate(log.stashes(folder)):
        if stash_hash in (None, each.hash):
            return number, each
    raise _not_found()


def _not_found() -> RefusedError:
    return RefusedError("STASH_NOT_FOUND", "That stash is not there. It may have been popped already.")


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
