"""Runs work side by side, so that one piece which hangs holds up no other."""

import queue
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from .errors import LooseEndsError, as_known

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_THREADS = 16
# After this long, a piece is probably waiting rather than working, and another takes its place.
SLOW_SECONDS = 1


def side_by_side(
    items: Sequence[Item], work: Callable[[Item], Result], width: int, give_up_after: float | None = None
) -> Iterator[tuple[Item, Result | LooseEndsError]]:
    """In the order in which they end. No thread is joined: a look at a dead mount never returns."""
    ended: queue.SimpleQueue[tuple[int, Result | LooseEndsError]] = queue.SimpleQueue()

    def attempt(number: int) -> None:
        try:
            ended.put((number, work(items[number])))
        except Exception as fault:
            ended.put((number, as_known(fault)))

    waiting = list(reversed(range(len(items))))
    running: dict[int, float] = {}
    while waiting or running:
        now = time.monotonic()
        busy = sum(now - started < SLOW_SECONDS for started in running.values())
        for _ in range(min(width - busy, MAX_THREADS - len(running), len(waiting))):
            running[number := waiting.pop()] = now
            threading.Thread(target=attempt, args=(number,), daemon=True).start()
        for number in [
            each for each, started in running.items() if give_up_after and now - started > give_up_after
        ]:
            ended.put(
                (number, LooseEndsError("NO_ANSWER", f"It gave no answer in {give_up_after:g} seconds."))
            )
        with suppress(queue.Empty):
            number, result = ended.get(timeout=SLOW_SECONDS / 4)
            if running.pop(number, None) is not None:
                yield items[number], result
