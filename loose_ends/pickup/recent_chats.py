"""Reads and judges one profile's recent chats.

For the cards on this machine, they are kept in memory, so that a server reads again only the chat that
changed. Whatever leaves the machine is judged afresh.
"""

import sqlite3
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core import stamps
from ..hermes import chats, state_db
from ..hermes.chats import Chat, ChatStore
from ..hermes.homes import Profile
from .chat_filter import ChatFilter, Examined, Verdict
from .privacy_filter import PrivacyFilter
from .settings import Settings

# For each profile.
MAX_EXAMINED = 200
# A fingerprint misses an old message that is rewritten in place, so nothing is trusted for longer than this.
TRUSTED_SECONDS = 300
_MAX_PROFILES = 64

Judged = tuple[Chat, Verdict | None]


class _Entry(NamedTuple):
    settings: Settings
    thread_parents: Mapping[str, str]
    since: float
    # Of the store's files. None after a reading that failed.
    stamp: stamps.Stamp | None
    examined: dict[str, Examined]
    recent: list[Judged]


_entries: dict[Path, _Entry] = {}


def read_afresh(
    profile: Profile, privacy: PrivacyFilter, thread_parents: Mapping[str, str], since: float
) -> Iterator[Judged]:
    """The recent chats with their verdicts, newest first, and only as far as the caller iterates."""
    with chats.opened(profile) as store:
        if store:
            yield from _recent(store, ChatFilter(store, privacy, thread_parents), since)


def read_cached(
    profile: Profile, privacy: PrivacyFilter, thread_parents: Mapping[str, str], since: float, quickly: bool
) -> list[Judged]:
    """The same, reusing what has not changed. `quickly` reuses it however long ago it was read."""
    stamp = stamps.of(stamps.database(state_db.path_of(profile)))
    earlier: dict[str, Examined] = {}
    if (last := _entries.get(profile.home)) and last.settings == privacy.settings:
        oldest = time.monotonic() - TRUSTED_SECONDS
        earlier = {tip: each for tip, each in last.examined.items() if quickly or each.read_at > oldest}
        is_unchanged = stamp.is_settled and last.stamp == stamp and last.thread_parents == thread_parents
        if is_unchanged and last.since <= since and len(earlier) == len(last.examined):
            return [(chat, verdict) for chat, verdict in last.recent if chat.moved_at >= since]
    if len(_entries) > _MAX_PROFILES:
        _entries.clear()
    entry = _Entry(privacy.settings, thread_parents, since, stamp, {}, [])
    with chats.opened(profile) as store:
        if store:
            chat_filter = ChatFilter(store, privacy, thread_parents, earlier)
            try:
                recent = list(_recent(store, chat_filter, since))
            except sqlite3.Error:
                # The next reading goes on where one that ran out of time stopped.
                _entries[profile.home] = entry._replace(stamp=None, examined=earlier | chat_filter.examined)
                raise
            entry = entry._replace(examined=chat_filter.examined, recent=recent)
    _entries[profile.home] = entry
    return entry.recent


def _recent(store: ChatStore, chat_filter: ChatFilter, since: float) -> Iterator[Judged]:
    def with_words() -> Iterator[Judged]:
        for lineage, moved_at in store.recent(since):
            chat = chat_filter.examine(lineage).chat
            if chat.transcript.opening or chat.transcript.last_reply:
                yield replace(chat, moved_at=moved_at), chat_filter.verdict(lineage[0].id, lineage)

    return islice(with_words(), MAX_EXAMINED)
