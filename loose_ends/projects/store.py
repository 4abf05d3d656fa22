"""projects.db. Scans can be made again; all the rest is the user's."""

import hashlib
import json
import re
import sqlite3
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..core.database import Database
from . import risks
from .models import Destination, DirtyFolder, NamedStash, Project, UnpushedTip, WatchPath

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
    ],
)

# A project under two watch paths belongs to the first: min() chooses the row for the other columns.
_PROJECTS = """
    SELECT projects.id, projects.path, read_at, state, projects.error, docker_ports, watch_id,
           min(sort_order) AS sort_order, projects.id IN favourites AS is_favourite,
           (SELECT docker_available FROM sweep) AS docker_available,
           (SELECT group_concat(kind) FROM ignored WHERE ignored.project_id = projects.id) AS ignored
    FROM found JOIN projects ON projects.id = project_id JOIN watch_paths ON watch_paths.id = watch_id
    WHERE enabled AND (:name IS NULL OR :name IN (projects.id, substr(projects.path, -length(:name))))
    GROUP BY projects.id
"""
_LISTS = {"dirty_worktrees": DirtyFolder, "unpushed_tips": UnpushedTip, "latest_stashes": NamedStash}


def id_of(prefix: str, path: Path, digits: int) -> str:
    return f"{prefix}_{hashlib.sha256(bytes(path)).hexdigest()[:digits]}"


def project_id(path: Path) -> str:
    return id_of("p", path, 12)


def is_project_id(name: str) -> bool:
    return bool(re.fullmatch("p_[0-9a-f]{12}", name))


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()


def watch_paths(db: sqlite3.Connection) -> list[WatchPath]:
    rows = db.execute(
        """SELECT id, path, type, label, enabled, created_at, error,
                  (SELECT count(*) FROM found WHERE watch_id = id) AS project_count
           FROM watch_paths ORDER BY sort_order, id"""
    )
    return [replace(WatchPath(**row), enabled=bool(row["enabled"])) for row in rows]


def projects(db: sqlite3.Connection, name: str | None = None) -> list[Project]:
    """With a name, only those whose id it is, or whose path ends in it."""
    return list(map(_project, db.execute(_PROJECTS, {"name": name})))


def worked_in(db: sqlite3.Connection, since: float, until: float, limit: int) -> list[Path]:
    """The readable projects that were last worked in between the two times, the latest first.

    Not one whose changes are ignored, or its row would only come back as a resume card.
    """
    rows = db.execute(
        """SELECT path, json_extract(state, '$.worked_at') AS worked_at FROM projects
           WHERE coalesce(error, '') = '' AND worked_at BETWEEN ? AND ? AND id IN (
               SELECT project_id FROM found JOIN watch_paths ON watch_paths.id = watch_id WHERE enabled
           ) AND id NOT IN (SELECT project_id FROM ignored WHERE kind IN ('uncommitted', 'unpushed'))
           ORDER BY worked_at DESC, id LIMIT ?""",
        (since, until, limit),
    )
    return [Path(row["path"]) for row in rows]


def swept_at(db: sqlite3.Connection) -> float | None:
    return next((row[0] for row in db.execute("SELECT started_at FROM sweep")), None)


def drop_unwatched(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM found WHERE watch_id NOT IN (SELECT id FROM watch_paths WHERE enabled)")
    db.execute("DELETE FROM projects WHERE id NOT IN (SELECT project_id FROM found)")


def scanned(row: sqlite3.Row) -> Project:
    """Only what the scan found."""
    state: dict[str, Any] = json.loads(row["state"] or "{}")
    if own := state.get("own_changes"):
        state["own_changes"] = DirtyFolder(**own)
    for name, kind in _LISTS.items():
        state[name] = [kind(**each) for each in state.get(name, ())]
    state["destinations"] = {
        name: Destination(**each) for name, each in state.get("destinations", {}).items()
    }
    return Project(row["id"], Path(row["path"]).name, row["path"], **state)


def _project(row: sqlite3.Row) -> Project:
    project = scanned(row)
    project.watch_path_id, project.watch_path_sort_order = row["watch_id"], row["sort_order"]
    project.is_favourite, project.error = bool(row["is_favourite"]), row["error"]
    project.scanned_at = row["read_at"] and iso(row["read_at"])
    project.docker_available = bool(row["docker_available"])
    if row["docker_ports"]:
        project.has_docker = project.docker_running = True
        project.docker_ports = json.loads(row["docker_ports"])
    ignored = (row["ignored"] or "").split(",")
    for risk in risks.of(project):
        (project.ignored_risks if risk.kind in ignored else project.risks).append(risk)
    return project
