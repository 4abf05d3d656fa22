"""Runs work side by side, so that one piece which hangs holds up no other."""

import contextvars
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from .errors import LooseEndsError, as_known

Item = TypeVar("Item")
Result = TypeVar("Result")

MAX_THREADS = 16
# After this long, a piece is probably waiting rather than working, and another takes its place.
SLOW_SECONDS = 1


def in_background(work: Callable[[], object]) -> threading.Thread:
    """Starts it with the caller's context variables, in which Hermes keeps the profile and its keys."""
    thread = threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True)
    thread.start()
    return thread


def side_by_side(
    items: Sequence[Item], work: Callable[[Item], Result], width: int, give_up_after: float | None = None
) -> Iterator[tuple[Item, Result | LooseEndsError]]:
    """Runs `work` on the items in threads, and yields each with its result in the order in which they end.

    No thread is joined: a look at a dead mount never returns.
    """
    waiting = deque(range(len(items)))
    running: dict[int, float] = {}
    ended: queue.SimpleQueue[tuple[int, Result | LooseEndsError]] = queue.SimpleQueue()

    def take_turns() -> None:
        with suppress(IndexError):
            while True:
                running[number := waiting.popleft()] = time.monotonic()
                try:
                    ended.put((number, work(items[number])))
                except Exception as fault:
                    ended.put((number, as_known(fault)))

    threads, lost, told = 0, 0, 0
    try:
        while told < len(items):
            ages = {number: time.monotonic() - started for number, started in running.copy().items()}
            slow = sum(age > SLOW_SECONDS for age in ages.values())
            while threads < min(width + slow, MAX_THREADS) + lost and threads < len(items):
                threading.Thread(target=take_turns, daemon=True).start()
                threads += 1
            for number in [number for number, age in ages.items() if give_up_after and age > give_up_after]:
                del running[number]
                lost, told = lost + 1, told + 1
                yield (
                    items[number],
                    LooseEndsError("NO_ANSWER", f"It gave no answer in {give_up_after:g} seconds."),
                )
            with suppress(queue.Empty):
                number, result = ended.get(timeout=SLOW_SECONDS / 4 if told < len(items) else 0)
                if running.pop(number, None) is not None:
                    told += 1
                    yield items[number], result
    finally:
        # A caller who stops, as on Ctrl+C, wants nothing more started.
        waiting.clear()
