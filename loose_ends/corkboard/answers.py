"""Records the owner's answer. For a card, that means: comment, get it moving, and read its status back."""

import shlex
import sqlite3

from ..core import guard
from ..core.errors import LooseEndsError
from ..core.locks import Lock
from ..core.secrets import mask_quotes
from ..core.text import one_line
from ..hermes.homes import Profile
from ..hermes.host import live, runtime
from ..hermes.kanban import board_db, card_writes
from ..hermes.kanban.board_db import Board, KanbanCard
from . import blocks, service, store, validation
from .models import Pin
from .store import DATABASE

WAIT_SECONDS = 45


def answer(profile: Profile, pin_id: str, typed: object, typed_note: object, revision: int) -> Pin:
    """Answers a pin.

    The same answer again changes nothing, so a retry is safe. `revision` is the one that was read.
    """
    pin = service.get(profile, pin_id)
    _require_revision(pin, revision)
    text, note = validation.answer(pin, typed), validation.text("note", typed_note)
    _require_no_credential(pin, note)
    if pin.card:
        if pin.block_event is None:
            # The worker may have blocked on this question since the boards were last read.
            blocks.reconcile(profile)
        answered = _answer_card(profile, pin.id, pin.card, revision, text, note)
    else:
        with DATABASE.write(profile.data_folder) as db:
            _require_revision(pin := store.find(db, pin.id), revision)
            answered = pin if _is_retry(pin, text, note) else _record(db, pin, text, note, notice=None)
    runtime.announce("pin.answered", {"id": pin.id, "answer": text, "reply_to": pin.reply_to})
    return service.changed(answered)


def _require_revision(pin: Pin, revision: int, outcome: str = "Read it again first.") -> None:
    """Raises if an open pin has changed since it was shown.

    An agent can pin another question under the same key at any moment.
    """
    if pin.status == "open" and pin.revision != revision:
        raise LooseEndsError("ROW_CHANGED", f"This pin has changed since it was shown. {outcome}", 409)


def _require_no_credential(pin: Pin, note: str | None) -> None:
    """Refuses a note that could be the credential that the pin asks for.

    A card that blocks on a password is a task here, and its note would hand one to the worker.
    """
    asked = pin.question or pin.title
    if note and guard.asks_for_credential(asked) and mask_quotes([note], [asked, note]) != [note]:
        detail = "That note could be the credential, so nothing was done. Put it where the worker reads it."
        raise LooseEndsError("SECRET_REFUSED", detail, 400)


def _is_retry(pin: Pin, text: str, note: str | None) -> bool:
    if pin.status == "open":
        return False
    if (pin.status, pin.answer, pin.answer_note) == ("done", text, note):
        return True
    state = "already answered" if pin.answer else pin.status
    why = f" {pin.notice}" if pin.notice else ""
    raise LooseEndsError(
        "PIN_CLOSED", f"Pin {pin.short_id} is {state}.{why} To answer it, reopen it first.", 409
    )


def _record(db: sqlite3.Connection, pin: Pin, text: str, note: str | None, notice: str | None) -> Pin:
    given = {"answer": text, "answer_note": note, "answered_at": store.now(), "notice": notice}
    cleared = dict.fromkeys(("draft_answer", "draft_note", "offered_in", "state"))
    return store.update(
        db, pin.id, **given, **cleared, **store.in_status("done"), unheard=pin.origin_thread is not None
    )


def _answer_card(
    profile: Profile, pin_id: str, address: tuple[str, str], revision: int, text: str, note: str | None
) -> Pin:
    busy = LooseEndsError("ANSWER_BUSY", "Another answer is still being delivered. Try again shortly.", 503)
    with Lock(profile.data_folder, "corkboard-answer").held(WAIT_SECONDS, busy):
        _require_revision(pin := service.get(profile, pin_id), revision)
        try:
            board, card = board_db.card(profile, *address)
            if pin.block_event is not None and card.last_block_id > pin.block_event:
                raise LooseEndsError("PIN_SUPERSEDED", f"{blocks.SUPERSEDED} Answer that one.", 409)
            if _is_retry(pin, text, note):
                return pin
            notice = _deliver(profile, board, card, pin, _decision(pin, text, note))
        except LooseEndsError as error:
            if error.status == 409 or pin.status != "open":
                raise
            with DATABASE.write(profile.data_folder) as db:
                _require_revision(store.find(db, pin.id), revision)
                store.update(db, pin.id, draft_answer=text, draft_note=note, notice=error.detail)
            raise LooseEndsError(
                "ANSWER_UNDELIVERED", f"{error.detail} Your answer is kept on the pin.", 502
            ) from error
        with DATABASE.write(profile.data_folder) as db:
            _require_revision(
                store.find(db, pin.id), revision, "The card has your answer to the old question."
            )
            return _record(db, pin, text, note, notice)


def _decision(pin: Pin, text: str, note: str | None) -> str:
    lines = [f"Owner decision: {text}" + (f" — {note}" if note else "")]
    if not pin.is_made_for_block:
        # The card does not show this question, and a bare "yes" could be taken for the answer to another.
        asked = dict.fromkeys(one_line(each, 300) for each in (pin.title, pin.question) if each)
        lines.append(f"In answer to: {' — '.join(asked)}")
    return "\n".join(lines)


def _deliver(profile: Profile, board: Board, card: KanbanCard, pin: Pin, decision: str) -> str:
    """Returns what became of the card."""
    card_writes.comment_once(profile, board, card.id, decision, card.last_block_id)
    # Hermes unblocks unconditionally, so look again: the comment took time, and the gateway may have acted.
    _, now = board_db.card(profile, board.name, card.id)
    state = now.block.state if now.block and now.last_block_id == card.last_block_id else None
    if state == "taken_over":
        parts = board_db.unfinished_parts(board, card.id)
        for part in parts:
            card_writes.comment_once(profile, board, part, decision, 0)
        return (
            f"Hermes had already reworked the card. Your answer is on it{' and on its parts' * bool(parts)}."
        )
    if state and pin.block_event is None and card.last_block_id > pin.after_block:
        return (
            "The card has your answer. It was blocked after this was asked, so answer that pin to unblock it."
        )
    if state == "triage":
        card_writes.leave_triage(board, card.id)
    elif state:
        card_writes.unblock(profile, board, card.id)
    _, after = board_db.card(profile, board.name, card.id)
    if state and after.is_stuck and after.last_block_id == card.last_block_id:
        step = shlex.join(["hermes", "kanban", "--board", board.name, "unblock", card.id])
        fix = "Move it to Ready on the kanban board." if state == "triage" else f"Try again, or run: {step}"
        raise LooseEndsError(
            "CARD_STUCK", f"The comment is posted, but the card is still in {after.status}. {fix}"
        )
    is_idle = after.status == "ready" and not live.starts_workers(profile)
    idle = f" {live.no_worker_can_start(profile)}" if is_idle else ""
    return f"The card has your answer. Its status is now “{after.status}”.{idle}"
