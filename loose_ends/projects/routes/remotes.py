"""A project's remotes, and the ways out for a branch that has diverged from one."""

from typing import Literal

from pydantic import Field

from ...core.jobs import JobStarted
from ...core.web import MAY_RUN_BEHIND
from ..syncing import diverged, pushing, remote_settings
from ..syncing.diverged import Joined
from ..syncing.pushing import Pushed
from ..syncing.remote_settings import Remotes
from ..workbench import revisions
from ..workbench.checkouts import Undoable
from . import shared
from .shared import Body, Runner, Where, attempt

router = shared.router("/projects/{name}")


class NewRemote(Body):
    url: str
    name: str = "origin"


class NamedRemote(Body):
    name: str


class DivergedBranch(Body):
    branch: str | None = Field(default=None, description="By default the one that is checked out")
    hash: str | None = Field(default=None, description="Refuse unless the branch is still at this commit")


class WantedJoin(DivergedBranch):
    theirs: str | None = Field(
        default=None, description="Refuse unless the remote's branch is still at this commit"
    )


class OtherName(DivergedBranch):
    to: str = Field(description="A name that the remote does not have yet")
    destination: str | None = Field(
        default=None, description="Refuse unless its destination has this checksum"
    )


@router.get("/git/remotes")
def list_remotes(where: Where) -> Remotes:
    """The remotes, with their addresses less any login."""
    return remote_settings.listed(where.checkout())


@router.post("/git/remotes")
def add_remote(where: Where, given: NewRemote) -> Undoable:
    """Add a remote. Nothing is sent to it."""
    return attempt(
        Undoable, where.checkout(), lambda there: remote_settings.add(there, given.url, given.name)
    )


@router.post("/git/remotes/change")
def change_remote(where: Where, given: NewRemote) -> Undoable:
    """Give a remote another address. It can be undone."""
    return attempt(
        Undoable, where.checkout(), lambda there: remote_settings.change(there, given.url, given.name)
    )


@router.post("/git/remotes/remove")
def remove_remote(where: Where, given: NamedRemote) -> Undoable:
    """Remove a remote. Nothing changes there, and it can be undone."""
    return attempt(Undoable, where.checkout(), lambda there: remote_settings.remove(there, given.name))


@router.post("/git/merge", responses=MAY_RUN_BEHIND)
def merge_remote(where: Where, run: Runner, given: WantedJoin | None = None) -> Joined | JobStarted:
    """Merge the remote's commits into a diverged branch, whole or not at all. It can be undone."""
    return _join("merge", where, run, given or WantedJoin())


@router.post("/git/rebase", responses=MAY_RUN_BEHIND)
def rebase_on_remote(where: Where, run: Runner, given: WantedJoin | None = None) -> Joined | JobStarted:
    """Make a diverged branch's commits again on top of the remote's, likewise."""
    return _join("rebase", where, run, given or WantedJoin())


@router.post("/git/push-as", responses=MAY_RUN_BEHIND)
def push_under_another_name(where: Where, run: Runner, given: OtherName) -> Pushed | JobStarted:
    """Push a branch to a new one on the remote. It goes on following the one that it did."""
    checkout = revisions.held_to_destination(where.checkout(), given.branch, given.destination)
    return run(
        lambda _: attempt(
            Pushed, checkout, lambda there: pushing.push_as(there, given.branch, given.to, given.hash)
        )
    )


def _join(
    how: Literal["merge", "rebase"], where: Where, run: Runner, asked: WantedJoin
) -> Joined | JobStarted:
    checkout = where.checkout()
    return run(
        lambda _: attempt(
            Joined, checkout, lambda there: diverged.join(there, how, asked.branch, asked.hash, asked.theirs)
        )
    )
