"""How stored sessions relate: which continue a chat, and which are branches or delegates."""

import re
import sqlite3
from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from ...core.errors import LooseEndsError
from ..homes import Profile
from . import messages, state_db

MAX_LINEAGE = 100
_LAST_ID = 2**63 - 1
# Listing what to leave out lets chats from platforms that plugins add be resumed too.
NOT_A_PERSON = ("kanban", "tool", "subagent", "oneshot", "cron", "webhook", "msgraph_webhook",
                "wecom_callback", "relay", "bot_room")  # fmt: skip
# Desktop hides each profile's standing chat from its lists, and knows it by this title.
BOT_CHAT = "Bot Chat"
_RESETS = ("session_reset", "session_switch", "idle", "daily", "suspended", "resume_pending_expired")
# The ends after which its terminal or its conversation goes on with another chat.
REPLACED = (*_RESETS, "new_session", "resumed_other", "branched")
# On 0.19.0 a kanban worker's chat has the source `cli`, and only its first message gives it away.
_WORKERS_PROMPT = re.compile(r"work kanban task t_\w+")
# Compaction keeps a few first messages, and its summary follows them.
_OPENING = """
    SELECT substr(CAST(content AS BLOB), 1, 40), compacted FROM messages
    WHERE id IN (SELECT id FROM messages WHERE session_id = ? ORDER BY id LIMIT 8) ORDER BY id
"""
_FIRST_EXCHANGE_IS_COPIED = """
    SELECT count(*) = 2 FROM (
        SELECT content FROM messages
        WHERE session_id = ? AND role IN ('user', 'assistant') AND content != '' ORDER BY id LIMIT 2
    ) WHERE content IN (SELECT content FROM messages WHERE session_id = ? AND role != 'tool')
"""
_USER_MESSAGES = """
    SELECT id, substr(CAST(content AS BLOB), 1, 4000) FROM messages WHERE session_id = ? AND role = 'user'
    ORDER BY id"""
_FIRST_MESSAGE = """
    SELECT substr(CAST(content AS BLOB), 1, 4000) FROM messages
    WHERE id = (SELECT min(id) FROM messages WHERE session_id = ?)"""
_STATED_FOLDER = re.compile(r"(?m)^Current working directory: (.+)$")
_CRON_RUN = re.compile(r"cron_(.+)_\d{8}_\d{6}")


class Session(NamedTuple):
    id: str
    source: str
    title: str
    cwd: str
    parent: str
    end_reason: str
    model_config: str
    # The messaging conversation that it belongs to.
    key: str
    message_count: int
    is_archived: bool
    is_hidden: bool
    # False for an imported chat, which may lack what Hermes notes about each reply.
    ran_here: bool


class Origin(NamedTuple):
    """Where a chat's first words came from."""

    # Sessions of other chats. They may have been deleted since.
    parents: list[str]
    # It goes on from a session of which not even the id is left.
    is_lost: bool


class Sessions:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        columns = state_db.columns(db, "sessions")
        names = (
            "id",
            "source",
            "title",
            "cwd",
            "parent_session_id",
            "end_reason",
            "model_config",
            "session_key",
        )
        texts = [f"CAST(coalesce({name}, '') AS TEXT)" if name in columns else "''" for name in names]
        hidden = "hidden" if "hidden" in columns else "0"
        # Later Hermes keeps the prompt in a table of its own, and here only its hash.
        prompts = [
            f"typeof({name}) != 'null'" for name in ("system_prompt_hash", "system_prompt") if name in columns
        ]
        self._prompt = "system_prompt" if "system_prompt" in columns else "NULL"
        if "system_prompt_hash" in columns:
            shared = "SELECT prompt FROM system_prompts WHERE hash = system_prompt_hash"
            self._prompt = f"coalesce(({shared}), {self._prompt})"
        self._select = (
            f"SELECT {', '.join(texts)}, CAST(coalesce(message_count, 0) AS INTEGER), archived OR 0,"
            f" {hidden} OR 0, {' OR '.join(prompts) or 1} FROM sessions"
        )

    def resumable_lineage(self, session_id: str) -> list[Session]:
        """Lists the session and those it continues, or nothing if a person would not resume it."""
        found = self._where("id", session_id)
        if not found or found[0].is_archived or self._continuation(found[0]):
            return []
        lineage, is_delegate = self._climb(found[0], through_delegates=False)
        if found[0].is_hidden and not any(each.title == BOT_CHAT for each in lineage):
            return []
        return [] if is_delegate or self._is_unattended(lineage[-1]) else lineage

    def lineages(self, session_id: str) -> list[list[Session]]:
        """Finds the chat that holds a session, however old or put away.

        There are two if compression forked it.
        """
        found = self._where("id", session_id)
        if not found:
            return []
        whole = self._climb(self.latest(session_id) or found[0], through_delegates=False)[0]
        return [whole] if found[0] in whole else [whole, self._climb(found[0], through_delegates=False)[0]]

    def origin(self, lineage: list[Session]) -> Origin:
        first = lineage[-1]
        # Deleting a session clears its children's `parent`, but leaves their marks.
        marked = (_marks(each).get(mark) for each in lineage for mark in ("_branched_from", "_delegate_from"))
        parents = [each for each in marked if each and isinstance(each, str)]
        if first.parent and not self._is_fresh_start(first):
            parents.append(first.parent)
        return Origin(parents, is_lost=not parents and self._opens_with_summary(first))

    def first(self, session_id: str, through_delegates: bool) -> Session | None:
        found = self._where("id", session_id)
        return self._climb(found[0], through_delegates)[0][-1] if found else None

    def latest(self, session_id: str) -> Session | None:
        session = next(iter(self._where("id", session_id)), None)
        for _ in range(MAX_LINEAGE):
            if not (session and (later := self._continuation(session))):
                break
            session = later
        return session

    def missing(self, session_ids: list[str]) -> list[str]:
        """Lists those of the sessions that are not stored."""
        query = "SELECT 1 FROM sessions WHERE id = ?"
        return [each for each in session_ids if not self._db.execute(query, (each,)).fetchone()]

    def working_folders(self, session: Session) -> list[str]:
        """Gives where it ran. After `/new` and in a gateway, only its prompt says so."""
        if session.cwd:
            return [session.cwd]
        query = f"SELECT CAST({self._prompt} AS BLOB) FROM sessions WHERE id = ?"
        (prompt,) = self._db.execute(query, (session.id,)).fetchone() or (None,)
        return _STATED_FOLDER.findall((prompt or b"").decode("utf-8", "replace"))

    def first_words(self, session_id: str) -> str:
        """Gives what the person began with, which stands in for a missing title."""
        rows = self._db.execute(f"{_USER_MESSAGES} LIMIT 3", (session_id,))
        return next(filter(None, (messages.user_words(messages.decode(text)) for _, text in rows)), "")

    def last_copied(self, first: Session) -> int | None:
        """Finds the id up to which a branch repeats its parent.

        It is 0 for other chats, and None if the parent is gone.
        """
        # On earlier Hermes, a side thread has the mark and no link.
        parent_id = first.parent or str(_marks(first).get("_branched_from") or "")
        parent = next(iter(self._where("id", parent_id)), None) if parent_id else None
        if _relation(first, parent) != "branch":
            return 0
        own = self._db.execute(_USER_MESSAGES, (first.id,)).fetchall()
        if parent is None or not own:
            return None
        # Counted, since a branch may well go on with words that its parent used, such as "why?".
        earlier = Counter(
            text for at, text in self._db.execute(_USER_MESSAGES, (parent.id,)) if at < own[0][0]
        )
        for message_id, text in own:
            if not earlier[text] and messages.user_words(messages.decode(text)):
                return int(message_id) - 1
            earlier[text] -= bool(earlier[text])
        return _LAST_ID

    def _is_fresh_start(self, child: Session) -> bool:
        """Says whether it follows a reset and took no words along.

        Most chats on a messaging platform start so.
        """
        if _relation(child, next(iter(self._where("id", child.parent)), None)) != "reset":
            return False
        (is_copied,) = self._db.execute(_FIRST_EXCHANGE_IS_COPIED, (child.id, child.parent)).fetchone()
        return not (is_copied or self._opens_with_summary(child))

    def _opens_with_summary(self, session: Session) -> bool:
        """Says whether it opens with a summary of messages that it does not hold itself."""
        rows = self._db.execute(_OPENING, (session.id,)).fetchall()
        return any(
            compacted == rows[0][1] and messages.is_summary(messages.decode(start))
            for start, compacted in rows
        )

    def _is_unattended(self, first: Session) -> bool:
        if first.source != "cli":
            return first.source in NOT_A_PERSON
        (opening,) = self._db.execute(_FIRST_MESSAGE, (first.id,)).fetchone() or (None,)
        words = messages.without_attachments(messages.user_words(messages.decode(opening)))
        return bool(_WORKERS_PROMPT.fullmatch(words.partition("\n")[0].strip()))

    def _climb(self, session: Session, through_delegates: bool) -> tuple[list[Session], bool]:
        """Lists the session and those before it, and says whether the climb ended at a delegate."""
        lineage = [session]
        while lineage[-1].parent and len(lineage) < MAX_LINEAGE:
            parent = next(iter(self._where("id", lineage[-1].parent)), None)
            kind = _relation(lineage[-1], parent)
            if (
                parent is None
                or kind in ("branch", "reset")
                or (kind == "delegate" and not through_delegates)
            ):
                return lineage, kind == "delegate"
            lineage.append(parent)
        return lineage, False

    def _continuation(self, session: Session) -> Session | None:
        children = self._where("parent_session_id", session.id) if session.end_reason == "compression" else []
        return next((child for child in children if _relation(child, session) == "continuation"), None)

    def _where(self, column: str, value: str) -> list[Session]:
        return [Session(*row) for row in self._db.execute(f"{self._select} WHERE {column} = ?", (value,))]


def cron_job_of(session_id: str) -> str | None:
    """Names the job that a session is one run of. Each run is a new session."""
    run = _CRON_RUN.fullmatch(session_id)
    return run[1] if run else None


def first_of(profile: Profile, session_id: str, *, through_delegates: bool = False) -> Session | None:
    """Finds the session that began this chat. Its id names the chat through every compression."""
    with state_db.opened(profile) as db:
        return Sessions(db).first(session_id, through_delegates) if db else None


def owner_of(profiles: list[Profile], session_id: str) -> Profile | None:
    """Finds the first of the profiles that has this session."""
    for profile in profiles:
        with suppress(LooseEndsError):
            if first_of(profile, session_id):
                return profile
    return None


def latest_of(profile: Profile, session_id: str) -> Session | None:
    with state_db.opened(profile) as db:
        return Sessions(db).latest(session_id) if db else None


def _relation(child: Session, parent: Session | None) -> str:
    """Names what the child is. A branch or a reset is a chat of its own, which leaves its parent standing."""
    marks = _marks(child)
    ended = parent.end_reason if parent else ""
    if marks.get("_delegate_from") or child.source in ("tool", "subagent"):
        return "delegate"
    # A continuation inherits its parent's marks, which then name an earlier session.
    is_marked = child.parent in (marks.get("_branched_from"), marks.get("_reset_from"))
    if ended == "compression" and not is_marked:
        return "continuation"
    if marks.get("_branched_from"):
        return "branch"
    if marks.get("_reset_from"):
        return "reset"
    if ended == "branched":
        return "branch"
    # Before Hermes marked a reset, the new chat only took over its parent's conversation.
    is_reset = parent and ended in _RESETS and child.key and child.key == parent.key
    return "reset" if is_reset else "delegate"


def _marks(session: Session) -> dict[str, Any]:
    config = messages.load_json(session.model_config)
    return config if isinstance(config, dict) else {}
