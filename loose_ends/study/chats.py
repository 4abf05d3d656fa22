"""Ties nodes to Hermes's chats, whose ids can change when they are compacted."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.text import one_line
from ..hermes.chats import sessions, state_db
from ..hermes.homes import Profile
from .models import Node

UNTITLED = "Untitled chat"
_MAX_REMEMBERED = 4096
# A new chat may have no row until its first message.
_NEW_SECONDS = 60


class StudyChat(NamedTuple):
    # Its first stored id.
    id: str
    source: str


# How a session began never changes, so each process asks Hermes's database only once.
_known: dict[tuple[Path, str], StudyChat] = {}


def identify(profile: Profile, session_id: str) -> StudyChat:
    """Finds the chat that a session belongs to.

    A session that Hermes has not stored, or cannot show us now, is taken for a chat's first.
    """
    key = (profile.home, session_id)
    if chat := _known.get(key):
        return chat
    with suppress(LooseEndsError):
        if first := sessions.first_of(profile, session_id):
            if len(_known) >= _MAX_REMEMBERED:
                _known.clear()
            return _known.setdefault(key, StudyChat(first.id, first.source))
    return StudyChat(session_id, "")


def titles(profile: Profile, chats: list[str]) -> dict[str, str]:
    """Gives the titles of those chats that Hermes still has, and can show us now."""
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        if db:
            stored = sessions.Sessions(db)
            return {chat: title for chat in chats if (title := _title(stored, chat))}
    return {}


def with_titles(profile: Profile, roots: list[Node]) -> list[Node]:
    """Names each tree as its chat is named today. The stored name serves once that chat is gone."""
    found = titles(profile, [root.session_id or "" for root in roots])
    return [replace(root, topic=found.get(root.session_id or "", root.topic)) for root in roots]


def is_new(node: Node) -> bool:
    """Says whether Hermes may have yet to store its chat. One that was ever resolved is not new."""
    return not node.revision and time.time() - node.updated_at <= _NEW_SECONDS


def without_chat(profile: Profile, nodes: list[Node]) -> list[str]:
    """Lists the ids of the nodes whose chats Hermes no longer has.

    The list is empty while its database cannot be read.
    """
    tied = {node.session_id: node for node in nodes if node.session_id and not is_new(node)}
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        if db:
            return [tied[chat].id for chat in sessions.Sessions(db).missing(list(tied))]
    return []


def _title(stored: sessions.Sessions, chat: str) -> str:
    if not (latest := stored.latest(chat)):
        return ""
    # Hermes numbers the sessions that continue a chat.
    title = latest.title if latest.id == chat else re.sub(r" #\d+$", "", latest.title)
    return one_line(title or stored.first_words(chat), 100)
