"""Reads each board once for Corkboard, Review and Activity, and sorts its cards by what they wait for."""

import sqlite3
import time
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ...core import freshness
from ...core.errors import LooseEndsError
from .. import config, homes
from ..homes import Profile
from . import board_db, card_progress, card_reviews, card_runs
from .board_db import Board, KanbanCard, Standing
from .card_progress import ActiveCard, FinishedCard, Progress
from .card_reviews import ReviewCard
from .card_runs import History

FINISHED_DAYS = 7
# How far back a card without a folder is searched for a pull request.
PULL_REQUEST_DAYS = 30

# A board's name, and a card's id.
Address = tuple[str, str]


class _Reading(NamedTuple):
    waiting: dict[str, KanbanCard]
    asking: list[ReviewCard]
    progress: Progress
    with_folder: list[ReviewCard]
    standings: dict[str, Standing]
    histories: dict[str, History]


@dataclass
class Survey:
    board_count: int = 0
    # By board, for those that could be read: the cards that are blocked, or were rewritten while they were.
    waiting: dict[str, dict[str, KanbanCard]] = field(default_factory=dict)
    # Those that ask the owner for a review. They get no other row, so with Review off it is empty.
    for_review: dict[Address, ReviewCard] = field(default_factory=dict)
    # With Review off, those of them that are in the column `review`.
    left_in_review: list[ActiveCard] = field(default_factory=list)
    # Those that have a worker, or wait for one.
    active: list[ActiveCard] = field(default_factory=list)
    finished: list[FinishedCard] = field(default_factory=list)
    # Finished cards that may have left a branch.
    with_folder: list[ReviewCard] = field(default_factory=list)
    # Of the cards that wait or ask.
    standings: dict[Address, Standing] = field(default_factory=dict)
    # Of the cards that ask, and of those that may have left work lately.
    histories: dict[Address, History] = field(default_factory=dict)
    # Each board and status that we do not know.
    unknown_statuses: list[tuple[str, str]] = field(default_factory=list)
    errors: list[LooseEndsError] = field(default_factory=list)


_SURVEYS = freshness.Cache[Survey]()
_READINGS = freshness.Cache[_Reading]()


def read(profile: Profile) -> Survey:
    try:
        boards = tuple(board_db.boards(profile).values())
    except LooseEndsError as error:
        return Survey(errors=[error])
    return _SURVEYS.get((profile, boards), partial(_survey, profile, boards))


def _survey(profile: Profile, boards: tuple[Board, ...]) -> Survey:
    survey, has_review = Survey(len(boards)), config.is_surely_on(profile, "review")
    for board in boards:
        try:
            found = _READINGS.get(board, partial(_read, board))
        except LooseEndsError as error:
            freshness.has_failed()
            survey.errors.append(error)
            continue
        asking = {card.id: card for card in found.asking if not _is_for_an_agent(profile, card)}
        survey.waiting[board.name] = found.waiting
        survey.active += [card for card in found.progress.active if card.id not in asking]
        if has_review:
            survey.for_review |= {(board.name, card.id): card for card in asking.values()}
        else:
            survey.left_in_review += [card for card in found.progress.active if card.id in asking]
        survey.finished += found.progress.finished
        survey.with_folder += found.with_folder
        survey.standings |= {(board.name, card_id): each for card_id, each in found.standings.items()}
        survey.histories |= {(board.name, card_id): each for card_id, each in found.histories.items()}
        survey.unknown_statuses += [(board.name, status) for status in found.progress.unknown_statuses]
    return survey


def _is_for_an_agent(own_profile: Profile, card: ReviewCard) -> bool:
    if card.status != "review" or not card_reviews.agents_review(own_profile):
        return False
    return any(card.assignee == profile.name for profile in homes.all_profiles(own_profile))


def _read(board: Board) -> _Reading:
    """Reads it as of one moment."""
    now = time.time()
    with board_db.opened(board) as db:
        db.row_factory = sqlite3.Row
        db.execute("BEGIN")
        if not board_db.has_tables(db):
            return _Reading({}, [], Progress([], [], []), [], {}, {})
        waiting = board_db.read_waiting(db)
        asking = card_reviews.read_asking(db, board, waiting.values())
        standings = {
            each: board_db.read_standing(db, each) for each in (*waiting, *(card.id for card in asking))
        }
        lately = now - FINISHED_DAYS * 86400
        with_folder = card_reviews.read_finished(db, board, now - PULL_REQUEST_DAYS * 86400)
        recent = (card for card in with_folder if card.since > lately)
        return _Reading(
            waiting,
            asking,
            card_progress.read(db, board, lately),
            with_folder,
            {card_id: each for card_id, each in standings.items() if each},
            card_runs.read_from(db, (card.id for card in (*asking, *recent))),
        )
