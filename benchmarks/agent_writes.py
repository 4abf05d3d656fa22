"""Hermes's own writes to state.db, while Today is read from the same file without a pause."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from loose_ends.hermes import homes
from loose_ends.today import service as today
from loose_ends.wiring.sources import SOURCES
from tests.rig import chats

from . import chat_evidence
from .measure import Result

CHATS, ROUNDS, WRITES = 5000, 9, 1000
# The aim is no slowing at all. This much is allowed for a shared machine.
NOISE = 1.2


def run(user_home: Path) -> Iterator[Result]:
    written, copy = user_home / "written", user_home / "copy"
    chat_evidence.fill(written, CHATS)
    shutil.copytree(written, copy)
    taken: dict[Path, list[float]] = {written: [], copy: []}
    with chats.session_db(written) as db:
        for _ in range(ROUNDS):
            # A reader of a copy takes as much of the machine, so what differs is the shared file alone.
            for home, seconds in taken.items():
                with _being_read(home):
                    seconds += [_write(db) for _ in range(WRITES)]
    for name, figure in (
        ("median", statistics.median),
        ("mean", statistics.fmean),
        ("99th percentile", _tail),
    ):
        shared, apart = figure(taken[written]), figure(taken[copy])
        text = f"{name} write: {shared / apart:.2f}, {shared * 1000:.2f} ms against {apart * 1000:.2f} ms"
        yield Result(f"{text} (at most {NOISE})", shared <= NOISE * apart)


def _tail(seconds: list[float]) -> float:
    return statistics.quantiles(seconds, n=100)[-1]


def _write(db: Any) -> float:
    started = time.perf_counter()
    db.append_message("chat-000001", "user", "word " * 100)
    return time.perf_counter() - started


@contextmanager
def _being_read(home: Path) -> Iterator[None]:
    environment = os.environ | {"HERMES_HOME": str(home)}
    with subprocess.Popen(
        [sys.executable, "-m", __name__], env=environment, stdout=subprocess.PIPE
    ) as reader:
        try:
            reader.stdout.readline()
            yield
            if reader.poll() is not None:
                raise RuntimeError("The reader failed.")
        finally:
            reader.kill()


if __name__ == "__main__":
    while (found := today.read(homes.current(), SOURCES)).items and not found.errors:
        print(flush=True)
