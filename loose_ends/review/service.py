"""Joins each card that asks for a review, or was finished, with its branch."""

import time
import zlib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from ..core import stamps
from ..core.errors import LooseEndsError
from ..core.items import Item, card_key
from ..hermes import homes, kanban, kanban_reviews
from ..hermes.homes import Profile
from ..hermes.kanban_reviews import ReviewCard
from . import branches, store
from .branches import Branch, Place
from .store import Merge, State

FINISHED_DAYS = 30
# For each section. Past it, a card keeps the plain row that Corkboard or Activity gives it.
MAX_ROWS = 100

_BOARDS = stamps.Cache[list[ReviewCard]]()


@dataclass(frozen=True)
class Review:
    card: ReviewCard
    place: Place | None = None
    branch: Branch | None = None
    # Why the repository could not be read.
    problem: LooseEndsError | None = None
    is_merged: bool = False
    # The merge that was made here, while the base still has it.
    merge: Merge | None = None
    # The files that stopped a merge of these very commits.
    conflicts: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        return f"review:{self.card.board.name}/{self.card.id}"

    @property
    def key(self) -> str:
        return card_key(
            self.card.board.name, self.card.id, None if self.stage == "asking" else self.card.since
        )

    @property
    def stage(self) -> Literal["asking", "unmerged", "merged"]:
        if self.card.status != "done":
            return "asking"
        return "merged" if self.is_merged else "unmerged"

    @property
    def revision(self) -> str:
        """It holds the branch's commit, so an action on one revision is an action on that commit."""
        branch, card = self.branch, self.card
        rest = (self.stage, card.event_id, card.last_comment_id, branch and (branch.name, branch.base))
        return f"{zlib.crc32(ascii(rest).encode()):x}" + (f"-{branch.tip}" if branch else "")


@dataclass(frozen=True)
class Reviews:
    # With those that the owner has put away.
    found: list[Review]
    state: State
    errors: list[LooseEndsError]
    # Those whose change means that a branch may have.
    files: list[str]


def read(own: Profile) -> Reviews:
    errors: list[LooseEndsError] = []
    try:
        state = store.load(own)
    except LooseEndsError as error:
        state, errors = State(), [error]
    by_repository: dict[Path, list[Review]] = defaultdict(list)
    reviews = []
    for card in _cards(own, errors):
        if place := branches.place_of(card):
            by_repository[place.repository].append(Review(card, place))
        else:
            reviews.append(Review(card))
    for repository, members in by_repository.items():
        try:
            reviews += _with_branches(repository, members, state)
        except LooseEndsError as error:
            reviews += [replace(each, problem=error) for each in members]
            errors.append(error)
    reviews = _worth_a_row(reviews)
    files = (
        file for each in reviews if each.place for file in branches.watched_files(each.place, each.branch)
    )
    return Reviews(reviews, state, errors, list(dict.fromkeys(files)))


def find(own: Profile, item: Item) -> Review:
    """As it is now, which must be as it was listed."""
    for review in read(own).found:
        if (review.id, review.revision) == (item.id, item.revision):
            return review
    raise changed()


def changed() -> LooseEndsError:
    return LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


def _cards(own: Profile, errors: list[LooseEndsError]) -> list[ReviewCard]:
    cards, since = [], time.time() - FINISHED_DAYS * 86400
    for board in kanban.boards(own).values():
        try:
            cards += _BOARDS.get(stamps.database(board.path), partial(kanban_reviews.read, board, since))
        except LooseEndsError as error:
            errors.append(error)
    has_any_in_review = any(card.status == "review" for card in cards)
    agents = homes.all_profiles(own) if has_any_in_review and kanban_reviews.agents_review(own) else []
    names = [profile.name for profile in agents]
    return [card for card in cards if card.status != "review" or card.assignee not in names]


def _with_branches(repository: Path, reviews: list[Review], state: State) -> list[Review]:
    known = branches.read_refs(repository)
    reviews = [
        replace(each, branch=branches.branch_of(each.card, each.place, known) if each.place else None)
        for each in reviews
    ]
    # Asked about together, since that starts no more gits than one branch does.
    asked: dict[str, set[str]] = defaultdict(set)
    for each in reviews:
        if branch := each.branch:
            asked[branch.base_tip].add(branch.tip)
            asked[branch.upstream_tip or branch.base_tip].add(branch.tip)
    held = {base: branches.held(repository, frozenset(tips), base) for base, tips in asked.items()}
    return [_with_standing(repository, each, held, state) for each in reviews]


def _with_standing(repository: Path, review: Review, held: dict[str, frozenset[str]], state: State) -> Review:
    if not (branch := review.branch):
        return review
    merge, conflict = state.merges.get(review.id), state.conflicts.get(review.id)
    if merge and merge.tip == branch.tip and branches.has_commit(repository, branch.base_tip, merge.after):
        return replace(review, is_merged=True, merge=merge)
    if conflict and (conflict.tip, conflict.base_tip) == (branch.tip, branch.base_tip):
        return replace(review, conflicts=conflict.files)
    bases = (branch.base_tip, branch.upstream_tip or branch.base_tip)
    return replace(review, is_merged=any(branch.tip in held[base] for base in bases))


def _worth_a_row(reviews: list[Review]) -> list[Review]:
    """A finished card has one while its branch is left to merge or, if it was merged here, to remove."""
    asking = sorted((each for each in reviews if each.stage == "asking"), key=lambda each: each.card.since)
    finished = [each for each in reviews if each.stage != "asking" and each.branch]
    # Cards can hand a branch on. The last one speaks for it.
    taken, rows = set(map(_branch_key, asking)), []
    for each in sorted(finished, key=lambda each: -each.card.since):
        if _branch_key(each) not in taken and (each.merge or not each.is_merged):
            rows.append(each)
        taken.add(_branch_key(each))
    return [*asking[:MAX_ROWS], *rows[:MAX_ROWS]]


def _branch_key(review: Review) -> tuple[Path, str] | None:
    return (review.place.repository, review.branch.name) if review.place and review.branch else None
