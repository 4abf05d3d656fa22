"""Opens a profile's state.db: through SQLite, read-only, for a bounded time."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ...core import freshness
from ...core.database import connect_read_only, is_busy, is_corrupt
from ...core.errors import LooseEndsError, reason_of
from ...core.text import short_path
from ..homes import Profile

NAME = "state.db"
BUSY_SECONDS = 1
DEADLINE_SECONDS = 8
# The schema of Hermes 0.19.0. Later ones work for as long as they keep these columns.
OLDEST_SCHEMA = 22
REQUIRED = {
    "sessions": {"id", "source", "title", "model_config", "parent_session_id", "end_reason", "message_count",
                 "cwd", "archived"},
    "messages": {"id", "session_id", "role", "content", "tool_calls", "tool_name", "timestamp", "active",
                 "compacted", "finish_reason"},
}  # fmt: skip


def path_of(profile: Profile) -> Path:
    return profile.home / NAME


@contextmanager
def opened(profile: Profile) -> Iterator[sqlite3.Connection | None]:
    """Opens a profile's database of chats for reading. Gives None for a profile that has held no chat yet."""
    freshness.depends_on_database(path := path_of(profile))
    try:
        if not path.exists():
            yield None
            return
        with closing(connect_read_only(path, BUSY_SECONDS)) as db:
            deadline = time.monotonic() + DEADLINE_SECONDS
            db.set_progress_handler(lambda: time.monotonic() > deadline, 20_000)
            # Most pages are read once, and a small cache is cheaper to fill.
            db.execute("PRAGMA cache_size = 64")
            yield db if _has_chat_tables(db, path) else None
    except (sqlite3.Error, OSError) as error:
        raise _explain(error, profile) from error


def columns(db: sqlite3.Connection, table: str) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))}


def _has_chat_tables(db: sqlite3.Connection, path: Path) -> bool:
    missing = [f"{table}.{name}" for table, names in REQUIRED.items() for name in names - columns(db, table)]
    if not missing:
        return True
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return False
    version = 0
    if "version" in columns(db, "schema_version"):
        version = db.execute("SELECT CAST(total(version) AS INTEGER) FROM schema_version").fetchone()[0]
    lacks = f"{short_path(path)} has no column {min(missing)}"
    if version <= OLDEST_SCHEMA:
        raise LooseEndsError("CHATS_TOO_OLD", f"{lacks}. Open this profile once in Hermes 0.19.0 or later.")
    raise LooseEndsError("CHATS_TOO_NEW", f"{lacks}: it comes from a newer Hermes. Update Loose Ends.")


def _explain(error: Exception, profile: Profile) -> LooseEndsError:
    where = short_path(path_of(profile))
    if is_busy(error):
        return LooseEndsError("CHATS_LOCKED", f"Another program has locked {where}. Try again shortly.")
    if is_corrupt(error):
        fix = profile.command("sessions", "repair")
        return LooseEndsError(
            "CHATS_CORRUPT", f"{where} is damaged, so its chats are missing here. Try: {fix}"
        )
    if getattr(error, "sqlite_errorname", "") == "SQLITE_INTERRUPT":
        return LooseEndsError(
            "CHATS_SLOW", f"Reading {where} took over {DEADLINE_SECONDS} seconds. Try again."
        )
    return LooseEndsError(
        "CHATS_UNREADABLE", f"Cannot read {where}: {reason_of(error)}. Check its permissions."
    )
