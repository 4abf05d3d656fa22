"""Reads the tools that a kanban worker called, with their results, from its chat."""

import re
import sqlite3
from collections.abc import Iterator
from typing import Any, NamedTuple

from .messages import load_json, tool_calls

# Hermes ends the run inside a tool call, and its clock keeps whole seconds.
_SLACK_SECONDS = 2
_MAX_RESULT = 400_000
_REPEATED = re.compile(r"(?s)\[hermes note: this result is byte-identical.*?tool_call_id ([\w.:|-]+)")
_STARTED_THEN = """
    SELECT id FROM sessions WHERE started_at BETWEEN ? AND ? AND instr((
        SELECT content FROM messages WHERE session_id = sessions.id AND role = 'user'
        ORDER BY timestamp LIMIT 1
    ), ?) ORDER BY started_at LIMIT 1"""
# A chat goes on in another session after compression, and its subagents have their own.
_FAMILY = """
    WITH RECURSIVE above(id) AS (
        SELECT ?1 UNION SELECT parent_session_id FROM sessions JOIN above USING (id) LIMIT 100
    ), family(id) AS (
        SELECT id FROM above
        UNION SELECT sessions.id FROM sessions JOIN family ON parent_session_id = family.id LIMIT 500
    ) SELECT id FROM family JOIN sessions USING (id)"""


class Call(NamedTuple):
    # Its message, which also gives their order.
    message: int
    session_id: str
    id: str
    tool: str
    arguments: dict[str, Any]


class WorkerChat:
    """The chat of one run."""

    def __init__(self, db: sqlite3.Connection, sessions: list[str], ended_at: int) -> None:
        self._db, self._sessions, self._until = db, sessions, ended_at + _SLACK_SECONDS
        self._among = f"session_id IN ({', '.join('?' * len(sessions))}) AND timestamp <= ?"

    def mark(self) -> object:
        """Gives what differs once the chat holds more of the run."""
        asked = f"SELECT count(*) FROM messages WHERE {self._among}"
        return (
            *self._sessions,
            self._until,
            self._db.execute(asked, (*self._sessions, self._until)).fetchone()[0],
        )

    def calls(self, after: int = 0, holding: tuple[str, ...] = ("",)) -> Iterator[Call]:
        """Yields the calls after that message, the latest first. Their text holds one of those words."""
        has_word = " OR ".join(["instr(tool_calls, ?)"] * len(holding))
        asked = f"""SELECT id, session_id, tool_calls FROM messages
                    WHERE {self._among} AND id > ? AND tool_calls IS NOT NULL AND ({has_word})
                    ORDER BY timestamp DESC, id DESC"""
        for message, session_id, stored in self._db.execute(
            asked, (*self._sessions, self._until, after, *holding)
        ):
            listed = load_json(str(stored))
            ids = (
                [each.get("id") for each in listed if isinstance(each, dict)]
                if isinstance(listed, list)
                else []
            )
            found = tool_calls(str(stored))
            for at, (tool, arguments) in reversed(list(enumerate(found))):
                call_id = str(ids[at]) if len(ids) == len(found) else ""
                yield Call(
                    message, session_id, call_id, tool, arguments if isinstance(arguments, dict) else {}
                )

    def result(self, call: Call) -> dict[str, Any]:
        """Reads what the tool answered. Empty if it never did, or if Hermes stored only a note of it."""
        asked = f"""SELECT substr(content, 1, {_MAX_RESULT}) FROM messages
                    WHERE id BETWEEN ?1 AND ?1 + 2000 AND +session_id = ?2 AND tool_call_id = ?3
                    ORDER BY id LIMIT 1"""
        row = self._db.execute(asked, (call.message, call.session_id, call.id)).fetchone()
        # Later Hermes stores a repeated result only as a note that names the first.
        if row and (same := _REPEATED.match(str(row[0]))):
            earlier = f"SELECT content FROM messages WHERE {self._among} AND tool_call_id = ? ORDER BY id"
            row = self._db.execute(earlier, (*self._sessions, self._until, same[1])).fetchone()
        found = load_json(str(row[0])) if row else None
        return found if isinstance(found, dict) else {}


def begun_on(db: sqlite3.Connection, card_id: str, started_at: int, ended_at: int) -> str | None:
    """Names the chat that a worker began on that card in that time."""
    row = db.execute(_STARTED_THEN, (started_at, ended_at + 1, f"work kanban task {card_id}")).fetchone()
    return row[0] if row else None


def of_run(
    db: sqlite3.Connection, card_id: str, session_id: str | None, started_at: int, ended_at: int
) -> WorkerChat | None:
    """Finds a run's chat: by its id if that is known, and else as the one that began on that card then."""
    session_id = session_id or begun_on(db, card_id, started_at, ended_at)
    sessions = [each for (each,) in db.execute(_FAMILY, (session_id,))]
    return WorkerChat(db, sessions, ended_at) if sessions else None
