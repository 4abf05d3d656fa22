"""Reads who worked on a card: what its implementer handed over, and who reviewed that."""

import sqlite3
from collections.abc import Iterable
from typing import Any, NamedTuple

from .board_db import Board, opened, payload_of, seconds

MAX_RUNS = 30
_RUNS = f"""
    SELECT run.id, profile, outcome, started_at, ended_at, substr(summary, 1, 20000),
           substr(metadata, 1, 100000),
           (SELECT coalesce(payload, '') FROM task_events
            WHERE task_id = ?1 AND run_id = run.id AND kind = 'claimed')
    FROM task_runs AS run WHERE task_id = ?1 ORDER BY run.id DESC LIMIT {MAX_RUNS}"""


class Run(NamedTuple):
    id: int
    profile: str
    outcome: str
    started_at: int
    ended_at: int
    summary: str
    handover: dict[str, Any]
    # False for one that Hermes made up, to hold what a person said.
    had_worker: bool
    is_review: bool


class History(NamedTuple):
    # The oldest first.
    runs: tuple[Run, ...] = ()

    @property
    def implementer(self) -> Run | None:
        """Gives the last run that did the work, and said so. A verdict on it is no such run."""
        own = [each for each in self.runs if each.summary and not each.is_review]
        if len(own) > 1 and not own[-1].had_worker and own[-1].outcome == "completed":
            own.pop()
        return own[-1] if own else None

    @property
    def last_attempt(self) -> list[Run]:
        """Lists the runs of workers from the implementer's on."""
        worked = [each for each in self.runs if each.had_worker and each.ended_at]
        first = self.implementer
        return [each for each in worked if first and each.id >= first.id] or worked[-1:]

    @property
    def reviewer(self) -> Run | None:
        return next((each for each in reversed(self.last_attempt) if each.is_review), None)


def read(board: Board, card_ids: Iterable[str]) -> dict[str, History]:
    with opened(board) as db:
        return read_from(db, card_ids)


def read_from(db: sqlite3.Connection, card_ids: Iterable[str]) -> dict[str, History]:
    return {each: History(tuple(map(_run, db.execute(_RUNS, (each,))))[::-1]) for each in card_ids}


def _run(row: sqlite3.Row | tuple[Any, ...]) -> Run:
    run_id, profile, outcome, started_at, ended_at, summary, metadata, claim = row
    return Run(
        run_id,
        str(profile or ""),
        str(outcome or ""),
        seconds(started_at),
        seconds(ended_at),
        str(summary or ""),
        payload_of(metadata),
        had_worker=claim is not None,
        is_review=payload_of(claim).get("source_status") == "review",
    )
