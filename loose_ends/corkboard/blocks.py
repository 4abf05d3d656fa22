"""Keeps one pin for each block of a kanban card. Hooks miss many blocks, so the boards are read."""

import sqlite3
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ..core import guard
from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..core.secrets import mask
from ..core.text import both_ends, one_line, plain
from ..hermes import logs
from ..hermes.homes import Profile
from ..hermes.host import runtime
from ..hermes.kanban import board_db, card_progress
from ..hermes.kanban.board_db import Block, Board, KanbanCard
from ..hermes.kanban.card_survey import Survey
from . import store
from .models import WORKER_FAILED, Content, Origin, Pin
from .same_question import asks_the_same, says_more
from .store import DATABASE
from .validation import LIMITS

_TAKEN_OVER = {
    "state": "taken_over",
    "notice": "Hermes split or rewrote this card before you answered. "
    "Your answer still reaches it and its parts.",
}
_MARKS: dict[str, dict[str, Any]] = {"taken_over": _TAKEN_OVER, "failed": {"state": "worker_failed"}}
SUPERSEDED = "The card was blocked again, and a newer pin has that question."
_FOLLOWING = """SELECT id, reply_to, block_event, state FROM pins INDEXED BY pins_by_status
                WHERE status = 'open' AND block_event IS NOT NULL AND NOT kept_open"""


class _Following(NamedTuple):
    id: str
    card_id: str
    block_event: int
    state: str | None


def reconcile(profile: Profile, survey: Survey | None = None) -> list[SourceError]:
    """Makes and closes pins as their cards block and move on. A board that cannot be read clears nothing.

    With a `survey`, a board is opened only for a pinned card that this does not show as blocked.
    """
    following: dict[str, list[_Following]] = defaultdict(list)
    with DATABASE.read(profile.data_folder) as db:
        for pin_id, reply_to, event, state in db.execute(_FOLLOWING):
            name, card_id = board_db.split_address(reply_to)
            following[name].append(_Following(pin_id, card_id, event, state))
    try:
        boards = board_db.boards(profile)
    except LooseEndsError as error:
        return [SourceError.of("corkboard", None, error)]
    errors = [SourceError.of("corkboard", None, error) for error in survey.errors] if survey else []
    changes: dict[str, dict[str, Any]] = {}
    unpinned: list[tuple[Board, KanbanCard, Block]] = []
    for name in dict.fromkeys([*boards, *following]):
        pins = following[name]
        if survey and name in boards and name not in survey.waiting:
            continue
        cards = survey.waiting.get(name) if survey else None
        try:
            # A pin is never closed on a view of its card that may be older than the pin.
            if cards is None or not all(_stands(pin, cards.get(pin.card_id)) for pin in pins):
                ids = [pin.card_id for pin in pins]
                cards = board_db.waiting_cards(boards[name], ids) if name in boards else {}
        except LooseEndsError as error:
            errors.append(SourceError.of("corkboard", None, error))
            continue
        changes |= {pin.id: change for pin in pins if (change := _change(pin, cards.get(pin.card_id)))}
        pinned = {(pin.card_id, pin.block_event) for pin in pins}
        for card in cards.values():
            if card.block and (card.id, card.block.event_id) not in pinned:
                unpinned.append((boards[name], card, card.block))
    _apply(profile, changes, unpinned)
    return errors


def still_waiting(profile: Profile, pins: list[Pin]) -> set[str]:
    """Gives the ids of the pins whose block stands, or may: a board that cannot be read proves nothing."""
    by_board: dict[str, list[tuple[str, Pin]]] = defaultdict(list)
    for pin in pins:
        if pin.card and pin.block_event is not None:
            by_board[pin.card[0]].append((pin.card[1], pin))
    waiting = {pin.id for members in by_board.values() for _, pin in members}
    with suppress(LooseEndsError):
        boards = board_db.boards(profile) if by_board else {}
        for name, members in by_board.items():
            with suppress(LooseEndsError):
                ids = [card_id for card_id, _ in members]
                cards = board_db.waiting_cards(boards[name], ids) if name in boards else {}
                waiting -= {pin.id for card_id, pin in members if not _stands(pin, cards.get(card_id))}
    return waiting


def _stands(pin: Pin | _Following, card: KanbanCard | None) -> bool:
    return card is not None and card.block is not None and card.block.event_id == pin.block_event


def _change(pin: _Following, card: KanbanCard | None) -> dict[str, Any]:
    if card and card.block and _stands(pin, card):
        return _TAKEN_OVER if card.block.state == "taken_over" and pin.state != "taken_over" else {}
    if card is None:
        state, notice = "gone", "The card or its board is gone."
    elif card.last_block_id > pin.block_event:
        state, notice = "superseded", SUPERSEDED
    else:
        state, notice = "moved_on", f"The card moved on, to “{card.status}”."
    return {**store.in_status("done"), "state": state, "notice": notice}


def _apply(
    profile: Profile, changes: dict[str, dict[str, Any]], unpinned: list[tuple[Board, KanbanCard, Block]]
) -> None:
    # A block whose pin was dismissed stays on this list, and must not take the write lock at every reading.
    if unpinned:
        with DATABASE.read(profile.data_folder) as db:
            unpinned = [each for each in unpinned if _is_unseen(_pin_of(db, *each))]
    if not (changes or unpinned):
        return
    with DATABASE.write(profile.data_folder) as db:
        for pin_id, change in changes.items():
            if store.select(db, "id = ? AND status = 'open'", pin_id):
                store.update(db, pin_id, **change)
        for board, card, block in unpinned:
            if (pin := _pin_of(db, board, card, block)) is None:
                _pin(db, board, card, block)
            elif _is_unseen(pin):
                store.update(db, pin.id, **store.in_status("open"), notice=None, state=None)
    runtime.announce("pins.changed", {})


def _pin_of(db: sqlite3.Connection, board: Board, card: KanbanCard, block: Block) -> Pin | None:
    found = store.select(
        db, "reply_to = ? AND block_event = ?", f"kanban:{board.name}/{card.id}", block.event_id
    )
    return found[0] if found else None


def _is_unseen(pin: Pin | None) -> bool:
    """Says whether a block still lacks a pin that counts.

    A pin that closed only because its board was archived or away has settled nothing.
    """
    return pin is None or (pin.status, pin.state) == ("done", "gone")


def _pin(db: sqlite3.Connection, board: Board, card: KanbanCard, block: Block) -> None:
    address = f"kanban:{board.name}/{card.id}"
    said = plain(both_ends(block.reason, 2 * LIMITS["question"])).strip()
    if block.state == "failed":
        said = mask(logs.cause_of_crash(mask(card_progress.worker_log(board, card.id)), said))
    own = store.select(db, "status = 'open' AND reply_to = ? AND block_event IS NULL", address)
    if block.state in ("blocked", "triage") and (
        twin := next((p for p in own if asks_the_same(p, said)), None)
    ):
        # The worker pinned this question before it blocked, so one row and one answer serve both.
        store.update(db, twin.id, block_event=block.event_id)
        if says_more(twin, said):
            # What it has learnt since must be read before that answer.
            question = f"{twin.question or twin.title}\n\nIts card says: {guard.without_secrets(said)}"
            store.update(
                db, twin.id, question=both_ends(question, LIMITS["question"]), revision=twin.revision + 1
            )
        return
    reason = guard.without_secrets(said)
    content = Content(
        title=f"Blocked: {board.name}/{card.id}",
        kind="text",
        question=both_ends(reason, LIMITS["question"])
        or "It was blocked with no reason. How should it go on?",
        unblocks=one_line(guard.without_secrets(plain(card.title[:4000])), LIMITS["unblocks"]),
        dedupe_key=address,
        reply_to=address,
    )
    if block.state != "failed" and (reason != said or guard.asks_for_credential(said)):
        # A text box would invite the owner to type the credential.
        content = replace(content, title=one_line(reason, LIMITS["title"]), kind="task", question=None)
    elif block.state == "failed":
        failure = both_ends(f"{WORKER_FAILED}: {reason}", LIMITS["question"])
        content = replace(content, question=failure, placeholder="What its next worker should change")
    origin = Origin(
        source=address, origin_kind="kanban", origin_profile=card.assignee and one_line(card.assignee, 64)
    )
    marks = _MARKS.get(block.state, {})
    store.insert(db, content, origin, block_event=block.event_id, created_at=block.at or store.now(), **marks)
