"""Lists the work that could get a resume card, in order, each with the model's card for it if still true."""

import hashlib
from dataclasses import astuple, dataclass, replace
from pathlib import Path

from ...core.items import chat_key
from ...hermes.homes import Profile
from .. import store
from ..gathering import evidence, folders
from ..gathering.evidence import Evidence
from ..gathering.links import Search
from ..judging import ranking
from ..judging.ranking import Work
from ..models import Card, CitedChat, CitedPath
from ..other_features import OtherFeatures


@dataclass(frozen=True)
class Candidate:
    # What the card is about. The first names it, and dismissing it dismisses them all.
    keys: list[str]
    moved_at: float
    # None for a model's card that cites only files.
    work: Work | None
    model_card: Card | None = None
    # The keys of all the chats that the model was sent. It may have quoted one without citing it.
    sent_chats: tuple[str, ...] = ()

    @property
    def drawn_from(self) -> tuple[str, ...]:
        """Gives the keys of the chats whose words its card may hold."""
        own = [evidence.chat_key(self.work.chat)] if self.work and self.work.chat else []
        items = self.model_card.items if self.model_card else []
        cited = [chat_key(each.profile, each.ref) for each in items if isinstance(each, CitedChat)]
        return tuple(dict.fromkeys([*own, *cited, *self.sent_chats]))

    @property
    def id(self) -> str:
        return hashlib.sha256(self.keys[0].encode("utf-8", "replace")).hexdigest()[:10]

    @property
    def is_open(self) -> bool:
        return self.work is None or self.model_card is not None or self.work.is_open


def build(
    profile: Profile, features: OtherFeatures, state: store.State, also: Path | None
) -> tuple[Evidence, list[Candidate]]:
    search = Search(profile, features, state.consent.given, also)
    found = evidence.for_rule_cards(search, state.usable_settings())
    works = ranking.rank(found, state.dismissals)
    made_at = state.model_cards.made_at or 0
    written: dict[str, Candidate] = {}
    for card in state.model_cards.cards if state.consent.given else []:
        if not _is_excluded(card, found) and (candidate := _if_still_current(card, made_at, works, found)):
            written.setdefault(candidate.id, replace(candidate, sent_chats=state.sent_chats))
    covered = {key for candidate in written.values() for key in candidate.keys}
    newer: list[Candidate] = []
    older: list[Candidate] = []
    for work in works:
        if work.keys[0] not in covered:
            is_news = work.is_open and work.moved_at > made_at
            (newer if is_news else older).append(Candidate(work.keys, work.moved_at, work))
    return found, [*newer, *written.values(), *older]


def _is_excluded(card: Card, found: Evidence) -> bool:
    paths = [f"{item.ref}/" for item in card.items if isinstance(item, CitedPath)]
    step = astuple(card.next) if card.next else ()
    exclusions = found.privacy.exclusions.seen_from(
        *(item.ref for item in card.items if item.kind == "project")
    )
    return bool(exclusions.match(card.title, card.summary, card.stopped, *paths, *step))


def _if_still_current(card: Card, made_at: float, works: list[Work], found: Evidence) -> Candidate | None:
    """Makes the candidate for a model's card, unless its work has changed.

    It goes by the card's chats, else its projects, else its files.
    """
    cited = [_work_of(item, works) for item in card.items if isinstance(item, CitedChat)]
    chats = [work for work in cited if work and work.chat and work.chat.moved_at <= made_at]
    refs = [item.ref for item in card.items if item.kind == "project"]
    projects = [project for ref in refs for project in found.projects if str(project.path) == ref]
    project_keys = list(map(ranking.project_key, projects))
    if len(chats) < len(cited):
        return None
    if chats:
        keys = dict.fromkeys([key for work in chats for key in work.keys] + project_keys)
        return Candidate(list(keys), max(work.moved_at for work in chats), chats[0], card)
    if refs:
        if not projects or projects[0].worked_at > made_at:
            return None
        return Candidate(
            project_keys, projects[0].worked_at, Work(None, projects[0], carries_project=True), card
        )
    moved_at = max((folders.modified_at(Path(item.ref)) for item in card.items), default=0)
    is_recent = made_at >= found.now - found.privacy.settings.file_window_days * 86400
    keys_of_files = [f"file:{item.ref}" for item in card.items]
    return Candidate(keys_of_files, moved_at, None, card) if moved_at and is_recent else None


def _work_of(item: CitedChat, works: list[Work]) -> Work | None:
    for work in works:
        if work.chat and work.chat.profile == item.profile and item.ref in work.chat.lineage:
            return work
    return None
