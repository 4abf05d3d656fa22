"""Gives an answer to the chat that asked. It counts as heard only when a turn with it has completed."""

import json
from typing import Any

from ..core.text import one_line
from ..hermes import requests, sessions
from ..hermes.homes import Profile
from . import store
from .models import Pin
from .store import DATABASE

# Past 10,000 characters Hermes moves a hook's text into a file. What does not fit comes on the next turn.
MAX_LENGTH = 9000
_HEADING = "[Corkboard] The owner has answered what this chat pinned:"
# The lines that each running turn must carry. A turn that fails leaves its entry, which is a few bytes.
_due: dict[str, list[str]] = {}


def offer(profile: Profile, session_id: str, turn_id: str | None, history: list[Any]) -> str | None:
    """The text to add to this turn, if any."""
    with DATABASE.read(profile.data_folder) as db:
        unheard = store.select(
            db, "unheard AND origin_profile = ? ORDER BY answered_at, serial", profile.name
        )
    if not unheard:
        return None
    first = sessions.first_of(profile, session_id)
    names = {session_id, first.id if first else session_id}
    asked_here = {_line(pin): pin for pin in unheard if pin.origin_thread in names}
    lines: dict[str, Pin] = {}
    for line, pin in asked_here.items():
        if not lines or sum(map(len, lines)) + len(line) <= MAX_LENGTH:
            lines[line] = pin
    if not lines:
        return None
    _due[turn_id or session_id] = list(lines)
    with DATABASE.write(profile.data_folder) as db:
        mark = "UPDATE pins SET offered_in = ? WHERE id = ? AND revision = ?"
        db.executemany(mark, [(turn_id or session_id, pin.id, pin.revision) for pin in lines.values()])
    # Hermes may send a failed turn's text again, and ours with it.
    sent_before = [str(each.get("api_content")) for each in history if isinstance(each, dict)]
    return _text_without(list(lines), "".join(sent_before))


def missing_from(request: dict[str, Any], session_id: str | None, turn_id: str | None) -> str | None:
    """After a failed turn, Hermes merges two user messages and drops what hooks added to both."""
    lines = _due.get(turn_id or session_id or "")
    return _text_without(lines, requests.user_text(request)) if lines else None


def settle(profile: Profile, session_id: str, turn_id: str | None) -> None:
    """Call when a turn has completed."""
    _due.pop(turn_id or session_id, None)
    offered = "unheard AND origin_profile = ? AND offered_in IN (?, ?)"
    values = (profile.name, turn_id, session_id)
    with DATABASE.read(profile.data_folder) as db:
        if not db.execute(f"SELECT 1 FROM pins WHERE {offered}", values).fetchone():
            return
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"UPDATE pins SET unheard = 0, offered_in = NULL WHERE {offered}", values)


def _line(pin: Pin) -> str:
    said = {
        "pin": pin.short_id,
        "asked": one_line(pin.question or pin.title, 300),
        "answer": "done" if pin.kind == "task" else pin.answer,
        "note": pin.answer_note,
        # Tells a corrected answer from an earlier one with the same words.
        "revision": pin.revision,
    }
    return json.dumps({name: value for name, value in said.items() if value}, ensure_ascii=False)


def _text_without(lines: list[str], known: str) -> str | None:
    new = [line for line in lines if line not in known]
    return "\n".join([_HEADING, *new]) if new else None
