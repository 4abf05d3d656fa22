"""Finds the chats that a person held recently in one profile."""

import os
import shlex
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass

from . import questions, state_db, transcript
from .homes import Profile
from .sessions import NOT_A_PERSON, Session, Sessions
from .transcript import TODO_TOOLS, Kind

MAX_CANDIDATES = 2000
MAX_MESSAGES = 1000
MAX_MESSAGE_BYTES = 64 * 1024
MAX_CHAT_BYTES = 4 * 1024 * 1024
_LATEST_TIME = 1e11
# Later Hermes gives each user row that it wrote itself a `display_kind`. These are the person's all the same.
_TYPED = ("", "steer", "skill_invocation")

# Hermes has no index on message time alone. This makes one seek for each session, in covering indexes, so it
# touches neither table's rows, which can be large. Imports keep old times under new ids, so ids are no guide.
_RECENT = f"""
    SELECT id, (SELECT max(timestamp) FROM messages WHERE session_id = sessions.id AND active = 1) AS moved_at
    FROM sessions WHERE source NOT IN {NOT_A_PERSON}
    AND EXISTS (SELECT 1 FROM messages WHERE session_id = sessions.id AND timestamp >= ?)
    ORDER BY moved_at DESC LIMIT {MAX_CANDIDATES}
"""
# Other tools' results hold file contents, so they are never selected. Text casts stop at a NUL; blobs do not.
_MESSAGES = f"""
    SELECT CASE role
           WHEN 'user' THEN
               CASE WHEN coalesce({{shown_as}}, '') IN {_TYPED} THEN {Kind.USER:d} ELSE {Kind.INJECTED:d} END
           WHEN 'assistant' THEN
               CASE WHEN {{shown_as}} = 'failed_turn' THEN {Kind.FAILED:d}
                    WHEN finish_reason IS NULL AND :ran_here THEN {Kind.UNENDED:d} ELSE {Kind.ASSISTANT:d} END
           WHEN 'tool' THEN
               CASE WHEN tool_name IN {TODO_TOOLS} THEN {Kind.STEPS:d}
                    WHEN tool_name = '{questions.TOOL}' THEN {Kind.ANSWER:d} ELSE {Kind.RESULT:d} END
           END,
           CASE WHEN role != 'tool' OR tool_name IN {(*TODO_TOOLS, questions.TOOL)}
                THEN substr(CAST(content AS BLOB), 1, {MAX_MESSAGE_BYTES}) END,
           substr(CAST(tool_calls AS BLOB), 1, {4 * MAX_MESSAGE_BYTES}), active AND :is_tip
    FROM messages WHERE id IN (
        SELECT id FROM messages WHERE session_id = :id ORDER BY id DESC LIMIT {MAX_MESSAGES}
    ) AND (active = 1 OR compacted = 1) ORDER BY id DESC
"""


@dataclass(frozen=True)
class Chat:
    # Its id, then the ids that it had before each compression.
    lineage: tuple[str, ...]
    profile: str
    source: str
    title: str
    cwd: str
    moved_at: float
    message_count: int
    transcript: transcript.Transcript


def recent(profile: Profile, since: float) -> Iterator[Chat]:
    """Newest first, and read only as far as the caller iterates."""
    with state_db.opened(profile) as db:
        if db is None:
            return
        sessions, query = Sessions(db), _messages_query(db)
        for session_id, moved_at in db.execute(_RECENT, (since,)).fetchall():
            is_recent = isinstance(moved_at, int | float) and since <= moved_at < _LATEST_TIME
            if is_recent and (lineage := sessions.resumable_lineage(session_id)):
                chat = _read(db, query, profile, lineage, moved_at)
                if chat.transcript.opening or chat.transcript.last_reply:
                    yield chat


def find(profile: Profile, session_id: str) -> Chat | None:
    """Any chat, however old or put away, through every compression. It is not given a time."""
    with state_db.opened(profile) as db:
        lineage = Sessions(db).whole_lineage(session_id) if db else []
        return _read(db, _messages_query(db), profile, lineage, 0) if db and lineage else None


def has_store(profile: Profile) -> bool:
    return os.path.isfile(state_db.path_of(profile))  # noqa: PTH113 (Path.is_file raises in a closed folder)


def resume_command(profile: str, session_id: str) -> str:
    # Named even for `default`, since `hermes profile use` may have chosen another.
    return shlex.join(["hermes", "-p", profile, "--resume", session_id])


def _messages_query(db: sqlite3.Connection) -> str:
    has_kinds = "display_kind" in state_db.columns(db, "messages")
    return _MESSAGES.format(shown_as="display_kind" if has_kinds else "NULL")


def _read(
    db: sqlite3.Connection, query: str, profile: Profile, lineage: list[Session], moved_at: float
) -> Chat:
    tip, said = lineage[0], transcript.read(_rows(db, query, lineage))
    said.trail += [text for old in lineage[1:] for text in (old.title, old.cwd)]
    cwd = next((session.cwd for session in lineage if session.cwd), "")
    ids = tuple(session.id for session in lineage)
    return Chat(ids, profile.name, tip.source, tip.title, cwd, moved_at, tip.message_count, said)


def _rows(db: sqlite3.Connection, query: str, lineage: list[Session]) -> Iterator[transcript.Row]:
    rows = size = 0
    for session in lineage:
        asked = {"id": session.id, "is_tip": session is lineage[0], "ran_here": session.ran_here}
        for row in db.execute(query, asked):
            yield row
            rows += 1
            size += len(row[1] or b"") + len(row[2] or b"")
            if rows >= MAX_MESSAGES or size >= MAX_CHAT_BYTES:
                return
