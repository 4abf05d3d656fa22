"""Spares a turn the opening of a database that had nothing for it, and has not changed since."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from .database import Database

Found = TypeVar("Found")
# Some file systems keep times this coarsely, so a later write could hide behind the same one.
SETTLED_SECONDS = 3
_MAX_REMEMBERED = 4096
_Stamp = list[tuple[float, int, int]]


class Misses:
    def __init__(self, database: Database) -> None:
        self._name = database.name
        self._stamps: dict[tuple[Path, str], _Stamp] = {}

    def look_up(self, folder: Path, key: str, read: Callable[[], Found]) -> Found | None:
        """What `read` gives, unless it is sure to find nothing."""
        stamp = self._stamp(folder)
        if not stamp or self._stamps.get((folder, key)) == stamp:
            return None
        is_settled = all(changed < time.time() - SETTLED_SECONDS for changed, _, _ in stamp)
        found = read()
        if is_settled and not found:
            if len(self._stamps) >= _MAX_REMEMBERED:
                self._stamps.clear()
            self._stamps[folder, key] = stamp
        return found

    def _stamp(self, folder: Path) -> _Stamp:
        """Readers leave an empty log. It goes first, since a checkpoint moves changes from it to the file."""
        stamp = []
        for suffix in ("db-wal", "db"):
            with suppress(FileNotFoundError):
                if (status := (folder / f"{self._name}.{suffix}").stat()).st_size:
                    stamp.append((status.st_mtime, status.st_size, status.st_ino))
        return stamp
