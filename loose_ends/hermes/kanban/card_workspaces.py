"""The folders and branches that unfinished kanban cards work in."""

from dataclasses import dataclass
from pathlib import Path

from ..homes import Profile
from . import board_db
from .board_db import Board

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


@dataclass(frozen=True)
class Workspace:
    title: str
    is_running: bool
    folder: str
    # The branch that Hermes gives the card's worktree.
    branch: str


def in_use(own: Profile) -> list[Workspace]:
    """Fails if a board cannot be read, since its workers could be anywhere."""
    found = []
    for board in board_db.boards(own).values():
        with board_db.opened(board) as db:
            found += [
                Workspace(str(title), status == "running", str(folder), str(branch))
                for title, status, folder, branch in db.execute(_IN_USE)
            ]
    return found


def cleaned_after(board: Board, card_id: str) -> dict[Path, bool]:
    """The worktrees that later Hermes deletes once this card is done, ignored files and all.

    They are its own and its parents'. Each comes with whether another card puts that off until later.
    """
    with board_db.opened(board) as db:
        found = db.execute(_CLEANED, (card_id,))
        return {Path(str(folder)).expanduser(): bool(is_later) for folder, is_later in found}
