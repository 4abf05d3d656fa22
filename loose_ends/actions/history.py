"""The log of recent actions, from which any door can undo one, or learn that it cannot."""

import json
import os
import time
from dataclasses import dataclass

from ..hermes.homes import Profile
from ..sources import Outcome, UndoToken
from .callers import Caller
from .shown import place_of
from .store import ROWS

KEPT_HOURS = 24


@dataclass(frozen=True)
class Entry:
    id: str
    # The profile whose Today was acted on.
    profile: str
    source: str
    item: str
    # The terminal or the chat that it was done in. None in an entry from 0.3.0.
    place: str | None
    # A hash of the request, which tells a repeat from another use of its key.
    asked: str
    undo: UndoToken | None
    why_final: str | None
    is_undone: bool
    at: float


def record(
    profile: Profile, caller: Caller, source: str, item: str, outcome: Outcome, key: str | None, asked: str
) -> str:
    """Returns the entry's id, which is `key` if the caller chose one, or else that of the journal's."""
    entry_id = key or (outcome.undo or {}).get("entry") or os.urandom(4).hex()
    undo, why_final = (None, outcome.why_final) if outcome.undo is None else (json.dumps(outcome.undo), None)
    values = (entry_id, time.time(), caller.door, profile.name, source, item, undo, asked, why_final)
    with ROWS.write(profile.data_folder) as db:
        db.execute("DELETE FROM actions WHERE at < ?", (_oldest(),))
        db.execute(
            "REPLACE INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?)",
            (*values, place_of(profile, caller)),
        )
    return entry_id


def find(profile: Profile, entry_id: str) -> Entry | None:
    return _newest(profile, "id = ?", entry_id) if entry_id.isprintable() else None


def last(profile: Profile, caller: Caller) -> Entry | None:
    """Finds the latest action in that terminal or chat which still stands, even if it cannot be undone."""
    return _newest(
        profile,
        "door = ? AND coalesce(place = ?, 1) AND NOT is_undone",
        caller.door,
        place_of(profile, caller),
    )


def mark_undone_in_journal(profile: Profile, entry_id: str) -> None:
    """Marks the action that made that entry of the journal, whichever door has undone it."""
    with ROWS.write(profile.data_folder) as db:
        db.execute("UPDATE actions SET is_undone = 1 WHERE json_extract(undo, '$.entry') = ?", (entry_id,))


def mark_undone(profile: Profile, entry: Entry) -> None:
    with ROWS.write(profile.data_folder) as db:
        db.execute("UPDATE actions SET is_undone = 1 WHERE id = ?", (entry.id,))


def _newest(profile: Profile, condition: str, *values: str) -> Entry | None:
    with ROWS.read(profile.data_folder) as db:
        query = f"SELECT * FROM actions WHERE {condition} AND at >= ? ORDER BY serial DESC"
        row = db.execute(query, (*values, _oldest())).fetchone()
    if row is None:
        return None
    undo = None if row["undo"] is None else json.loads(row["undo"])
    named = {
        name: row[name] for name in ("id", "profile", "source", "item", "place", "asked", "why_final", "at")
    }
    return Entry(**named, undo=undo, is_undone=bool(row["is_undone"]))


def _oldest() -> float:
    return time.time() - KEPT_HOURS * 3600
