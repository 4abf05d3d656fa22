"""Decides whether a chat is withheld: for what it holds, or because a chat that it descends from is."""

import os
import time
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from ..hermes.chats import Chat, ChatStore
from ..hermes.sessions import Session
from .privacy_filter import PrivacyFilter
from .settings import is_folder

MAX_ANCESTORS = 200
MAX_SEARCHED_LENGTH = 32_000_000
_BATCH_LENGTH = 1_000_000


class Verdict(NamedTuple):
    """Why a chat is withheld. An `unchecked` one gets its card, but none of its words leave the machine."""

    rule: Literal["exclude", "skip_sessions", "unchecked"]
    # The entry of that setting which matched, or why it could not be checked.
    match: str


DELETED = Verdict("unchecked", "it comes from a deleted chat")
_TOO_LONG = Verdict("unchecked", "its history is too long to search")


class Examined(NamedTuple):
    """One chat, judged without its ancestors."""

    fingerprint: object
    read_at: float
    chat: Chat
    verdict: Verdict | None
    # Sessions of the chats that it took words from.
    parents: list[str]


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
        self._settings, self._exclusions = privacy.settings, privacy.exclusions
        # By the id of each chat's latest session.
        self.examined: dict[str, Examined] = {}

    def verdict(self, session_id: str, lineage: list[Session] | None = None) -> Verdict | None:
        """Judges the chat of any session. A caller who has its `lineage` saves looking that up."""
        if not (self._settings.exclude or self._settings.skip_sessions):
            return None
        sessions, family, doubt = self._store.sessions, [session_id], None
        for number, member in enumerate(family):
            if number > MAX_ANCESTORS:
                return _TOO_LONG
            lineages = [lineage] if lineage and member == session_id else sessions.lineages(member)
            ids = [member, *(session.id for each in lineages for session in each)]
            if skipped := next((each for each in ids if each in self._settings.skip_sessions), None):
                return Verdict("skip_sessions", skipped)
            parents = [self._thread_parents[each] for each in ids if each in self._thread_parents]
            for examined in map(self.examine, lineages):
                if examined.verdict and examined.verdict.rule == "exclude":
                    return examined.verdict
                doubt = doubt or examined.verdict
                parents += examined.parents
            if not lineages:
                doubt = doubt or DELETED
            family.extend(each for each in dict.fromkeys(parents) if each not in family)
        return doubt

    def examine(self, lineage: list[Session]) -> Examined:
        tip = lineage[0].id
        if tip not in self.examined:
            # Taken before the reading, so that a change during it is noticed next time.
            fingerprint = None if self._earlier is None else self._store.fingerprint(lineage)
            known = self._earlier.get(tip) if self._earlier else None
            is_unchanged = known and known.fingerprint == fingerprint
            self.examined[tip] = known if known and is_unchanged else self._read(lineage, fingerprint)
        return self.examined[tip]

    def _read(self, lineage: list[Session], fingerprint: object) -> Examined:
        chat = self._store.read(lineage)
        verdict = self._search(chat, lineage) if self._settings.exclude else None
        origin = self._store.sessions.origin(lineage)
        if origin.is_lost:
            verdict = verdict or DELETED
        return Examined(fingerprint, time.monotonic(), chat, verdict, origin.parents)

    def _search(self, chat: Chat, lineage: list[Session]) -> Verdict | None:
        exclusions = self._exclusions.seen_from(chat.cwd) if chat.cwd else self._exclusions
        searched = 0
        for batch in self._batches(chat, lineage):
            if searched > MAX_SEARCHED_LENGTH:
                return _TOO_LONG
            if entry := exclusions.match(*batch):
                return Verdict("exclude", entry)
            searched += sum(map(len, batch))
        folders = dict.fromkeys(session.cwd for session in lineage if session.cwd)
        entry = next(filter(None, map(self._exclusions.match_path, folders)), None)
        return Verdict("exclude", entry) if entry else None

    def _batches(self, chat: Chat, lineage: list[Session]) -> Iterator[list[str]]:
        """The texts to search, in batches, since a whole chat can be too large to hold."""

        def in_full(path: str) -> str:
            return path if is_folder(path) else os.path.normpath(f"{chat.cwd}/{path}")

        said = chat.transcript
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
