"""Reads which cards of a board are waiting for a worker, have one, or were finished."""

import sqlite3
from dataclasses import dataclass

from .. import logs
from .board_db import DEFAULT_BOARD, Board, payload_of, seconds

STATUSES = ("triage", "todo", "scheduled", "ready", "running", "blocked", "review", "done", "archived")
_CRASHES = ("crashed", "timed_out", "spawn_failed")
_ACTIVE = """
    SELECT task.id, task.title, task.assignee, task.status, task.worker_pid, task.claim_lock, event.kind,
           event.payload, run.outcome, substr(run.error, 1, 2000) AS error,
           substr(run.summary, 1, 8000) AS summary,
           (SELECT max(created_at) FROM task_events
            WHERE task_id = task.id AND kind NOT IN ('respawn_guarded', 'skipped_nonspawnable', 'commented'))
               AS moved_at,
           (SELECT max(created_at) FROM task_events
            WHERE task_id = task.id AND kind IN ('unblocked', 'assigned')) >= run.ended_at AS is_retried
    FROM tasks AS task
    LEFT JOIN task_events AS event
           ON event.id = (SELECT max(id) FROM task_events WHERE task_id = task.id AND kind != 'commented')
    LEFT JOIN task_runs AS run ON run.id = (SELECT max(id) FROM task_runs WHERE task_id = task.id)
    WHERE task.status IN ('ready', 'running', 'review')"""
_FINISHED = """
    SELECT id, title, assignee, completed_at, substr(coalesce(
        (SELECT summary FROM task_runs WHERE task_id = tasks.id AND summary != '' ORDER BY id DESC),
        result, ''
    ), 1, 8000) FROM tasks WHERE status = 'done' AND completed_at >= ? ORDER BY completed_at DESC"""


@dataclass(frozen=True)
class ActiveCard:
    board: Board
    id: str
    title: str
    assignee: str | None
    status: str
    since: int
    # For a running card: its worker's process, and the machine that it is on.
    worker: tuple[int, str] | None
    # Why Hermes last declined to start a worker.
    guard: str | None
    # What Hermes recorded of a last worker that failed, unless the card has been sent on again since.
    crash: str | None
    summary: str


@dataclass(frozen=True)
class FinishedCard:
    board: Board
    id: str
    title: str
    assignee: str | None
    finished_at: int
    summary: str


@dataclass(frozen=True)
class Progress:
    active: list[ActiveCard]
    finished: list[FinishedCard]
    unknown_statuses: list[str]


def read(db: sqlite3.Connection, board: Board, finished_since: float) -> Progress:
    active = [_active(board, row) for row in db.execute(_ACTIVE)]
    finished = [
        FinishedCard(board, str(card_id), str(title), assignee and str(assignee), seconds(at), str(summary))
        for card_id, title, assignee, at, summary in db.execute(_FINISHED, (finished_since,))
    ]
    statuses = [str(status) for (status,) in db.execute("SELECT DISTINCT status FROM tasks")]
    return Progress(active, finished, [status for status in statuses if status not in STATUSES])


def worker_log(board: Board, card_id: str) -> str:
    """Reads the end of the log of a card's workers."""
    if not card_id.replace("_", "").isalnum():
        return ""
    folder = board.path.parent / "kanban" if board.name == DEFAULT_BOARD else board.path.parent
    return logs.tail(folder / "logs" / f"{card_id}.log")


def _active(board: Board, row: sqlite3.Row) -> ActiveCard:
    has_worker = row["status"] == "running" and row["worker_pid"]
    has_crashed = row["outcome"] in _CRASHES and not row["is_retried"]
    return ActiveCard(
        board,
        str(row["id"]),
        str(row["title"]),
        str(row["assignee"]) if row["assignee"] else None,
        row["status"],
        since=seconds(row["moved_at"]),
        worker=(row["worker_pid"], str(row["claim_lock"]).rpartition(":")[0]) if has_worker else None,
        guard=str(payload_of(row["payload"]).get("reason")) if row["kind"] == "respawn_guarded" else None,
        crash=str(row["error"] or row["outcome"]) if has_crashed else None,
        summary=str(row["summary"] or ""),
    )
