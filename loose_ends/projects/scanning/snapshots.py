"""Takes a checksum of all that a commit, a stash, a discard or a step of an operation would act on."""

import hashlib
import os
import stat
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...git import layout, log, operations, status
from ...git.run import RefusedError
from ...git.status import Change, Status

# Past this many files in new folders only their names are compared, so they are not committed.
MAX_NEW_FILES = 10_000
TOO_MANY = (
    f"The new folders hold too many files to check, which is over {MAX_NEW_FILES:,}. "
    "Add them to .gitignore, or stage them first."
)
_MAX_NAME_BYTES = 20_000_000
# Files are compared by content as far as these go, and the others by size and times.
_MAX_FILES_READ, _MAX_BYTES_READ = 100, 1_000_000
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NONBLOCK", "O_NOFOLLOW", "O_BINARY"))


class Snapshot(NamedTuple):
    checksum: str
    # The files that each new folder holds, at any depth, without those that git ignores.
    new_files: dict[str, list[str]]
    # False if the new folders hold too much for the checksum to notice every edit.
    is_complete: bool

    def files_of(self, changed: str) -> list[str]:
        """Lists the files that one change stands for.

        Git lists a new folder as one, however much it holds.
        """
        return self.new_files.get(f"{changed.removesuffix('/')}/") or [changed]


def take(folder: Path, tree: Status) -> Snapshot:
    """Takes a snapshot of a folder's changes. Two snapshots of an untouched folder are equal."""
    new_files, all_listed = _new_files(folder, tree.changes)
    inside = [name for names in new_files.values() for name in names]
    parts = (
        position(folder, tree),
        tree.changes,
        [_submodule_commit(folder / each.path) for each in tree.changes if each.is_submodule],
        inside,
        of_files(folder, [*tree.changed, *inside[:MAX_NEW_FILES]]),
    )
    return Snapshot(checksum(parts), new_files, all_listed and len(inside) <= MAX_NEW_FILES)


def position(folder: Path, tree: Status) -> object:
    """Returns the branch, HEAD, and the step that a half-done operation is at."""
    operation = operations.half_done(folder)
    return tree.branch, tree.head, operation, _operation_state(folder) if operation else None


def of_files(folder: Path, paths: Iterable[str], by_content: bool = True) -> list[object]:
    """Gives a value for each path, which changes when its file does."""
    found: list[object] = []
    room = _MAX_BYTES_READ
    for place, path in enumerate(paths):
        name = f"{folder}/{path}"
        try:
            seen = os.lstat(name)
        except OSError:
            found.append(None)
            continue
        if stat.S_ISDIR(seen.st_mode):
            # Its times also follow the files that git ignores.
            found.append("folder")
            continue
        mark: object = (seen.st_size, seen.st_mtime_ns, seen.st_ctime_ns, seen.st_ino)
        if by_content and stat.S_ISREG(seen.st_mode) and place < _MAX_FILES_READ and seen.st_size <= room:
            room -= seen.st_size
            with suppress(OSError), os.fdopen(os.open(name, _OPEN_FLAGS), "rb", buffering=0) as file:
                mark = hashlib.sha256(file.read(seen.st_size + 1) or b"").hexdigest()
        found.append((seen.st_mode, mark))
    return found


def checksum(parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _new_files(folder: Path, changes: list[Change]) -> tuple[dict[str, list[str]], bool]:
    """Lists each new folder, and says whether that is all."""
    folders = [each.path for each in changes if each.path.endswith("/")]
    # A status does not list a folder that has taken the place of a tracked file.
    gone = (each.path for each in changes if each.unstaged == "D" or each.is_conflict)
    folders += [f"{path}/" for path in gone if os.path.isdir(f"{folder}/{path}")]  # noqa: PTH112
    try:
        names, is_all = status.untracked_in(folder, folders, _MAX_NAME_BYTES)
    except RefusedError:  # A folder too slow to list must not hide the repository's other risks.
        return {}, False
    names = sorted(name for name in names if not layout.holds_only_worktrees(folder, name))
    # In sorted names, all that starts with `notes/` comes before `notes0`.
    return {
        path: names[bisect_left(names, path) : bisect_left(names, f"{path[:-1]}0")] for path in folders
    }, is_all


def _operation_state(folder: Path) -> object:
    try:
        return sorted(operations.read_state(folder).items())
    except OSError:  # Git is taking a step.
        return None


def _submodule_commit(submodule: Path) -> str | None:
    """Reads the submodule's commit that would be recorded, which a status does not name."""
    return log.resolve(submodule, "HEAD") if layout.is_repository(submodule) else None
