"""One Today item for each of the top cards."""

from ..core.items import Contribution, Item
from ..hermes.homes import Profile
from . import deck
from .models import ResumeCard

SPARES = 10


def contribute(profile: Profile) -> Contribution:
    found = deck.read(profile, more=SPARES)
    return Contribution(
        list(map(_item, found.cards)), found.errors, found.withheld_chats, tuple(map(_item, found.more))
    )


def _item(card: ResumeCard) -> Item:
    return Item(
        id=f"pickup:{card.id}",
        feature="pickup",
        section="pick_up",
        owner=card.owner,
        title=card.title,
        detail=card.stopped or card.summary,
        since=card.moved_at,
        actions=card.actions,
        reasons=card.reasons,
        about=card.about,
        revision=card.moved_at,
        is_generic=True,
    )
