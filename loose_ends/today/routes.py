"""Routes under /today."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field, StrictFloat, StrictStr

from ..actions import shown
from ..actions.callers import PAGE
from ..core.web import new_router
from ..hermes.homes import Profile
from ..hermes.owner import Owner
from ..outbound.gate import Channel, Gate
from . import details, numbers, privacy, ranking, row_actions, service
from .models import Today
from .replies import Acted, HiddenByExclusions, RowDetail, Snooze, Undone
from .service import Sources

# Chosen by the caller. A request with a key that was used before does nothing again.
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")] | None


@dataclass(frozen=True)
class SnoozeRequest:
    id: StrictStr
    until: StrictFloat | None
    revision: StrictStr | StrictFloat | None = None
    key: Key = None


@dataclass(frozen=True)
class ActRequest:
    id: StrictStr
    action: StrictStr
    text: StrictStr | None = None
    note: StrictStr | None = None
    revision: StrictStr | StrictFloat | None = None
    key: Key = None
    # The `mark` of the detail that was read, for an action that needs it read.
    mark: StrictStr | None = None


@dataclass(frozen=True)
class UndoRequest:
    undo_id: StrictStr


def build_router(sources: Sources, gate_for: Callable[[Profile, Channel], Gate]) -> APIRouter:
    router = new_router("/today")

    @router.get("")
    def today(profile: Owner) -> Today:
        """Everything that waits, from all profiles. `owner` chooses whose switches and model cards apply."""
        now = service.read_for_screen(profile, sources, "briefs")
        shown.remember(profile, PAGE, ranking.everything_in(now.items + now.snoozed))
        return now

    @router.get("/detail")
    def row_detail(
        profile: Owner, row: Annotated[str, Query(alias="id", description="An id, its start, or a number")]
    ) -> RowDetail:
        """All that is needed to decide on a row, as typed blocks."""
        found, _ = numbers.find(profile, service.read(profile, sources, "briefs"), row)
        return details.show(profile, sources, PAGE, found)

    @router.post("/act")
    def act(profile: Owner, given: ActRequest) -> Acted:
        """Do one of a row's actions. 409 if it has gone, or is no longer as it was shown."""
        asked = (given.id, given.action, given.text, given.note, given.revision, given.key, given.mark)
        receipt = row_actions.press(profile, sources, PAGE, *asked)
        return Acted(receipt.message, receipt.undo_id, receipt.why_final)

    @router.post("/undo")
    def undo(profile: Owner, given: UndoRequest) -> Undone:
        """Take an action back. 409 says why it is too late."""
        receipt = row_actions.undo(profile, sources, PAGE, given.undo_id)
        return Undone(receipt.message)

    @router.post("/snooze")
    def snooze(profile: Owner, given: SnoozeRequest) -> Snooze:
        """Hide a row everywhere until a time, or until it changes. A null `until` wakes it."""
        now = service.read(profile, sources, "rows")
        asked = (given.id, given.until, given.revision, given.key)
        receipt = row_actions.snooze(profile, sources, PAGE, now, *asked)
        return Snooze(receipt.result, given.until, receipt.undo_id, receipt.message)

    @router.get("/hidden")
    def hidden(profile: Owner) -> HiddenByExclusions:
        """What the exclusions hide, each with the word, folder or setting that does it."""
        return privacy.hidden(gate_for(profile, "chat"), sources)

    return router
