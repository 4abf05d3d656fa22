"""Reads projects and watch paths from projects.db."""

import json
import re
import sqlite3
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from .models import Destination, DirtyFolder, Divergence, NamedStash, Project, UnpushedTip, WatchPath
from .scanning import risks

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
    """Reads the watched projects. With a name, only those whose id it is, or whose path ends in it."""
    return [_project(db, row) for row in db.execute(_PROJECTS, {"name": name}).fetchall()]


def swept_at(db: sqlite3.Connection) -> float | None:
    return next((row[0] for row in db.execute("SELECT started_at FROM sweep")), None)


def with_conflicts(db: sqlite3.Connection, project_id: str, found: Divergence) -> Divergence:
    query = "SELECT files FROM conflicts WHERE project_id = ? AND tip = ? AND theirs = ?"
    row = db.execute(query, (project_id, found.hash, found.their_hash)).fetchone()
    return replace(found, conflicts=json.loads(row[0])) if row else found


def drop_unwatched(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM found WHERE watch_id NOT IN (SELECT id FROM watch_paths WHERE enabled)")
    db.execute("DELETE FROM projects WHERE id NOT IN (SELECT project_id FROM found)")


def scanned(row: sqlite3.Row) -> Project:
    """Builds a project from only what the scan found."""
    state: dict[str, Any] = json.loads(row["state"] or "{}")
    if own := state.get("own_changes"):
        state["own_changes"] = DirtyFolder(**own)
    for name, kind in _LISTS.items():
        state[name] = [kind(**each) for each in state.get(name, ())]
    state["destinations"] = {
        name: Destination(**each) for name, each in state.get("destinations", {}).items()
    }
    state["divergences"] = {name: Divergence(**each) for name, each in state.get("divergences", {}).items()}
    return Project(row["id"], Path(row["path"]).name, row["path"], **state)


def _project(db: sqlite3.Connection, row: sqlite3.Row) -> Project:
    project = scanned(row)
    project.divergences = {
        name: with_conflicts(db, project.id, each) for name, each in project.divergences.items()
    }
    if project.unpushed_tips:
        refused = db.execute("SELECT theirs FROM refused_pushes WHERE project_id = ?", (project.id,))
        project.refused_pushes = [theirs for (theirs,) in refused]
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
