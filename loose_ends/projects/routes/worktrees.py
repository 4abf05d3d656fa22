"""A project's worktrees, and switching branches."""

from dataclasses import replace

from pydantic import Field

from ...core.jobs import JobStarted
from ...core.web import MAY_RUN_BEHIND
from ...hermes import homes
from ..tidying import pruning, removal
from ..tidying.removal import Removed, RemovedAll
from ..workbench import branches, checkouts, revisions, worktrees
from ..workbench.branches import Branches, Switched
from ..workbench.changes import Shown
from ..workbench.checkouts import GitResult, Undoable
from ..workbench.worktrees import Created, Selected, Worktrees
from . import shared
from .shared import Body, DespiteWorker, OnBranch, Revision, Runner, Where, change

router = shared.router("/projects/{name}/worktrees", bad_input_is_400=True)


class NewWorktree(Body):
    branch: str
    base: str | None = Field(None, description="Where a new branch starts; by default the present commit")
    path: str | None = Field(None, description="By default beside the project")


class Removal(Body):
    force: bool = Field(False, description="Also with changes or ignored files, which are saved first")


class BulkRemoval(Removal):
    ids: list[str] | None = Field(None, description="Only these")


class WantedBranch(Body):
    branch: str
    stash: bool = False
    force: bool = Field(False, description="Take the changes along")
    create: bool = Field(False, description="Make the branch if it is not here")
    leave_detached: bool = False


@router.get("")
def list_worktrees(name: str) -> Worktrees:
    """The project's own folder and its linked worktrees."""
    return worktrees.listed(checkouts.locate(homes.current(), name))


@router.post("", responses=MAY_RUN_BEHIND)
def create_worktree(name: str, given: NewWorktree, run: Runner) -> Created | JobStarted:
    """Make a worktree on a branch, which is made too if there is none."""
    own = checkouts.locate(homes.current(), name)
    return run(
        lambda _: change(own, lambda there: worktrees.create(there, given.branch, given.base, given.path))
    )


@router.delete("", responses=MAY_RUN_BEHIND)
def remove_worktrees(
    name: str, run: Runner, given: BulkRemoval | None = None, despite_worker: DespiteWorker = False
) -> RemovedAll | JobStarted:
    """Remove all that can be removed."""
    own = checkouts.locate(homes.current(), name, despite_worker=despite_worker)
    return run(
        lambda _: change(
            own,
            lambda there: removal.remove_all(
                there, bool(given and given.force), given.ids if given else None
            ),
        )
    )


@router.get("/branches")
def worktree_branches(where: Where) -> Branches:
    """Local and remote branches, as seen from the named or else the selected worktree."""
    return branches.listed(worktrees.named_or_selected(homes.current(), where.name, where.worktree))


@router.post("/checkout", responses=MAY_RUN_BEHIND)
def switch_branch(
    where: Where, given: WantedBranch, run: Runner, on_branch: OnBranch = None, revision: Revision = None
) -> Switched | JobStarted:
    """Switch the named or else the selected worktree to a branch. Changes are stashed or taken along."""
    checkout = worktrees.named_or_selected(homes.current(), where.name, where.worktree, where.despite_worker)
    return run(
        lambda _: change(
            revisions.held_to_branch(checkout, on_branch),
            lambda there: branches.switch(there, branches.Switch(**given.model_dump())),
            Shown(revision),
        )
    )


@router.post("/repair")
def repair_worktrees(name: str) -> GitResult:
    """Link each worktree that has moved, alone or with its repository, to that again."""
    return change(checkouts.locate(homes.current(), name), pruning.repair)


@router.post("/{worktree_id}/select")
def select_worktree(name: str, worktree_id: str) -> Selected:
    """Choose the worktree that the two routes above use when none is named."""
    return worktrees.select(checkouts.locate(homes.current(), name), worktree_id)


@router.post("/{worktree_id}/prune", responses=MAY_RUN_BEHIND)
def prune_worktree(name: str, worktree_id: str, run: Runner) -> Undoable | JobStarted:
    """Make git forget one of the `gone` worktrees. Its record is saved for Undo, and its branch stays."""
    own = checkouts.locate(homes.current(), name)
    return run(lambda _: change(own, lambda there: pruning.prune(there, worktree_id)))


@router.delete("/{worktree_id}", responses=MAY_RUN_BEHIND)
def remove_worktree(
    name: str,
    worktree_id: str,
    run: Runner,
    given: Removal | None = None,
    despite_worker: DespiteWorker = False,
    on_branch: OnBranch = None,
    revision: Revision = None,
) -> Removed | JobStarted:
    """Save what no commit holds for Undo, then remove the worktree. Its branch stays."""
    own = checkouts.locate(homes.current(), name, despite_worker=despite_worker)
    worktree = revisions.held_to_branch(checkouts.locate(homes.current(), name, worktree_id), on_branch)
    own = replace(
        own, last_check=(revisions.held_to(worktree, revision) if revision else worktree).last_check
    )
    return run(
        lambda _: change(own, lambda there: removal.remove(there, worktree_id, bool(given and given.force)))
    )
