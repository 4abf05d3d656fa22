"""Corkboard as a source of Today: its open pins."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from ..core import stamps
from ..core.items import Action, Item, Listing, Section, card_key, chat_key
from ..core.lazy import lazy_callbacks
from ..core.text import both_ends, count, one_line, some
from ..hermes import kanban
from ..hermes.homes import Profile
from ..hermes.kanban import Standing
from ..sources import Source
from . import delivery, service
from .models import COMMAND, Pin
from .present import actions, headline

# For each section.
MAX_ROWS = 100
_CHAT, _CARD = 1, 2
_SHOW_BOARD = Action("board", "Show in Corkboard", "open_tab", tab="corkboard", command=COMMAND, verb="open")
_REST_IDS: dict[Section, str] = {"needs_you": "corkboard:more", "waiting": "corkboard:more-waiting"}


def _list_items(profile: Profile) -> Listing:
    errors = service.catch_up(profile)
    pins = service.pins(profile, sort="oldest")
    alike = {group[0].id: group for group in service.by_cause(pins).values() if len(group) > 1}
    unlisted = [pin for group in alike.values() for pin in group[1:]]
    pins = [pin for pin in pins if pin not in unlisted]
    standings = kanban.standings(profile, [pin.card for pin in pins if pin.card])
    cards = {pin.id: standings.get(pin.card) for pin in pins if pin.card}
    pins.sort(key=lambda pin: -_urgency(pin, cards.get(pin.id)))
    items: list[Item] = []
    for section in _REST_IDS:
        own = [pin for pin in pins if _section(pin) == section]
        items += [_for_all(_item(pin, cards.get(pin.id)), alike.get(pin.id)) for pin in own[:MAX_ROWS]]
        if rest := own[MAX_ROWS:]:
            items.append(_summary(section, rest))
            unlisted += rest
    return Listing(
        items,
        errors,
        unlisted=tuple(f"corkboard:{pin.id}" for pin in unlisted),
        checked="pins and blocked cards",
    )


def _watched_files(own: Profile, profiles: Sequence[Profile]) -> list[str]:
    return [file for board in kanban.boards(own).values() for file in stamps.database(board.path)]


def _section(pin: Pin) -> Section:
    return "waiting" if pin.waiting_on else "needs_you"


def _urgency(pin: Pin, card: Standing | None) -> int:
    """A stalled worker costs more by the hour than a chat that waits, and that more than a note."""
    if not pin.card:
        return _CHAT if pin.origin_thread else 0
    if card is None:
        return _CARD
    return 0 if card.is_finished else _CARD + max(card.held_up + card.priority, 0)


def _who_waits(pin: Pin, card: Standing | None) -> str | None:
    if not pin.card:
        if state := delivery.job_state(pin):
            return "its cron job will not run again" if state == "gone" else "a cron job waits for it"
        return "a chat waits for it" if pin.origin_thread else None
    if card is None:
        return "its card cannot be found"
    is_stopped = card.status in ("blocked", "triage")
    if card.is_finished or (pin.block_event is not None and not is_stopped):
        return f"its card is now “{card.status}”"
    if card.held_up:
        return f"blocks {count(card.held_up, 'card')}"
    if pin.state == "worker_failed":
        return None  # Its detail says so, and gives the cause.
    return "a card waits for it" if pin.block_event is None else "its worker is stopped"


def _item(pin: Pin, card: Standing | None) -> Item:
    title = headline(pin)
    reasons = (
        _who_waits(pin, card),
        card and card.priority and f"priority {card.priority}",
        pin.waiting_on and f"waiting on {pin.waiting_on}",
        pin.unblocks and title == pin.title and f"unblocks {pin.unblocks}",
        pin.notice,
    )
    owner = pin.origin_profile or ""
    origins = dict.fromkeys(filter(None, (pin.origin_thread, pin.origin_session_id)))
    said = (pin.revision, title, pin.question, pin.detail, pin.link, pin.notice)
    return Item(
        id=f"corkboard:{pin.id}",
        feature="corkboard",
        section=_section(pin),
        owner=pin.origin_profile,
        title=one_line(title.replace("**", ""), 200),
        detail=both_ends(one_line(pin.question or pin.detail or pin.link or ""), 600),
        since=pin.created_at,
        actions=(*actions(pin), replace(_SHOW_BOARD, subject=pin.short_id)),
        reasons=tuple(one_line(reason, 300) for reason in reasons if reason),
        urgency=_urgency(pin, card),
        about=(chat_key(owner, pin.origin_thread),) if pin.origin_thread else (),
        drawn_from=tuple(chat_key(owner, session_id) for session_id in origins),
        revision=f"{zlib.crc32(ascii(said).encode()):x}",
        is_kanban_block=pin.block_event is not None,
        stands_for=card_key(*pin.card) if pin.card and pin.block_event is not None else None,
    )


def _for_all(item: Item, alike: list[Pin] | None) -> Item:
    """One row stands for the cards whose workers failed for one cause. Its actions reach them all."""
    if not alike:
        return item
    title, revision = f"{len(alike):,} workers failed for one cause", f"{item.revision}-{len(alike)}"
    names = some([one_line(pin.unblocks or pin.title, 60) for pin in alike])
    return replace(item, title=title, reasons=(names,), revision=revision)


def _summary(section: Section, rest: list[Pin]) -> Item:
    title, since = count(len(rest), "more pin"), min(pin.created_at for pin in rest)
    shown = (_SHOW_BOARD,)
    return Item(
        _REST_IDS[section], "corkboard", section, None, title, "", since, shown, urgency=-1, is_summary=True
    )


_detail = lazy_callbacks(f"{__package__}.row_detail")
SOURCE = Source(
    "corkboard",
    _list_items,
    watched_files=_watched_files,
    privacy="checked",
    describe=_detail("describe"),
    act=_detail("act"),
    undo=_detail("undo"),
    shares_detail=True,
)
