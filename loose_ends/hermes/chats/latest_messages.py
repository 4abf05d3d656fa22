"""Reads the last message of each open chat that was written to lately, without a look at the rest."""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

_MAX_BYTES = 256 * 1024
_NEWEST_ID = "(SELECT max(id) FROM messages)"
_IS_RECENT = f"SELECT timestamp >= ? FROM messages WHERE id <= {_NEWEST_ID} - ? ORDER BY id DESC LIMIT 1"
_LAST = f"""
    SELECT session_id, timestamp, substr(tool_calls, 1, {_MAX_BYTES}) FROM messages WHERE id IN (
        SELECT max(id) FROM messages NOT INDEXED WHERE id > {_NEWEST_ID} - ? GROUP BY session_id
        UNION SELECT (SELECT max(id) FROM messages WHERE session_id = value) FROM json_each(?)
    ) AND (SELECT ended_at IS NULL FROM sessions WHERE id = session_id) AND active = 1"""


class LastMessage(NamedTuple):
    session_id: str
    at: float
    # As stored, or empty.
    tool_calls: str


def read(db: sqlite3.Connection, since: float, also: Iterable[str] = ()) -> list[LastMessage]:
    """Reads the last message of the open sessions in `also`, and of those written to since then.

    Older ones may come with them.
    """
    # No index leads with the time, so this steps back through the ids until it meets an older message.
    newest = 128
    while (row := db.execute(_IS_RECENT, (since, newest)).fetchone()) and row[0]:
        newest *= 4
    return [
        LastMessage(str(session_id), at, str(calls or ""))
        for session_id, at, calls in db.execute(_LAST, (newest, json.dumps(list(also))))
        if isinstance(at, float)
    ]
