"""Hands what the workbench and Projects' own commands change to the one path for actions."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from ...actions import path
from ...actions.callers import Caller
from ...core.errors import LooseEndsError
from ...core.jobs import Progress, unwatched
from ...hermes.homes import Profile
from ...journal import undo as journal
from ...journal.undo import Undone
from ...sources import Outcome
from .. import history
from ..history import Copy
from ..scanning import sweep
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
        _outcome,
        seen,
    )


def in_projects(profile: Profile, caller: Caller, name: str, work: Callable[[], Result]) -> Result:
    """Performs work that is on no one folder. Work of the same `name` runs one at a time."""
    return path.perform_named(profile, caller, f"projects:{name}", work, _outcome)


def undo(
    profile: Profile,
    caller: Caller,
    undo_id: str,
    despite_worker: bool = False,
    progress: Progress = unwatched,
) -> Undone:
    """Undoes an entry of the journal, and scans the projects that it changed."""
    entry_id = path.entry_id_for(profile, undo_id)
    changed = history.shown(journal.require(profile, entry_id)).project_ids
    try:
        return path.undo_entry(profile, caller, entry_id, despite_worker, progress)
    finally:
        with suppress(LooseEndsError):
            sweep.rescan(profile, changed)


def _outcome(done: object) -> Outcome:
    if isinstance(done, IgnoredRisk):
        return Outcome("", {"project": done.project_id, "ignored": done.kind})
    # An erased copy answers with its own id.
    entry_id = None if isinstance(done, Copy) else getattr(done, "undo_id", None)
    token = {"entry": entry_id} if entry_id else None
    if isinstance(done, Tidied):
        return Outcome("", token, changed_nothing=not token)
    why_final = getattr(done, "why_final", None) or _OWN_WAY_BACK
    return Outcome("", token, why_final, changed_nothing=getattr(done, "success", True) is False)
