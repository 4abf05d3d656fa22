"""The full-screen list on a real pseudo-terminal. It is a part of `today`, whose heavy home it uses."""

import sqlite3
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

from tests.rig.install import BIN, Install
from tests.rig.terminal import Terminal

from .measure import Result

ROUNDS, KEYS = 9, 40


def run_on(heavy: Install) -> Iterator[Result]:
    whole, theirs = map(
        statistics.median,
        zip(
            *(
                (_start(heavy), _seconds(lambda: heavy.hermes("kanban", "list", "--json")))
                for _ in range(ROUNDS)
            ),
            strict=True,
        ),
    )
    against = f"against hermes kanban list --json: {whole / theirs:.2f}, {whole * 1000:.0f} ms"
    yield Result(f"triage with all its rows, nothing changed, {against} (at most 0.6)", whole <= 0.6 * theirs)
    with Terminal(heavy, BIN / "loose-ends", "triage") as terminal, ExitStack() as locks:
        terminal.wait_for("At risk")
        idle = _keys(terminal)
        # Each reading of a board now waits for its lock.
        for path in heavy.root.glob("kanban/boards/*/kanban.db"):
            db = locks.enter_context(closing(sqlite3.connect(path, isolation_level=None)))
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
            path.touch()
        terminal.settle(1.5)
        stuck = _keys(terminal)
    ratio = statistics.median(stuck) / statistics.median(idle)
    yield Result(
        f"a key with all boards locked, against idle: {ratio:.2f}, {statistics.median(stuck) * 1000:.0f} ms, "
        f"and the slowest {max(stuck) * 1000:.0f} ms (at most 2)",
        ratio <= 2,
    )


def _start(heavy: Install) -> float:
    started = time.perf_counter()
    with Terminal(heavy, BIN / "loose-ends", "triage") as terminal:
        terminal.wait_for("At risk")
        return time.perf_counter() - started


def _keys(terminal: Terminal) -> list[float]:
    def press(key: str, place: int) -> None:
        terminal.type(key)
        terminal.wait_for(f" {place} of ")

    press("g", 1)
    return [_seconds(lambda place=place: press("j", place)) for place in range(2, KEYS + 2)]


def _seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started
