"""journal.db: one entry for each action, with the steps that its Undo takes back."""

import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import astuple, dataclass, field
from pathlib import Path
from typing import Any, Literal

from ..core.database import Database
from ..core.errors import LooseEndsError
from ..core.text import short_path
from ..hermes.homes import Profile
from . import due, migration

KEPT_DAYS = 14
Kind = Literal["discard", "worktree", "pruned", "branch", "moved", "stash", "operation", "remote", "files"]
# A step is `begun` or `restoring` only while a process works on it, or once that was killed.
State = Literal["begun", "done", "restoring", "half_restored"]
UNSETTLED = "state IN ('begun', 'restoring')"

DATABASE = Database(
    "journal",
    [
        [
            """CREATE TABLE entries (
                id TEXT PRIMARY KEY, at REAL NOT NULL, repository TEXT NOT NULL, summary TEXT,
                why_final TEXT, is_tidy INTEGER NOT NULL DEFAULT 0
            )""",
            """CREATE TABLE steps (
                id TEXT NOT NULL UNIQUE, entry_id TEXT NOT NULL, repository TEXT NOT NULL, kind TEXT NOT NULL,
                label TEXT NOT NULL, files INTEGER NOT NULL, bytes INTEGER NOT NULL, at REAL NOT NULL,
                state TEXT NOT NULL, facts TEXT NOT NULL, serial INTEGER PRIMARY KEY
            )""",
            "CREATE INDEX steps_by_entry ON steps (entry_id)",
            "CREATE TABLE scratch (path TEXT PRIMARY KEY, repository TEXT NOT NULL, folder TEXT)",
            """CREATE TABLE protected (
                repository TEXT NOT NULL, theirs TEXT NOT NULL, PRIMARY KEY (repository, theirs)
            )""",
            migration.take_over,
        ]
    ],
)


@dataclass
class Step:
    """One thing that an action changed. Its id names its archive."""

    id: str
    entry_id: str
    repository: Path
    kind: Kind
    # The file, the worktree, the branch or the like.
    label: str
    files: int
    bytes: int
    at: float
    state: State
    # What its kind has to know of the result, in order to tell that from newer work.
    facts: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Entry:
    id: str
    at: float
    # That of its first step.
    repository: Path
    # What was done. None if the action was cut short, or is from an earlier release.
    summary: str | None
    why_final: str | None
    is_tidy: bool
    # Those that can still be taken back, the oldest first.
    steps: list[Step]


def archive(profile: Profile, step_id: str) -> Path:
    return profile.data_folder / "undo" / f"{step_id}.tar"


def entries(profile: Profile) -> list[Entry]:
    """Lists the entries, the newest first."""
    by_entry: dict[str, list[Step]] = {}
    with DATABASE.read(profile.data_folder) as db:
        for step in _steps(db, "1"):
            by_entry.setdefault(step.entry_id, []).append(step)
        return [
            Entry(key, at, _path(repository), summary, why_final, bool(is_tidy), by_entry.get(key, []))
            for key, at, repository, summary, why_final, is_tidy in db.execute(
                "SELECT * FROM entries ORDER BY at DESC, rowid DESC"
            )
        ]


def steps(profile: Profile, condition: str = "1", *values: object) -> list[Step]:
    """Lists the steps, the oldest first. The condition is ours, and never a caller's text."""
    with DATABASE.read(profile.data_folder) as db:
        return _steps(db, condition, *values)


def add(profile: Profile, step: Step, is_tidy: bool = False) -> None:
    repository = _stored(step.repository)
    values = (step.id, step.entry_id, repository, *astuple(step)[3:-1], json.dumps(step.facts))
    with _writing(profile) as db:
        db.execute(
            "INSERT OR IGNORE INTO entries (id, at, repository, is_tidy) VALUES (?, ?, ?, ?)",
            (step.entry_id, step.at, repository, is_tidy),
        )
        db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", values)


def update(profile: Profile, step: Step, state: State) -> None:
    step.state = state
    with _writing(profile) as db:
        db.execute(
            "UPDATE steps SET state = ?, facts = ? WHERE id = ?", (state, json.dumps(step.facts), step.id)
        )


def describe(profile: Profile, entry_id: str, repository: Path, summary: str, why_final: str | None) -> None:
    """Says what an action did. One that has no step gets its entry only now."""
    with _writing(profile) as db:
        db.execute(
            """INSERT INTO entries VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO UPDATE
               SET summary = excluded.summary, why_final = excluded.why_final""",
            (entry_id, time.time(), _stored(repository), summary, why_final),
        )


def erase_step(profile: Profile, step: Step, why_final: str | None = None) -> None:
    """Erases a step and its copy. An entry with no step left stays only if it says what was done."""
    with _writing(profile) as db:
        db.execute("DELETE FROM steps WHERE id = ?", (step.id,))
        if not _steps(db, "entry_id = ?", step.entry_id):
            db.execute("DELETE FROM entries WHERE id = ? AND summary IS NULL", (step.entry_id,))
            db.execute(
                "UPDATE entries SET why_final = coalesce(why_final, ?) WHERE id = ?",
                (why_final, step.entry_id),
            )
    # After its record, so that a kill in between leaves no step without a copy.
    try:
        archive(profile, step.id).unlink(missing_ok=True)
    except NotADirectoryError:
        return
    except OSError as error:
        detail = f"Cannot erase {short_path(archive(profile, step.id))}: {error.strerror}."
        raise LooseEndsError("STORE_UNAVAILABLE", detail) from error


def erase(profile: Profile, entry: Entry) -> None:
    for step in entry.steps:
        erase_step(profile, step)
    with _writing(profile) as db:
        db.execute(
            "DELETE FROM entries WHERE id = ?1 AND id NOT IN (SELECT entry_id FROM steps)", (entry.id,)
        )


def renew(profile: Profile, entry_id: str) -> None:
    """Lets an entry's days count from now."""
    with _writing(profile) as db:
        db.execute("UPDATE entries SET at = ? WHERE id = ?", (time.time(), entry_id))


def note_scratch(profile: Profile, path: Path, repository: Path, folder: Path | None) -> None:
    """Notes a scratch folder that serves `folder`. Without one, it is for a worktree of its own."""
    with _writing(profile) as db:
        values = (_stored(path), _stored(repository), folder and _stored(folder))
        db.execute("REPLACE INTO scratch VALUES (?, ?, ?)", values)


def forget_scratch(profile: Profile, path: Path) -> None:
    with _writing(profile) as db:
        db.execute("DELETE FROM scratch WHERE path = ?", (_stored(path),))


def scratch_folders(profile: Profile) -> list[tuple[Path, Path, Path | None]]:
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute("SELECT * FROM scratch ORDER BY rowid DESC")
        return [
            (_path(path), _path(repository), folder and _path(folder)) for path, repository, folder in rows
        ]


def schedule_upkeep(profile: Profile) -> None:
    """Sets the time of the next upkeep by what is stored. The transaction keeps other writers out."""
    with DATABASE.write(profile.data_folder) as db:
        oldest = db.execute("SELECT min(at) FROM entries").fetchone()[0]
        expiry = min(oldest or time.time(), time.time()) + KEPT_DAYS * 86400
        due.set_time(profile.data_folder, 0 if _is_unsettled(db) else max(expiry, 0))


@contextmanager
def _writing(profile: Profile) -> Iterator[sqlite3.Connection]:
    """Opens a transaction. Upkeep is due before unfinished work is stored, and until its end is."""
    with DATABASE.write(profile.data_folder) as db:
        yield db
        if is_unsettled := _is_unsettled(db):
            due.set_time(profile.data_folder, 0)
    if not is_unsettled:
        with suppress(LooseEndsError):
            schedule_upkeep(profile)


def _is_unsettled(db: sqlite3.Connection) -> bool:
    return bool(
        db.execute(f"SELECT 1 FROM scratch UNION ALL SELECT 1 FROM steps WHERE {UNSETTLED}").fetchone()
    )


def _steps(db: sqlite3.Connection, condition: str, *values: object) -> list[Step]:
    rows = db.execute(f"SELECT * FROM steps WHERE {condition} ORDER BY serial", values)
    return [
        Step(key, entry_id, _path(repository), kind, label, files, size, at, state, json.loads(facts))
        for key, entry_id, repository, kind, label, files, size, at, state, facts, _ in rows
    ]


def _stored(path: Path) -> str:
    """Gives a path as JSON, since its name need not be UTF-8."""
    return json.dumps(str(path))


def _path(stored: str) -> Path:
    return Path(json.loads(stored))
