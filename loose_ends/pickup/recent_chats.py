"""Reads and judges one profile's recent chats.

For the cards on this machine, they are kept in memory, so that a server reads again only the chat that
changed. Whatever leaves the machine is judged afresh.
"""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core import stamps
from ..hermes import chats, state_db
from ..hermes.chats import Chat, ChatStore
from ..hermes.homes import Profile
from ..hermes.sessions import Session
from . import finished_cache, openness
from .chat_filter import ChatFilter, Examined, Verdict
from .privacy_filter import PrivacyFilter
from .settings import Settings

# For each profile. As many again are read, if their endings look unfinished.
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
    # Older chats that ended well, each with the time of its last message.
    passed_over: set[tuple[str, float]]
    # Older chats that did not, likewise.
    unfinished: set[tuple[str, float]]


_entries: dict[Path, _Entry] = {}


def read_afresh(
    profile: Profile, privacy: PrivacyFilter, thread_parents: Mapping[str, str], since: float
) -> Iterator[Judged]:
    """The recent chats with their verdicts, newest first, and only as far as the caller iterates."""
    with chats.opened(profile) as store:
        if store:
            yield from islice(
                _judged(ChatFilter(store, privacy, thread_parents), store.recent(since)), MAX_EXAMINED
            )


def read_cached(
    profile: Profile, privacy: PrivacyFilter, thread_parents: Mapping[str, str], since: float, quickly: bool
) -> list[Judged]:
    """The same, reusing what has not changed. `quickly` reuses it however long ago it was read."""
    stamp = stamps.of(stamps.database(state_db.path_of(profile)))
    earlier: dict[str, Examined] = {}
    passed_over: set[tuple[str, float]] = set()
    unfinished: set[tuple[str, float]] = set()
    if (last := _entries.get(profile.home)) and last.settings == privacy.settings:
        passed_over = {each for each in tuple(last.passed_over) if each[1] >= since}
        unfinished = {each for each in tuple(last.unfinished) if each[1] >= since}
        oldest = time.monotonic() - TRUSTED_SECONDS
        earlier = {tip: each for tip, each in last.examined.items() if quickly or each.read_at > oldest}
        is_unchanged = stamp.is_settled and last.stamp == stamp and last.thread_parents == thread_parents
        if is_unchanged and last.since <= since and len(earlier) == len(last.examined):
            return [(chat, verdict) for chat, verdict in last.recent if chat.moved_at >= since]
    else:
        passed_over = {each for each in finished_cache.load(profile) if each[1] >= since}
    known = len(passed_over)
    if len(_entries) > _MAX_PROFILES:
        _entries.clear()
    entry = _Entry(privacy.settings, thread_parents, since, stamp, {}, [], passed_over, unfinished)
    with chats.opened(profile) as store:
        if store:
            chat_filter = ChatFilter(store, privacy, thread_parents, earlier)
            try:
                found = _worth_reading(store, entry)
                recent = list(islice(_judged(chat_filter, found), 2 * MAX_EXAMINED))
            except sqlite3.Error:
                # The next reading goes on where one that ran out of time stopped.
                _entries[profile.home] = entry._replace(stamp=None, examined=earlier | chat_filter.examined)
                raise
            entry = entry._replace(examined=chat_filter.examined, recent=recent)
    _entries[profile.home] = entry
    if len(passed_over) - known >= finished_cache.WORTH_SAVING:
        finished_cache.save(profile, passed_over)
    return entry.recent


def _judged(chat_filter: ChatFilter, found: Iterable[tuple[list[Session], float]]) -> Iterator[Judged]:
    for lineage, moved_at in found:
        chat = chat_filter.examine(lineage).chat
        if chat.unmasked.opening or chat.unmasked.last_reply:
            yield replace(chat, moved_at=moved_at), chat_filter.verdict(lineage[0].id, lineage)


def _worth_reading(store: ChatStore, entry: _Entry) -> Iterator[tuple[list[Session], float]]:
    """The newest chats, then only those that are unfinished. It notes in `entry` which is which.

    A finished chat still points to its repository and may have a model's card, but only while it is new.
    """
    new_since = time.time() - entry.settings.chat_window_days * 86400
    for number, (lineage, moved_at) in enumerate(store.recent(entry.since, entry.passed_over)):
        key = lineage[0].id, moved_at
        if (moved_at >= new_since and number < MAX_EXAMINED) or key in entry.unfinished:
            yield lineage, moved_at
        elif openness.may_be_unfinished(store.ending(lineage, openness.TURNS_JUDGED)):
            entry.unfinished.add(key)
            yield lineage, moved_at
        else:
            entry.passed_over.add(key)
