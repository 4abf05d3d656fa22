"""Pins as they are shown, with their actions: on the board, and as rows of Today."""

import zlib
from collections.abc import Iterator
from dataclasses import replace

from ..core.items import Action, Contribution, Item, chat_key
from ..core.text import count, one_line
from ..hermes import kanban
from ..hermes.homes import Profile
from . import service
from .models import COMMAND, Pin, ShownPin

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
                "corkboard:more", "corkboard", "needs_you", None, title, "", since, (_SHOW_BOARD,), urgency=-1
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


def shown(pin: Pin) -> ShownPin:
    return ShownPin(**vars(pin), headline=headline(pin), actions=tuple(_actions(pin)))


def headline(pin: Pin) -> str:
    """A card's own title says more than its id."""
    is_block = pin.block_event is not None and pin.kind == "text" and pin.unblocks
    return f"Blocked: {pin.unblocks}" if is_block else pin.title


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
        actions=(*_actions(pin), replace(_SHOW_BOARD, subject=pin.short_id)),
        reasons=tuple(one_line(reason, 300) for reason in reasons if reason),
        urgency=urgency,
        about=chat,
        drawn_from=chat,
        revision=f"{zlib.crc32(ascii(said).encode()):x}",
    )


def _actions(pin: Pin) -> Iterator[Action]:
    route = f"/corkboard/pins/{pin.id}"

    def post(name: str, label: str, done_message: str | None) -> Action:
        undo_path = f"{route}/reopen" if done_message else None
        command = f"{COMMAND} {name} {pin.short_id}"
        action = Action(name, label, "post", path=f"{route}/{name}", command=command)
        return replace(action, undo_path=undo_path, done_message=done_message)

    if pin.status != "open":
        yield post("reopen", "Reopen", None)
        return
    if pin.kind == "task" and not pin.card:
        yield post("done", "Done", "Marked as done.")
    else:
        yield from _answers(pin, route)
    yield post("dismiss", "Dismiss", "Dismissed. The card stays as it is." if pin.card else "Dismissed.")


def _answers(pin: Pin, route: str) -> Iterator[Action]:
    """A card's worker starts on the answer at once, so that one has no undo."""
    hint = {"yes_no": "YES_OR_NO", "choice": "NUMBER", "task": "done", "text": "TEXT"}[pin.kind]
    usual = Action(
        "answer",
        "Answer" if pin.block_event is None else "Answer and unblock",
        "write_answer",
        owner=pin.origin_profile,
        session_id=pin.origin_thread,
        text=pin.draft_answer,
        placeholder=pin.placeholder,
        path=f"{route}/answer?revision={pin.revision}",
        undo_path=None if pin.card else f"{route}/reopen",
        done_message="Answered.",
        command=f"{COMMAND} answer {pin.short_id} {hint}",
    )
    if pin.kind == "text":
        yield usual
        return
    options = (
        {"done": "Done" if pin.block_event is None else "Done, unblock the card"}
        if pin.kind == "task"
        else {"yes": "Yes", "no": "No"}
    )
    if pin.choices:
        options = {choice: choice for choice in pin.choices} | {pin.choices[0]: f"★ {pin.choices[0]}"}
    for number, (text, label) in enumerate(options.items(), 1):
        yield replace(usual, id=f"answer-{number}", kind="answer", label=label, text=text, placeholder=None)
