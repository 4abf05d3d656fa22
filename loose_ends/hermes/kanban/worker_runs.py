"""When and where kanban workers ran."""

import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...core.errors import LooseEndsError
from ..homes import Profile
from . import board_db

_RUNS = """
    SELECT workspace_path, run.started_at, run.ended_at FROM task_runs AS run JOIN tasks ON tasks.id = task_id
    WHERE workspace_path != '' AND coalesce(run.ended_at, ?1) >= ?1"""


class Run(NamedTuple):
    folder: Path
    started_at: float
    # The present, for one that still runs.
    ended_at: float


def since(own: Profile, moment: float) -> list[Run]:
    """On all boards that can be read."""
    found = []
    with suppress(LooseEndsError):
        for board in board_db.boards(own).values():
            with suppress(LooseEndsError), board_db.opened(board) as db:
                found += [
                    Run(
                        Path(str(folder)).resolve(),
                        board_db.seconds(start),
                        board_db.seconds(end) or time.time(),
                    )
                    for folder, start, end in db.execute(_RUNS, (moment,))
                    if board_db.seconds(start)
                ]
    return found
