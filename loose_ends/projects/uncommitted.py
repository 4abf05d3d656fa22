"""What a working tree holds that no commit does: how much, since when, and in which files."""

import os
import time
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from ..core.text import one_line, spelled
from ..git import layout
from ..git.status import Change, Status

MAX_FILES_NAMED = 3
# A sweep looks at this many of the changes, and at this many of the entries in a new folder.
_MAX_LOOKED_AT = 20
_MAX_TOLD_APART = 200


class Folder(NamedTuple):
    # Fields of `DirtyFolder`.
    fields: dict[str, Any]
    edited_at: float
    # How many files each change stands for, by a checksum of its path. It tells whether the changes grow.
    extent: dict[str, int]


def summed_up(folder: Path, tree: Status) -> Folder | None:
    """None if it is clean."""
    operation = layout.half_done_operation(folder)
    if not (tree.changes or operation):
        return None
    sizes = {each.path: _files_in(folder, each, place) for place, each in enumerate(tree.changes)}
    work = [path for path, size in sizes.items() if size]
    times = _times(folder, work[:_MAX_LOOKED_AT])
    # A deleted file has no time of its own, and neither has an operation that changed nothing.
    since = min(times or _times(folder, list(sizes)[:1]) or _times(layout.git_dir(folder), [""]) or [0.0])
    names = [*work, *(path for path, size in sizes.items() if not size)][:MAX_FILES_NAMED]
    fields = {
        "path": spelled(folder),
        "branch": tree.branch and spelled(tree.branch),
        "changed_count": len(tree.changes),
        "conflict_count": sum(each.is_conflict for each in tree.changes),
        "files": [one_line(spelled(name), 80) for name in names],
        "file_count": sum(sizes.values()),
        "since": min(since, time.time()),
        "operation": operation,
        "checksum": checksum(tree),
    }
    extent = {_checksum(f"{folder}/{path}"): sizes[path] for path in work[:_MAX_TOLD_APART]}
    extent[_checksum(str(folder))] = sum(sizes.values())
    return Folder(fields, max(times, default=0.0), extent)


def checksum(tree: Status) -> str:
    """Changes when a file joins or leaves the changes, or the branch does."""
    return _checksum("\0".join([str(tree.branch), *sorted(tree.changed)]))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode('utf-8', 'surrogateescape')):x}"


def _files_in(folder: Path, change: Change, place: int) -> int:
    """Git lists a new folder as one change, however much it holds. Litter is shown, but is no work."""
    if not change.path.endswith("/"):
        return 0 if change.path.rpartition("/")[2] in layout.LITTER else 1
    if place < _MAX_LOOKED_AT:
        with suppress(OSError), os.scandir(f"{folder}/{change.path}") as entries:
            return sum(each.name not in layout.LITTER for each in islice(entries, _MAX_LOOKED_AT))
    return 1


def _times(folder: Path, paths: list[str]) -> list[float]:
    times = []
    for path in paths:
        with suppress(OSError):
            times.append(os.lstat(f"{folder}/{path}").st_mtime)
    return times
