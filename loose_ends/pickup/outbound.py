"""Pickup's privacy rules, for a Today that is about to leave the machine."""

from dataclasses import replace
from functools import cache

from ..core.errors import LooseEndsError
from ..core.items import WITHHELD_ID, Contribution, Item, SourceError, project_key, split_chat_key
from ..core.secrets import mask
from ..core.text import count
from ..hermes import chats as stored_chats
from ..hermes import homes
from ..hermes.homes import Profile
from . import chats, store
from .screen import Screen

# Their rows are made of what was said in chats.
_FROM_CHATS = ("pickup", "study")


def screen(profile: Profile, joined: Contribution) -> Contribution:
    """Raises when the exclusions cannot be read, since nothing may then go out."""
    state = store.load(profile)
    settings = state.usable_settings()
    rules = Screen(settings)

    def is_excluded(owner: str | None, *texts: str) -> bool:
        return owner in settings.exclude_profiles or bool(rules.exclusions.match(owner or "", *texts))

    @cache
    def is_hidden_chat(key: str) -> bool:
        owner, session_id = split_chat_key(key)
        try:
            chat = stored_chats.find(homes.resolve(owner), session_id)
        except LooseEndsError as error:
            # A chat that cannot be read now may hold anything.
            return error.code != "UNKNOWN_PROFILE"
        return not chats.admits(chat, rules) if chat else session_id in settings.skip_sessions

    def is_withheld(item: Item) -> bool:
        folders = [f"{key.partition(':')[2]}/" for key in item.about if key.startswith(project_key(""))]
        options = [action.label for action in item.actions if action.kind == "answer"]
        texts = (item.title, item.detail, *item.reasons, *folders, *options)
        return is_excluded(item.owner, *texts) or any(map(is_hidden_chat, item.drawn_from))

    items = [_masked(each) for each in joined.items if not is_withheld(each)]
    withheld = len(joined.items) - len(items)

    def is_private(error: SourceError) -> bool:
        # Pickup's errors can name the folder that a chat ran in.
        return (error.feature == "pickup" and not state.consent.given) or is_excluded(
            error.owner, error.detail
        )

    errors = [_without_words(each) if is_private(each) else each for each in joined.errors]
    cards = [each for each in items if each.feature in _FROM_CHATS]
    if cards and not state.consent.given:
        items = [*(each for each in items if each.feature not in _FROM_CHATS), _count_only(cards)]
    return Contribution(items, errors, withheld)


def _masked(item: Item) -> Item:
    """Corkboard refuses credentials by finer rules of its own, which let a question about a token through."""
    if item.feature == "corkboard":
        return item
    return replace(item, title=mask(item.title), detail=mask(item.detail))


def _without_words(error: SourceError) -> SourceError:
    return replace(error, owner=None, detail="For the cause, run: hermes loose-ends")


def _count_only(cards: list[Item]) -> Item:
    return Item(
        id=WITHHELD_ID,
        feature="pickup",
        section="pick_up",
        owner=None,
        title=f"{count(len(cards), 'card')} to pick up",
        detail="Cards show here once Pickup has your consent. To see them now, run: hermes loose-ends",
        since=max(card.since for card in cards),
        actions=(),
    )
