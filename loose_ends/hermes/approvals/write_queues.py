"""Hermes's queues of staged memory and skill writes. A scan keeps only each record's metadata."""

import json
import os
import stat
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...core import freshness
from ...core.errors import LooseEndsError
from ...core.text import short_path
from ..homes import Profile

Subsystem = Literal["memory", "skills"]
SUBSYSTEMS: tuple[Subsystem, ...] = ("memory", "skills")
KINDS = (
    "add",
    "replace",
    "remove",
    "create",
    "patch",
    "edit",
    "delete",
    "write_file",
    "remove_file",
    "batch",
)
MAX_RECORD_BYTES = 1024 * 1024
MAX_FIELD_LENGTH = 256
# A record has this ending while it is being decided. Hermes sees only `.json`.
CLAIM_SUFFIX = ".loose-ends-claim"

# Without O_NONBLOCK, a FIFO swapped in after the check would hang the scan.
_OPEN_FLAGS = os.O_RDONLY | sum(getattr(os, name, 0) for name in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


class Record(NamedTuple):
    id: str
    action: str
    origin: str
    created: datetime
    # One of KINDS, or "other". It is never the record's own word.
    kind: str


@dataclass(frozen=True)
class Queue:
    # By file name without `.json`, which is how Hermes finds a record.
    named: dict[str, Record]
    skipped: int
    claimed: list[str]

    @property
    def records(self) -> list[Record]:
        return list(self.named.values())


# What each folder's files held at the last scan, by name and identity. None is a record that was refused.
_FileKey = tuple[str, int, int, int, int]
_last_scan: dict[Path, dict[_FileKey, Record | None]] = {}


def queue_folder(profile: Profile, subsystem: Subsystem) -> Path:
    return profile.home / "pending" / subsystem


def read_queue(profile: Profile, subsystem: Subsystem) -> Queue:
    folder = queue_folder(profile, subsystem)
    freshness.depends_on(folder.parent, folder)
    known = _last_scan.get(folder, {})
    scanned: dict[_FileKey, Record | None] = {}
    listed = _list(folder, profile.home)
    names = [name for name in listed if name.endswith(".json")]
    prefix = f"{folder}{os.sep}"
    for name in names:
        path = prefix + name  # A Path for each record would double a warm scan.
        try:
            info = os.lstat(path)
            if _is_plain_file(info):
                key = (name, info.st_ino, info.st_size, info.st_mtime_ns, info.st_ctime_ns)
                scanned[key] = known[key] if key in known else parse_record(_read(path, info))
        except OSError:
            continue
    _last_scan[folder] = scanned
    named = {key[0].removesuffix(".json"): record for key, record in scanned.items() if record}
    claimed = [name.removesuffix(CLAIM_SUFFIX) for name in listed if name.endswith(CLAIM_SUFFIX)]
    # One of these may be half written, or about to come back.
    if claimed or len(named) < len(names):
        freshness.changes_soon()
    return Queue(named, len(names) - len(named), claimed)


def read_content(path: Path) -> bytes:
    """Reads a whole record, payload included, as carefully as a scan reads it."""
    return _read(os.fspath(path), path.lstat())


def parse_record(content: bytes) -> Record | None:
    try:
        data = json.loads(content)
        name, created = data["id"], _parse_time(data["created_at"])
        record = Record(name, data.get("action", ""), data.get("origin", ""), created, _kind(data))
    except (ValueError, KeyError, TypeError, OverflowError, OSError, RecursionError):
        return None
    for text in (record.id, record.action, record.origin):
        if not (isinstance(text, str) and len(text) <= MAX_FIELD_LENGTH and text.isprintable()):
            return None
    return record if record.id else None


def action_of(operation: dict[str, Any]) -> Any:
    """Names an operation's action.

    Later Hermes stages the rewrite of a skill as a patch that brings the whole text.
    """
    is_rewrite = operation.get("content") and not (operation.get("old_string") or operation.get("old_text"))
    return "edit" if operation.get("action") == "patch" and is_rewrite else operation.get("action")


def _kind(record: dict[str, Any]) -> str:
    """Names a record's kind of write.

    Later Hermes stages nearly every skill write as a batch, so a batch of one counts as its operation.
    """
    operation = record.get("payload")
    if not isinstance(operation, dict):
        operation = record
    listed = operation.get("operations")
    if operation.get("action") == "batch" and isinstance(listed, list) and len(listed) < 2:
        operation = listed[0] if listed and isinstance(listed[0], dict) else {}
    action = action_of(operation)
    return action if action in KINDS else "other"


def _parse_time(value: object) -> datetime:
    if isinstance(value, str):
        parsed = datetime.fromisoformat(value.strip())
        return parsed.astimezone(UTC) if parsed.tzinfo else parsed.replace(tzinfo=UTC)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return datetime.fromtimestamp(value, UTC)
    raise TypeError("not a time")


def _list(folder: Path, home: Path) -> list[str]:
    try:
        if Path(os.path.realpath(folder)) != Path(os.path.realpath(home), folder.relative_to(home)):
            detail = (
                f"{short_path(folder)} is reached through a link, so it was not read. Make it a real folder."
            )
            raise LooseEndsError("QUEUE_LINKED", detail)
        return os.listdir(folder)  # noqa: PTH208 (as in the scan, no Path for each record)
    except FileNotFoundError:
        return []
    except OSError as error:
        detail = (
            f"Cannot read {short_path(folder)}: {error.strerror}. Check that it is a folder you can open."
        )
        raise LooseEndsError("QUEUE_UNREADABLE", detail) from error


def _is_plain_file(info: os.stat_result) -> bool:
    return stat.S_ISREG(info.st_mode) and info.st_nlink == 1 and info.st_size <= MAX_RECORD_BYTES


def _read(path: str, expected: os.stat_result) -> bytes:
    """Reads a record without a buffer.

    A buffered file, with room for the largest record, would cost more than the parsing does.
    """
    descriptor = os.open(path, _OPEN_FLAGS)
    try:
        opened = os.fstat(descriptor)
        if not (os.path.samestat(opened, expected) and _is_plain_file(opened)):
            raise OSError("replaced during the scan")
        content = b""
        while len(content) < opened.st_size and (more := os.read(descriptor, opened.st_size)):
            content += more
        return content
    finally:
        os.close(descriptor)
