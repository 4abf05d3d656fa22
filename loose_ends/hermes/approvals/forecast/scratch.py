"""Runs Hermes's own memory approval on a scratch copy of one file.

The home is changed for this thread only. The store is new and is given only the profile's numbers and
switches, so it knows no path outside the copy.
"""

import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from ..approval_code import MEMORY, at_home, find, refusal_in
from .models import Payload, RefusalError
from .time_budget import TimeBudget

LIMITS = {"MEMORY.md": "memory_char_limit", "USER.md": "user_char_limit"}
PREFIX = "loose-ends-scratch-"
_ABANDONED_SECONDS = 60


class Trial(NamedTuple):
    text: str
    refusal: str | None
    # Hermes took the file for one that was edited by hand.
    has_drifted: bool


class Scratch:
    """Use it in the profile's home, whose settings it reads."""

    def __init__(self, budget: TimeBudget) -> None:
        self._budget = budget

    @cached_property
    def settings(self) -> dict[str, int]:
        store = find(MEMORY, "load_on_disk_store")()
        return {name: value for name, value in vars(store).items() if isinstance(value, int)}

    def apply(self, file: str, text: str, payload: Payload, *, has_limit: bool = False) -> Trial:
        _remove_abandoned(time.time() // _ABANDONED_SECONDS)
        settings = self.settings | ({} if has_limit else dict.fromkeys(LIMITS.values(), 10**9))
        inputs: list[object] = [file, text, payload, settings]
        return self._budget.cached(inputs, lambda: _apply(file, text, payload, settings))


def _apply(file: str, text: str, payload: Payload, settings: dict[str, int]) -> Trial:
    with tempfile.TemporaryDirectory(prefix=PREFIX) as home, at_home(Path(home)):
        path = Path(find(MEMORY, "get_memory_dir")(), file)
        if not path.is_relative_to(home):
            raise RefusalError("unknown", "This Hermes cannot try a write on a copy of the file.")
        path.parent.mkdir(mode=0o700)
        # Even if it is empty: to make a new file, Hermes changes the umask of the whole process for a moment.
        path.touch(mode=0o600)
        path.write_text(text, encoding="utf-8")
        store = find(MEMORY, "MemoryStore")()
        vars(store).update(settings)
        result = find(MEMORY, "apply_memory_pending")(payload, store)
        after = path.read_bytes().decode().replace(os.linesep, "\n")
    return Trial(after, refusal_in(result), "drift_backup" in result)


@lru_cache(maxsize=1)
def _remove_abandoned(once_for_minute: float) -> None:
    """Removes what a killed process left. A copy in use is a few milliseconds old."""
    for folder in Path(tempfile.gettempdir()).glob(f"{PREFIX}*"):
        with suppress(OSError):
            if time.time() - folder.lstat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(folder)
