"""Chooses which resume cards show."""

from pathlib import Path
from typing import NamedTuple

from ...core.errors import InvalidInputError, LooseEndsError
from ...core.items import SourceError
from ...core.text import one_line
from ...hermes.homes import Profile
from .. import store
from ..gathering import evidence, folders
from ..gathering.evidence import Evidence
from ..models import ResumeCard, ResumeCards
from ..other_features import OtherFeatures
from ..settings import is_folder
from . import candidates
from .candidates import Candidate
from .present import present

MAX_MORE = 100


class Selection(NamedTuple):
    # The first `limit` are the top cards.
    shown: list[Candidate]
    limit: int
    dismissed: list[Candidate]
    everything: list[Candidate]
    errors: list[SourceError]
    evidence: Evidence


def read(profile: Profile, features: OtherFeatures, project: str | None = None) -> ResumeCards:
    """Lists the resume cards. `project` keeps only the work in one folder."""
    chosen = choose(profile, features, project)
    cards = [present(candidate) for candidate in chosen.shown[: chosen.limit + MAX_MORE]]
    return ResumeCards(
        cards=cards[: chosen.limit],
        more=cards[chosen.limit :],
        dismissed=[present(candidate, is_dismissed=True) for candidate in chosen.dismissed[:MAX_MORE]],
        withheld_chats=len(chosen.evidence.withheld_chats),
        errors=chosen.errors,
        unlisted=len(chosen.shown) - len(cards),
    )


def choose(profile: Profile, features: OtherFeatures, project: str | None = None) -> Selection:
    state, folder = store.load(profile), _folder(project)
    found, ranked = candidates.build(profile, features, state, folder)
    if folder:
        ranked = [candidate for candidate in ranked if _is_in(folder, candidate, found)]
    limit = state.settings.max_cards
    shown: list[Candidate] = []
    dismissed: list[Candidate] = []
    for candidate in (each for each in ranked if each.is_open):
        is_dismissed = candidate.moved_at <= state.dismissals.get(candidate.keys[0], -1)
        (dismissed if is_dismissed else shown).append(candidate)
    errors = found.privacy.errors
    if problem := state.problem:
        errors = [SourceError.of("pickup", None, problem), *errors]
    return Selection(shown, limit, dismissed, ranked, errors, found)


def card(profile: Profile, features: OtherFeatures, card_id: str, project: str | None = None) -> ResumeCard:
    return present(find(profile, features, card_id, project))


def find(profile: Profile, features: OtherFeatures, card_id: str, project: str | None = None) -> Candidate:
    _, ranked = candidates.build(profile, features, store.load(profile), _folder(project))
    for candidate in ranked:
        if candidate.id == card_id.removeprefix("pickup:"):
            return candidate
    detail = f"No card has the id “{one_line(card_id, 40)}”. List the cards again to see their ids."
    raise LooseEndsError("CARD_NOT_FOUND", detail, 404)


def _folder(project: str | None) -> Path | None:
    if not project:
        return None
    if not is_folder(project) or "\0" in project or len(project) > 4096:
        raise InvalidInputError({"project": "must be an absolute path, or start with ~/"})
    return folders.project_holding(project) or folders.real(project)


def _is_in(folder: Path, candidate: Candidate, found: Evidence) -> bool:
    paths = (
        [Path(item.ref) for item in candidate.model_card.items if item.kind != "chat"]
        if candidate.model_card
        else []
    )
    if candidate.work and candidate.work.project:
        paths.append(candidate.work.project.path)
    if candidate.work and (chat := candidate.work.chat):
        paths += [project.path for project in found.links[evidence.chat_key(chat)]]
        paths += filter(None, [folders.real(chat.cwd)])
    return any(path.is_relative_to(folder) for path in paths)
