"""Open pins, as rows of Today."""

import zlib
from dataclasses import replace

from ..core.items import Action, Contribution, Item, chat_key, rest_id
from ..core.text import count, one_line
from ..hermes import kanban
from ..hermes.homes import Profile
from . import service
from .models import COMMAND, Pin
from .present import actions, headline

MAX_ROWS = 100
_CHAT, _CARD = 1, 2
_SHOW_BOARD = Action("board", "Details", "open_tab", tab="corkboard", command=COMMAND)


def contribute(profile: Profile) -> Contribution:
    errors = service.catch_up(profile)
    pins = service.pins(profile, sort="oldest")
    held_up = kanban.count_waiting_on(profile, [pin.card for pin in pins if pin.card])
    urgency = {pin.id: _urgency(pin, held_up.get(pin.card, 0) if pin.card else 0) for pin in pins}
    pins.sort(key=lambda pin: -urgency[pin.id])
    items = [_item(pin, urgency[pin.id]) for pin in pins[:MAX_ROWS]]
    if rest := pins[MAX_ROWS:]:
        title, since = count(len(rest), "more pin"), min(pin.created_at for pin in rest)
        items.append(
            Item(
                rest_id("corkboard"),
                "corkboard",
                "needs_you",
                None,
                title,
                "",
                since,
                (_SHOW_BOARD,),
                urgency=-1,
            )
        )
    return Contribution(items, errors)


def with_slash_commands(found: Contribution) -> Contribution:
    """For a reader who is in a chat, and not at a terminal."""

    def in_chat(action: Action) -> Action:
        return replace(action, command=action.command and action.command.replace(COMMAND, "/corkboard", 1))

    items = [replace(item, actions=tuple(map(in_chat, item.actions))) for item in found.items]
    return replace(found, items=items)


def _urgency(pin: Pin, cards_held_up: int) -> int:
    """A stalled worker costs more by the hour than a chat that waits, and that more than a note."""
    return _CARD + cards_held_up if pin.card else _CHAT if pin.origin_thread else 0


def _item(pin: Pin, urgency: int) -> Item:
    title = headline(pin)
    reasons = (
        urgency > _CARD and f"blocks {count(urgency - _CARD, 'card')}",
        urgency == _CARD
        and ("its worker is stopped" if pin.block_event is not None else "a card waits for it"),
        urgency == _CHAT and "a chat waits for it",
        pin.waiting_on and f"waiting on {pin.waiting_on}",
        pin.unblocks and title == pin.title and f"unblocks {pin.unblocks}",
        pin.notice,
    )
    chat = (chat_key(pin.origin_profile or "", pin.origin_thread),) if pin.origin_thread else ()
    said = (pin.revision, title, pin.question, pin.detail, pin.link, pin.notice)
    return Item(
        id=f"corkboard:{pin.id}",
        feature="corkboard",
        section="waiting" if pin.waiting_on else "needs_you",
        owner=pin.origin_profile,
        title=one_line(title.replace("**", ""), 200),
        detail=one_line(pin.question or pin.detail or pin.link or "", 600),
        since=pin.created_at,
        actions=(*actions(pin), replace(_SHOW_BOARD, subject=pin.short_id)),
        reasons=tuple(one_line(reason, 300) for reason in reasons if reason),
        urgency=urgency,
        about=chat,
        drawn_from=chat,
        revision=f"{zlib.crc32(ascii(said).encode()):x}",
    )
