"""Hands what the workbench and Projects' own commands change to the one path for actions."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from ...actions import path
from ...actions.callers import Caller
from ...hermes.homes import Profile
from ...sources import Outcome
from ..recovery.copy_index import Copy
from ..scanning.ignores import IgnoredRisk
from ..tidying.tidy import Tidied
from . import revisions
from .checkouts import Checkout

Result = TypeVar("Result")
_OWN_WAY_BACK = "That cannot be undone here."


class Shown(NamedTuple):
    """A revision of the folder's status as the caller saw it, and the least that it may cover."""

    revision: str | None
    scope: revisions.Scope | None = None
    path: str = ""


def in_folder(
    caller: Caller, checkout: Checkout, work: Callable[[Checkout], Result], shown: Shown | None = None
) -> Result:
    held, seen = checkout, None
    if shown and shown.revision:
        held = revisions.held_to(checkout, shown.revision, shown.scope, shown.path)
        seen = (shown.revision, partial(revisions.present, checkout, shown.revision, shown.scope, shown.path))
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
    """Performs work that is on no one folder. Work of the same `name` runs one at a time."""
    return path.perform_named(profile, caller, f"projects:{name}", work, lambda done: _outcome(done, name))


def _outcome(done: object, project_id: str) -> Outcome:
    if isinstance(done, IgnoredRisk):
        return Outcome("", {"project": done.project_id, "ignored": done.kind})
    if isinstance(done, Tidied):
        return Outcome("", {"tidy": done.undo_id}, changed_nothing=done.undo_id is None)
    # An erased copy answers with its own id.
    copy = None if isinstance(done, Copy) else getattr(done, "undo_id", None)
    token = {"project": project_id, "copy": copy} if copy else None
    why_final = getattr(done, "why_final", None) or _OWN_WAY_BACK
    return Outcome("", token, why_final, changed_nothing=getattr(done, "success", True) is False)
