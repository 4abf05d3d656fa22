"""Projects' guards and removals for a repository that is named by its path, and need not be watched."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import printable_name
from ...git import index, worktrees
from ...hermes.homes import Profile
from ...hermes.kanban import card_folders
from .. import store
from ..models import Project
from ..recovery import copy_index, copy_restore, overwriting
from ..tidying import pruning, removal, tidy_plan
from . import branches, checkouts
from .checkouts import Checkout


def writing(profile: Profile, repository: Path) -> AbstractContextManager[None]:
    return checkouts.writing(_checkout(profile, repository))


def require_free(profile: Profile, repository: Path, folder: Path) -> None:
    checkout = replace(_checkout(profile, repository), folder=folder)
    checkouts.require_free(checkout)
    checkouts.require_no_operation(checkout)


def replacing(
    profile: Profile, repository: Path, folder: Path | None, old: str, new: str
) -> AbstractContextManager[object]:
    if folder is None:
        return nullcontext()
    checkout = replace(_checkout(profile, repository), folder=folder)
    return overwriting.guarded(checkout, index.differing(folder, old, new))


def remove_branch(
    profile: Profile, repository: Path, branch: str, tip: str, worktree: Path | None
) -> list[str]:
    """Removes a branch with its worktree, whose files are saved first.

    Both go, or neither. Returns the ids of the copies.
    """
    own = _checkout(profile, repository)
    if user := tidy_plan.user_of(card_folders.in_use(profile), repository, worktree, branch):
        raise LooseEndsError("WORKTREE_IN_USE", f"Nothing was removed: {user}, and needs it.", 409)
    # Git keeps a branch for a worktree whose folder was deleted by hand.
    gone = [checkouts.worktree_id(each.path) for each in worktrees.gone(repository) if each.branch == branch]
    saved = [undo_id for each in gone if (undo_id := pruning.prune(own, each).undo_id)]
    if worktree:
        saved.append(removal.remove(own, checkouts.worktree_id(worktree), force=True).undo_id)
    try:
        deleted = branches.delete(own, branch, tip)
    except LooseEndsError:
        restore(profile, repository, saved)
        raise
    return [*saved, *filter(None, [deleted.undo_id])]


def restore(profile: Profile, repository: Path, undo_ids: list[str]) -> None:
    """Restores the copies, the last first.

    A copy that an earlier try has restored is gone, and is passed over.
    """
    own = _checkout(profile, repository)
    kept = {copy.undo_id for copy in copy_index.listed(profile, own.project.id).copies}
    if undo_ids and kept.isdisjoint(undo_ids):
        raise LooseEndsError("TOO_LATE", "The saved copies have been restored or erased.", 409)
    for undo_id in filter(kept.__contains__, reversed(undo_ids)):
        copy_restore.run(own, undo_id)


def _checkout(profile: Profile, repository: Path) -> Checkout:
    project = Project(store.project_id(repository), printable_name(repository.name), str(repository))
    return Checkout(profile, project, repository)
