"""Corkboard as a source of Today: its open pins."""

from dataclasses import replace

from ..core.errors import LooseEndsError
from ..core.items import Action, Item, Listing, Provenance, Section, chat_key
from ..core.lazy import lazy_callbacks
from ..core.text import both_ends, count, hashed, one_line, some
from ..hermes.homes import Profile
from ..hermes.kanban import board_db, card_survey
from ..hermes.kanban.board_db import Standing
from ..sources import Source
from . import delivery, service
from .models import COMMAND, Pin
from .present import actions, headline, provenance, revision_of

# For each section.
MAX_ROWS = 100
# Opens the id of the row for several cards whose workers failed for one cause.
ALIKE = "corkboard:alike/"
_CHAT, _CARD = 1, 2
_SHOW_BOARD = Action("board", "Show in Corkboard", "open_tab", tab="corkboard", command=COMMAND, verb="open")
_REST_IDS: dict[Section, str] = {"needs_you": "corkboard:more", "waiting": "corkboard:more-waiting"}


def _list_items(profile: Profile) -> Listing:
    survey = card_survey.read(profile)
    errors = service.catch_up(profile, survey)
    pins = service.pins(profile, sort="oldest")
    pins = [pin for pin in pins if pin.block_event is None or pin.card not in survey.for_review]
    alike = {group[0].id: group for group in service.by_cause(pins).values() if len(group) > 1}
    unlisted = [pin for group in alike.values() for pin in group[1:]]
    pins = [pin for pin in pins if pin not in unlisted]
    others = [pin.card for pin in pins if pin.card and pin.card not in survey.standings]
    standings = survey.standings | board_db.standings(profile, others)
    cards = {pin.id: standings.get(pin.card) for pin in pins if pin.card}
    pins.sort(key=lambda pin: -_urgency(pin, cards.get(pin.id)))
    items: list[Item] = []
    for section in _REST_IDS:
        own = [pin for pin in pins if _section(pin) == section]
        items += [_for_all(item_of(pin, cards.get(pin.id)), alike.get(pin.id)) for pin in own[:MAX_ROWS]]
        if rest := own[MAX_ROWS:]:
            items.append(_summary(section, rest))
            unlisted += rest
    return Listing(
        items,
        errors,
        unlisted=tuple(pin.item_id for pin in unlisted),
        checked="pins and blocked cards",
    )


def _section(pin: Pin) -> Section:
    return "waiting" if pin.waiting_on else "needs_you"


def _urgency(pin: Pin, card: Standing | None) -> int:
    """Scores how urgent a pin is.

    A stalled worker costs more by the hour than a chat that waits, and that more than a note.
    """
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


def item_of(pin: Pin, card: Standing | None = None) -> Item:
    title = headline(pin)
    reasons = (
        _who_waits(pin, card),
        card and card.priority and f"priority {card.priority}",
        pin.waiting_on and f"waiting on {pin.waiting_on}",
        pin.unblocks and title == pin.title and f"unblocks {pin.unblocks}",
        pin.notice,
    )
    return Item(
        id=pin.item_id,
        feature="corkboard",
        section=_section(pin),
        owner=pin.origin_profile,
        title=one_line(title.replace("**", ""), 200),
        detail=both_ends(one_line(pin.question or pin.detail or pin.link or ""), 600),
        since=pin.created_at,
        actions=(*actions(pin), replace(_SHOW_BOARD, subject=pin.short_id)),
        reasons=tuple(one_line(reason, 300) for reason in reasons if reason),
        urgency=_urgency(pin, card),
        work=chat_key(pin.origin_profile or "", pin.origin_thread) if pin.origin_thread else None,
        provenance=provenance(pin),
        revision=revision_of(pin),
        is_kanban_block=pin.block_event is not None,
        has_more=len(list(filter(None, (pin.question, pin.detail, pin.link)))) > 1,
    )


def _for_all(item: Item, alike: list[Pin] | None) -> Item:
    """Makes one row stand for the cards whose workers failed for one cause. Its actions reach them all."""
    if not alike:
        return item
    origins = list(map(provenance, alike))
    return replace(
        item,
        id=ALIKE + hashed(alike[0].question),
        title=f"{len(alike):,} workers failed for one cause",
        actions=tuple(replace(action, must_read="row") for action in item.actions),
        reasons=(some([one_line(pin.unblocks or pin.title, 60) for pin in alike]),),
        provenance=Provenance(
            cards=tuple(card for each in origins for card in each.cards),
            texts=tuple(text for each in origins for text in each.texts),
            detail=item.provenance.detail,
            quotes_output=True,
        ),
        revision=revision_of_all(alike),
    )


def revision_of_all(pins: list[Pin]) -> str:
    return revision_of(pins[0]) if len(pins) == 1 else hashed(*((pin.id, revision_of(pin)) for pin in pins))


def pins_of(profile: Profile, item_id: str) -> list[Pin]:
    """Gives the pins that a row stands for, as they are now."""
    if item_id.startswith(ALIKE):
        groups = service.by_cause(service.pins(profile, sort="oldest"))
        return next((group for cause, group in groups.items() if ALIKE + hashed(cause) == item_id), [])
    try:
        pin = service.get(profile, item_id.removeprefix("corkboard:"))
    except LooseEndsError as error:
        if error.status != 404:
            raise
        return []
    return [pin] if pin.item_id == item_id else []


def _find(profile: Profile, item_id: str) -> Item | None:
    if not (pins := pins_of(profile, item_id)):
        return None
    item = item_of(pins[0], board_db.standings(profile, [card]).get(card) if (card := pins[0].card) else None)
    return _for_all(item, pins) if item_id.startswith(ALIKE) else item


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
    privacy="details",
    describe=_detail("describe"),
    act=_detail("act"),
    undo=_detail("undo"),
    find=_find,
)
