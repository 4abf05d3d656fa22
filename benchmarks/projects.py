"""Sweeps of 200 repositories beside `gita ll`, and what a sweep costs the host's other routes."""

import json
import os
import sqlite3
import statistics
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from loose_ends.core import stamps
from tests.rig.host import CHECKOUT
from tests.rig.install import BIN, Install
from tests.rig.repos import git
from tests.rig.server import Server

from .fleet import Repo, add_many_branches, make_repos
from .measure import Result

COUNT, ROUNDS = 200, 5
MANY_BRANCHES = 5000
SWEEP = ("loose-ends", "projects")
# Run from a small process, since a child's peak memory starts at that of its parent.
_METER = """
import json, resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([used.ru_utime + used.ru_stime, megabytes]))
"""


class Cost(NamedTuple):
    # Of the process and all that it started.
    cpu_seconds: float
    peak_megabytes: float


def run(user_home: Path) -> Iterator[Result]:
    install, repos = watched_fleet(user_home, COUNT)
    install.run(str(BIN / "gita"), "add", *(str(repo.path) for repo in repos))
    rounds = []
    for _ in range(ROUNDS):
        forget(install, "UPDATE projects SET state = NULL, history = NULL, read_at = NULL")
        rounds.append([cost(install, *each).cpu_seconds for each in (SWEEP, SWEEP, ("gita", "ll"))])
    first, repeated, gita = map(statistics.median, zip(*rounds, strict=True))
    for name, ours, limit in (("first", first, 0.75), ("repeated", repeated, 0.30)):
        text = (
            f"the {name} sweep of {COUNT} takes {ours / gita:.2f} of gita's CPU time, {ours:.2f} s "
            f"against {gita:.2f} s"
        )
        yield Result(f"{text} (at most {limit:.2f})", ours <= limit * gita)
    yield correctness(install, repos)
    yield from _latency(install)
    yield from _beside_many_branches(install, repos)
    yield from _in_ref_tables(user_home / "tables")


def _in_ref_tables(user_home: Path) -> Iterator[Result]:
    """Both sides use the newest git, which `make test-current` installs."""
    user_home.mkdir()
    with mock.patch.dict(
        os.environ, PATH=f"{CHECKOUT / '.tools' / 'new-git'}{os.pathsep}{os.environ['PATH']}"
    ):
        install, repos = watched_fleet(user_home, COUNT)
        for each in repos:
            git(each.path, "refs", "migrate", "--ref-format=reftable")
    install.run(str(BIN / "gita"), "add", *(str(repo.path) for repo in repos))
    time.sleep(stamps.SETTLED_SECONDS)
    cost(install, *SWEEP)
    rounds = [[cost(install, *each).cpu_seconds for each in (SWEEP, ("gita", "ll"))] for _ in range(ROUNDS)]
    ours, gita = map(statistics.median, zip(*rounds, strict=True))
    text = f"in reftable repositories, a repeated sweep takes {ours / gita:.2f} of gita's CPU time"
    yield Result(f"{text}, {ours:.2f} s against {gita:.2f} s (at most 0.40)", ours <= 0.4 * gita)
    yield correctness(install, repos)


def watched_fleet(user_home: Path, count: int) -> tuple[Install, list[Repo]]:
    install = Install(user_home, "http://127.0.0.1:9")
    repos = make_repos(user_home / "fleet", count, seed=1)
    os.sync()
    install.run(str(BIN / "loose-ends"), "projects", "watch", "add", str(repos[0].path.parent))
    return install, repos


def cost(install: Install, program: str, *arguments: str) -> Cost:
    return Cost(
        *json.loads(install.run(sys.executable, "-S", "-c", _METER, str(BIN / program), *arguments).stdout)
    )


def correctness(install: Install, repos: list[Repo]) -> Result:
    listed = json.loads(install.run(str(BIN / "loose-ends"), "projects", "--json").stdout)["projects"]
    fields = ("current_branch", "ahead", "behind", "changed_count", "unpushed_count", "last_commit_message")
    seen = {each["path"]: tuple(each[field] for field in fields) for each in listed}
    wrong = sum(
        seen.get(str(each.path))
        != (
            each.branch,
            each.ahead,
            each.behind,
            each.modified + each.staged + each.untracked,
            each.ahead + each.elsewhere,
            each.subject,
        )
        for each in repos
    )
    return Result(f"{wrong} of {len(repos):,} statuses are wrong (none)", not wrong)


def forget(install: Install, statement: str) -> None:
    with closing(sqlite3.connect(_database(install))) as db, db:
        db.execute(statement)


def _beside_many_branches(install: Install, repos: list[Repo]) -> Iterator[Result]:
    """The first repository is scanned first, so any hold-up would reach all the others."""

    def until_the_others_are_read() -> float:
        forget(install, "UPDATE projects SET state = NULL, history = NULL, read_at = NULL")
        unread = "SELECT count(*) FROM projects WHERE read_at IS NULL AND path != ?"
        started = time.perf_counter()
        with ThreadPoolExecutor(1) as pool, closing(sqlite3.connect(_database(install))) as db:
            sweeping = pool.submit(cost, install, *SWEEP)
            while db.execute(unread, (str(repos[0].path),)).fetchone()[0] and not sweeping.done():
                time.sleep(0.05)
            return time.perf_counter() - started

    usual = statistics.median(until_the_others_are_read() for _ in range(3))
    before = statistics.median(cost(install, *SWEEP).cpu_seconds for _ in range(3))
    add_many_branches(repos[0], MANY_BRANCHES)
    beside = statistics.median(until_the_others_are_read() for _ in range(3))
    after = statistics.median(cost(install, *SWEEP).cpu_seconds for _ in range(3))
    yield Result(
        f"beside a repository with {MANY_BRANCHES:,} branches, the others' first scan takes "
        f"{beside / usual:.2f} times as long, {beside:.1f} s against {usual:.1f} s (at most 1.5)",
        beside <= 1.5 * usual,
    )
    yield Result(f"with it, a repeated sweep takes {after / before:.2f} times the CPU")
    yield correctness(install, [replace(repos[0], elsewhere=repos[0].elsewhere + MANY_BRANCHES), *repos[1:]])


def _database(install: Install) -> Path:
    return install.root / "plugin-data" / "loose-ends" / "projects.db"


def _latency(install: Install) -> Iterator[Result]:
    install.install_plugin()
    with Server(install) as server:

        def sample(count: int = 10) -> list[float]:
            taken = []
            for _ in range(count):
                started = time.perf_counter()
                server.api.get(f"{server.url}/api/sessions?limit=20").raise_for_status()
                taken.append(time.perf_counter() - started)
            return taken

        sample()
        idle: list[float] = []
        during: dict[str, list[float]] = {"asked for": [], "behind the page": []}
        for _ in range(ROUNDS):
            idle += sample(40)
            job_id = server.api.post("/projects/refresh?background=true").json()["job_id"]
            while (taken := sample(3)) and server.api.get(f"/jobs/{job_id}").json()["state"] == "running":
                during["asked for"] += taken
            forget(install, "DELETE FROM sweep")
            server.api.get("/projects")
            while (taken := sample()) and server.api.get("/projects").json()["refreshing"]:
                during["behind the page"] += taken
    for name, taken in during.items():
        ratio = statistics.median(taken) / statistics.median(idle)
        yield Result(
            f"during a sweep {name}, the host's session list takes {ratio:.2f} times idle (at most 3)",
            ratio <= 3,
        )
