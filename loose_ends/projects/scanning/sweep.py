"""Scans repositories side by side, and saves what it finds as it goes."""

import json
import os
import sqlite3
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from ...core import freshness, text
from ...core.errors import LooseEndsError, as_known
from ...core.jobs import Progress, unwatched
from ...core.locks import Lock
from ...core.parallel import in_background, side_by_side
from ...core.text import one_line
from ...hermes.homes import Profile
from ...journal import due
from .. import store
from ..database import DATABASE
from ..syncing import gone_remotes
from ..watching import discovery
from . import docker, ignores, scan
from .card_branches import CardBranches

THREADS = 4
# Inside Hermes, a sweep leaves half the cores to its other routes.
THREADS_IN_SERVER = min(max((os.cpu_count() or 2) // 2, 1), THREADS)
FRESH_SECONDS = 60
# With many repositories, this keeps sweeping under a few hundredths of one core.
FRESH_SECONDS_EACH = 0.25
_GIVE_UP_SECONDS = 60
_SAVE_EVERY_SECONDS = 0.5
_PUT_OFF: ContextVar[set[str] | None] = ContextVar("put_off", default=None)


def run(profile: Profile, progress: Progress = unwatched, threads: int = THREADS) -> None:
    """Runs a sweep. It first waits for one that is under way, which began too early to count."""
    lock = _lock(profile)
    lock.acquire(timeout=_GIVE_UP_SECONDS)
    try:
        _sweep(profile, progress, threads)
    finally:
        lock.release()


def scan_new(profile: Profile, progress: Progress) -> None:
    """Scans only the repositories that were never read. It does not wait for a sweep that is under way."""
    _sweep(profile, progress, THREADS_IN_SERVER, only_new=True)


def start_if_stale(profile: Profile) -> bool:
    """Starts a sweep in the background if the list is stale. Returns whether a sweep is running."""
    lock = _lock(profile)
    if not _is_stale(profile):
        return lock.is_held()

    def behind() -> None:
        try:
            _sweep(profile, unwatched, THREADS_IN_SERVER)
        except Exception as fault:
            as_known(fault)
        finally:
            lock.release()

    try:
        if lock.acquire(timeout=0):
            in_background(behind)
    except LooseEndsError:  # The stored list still shows, with its age.
        return False
    return True


def run_if_stale(profile: Profile, progress: Progress = unwatched) -> None:
    """Runs a sweep if the list is stale. It waits up to a minute for one that is under way."""
    if _is_stale(profile) and (lock := _lock(profile)).acquire(timeout=_GIVE_UP_SECONDS):
        try:
            if _is_stale(profile):
                _sweep(profile, progress, THREADS_IN_SERVER if progress is unwatched else THREADS)
        finally:
            lock.release()


def _is_stale(profile: Profile) -> bool:
    with DATABASE.read(profile.data_folder) as db:
        if not db.execute("SELECT 1 FROM watch_paths WHERE enabled").fetchone():
            return False
        projects = db.execute("SELECT count(*) FROM projects").fetchone()[0]
        age = time.time() - (store.swept_at(db) or 0)
    return not 0 <= age <= min(max(FRESH_SECONDS, projects * FRESH_SECONDS_EACH), freshness.MAX_AGE_SECONDS)


@contextmanager
def rescanning_once(profile: Profile) -> Iterator[None]:
    """Puts off the rescans until the block ends.

    It is for a series of changes, each of which would scan its repository again.
    """
    wanted: set[str] = set()
    token = _PUT_OFF.set(wanted)
    try:
        yield
    finally:
        _PUT_OFF.reset(token)
        with suppress(LooseEndsError):
            rescan(profile, wanted)


def rescan(
    profile: Profile,
    project_ids: Collection[str],
    progress: Progress = unwatched,
    threads: int = THREADS,
    is_sweep: bool = False,
) -> None:
    if (put_off := _PUT_OFF.get()) is not None:
        put_off.update(project_ids)
        return
    with DATABASE.read(profile.data_folder) as db:
        wanted = "SELECT * FROM projects WHERE id IN (SELECT value FROM json_each(?))"
        # One that failed last time may hang again, so it starts first.
        rows = db.execute(f"{wanted} ORDER BY error IS NULL", (json.dumps(list(project_ids)),)).fetchall()
        gone = gone_remotes.reported(db)
    cards = CardBranches(profile)

    def read(row: sqlite3.Row) -> scan.Scan:
        known = json.loads(row["history"] or "null")
        return scan.read(Path(row["path"]), known, gone.get(row["id"], ()), cards, is_sweep)

    unsaved: dict[str, scan.Scan | LooseEndsError] = {}
    saved_at = time.monotonic()
    for done, (row, result) in enumerate(side_by_side(rows, read, threads, _GIVE_UP_SECONDS), 1):
        unsaved[row["id"]] = result
        # The last few may be slow, and what is read by then should not wait for them.
        if len(rows) - done <= threads or time.monotonic() - saved_at > _SAVE_EVERY_SECONDS:
            _save(profile, unsaved)
            progress(done, len(rows))
            unsaved, saved_at = {}, time.monotonic()


def _sweep(profile: Profile, progress: Progress, threads: int, only_new: bool = False) -> None:
    started_at = time.time()
    discovery.update(profile)
    with DATABASE.read(profile.data_folder) as db:
        read_at = dict(db.execute("SELECT id, read_at FROM projects").fetchall())
    wanted = [project_id for project_id, at in read_at.items() if not (only_new and at)]
    answers: list[docker.Stacks | None] = []
    asking = threading.Thread(target=lambda: answers.append(docker.running_stacks() if read_at else None))
    asking.start()
    rescan(profile, wanted, progress, threads, is_sweep=True)
    asking.join()
    with DATABASE.write(profile.data_folder) as db:
        _save_stacks(db, answers[0] or {})
        # The list is as old as the last look at all of it.
        if len(wanted) == len(read_at):
            db.execute("REPLACE INTO sweep VALUES (1, ?, 0)", (started_at,))
        db.execute("UPDATE sweep SET docker_available = ?", (answers[0] is not None,))
    due.run_if_due(profile)


def _save(profile: Profile, results: dict[str, scan.Scan | LooseEndsError]) -> None:
    with DATABASE.write(profile.data_folder) as db:
        for project_id, result in results.items():
            if isinstance(result, LooseEndsError):
                db.execute(
                    "UPDATE projects SET error = ? WHERE id = ?", (one_line(result.detail), project_id)
                )
                continue
            # A change made meanwhile has saved a later scan, unless the clock has gone back.
            db.execute(
                """UPDATE projects SET read_at = :at, state = :state, history = :history, extents = :extents,
                   error = NULL WHERE id = :id AND NOT coalesce(read_at BETWEEN :at AND :now, 0)""",
                {
                    "id": project_id,
                    "at": result.started_at,
                    "now": time.time(),
                    "state": json.dumps(result.state),
                    "history": json.dumps(result.history),
                    "extents": json.dumps(result.extents),
                },
            )
        ignores.review(db, set(results))


def _save_stacks(db: sqlite3.Connection, stacks: docker.Stacks) -> None:
    ports: dict[Path, set[int]] = {}
    for folder, published in stacks.items():
        for holder in (folder, *folder.parents):
            ports.setdefault(holder, set()).update(published)
    db.execute("UPDATE projects SET docker_ports = NULL WHERE docker_ports IS NOT NULL")
    rows = [(json.dumps(sorted(published)), text.project_id(path)) for path, published in ports.items()]
    db.executemany("UPDATE projects SET docker_ports = ? WHERE id = ?", rows)


def _lock(profile: Profile) -> Lock:
    return Lock(profile.data_folder, "projects-sweep")
