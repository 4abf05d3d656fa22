"""Keeps the pins of excluded chats out of lists that can leave the machine."""

from collections.abc import Callable

from ..core.items import chat_key
from ..hermes.homes import Profile
from .models import Pin

# Given a profile, gives a test of a chat's key that is true if the user's exclusions withhold it.
PrivateChats = Callable[[Profile], Callable[[str], object]]


def shareable(
    profile: Profile, pins: list[Pin], private_chats: PrivateChats, own_chat: str | None = None
) -> tuple[list[Pin], int]:
    """The pins that may be listed, and how many may not. A chat always sees its own."""
    foreign = [
        pin for pin in pins if pin.origin_session_id and (not own_chat or pin.origin_thread != own_chat)
    ]
    if not foreign:
        return pins, 0
    is_private = private_chats(profile)
    hidden = {
        pin.id
        for pin in foreign
        for session_id in filter(None, (pin.origin_thread, pin.origin_session_id))
        if is_private(chat_key(pin.origin_profile or "", session_id))
    }
    return [pin for pin in pins if pin.id not in hidden], len(hidden)
