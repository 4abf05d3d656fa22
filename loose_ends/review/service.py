"""Joins each card that asks for a review, or was finished, with its branch."""

import zlib
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from ..core import freshness
from ..core.errors import LooseEndsError
from ..core.items import Item, card_key
from ..hermes.homes import Profile
from ..hermes.kanban import card_survey
from ..hermes.kanban.board_db import Standing
from ..hermes.kanban.card_reviews import ReviewCard
from . import branches, store
from .branches import Branch, Place
from .store import Merge, State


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
        """Returns the row's revision.

        It holds the branch's commit, so an action on one revision is an action on that commit.
        """
        branch, card = self.branch, self.card
        rest = (self.stage, card.event_id, card.last_comment_id, branch and (branch.name, branch.base))
        return f"{zlib.crc32(ascii(rest).encode()):x}" + (f"-{branch.tip}" if branch else "")


@dataclass(frozen=True)
class Reviews:
    # With those that the owner has put away.
    found: list[Review]
    state: State
    errors: list[LooseEndsError]
    standings: dict[card_survey.Address, Standing]


_REVIEWS = freshness.Cache[Reviews]()


def read(profile: Profile) -> Reviews:
    return _REVIEWS.get(profile, partial(_read, profile))


def finished_cards(profile: Profile) -> set[str]:
    """Gives the `card_key` of each completion that has a row here, or that the owner dealt with here."""
    reviews = read(profile)
    return {*(each.key for each in reviews.found), *reviews.state.completions}


def _read(profile: Profile) -> Reviews:
    survey = card_survey.read(profile)
    errors = list(survey.errors)
    try:
        state = store.load(profile)
    except LooseEndsError as error:
        state = State()
        errors.append(error)
    by_repository: dict[Path, list[Review]] = defaultdict(list)
    reviews = []
    for card in (*survey.for_review.values(), *survey.with_folder):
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
    if errors:
        freshness.has_failed()
    return Reviews(_worth_a_row(reviews), state, errors, survey.standings)


def find(profile: Profile, item: Item) -> Review:
    """Reads the item's review as it is now, and refuses unless that is as it was listed."""
    for review in read(profile).found:
        if (review.id, review.revision) == (item.id, item.revision):
            return review
    raise changed()


def changed() -> LooseEndsError:
    return LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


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
    """Picks the reviews that get a row.

    A finished card has one while its branch is left to merge or, if it was merged here, to remove.
    """
    asking = sorted((each for each in reviews if each.stage == "asking"), key=lambda each: each.card.since)
    finished = [each for each in reviews if each.stage != "asking" and each.branch]
    # Cards can hand a branch on. The last one speaks for it.
    taken, rows = set(map(_branch_key, asking)), []
    for each in sorted(finished, key=lambda each: -each.card.since):
        if _branch_key(each) not in taken and (each.merge or not each.is_merged):
            rows.append(each)
        taken.add(_branch_key(each))
    return [*asking, *rows]


def _branch_key(review: Review) -> tuple[Path, str] | None:
    return (review.place.repository, review.branch.name) if review.place and review.branch else None
