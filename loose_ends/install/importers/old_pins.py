"""Turns a row of the old Corkboard, of any age, into the fields of a pin."""

import json
import re
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any, get_args

from ...core import guard
from ...core.errors import LooseEndsError
from ...core.text import plain
from ...corkboard import store, validation
from ...corkboard.models import Kind, Pin, Status
from .sources import Row

# Our own limits are lower, but an old pin is kept whole.
MAX_FIELD = 100_000
_PROSE = ("title", "question", "placeholder", "detail", "link", "unblocks", "waiting_on", "answer",
          "answer_note", "last_check_result")  # fmt: skip
_LABELS = ("dedupe_key", "source", "origin_profile", "origin_session_id", "origin_platform")
_ORIGINS = ("session", "kanban", "cli", "import", "api")
_ID = re.compile(r"[0-9a-f-]{8,64}")
_LATEST_TIME = 2**33

Note = Callable[[str], None]


def id_of(row: Row) -> str:
    """Gives the pin's own id, or one made from it if that could not be typed or put in a route."""
    given = str(row["id"]).lower()
    return given if _ID.fullmatch(given) else str(uuid.uuid5(uuid.NAMESPACE_OID, repr(row["id"])))


def id_of_wording(row: Row) -> str | None:
    """Makes an id from the pin's wording.

    None for a pin that the old plugin could not reword, and for a block's, which follows its card.
    """
    if not row.get("dedupe_key") or str(row.get("source")).startswith("kanban:"):
        return None
    asked = [row.get(name) for name in ("id", "title", "question", "choices")]
    return str(uuid.uuid5(uuid.NAMESPACE_OID, ascii(asked)))


def is_closed(row: Row) -> bool:
    return row.get("status") in ("done", "dismissed")


def convert(row: Row, note: Note) -> Pin:
    """Turns an old row into a pin. `note` hears of whatever is not kept as it was."""
    values: dict[str, Any] = {name: _text(row, name) for name in (*_PROSE, *_LABELS)}
    if not values["title"]:
        raise validation.invalid("it has no title")
    choices = _choices(_text(row, "choices"))
    safe = {name: guard.without_secrets(values[name]) for name in _PROSE if values[name]}
    safe_choices = list(map(guard.without_secrets, choices))
    if safe_choices != choices or any(values[name] != safe[name] for name in safe):
        note("held what looks like a credential, which is masked")
    values |= safe | _kind(row, safe_choices, note) | _times(row) | _links(row, note)
    return Pin(id=id_of(row), **values | _origin(row, values))


def _text(row: Row, name: str) -> str | None:
    value = row.get(name)
    text = (
        value.decode("utf-8", "replace") if isinstance(value, bytes) else str("" if value is None else value)
    )
    if len(text) > MAX_FIELD:
        raise validation.invalid(f"its {name} is over the limit of {MAX_FIELD:,} characters")
    return plain(text).strip() or None


def _choices(stored: str | None) -> list[str]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(stored or "null"), list):
            texts = [plain(str(each)).strip() for each in found if isinstance(each, str | int | float)]
            return list(dict.fromkeys(filter(None, texts)))
    return []


def _kind(row: Row, choices: list[str], note: Note) -> dict[str, Any]:
    kind = row.get("kind") or "task"
    if kind not in get_args(Kind) or (kind == "choice" and not choices):
        note("has no usable kind or choices, and now takes any text as its answer")
        kind = "text"
    return {"kind": kind, "choices": choices if kind == "choice" else None}


def _time(row: Row, name: str) -> int | None:
    with suppress(TypeError, ValueError, OverflowError):
        if 0 <= (seconds := int(float(row.get(name, "")))) < _LATEST_TIME:
            return seconds
    return None


def _times(row: Row) -> dict[str, Any]:
    status = row.get("status") if row.get("status") in get_args(Status) else "open"
    # One that was closed at an unknown time gets the whole retention from now.
    closed_at = _time(row, "closed_at") or _time(row, "done_at") or store.now()
    return {
        "status": status,
        "created_at": _time(row, "created_at") or store.now(),
        "done_at": (_time(row, "done_at") or closed_at) if status == "done" else None,
        "closed_at": None if status == "open" else closed_at,
        "answered_at": _time(row, "answered_at"),
        "last_checked_at": _time(row, "last_checked_at"),
    }


def _links(row: Row, note: Note) -> dict[str, Any]:
    """Keeps the check and the reply address if they pass as a new pin's would, since they get acted on."""
    kept: dict[str, Any] = {}
    for what, names in (("check", ("check_kind", "check_arg")), ("reply address", ("reply_to",))):
        if given := {name: text for name in names if (text := _text(row, name))}:
            try:
                valid = validation.content({"title": what, **given}, may_run_commands=True)
                kept |= {name: getattr(valid, name) for name in names}
            except LooseEndsError as error:
                why = "seems to hold a credential" if error.code == "SECRET_REFUSED" else "is not valid"
                note(f"came without its {what}, which {why}")
    return kept


def _origin(row: Row, values: dict[str, Any]) -> dict[str, Any]:
    source = values["source"] or "manual"
    door, _, name = source.partition(":")
    implied = {"kanban": "kanban", "agent": "session"}.get(door, "cli")
    return {
        "source": source,
        "origin_kind": row["origin_kind"] if row.get("origin_kind") in _ORIGINS else implied,
        "origin_profile": values["origin_profile"] or (name if door == "agent" and name else None),
    }
