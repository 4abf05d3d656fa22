"""The `corkboard` tool."""

from dataclasses import asdict, fields
from typing import Any

from ..core.errors import LooseEndsError
from ..core.items import Provenance
from ..hermes import config
from ..outbound.gate import Gate
from . import origins, printing, service, spellings, validation
from .models import Content, Pin

MAX_LISTED = 50


def call(gate: Gate, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]:
    config.require_on(profile := gate.profile, "corkboard")
    action, pin_id, source = arguments.get("action"), str(arguments.get("id") or ""), f"agent:{profile.name}"
    first = origins.first_session(profile, session_id)
    own_chat = first.id if first else session_id
    if action == "pin":
        content = validation.content({field.name: arguments.get(field.name) for field in fields(Content)})
        pin = service.add(profile, *origins.of_agent(profile, content, session_id))
        # Under its key, another chat may have had an answer.
        is_theirs = pin.status != "open" and not spellings.released(gate, [pin], own_chat)
        return {"pin": _as_read(_or_hidden([] if is_theirs else [pin]))}
    if action not in ("list", "get", "done", "dismiss"):
        raise validation.invalid("action is one of pin, list, get, done, dismiss. Only the owner can answer.")
    totals = service.totals(profile)
    if action == "list":
        found = service.pins(profile, limit=MAX_LISTED)
        pins = spellings.released(gate, found, own_chat)
        listed = [{name: value for name, value in asdict(pin).items() if value} for pin in pins]
        errors = gate.each(totals.errors, lambda _: Provenance())
        text = printing.to_chat(pins, totals.open, errors, len(found) - len(pins))
        return {"count": totals.open, "pins": listed, "text": text}
    pin = _or_hidden(spellings.released(gate, [service.get(profile, pin_id)], own_chat))
    if action != "get":
        closed = service.close(profile, pin.id, "done" if action == "done" else "dismissed", by=source)
        pin = _or_hidden(spellings.released(gate, [closed], own_chat))
    return {"pin": _as_read(pin)}


def _or_hidden(passed: list[Pin]) -> Pin:
    if not passed:
        raise LooseEndsError("PIN_HIDDEN", "The owner's exclusions keep that pin from other chats.", 403)
    return passed[0]


def _as_read(pin: Pin) -> dict[str, Any]:
    return asdict(spellings.for_agents(pin))
