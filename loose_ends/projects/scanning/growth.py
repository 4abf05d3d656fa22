"""Measures uncommitted work and commits, and tells whether a risk has grown since an earlier measure.

An extent holds several measures, told apart by the start of their keys. The finest that both sides have
decides, so that work which passes a limit, or was measured by release 0.3.0, has not grown by that alone.
"""

import os
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...git import layout

MAX_TOLD_APART = 1000
_BY_FILE, _BY_CHANGE, _BY_FOLDER = _MEASURES = ("file:", "change:", "folder:")
_BY_COMMIT = "commit:"
# Besides the tips, so that a branch which is reset by as many has not grown.
_COMMITS_KEPT = 50
# Fixed by what release 0.3.0 stored.
_SHALLOW_ENTRIES, _SHALLOW_CHANGES = 20, 200

Extent = dict[str, int]


class Work(NamedTuple):
    folder: Path
    # The files that each change stands for, without litter.
    files: dict[str, list[str]]
    # The id that the last commit has for each file. An edit on top of another version is other work.
    committed: dict[str, str]


def measure(works: list[Work]) -> Extent:
    """Measures by file, by change and by working folder, as far as each stays small enough to store."""
    extent = {_BY_FOLDER: 0}
    changes = [(folder, path, names) for folder, files, _ in works for path, names in files.items() if names]
    if len(changes) <= MAX_TOLD_APART:
        extent[_BY_CHANGE] = 0
        extent |= {_BY_CHANGE + _key(f"{folder}/{path}"): len(names) for folder, path, names in changes}
    if sum(len(names) for _, _, names in changes) <= MAX_TOLD_APART:
        extent[_BY_FILE] = 0
        extent |= {
            _BY_FILE + _key(f"{folder}/{name}{committed.get(name, '')}"): 1
            for folder, files, committed in works
            for names in files.values()
            for name in names
        }
    for folder, files, _ in works:
        # A worktree that becomes dirty is growth in every measure, even with no file of its own.
        extent |= {kind + _key(str(folder)): 1 for kind in _MEASURES if kind in extent}
        extent[_BY_FOLDER + _key(str(folder))] += sum(map(len, files.values()))
    return extent


def measure_commits(tips: list[str], newest_first: list[str]) -> Extent:
    """Counts each tip as 1, and the latest commits behind them as 0. No commit is added without a new tip."""
    behind = {_BY_COMMIT + each[:10]: 0 for each in newest_first[:_COMMITS_KEPT]}
    return {_BY_COMMIT: 0} | behind | {_BY_COMMIT + each[:10]: 1 for each in tips}


def shallow_measure(folder: Path, changed: list[str]) -> Extent:
    """Measures as release 0.3.0 did, for the first comparison with a risk that it stored."""
    sizes = {path: _shallow_size(folder, path, place) for place, path in enumerate(changed)}
    work = [path for path, size in sizes.items() if size][:_SHALLOW_CHANGES]
    return {_key(f"{folder}/{path}"): sizes[path] for path in work} | {_key(str(folder)): sum(sizes.values())}


def has_grown(before: Extent, now: Extent) -> bool:
    if _BY_COMMIT in before and _BY_COMMIT in now:
        tips = (part for part, size in now.items() if size and part.startswith(_BY_COMMIT))
        return now[""] > before[""] or any(tip not in before for tip in tips)
    finest = next((kind for kind in _MEASURES if kind in before and kind in now), None)
    return any(size > before.get(part, 0) for part, size in _measured_by(now, finest).items())


def finest_part(extent: Extent) -> Extent:
    """Returns the part of an extent that decides whether it grows."""
    if _BY_COMMIT in extent:
        return extent
    return _measured_by(extent, next((kind for kind in _MEASURES if kind in extent), None))


def _measured_by(extent: Extent, kind: str | None) -> Extent:
    """Returns the extent's part of that kind or, without a kind, the part that release 0.3.0 had too."""
    if kind:
        return {part: size for part, size in extent.items() if part.startswith(kind)}
    return {part: size for part, size in extent.items() if not part.startswith((*_MEASURES, _BY_COMMIT))}


def _shallow_size(folder: Path, path: str, place: int) -> int:
    if not path.endswith("/"):
        return 0 if path.rpartition("/")[2] in layout.LITTER else 1
    if place < _SHALLOW_ENTRIES:
        with suppress(OSError), os.scandir(f"{folder}/{path}") as entries:
            return sum(each.name not in layout.LITTER for each in islice(entries, _SHALLOW_ENTRIES))
    return 1


def _key(path: str) -> str:
    return f"{zlib.crc32(path.encode('utf-8', 'surrogateescape')):x}"
