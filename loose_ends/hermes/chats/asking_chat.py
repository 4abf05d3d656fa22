"""Finds the chat whose shell runs this command, and the card that it works on.

A gateway's shell can hold an earlier chat's id or none, and later Hermes hides a worker's card from it. But a
tool's call is stored before it runs.
"""

import json
import re
import time
from contextlib import suppress
from typing import NamedTuple

from ...core.errors import LooseEndsError
from ..homes import Profile
from . import state_db

MAX_CALL_SECONDS = 3600
_UNANSWERED = """
    WITH recent AS (
        SELECT id, session_id, role, tool_calls, timestamp FROM messages ORDER BY id DESC LIMIT 500
    ) SELECT session_id, tool_calls FROM recent AS call WHERE tool_calls IS NOT NULL AND timestamp > ?
    AND json_valid(tool_calls) AND NOT EXISTS (
        SELECT 1 FROM recent WHERE session_id = call.session_id AND id > call.id AND role != 'tool'
    ) AND json_array_length(tool_calls) > (
        SELECT count(*) FROM recent WHERE session_id = call.session_id AND id > call.id
    )"""
_FIRST_WORDS = (
    "SELECT content FROM messages WHERE session_id = ? AND role = 'user' ORDER BY timestamp LIMIT 1"
)


class Asker(NamedTuple):
    profile: Profile
    session_id: str | None


def of_shell(profiles: list[Profile], stated: Asker, telling: list[str]) -> Asker:
    """Picks among the chats with a command under way. `telling` are words of ours, the surest first."""
    running: dict[Asker, str] = {}
    for profile in profiles:
        with suppress(LooseEndsError), state_db.opened(profile) as db:
            for session_id, calls in db.execute(_UNANSWERED, (time.time() - MAX_CALL_SECONDS,)) if db else ():
                if re.search(r'"name": ?"(?:terminal|execute_code)"', calls):
                    running[Asker(profile, session_id)] = json.dumps(json.loads(calls), ensure_ascii=False)
    for word in (*telling, ""):
        if found := [each for each, calls in running.items() if word in calls]:
            # With several, the shell's own word decides only if it names one of them.
            is_clear = len(found) == 1 and (word or not stated.session_id)
            return (
                found[0]
                if is_clear
                else stated
                if stated in found or not word
                else stated._replace(session_id=None)
            )
    return stated


def card_of(profile: Profile, first_session_id: str) -> str | None:
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        row = db and db.execute(_FIRST_WORDS, (first_session_id,)).fetchone()
        if row and (found := re.match(r"work kanban task (t_\w+)", str(row[0]))):
            return found[1]
    return None
