"""Pickup's privacy rules, for a Today that is about to leave the machine."""

from dataclasses import replace

from ..core.items import Contribution, Item, SourceError, project_key
from ..core.text import count
from ..hermes.homes import Profile
from . import store
from .exclusions import Exclusions

# Their rows are made of what was said in chats.
_FROM_CHATS = ("pickup", "study")


def screen(profile: Profile, joined: Contribution) -> Contribution:
    """Raises when the exclusions cannot be read, since nothing may then go out."""
    state = store.load(profile)
    settings = state.usable_settings()
    exclusions = Exclusions(settings.exclude)

    def is_excluded(owner: str | None, *texts: str) -> bool:
        return owner in settings.exclude_profiles or bool(exclusions.match(owner or "", *texts))

    def is_withheld(item: Item) -> bool:
        is_skipped = any(key.rpartition("/")[2] in settings.skip_sessions for key in item.about)
        folders = [f"{key.partition(':')[2]}/" for key in item.about if key.startswith(project_key(""))]
        options = [action.label for action in item.actions if action.kind == "answer"]
        return is_skipped or is_excluded(
            item.owner, item.title, item.detail, *item.reasons, *folders, *options
        )

    items = [each for each in joined.items if not is_withheld(each)]

    def is_private(error: SourceError) -> bool:
        # Pickup's errors can name the folder that a chat ran in.
        return (error.feature == "pickup" and not state.consent.given) or is_excluded(
            error.owner, error.detail
        )

    errors = [_without_words(each) if is_private(each) else each for each in joined.errors]
    cards = [each for each in items if each.feature in _FROM_CHATS]
    if cards and not state.consent.given:
        items = [*(each for each in items if each.feature not in _FROM_CHATS), _count_only(cards)]
    return Contribution(items, errors)


def _without_words(error: SourceError) -> SourceError:
    return replace(error, owner=None, detail="For the cause, run: hermes loose-ends")


def _count_only(cards: list[Item]) -> Item:
    return Item(
        id="pickup:withheld",
        feature="pickup",
        section="pick_up",
        owner=None,
        title=f"{count(len(cards), 'card')} to pick up",
        detail="Cards show here once Pickup has your consent. To see them now, run: hermes loose-ends",
        since=max(card.since for card in cards),
        actions=(),
    )
