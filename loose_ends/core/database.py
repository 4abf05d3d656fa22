"""One private SQLite file per feature, with append-only migrations."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from . import cache_files, freshness
from .errors import LooseEndsError, reason_of
from .text import short_path

BUSY_SECONDS = 10
_LITTLE_ROOM = 2**20
_NO_SIDE_FILES = ("SQLITE_IOERR_SHM", "SQLITE_READONLY_DIRECTORY", "SQLITE_CANTOPEN")

# A statement, or a function of the connection and our folder.
Step = str | Callable[[sqlite3.Connection, Path], None]


@dataclass(frozen=True)
class Database:
    name: str
    # Each migration is a list of steps. `user_version` counts those applied, so only ever append.
    migrations: Sequence[Sequence[Step]]

    def exists(self, folder: Path) -> bool:
        """Says whether the file exists.

        That is cheaper than reading one that does not, whose tables have to be made in memory.
        """
        freshness.depends_on_database(path := f"{folder}/{self.name}.db")
        return os.path.lexists(path)

    @contextmanager
    def read(self, folder: Path) -> Iterator[sqlite3.Connection]:
        """Opens one snapshot.

        Reading never creates the file: until something is written, the tables are empty.
        """
        freshness.depends_on_database(f"{folder}/{self.name}.db")
        with self._transaction(folder, writing=False) as connection:
            yield connection

    @contextmanager
    def write(self, folder: Path) -> Iterator[sqlite3.Connection]:
        """Opens one transaction.

        It erases the feature's stored listing, whose rows it may close or exclude.
        """
        with self._transaction(folder, writing=True) as connection:
            yield connection
        cache_files.erase_listings(folder, self.name)

    @contextmanager
    def _transaction(self, folder: Path, writing: bool) -> Iterator[sqlite3.Connection]:
        path = folder / f"{self.name}.db"
        try:
            with closing(connect_private(path) if writing else _connect_to_read(path)) as connection:
                self._migrate(connection, path)
                # What is deleted here can be text from chats, so overwrite it.
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise _explain(path, error) from error

    def _migrate(self, connection: sqlite3.Connection, path: Path) -> None:
        if self._version(connection, path) == len(self.migrations):
            return
        _switch_to_wal(connection)
        connection.execute("BEGIN IMMEDIATE")
        # Another process may have migrated while we waited for the lock.
        for migration in self.migrations[self._version(connection, path) :]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection, path.parent)
        connection.execute(f"PRAGMA user_version = {len(self.migrations)}")
        connection.execute("COMMIT")

    def _version(self, connection: sqlite3.Connection, path: Path) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(self.migrations):
            raise LooseEndsError(
                "STORE_TOO_NEW",
                f"{short_path(path)} was written by a newer Loose Ends, and was left untouched. "
                "Update the plugin in this profile, and restart Hermes.",
            )
        return version


def connect_private(path: Path) -> sqlite3.Connection:
    """Opens a file of ours, creating it and its folder for the user alone."""
    is_new = not path.exists()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    connection = _connect(path)
    if is_new:
        path.parent.chmod(0o700)
        path.chmod(0o600)
    return connection


def connect_read_only(path: Path, busy_seconds: float) -> sqlite3.Connection:
    """Opens another program's file. Its text may be damaged, and a pipe in its place would never answer."""
    freshness.depends_on_database(path)
    if not path.is_file():
        raise sqlite3.OperationalError("it is not a file")
    connection = _or_as_it_lies(
        sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=busy_seconds), path
    )
    connection.text_factory = lambda stored: stored.decode("utf-8", "replace")
    return connection


def set_columns(db: sqlite3.Connection, table: str, row_id: str, columns: Mapping[str, object]) -> None:
    """Updates one row. The table's and the columns' names are ours, never a caller's text."""
    assignments = ", ".join(f"{name} = ?" for name in columns)
    db.execute(f"UPDATE {table} SET {assignments} WHERE id = ?", [*columns.values(), row_id])


def is_busy(error: Exception) -> bool:
    return _has_code(error, "SQLITE_BUSY", "SQLITE_LOCKED")


def is_corrupt(error: Exception) -> bool:
    return _has_code(error, "SQLITE_CORRUPT", "SQLITE_NOTADB")


def is_disk_full(path: Path) -> bool:
    """Says whether the disk is all but full. SQLite often says no more than "disk I/O error"."""
    import shutil

    with suppress(OSError):
        return shutil.disk_usage(next(filter(Path.exists, (path, *path.parents)))).free < _LITTLE_ROOM
    return False


def _connect_to_read(path: Path) -> sqlite3.Connection:
    return _or_as_it_lies(_connect(path), path) if path.exists() else _connect(":memory:")


def _or_as_it_lies(connection: sqlite3.Connection, path: Path) -> sqlite3.Connection:
    """Gives the connection, or if it cannot make its side files, one that reads the file as it lies.

    Even a reader of a WAL database makes files beside it, which a full or read-only disk refuses. With an
    empty log, the file alone holds everything. It is read without locks: a writer with more room or rights
    than ours could spoil this one reading, but we cannot disturb it.
    """
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        connection.close()
        log = Path(f"{path.resolve()}-wal")
        if not _has_code(error, *_NO_SIDE_FILES) or (log.exists() and log.stat().st_size):
            raise
        return _connect(f"{path.as_uri()}?immutable=1", uri=True)
    return connection


def _has_code(error: Exception, *starts: str) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(starts)


def _connect(path: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, uri=uri
    )
    connection.row_factory = sqlite3.Row
    return connection


def _switch_to_wal(connection: sqlite3.Connection) -> None:
    # The switch ignores the busy timeout, so processes that start together have to retry it.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _explain(path: Path, error: Exception) -> LooseEndsError:
    where = short_path(path)
    if is_busy(error):
        return LooseEndsError("STORE_BUSY", f"Another program has locked {where}. Try again shortly.", 503)
    if is_corrupt(error):
        return LooseEndsError(
            "STORE_CORRUPT", f"{where} is damaged. Restore it from a backup, or move it away to start afresh."
        )
    return unavailable(path, error)


def unavailable(path: Path, error: Exception) -> LooseEndsError:
    where = short_path(path)
    if is_disk_full(path):
        return LooseEndsError("STORE_UNAVAILABLE", f"Cannot use {where}: the disk is full. Make free space.")
    return LooseEndsError(
        "STORE_UNAVAILABLE", f"Cannot use {where}: {reason_of(error)}. Check permissions and free space."
    )
