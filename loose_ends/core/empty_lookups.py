"""Spares a turn the opening of a database that had nothing for it, and has not changed since."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from . import stamps
from .database import Database

Found = TypeVar("Found")
_MAX_REMEMBERED = 4096


class EmptyLookups:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stamps: dict[tuple[Path, str], stamps.Stamp] = {}

    def look_up(self, folder: Path, key: str, read: Callable[[], Found]) -> Found | None:
        """Returns what `read` gives, unless it is sure to find nothing."""
        if not self._database.exists(folder):
            return None
        stamp = stamps.of(stamps.database(f"{folder}/{self._database.name}.db"))
        if self._stamps.get((folder, key)) == stamp:
            return None
        found = read()
        if stamp.is_settled and not found:
            if len(self._stamps) >= _MAX_REMEMBERED:
                self._stamps.clear()
            self._stamps[folder, key] = stamp
        return found
