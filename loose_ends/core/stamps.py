"""Tells cheaply whether files have changed, from their times and sizes."""

import os
import time
import zlib
from collections.abc import Iterable
from typing import NamedTuple

# Some file systems keep times this coarsely, and SQLite shows a commit a moment after it writes it. So a
# newer stamp could miss a change.
SETTLED_SECONDS = 2


class Stamp(NamedTuple):
    digest: str
    is_settled: bool
    modified_at: float = 0


_ABSENT = Stamp("", True)


def of_file(path: str) -> Stamp:
    try:
        found = os.stat(path)  # noqa: PTH116 (a sweep does this thousands of times)
    except (OSError, ValueError):
        return _ABSENT
    # A mere reader of a SQLite file leaves an empty log beside it, and as root sets the log's owner.
    is_log = path.endswith("-wal")
    if is_log and not found.st_size:
        return _ABSENT
    changed_ns = found.st_mtime_ns if is_log else found.st_ctime_ns
    age = time.time() - max(found.st_mtime_ns, changed_ns) / 1e9
    digest = f"{found.st_mtime_ns:x} {changed_ns:x} {found.st_size:x} {found.st_ino:x}"
    return Stamp(digest, abs(age) >= SETTLED_SECONDS, found.st_mtime)


def of(paths: Iterable[str]) -> Stamp:
    found = [(path, stamp) for path in paths if (stamp := of_file(path)).digest]
    text = "\n".join(f"{path} {stamp.digest}" for path, stamp in found).encode("utf-8", "backslashreplace")
    return Stamp(f"{zlib.crc32(text):x}-{zlib.adler32(text):x}", all(stamp.is_settled for _, stamp in found))


def database(path: str | os.PathLike[str]) -> list[str]:
    """Names the files in which a write to it shows.

    The log goes first, since changes move from it to the file. For a link, it lies beside the real file.
    """
    name = os.fspath(path)
    return [f"{os.path.realpath(name) if os.path.islink(name) else name}-wal", name]  # noqa: PTH114
