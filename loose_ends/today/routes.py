"""The /today route."""

from collections.abc import Callable

from fastapi import APIRouter

from ..core.web import new_router
from ..hermes.homes import Profile
from ..hermes.owner import Owner
from .models import Today


def build_router(read_today: Callable[[Profile], Today]) -> APIRouter:
    router = new_router("/today")

    @router.get("")
    def today(profile: Owner) -> Today:
        """Everything that waits, from all profiles. `owner` chooses whose switches and model cards apply."""
        return read_today(profile)

    return router
