"""Reads where cards are worked on: their folders and branches, and when workers ran there."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...core.errors import LooseEndsError
from ..homes import Profile
from . import board_db
from .board_db import Board

_RUNS = """
    SELECT workspace_path, workspace_kind = 'worktree', branch_name, CAST(run.started_at AS REAL),
           CAST(run.ended_at AS REAL)
    FROM tasks LEFT JOIN task_runs AS run ON run.task_id = tasks.id
    WHERE workspace_path != '' AND workspace_kind != 'scratch'
"""
_RUNS_SINCE = """
    SELECT workspace_path, run.started_at, run.ended_at FROM task_runs AS run JOIN tasks ON tasks.id = task_id
    WHERE workspace_path != '' AND coalesce(run.ended_at, ?1) >= ?1"""
_IN_USE = """
    SELECT title, status, workspace_path, coalesce(nullif(branch_name, ''), 'wt/' || id) FROM tasks
    WHERE status NOT IN ('done', 'archived') AND workspace_path != ''
"""
_CLEANED = """
    SELECT workspace_path, EXISTS (
        SELECT 1 FROM task_links JOIN tasks AS child ON child.id = child_id
        WHERE parent_id = task.id AND child.id != ?1 AND child.status NOT IN ('done', 'archived')
    ) FROM tasks AS task WHERE workspace_kind = 'worktree' AND workspace_path != ''
    AND (id = ?1 OR id IN (SELECT parent_id FROM task_links WHERE child_id = ?1))
"""


class Run(NamedTuple):
    has_own_worktree: bool
    branch: str | None
    started_at: float | None
    ended_at: float | None


def runs(profile: Profile) -> Iterator[tuple[str, Run]]:
    """Yields the runs of every board, each with its folder as the card gives it.

    Raises if a board cannot be read.
    """
    for board in board_db.boards(profile).values():
        with board_db.opened(board) as db:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                yield from [(str(folder), Run(*run)) for folder, *run in db.execute(_RUNS)]


class FolderRun(NamedTuple):
    folder: Path
    started_at: float
    # The present, for one that still runs.
    ended_at: float


def runs_since(profile: Profile, moment: float) -> list[FolderRun]:
    """Lists the runs in a folder that had not ended by then, on all boards that can be read."""
    found = []
    with suppress(LooseEndsError):
        for board in board_db.boards(profile).values():
            with suppress(LooseEndsError), board_db.opened(board) as db:
                found += [
                    FolderRun(
                        Path(str(folder)).resolve(),
                        board_db.seconds(start),
                        board_db.seconds(end) or time.time(),
                    )
                    for folder, start, end in db.execute(_RUNS_SINCE, (moment,))
                    if board_db.seconds(start)
                ]
    return found


@dataclass(frozen=True)
class Workspace:
    title: str
    is_running: bool
    folder: str
    # The branch that Hermes gives the card's worktree.
    branch: str


def in_use(profile: Profile) -> list[Workspace]:
    """Lists the workspaces of unfinished cards.

    It fails if a board cannot be read, since its workers could be anywhere.
    """
    found = []
    for board in board_db.boards(profile).values():
        with board_db.opened(board) as db:
            found += [
                Workspace(str(title), status == "running", str(folder), str(branch))
                for title, status, folder, branch in db.execute(_IN_USE)
            ]
    return found


def cleaned_after(board: Board, card_id: str) -> dict[Path, bool]:
    """Finds the worktrees that later Hermes deletes once this card is done, ignored files and all.

    They are its own and its parents'. Each comes with whether another card puts that off until later.
    """
    with board_db.opened(board) as db:
        found = db.execute(_CLEANED, (card_id,))
        return {Path(str(folder)).expanduser(): bool(is_later) for folder, is_later in found}
