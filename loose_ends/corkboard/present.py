"""A pin as it is shown: its headline, its actions, and where its words came from."""

import zlib
from collections.abc import Iterator
from dataclasses import replace

from ..core.items import EVERY_DOOR, Action, Provenance, Verb, chat_key
from ..hermes.chats import sessions
from .models import COMMAND, UNKNOWN_CHAT, WORKER_FAILED, Pin, ShownPin


def shown(pin: Pin) -> ShownPin:
    return ShownPin(
        **vars(pin), headline=headline(pin), actions=tuple(actions(pin)), row_revision=revision_of(pin)
    )


def revision_of(pin: Pin) -> str:
    said = (pin.revision, headline(pin), pin.question, pin.detail, pin.link, pin.notice)
    return f"{zlib.crc32(ascii(said).encode()):x}" + ("" if pin.status == "open" else f"-{pin.status}")


def provenance(pin: Pin) -> Provenance:
    sessions_of_pin = dict.fromkeys(filter(None, (pin.origin_thread, pin.origin_session_id)))
    question = f"{WORKER_FAILED}. Its log says why." if pin.quotes_log else pin.question
    # Options and names come first, since what follows a question is read as its answer.
    names = (
        *(pin.choices or ()),
        pin.link,
        pin.waiting_on,
        pin.dedupe_key,
        pin.check_arg,
        pin.last_check_result,
        pin.origin_job,
    )
    texts = (pin.notice, pin.unblocks, pin.placeholder, pin.title, question, pin.detail)
    answers = (pin.answer, pin.answer_note, pin.draft_answer, pin.draft_note)
    return Provenance(
        owner=pin.origin_profile,
        chats=tuple(chat_key(pin.origin_profile or "", each) for each in sessions_of_pin),
        cards=(pin.card,) if pin.card else (),
        folders=(pin.origin_folder,) if pin.origin_folder else (),
        texts=tuple(filter(None, (*names, *texts, *answers))),
        detail=question or pin.detail or pin.link or "",
        quotes_output=pin.quotes_log,
        # An agent's chat that was not found could hold anything.
        is_partial=pin.origin_platform == UNKNOWN_CHAT and not pin.card,
    )


def headline(pin: Pin) -> str:
    """Gives the pin's title, or that of its blocked card. A card's own title says more than its id."""
    is_block = pin.is_made_for_block and pin.kind == "text" and pin.unblocks
    return f"Blocked: {pin.unblocks}" if is_block else pin.title


def actions(pin: Pin) -> Iterator[Action]:
    if pin.status != "open":
        yield plain_action(pin, "reopen")
        return
    if pin.kind == "task" and not pin.card:
        yield plain_action(pin, "done")
    else:
        yield from answers(pin)
    yield plain_action(pin, "dismiss")


def plain_action(pin: Pin, name: str) -> Action:
    """Makes the action `done`, `dismiss`, `reopen` or `withdraw`.

    Corkboard's own commands do these to any pin.
    """
    verbs: dict[str, Verb] = {"done": "done", "dismiss": "dismiss"}
    action = Action(
        name, name.capitalize(), "post", command=f"{COMMAND} {name} {pin.short_id}", verb=verbs.get(name),
        can_undo=name in verbs, doors=EVERY_DOOR,
    )  # fmt: skip
    return _with_reading(pin, action)


def any_answer(pin: Pin) -> Action:
    """Takes any text, which the pin then checks. A card's worker starts at once, so that has no undo."""
    hint = {"yes_no": "YES_OR_NO", "choice": "NUMBER", "task": "done", "text": "TEXT"}[pin.kind]
    action = Action(
        "answer",
        "Answer" if pin.block_event is None else "Answer and unblock",
        "write_answer",
        owner=pin.origin_profile,
        # A cron run cannot be continued.
        session_id=None if sessions.cron_job_of(pin.origin_thread or "") else pin.origin_thread,
        text=pin.draft_answer,
        placeholder=pin.placeholder,
        command=f"{COMMAND} answer {pin.short_id} {hint}",
        verb="done" if pin.kind == "task" else "answer",
        can_undo=not pin.card,
        heeds_detail=bool(pin.card),
        doors=EVERY_DOOR,
    )
    return _with_reading(pin, action)


def _with_reading(pin: Pin, action: Action) -> Action:
    """Sets what must be read before the action.

    The id of a pin that was never reworded can mean only one question.
    """
    return replace(action, must_read="row" if pin.revision and pin.status == "open" else "nothing")


def answers(pin: Pin) -> Iterator[Action]:
    usual = any_answer(pin)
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
