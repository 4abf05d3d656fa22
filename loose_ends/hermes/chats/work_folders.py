"""The folders that Hermes knows the user works in: those of its projects list, and of recent chats."""

import sqlite3
from contextlib import closing, suppress

from ...core.database import connect_read_only
from ...core.errors import LooseEndsError
from ..homes import Profile
from . import state_db

MAX_FOLDERS = 100
_OF_PROJECTS = """
    SELECT primary_path FROM projects WHERE NOT archived
    UNION SELECT path FROM project_folders JOIN projects ON id = project_id WHERE NOT archived LIMIT ?
"""
_OF_CHATS = """
    SELECT cwd FROM sessions WHERE started_at >= ? AND NOT archived
    GROUP BY cwd ORDER BY max(started_at) DESC LIMIT ?
"""
# A worker's chat ends with its card, whatever its row says.
_OF_ACTIVE_CHATS = """
    SELECT DISTINCT cwd FROM sessions
    WHERE cwd != '' AND ended_at IS NULL AND NOT archived AND source != 'kanban' AND (
        started_at >= ?1 OR EXISTS (SELECT 1 FROM messages WHERE session_id = sessions.id AND timestamp >= ?1)
    ) AND coalesce((SELECT content FROM messages WHERE session_id = sessions.id ORDER BY id LIMIT 1), '')
        NOT LIKE 'work kanban task %'
"""


def of_projects(profile: Profile) -> list[str]:
    """Lists the folders of Hermes's projects.

    Empty if the list cannot be read: these are only suggestions.
    """
    path = profile.home / "projects.db"
    with suppress(sqlite3.Error, OSError):
        if path.is_file():
            with closing(connect_read_only(path, state_db.BUSY_SECONDS)) as db:
                return _texts(db.execute(_OF_PROJECTS, (MAX_FOLDERS,)))
    return []


def of_chats(profile: Profile, since: float) -> list[str]:
    """Lists the folders of the chats begun since then, the latest first.

    Empty if the chats cannot be read.
    """
    with suppress(LooseEndsError), state_db.opened(profile) as db:
        return _texts(db.execute(_OF_CHATS, (since, MAX_FOLDERS))) if db else []
    return []


def of_active_chats(profile: Profile, since: float) -> list[str]:
    """Lists the folders of the chats that have not ended, and were begun or written in since then."""
    with state_db.opened(profile) as db:
        return _texts(db.execute(_OF_ACTIVE_CHATS, (since,))) if db else []


def _texts(rows: sqlite3.Cursor) -> list[str]:
    return [row[0] for row in rows if row[0] and isinstance(row[0], str)]
