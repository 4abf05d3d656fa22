"""What a working tree holds that no commit does: how much, since when, and in which files."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...core.text import one_line, printable_name
from ...git import layout, operations
from ...git.status import Status
from . import growth, snapshots

MAX_FILES_NAMED = 3
# A sweep reads the times of this many of the changes.
_MAX_LOOKED_AT = 20


class Folder(NamedTuple):
    # Fields of `DirtyFolder`.
    fields: dict[str, Any]
    edited_at: float
    # These two tell whether the changes grow.
    work: growth.Work
    shallow_extent: growth.Extent


def summed_up(folder: Path, tree: Status) -> Folder | None:
    """Sums up a folder's uncommitted work. None if it is clean."""
    operation = operations.half_done(folder)
    if not (tree.changes or operation):
        return None
    snapshot = snapshots.take(folder, tree)
    files = {path: _without_litter(snapshot.files_of(path)) for path in tree.changed}
    sizes = {path: len(names) for path, names in files.items()}
    work = [path for path, size in sizes.items() if size]
    times = _times(folder, work[:_MAX_LOOKED_AT])
    # A deleted file has no time of its own, and neither has an operation that changed nothing.
    since = min(times or _times(folder, list(sizes)[:1]) or _times(layout.git_dir(folder), [""]) or [0.0])
    names = [*work, *(path for path, size in sizes.items() if not size)][:MAX_FILES_NAMED]
    inner = {each.path for each in tree.changes if each.is_only_inside}
    is_inner = (name in inner or name.endswith("/") for path in work for name in files[path])
    fields = {
        "path": printable_name(folder),
        "branch": tree.branch and printable_name(tree.branch),
        "changed_count": len(tree.changes),
        "conflict_count": sum(each.is_conflict for each in tree.changes),
        "files": [one_line(printable_name(name), 80) for name in names],
        "file_count": sum(sizes.values()),
        "since": min(since, time.time()),
        "operation": operation,
        "checksum": snapshot.checksum,
        "has_too_many_files": not snapshot.is_complete,
        "has_only_inner_changes": bool(work) and snapshot.is_complete and all(is_inner),
    }
    shallow_extent = growth.shallow_measure(folder, tree.changed)
    committed = {each.path: oid for each in tree.changes if (oid := each.committed_id)}
    return Folder(fields, max(times, default=0.0), growth.Work(folder, files, committed), shallow_extent)


def _without_litter(paths: list[str]) -> list[str]:
    """Leaves out litter, which is shown, but is no work."""
    return [path for path in paths if path.rpartition("/")[2] not in layout.LITTER]


def _times(folder: Path, paths: list[str]) -> list[float]:
    times = []
    for path in paths:
        with suppress(OSError):
            times.append(os.lstat(f"{folder}/{path}").st_mtime)
    return times
