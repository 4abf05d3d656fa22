"""Locks between threads and processes.

A lock is an open SQLite transaction on an empty file: that works everywhere, and ends with its process.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from .database import connect_private, is_busy, unavailable
from .errors import LooseEndsError


class Lock:
    def __init__(self, folder: Path, name: str) -> None:
        self.path = folder / "locks" / f"{name}.lock"
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def held(self, timeout: float, if_busy: LooseEndsError) -> Iterator[None]:
        if not self.acquire(timeout):
            raise if_busy
        try:
            yield
        finally:
            self.release()

    def acquire(self, timeout: float) -> bool:
        deadline = time.monotonic() + timeout
        try:
            # Made as a mere parent, the data folder would be open to everyone.
            self.path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            connection = connect_private(self.path)
            while not _try(connection, "PRAGMA journal_mode = MEMORY", "BEGIN EXCLUSIVE"):
                if time.monotonic() >= deadline:
                    connection.close()
                    return False
                time.sleep(0.05)
        except (sqlite3.Error, OSError) as error:
            raise unavailable(self.path, error) from error
        self._connection = connection
        return True

    def release(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def is_held(self) -> bool:
        try:
            connection = sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)
        except sqlite3.OperationalError:
            return False
        with closing(connection):
            return not _try(connection, "SELECT 1 FROM sqlite_master")


def _try(connection: sqlite3.Connection, *statements: str) -> bool:
    try:
        for statement in ("PRAGMA busy_timeout = 0", *statements):
            connection.execute(statement)
    except sqlite3.OperationalError as error:
        if is_busy(error):
            return False
        raise
    return True
