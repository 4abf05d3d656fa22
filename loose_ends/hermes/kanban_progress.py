"""Reads which cards of a board are waiting for a worker, have one, or were finished."""

from dataclasses import dataclass
from typing import Any

from . import logs
from .kanban import DEFAULT_BOARD, Board, opened, payload_of, seconds

STATUSES = ("triage", "todo", "scheduled", "ready", "running", "blocked", "review", "done", "archived")
_CRASHES = ("crashed", "timed_out", "spawn_failed")
_ACTIVE = """
    SELECT task.id, task.title, task.assignee, task.status, task.worker_pid, task.claim_lock, event.kind,
           event.payload, run.outcome, substr(run.error, 1, 2000), run.started_at,
           substr(run.summary, 1, 8000),
           (SELECT max(created_at) FROM task_events
            WHERE task_id = task.id AND kind NOT IN ('respawn_guarded', 'skipped_nonspawnable', 'commented')),
           (SELECT max(created_at) FROM task_events
            WHERE task_id = task.id AND kind IN ('unblocked', 'assigned')) >= run.ended_at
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
    # For a running card: its worker's process, the machine that it is on, and when it began.
    worker: tuple[int, str, int] | None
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


def read(board: Board, finished_since: float) -> Progress:
    with opened(board) as db:
        db.execute("BEGIN")
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            return Progress([], [], [])
        active = [_active(board, *row) for row in db.execute(_ACTIVE)]
        finished = [
            FinishedCard(
                board, str(card_id), str(title), assignee and str(assignee), seconds(at), str(summary)
            )
            for card_id, title, assignee, at, summary in db.execute(_FINISHED, (finished_since,))
        ]
        statuses = [str(status) for (status,) in db.execute("SELECT DISTINCT status FROM tasks")]
    return Progress(active, finished, [status for status in statuses if status not in STATUSES])


def worker_log(board: Board, card_id: str) -> str:
    """The end of it."""
    if not card_id.replace("_", "").isalnum():
        return ""
    folder = board.path.parent / "kanban" if board.name == DEFAULT_BOARD else board.path.parent
    return logs.tail(folder / "logs" / f"{card_id}.log")


def _active(board: Board, *row: Any) -> ActiveCard:
    (
        card_id,
        title,
        assignee,
        status,
        pid,
        lock,
        event,
        payload,
        outcome,
        error,
        began,
        summary,
        moved,
        is_retried,
    ) = row
    return ActiveCard(
        board,
        str(card_id),
        str(title),
        str(assignee) if assignee else None,
        status,
        since=seconds(moved),
        worker=(pid, str(lock).rpartition(":")[0], seconds(began)) if status == "running" and pid else None,
        guard=str(payload_of(payload).get("reason")) if event == "respawn_guarded" else None,
        crash=str(error or outcome) if outcome in _CRASHES and not is_retried else None,
        summary=str(summary or ""),
    )
