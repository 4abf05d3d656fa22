"""A time limit for the slow questions to Hermes, and a cache of its answers."""

import hashlib
import json
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeVar, cast

T = TypeVar("T")
_MAX_CACHED_CHARACTERS = 30_000_000


class OutOfTimeError(Exception):
    """The answer is not cached, and there is no time left to ask."""


@dataclass
class TimeBudget:
    """Only new answers count against it, so every request gets further than the last."""

    seconds: float = math.inf
    _answers: ClassVar[dict[bytes, object]] = {}
    _characters: ClassVar[int] = 0

    def cached(self, inputs: list[object], ask: Callable[[], T]) -> T:
        """Gives a cached answer, or asks if there is time left.

        `inputs` must hold all that the answer depends on.
        """
        key = hashlib.sha256(json.dumps(inputs).encode()).digest()
        if known := self._answers.get(key):
            return cast(T, known)
        if self.seconds <= 0:
            raise OutOfTimeError
        started = time.monotonic()
        answer = self._answers[key] = ask()
        self.seconds -= time.monotonic() - started
        TimeBudget._characters += len(str(answer)) + 200
        if TimeBudget._characters > _MAX_CACHED_CHARACTERS:
            # A list that needs more than the cache holds would otherwise never be finished.
            self._answers.clear()
            TimeBudget._characters, self.seconds = 0, math.inf
        return answer
