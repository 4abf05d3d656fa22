"""Listing, adding, closing and reopening pins. Every door calls these."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..core.text import plain
from ..hermes import homes
from ..hermes.chats import sessions
from ..hermes.homes import Profile
from ..hermes.host import runtime
from ..hermes.kanban import board_db
from ..hermes.kanban.card_survey import Survey
from . import blocks, retention, store, validation
from .models import AskingChat, Content, Origin, Pin, PinCounts
from .store import DATABASE

MAX_OPEN_PER_AGENT = 100
STATUSES = ("open", "done", "dismissed", "all")
SORTS = {"newest": "DESC", "oldest": "ASC"}
_SEARCHED = ("id", "title", "question", "choices", "detail", "link", "unblocks", "waiting_on", "answer",
             "answer_note", "source", "origin_profile")  # fmt: skip
_QUESTION = ("title", "kind", "question", "choices")
# An answer or a check's result rests on these too.
_ASKED = (*_QUESTION, "detail", "link", "unblocks", "waiting_on", "card", "check_kind", "check_arg")
_BY_GROUP = "waiting_on IS NOT NULL, waiting_on IS NULL AND kind = 'task', "
_AFRESH = dict.fromkeys(("answer", "answer_note", "answered_at", "last_checked_at", "last_check_result",
                         "notice", "state", "draft_answer", "draft_note"))  # fmt: skip

_LEFT_BLOCKED = {
    "state": "left_blocked",
    "notice": "The card was left as it is. To unblock it, reopen this pin and answer it.",
}
_ASKED_AGAIN = {"state": "superseded", "notice": "It was asked again, and a newer pin has the question."}

Outcome = Literal["added", "updated", "unchanged"]


def catch_up(profile: Profile, survey: Survey | None = None) -> list[SourceError]:
    """Brings the pins up to date with their cards, and purges old ones when that is due.

    Every reading of the board does this first. Returns what could not be done.
    """
    errors = blocks.reconcile(profile, survey)
    try:
        retention.purge_if_due(profile)
    except LooseEndsError as error:
        errors.append(SourceError.of("corkboard", None, error))
    return errors


def pins(
    profile: Profile, status: str = "open", sort: str = "newest", search: str = "", limit: int | None = None,
    offset: int = 0, grouped: bool = False,
) -> list[Pin]:  # fmt: skip
    if status not in STATUSES or sort not in SORTS:
        raise validation.invalid(
            f"status is one of {', '.join(STATUSES)}; sort is newest or oldest.", "INVALID_INPUT"
        )
    if not (0 <= offset < 2**31 and 0 <= (limit or 0) < 2**31) or len(search) > 500:
        raise validation.invalid(
            "limit and offset count pins, and a search is up to 500 characters.", "INVALID_INPUT"
        )
    words = plain(search).casefold().split()
    clauses = "1" if status == "all" else f"status = '{status}'"
    clauses += f" AND mentions({', '.join(_SEARCHED)})" if words else ""
    order = f"ORDER BY {_BY_GROUP * grouped}created_at {SORTS[sort]}, serial {SORTS[sort]}"

    def mentions(*texts: str | None) -> bool:
        joined = "\n".join(filter(None, texts)).casefold()
        return all(word in joined for word in words)

    with DATABASE.read(profile.data_folder) as db:
        db.create_function("mentions", -1, mentions)
        return store.select(db, f"{clauses} {order} LIMIT ? OFFSET ?", -1 if limit is None else limit, offset)


def totals(profile: Profile) -> PinCounts:
    errors = catch_up(profile)
    with DATABASE.read(profile.data_folder) as db:
        return PinCounts(**dict(map(tuple, db.execute("SELECT * FROM totals"))), errors=errors)


def by_cause(listed: list[Pin]) -> dict[str, list[Pin]]:
    """Groups the pins of cards whose workers failed, by the cause that they share."""
    groups = defaultdict(list)
    for pin in listed:
        if pin.state == "worker_failed" and pin.question:
            groups[pin.question].append(pin)
    return groups


def get(profile: Profile, pin_id: str) -> Pin:
    with DATABASE.read(profile.data_folder) as db:
        return store.find(db, pin_id)


def add(profile: Profile, content: Content, origin: Origin, pin_id: str | None = None) -> Pin:
    """Adds a pin.

    A caller who chooses the `pin_id` can send the same request again, and gets the same pin.
    """
    with DATABASE.write(profile.data_folder) as db:
        for made in store.select(db, "id = ?", pin_id):
            if any(getattr(made, name) != value for name, value in vars(content).items()):
                detail = (
                    f"That was already added, in other words, as pin {made.short_id}. Nothing was changed."
                )
                raise LooseEndsError("KEY_USED", detail, 409)
            return made
        pin, outcome = put(db, content, origin, pin_id)
        if pin.card and outcome != "unchanged":
            with suppress(LooseEndsError):
                pin = store.update(db, pin.id, after_block=board_db.card(profile, *pin.card)[1].last_block_id)
    return changed(pin)


def put(
    db: sqlite3.Connection, content: Content, origin: Origin, pin_id: str | None = None
) -> tuple[Pin, Outcome]:
    """Adds a pin, or revises the one that has its dedupe key."""
    old = next(iter(store.select(db, "dedupe_key = ?", content.dedupe_key)), None)
    is_agent = origin.source.startswith("agent:")
    if old and (old.is_made_for_block or (is_agent and old.source != origin.source)):
        detail = (
            f"That dedupe key belongs to pin {old.short_id}, which is not yours to change. Use another key."
        )
        raise LooseEndsError("NOT_YOUR_PIN", detail, 403)
    is_answered = old is not None and old.status == "done" and old.answer is not None

    def is_same(names: Iterable[str]) -> bool:
        return all(getattr(old, name) == getattr(content, name) for name in names)

    is_settled = is_answered and is_same(_QUESTION)
    # A chat that has yet to hear of the closing would only undo it.
    is_crossed = old and old.status != "open" and old.unheard and not old.was_told
    is_settled |= bool(old and is_crossed and old.origin_thread == origin.origin_thread and is_same(_ASKED))
    # Pinning a closed task again reopens it, for jobs that recur. Importing the same file again must not.
    if old and (is_settled or (origin.origin_kind == "import" and is_same(vars(content)))):
        return old, "unchanged"
    if is_agent and not (old and old.status == "open"):
        _require_room(db, origin.source)
    if old and old.owes_withdrawal and old.origin_thread != origin.origin_thread:
        # The first chat has yet to hear that its answer was taken back, so its pin stays its own.
        store.update(db, old.id, **store.in_status("done"), **_ASKED_AGAIN)
        old = None
    if old is None or is_answered:
        return store.insert(db, content, origin, **({"id": pin_id} if pin_id else {})), "added"
    is_untouched = old.status == "open" and is_same(_ASKED)
    cleared = {} if is_untouched else {**_AFRESH, "revision": old.revision + 1}
    # Another question no longer stands for the card's block, and is nothing that the chat was told of.
    cleared |= {} if is_untouched else {"block_event": None}
    cleared |= {} if is_untouched or old.owes_withdrawal else {"unheard": False, "was_told": False}
    return store.update(
        db, old.id, **vars(content), **vars(origin), **store.in_status("open"), **cleared
    ), "updated"


def close(
    profile: Profile,
    pin_id: str,
    status: Literal["done", "dismissed"],
    by: str | None = None,
    as_read: Pin | None = None,
) -> Pin:
    """Closes a pin. `by` is an agent's source. The owner may close any pin, while it is `as_read`."""
    with DATABASE.write(profile.data_folder) as db:
        pin = store.find(db, pin_id)
        if as_read and (pin.revision, pin.status) != (as_read.revision, as_read.status):
            raise changed_since_shown()
        if by and pin.source != by:
            raise LooseEndsError(
                "NOT_YOUR_PIN", f"Pin {pin.short_id} is not this profile's, so leave it.", 403
            )
        if by and (pin.status == "dismissed" or (pin.answer is not None and pin.status == "done")):
            return pin
        if by and pin.owes_withdrawal:
            detail = "The owner has taken back what you were told. Do not act on it. The pin stays open."
            raise LooseEndsError("ROW_CHANGED", detail, 409)
        if pin.status != status:
            marks = _LEFT_BLOCKED if pin.block_event is not None and pin.answer is None and not by else {}
            # It stays known as a failure, so that it joins its like again if it is reopened.
            marks = marks | {"state": pin.state} if pin.state == "worker_failed" else marks
            news = {"unheard": not by and pin.origin_thread is not None, "offered_in": None}
            pin = store.update(db, pin.id, **closing(pin, status, by_owner=not by), **news, **marks)
    return changed(pin)


def closing(pin: Pin, status: Literal["done", "dismissed"], by_owner: bool) -> dict[str, object]:
    """Gives the changes that close a pin without answering it."""
    changes: dict[str, object] = {**store.in_status(status)}
    if pin.status == "open" and pin.answer is not None:
        # The answer from before it was reopened must not come to stand again.
        changes |= _as_draft(pin)
    if not (by_owner or pin.is_made_for_block):
        # The card may still be blocked, and then gets a pin of its own.
        changes["block_event"] = None
    return changes


def _as_draft(pin: Pin) -> dict[str, object]:
    draft = {"draft_answer": pin.answer, "draft_note": pin.answer_note}
    return {**draft, **dict.fromkeys(("answer", "answer_note", "answered_at"))}


def reopen(profile: Profile, pin_id: str) -> Pin:
    """Opens a closed pin again. The answer stays on it for the owner to see, but no longer holds."""
    return _open_again(profile, pin_id, None, keeps_answer=True)


def withdraw(profile: Profile, pin_id: str, as_left: tuple[int, str] | None = None) -> Pin:
    """Undoes an answer, which becomes a draft, or a closing. `as_left` is the revision and status it left."""
    return _open_again(profile, pin_id, as_left, keeps_answer=False)


def _open_again(profile: Profile, pin_id: str, as_left: tuple[int, str] | None, keeps_answer: bool) -> Pin:
    pin = get(profile, pin_id)
    # Otherwise the next reading would close it again at once.
    kept_open = pin.block_event is not None and not blocks.still_waiting(profile, [pin])
    with DATABASE.write(profile.data_folder) as db:
        pin = store.find(db, pin.id)
        if as_left and as_left != (pin.revision, pin.status):
            raise LooseEndsError("TOO_LATE", "The pin has changed since, so nothing was undone.", 409)
        if pin.status == "open":
            return pin
        changes: dict[str, object] = {"kept_open": kept_open, "revision": pin.revision + 1}
        changes |= {"unheard": pin.was_told, "offered_in": None}
        if pin.state != "taken_over":
            state = pin.state if pin.state == "worker_failed" else None
            changes |= {"state": state, "notice": None if pin.state else pin.notice}
        if pin.answer is not None and not keeps_answer:
            if pin.card:
                raise LooseEndsError(
                    "TOO_LATE", "The card has your answer, and a worker may have read it.", 409
                )
            changes |= _as_draft(pin)
        reopened = store.update(db, pin.id, **store.in_status("open"), **changes)
    return changed(reopened)


def asking_chat(profile: Profile, pin_id: str) -> AskingChat:
    """Finds the chat that asked.

    It is looked up when it is wanted, since compression can give a chat a new id.
    """
    pin = get(profile, pin_id)
    owner = next((each for each in homes.all_profiles(profile) if each.name == pin.origin_profile), None)
    first = pin.origin_thread or pin.origin_session_id
    if owner and first and (latest := sessions.latest_of(owner, first)):
        return AskingChat(owner.name, latest.id)
    raise LooseEndsError("CHAT_GONE", "Chat no longer available", 404)


def changed_since_shown() -> LooseEndsError:
    return LooseEndsError(
        "ROW_CHANGED", "This pin has just changed, so nothing was done. Read it again.", 409
    )


def changed(pin: Pin) -> Pin:
    runtime.announce("pins.changed", {"id": pin.id, "status": pin.status})
    return pin


def _require_room(db: sqlite3.Connection, source: str) -> None:
    (held,) = db.execute(
        "SELECT count(*) FROM pins WHERE status = 'open' AND source = ?", (source,)
    ).fetchone()
    if held >= MAX_OPEN_PER_AGENT:
        detail = f"This profile has {MAX_OPEN_PER_AGENT} open pins, which is the limit. Dismiss some first."
        raise LooseEndsError("TOO_MANY_PINS", detail, 429)
