"""Decides whether a chat is withheld: for what it holds, or because a chat that it descends from is."""

import os
import time
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Literal, NamedTuple

from ...core.errors import LooseEndsError
from ...hermes import homes
from ...hermes.chats import chat_reader
from ...hermes.chats.chat_reader import Chat, ChatStore
from ...hermes.chats.sessions import Session
from ..settings import is_folder
from . import brief_sources
from .brief_sources import Source
from .privacy_filter import PrivacyFilter

MAX_ANCESTORS = 200
MAX_SEARCHED_LENGTH = 32_000_000
_BATCH_LENGTH = 1_000_000


class Verdict(NamedTuple):
    """Why a chat is withheld. An `unchecked` one gets its card, but none of its words leave the machine."""

    rule: Literal["exclude", "exclude_profiles", "skip_sessions", "unchecked"]
    # The entry of that setting which matched, or why it could not be checked.
    match: str


DELETED = Verdict("unchecked", "it comes from a deleted chat")
_TOO_LONG = Verdict("unchecked", "its history is too long to search")
_UNTRACED = Verdict("unchecked", "it holds a brief of an unknown chat")
_UNREADABLE = Verdict("unchecked", "it comes from a chat that cannot be read")


class Examined(NamedTuple):
    """One chat, judged without its ancestors."""

    fingerprint: str | None
    read_at: float
    chat: Chat
    verdict: Verdict | None
    # The chats that it took words from.
    parents: list[Source]


class ChatFilter:
    """Serves one open store. Of the `earlier` results, it reuses those whose chats have not changed."""

    def __init__(
        self,
        store: ChatStore,
        privacy: PrivacyFilter,
        thread_parents: Mapping[str, str],
        earlier: Mapping[str, Examined] | None = None,
    ) -> None:
        self._store, self._thread_parents, self._earlier = store, thread_parents, earlier
        self._privacy, self._owner = privacy, store.profile.name
        self._settings, self._exclusions = privacy.settings, privacy.exclusions
        self._profile_matches: dict[str, str | None] = {}
        # By the id of each chat's latest session.
        self.examined: dict[str, Examined] = {}

    def verdict(self, session_id: str, lineage: list[Session] | None = None) -> Verdict | None:
        """Judges the chat of any session. A caller who has its `lineage` saves looking that up."""
        settings = self._settings
        if not (settings.exclude or settings.skip_sessions or settings.exclude_profiles):
            return None
        family, doubt = [(self._owner, session_id)], None
        for number, (owner, member) in enumerate(family):
            if number > MAX_ANCESTORS:
                doubt = _TOO_LONG
                break
            if verdict := self._by_names(owner, member):
                return verdict
            if owner == self._owner:
                verdict, parents = self._alone(member, None if number else lineage)
            else:
                verdict, parents = self._in_other_profile(owner, member)
            if verdict and verdict.rule != "unchecked":
                return verdict
            doubt = doubt or verdict
            family.extend(each for each in dict.fromkeys(parents) if each not in family)
        return doubt if settings.exclude or settings.skip_sessions else None

    def _by_names(self, owner: str, session_id: str) -> Verdict | None:
        """Judges a chat by its profile's name and its id, for which it need not be read or even exist."""
        if owner in self._settings.exclude_profiles:
            return Verdict("exclude_profiles", owner)
        if session_id in self._settings.skip_sessions:
            return Verdict("skip_sessions", session_id)
        if owner not in self._profile_matches:
            self._profile_matches[owner] = self._exclusions.match(owner)
        entry = self._profile_matches[owner]
        return Verdict("exclude", entry) if entry else None

    def _in_other_profile(self, owner: str, session_id: str) -> tuple[Verdict | None, list[Source]]:
        """Judges as `_alone` does, for the chat of a brief that was made in another profile."""
        features = self._privacy.features
        try:
            profile = homes.resolve(owner)
            threads = features.thread_parents(profile) if features else {}
            with chat_reader.opened(profile) as store:
                if store is None:
                    return DELETED, []
                return ChatFilter(store, self._privacy, threads)._alone(session_id, None)
        except LooseEndsError as error:
            return DELETED if error.code == "UNKNOWN_PROFILE" else _UNREADABLE, []

    def _alone(self, session_id: str, lineage: list[Session] | None) -> tuple[Verdict | None, list[Source]]:
        """Judges a chat of this store without its ancestors, and names its parents."""
        lineages = [lineage] if lineage else self._store.sessions.lineages(session_id)
        ids = [session_id, *(session.id for each in lineages for session in each)]
        if skipped := next((each for each in ids if each in self._settings.skip_sessions), None):
            return Verdict("skip_sessions", skipped), []
        doubt = None if lineages else DELETED
        parents = [(self._owner, self._thread_parents[each]) for each in ids if each in self._thread_parents]
        for examined in map(self.examine, lineages):
            if examined.verdict and examined.verdict.rule == "exclude":
                return examined.verdict, []
            doubt = doubt or examined.verdict
            parents += examined.parents
        return doubt, parents

    def examine(self, lineage: list[Session]) -> Examined:
        tip = lineage[0].id
        if tip not in self.examined:
            # Taken before the reading, so that a change during it is noticed next time.
            fingerprint = None if self._earlier is None else self._store.fingerprint(lineage)
            known = self._earlier.get(tip) if self._earlier else None
            is_unchanged = known and known.fingerprint == fingerprint
            self.examined[tip] = known if known and is_unchanged else self._read(lineage, fingerprint)
        return self.examined[tip]

    def _read(self, lineage: list[Session], fingerprint: str | None) -> Examined:
        chat = self._store.read(lineage)
        verdict = self._search(chat, lineage) if self._settings.exclude else None
        origin = self._store.sessions.origin(lineage)
        if origin.is_lost:
            verdict = verdict or DELETED
        briefed = brief_sources.read(self._store, lineage)
        if briefed.is_untraced:
            verdict = verdict or _UNTRACED
        parents = [(self._owner, each) for each in origin.parents] + briefed.sources
        return Examined(fingerprint, time.time(), chat, verdict, parents)

    def _search(self, chat: Chat, lineage: list[Session]) -> Verdict | None:
        folders = list(dict.fromkeys(chain(*map(self._store.sessions.working_folders, lineage))))
        exclusions = self._exclusions.seen_from(*folders)
        searched = 0
        for batch in self._batches(chat, lineage, next(iter(folders), "")):
            if searched > MAX_SEARCHED_LENGTH:
                return _TOO_LONG
            if named := exclusions.projects_named_in(*batch):
                exclusions = exclusions.seen_from(*named)
            if entry := exclusions.match(*batch):
                return Verdict("exclude", entry)
            searched += sum(map(len, batch))
        entry = next(filter(None, map(self._exclusions.match_path, folders)), None)
        return Verdict("exclude", entry) if entry else None

    def _batches(self, chat: Chat, lineage: list[Session], folder: str) -> Iterator[list[str]]:
        """Yields the texts to search in batches, since a whole chat can be too large to hold."""

        def in_full(path: str) -> str:
            return path if is_folder(path) else os.path.normpath(f"{folder}/{path}")

        said = chat.unmasked
        batch = [*(session.title for session in lineage), said.last_reply, said.earlier_reply, said.question]
        batch += [*(text for text, _ in said.steps), *map(in_full, said.paths)]
        length = 0
        for text, is_path in self._store.full_text(lineage):
            if length > _BATCH_LENGTH:
                yield batch
                batch, length = [], 0
            batch.append(in_full(text) if is_path else text)
            length += len(text)
        yield batch
