"""Keeps what was read in files that any process can use, and that can be deleted at any moment.

They are no database, since a deleted file leaves no words behind in a log, and a damaged one needs no repair.
"""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import VERSION
from .files import write_atomically

MAX_BYTES = 16 * 1024 * 1024
# Those of listings hold words. Any other holds ids, paths, times and numbers.
LISTING = ".listing"
# The signal that every write to a repository sends.
REPOSITORIES = "repositories"


def load(data_folder: Path, name: str, context: object) -> Any:
    """Gives what was saved in the same `context` by this release, or else None."""
    path = _folder(data_folder) / name
    with suppress(OSError, ValueError):
        if path.is_file() and path.stat().st_size <= MAX_BYTES:
            checksum, _, content = path.read_bytes().partition(b"\n")
            return json.loads(content) if checksum == _checksum(content, context) else None
    return None


def save(data_folder: Path, name: str, context: object, value: object) -> None:
    """Saves it if it can. Reading never creates our folder, and a full disk only costs speed."""
    content, path = json.dumps(value).encode(), _folder(data_folder) / name
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        write_atomically(path, _checksum(content, context) + b"\n" + content)
    except OSError:
        with suppress(OSError):
            path.unlink()


def erase_listings(data_folder: Path, source: str = "") -> None:
    """Erases that source's, or all, with any copy that a killed writer left."""
    folder, ending = _folder(data_folder), f"{source}{LISTING}"
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208
            if ending in name:
                with suppress(OSError):
                    (folder / name).unlink()


def signal(data_folder: Path, name: str) -> Path:
    """Names a file that a reading can depend on, for a change that shows in no other."""
    return _folder(data_folder) / f"{name}.changed"


def send_signal(data_folder: Path, name: str) -> None:
    with suppress(OSError):
        _folder(data_folder).mkdir(mode=0o700, exist_ok=True)
        signal(data_folder, name).touch(0o600)


def _folder(data_folder: Path) -> Path:
    return data_folder / "cache"


def _checksum(content: bytes, context: object) -> bytes:
    return b"%08x" % zlib.crc32(content, zlib.crc32(ascii((VERSION, context)).encode()))
