"""Finds and reads the chats in one profile's store."""

import os
import shlex
import sqlite3
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...core.text import hashed
from ..homes import Profile
from . import full_text, messages, questions, state_db, transcript
from .sessions import NOT_A_PERSON, Session, Sessions
from .transcript import TODO_TOOLS, Kind, Stop, Transcript

MAX_CANDIDATES = 2000
MAX_MESSAGES = 1000
MAX_CHAT_BYTES = 4 * 1024 * 1024
_LATEST_TIME = 1e11
_LAST_ID = 2**63 - 1
# Later Hermes gives each user row that it wrote itself a `display_kind`. These are the person's all the same.
_TYPED = ("", "steer", "skill_invocation")

# Hermes has no index on message time alone. This makes one seek for each session, in covering indexes, so it
# touches neither table's rows, which can be large. Imports keep old times under new ids, so ids are no guide.
# A time that cannot be true is passed over, and one in the future counts only if all of them are.
_LAST_TIME = "SELECT max(timestamp) FROM messages WHERE session_id = sessions.id AND active = 1"
_RECENT = f"""
    SELECT id, coalesce(
        ({_LAST_TIME} AND timestamp BETWEEN 1 AND :soon),
        ({_LAST_TIME} AND timestamp BETWEEN 1 AND {_LATEST_TIME}),
        (SELECT started_at FROM sessions AS own WHERE own.id = sessions.id AND ({_LAST_TIME}) IS NOT NULL)
    ) AS moved_at
    FROM sessions WHERE source NOT IN {NOT_A_PERSON} AND (
        EXISTS (SELECT 1 FROM messages WHERE session_id = sessions.id AND timestamp >= :since)
        OR rowid IN (SELECT rowid FROM sessions WHERE started_at >= :since)
    ) ORDER BY moved_at DESC LIMIT {MAX_CANDIDATES}
"""
# Other tools' results hold file contents, so they are never selected. Text casts stop at a NUL; blobs do not.
_MESSAGES = f"""
    SELECT CASE role
           WHEN 'user' THEN
               CASE WHEN coalesce({{shown_as}}, '') IN {_TYPED} THEN {Kind.USER:d} ELSE {Kind.INJECTED:d} END
           WHEN 'assistant' THEN
               CASE WHEN {{shown_as}} = 'failed_turn' THEN {Kind.FAILED:d}
                    WHEN finish_reason = 'length' THEN {Kind.TRUNCATED:d}
                    WHEN finish_reason IS NULL AND :ran_here THEN {Kind.UNENDED:d} ELSE {Kind.ASSISTANT:d} END
           WHEN 'tool' THEN
               CASE WHEN tool_name IN {TODO_TOOLS} THEN {Kind.STEPS:d}
                    WHEN tool_name = '{questions.TOOL}' THEN {Kind.ANSWER:d} ELSE {Kind.RESULT:d} END
           END,
           CASE WHEN role = 'assistant' THEN CAST(content AS BLOB)
                WHEN role != 'tool' OR tool_name IN {(*TODO_TOOLS, questions.TOOL)}
                THEN substr(CAST(content AS BLOB), 1, {messages.MAX_BYTES}) END,
           substr(CAST(tool_calls AS BLOB), 1, {4 * messages.MAX_BYTES}), active AND :is_tip
    FROM messages WHERE id IN (
        SELECT id FROM messages WHERE session_id = :id AND id > :after AND id <= :up_to
        ORDER BY id DESC LIMIT {MAX_MESSAGES}
    ) AND (active = 1 OR compacted = 1) ORDER BY id DESC
"""
# A search that finds nothing, or a note that is not saved, leaves no work undone.
_INCIDENTAL_TOOLS = (*TODO_TOOLS, questions.TOOL, "read_file", "search_files", "session_search", "web_search",
                     "skill_view", "skills_list", "memory", "corkboard")  # fmt: skip
# Decided in SQL, so that the result stays unread. Hermes explains the exit codes that are no failure, and a
# command that the user denied is none either.
_LAST_CALL_FAILED = f"""
    SELECT tool_name NOT IN {_INCIDENTAL_TOOLS} AND CASE WHEN instr(content, '"exit_code": ')
        THEN content GLOB '*"exit_code": [-1-9]*' AND NOT instr(content, '"exit_code_meaning"')
            AND NOT instr(content, '"status": "blocked"')
        ELSE substr(content, 1, 11) = '{{"error": "'
            OR substr(content, 1, 17) IN ('{{"success": false', '{{"status": "error')
    END FROM messages WHERE id IN (SELECT id FROM messages WHERE session_id = ? AND active = 1)
    AND role = 'tool' ORDER BY id DESC LIMIT 1
"""
_FINGERPRINT = """
    SELECT *, (SELECT length(CAST(content AS BLOB)) FROM messages WHERE id = newest)
    FROM (SELECT count(*), max(id) AS newest, total(active * id) FROM messages WHERE session_id = ?)
"""


@dataclass(frozen=True)
class Chat:
    # Its id, then the ids that it had before each compression.
    lineage: tuple[str, ...]
    profile: str
    source: str
    cwd: str
    moved_at: float
    message_count: int
    # As its transcript has them.
    stop: Stop | None
    unreadable: str
    used_tools: bool
    has_words: bool
    read: Callable[[], Transcript] = field(compare=False, repr=False)

    @property
    def unmasked(self) -> Transcript:
        """Gives what was said, for exclusions and for ranking. These words are never shown or sent."""
        return self.read()

    @property
    def transcript(self) -> Transcript:
        """Gives what was said, without credentials.

        It is masked on first use, since most chats are never shown.
        """
        return self.unmasked.masked

    @property
    def title(self) -> str:
        return self.transcript.title


class ChatStore:
    """An open state.db. A lineage is one chat's sessions: its latest, then those before each compression."""

    def __init__(self, db: sqlite3.Connection, profile: Profile) -> None:
        self._db, self.profile = db, profile
        self.sessions = Sessions(db)
        has_kinds = "display_kind" in state_db.columns(db, "messages")
        self._messages = _MESSAGES.format(shown_as="display_kind" if has_kinds else "NULL")

    def recent(
        self, since: float, skip: Container[tuple[str, float]] = ()
    ) -> Iterator[tuple[list[Session], float]]:
        """Yields the chats that a person held since then, newest first.

        Each comes with the time of its last message.
        """
        for session_id, moved_at in self._db.execute(
            _RECENT, {"since": since, "soon": time.time() + 86400}
        ).fetchall():
            is_recent = isinstance(moved_at, int | float) and since <= moved_at < _LATEST_TIME
            is_recent = is_recent and (session_id, moved_at) not in skip
            if is_recent and (lineage := self.sessions.resumable_lineage(session_id)):
                yield lineage, moved_at

    def read(self, lineage: list[Session]) -> Chat:
        """Reads the chat, with 0 for its time, which only `recent` looks up."""
        tip, said = lineage[0], self._transcript(lineage)
        cwd = next((session.cwd for session in lineage if session.cwd), "")
        ids = tuple(session.id for session in lineage)
        said.title = tip.title
        outline = said.stop, said.unreadable, said.used_tools, bool(said.opening or said.last_reply)
        return Chat(ids, self.profile.name, tip.source, cwd, 0, tip.message_count, *outline, lambda: said)

    def ending(self, lineage: list[Session], turns: int) -> Transcript:
        """Reads only the last few turns, which is enough to tell whether the rest is worth reading."""
        return self._transcript(lineage, turns)

    def full_text(self, lineage: list[Session]) -> Iterator[full_text.Piece]:
        for session in lineage:
            yield from full_text.pieces(self._db, session.id)

    def user_messages_with(self, lineage: list[Session], *phrases: str) -> Iterator[str]:
        """Yields the user's messages that hold one of the phrases, however early, even rewound ones."""
        holds = " OR ".join(["instr(CAST(content AS BLOB), ?)"] * len(phrases))
        query = (
            f"SELECT CAST(content AS BLOB) FROM messages WHERE session_id = ? AND role = 'user' AND ({holds})"
        )
        for session in lineage:
            for (content,) in self._db.execute(query, (session.id, *map(str.encode, phrases))).fetchall():
                yield messages.decode(content)

    def titled(self, start: str) -> list[str]:
        """Lists the ids of the sessions whose title begins so."""
        query = "SELECT id FROM sessions WHERE substr(title, 1, length(:start)) = :start"
        return [str(each) for (each,) in self._db.execute(query, {"start": start})]

    def fingerprint(self, lineage: list[Session]) -> str:
        """Hashes the chat's state.

        The hash changes with its sessions, and when messages are added, removed or rewound.
        """
        return hashed(*((*each, self._db.execute(_FINGERPRINT, (each.id,)).fetchone()) for each in lineage))

    def _transcript(self, lineage: list[Session], turns: int | None = None) -> Transcript:
        copied_up_to = self.sessions.last_copied(lineage[-1])
        said = transcript.read(self._rows(lineage, copied_up_to or 0), turns)
        if copied_up_to and not turns:
            # A branch can open with the answer to its parent's last question, or repeat an earlier one.
            said.turns += transcript.earlier_turns(self._rows(lineage[-1:], 0, up_to=copied_up_to))
        if copied_up_to is None and said.user_messages:
            # Nothing tells any more where the copy ends, and the last message is surely the branch's own.
            said.opening = said.user_messages[-1]
        if said.last_call and not said.stop:
            said.has_failed_call = self._db.execute(_LAST_CALL_FAILED, (lineage[0].id,)).fetchone() == (1,)
        return said

    def _rows(self, lineage: list[Session], after: int, up_to: int = _LAST_ID) -> Iterator[transcript.Row]:
        rows = size = 0
        for session in lineage:
            asked = {"id": session.id, "is_tip": session is lineage[0], "ran_here": session.ran_here}
            asked["after"] = after if session is lineage[-1] else 0
            asked["up_to"] = up_to
            for row in self._db.execute(self._messages, asked):
                yield row
                rows += 1
                size += min(len(row[1] or b""), messages.MAX_BYTES) + len(row[2] or b"")
                if rows >= MAX_MESSAGES or size >= MAX_CHAT_BYTES:
                    yield Kind.CUT, None, None, False
                    return


@contextmanager
def opened(profile: Profile) -> Iterator[ChatStore | None]:
    """Opens a profile's chats for reading. Gives None for a profile that has held no chat yet."""
    with state_db.opened(profile) as db:
        yield ChatStore(db, profile) if db else None


def transcript_of(profile: Profile, session_id: str) -> Transcript:
    """Reads the chat whose latest session that is. It is empty if the chat has been deleted."""
    with opened(profile) as store:
        lineages = store.sessions.lineages(session_id) if store else []
        return store.read(lineages[0]).unmasked if store and lineages else Transcript()


def has_store(profile: Profile) -> bool:
    return os.path.isfile(state_db.path_of(profile))  # noqa: PTH113 (Path.is_file raises in a closed folder)


def resume_command(profile: str, session_id: str) -> str:
    # Named even for `default`, since `hermes profile use` may have chosen another.
    return shlex.join(["hermes", "-p", profile, "--resume", session_id])
