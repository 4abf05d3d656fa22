"""Routes under /pickup."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from pydantic import StrictBool

from ..actions.callers import PAGE
from ..core.errors import InvalidInputError
from ..core.jobs import JobStarted
from ..core.web import MAY_RUN_BEHIND, Jobs, new_router
from ..hermes.owner import Owner
from . import service, spellings
from .cards import resume_cards
from .cards.present import DISMISS, RESTORE
from .models import ConsentView, Dismissal, ModelCards, Preview, Profiles, ResumeCards, SettingsView, Status
from .other_features import OtherFeatures
from .refreshing import refresh

ProjectFilter = Annotated[str | None, Query(description="A folder; only work in it counts")]


@dataclass(frozen=True)
class ConsentAnswer:
    accepted: StrictBool


_settings = new_router()


@_settings.get("/status")
def pickup_status(profile: Owner) -> Status:
    """Consent, the last refresh, and the settings."""
    return service.status(profile)


@_settings.post("/consent")
def give_consent(profile: Owner, answer: ConsentAnswer) -> ConsentView:
    """Allow refreshes to send evidence to this profile's model."""
    if not answer.accepted:
        raise InvalidInputError({"accepted": "must be true; to revoke consent, use DELETE"})
    return service.give_consent(profile)


@_settings.delete("/consent")
def revoke_consent(profile: Owner) -> ConsentView:
    """Revoke consent, and delete the cards that the model wrote."""
    return service.revoke_consent(profile)


@_settings.get("/cards")
def model_cards(profile: Owner) -> ModelCards:
    """The cards of the last refresh, as the model wrote them."""
    return service.model_cards(profile)


@_settings.get("/settings")
def read_settings(profile: Owner) -> SettingsView:
    """The settings, which bind every profile, and their defaults."""
    return service.read_settings(profile)


@_settings.put("/settings")
def change_settings(profile: Owner, changes: Annotated[dict[str, Any], Body()]) -> SettingsView:
    """Change the settings that the body names. If one is refused, none is saved."""
    return service.change_settings(profile, changes)


@_settings.get("/profiles")
def profiles(profile: Owner) -> Profiles:
    """Every profile, and whether Pickup reads its chats."""
    return service.profiles(profile)


def build_router(features: OtherFeatures) -> APIRouter:
    """Builds Pickup's routes.

    Those that make cards need the watched repositories; consent and settings do not.
    """
    router = new_router("/pickup")
    router.include_router(_settings)

    @router.get("")
    def list_resume_cards(profile: Owner, project: ProjectFilter = None) -> ResumeCards:
        """The cards to show now: the model's where they are still true, else instant ones. Calls no model."""
        spellings.remember(profile, PAGE, found := resume_cards.read(profile, features, project))
        return found

    @router.get("/preview")
    def preview(profile: Owner) -> Preview:
        """Exactly what a refresh would send, and what each rule withheld. It needs no consent."""
        return refresh.preview(profile, features)

    @router.post("/refresh", responses=MAY_RUN_BEHIND)
    def refresh_cards(profile: Owner, jobs: Jobs) -> ModelCards | JobStarted:
        """Have the model write new cards. A failure keeps the previous ones."""
        if jobs.background:  # Without consent, the request fails, and no job starts.
            refresh.require_consent(profile)
        return jobs.run(
            profile.data_folder, refresh.job_kind(profile), lambda each: refresh.run(profile, features, each)
        )

    @router.post("/cards/{card_id}/dismiss")
    def dismiss_card(profile: Owner, card_id: str, project: ProjectFilter = None) -> Dismissal:
        """Hide a card, in every profile, until its work moves again."""
        return Dismissal(spellings.change(profile, features, PAGE, card_id, DISMISS, project).result, True)

    @router.post("/cards/{card_id}/restore")
    def restore_card(profile: Owner, card_id: str, project: ProjectFilter = None) -> Dismissal:
        """Undo a dismissal."""
        return Dismissal(spellings.change(profile, features, PAGE, card_id, RESTORE, project).result, False)

    return router
