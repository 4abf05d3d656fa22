"""Gives an answer to the chat that asked. It counts as heard only when a turn with it has completed."""

import json
from typing import Any

from ..core.misses import Misses
from ..core.text import one_line
from ..hermes import sessions
from ..hermes.homes import Profile
from ..hermes.notes import MAX_LENGTH, Notes, fitting
from . import store
from .models import Pin
from .store import DATABASE

NOTES = Notes("[Corkboard] The owner has answered what this chat pinned:")
_MISSES = Misses(DATABASE)


def offer(profile: Profile, session_id: str, turn_id: str | None, history: list[Any]) -> str | None:
    """The text to add to this turn, if any."""
    unheard = _MISSES.look_up(profile.data_folder, profile.name, lambda: _unheard(profile))
    if not unheard:
        return None
    first = sessions.first_of(profile, session_id)
    names = {session_id, first.id if first else session_id}
    asked_here = {_line(pin): pin for pin in unheard if pin.origin_thread in names}
    lines = {line: asked_here[line] for line in fitting(asked_here, MAX_LENGTH)}
    if not lines:
        return None
    with DATABASE.write(profile.data_folder) as db:
        mark = "UPDATE pins SET offered_in = ? WHERE id = ? AND revision = ?"
        db.executemany(mark, [(turn_id or session_id, pin.id, pin.revision) for pin in lines.values()])
    return NOTES.begin(turn_id or session_id, list(lines), history)


def settle(profile: Profile, session_id: str, turn_id: str | None) -> None:
    """Call when a turn that carried answers has completed."""
    for turn in (turn_id or session_id, session_id):
        NOTES.end(turn)
    offered = "unheard AND origin_profile = ? AND offered_in IN (?, ?)"
    values = (profile.name, turn_id, session_id)
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"UPDATE pins SET unheard = 0, offered_in = NULL WHERE {offered}", values)


def _unheard(profile: Profile) -> list[Pin]:
    with DATABASE.read(profile.data_folder) as db:
        return store.select(db, "unheard AND origin_profile = ? ORDER BY answered_at, serial", profile.name)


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
