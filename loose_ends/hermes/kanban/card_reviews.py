"""Reads the cards that ask for a review, and the folders in which cards are worked on."""

import os
import re
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...core.errors import LooseEndsError
from ...core.text import one_line
from ..homes import Profile
from ..host import live
from . import board_db
from .board_db import Board, opened, payload_of, seconds

_MARKER = re.compile(r"[\s*`\[]*review[-_ ]required[*`\]]*\s*(?::[*`]*|$)\s*", re.IGNORECASE)
_CARDS = """
    SELECT task.id, title, substr(body, 1, 4000) AS body, assignee, task.status, workspace_kind,
           workspace_path, branch_name, block_kind, task.started_at, completed_at, run.profile,
           substr(coalesce(run.summary, result), 1, 20000) AS summary,
           substr(run.metadata, 1, 100000) AS metadata, move.id AS move_id, move.created_at AS moved_at,
           (SELECT max(id) FROM task_comments WHERE task_id = task.id) AS comment_id,
           (SELECT ended_at FROM task_runs WHERE id = (
               SELECT max(run_id) FROM task_events WHERE task_id = task.id AND kind = 'claimed')) AS left_at,
           (SELECT count(*) FROM task_links WHERE parent_id = task.id) AS dependents,
           (SELECT substr(group_concat(body, ' '), -20000) FROM task_comments
            WHERE task_id = task.id AND author != 'owner' AND body LIKE '%://%/pull%') AS linking,
           (SELECT max(created_at) FROM task_comments
            WHERE task_id = task.id AND body LIKE '%://github.com/%/pull/%') AS linked_at,
           (SELECT substr(body, 1, 4000) FROM task_comments WHERE task_id = task.id AND author != 'owner'
            AND created_at >= run.started_at ORDER BY id DESC) AS last_word
    FROM tasks AS task
    LEFT JOIN task_runs AS run
           ON run.id = (SELECT max(id) FROM task_runs WHERE task_id = task.id AND summary != '')
    LEFT JOIN task_events AS move ON move.id = (
        SELECT max(id) FROM task_events WHERE task_id = task.id
        AND kind IN ('created', 'status', 'unblocked', 'review_requested', 'completed'))
    WHERE """
_FINISHED = """task.status = 'done' AND (workspace_kind != 'scratch' OR (completed_at >= ? AND EXISTS (
    SELECT 1 FROM task_runs WHERE task_id = task.id AND (summary LIKE '%/pull/%' OR metadata LIKE '%/pull/%')
)))"""


@dataclass(frozen=True)
class ReviewCard:
    board: Board
    id: str
    title: str
    body: str
    assignee: str | None
    # The profile that did the work, which a card in `review` may no longer be assigned to.
    worker: str | None
    # `blocked`, `triage`, `review` or `done`.
    status: str
    started_at: int
    # When its last worker ended, or 0.
    left_at: int
    # When it asked or was finished, and the event that says so.
    since: int
    event_id: int
    last_comment_id: int
    summary: str
    # What else its worker handed over, such as the tests that it ran.
    handover: dict[str, Any]
    # `scratch`, `dir` or `worktree`.
    workspace: str
    folder: Path | None
    branch: str | None
    dependents: int
    # That of its last block, if the worker gave one.
    block_kind: str | None
    # Its workers' comments that may link to a pull request.
    linking: str
    # Until then Hermes starts no worker for it, since a comment links to a pull request.
    held_until: int
    # Its last worker's last comment.
    last_word: str


@dataclass(frozen=True)
class FolderCard:
    board: str
    id: str
    title: str
    status: str


def read_asking(
    db: sqlite3.Connection, board: Board, waiting: Iterable[board_db.KanbanCard]
) -> list[ReviewCard]:
    """Reads the cards in `review`, and those of the `waiting` whose block asks for one."""
    asking = [_card(board, row) for row in db.execute(_CARDS + "task.status = 'review'")]
    for card in waiting:
        if (block := card.block) and block.state in ("blocked", "triage") and _MARKER.match(block.reason):
            asking += [_card(board, row, block) for row in db.execute(_CARDS + "task.id = ?", (card.id,))]
    return asking


def read_finished(db: sqlite3.Connection, board: Board, since: float) -> list[ReviewCard]:
    """Reads the finished cards that had a lasting folder, and those since then that name a pull request."""
    return [_card(board, row) for row in db.execute(_CARDS + _FINISHED, (since,))]


def agents_review(profile: Profile) -> bool:
    """Says whether Hermes starts a worker for a card in `review` that is assigned to a profile."""
    return live.kanban_setting(profile, "review_dispatch") is not False


def how_to_ask_again(card: ReviewCard) -> str:
    """Tells the next worker how to ask for review again.

    After two blocks of one kind, Hermes has a model rewrite the card.
    """
    if card.status not in ("blocked", "triage"):
        return ""
    kind = "no kind" if card.block_kind == "needs_input" else "the kind `needs_input`"
    return f"To ask for review again, block with `review-required:` and {kind}."


def without_marker(summary: str) -> str:
    return _MARKER.sub("", summary, count=1) if _MARKER.match(summary) else summary


def how_to_ask_a_person() -> str:
    """Tells a worker what reaches the owner. Hermes's own review goes to an agent."""
    return (
        "If this card says that the owner or another person reviews the work, commit it, and then call "
        "kanban_block with a reason that starts `review-required:` and sums it up. Do not call "
        "kanban_request_review for that: it hands the card to an agent. "
        "The owner sees the commands that you ran. Name a pull request in your summary, not in a comment."
    )


def why_held(card: ReviewCard) -> str | None:
    if card.held_until <= time.time():
        return None
    return (
        "A comment links to a pull request, so Hermes may start no worker for this card for a day. "
        "To go on sooner, make a new card on its branch."
    )


def contract_of(board: Board, card_id: str) -> str | None:
    """Reads the repository or pull request whose checks later Hermes demands before it completes the card."""
    with opened(board) as db:
        db.row_factory = sqlite3.Row
        row = db.execute("SELECT * FROM tasks WHERE id = ?", (card_id,)).fetchone()
    contract = dict(row or {}).get("completion_contract")
    return one_line(str(contract), 200) if contract not in (None, "", "local-only") else None


def finished_at(board: Board, card_id: str) -> int:
    with opened(board) as db:
        row = db.execute("SELECT completed_at FROM tasks WHERE id = ?", (card_id,)).fetchone()
    return seconds(row and row[0])


def cards_by_folder(profile: Profile) -> dict[Path, FolderCard]:
    """Finds the card of each folder.

    Where several share a folder, an unfinished one goes first, and then the newest.
    """
    placed = """SELECT workspace_path, id, title, status FROM tasks
                WHERE workspace_kind != 'scratch' AND workspace_path != '' AND started_at
                ORDER BY status NOT IN ('done', 'archived'), started_at"""
    found = {}
    with suppress(LooseEndsError):  # Today names a board that cannot be read.
        for board in board_db.boards(profile).values():
            with suppress(LooseEndsError), opened(board) as db:
                for path, card_id, title, status in db.execute(placed):
                    if folder := _folder(path):
                        shown = one_line(str(title), 150), one_line(str(status), 40)
                        found[folder] = FolderCard(board.name, str(card_id), *shown)
    return found


def _card(board: Board, row: sqlite3.Row, block: board_db.Block | None = None) -> ReviewCard:
    since = row["completed_at"] if row["status"] == "done" else row["moved_at"]
    assignee = str(row["assignee"]) if row["assignee"] else None
    return ReviewCard(
        board,
        str(row["id"]),
        str(row["title"]),
        str(row["body"] or ""),
        assignee,
        worker=str(row["profile"]) if row["profile"] else assignee,
        status=row["status"],
        started_at=seconds(row["started_at"]),
        left_at=seconds(row["left_at"]),
        since=block.at if block else seconds(since),
        event_id=block.event_id if block else row["move_id"] or 0,
        last_comment_id=row["comment_id"] or 0,
        summary=without_marker(block.reason[:20_000]) if block else str(row["summary"] or ""),
        handover=payload_of(row["metadata"]),
        workspace=str(row["workspace_kind"]),
        folder=_folder(row["workspace_path"]),
        branch=str(row["branch_name"]) if row["branch_name"] else None,
        dependents=row["dependents"],
        block_kind=row["block_kind"],
        linking=str(row["linking"] or ""),
        held_until=seconds(row["linked_at"]) + 86400,
        last_word=str(row["last_word"] or ""),
    )


def _folder(stored: object) -> Path | None:
    with suppress(OSError, ValueError, RuntimeError):
        if isinstance(stored, str) and (path := Path(stored).expanduser()).is_absolute():
            return Path(os.path.realpath(path))
    return None
