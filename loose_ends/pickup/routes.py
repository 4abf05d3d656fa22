"""Routes under /pickup."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Body, Query
from pydantic import StrictBool

from ..core.errors import InvalidInputError
from ..core.jobs import JobStarted
from ..core.web import MAY_RUN_BEHIND, Jobs, new_router
from ..hermes.owner import Owner
from . import deck, refresh, service
from .models import ConsentView, Deck, Dismissal, ModelCards, Preview, Profiles, SettingsView, Status

router = new_router("/pickup")

ProjectFilter = Annotated[str | None, Query(description="A folder; only work in it counts")]


@dataclass(frozen=True)
class ConsentAnswer:
    accepted: StrictBool


@router.get("")
def pickup_deck(profile: Owner, project: ProjectFilter = None) -> Deck:
    """The cards to show now: the model's where they are still true, else instant ones. Calls no model."""
    return deck.read(profile, project)


@router.get("/status")
def pickup_status(profile: Owner) -> Status:
    """Consent, the last refresh, and the settings."""
    return service.status(profile)


@router.post("/consent")
def give_consent(profile: Owner, answer: ConsentAnswer) -> ConsentView:
    """Allow refreshes to send evidence to this profile's model."""
    if not answer.accepted:
        raise InvalidInputError({"accepted": "must be true; to revoke consent, use DELETE"})
    return service.give_consent(profile)


@router.delete("/consent")
def revoke_consent(profile: Owner) -> ConsentView:
    """Revoke consent, and delete the cards that the model wrote."""
    return service.revoke_consent(profile)


@router.get("/preview")
def preview(profile: Owner) -> Preview:
    """Exactly what a refresh would send, and what each rule withheld. Needs no consent, and sends nothing."""
    return refresh.preview(profile)


@router.post("/refresh", responses=MAY_RUN_BEHIND)
def refresh_cards(profile: Owner, jobs: Jobs) -> ModelCards | JobStarted:
    """Have the model write new cards. A failure keeps the previous ones."""
    if jobs.background:  # Without consent, the request fails, and no job starts.
        refresh.require_consent(profile)
    return jobs.run(profile.data_folder, refresh.job_kind(profile), lambda each: refresh.run(profile, each))


@router.get("/cards")
def model_cards(profile: Owner) -> ModelCards:
    """The cards of the last refresh, as the model wrote them."""
    return service.model_cards(profile)


@router.post("/cards/{card_id}/dismiss")
def dismiss_card(profile: Owner, card_id: str, project: ProjectFilter = None) -> Dismissal:
    """Hide a card, in every profile, until its work moves again."""
    return deck.dismiss(profile, card_id, project)


@router.post("/cards/{card_id}/restore")
def restore_card(profile: Owner, card_id: str, project: ProjectFilter = None) -> Dismissal:
    """Undo a dismissal."""
    return deck.restore(profile, card_id, project)


@router.get("/settings")
def read_settings(profile: Owner) -> SettingsView:
    """The settings, which bind every profile, and their defaults."""
    return service.read_settings(profile)


@router.put("/settings")
def change_settings(profile: Owner, changes: Annotated[dict[str, Any], Body()]) -> SettingsView:
    """Change the settings that the body names. If one is refused, none is saved."""
    return service.change_settings(profile, changes)


@router.get("/profiles")
def profiles(profile: Owner) -> Profiles:
    """Every profile, and whether Pickup reads its chats."""
    return service.profiles(profile)
