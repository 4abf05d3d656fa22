"""Puts the model's cards and the instant ones in one order. A model's card stands only while it is true."""

import hashlib
from dataclasses import astuple, dataclass
from pathlib import Path

from ..hermes.homes import Profile
from . import evidence, folders, ranking, store
from .evidence import Evidence
from .models import Card, CitedChat, CitedPath
from .ranking import Work
from .watching import Watching


@dataclass(frozen=True)
class Entry:
    # What the card is about. The first names it, and dismissing it dismisses them all.
    keys: list[str]
    moved_at: float
    # None for a model's card that cites only files.
    work: Work | None
    model_card: Card | None = None

    @property
    def id(self) -> str:
        return hashlib.sha256(self.keys[0].encode("utf-8", "replace")).hexdigest()[:10]

    @property
    def is_open(self) -> bool:
        return self.work is None or self.model_card is not None or self.work.is_open


def build(
    profile: Profile, watching: Watching, state: store.State, also: Path | None, reuse_git: bool
) -> tuple[Evidence, list[Entry]]:
    found = evidence.for_instant_cards(
        profile, watching, state.usable_settings(), state.consent.given, also, reuse_git
    )
    works = ranking.rank(found, state.dismissals)
    made_at = state.model_cards.made_at or 0
    written: dict[str, Entry] = {}
    for card in state.model_cards.cards if state.consent.given else []:
        if not _is_excluded(card, found) and (entry := _if_unmoved(card, made_at, works, found)):
            written.setdefault(entry.id, entry)
    covered = {key for entry in written.values() for key in entry.keys}
    newer: list[Entry] = []
    older: list[Entry] = []
    for work in works:
        if work.keys[0] not in covered:
            is_news = work.is_open and work.moved_at > made_at
            (newer if is_news else older).append(Entry(work.keys, work.moved_at, work))
    return found, [*newer, *written.values(), *older]


def _is_excluded(card: Card, found: Evidence) -> bool:
    paths = [f"{item.ref}/" for item in card.items if isinstance(item, CitedPath)]
    step = astuple(card.next) if card.next else ()
    return bool(found.screen.exclusions.match(card.title, card.summary, card.stopped, *paths, *step))


def _if_unmoved(card: Card, made_at: float, works: list[Work], found: Evidence) -> Entry | None:
    """The card follows its chats if it cites any, else its projects, else its files."""
    cited = [_work_of(item, works) for item in card.items if isinstance(item, CitedChat)]
    chats = [work for work in cited if work and work.chat and work.chat.moved_at <= made_at]
    refs = [item.ref for item in card.items if item.kind == "project"]
    projects = [project for ref in refs for project in found.projects if str(project.path) == ref]
    project_keys = list(map(ranking.project_key, projects))
    if len(chats) < len(cited):
        return None
    if chats:
        keys = dict.fromkeys([key for work in chats for key in work.keys] + project_keys)
        return Entry(list(keys), max(work.moved_at for work in chats), chats[0], card)
    if refs:
        if not projects or projects[0].worked_at > made_at:
            return None
        return Entry(
            project_keys, projects[0].worked_at, Work(None, projects[0], 1, carries_project=True), card
        )
    moved_at = max((folders.modified_at(Path(item.ref)) for item in card.items), default=0)
    is_recent = made_at >= found.now - found.screen.settings.file_window_days * 86400
    keys_of_files = [f"file:{item.ref}" for item in card.items]
    return Entry(keys_of_files, moved_at, None, card) if moved_at and is_recent else None


def _work_of(item: CitedChat, works: list[Work]) -> Work | None:
    for work in works:
        if work.chat and work.chat.profile == item.profile and item.ref in work.chat.lineage:
            return work
    return None
