"""What the benchmarks share."""

import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from unittest import mock


class Result(NamedTuple):
    text: str
    # None for a figure that has no target.
    met: bool | None = None


@contextmanager
def sandbox() -> Iterator[Path]:
    """A throwaway user folder, which this process takes for its home."""
    with tempfile.TemporaryDirectory(prefix="loose-ends-") as folder:
        home = Path(folder).resolve()
        with mock.patch.dict(os.environ, HOME=str(home), HERMES_HOME=str(home / ".hermes-home")):
            yield home


def medians(*works: Callable[[], object], rounds: int) -> list[float]:
    """The works take turns after one warm-up, so that a busy moment on the machine slows them alike."""
    seconds: list[list[float]] = [[] for _ in works]
    for _ in range(rounds + 1):
        for work, taken in zip(works, seconds, strict=True):
            started = time.perf_counter()
            work()
            taken.append(time.perf_counter() - started)
    return [statistics.median(taken[1:]) for taken in seconds]
