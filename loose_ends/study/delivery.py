"""Gives a takeaway to the parent's chat. It counts as heard only when a turn with it has completed."""

import json
import os
import sqlite3
import time
from typing import Any

from ..hermes.homes import Profile
from ..hermes.turns.notes import MAX_LENGTH, Notes, fitting
from . import store
from .database import DATABASE
from .models import Node

NOTES = Notes(
    "[Study] Side threads of this chat were closed with these takeaways. Bring each in with one sentence of "
    "your own (“From the … side thread: …”), then go on with what the user asked:"
)
# How long a turn in another process can keep a takeaway to itself, should it hang.
HOLD_SECONDS = 600
# The frame shares the hook's room.
_ROOM = MAX_LENGTH - 1000
_UNHEARD = "parent_id = ? AND unheard"


def has_news(db: sqlite3.Connection, parent: Node) -> bool:
    return db.execute(f"SELECT 1 FROM nodes WHERE {_UNHEARD}", (parent.id,)).fetchone() is not None


def offer(profile: Profile, parent: Node, turn: str, history: list[Any], used: int) -> str | None:
    with DATABASE.write(profile.data_folder) as db:
        holders = db.execute(
            f"SELECT id, carrier_pid FROM nodes WHERE {_UNHEARD} AND carried_until > ?",
            (parent.id, time.time()),
        )
        taken = {node_id for node_id, pid in holders if _runs_elsewhere(pid)}
        unheard = store.select(db, f"{_UNHEARD} ORDER BY updated_at", parent.id)
        free = {_line(node): node for node in unheard if node.id not in taken}
        lines = fitting(free, _ROOM - used)
        if used and sum(map(len, lines)) > _ROOM - used:
            return None  # Answers to pins have filled this turn.
        db.executemany(
            "UPDATE nodes SET carrier_turn = ?, carrier_pid = ?, carried_until = ? WHERE id = ?",
            [(turn, os.getpid(), time.time() + HOLD_SECONDS, free[line].id) for line in lines],
        )
    return NOTES.begin(turn, lines, history) if lines else None


def let_go(profile: Profile, turn: str) -> None:
    """Frees a turn's takeaways for any process to carry. The turn has failed, or may yet."""
    if NOTES.is_due(turn):
        _mark(profile, turn, "carried_until = NULL")


def settle(profile: Profile, turn: str) -> None:
    _mark(profile, turn, "unheard = 0")


def _mark(profile: Profile, turn: str, assignment: str) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"UPDATE nodes SET {assignment} WHERE unheard AND carrier_turn = ?", (turn,))


def _runs_elsewhere(pid: int) -> bool:
    """Says whether that is another process, and alive.

    One process runs a chat's turns one after another, so its own earlier turn is over.
    """
    if pid == os.getpid():
        return False
    import psutil  # type: ignore[import-untyped, unused-ignore]

    return bool(psutil.pid_exists(pid))


def _line(node: Node) -> str:
    # The id and revision tell it from an earlier takeaway in the same words.
    said = {"thread": f"{node.id}.{node.revision}", "topic": node.topic, "takeaway": node.takeaway}
    return json.dumps(said, ensure_ascii=False)
