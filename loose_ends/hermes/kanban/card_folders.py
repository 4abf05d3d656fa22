"""Where kanban workers have worked, and when."""

from collections.abc import Iterator
from typing import NamedTuple

from ..homes import Profile
from . import board_db

_RUNS = """
    SELECT workspace_path, workspace_kind = 'worktree', branch_name, CAST(run.started_at AS REAL),
           CAST(run.ended_at AS REAL)
    FROM tasks LEFT JOIN task_runs AS run ON run.task_id = tasks.id
    WHERE workspace_path != '' AND workspace_kind != 'scratch'
"""


class Run(NamedTuple):
    has_own_worktree: bool
    branch: str | None
    started_at: float | None
    ended_at: float | None


def runs(profile: Profile) -> Iterator[tuple[str, Run]]:
    """Of every board, each with its folder as the card gives it. Raises if a board cannot be read."""
    for board in board_db.boards(profile).values():
        with board_db.opened(board) as db:
            if db.execute("SELECT 1 FROM sqlite_master").fetchone():
                yield from [(str(folder), Run(*run)) for folder, *run in db.execute(_RUNS)]
