"""A pin as it is shown: its headline and its actions."""

from collections.abc import Iterator
from dataclasses import replace

from ..core.items import EVERY_DOOR, Action, Verb
from ..hermes import sessions
from .models import COMMAND, Pin, ShownPin


def shown(pin: Pin) -> ShownPin:
    return ShownPin(**vars(pin), headline=headline(pin), actions=tuple(actions(pin)))


def headline(pin: Pin) -> str:
    """A card's own title says more than its id."""
    is_block = pin.is_made_for_block and pin.kind == "text" and pin.unblocks
    return f"Blocked: {pin.unblocks}" if is_block else pin.title


def actions(pin: Pin) -> Iterator[Action]:
    route = f"/corkboard/pins/{pin.id}"

    def post(name: str, label: str, done_message: str | None, verb: Verb | None) -> Action:
        return Action(
            name,
            label,
            "post",
            path=f"{route}/{name}",
            undo_path=f"{route}/withdraw" if done_message else None,
            done_message=done_message,
            command=f"{COMMAND} {name} {pin.short_id}",
            chat_command=f"/corkboard {name} {pin.short_id}",
            verb=verb,
            can_undo=done_message is not None,
            doors=EVERY_DOOR,
        )

    if pin.status != "open":
        yield post("reopen", "Reopen", None, None)
        return
    if pin.kind == "task" and not pin.card:
        yield post("done", "Done", "Marked as done.", "done")
    else:
        yield from _answers(pin, route)
    yield post(
        "dismiss", "Dismiss", "Dismissed. The card stays as it is." if pin.card else "Dismissed.", "dismiss"
    )


def _answers(pin: Pin, route: str) -> Iterator[Action]:
    """A card's worker starts on the answer at once, so that one has no undo."""
    hint = {"yes_no": "YES_OR_NO", "choice": "NUMBER", "task": "done", "text": "TEXT"}[pin.kind]
    usual = Action(
        "answer",
        "Answer" if pin.block_event is None else "Answer and unblock",
        "write_answer",
        owner=pin.origin_profile,
        # A cron run cannot be continued.
        session_id=None if sessions.cron_job_of(pin.origin_thread or "") else pin.origin_thread,
        text=pin.draft_answer,
        placeholder=pin.placeholder,
        path=f"{route}/answer?revision={pin.revision}",
        undo_path=None if pin.card else f"{route}/withdraw",
        done_message="Answered.",
        command=f"{COMMAND} answer {pin.short_id} {hint}",
        chat_command=f"/corkboard answer {pin.short_id} {hint}",
        verb="done" if pin.kind == "task" else "answer",
        can_undo=not pin.card,
        doors=EVERY_DOOR,
    )
    if pin.kind == "text":
        yield usual
        if pin.state == "worker_failed":
            yield replace(
                usual, id="retry", kind="answer", label="Try again", text="Try again.", placeholder=None
            )
        return
    options = (
        {"done": "Done" if pin.block_event is None else "Done, unblock the card"}
        if pin.kind == "task"
        else {"yes": "Yes", "no": "No"}
    )
    if pin.choices:
        options = {choice: choice for choice in pin.choices} | {pin.choices[0]: f"★ {pin.choices[0]}"}
    for number, (text, label) in enumerate(options.items(), 1):
        yield replace(
            usual,
            id=f"answer-{number}",
            kind="answer",
            label=label,
            text=text,
            placeholder=None,
            is_recommended=number == 1 and bool(pin.choices),
        )
