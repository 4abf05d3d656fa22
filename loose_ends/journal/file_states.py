"""Tells whether files have been written to since they were looked at, and who has them open."""

import hashlib
import os
import stat
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.text import one_line, printable_name

# Some disks keep times to two seconds, so a second write within them shows only in the bytes.
_COARSEST_SECONDS = 2
_MAX_BYTES_COMPARED = 8 * 1024**2


class FileState(NamedTuple):
    # What stays the same through a rename.
    marks: tuple[int, ...]
    digest: str | None


def read(folder: Path, paths: Iterable[str]) -> dict[str, FileState]:
    """Reads the state of each path that exists and is no folder."""
    states = {}
    for path in paths:
        if found := _look(folder / path):
            is_fresh = time.time() - found.st_mtime < _COARSEST_SECONDS
            is_compared = is_fresh and stat.S_ISREG(found.st_mode) and found.st_size <= _MAX_BYTES_COMPARED
            states[path] = FileState(_marks(found), _digest(folder / path) if is_compared else None)
    return states


def differing(folder: Path, paths: Iterable[str], seen: Mapping[str, FileState]) -> list[str]:
    """Lists the paths that have changed, come or gone."""

    def is_same(path: str) -> bool:
        found, before = _look(folder / path), seen.get(path)
        if not (found and before):
            return not (found or before)
        return _marks(found) == before.marks and (
            not before.digest or before.digest == _digest(folder / path)
        )

    return [path for path in paths if not is_same(path)]


def files_in(folder: Path) -> list[str]:
    """Lists every path below the folder that is no folder. Links are not followed."""
    paths = []
    for parent, folders, files in os.walk(folder):
        links = [each for each in folders if Path(parent, each).is_symlink()]
        inside = Path(parent).relative_to(folder)
        paths += [(inside / name).as_posix() for name in files + links]
    return paths


def writer_of(folder: Path, paths: Collection[str]) -> str | None:
    """Names, in a sentence, a process that has one of the files open and could write to it at any time."""
    if not paths:
        return None
    import psutil  # type: ignore[import-untyped, unused-ignore]

    wanted = {str(folder / path): path for path in paths}
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            for file in process.open_files():
                # Only Linux tells the mode.
                if file.path in wanted and getattr(file, "mode", "w") != "r":
                    who = f"{one_line(process.name(), 40)} (process {process.pid})"
                    return f"{who} has {printable_name(wanted[file.path])} open for writing."
    return None


def _look(file: Path) -> os.stat_result | None:
    try:
        found = file.lstat()
    except OSError:
        return None
    return None if stat.S_ISDIR(found.st_mode) else found


def _marks(found: os.stat_result) -> tuple[int, ...]:
    return found.st_size, found.st_mtime_ns, found.st_mode


def _digest(file: Path) -> str | None:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return None
