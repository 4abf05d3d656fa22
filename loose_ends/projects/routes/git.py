"""Git in one project. When git refuses a change, most answer 200 with `success: false` and its reason."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

from fastapi import Query
from pydantic import Field

from ...actions.callers import PAGE
from ...core.errors import LooseEndsError
from ...core.jobs import JobStarted, Progress
from ...core.web import MAY_RUN_BEHIND
from ...git.operations import Step
from ...hermes import homes
from .. import history
from ..syncing import pushing, sync
from ..syncing.pushing import Pushed
from ..syncing.sync import Pulled
from ..workbench import (
    branches,
    changes,
    checkouts,
    commits,
    discard,
    files,
    operations,
    revisions,
    staging,
    stashes,
    tree,
)
from ..workbench.branches import Branch
from ..workbench.changes import Shown
from ..workbench.checkouts import Checkout, GitResult, Kind, Undoable, reported
from ..workbench.commits import CommitOutcome, Commits
from ..workbench.files import FileDiff, FileOutcome
from ..workbench.stashes import Stashes
from ..workbench.tree import GitStatus
from . import listing, shared
from .shared import Body, DespiteWorker, OnBranch, Revision, Runner, Where, attempt, change

router = shared.router("/projects/{name}")

_PULL_STATUSES = {"DIVERGED": 409, "GIT_TIMEOUT": 504}


class NamedFile(Body):
    filepath: str = Field(description="Never a pattern. To stage or unstage everything, a dot")


class WantedPush(listing.Upstream):
    to: str | None = Field(
        default=None, description="The branch's name on the remote, where git's settings leave it open"
    )
    hash: str | None = Field(default=None, description="Refuse unless the branch is still at this commit")
    destination: str | None = Field(
        default=None, description="Refuse unless its destination has this checksum"
    )


class NamedBranch(Body):
    branch: str
    hash: str | None = Field(None, description="Refuse unless it is still at this commit")


class WantedStep(Body):
    step: Step
    despite_markers: bool = Field(False, description="Continue although a file still holds conflict markers")


class WantedCommit(Body):
    message: str = Field(min_length=1, max_length=commits.MAX_MESSAGE)
    description: str = Field("", max_length=commits.MAX_DESCRIPTION)
    stage_all: bool = False
    staged_only: bool = Field(False, description="Refuse if nothing is staged")
    commit_and_push: bool = False
    shown: list[str] | None = Field(
        None, description="Commit no change but these, which you have seen. A folder ends in a slash"
    )
    despite_markers: bool = Field(False, description="Commit although a file still holds conflict markers")


class NamedStash(Body):
    hash: str | None = Field(None, description="By default the newest")


class NamedCopy(Body):
    undo_id: str


def _attempt_on_branch(
    kind: type[Kind], checkout: Checkout, work: Callable[[Checkout], Kind], shown: Shown | None = None
) -> Kind:
    """Runs the work as `attempt` does, with a receipt that names the branch."""

    def named(there: Checkout) -> Kind:
        place, done = checkouts.place(there), work(there)
        return replace(done, message=place + done.message)

    return attempt(kind, checkout, named, shown)


@router.get("/branches")
def list_branches(where: Where) -> list[Branch]:
    """The local branches."""
    return branches.local(where.checkout())


@router.get("/commits")
def list_commits(where: Where, limit: Annotated[int, Query(ge=1, le=500)] = 10) -> Commits:
    """The latest commits."""
    return commits.recent(where.checkout(), limit)


@router.get("/git-status")
def git_status(where: Where) -> GitStatus:
    """The changed files, and any kanban worker that runs in the folder."""
    return tree.read(where.checkout())


@router.post("/git-status")
def git_status_by_post(where: Where, given: Body | None = None) -> GitStatus:
    """The same."""
    return tree.read(where.checkout())


@router.get("/git/diff")
def file_diff(where: Where, file: str) -> FileDiff:
    """The staged and unstaged changes of one file."""
    return reported(FileDiff, lambda: files.read_diff(where.checkout(), file))


@router.post("/git/stage")
def stage_file(where: Where, given: NamedFile, revision: Revision = None) -> FileOutcome:
    """Stage one file or folder."""
    checkout, shown = where.checkout(), Shown(revision, "file", given.filepath)
    return attempt(FileOutcome, checkout, lambda there: staging.stage(there, given.filepath), shown)


@router.post("/git/unstage")
def unstage_file(where: Where, given: NamedFile) -> FileOutcome:
    """Unstage it. Its bytes stay as they are."""
    return attempt(FileOutcome, where.checkout(), lambda there: staging.unstage(there, given.filepath))


@router.post("/git/discard", responses=MAY_RUN_BEHIND)
def discard_file(
    where: Where, given: NamedFile, run: Runner, revision: Revision = None
) -> FileOutcome | JobStarted:
    """Save its changes for Undo, then throw them away."""
    checkout, shown = where.checkout(), Shown(revision, "file", given.filepath)
    return run(
        lambda _: attempt(FileOutcome, checkout, lambda there: discard.run(there, given.filepath), shown)
    )


@router.post("/git/undo", responses=MAY_RUN_BEHIND)
def undo_change(
    name: str, given: NamedCopy, run: Runner, despite_worker: DespiteWorker = False
) -> GitResult | JobStarted:
    """Undo an entry of the history, unless newer work is there. The repository need not be watched."""
    history.require_of(profile := homes.current(), given.undo_id, name)

    def work(progress: Progress) -> GitResult:
        return GitResult(True, changes.undo(profile, PAGE, given.undo_id, despite_worker, progress).message)

    return run(lambda progress: reported(GitResult, lambda: work(progress)))


@router.post("/git-commit", responses=MAY_RUN_BEHIND)
def commit(
    where: Where, given: WantedCommit, run: Runner, revision: Revision = None
) -> CommitOutcome | JobStarted:
    """Commit what is staged; with nothing staged, or `stage_all`, everything."""
    checkout, wanted = where.checkout(), commits.NewCommit(**given.model_dump())
    shown = Shown(revision, "staged" if given.staged_only else None)
    return run(
        lambda _: _attempt_on_branch(
            CommitOutcome, checkout, lambda there: commits.commit(there, wanted), shown
        )
    )


@router.post("/git-push", responses=MAY_RUN_BEHIND)
def push(
    where: Where, run: Runner, given: WantedPush | None = None, revision: Revision = None
) -> Pushed | JobStarted:
    """Push the present or the named branch. It never forces."""
    checkout, asked = where.checkout(), given or WantedPush()
    return run(
        lambda _: change(
            revisions.held_to_destination(checkout, asked.branch, asked.destination),
            lambda there: pushing.reported_push(there, asked.remote, asked.branch, asked.to, asked.hash),
            Shown(revision),
        )
    )


@router.post("/git/branches/delete", responses=MAY_RUN_BEHIND)
def delete_branch(where: Where, given: NamedBranch, run: Runner) -> Undoable | JobStarted:
    """Save a local branch's commits for Undo, then delete it."""
    checkout = where.checkout()
    return run(
        lambda _: attempt(Undoable, checkout, lambda there: branches.delete(there, given.branch, given.hash))
    )


@router.post("/git/operation", responses=MAY_RUN_BEHIND)
def take_step(
    where: Where, given: WantedStep, run: Runner, revision: Revision = None
) -> Undoable | JobStarted:
    """Continue, skip or abort a half-done merge, rebase or the like. A skip or an abort can be undone."""
    checkout, shown = (
        where.checkout(),
        Shown(revision, "staged" if given.step == "continue" else "tracked"),
    )
    return run(
        lambda _: _attempt_on_branch(
            Undoable,
            checkout,
            lambda there: operations.take_step(there, given.step, given.despite_markers),
            shown,
        )
    )


@router.post("/git/fetch", responses=MAY_RUN_BEHIND)
def fetch(where: Where, run: Runner, given: listing.Upstream | None = None) -> GitResult | JobStarted:
    """Fetch the branch's remote, or the named one."""
    checkout = where.checkout()
    return run(lambda _: reported(GitResult, lambda: sync.fetch(checkout, given.remote if given else None)))


@router.post("/git-pull", responses=MAY_RUN_BEHIND)
def pull(
    where: Where, run: Runner, given: listing.Upstream | None = None, on_branch: OnBranch = None
) -> Pulled | JobStarted:
    """Fast-forward a clean folder. A branch that has diverged answers 409."""
    checkout, asked = revisions.held_to_branch(where.checkout(), on_branch), listing.valid(given)

    def work() -> Pulled:
        done = _attempt_on_branch(
            Pulled, checkout, lambda there: sync.pull(there, asked.remote, asked.branch)
        )
        if done.code in _PULL_STATUSES:
            raise LooseEndsError(done.code, done.message, _PULL_STATUSES[done.code])
        project = checkout.project
        return replace(
            done, project=project.name, current_branch=done.current_branch or project.current_branch
        )

    return run(lambda _: work())


@router.post("/git-stash", responses=MAY_RUN_BEHIND)
def stash(
    where: Where, run: Runner, given: Body | None = None, revision: Revision = None
) -> GitResult | JobStarted:
    """Stash all changes, untracked files too."""
    checkout = where.checkout()
    return run(lambda _: _attempt_on_branch(GitResult, checkout, stashes.stash, Shown(revision)))


@router.get("/git/stashes")
def list_stashes(where: Where) -> Stashes:
    """The stashes, the newest first."""
    return stashes.listed(where.checkout())


@router.post("/git/stashes/pop", responses=MAY_RUN_BEHIND)
def pop_stash(
    where: Where, run: Runner, given: NamedStash | None = None, on_branch: OnBranch = None
) -> GitResult | JobStarted:
    """Apply a stash and drop it. One that does not apply cleanly is kept."""
    checkout = revisions.held_to_branch(where.checkout(), on_branch)
    return run(
        lambda _: _attempt_on_branch(
            GitResult, checkout, lambda there: stashes.pop(there, given.hash if given else None)
        )
    )


@router.post("/git/stashes/drop", responses=MAY_RUN_BEHIND)
def drop_stash(where: Where, run: Runner, given: NamedStash | None = None) -> Undoable | JobStarted:
    """Save a stash for Undo, then drop it."""
    checkout = where.checkout()
    return run(
        lambda _: attempt(
            Undoable, checkout, lambda there: stashes.drop(there, given.hash if given else None)
        )
    )
