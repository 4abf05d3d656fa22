"""Tells cheaply whether files have changed, from their times and sizes."""

import os
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

# Some file systems keep times this coarsely, so a newer stamp could miss a second change.
SETTLED_SECONDS = 2


class Stamp(NamedTuple):
    digest: str
    is_settled: bool


def of(paths: Iterable[str]) -> Stamp:
    seen = []
    is_settled, now = True, time.time()
    for path in paths:
        with suppress(OSError):
            found = os.stat(path)  # noqa: PTH116 (a sweep does this thousands of times)
            # A mere reader of a SQLite file leaves an empty log beside it, and as root sets the log's owner.
            is_log = path.endswith("-wal")
            if found.st_size or not is_log:
                changed_ns = found.st_mtime_ns if is_log else found.st_ctime_ns
                seen.append((path, found.st_mtime_ns, changed_ns, found.st_size, found.st_ino))
                is_settled &= abs(now - max(found.st_mtime_ns, changed_ns) / 1e9) >= SETTLED_SECONDS
    return Stamp(f"{zlib.crc32(ascii(seen).encode()):x}-{sum(each[1] for each in seen):x}", is_settled)


def database(path: str | os.PathLike[str]) -> list[str]:
    """The files in which a write to it shows. The log goes first, since changes move from it to the file."""
    return [f"{os.fspath(path)}-wal", os.fspath(path)]


class Cache(Generic[Value]):
    """Keeps what was read from some files for as long as they have not changed."""

    def __init__(self) -> None:
        self._kept: dict[str, tuple[Stamp, Value]] = {}

    def get(self, paths: list[str], read: Callable[[], Value]) -> Value:
        stamp, kept = of(paths), self._kept.get(paths[0])
        if kept is None or kept[0] != stamp or not stamp.is_settled:
            kept = self._kept[paths[0]] = stamp, read()
        return kept[1]
