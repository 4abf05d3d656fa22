"""Finds the chat whose shell runs this command, and the card that it works on.

A gateway's shell can hold an earlier chat's id or none, and later Hermes hides a worker's card from it. But a
tool's call is stored before it runs.
"""

import re
import time
from contextlib import suppress
from typing import NamedTuple

from ...core.errors import LooseEndsError
from ..homes import Profile
from . import sessions, state_db
from .messages import tool_calls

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


def of_shell(profiles: list[Profile], stated: Asker, conversation: str, title: str) -> Asker:
    """Finds the chat that pins that title. In doubt it names none, since a wrong one would hear the answer.

    `stated` and `conversation` are what the shell says, which may have outlived a chat.
    """
    running: dict[Asker, str] = {}
    for profile in profiles:
        with suppress(LooseEndsError), state_db.opened(profile) as db:
            for session_id, calls in db.execute(_UNANSWERED, (time.time() - MAX_CALL_SECONDS,)) if db else ():
                given = (each for tool, each in tool_calls(calls) if tool in ("terminal", "execute_code"))
                if lines := [
                    text for each in given for text in (each.values() if isinstance(each, dict) else ())
                ]:
                    running[Asker(profile, session_id)] = " ".join(map(str, lines))
    naming = [each for each, line in running.items() if "corkboard" in line and title in line]
    if len(naming) == 1:
        return naming[0]
    present = _present_chat(stated.profile, conversation) if conversation else None
    likely = [*filter(None, [present]), stated]
    if running:
        return next((each for each in likely if each in running), stated._replace(session_id=None))
    # It runs in the background, then.
    return stated._replace(session_id=None) if not present and _was_left(stated) else likely[0]


def _was_left(chat: Asker) -> bool:
    with suppress(LooseEndsError):
        latest = sessions.latest_of(chat.profile, chat.session_id or "")
        return bool(latest and latest.end_reason in (*sessions.REPLACED, "cron_complete"))
    return True


def _present_chat(profile: Profile, conversation: str) -> Asker | None:
    latest = "SELECT id FROM sessions WHERE session_key = ? ORDER BY started_at DESC LIMIT 1"
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        if row := db and db.execute(latest, (conversation,)).fetchone():
            return Asker(profile, row[0])
    return None


def card_of(profile: Profile, first_session_id: str) -> str | None:
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        row = db and db.execute(_FIRST_WORDS, (first_session_id,)).fetchone()
        if row and (found := re.match(r"work kanban task (t_\w+)", str(row[0]))):
            return found[1]
    return None
