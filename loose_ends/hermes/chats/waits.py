"""Reads from a profile's chats which of them wait on a person: at a question, or with a goal that paused."""

import sqlite3
from collections.abc import Collection
from dataclasses import dataclass

from ..homes import Profile
from ..kanban.board_db import seconds
from . import latest_messages, messages, questions, state_db
from .questions import Question
from .sessions import Sessions

# Of a goal that Hermes paused. One that the user paused is quiet.
_PAUSED_BY_HERMES = ("turn budget exhausted", "judged unachievable", "judge ", "quality gate")
_PAUSED_GOALS = """
    SELECT key, value FROM state_meta WHERE key > 'goal:' AND key < 'goal;' AND instr(value, '"paused"')"""
_USER_MESSAGES = """
    SELECT timestamp, substr(CAST(content AS BLOB), 1, 400) FROM messages
    WHERE session_id = ? AND role = 'user' AND timestamp < 1e11 ORDER BY timestamp DESC LIMIT 10"""


@dataclass(frozen=True)
class WaitingChat:
    # Its first and its present session.
    first_id: str
    id: str
    title: str
    source: str
    # When the user last wrote in it.
    user_spoke_at: float


@dataclass(frozen=True)
class OpenQuestion:
    session_id: str
    asked_at: float
    questions: list[Question]
    chat: WaitingChat | None


@dataclass(frozen=True)
class PausedGoal:
    chat: WaitingChat
    goal: str
    reason: str
    last_verdict: str
    paused_at: float


def open_questions(db: sqlite3.Connection, since: float, also: Collection[str]) -> list[OpenQuestion]:
    """Finds the chats whose last message is a question without its result.

    Their process may have died since. It looks at the sessions `also`, and at those that were written to
    since that time.
    """
    return [
        OpenQuestion(last.session_id, last.at, asked, _chat(db, last.session_id))
        for last in latest_messages.read(db, since, also)
        if questions.TOOL in last.tool_calls and (last.at >= since or last.session_id in also)
        for name, arguments in messages.tool_calls(last.tool_calls)
        if name == questions.TOOL and (asked := questions.listed(arguments))
    ]


def paused_goals(db: sqlite3.Connection, since: float) -> list[PausedGoal]:
    found = []
    for key, value in db.execute(_PAUSED_GOALS).fetchall() if state_db.columns(db, "state_meta") else ():
        goal = messages.load_json(str(value))
        if not (isinstance(goal, dict) and goal.get("status") == "paused"):
            continue
        reason, at = str(goal.get("paused_reason")), seconds(goal.get("last_turn_at"))
        session_id = key.removeprefix("goal:")
        is_due = reason.startswith(_PAUSED_BY_HERMES) and at >= since
        if is_due and Sessions(db).resumable_lineage(session_id) and (chat := _chat(db, session_id)):
            verdict = str(goal.get("last_reason") or "")
            found.append(PausedGoal(chat, str(goal.get("goal") or ""), reason, verdict, at))
    return found


def chat(profile: Profile, session_id: str) -> WaitingChat | None:
    """Finds a session's chat, or for a delegate, the chat that it works for.

    None if Hermes has not stored it.
    """
    with state_db.opened(profile) as db:
        return _chat(db, session_id) if db else None


def _chat(db: sqlite3.Connection, session_id: str) -> WaitingChat | None:
    sessions = Sessions(db)
    first = sessions.first(session_id, through_delegates=True)
    if not (first and (latest := sessions.latest(first.id))):
        return None
    recent = db.execute(_USER_MESSAGES, (latest.id,))
    spoke_at = next((at for at, text in recent if messages.user_words(messages.decode(text))), 0)
    title = latest.title or sessions.first_words(first.id)
    return WaitingChat(
        first.id, latest.id, title, latest.source, spoke_at if isinstance(spoke_at, float) else 0
    )
