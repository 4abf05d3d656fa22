"""Risks that the user has chosen to live with. Each stays quiet until it grows, or is gone."""

import json
import sqlite3
import time
from dataclasses import dataclass

from ...core.errors import LooseEndsError
from ...core.text import one_line
from ...hermes.homes import Profile
from .. import store
from ..database import DATABASE
from ..models import Extents, Project, RiskKind
from ..workbench import revisions
from . import growth, risks


@dataclass(frozen=True)
class IgnoredRisk:
    project_id: str
    project: str
    path: str
    kind: RiskKind
    text: str
    ignored_at: float


@dataclass(frozen=True)
class IgnoredRisks:
    ignored: list[IgnoredRisk]


def listed(profile: Profile) -> IgnoredRisks:
    """Lists the ignored risks, the latest first."""
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute(
            "SELECT project_id, kind, ignored_at FROM ignored ORDER BY ignored_at DESC"
        ).fetchall()
        projects = {row[0]: store.projects(db, row[0]) for row in rows}
    found = [
        IgnoredRisk(project.id, project.name, project.path, kind, risks.in_full(risk), ignored_at)
        for project_id, kind, ignored_at in rows
        for project in projects[project_id]
        for risk in project.ignored_risks
        if risk.kind == kind
    ]
    return IgnoredRisks(found)


def add(profile: Profile, project: Project, kind: str) -> IgnoredRisk:
    """Ignores a risk at the size that the last scan found, which is what the user saw."""
    risk = next((each for each in [*project.risks, *project.ignored_risks] if each.kind == kind), None)
    if risk is None:
        present = ", ".join(each.kind for each in project.risks)
        detail = f"{project.name} has no risk “{one_line(kind, 40)}”. It has: {present or 'none'}."
        raise LooseEndsError("RISK_NOT_FOUND", detail, 404)
    now = time.time()
    with DATABASE.write(profile.data_folder) as db:
        stored = db.execute(
            """REPLACE INTO ignored
               SELECT id, :kind, coalesce(json_extract(extents, '$.' || :kind), '{}'), :now
               FROM projects WHERE id = :id AND json_extract(state, '$.risk_checksums.' || :kind) IS :seen""",
            {"id": project.id, "kind": kind, "now": now, "seen": project.risk_checksums.get(kind)},
        )
        # A sweep has stored another size since.
        if not stored.rowcount:
            raise revisions.changed(project)
    return IgnoredRisk(project.id, project.name, project.path, risk.kind, risks.in_full(risk), now)


def remove(profile: Profile, project: Project, kind: str | None) -> IgnoredRisks:
    """Stops ignoring a risk or, without a kind, all of that project's. Returns those that count again."""
    found = [
        each
        for each in listed(profile).ignored
        if each.project_id == project.id and kind in (None, each.kind)
    ]
    if not found:
        what = f"“{one_line(kind, 40)}” is not" if kind else "Nothing is"
        detail = f"{what} ignored in {project.name}. A risk counts again by itself once it grows."
        raise LooseEndsError("NOT_IGNORED", detail, 409)
    with DATABASE.write(profile.data_folder) as db:
        db.executemany(
            "DELETE FROM ignored WHERE project_id = ? AND kind = ?",
            [(project.id, each.kind) for each in found],
        )
    return IgnoredRisks(found)


def review(db: sqlite3.Connection, project_ids: set[str]) -> None:
    """Stops ignoring the risks that a scan found gone or grown.

    What has shrunk is remembered at its new size, so that any new work counts as growth.
    """
    for row in db.execute("SELECT * FROM ignored JOIN projects ON id = project_id").fetchall():
        if row["id"] not in project_ids or not row["extents"]:
            continue
        extents: Extents = json.loads(row["extents"])
        before, now = json.loads(row["extent"]), extents[row["kind"]]
        is_there = any(each.kind == row["kind"] for each in risks.of(store.scanned(row)))
        key = (row["id"], row["kind"])
        if not is_there or growth.has_grown(before, now):
            db.execute("DELETE FROM ignored WHERE project_id = ? AND kind = ?", key)
        elif now != before:
            db.execute(
                "UPDATE ignored SET extent = ? WHERE project_id = ? AND kind = ?", (json.dumps(now), *key)
            )
