"""Marks that change with anything that an action on a repository would act on."""

from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.errors import LooseEndsError
from ..git import status, transfer
from . import row_offers, snapshots
from .models import Project

if TYPE_CHECKING:
    from .checkouts import Checkout


def of_row(project: Project) -> str:
    """Covers every action of the repository's row, as of its last scan."""
    # Ignoring the worktrees takes in those that the row has no room for.
    has_worktrees = any(risk.kind == "worktrees" for risk in project.risks)
    folders = [*row_offers.folders(project), *(project.dirty_worktrees if has_worktrees else ())]
    parts = (
        [risk.text for risk in project.risks],
        (project.current_branch, project.last_commit_hash, bool(project.error)),
        [(each.path, each.checksum) for each in folders],
        (project.unpushed_tips, project.unpushed_branch_count, project.only_here_count),
        (project.remote_url, project.gone_remotes),
        [stash.hash for stash in project.latest_stashes],
    )
    return snapshots.checksum(parts)


def of_folder(checkout: "Checkout", tree: status.Status | None = None) -> str:
    """Covers the workbench's commit, push, discard and stash in that folder, as it is now.

    `tree` is the folder's status, for a caller that has just read it.
    """
    tree = tree or status.read(checkout.folder, counts_commits=False)
    destination = transfer.destinations(checkout.folder, [tree.branch] if tree.branch else [])
    return snapshots.checksum((snapshots.take(checkout.folder, tree).checksum, destination))


def held_to(checkout: "Checkout", revision: str) -> "Checkout":
    """Returns a checkout that refuses a write, under the lock, unless `of_folder` is still that."""

    def require_same() -> None:
        if of_folder(checkout) != revision:
            raise changed(checkout.project)

    return replace(checkout, last_check=require_same)


def changed(project: Project) -> LooseEndsError:
    detail = f"{project.name} has changed since it was shown, so nothing was done. Read it again."
    return LooseEndsError("ROW_CHANGED", detail, 409)
