"""Takes over the four ledgers of 0.3.0: Projects' copies and tidies, Review's merges, and its removals."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from ..core.database import BUSY_SECONDS, connect_read_only, is_corrupt
from ..core.text import project_id
from ..git import layout


def take_over(db: sqlite3.Connection, folder: Path) -> None:
    tokens = [json.loads(row["undo"] or "{}") for row in _rows(folder, "rows", "actions")]
    removals, merges = [each for each in tokens if each.get("copies")], _rows(folder, "review", "merges")
    known = [row["path"] for row in _rows(folder, "projects", "projects")]
    known += [each["repository"] for each in (*removals, *merges)]
    repositories = {project_id(Path(each)): Path(each) for each in known}
    tidies = {
        copy: row["id"]
        for row in _rows(folder, "projects", "tidies")
        for _, copy in json.loads(row["copies"])
    }
    entry_ids = {copy: each["copies"][0] for each in removals for copy in each["copies"]} | tidies
    steps = [
        (row["saved_at"], row["id"], _repository(folder, row, repositories), row["kind"], row["label"],
         row["files"], row["bytes"], _facts(row))
        for row in _rows(folder, "projects", "copies")
    ]  # fmt: skip
    steps += [
        (row["at"], row["after"][:32], Path(row["repository"]), "moved", row["base"], 0, 0, _move(row))
        for row in merges
    ]
    for at, key, repository, kind, label, files, size, facts in sorted(steps, key=lambda each: each[0]):
        entry_id, where = entry_ids.get(key, key), json.dumps(str(repository))
        db.execute(
            "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, NULL, NULL, ?)",
            (entry_id, at, where, key in tidies),
        )
        db.execute(
            "INSERT OR IGNORE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'done', ?, NULL)",
            (key, entry_id, where, kind, label, files, size, at, json.dumps(facts)),
        )


def _rows(folder: Path, database: str, table: str) -> list[sqlite3.Row]:
    """Reads a table, if there is one. A damaged file must not keep the journal from starting."""
    if not (path := folder / f"{database}.db").is_file():
        return []
    try:
        with closing(connect_read_only(path, BUSY_SECONDS)) as db:
            db.row_factory = sqlite3.Row
            is_there = db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone()
            return db.execute(f"SELECT * FROM {table}").fetchall() if is_there else []
    except sqlite3.DatabaseError as error:
        if not is_corrupt(error):
            raise
        return []


def _repository(folder: Path, copy: sqlite3.Row, known: dict[str, Path]) -> Path:
    """Finds the repository of a copy, which recorded only a hash of its path."""
    import tarfile

    if copy["project_id"] in known:
        return known[copy["project_id"]]
    saved = Path(copy["project"])
    with (
        suppress(OSError, tarfile.TarError, KeyError, ValueError),
        tarfile.open(folder / "undo" / f"{copy['id']}.tar") as tar,
    ):
        saved = Path(json.load(tar.extractfile("manifest.json"))["folder"])  # type: ignore[arg-type]
    near = [each for parent in saved.parents for each in (parent, parent / copy["project"])]
    found = (each for each in (saved, *near) if project_id(each) == copy["project_id"])
    return next(found, layout.main_worktree(saved) or saved)


def _facts(copy: sqlite3.Row) -> dict[str, Any]:
    """Sorts the notes of a copy. Three of them stood among its files, under paths that no file has."""
    left = json.loads(copy["left_behind"])
    named = {"/": "state", "/stash": "stash"}
    left.pop("/folder", None)
    return {name: left.pop(path) for path, name in named.items() if path in left} | {"left": left}


def _move(merge: sqlite3.Row) -> dict[str, Any]:
    return {
        "branch": merge["base"], "before": merge["before"], "after": merge["after"], "what": "merge",
        "is_new": True, "merged": [merge["branch"], merge["tip"]], "note": "The card keeps its status.",
    }  # fmt: skip
