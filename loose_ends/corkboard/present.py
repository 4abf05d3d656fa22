"""A pin as it is shown: its headline and its actions."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.items import Action
from .models import COMMAND, Pin, ShownPin


def shown(pin: Pin) -> ShownPin:
    return ShownPin(**vars(pin), headline=headline(pin), actions=tuple(actions(pin)))


def headline(pin: Pin) -> str:
    """A card's own title says more than its id."""
    is_block = pin.block_event is not None and pin.kind == "text" and pin.unblocks
    return f"Blocked: {pin.unblocks}" if is_block else pin.title


def actions(pin: Pin) -> Iterator[Action]:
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
