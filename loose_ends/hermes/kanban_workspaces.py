"""The folders and branches that unfinished kanban cards work in."""

from dataclasses import dataclass

from . import kanban
from .homes import Profile

_IN_USE = """
    SELECT title, status, workspace_path, coalesce(nullif(branch_name, ''), 'wt/' || id) FROM tasks
    WHERE status NOT IN ('done', 'archived') AND workspace_path != ''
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
    for board in kanban.boards(own).values():
        with kanban.opened(board) as db:
            found += [
                Workspace(str(title), status == "running", str(folder), str(branch))
                for title, status, folder, branch in db.execute(_IN_USE)
            ]
    return found
