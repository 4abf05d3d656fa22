"""The `corkboard` tool."""

from contextlib import suppress
from dataclasses import asdict, fields, replace
from typing import Any

from ..core.errors import LooseEndsError
from ..core.hooks import tool_result
from ..hermes import config, homes, kanban, runtime, sessions
from ..hermes.homes import Profile
from . import delivery, outbound, printing, service, validation
from .models import Content, Origin, Pin
from .outbound import ExclusionsOf

MAX_LISTED = 50


def call(arguments: object, session_id: str | None = None, *, exclusions_of: ExclusionsOf, **_: Any) -> str:
    def work() -> dict[str, Any]:
        config.require_on(profile := homes.current(), "corkboard")
        return _act(profile, arguments if isinstance(arguments, dict) else {}, session_id, exclusions_of)

    return tool_result(work)


def _act(
    profile: Profile, arguments: dict[str, Any], session_id: str | None, exclusions_of: ExclusionsOf
) -> dict[str, Any]:
    action, pin_id, source = arguments.get("action"), str(arguments.get("id") or ""), f"agent:{profile.name}"
    if action == "pin":
        return {"pin": _told(profile, service.add(profile, *_new_pin(profile, arguments, session_id)))}
    if action not in ("list", "get", "done", "dismiss"):
        raise validation.invalid("action is one of pin, list, get, done, dismiss. Only the owner can answer.")
    totals = service.totals(profile)
    own = _first_session(profile, session_id)
    pins = service.pins(profile, limit=MAX_LISTED) if action == "list" else [service.get(profile, pin_id)]
    pins, hidden = outbound.shareable(profile, pins, exclusions_of, own.id if own else session_id)
    if hidden and action != "list":
        raise LooseEndsError("PIN_HIDDEN", "The owner's exclusions keep that pin from other chats.", 403)
    if action == "get":
        return {"pin": _told(profile, pins[0])}
    if action != "list":
        closed = service.close(profile, pin_id, "done" if action == "done" else "dismissed", by=source)
        return {"pin": _told(profile, closed)}
    pins = list(map(_for_agents, pins))
    listed = [{name: value for name, value in asdict(pin).items() if value} for pin in pins]
    text = printing.to_chat(pins, totals.open, totals.errors, hidden)
    return {"count": totals.open, "pins": listed, "text": text}


def _told(profile: Profile, pin: Pin) -> dict[str, Any]:
    with suppress(LooseEndsError):
        delivery.note_read(profile, [pin])
    return asdict(_for_agents(pin))


def _for_agents(pin: Pin) -> Pin:
    """Only an answer that stands may be acted on, so drafts and those of reopened pins are left out."""
    pin = replace(pin, draft_answer=None, draft_note=None)
    return pin if pin.status == "done" else replace(pin, answer=None, answer_note=None, answered_at=None)


def _first_session(profile: Profile, session_id: str | None) -> sessions.Session | None:
    with suppress(LooseEndsError):  # An unreadable chat store must not cost the pin.
        return sessions.first_of(profile, session_id, through_delegates=True) if session_id else None
    return None


def _new_pin(profile: Profile, arguments: dict[str, Any], session_id: str | None) -> tuple[Content, Origin]:
    content = validation.content({field.name: arguments.get(field.name) for field in fields(Content)})
    first = _first_session(profile, session_id)
    card = runtime.worker_card()
    if not (content.reply_to or "").startswith("kanban:"):
        # Whatever chat the arguments name, an answer goes only to the one that asked.
        own_chat = f"session:{profile.name}/{session_id}" if session_id else None
        content = replace(content, reply_to=f"kanban:{kanban.current_board()}/{card}" if card else own_chat)
    origin = Origin(
        source=f"agent:{profile.name}",
        origin_kind="session",
        origin_profile=profile.name,
        origin_session_id=session_id,
        origin_platform=first.source if first else None,
        origin_thread=None if card else first.id if first else session_id,
    )
    return content, origin
