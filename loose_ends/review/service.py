"""Joins each card that asks for a review, or was finished, with its branch, evidence and pull request."""

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..core import freshness, stamps
from ..core.errors import LooseEndsError
from ..core.text import printable_name
from ..git import layout
from ..hermes.homes import Profile
from ..hermes.kanban import card_reviews, card_runs, card_survey
from ..hermes.kanban.board_db import Standing
from ..journal import pushes
from . import store
from .branches import places, reading
from .checks import status as check_status
from .memo import Memo
from .models import Direct, Review, Tested
from .pulls import finding
from .store import State

# A worker's last messages reach its chat within this time.
_SETTLING_SECONDS = 30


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


def changed() -> LooseEndsError:
    return LooseEndsError("ROW_CHANGED", "It has just changed, so nothing was done. Read it again.", 409)


def _read(profile: Profile) -> Reviews:
    survey = card_survey.read(profile)
    errors, memo = list(survey.errors), Memo(profile)
    try:
        state = store.load(profile)
    except LooseEndsError as error:
        state = State()
        errors.append(error)
    by_repository: dict[Path, list[Review]] = defaultdict(list)
    reviews = []
    for card in (*survey.for_review.values(), *survey.with_folder):
        review = Review(card, places.place_of(card))
        review = replace(
            review,
            history=survey.histories.get((card.board.name, card.id), review.history),
            starts=state.starts.get(review.id, ()),
            request=state.requests.get(review.id),
        )
        if review.place:
            by_repository[review.place.repository].append(review)
        else:
            reviews.append(review)
    for repository, members in by_repository.items():
        try:
            reviews += _in_repository(profile, repository, members, state, memo)
        except LooseEndsError as error:
            reviews += [replace(each, problem=error) for each in members if not each.is_done]
            errors.append(error)
    loose = _with_histories([each for each in reviews if not each.place])
    reviews = [
        *(each for each in reviews if each.place),
        *(finding.with_pull(each, state.pulls, None) for each in loose),
    ]
    found = [_with_evidence(profile, each, memo) for each in _worth_a_row(reviews)]
    memo.save()
    if errors:
        freshness.has_failed()
    return Reviews(found, state, errors, survey.standings)


def _in_repository(
    profile: Profile, repository: Path, reviews: list[Review], state: State, memo: Memo
) -> Iterator[Review]:
    name = printable_name(repository)
    asks = [
        reading.Ask(
            each.card, each.place, each.starts, state.bases.get(each.id), state.merges.get(each.id),
            state.pulls.get(each.id),
        )
        for each in reviews
        if each.place
    ]  # fmt: skip
    read = reading.read(
        repository, asks, [each for each in state.merges.values() if each.repository == name], memo
    )
    protected = pushes.protected(profile, repository)
    lately = time.time() - card_survey.FINISHED_DAYS * 86400
    found = {each.id: of_it for each, of_it in zip(reviews, read.found, strict=True)}
    open_ones = (
        each
        for each in reviews
        if not each.is_done
        or found[each.id].branch
        or each.card.since > lately
        or (each.id in state.pulls and state.pulls[each.id].state != "MERGED")
    )
    for review in _with_histories(list(open_ones)):
        assert review.place
        places.watch(review.place)
        branch, has_merge = found[review.id]
        conflict = state.conflicts.get(review.id)
        is_in_conflict = (
            branch and conflict and (conflict.tip, conflict.base_tip) == (branch.tip, branch.base.onto)
        )
        whole = replace(
            review,
            branch=branch,
            merge=state.merges.get(review.id) if has_merge else None,
            conflicts=conflict.files if conflict and is_in_conflict else [],
            check_command=state.check_commands.get(name),
            check=check_status.as_it_stands(profile, state.checks.get(review.id)),
            is_protected=bool(branch and branch.base.on_remote in protected),
        )
        whole = finding.with_pull(whole, state.pulls, read.remotes)
        is_news = review.key not in state.completions and (review.card.since > lately or not review.is_done)
        yield (
            whole
            if whole.pull or (branch and (branch.own or has_merge)) or not is_news
            else _off_branch(whole, memo)
        )


def _with_histories(reviews: list[Review]) -> Iterator[Review]:
    """Puts the implementer's words on each card, in place of a reviewer's."""
    for board in dict.fromkeys(each.card.board for each in reviews):
        on_board = [each for each in reviews if each.card.board == board]
        # The survey leaves out the cards that finished long ago, of which few still have a row.
        old = [each.card.id for each in on_board if each.is_done and not each.history.runs]
        histories = card_runs.read(board, old) if old else {}
        for each in on_board:
            card, history = each.card, histories.get(each.card.id, each.history)
            if (own := history.implementer) and (card.status == "done" or history.reviewer):
                summary = card_reviews.without_marker(own.summary)
                card = replace(
                    card, summary=summary, handover=own.handover, worker=own.profile or card.worker
                )
            yield replace(each, card=card, history=history)


def _off_branch(review: Review, memo: Memo) -> Review:
    """Looks for the work of a card that has no commit on a branch of its own."""
    place, card = review.place, review.card
    if not (place and card.left_at and (place.folder or review.starts)):
        return review
    freshness.depends_on(*(files := layout.head_files(place.folder or place.repository)))
    stamp = stamps.of(files)

    def look() -> tuple[Direct | None, int]:
        with freshness.unrecorded():
            direct = places.direct_commits(card, place, review.history, review.starts)
            return direct, places.changed_files(card, place) if review.is_done else 0

    direct, uncommitted = memo.of_files(
        stamp.is_settled and stamp.digest, (review.id, card.left_at, review.is_done), look
    )
    return replace(review, direct=direct and Direct(*direct), uncommitted=uncommitted)


def _with_evidence(profile: Profile, review: Review, memo: Memo) -> Review:
    attempt = review.history.last_attempt
    if not attempt or review.stage == "merged":
        return review

    def look() -> Tested | None:
        from .evidence import reading as evidence

        found = evidence.read(profile, review)
        return found and found.tested

    settled_at = attempt[-1].ended_at + _SETTLING_SECONDS
    if time.time() < settled_at:
        freshness.changes_at(min(time.time() + 5, settled_at))
        return replace(review, tested=look() or "unread")
    return replace(review, tested=memo.of_the_past((review.id, attempt[-1].id, settled_at), look) or "unread")


def _worth_a_row(reviews: list[Review]) -> list[Review]:
    """Picks the reviews that get a row.

    A finished card has one while its work is left to land or, if it landed from here, its branch to remove.
    """
    asking = sorted((each for each in reviews if not each.is_done), key=lambda each: each.card.since)
    # Cards can hand a branch on. The last one speaks for it.
    taken, rows = set(map(_branch_key, asking)), []
    for each in sorted((each for each in reviews if each.is_done), key=lambda each: -each.card.since):
        key = _branch_key(each)
        if (key is None or key not in taken) and _has_something_left(each):
            rows.append(each)
        taken.add(key)
    return [*asking, *rows]


def _has_something_left(review: Review) -> bool:
    if review.stage == "merged":
        if not (branch := review.branch):
            return False
        # Later Hermes deletes a branch that its worker has pushed, which leaves only the base to push.
        is_unpushed = review.merge and branch.base.push_to and not branch.is_merge_pushed
        return bool(review.merge or review.pull if branch.is_local else is_unpushed)
    return review.stage != "unmerged" or bool(review.branch or review.pull)


def _branch_key(review: Review) -> tuple[Path, str] | None:
    return (review.place.repository, review.branch.name) if review.place and review.branch else None
