"""Routes under /today."""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import StrictFloat, StrictStr

from ..core.web import new_router
from ..hermes.homes import Profile
from ..hermes.owner import Owner
from . import service
from .models import Snooze, Today


@dataclass(frozen=True)
class SnoozeRequest:
    id: StrictStr
    until: StrictFloat | None


def build_router(read_today: Callable[[Profile], Today]) -> APIRouter:
    router = new_router("/today")

    @router.get("")
    def today(profile: Owner) -> Today:
        """Everything that waits, from all profiles. `owner` chooses whose switches and model cards apply."""
        return read_today(profile)

    @router.post("/snooze")
    def snooze(profile: Owner, given: SnoozeRequest) -> Snooze:
        """Hide a row everywhere until a time, or until it changes. A null `until` wakes it."""
        return service.snooze(profile, read_today(profile), given.id, given.until)

    return router
