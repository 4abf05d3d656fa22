"""Measures uncommitted work, and tells whether a risk has grown since an earlier measure.

An extent holds several measures, told apart by the start of their keys. The finest that both sides have
decides, so that work which passes a limit, or was measured by release 0.3.0, has not grown by that alone.
"""

import os
import zlib
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..git import layout

MAX_TOLD_APART = 1000
_BY_FILE, _BY_CHANGE, _BY_FOLDER = _MEASURES = ("file:", "change:", "folder:")
# Fixed by what release 0.3.0 stored.
_SHALLOW_ENTRIES, _SHALLOW_CHANGES = 20, 200

Extent = dict[str, int]


class Work(NamedTuple):
    folder: Path
    # The files that each change stands for, without litter.
    files: dict[str, list[str]]


def measure(works: list[Work]) -> Extent:
    """Sizes by file, by change and by working folder, as far as each stays small enough to store."""
    extent = {_BY_FOLDER: 0}
    changes = [(folder, path, names) for folder, files in works for path, names in files.items() if names]
    if len(changes) <= MAX_TOLD_APART:
        extent[_BY_CHANGE] = 0
        extent |= {_BY_CHANGE + _key(f"{folder}/{path}"): len(names) for folder, path, names in changes}
    if sum(len(names) for _, _, names in changes) <= MAX_TOLD_APART:
        extent[_BY_FILE] = 0
        extent |= {_BY_FILE + _key(f"{folder}/{name}"): 1 for folder, _, names in changes for name in names}
    for folder, files in works:
        # A worktree that becomes dirty is growth in every measure, even with no file of its own.
        extent |= {kind + _key(str(folder)): 1 for kind in _MEASURES if kind in extent}
        extent[_BY_FOLDER + _key(str(folder))] += sum(map(len, files.values()))
    return extent


def shallow_measure(folder: Path, changed: list[str]) -> Extent:
    """Measures as release 0.3.0 did, for the first comparison with a risk that it stored."""
    sizes = {path: _shallow_size(folder, path, place) for place, path in enumerate(changed)}
    work = [path for path, size in sizes.items() if size][:_SHALLOW_CHANGES]
    return {_key(f"{folder}/{path}"): sizes[path] for path in work} | {_key(str(folder)): sum(sizes.values())}


def has_grown(before: Extent, now: Extent) -> bool:
    finest = next((kind for kind in _MEASURES if kind in before and kind in now), None)
    parts = (part for part in now if (part.startswith(finest) if finest else not part.startswith(_MEASURES)))
    return any(now[part] > before.get(part, 0) for part in parts)


def _shallow_size(folder: Path, path: str, place: int) -> int:
    if not path.endswith("/"):
        return 0 if path.rpartition("/")[2] in layout.LITTER else 1
    if place < _SHALLOW_ENTRIES:
        with suppress(OSError), os.scandir(f"{folder}/{path}") as entries:
            return sum(each.name not in layout.LITTER for each in islice(entries, _SHALLOW_ENTRIES))
    return 1


def _key(path: str) -> str:
    return f"{zlib.crc32(path.encode('utf-8', 'surrogateescape')):x}"
