"""Fetches or pulls many projects side by side. A run says which it waits for, and can be cancelled."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...core.errors import LooseEndsError
from ...core.jobs import Progress
from ...core.parallel import side_by_side
from ...core.text import count, one_line
from ...git import run
from ...hermes.homes import Profile
from .. import service
from ..models import Project
from ..watching import discovery
from ..workbench import checkouts
from ..workbench.checkouts import Checkout
from . import sync

THREADS = 8
# A project is named once it has taken this long.
SLOW_SECONDS = 2
_STOP_SECONDS = 5
Ending = Literal[
    "pulled",
    "fetched",
    "already_up_to_date",
    "dirty",
    "diverged",
    "failed",
    "timeout",
    "no_remote",
    "skipped",
    "cancelled",
]
_ENDINGS: dict[str, Ending] = {
    "WORKTREE_DIRTY": "dirty",
    "WORKTREE_DETACHED": "skipped",
    "DIVERGED": "diverged",
    "GIT_TIMEOUT": "timeout",
    "NO_REMOTE": "no_remote",
    "CANCELLED": "cancelled",
}


@dataclass(frozen=True)
class SyncResult:
    project: str
    project_id: str
    success: bool
    pulled: bool
    status: Ending
    message: str
    added_commits: int = 0


@dataclass(frozen=True)
class Synced:
    success: bool
    total: int
    pulled: int
    fetched: int
    already_up_to_date: int
    dirty_skipped: int
    diverged: int
    failed: int
    results: list[SyncResult]
    # With no branch on the remote to pull from.
    skipped: int = 0
    cancelled: int = 0


@dataclass(frozen=True)
class Running:
    # The names of the slow projects, the slowest first.
    waiting_for: list[str]


@dataclass(eq=False)
class _Run:
    stop: threading.Event = field(default_factory=threading.Event)
    # The name of each project that is being worked on, and since when, by id.
    busy: dict[str, tuple[str, float]] = field(default_factory=dict)


class _Ended(NamedTuple):
    ending: Ending
    message: str
    added_commits: int = 0
    success: bool = True


# A run lives in the process that serves its page, so that is where it is asked about.
_runs: set[_Run] = set()


def fetch_all(profile: Profile, names: list[str], remote: str | None, progress: Progress) -> Synced:
    def one(checkout: Checkout) -> _Ended:
        done = sync.fetch(checkout, remote)
        now = service.find(profile, checkout.project.id)
        if now.ahead and now.behind:
            return _Ended("diverged", sync.diverged(now.upstream or "the remote", now.ahead, now.behind))
        return _Ended("fetched", f"{count(now.behind, 'commit')} to pull." if now.behind else done.message)

    sync.require_valid(remote, None)
    return _for_each(profile, names, one, progress, despite_worker=False)


def pull_all(
    profile: Profile,
    names: list[str],
    remote: str | None,
    branch: str | None,
    despite_worker: bool,
    progress: Progress,
) -> Synced:
    def one(checkout: Checkout) -> _Ended:
        done = sync.pull(checkout, remote, branch)
        return _Ended("pulled" if done.pulled else "already_up_to_date", done.message, done.added_commits)

    sync.require_valid(remote, branch)
    return _for_each(profile, names, one, progress, despite_worker)


def running() -> Running:
    busy = sorted((since, name) for each in list(_runs) for name, since in each.busy.copy().values())
    return Running([name for since, name in busy if time.monotonic() - since >= SLOW_SECONDS])


def cancel() -> Running:
    """Ends the fetches, and starts no more. A pull that is already changing files finishes."""
    for each in list(_runs):
        each.stop.set()
    return running()


def _for_each(
    profile: Profile,
    names: list[str],
    work: Callable[[Checkout], _Ended],
    progress: Progress,
    despite_worker: bool,
) -> Synced:
    """Runs the work on each named project or, with no names, on every project."""
    this = _Run()

    def one(project: Project) -> _Ended:
        if this.stop.is_set():
            raise run.cancelled()
        this.busy[project.id] = (project.name, time.monotonic())
        try:
            with run.stopped_by(this.stop):
                return work(checkouts.locate(profile, project.id, despite_worker=despite_worker))
        finally:
            del this.busy[project.id]

    by_id: dict[str, SyncResult] = {}
    _runs.add(this)
    try:
        discovery.update(profile)
        named = {each.id: each for each in (service.find(profile, name) for name in names)}
        projects = list(named.values()) or service.everything(profile).projects
        progress(0, len(projects))
        for project, ended in side_by_side(projects, one, THREADS):
            by_id[project.id] = _result(project, ended)
            progress(len(by_id), len(projects))
    finally:
        _runs.discard(this)
        _stop_and_wait(this)
    return _summed([by_id[project.id] for project in projects])


def _stop_and_wait(this: _Run) -> None:
    """Stops the run, and waits a while for its work to end.

    Ctrl+C does not reach git, which runs in a session of its own.
    """
    this.stop.set()
    deadline = time.monotonic() + _STOP_SECONDS
    while this.busy and time.monotonic() < deadline:
        time.sleep(0.05)


def _result(project: Project, ended: _Ended | LooseEndsError) -> SyncResult:
    if isinstance(ended, LooseEndsError):
        ending = (
            "skipped" if isinstance(ended, sync.NothingToPullError) else _ENDINGS.get(ended.code, "failed")
        )
        ended = _Ended(ending, one_line(ended.detail), success=ending in ("dirty", "skipped"))
    is_pulled = ended.ending == "pulled"
    return SyncResult(
        project.name, project.id, ended.success, is_pulled, ended.ending, ended.message, ended.added_commits
    )


def _summed(results: list[SyncResult]) -> Synced:
    counts = Counter(result.status for result in results)
    return Synced(
        success=all(result.success for result in results),
        total=len(results),
        pulled=counts["pulled"],
        fetched=counts["fetched"],
        already_up_to_date=counts["already_up_to_date"],
        dirty_skipped=counts["dirty"],
        diverged=counts["diverged"],
        failed=counts["failed"] + counts["timeout"] + counts["no_remote"],
        results=results,
        skipped=counts["skipped"],
        cancelled=counts["cancelled"],
    )
