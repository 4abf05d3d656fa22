"""Gives an answer to the chat that asked. It counts as heard only when a turn with it has completed."""

import json
from typing import Any

from ..core.text import one_line
from ..hermes import sessions
from ..hermes.homes import Profile
from . import store
from .models import Pin
from .store import DATABASE

# Past 10,000 characters Hermes moves a hook's text into a file. What does not fit comes on the next turn.
MAX_LENGTH = 9000
_HEADING = "[Corkboard] The owner has answered what this chat pinned:"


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
    pins = [pin for pin in unheard if (pin.origin_thread or pin.origin_session_id) in names]
    # Hermes sends a failed turn's text again, ours with it, unless compaction has dropped it since.
    in_context = "".join(_texts_sent(history)) if pins else ""
    offered: list[Pin] = []
    lines: list[str] = []
    for pin in pins:
        line = _line(pin)
        if lines and sum(map(len, lines)) + len(line) > MAX_LENGTH:
            break
        offered.append(pin)
        lines += [] if line in in_context else [line]
    if offered:
        with DATABASE.write(profile.data_folder) as db:
            mark = "UPDATE pins SET offered_in = ? WHERE id = ? AND answer = ? AND answer_note IS ?"
            db.executemany(
                mark, [(turn_id or session_id, pin.id, pin.answer, pin.answer_note) for pin in offered]
            )
    return "\n".join([_HEADING, *lines]) if lines else None


def settle(profile: Profile, session_id: str, turn_id: str | None) -> None:
    """Call when a turn has completed."""
    offered = "unheard AND origin_profile = ? AND offered_in IN (?, ?)"
    values = (profile.name, turn_id, session_id)
    with DATABASE.read(profile.data_folder) as db:
        if not db.execute(f"SELECT 1 FROM pins WHERE {offered}", values).fetchone():
            return
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"UPDATE pins SET unheard = 0, offered_in = NULL WHERE {offered}", values)


def _line(pin: Pin) -> str:
    said = {"pin": pin.short_id, "asked": one_line(pin.question or pin.title, 300), "answer": pin.answer}
    return json.dumps(said | ({"note": pin.answer_note} if pin.answer_note else {}), ensure_ascii=False)


def _texts_sent(history: list[Any]) -> list[str]:
    from_user = [each for each in history if isinstance(each, dict) and each.get("role") == "user"]
    return [str(each.get("api_content") or "") for each in from_user]
