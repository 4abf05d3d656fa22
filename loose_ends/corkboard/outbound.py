"""Keeps the pins that the user's exclusions hide out of replies that can leave the machine."""

from collections.abc import Callable

from ..core.items import chat_key
from ..hermes.homes import Profile
from ..sources import Exclusions
from .models import Pin

ExclusionsOf = Callable[[Profile], Exclusions]


def shareable(
    profile: Profile, pins: list[Pin], exclusions_of: ExclusionsOf, own_chat: str | None = None
) -> tuple[list[Pin], int]:
    """The pins that may be shown, and how many may not. A chat always sees its own."""
    foreign = [pin for pin in pins if not own_chat or own_chat not in _chats(pin)]
    if not foreign:
        return pins, 0
    exclusions = exclusions_of(profile)
    hidden = {pin.id for pin in foreign if _is_excluded(pin, exclusions)}
    return [pin for pin in pins if pin.id not in hidden], len(hidden)


def _chats(pin: Pin) -> list[str]:
    return [each for each in (pin.origin_thread, pin.origin_session_id) if each]


def _is_excluded(pin: Pin, exclusions: Exclusions) -> bool:
    texts = [pin.title, pin.question, pin.detail, pin.link, pin.unblocks, pin.waiting_on]
    texts += pin.choices or []
    return bool(exclusions.match_text(pin.origin_profile, *filter(None, texts))) or any(
        exclusions.match_chat(chat_key(pin.origin_profile or "", each)) for each in _chats(pin)
    )
