"""Reads the replaced plugins' files, which may be in use, and leaves them as they are."""

import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...core.database import connect_read_only, is_busy
from ...core.errors import LooseEndsError, reason_of
from ...core.text import printable_name, short_path
from ...hermes.homes import Profile
from ..models import ImportPart

BUSY_SECONDS = 3
MAX_ROWS = 200_000
MAX_JSON_BYTES = 1024 * 1024

Row = dict[str, Any]


@dataclass(frozen=True)
class Run:
    """One importer's run."""

    own_profile: Profile
    dry_run: bool
    # False in an agent's terminal.
    # The keys of what has been dealt with, now or by an earlier import.
    seen: set[str]
    part: ImportPart


def existing(paths: Iterable[Path]) -> list[Path]:
    """Lists each file that exists once, however many links lead to it."""
    found: dict[str, Path] = {}
    for path in filter(os.path.lexists, paths):
        found.setdefault(os.path.realpath(path), path)
    return list(found.values())


def shown(path: Path) -> str:
    return printable_name(short_path(path))


def rows(path: Path, table: str, required: set[str]) -> list[Row]:
    """Reads a table's rows, with whichever columns it has."""
    try:
        found = _read_at_rest(path.resolve(), table)
        if found is None:
            with closing(connect_read_only(path.resolve(), BUSY_SECONDS)) as db:
                found = _select(db, table)
    except (sqlite3.Error, OSError, RuntimeError) as error:
        reason = "another program has locked it" if is_busy(error) else reason_of(error)
        raise _unreadable(path, reason) from error
    if len(found) > MAX_ROWS:
        raise _unreadable(path, f"it has over {MAX_ROWS:,} rows")
    if found and (missing := required - found[0].keys()):
        raise _unreadable(path, f"its table {table} has no column {min(missing)}")
    return found


def json_object(path: Path) -> dict[str, Any]:
    try:
        if not path.is_file() or path.stat().st_size > MAX_JSON_BYTES:
            raise _unreadable(path, "it is not a file of at most 1 MiB")
        found = json.loads(path.read_bytes())
    except OSError as error:
        raise _unreadable(path, error.strerror) from error
    except UnicodeError as error:
        raise _unreadable(path, "it is not UTF-8, so save it again as that") from error
    except (ValueError, RecursionError) as error:
        where = f" near line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise _unreadable(path, f"it is not valid JSON{where}") from error
    if not isinstance(found, dict):
        raise _unreadable(path, "it is not a JSON object")
    return found


def _read_at_rest(path: Path, table: str) -> list[Row] | None:
    """Reads a table and leaves no trace. None if a program has the file open, or wrote to it meanwhile.

    Even a read-only connection leaves new files beside a WAL database, and fails in a read-only folder. A
    plain copy is no way out: closing the file would drop the locks of an old plugin in this process.
    """
    before = _at_rest(path)
    if before is None:
        return None
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
            found = _select(db, table)
    except sqlite3.Error:
        if _at_rest(path) == before:
            raise
        return None
    return found if _at_rest(path) == before else None


def _at_rest(path: Path) -> tuple[int, int] | None:
    if not path.is_file() or any(os.path.lexists(f"{path}{suffix}") for suffix in ("-wal", "-journal")):
        return None
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _select(db: sqlite3.Connection, table: str) -> list[Row]:
    db.text_factory = lambda stored: stored.decode("utf-8", "replace")
    db.row_factory = sqlite3.Row
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return []
    return [dict(row) for row in db.execute(f"SELECT * FROM {table} LIMIT {MAX_ROWS + 1}")]


def _unreadable(path: Path, reason: object) -> LooseEndsError:
    return LooseEndsError("OLD_DATA_UNREADABLE", f"Cannot read {shown(path)}: {reason}.")
