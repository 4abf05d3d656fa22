"""What Pickup's own routes and commands share: showing cards, and acting on one through the one path."""

from ..actions import path, shown
from ..actions.callers import Caller
from ..core.items import Action
from ..hermes.homes import Profile
from ..sources import Choice
from .cards import resume_cards
from .items import source
from .models import ResumeCards
from .other_features import OtherFeatures


def remember(profile: Profile, caller: Caller, found: ResumeCards) -> None:
    """Notes that Pickup's own list has shown these."""
    cards = (*found.cards, *found.more)
    shown.remember(profile, caller, (shown.Sighting(f"pickup:{card.id}", card.moved_at) for card in cards))


def change(
    profile: Profile,
    features: OtherFeatures,
    caller: Caller,
    card_id: str,
    action: Action,
    project: str | None,
) -> path.Receipt:
    item_id = f"pickup:{resume_cards.find(profile, features, card_id, project).id}"
    return path.perform(
        profile, source(features, project), path.Request(caller, item_id, lambda _: Choice(action))
    )
