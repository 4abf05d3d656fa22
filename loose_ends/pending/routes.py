"""Routes under /pending."""

from typing import Annotated

from fastapi import Query

from ..core.web import new_router
from ..hermes.approvals.write_queues import Subsystem
from . import review_routes, service
from .models import Overview

router = new_router("/pending")


@router.get("/overview")
def pending_overview(
    owner: Annotated[str | None, Query(description="List only this profile's items")] = None,
    subsystem: Annotated[Subsystem | None, Query(description="List only this queue's items")] = None,
) -> Overview:
    """Counts, ages and metadata of the writes that wait for approval in every profile."""
    return service.overview(owner, subsystem)


router.include_router(review_routes.router)
