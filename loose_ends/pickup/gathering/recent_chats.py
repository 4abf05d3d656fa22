"""Reads and judges one profile's recent chats.

For the cards on this machine, each chat's outline is kept, so that only a chat which changed is read again.
Whatever leaves the machine is judged afresh.
"""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ...core import freshness
from ...core.text import hashed
from ...hermes.chats import chat_reader
from ...hermes.chats.chat_reader import ChatStore
from ...hermes.chats.sessions import Session
from ...hermes.homes import Profile
from ..judging import openness
from ..privacy.chat_filter import ChatFilter, Verdict
from ..privacy.privacy_filter import PrivacyFilter
from ..settings import Settings
from . import chat_outlines
from .chat_outlines import Outlines, RecentChat

# For each profile. As many again are read, if their endings look unfinished.
MAX_EXAMINED = 200

Judged = tuple[RecentChat, Verdict | None]


def read_afresh(
    profile: Profile, privacy: PrivacyFilter, thread_parents: Mapping[str, str], since: float
) -> Iterator[Judged]:
    """Gives the recent chats with their verdicts, newest first, and only as far as the caller iterates."""
    with chat_reader.opened(profile) as store:
        if store:
            chat_filter = ChatFilter(store, privacy, thread_parents)
            yield from islice(_judged(chat_filter, store.recent(since), whole_home=True), MAX_EXAMINED)


def read_cached(
    profile: Profile,
    privacy: PrivacyFilter,
    thread_parents: Mapping[str, str],
    since: float,
    whole_home: bool,
) -> list[Judged]:
    """Gives the same, reusing what has not changed. `whole_home` also finds the repositories named."""
    context, threads = (privacy.settings, whole_home), hashed(sorted(thread_parents.items()))
    last = chat_outlines.load(profile, context)
    if not (last.basis.holds() and last.threads == threads):
        last = _read_again(profile, privacy, thread_parents, since, whole_home, last)
    freshness.rests_on(last.basis)
    return [(chat, verdict) for chat, verdict in last.recent if chat.moved_at >= since]


def _read_again(
    profile: Profile,
    privacy: PrivacyFilter,
    thread_parents: Mapping[str, str],
    since: float,
    whole_home: bool,
    last: Outlines,
) -> Outlines:
    # A fingerprint misses an old message that is rewritten in place, so none is trusted for long.
    now = time.time()
    earlier = {
        tip: each
        for tip, each in last.examined.items()
        if 0 <= now - each.read_at < freshness.MAX_AGE_SECONDS
    }
    finished, unfinished = (
        {each for each in known if each[1] >= since} for known in (last.finished, last.unfinished)
    )
    with freshness.recording() as basis, chat_reader.opened(profile) as store:
        found = Outlines(basis, hashed(sorted(thread_parents.items())), {}, [], finished, unfinished)
        if store:
            chat_filter = ChatFilter(store, privacy, thread_parents, earlier)
            try:
                worth_reading = _worth_reading(store, found, privacy.settings, since)
                found.recent.extend(islice(_judged(chat_filter, worth_reading, whole_home), 2 * MAX_EXAMINED))
            except sqlite3.Error:
                # The next reading goes on where one that ran out of time stopped.
                freshness.has_failed()
                found.examined.update(earlier | chat_filter.examined)
                chat_outlines.save(profile, (privacy.settings, whole_home), found)
                raise
            found.examined.update(chat_filter.examined)
            basis.read_at = min([basis.read_at, *(each.read_at for each in found.examined.values())])
    chat_outlines.save(profile, (privacy.settings, whole_home), found)
    return found


def _judged(
    chat_filter: ChatFilter, found: Iterable[tuple[list[Session], float]], whole_home: bool
) -> Iterator[Judged]:
    for lineage, moved_at in found:
        examined = chat_filter.examine(lineage)
        chat = examined.chat
        if not isinstance(chat, RecentChat):
            chat = chat_outlines.outlined(chat, examined.read_at, whole_home)
        if chat.moved_at != moved_at:
            chat = replace(chat, moved_at=moved_at)
        chat_filter.examined[lineage[0].id] = examined._replace(chat=chat)
        if chat.has_words:
            yield chat, chat_filter.verdict(lineage[0].id, lineage)


def _worth_reading(
    store: ChatStore, found: Outlines, settings: Settings, since: float
) -> Iterator[tuple[list[Session], float]]:
    """Gives the newest chats, then only those that are unfinished. It notes in `found` which is which.

    A finished chat still points to its repository and may have a model's card, but only while it is new.
    """
    new_since = time.time() - settings.chat_window_days * 86400
    for number, (lineage, moved_at) in enumerate(store.recent(since, found.finished)):
        key = lineage[0].id, moved_at
        if (moved_at >= new_since and number < MAX_EXAMINED) or key in found.unfinished:
            yield lineage, moved_at
        elif openness.may_be_unfinished(store.ending(lineage, openness.TURNS_JUDGED)):
            found.unfinished.add(key)
            yield lineage, moved_at
        else:
            found.finished.add(key)
