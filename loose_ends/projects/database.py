"""projects.db, and what Pickup asks of it. Scans can be made again; the rest is the user's."""

import sqlite3
import time
from pathlib import Path

from ..core.database import Database
from ..hermes.homes import Profile

_MAX_FOR_PICKUP = 20


def _hand_over_to_journal(db: sqlite3.Connection, folder: Path) -> None:
    """Has the journal made, whose first migration takes over the copies and the tidies."""
    if db.execute("SELECT 1 FROM copies").fetchone():
        from ..journal import store

        with store.DATABASE.write(folder):
            pass


DATABASE = Database(
    "projects",
    [
        [
            """CREATE TABLE watch_paths (
                id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL UNIQUE, type TEXT NOT NULL,
                label TEXT, enabled INTEGER NOT NULL DEFAULT 1, created_at TEXT NOT NULL,
                sort_order INTEGER NOT NULL, error TEXT
            )""",
            """CREATE TABLE found (
                watch_id INTEGER NOT NULL, project_id TEXT NOT NULL, PRIMARY KEY (watch_id, project_id)
            )""",
            """CREATE TABLE projects (
                id TEXT PRIMARY KEY, path TEXT NOT NULL, read_at REAL, state TEXT, history TEXT, error TEXT,
                docker_ports TEXT
            )""",
            """CREATE TABLE sweep (
                id INTEGER PRIMARY KEY CHECK (id = 1), started_at REAL NOT NULL,
                docker_available INTEGER NOT NULL
            )""",
            "CREATE TABLE favourites (project_id TEXT PRIMARY KEY)",
            "CREATE TABLE selections (project_id TEXT PRIMARY KEY, worktree_id TEXT NOT NULL)",
            """CREATE TABLE copies (
                id TEXT PRIMARY KEY, project_id TEXT NOT NULL, project TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, saved_at REAL NOT NULL,
                left_behind TEXT NOT NULL DEFAULT '{}'
            )""",
        ],
        [
            "ALTER TABLE projects ADD COLUMN extents TEXT",
            """CREATE TABLE ignored (
                project_id TEXT NOT NULL, kind TEXT NOT NULL, extent TEXT NOT NULL, ignored_at REAL NOT NULL,
                PRIMARY KEY (project_id, kind)
            )""",
            """CREATE TABLE gone_remotes (
                project_id TEXT NOT NULL, address TEXT NOT NULL, PRIMARY KEY (project_id, address)
            )""",
            "CREATE TABLE tidies (id TEXT PRIMARY KEY, done_at REAL NOT NULL, copies TEXT NOT NULL)",
        ],
        [
            "UPDATE projects SET state = json_remove(state, '$.unpushed_branches') WHERE json_valid(state)",
            """UPDATE projects SET state = json_set(state, '$.own_changes', json_object(
                   'path', path, 'branch', json_extract(state, '$.current_branch'),
                   'changed_count', json_extract(state, '$.changed_count'),
                   'file_count', json_extract(state, '$.changed_count')
               )) WHERE json_valid(state) AND json_extract(state, '$.changed_count')
                  AND json_extract(state, '$.own_changes') IS NULL""",
        ],
        [
            _hand_over_to_journal,
            "DROP TABLE copies",
            "DROP TABLE tidies",
            """CREATE TABLE conflicts (
                project_id TEXT NOT NULL, tip TEXT NOT NULL, theirs TEXT NOT NULL, files TEXT NOT NULL,
                PRIMARY KEY (project_id, tip, theirs)
            )""",
            """CREATE TABLE refused_pushes (
                project_id TEXT NOT NULL, theirs TEXT NOT NULL, PRIMARY KEY (project_id, theirs)
            )""",
            """CREATE TABLE other_names (
                project_id TEXT NOT NULL, branch TEXT NOT NULL, theirs TEXT NOT NULL, tip TEXT NOT NULL,
                PRIMARY KEY (project_id, branch, theirs)
            )""",
        ],
    ],
)


def lately_worked_in(profile: Profile, days: float) -> list[Path]:
    """Gives the readable projects that were worked in within those days, the latest first.

    Not one whose changes are ignored, or its row would only come back as a resume card.
    """
    query = """SELECT path, json_extract(state, '$.worked_at') AS worked_at FROM projects
           WHERE coalesce(error, '') = '' AND worked_at BETWEEN ? AND ? AND id IN (
               SELECT project_id FROM found JOIN watch_paths ON watch_paths.id = watch_id WHERE enabled
           ) AND id NOT IN (SELECT project_id FROM ignored WHERE kind IN ('uncommitted', 'unpushed'))
           ORDER BY worked_at DESC, id LIMIT ?"""
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute(query, (time.time() - days * 86400, time.time(), _MAX_FOR_PICKUP))
        return [Path(row["path"]) for row in rows]
