"""Background work that any process can report on."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from .database import Database, set_columns
from .errors import LooseEndsError, as_known
from .locks import Lock
from .parallel import in_background

KEPT_SECONDS = 3600
MAX_RUNNING = 32

DATABASE = Database(
    "jobs",
    [
        [
            """CREATE TABLE jobs (
                id TEXT PRIMARY KEY, kind TEXT NOT NULL, state TEXT NOT NULL, done INTEGER NOT NULL,
                total INTEGER NOT NULL, result TEXT, error TEXT, started_at REAL NOT NULL
            )"""
        ]
    ],
)

Progress = Callable[[int, int], None]


def unwatched(done: int, total: int) -> None:
    """Ignores the progress of work that nobody follows."""


@dataclass(frozen=True)
class JobError:
    detail: str
    code: str


@dataclass(frozen=True)
class Job:
    state: Literal["running", "done", "failed"]
    done: int
    total: int
    result: Any
    error: JobError | None


@dataclass(frozen=True)
class JobStarted:
    job_id: str


def start(folder: Path, kind: str, work: Callable[[Progress], Any], job_id: str | None = None) -> JobStarted:
    """Runs `work`, which returns a dataclass, in a thread. A job with that id is not started again."""
    job_id = job_id or os.urandom(16).hex()
    alive = _alive(folder, job_id)
    with DATABASE.write(folder) as db:
        db.execute("DELETE FROM jobs WHERE started_at < ?", (time.time() - KEPT_SECONDS,))
        if db.execute("SELECT 1 FROM jobs WHERE id = ?", (job_id,)).fetchone():
            return JobStarted(job_id)
        running = db.execute("SELECT id FROM jobs WHERE state = 'running'").fetchall()
        if sum(_alive(folder, row["id"]).is_held() for row in running) >= MAX_RUNNING:
            raise LooseEndsError(
                "TOO_MANY_JOBS", f"{MAX_RUNNING} jobs are running. Wait for one to end.", 429
            )
        db.execute(
            "INSERT INTO jobs VALUES (?, ?, 'running', 0, 0, NULL, NULL, ?)", (job_id, kind, time.time())
        )
        alive.acquire(timeout=5)
    in_background(lambda: _run(folder, job_id, alive, work))
    return JobStarted(job_id)


def get(folder: Path, job_id: str, only_kind: str | None = None) -> Job:
    # Asked first: a job that ends between the two looks has saved its outcome by the second.
    is_alive = job_id.isalnum() and len(job_id) <= 32 and _alive(folder, job_id).is_held()
    with DATABASE.read(folder) as db:
        row = db.execute("SELECT * FROM jobs WHERE id = ?", (job_id,)).fetchone()
    if row is None or only_kind not in (None, row["kind"]):
        raise LooseEndsError("JOB_NOT_FOUND", "No such job. Jobs are kept for an hour.", 404)
    if row["state"] == "running" and not is_alive:
        lost = JobError("Hermes stopped before this finished. Try again.", "JOB_LOST")
        return Job("failed", row["done"], row["total"], None, lost)
    error = JobError(**json.loads(row["error"])) if row["error"] else None
    return Job(row["state"], row["done"], row["total"], json.loads(row["result"] or "null"), error)


def forget(folder: Path, kind: str) -> None:
    """Erases what finished jobs of this kind returned."""
    with DATABASE.write(folder) as db:
        db.execute("DELETE FROM jobs WHERE kind = ? AND state != 'running'", (kind,))


def _alive(folder: Path, job_id: str) -> Lock:
    return Lock(folder, f"job-{job_id}")


def _run(folder: Path, job_id: str, alive: Lock, work: Callable[[Progress], Any]) -> None:
    def update(**columns: object) -> None:
        with DATABASE.write(folder) as db:
            set_columns(db, "jobs", job_id, columns)

    try:
        result = work(lambda done, total: update(done=done, total=total))
        update(state="done", result=json.dumps(asdict(result)))
    except Exception as fault:
        error = as_known(fault)
        update(state="failed", error=json.dumps({"detail": error.detail, "code": error.code}))
    finally:
        alive.release()
        with suppress(OSError):
            alive.path.unlink()
