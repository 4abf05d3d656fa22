"""Hands what the workbench and Projects' own commands change to the one path for actions."""

from collections.abc import Callable
from typing import TypeVar

from ..actions import path
from ..actions.callers import Caller
from ..hermes.homes import Profile
from ..sources import Outcome
from . import revisions
from .checkouts import Checkout
from .copies import Copy
from .ignores import IgnoredRisk
from .tidy import Tidied

Result = TypeVar("Result")
_OWN_WAY_BACK = "That cannot be undone here."


def in_folder(
    caller: Caller, checkout: Checkout, work: Callable[[Checkout], Result], revision: str | None = None
) -> Result:
    """`revision` is that of the folder's status, as the caller saw it."""
    held = revisions.held_to(checkout, revision) if revision else checkout
    seen = (revision, lambda: revisions.of_folder(checkout)) if revision else None
    project_id = checkout.project.id
    return path.perform_named(
        checkout.profile,
        caller,
        f"projects:{project_id}",
        lambda: work(held),
        lambda done: _outcome(done, project_id),
        seen,
    )


def in_projects(profile: Profile, caller: Caller, name: str, work: Callable[[], Result]) -> Result:
    """For work on no one folder. Work of the same `name` runs one at a time."""
    return path.perform_named(profile, caller, f"projects:{name}", work, lambda done: _outcome(done, name))


def _outcome(done: object, project_id: str) -> Outcome:
    if isinstance(done, IgnoredRisk):
        return Outcome("", {"project": done.project_id, "ignored": done.kind})
    if isinstance(done, Tidied):
        return Outcome("", {"tidy": done.undo_id}, changed_nothing=done.undo_id is None)
    # An erased copy answers with its own id.
    copy = None if isinstance(done, Copy) else getattr(done, "undo_id", None)
    token = {"project": project_id, "copy": copy} if copy else None
    return Outcome("", token, _OWN_WAY_BACK, changed_nothing=getattr(done, "success", True) is False)
