"""The detail of a 200-file branch, as the page asks for it, against the `git diff` that shows the same."""

import resource
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest import mock

from fastapi import FastAPI
from fastapi.testclient import TestClient

from loose_ends.core import stamps
from loose_ends.review import diffs, row_detail
from loose_ends.review.evidence import commands
from loose_ends.review.evidence import reading as evidence
from loose_ends.wiring.api import router
from tests.rig.install import Install
from tests.rig.kanban import Board
from tests.rig.repos import commit, git, make_repo
from tests.rig.reviews import Work, shell

from .measure import Result, medians

FILES, COMMITS, ROUNDS = 200, 5, 15
MESSAGES, WAITING = 5000, 30
TARGET = 3


def run(user_home: Path) -> Iterator[Result]:
    install = Install(user_home, "http://127.0.0.1:9")
    install.configure("coder")
    app = FastAPI()
    app.include_router(router)
    with TestClient(app) as api:
        # The shorter the files, the less of our fixed cost git's own hides.
        for lines in (300, 10):
            work = _branch(Board(install.root), make_repo(user_home / f"app-{lines}"), lines)
            yield from _compare(api, work, f"{FILES} files of {lines} lines")
        yield _beside_many(api, Board(install.root), make_repo(user_home / "busy"))


def _beside_many(api: TestClient, board: Board, repo: Path) -> Result:
    """Each listing follows a change to the board, or it would not be made again."""
    works = [Work(board, repo, f"Card {number}") for number in range(WAITING)]
    for number, work in enumerate(works):
        work.commit("Write it", {f"{number}.py": "value = 1\n"})
        work.ask()
    time.sleep(stamps.SETTLED_SECONDS + 0.1)
    api.get("/today")
    with mock.patch("subprocess.Popen", wraps=subprocess.Popen) as started:
        for work in works[:5]:
            board.call("add_comment", work.card, "coder", "One more thing.")
            rows = sum(each["feature"] == "review" for each in api.get("/today").json()["items"])
    text = f"five listings of {rows} waiting reviews start {started.call_count} processes (none)"
    return Result(text, rows >= WAITING and not started.call_count)


def _compare(api: TestClient, work: Work, name: str) -> Iterator[Result]:
    def diff() -> None:
        subprocess.run(["git", "diff", "main...HEAD"], cwd=work.folder, check=True, capture_output=True)

    def detail() -> bytes:
        return bytes(api.get("/today/detail", params={"id": f"review:default/{work.card}"}).content)

    def first_detail() -> None:
        for remembered in (diffs._of_merge, diffs._paths, row_detail._commits_between, commands.checks_in):
            remembered.cache_clear()
        evidence._READ.clear()
        detail()

    for _ in range(2):
        time.sleep(stamps.SETTLED_SECONDS + 0.1)
        git(work.folder, "status")
        if detail().count(b'"type":"diff"') != FILES or b"Tests failed" not in detail():
            raise RuntimeError("The detail lacks files, or its evidence.")
    plain, *taken = medians(diff, first_detail, detail, rounds=ROUNDS)
    plain_cpu, *used = map(_cpu_seconds, (diff, first_detail, detail))
    for which, seconds, cpu in zip(("first", "repeated"), taken, used, strict=True):
        text = f"{name}, {which} look: {seconds / plain:.2f} of git diff's {plain * 1000:.0f} ms"
        yield Result(
            f"{text} (at most {TARGET}), and {cpu / plain_cpu:.2f} of its {plain_cpu * 1000:.0f} ms of CPU",
            seconds <= TARGET * plain,
        )


def _branch(board: Board, repo: Path, lines: int) -> Work:
    def text(number: int, verb: str) -> str:
        return "".join(f"value_{n} = {'load' if n % 25 else verb}({number}, {n})\n" for n in range(lines))

    for number in range(FILES):
        (repo / f"module_{number}.py").write_text(text(number, "load"))
    git(repo, "add", ".")
    git(repo, "commit", "-m", "Add the modules")
    work = Work(board, repo)
    for first in range(COMMITS):
        work.commit("Rename", {f"module_{n}.py": text(n, "fetch") for n in range(first, FILES, COMMITS)})
    # The base has moved on, so that the merge has to be worked out.
    commit(repo, "Go on")
    output = "A line of output, as a tool gives it.\n" * 20
    steps = (
        shell(f"cat module_{n}.py" if n % 10 else f"pytest tests/test_{n % 70}.py", int(n % 20 == 0), output)
        for n in range(MESSAGES // 2)
    )
    work.ran(*steps)
    work.ask()
    return work


def _cpu_seconds(work: Callable[[], object]) -> float:
    """With that of the gits that it starts."""

    def used() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    def once() -> float:
        before = used()
        work()
        return used() - before

    return statistics.median(once() for _ in range(ROUNDS))
