"""Routes under /today."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field, StrictFloat, StrictStr

from ..core.web import new_router
from ..hermes.homes import Profile
from ..hermes.owner import Owner
from ..sources import Exclusions
from . import cache, privacy, service, triage
from .models import Acted, HiddenByExclusions, RowDetail, Snooze, Today, Undone
from .service import Sources


@dataclass(frozen=True)
class SnoozeRequest:
    id: StrictStr
    until: StrictFloat | None


@dataclass(frozen=True)
class ActRequest:
    id: StrictStr
    action: StrictStr
    text: StrictStr | None = None
    note: StrictStr | None = None
    revision: StrictStr | StrictFloat | None = None
    # Chosen by the caller. A request with a key that was used before does nothing again.
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")] | None = None


@dataclass(frozen=True)
class UndoRequest:
    undo_id: StrictStr


def build_router(sources: Sources, rules_for: Callable[[Profile], Exclusions]) -> APIRouter:
    router = new_router("/today")

    @router.get("")
    def today(profile: Owner) -> Today:
        """Everything that waits, from all profiles. `owner` chooses whose switches and model cards apply."""
        return service.read(profile, cache.cached(profile, sources))

    @router.get("/detail")
    def row_detail(
        profile: Owner, row: Annotated[str, Query(alias="id", description="An id, its start, or a number")]
    ) -> RowDetail:
        """All that is needed to decide on a row, as typed blocks."""
        return triage.detail(profile, cache.cached(profile, sources), row)

    @router.post("/act")
    def act(profile: Owner, given: ActRequest) -> Acted:
        """Do one of a row's actions. 409 if the row has gone, or no longer has that `revision`."""
        request = triage.Request(
            given.id, given.action, "page", given.text, given.note, given.revision, given.key
        )
        acted = triage.act(profile, cache.cached(profile, sources), request)
        cache.forget_related(profile, sources, given.id)
        cache.look_again_soon(profile, sources)
        return acted

    @router.post("/undo")
    def undo(profile: Owner, given: UndoRequest) -> Undone:
        """Take an action back. 409 says why it is too late."""
        undone = triage.undo(profile, cache.cached(profile, sources), "page", given.undo_id)
        cache.look_again_soon(profile, sources)
        return undone

    @router.post("/snooze")
    def snooze(profile: Owner, given: SnoozeRequest) -> Snooze:
        """Hide a row everywhere until a time, or until it changes. A null `until` wakes it."""
        return triage.snooze(profile, cache.cached(profile, sources), "page", given.id, given.until)

    @router.get("/hidden")
    def hidden(profile: Owner) -> HiddenByExclusions:
        """What the exclusions hide, each with the word, folder or setting that does it."""
        return privacy.hidden(profile, cache.cached(profile, sources), rules_for(profile))

    return router
