import sqlite3
import stat
import subprocess
import sys

import pytest

from loose_ends.core.database import Database
from loose_ends.core.errors import LooseEndsError
from tests.rig.install import CHECKOUT

FIRST = ["CREATE TABLE notes (text TEXT)"]
SECOND = ["ALTER TABLE notes ADD COLUMN size INTEGER DEFAULT 7"]


def write_note(folder, migrations):
    with Database("notes", migrations).write(folder) as db:
        db.execute("INSERT INTO notes (text) VALUES ('kept')")


def rows(folder, migrations):
    with Database("notes", migrations).read(folder) as db:
        return [tuple(row) for row in db.execute("SELECT * FROM notes")]


def test_reading_creates_nothing(tmp_path):
    assert rows(tmp_path / "data", [FIRST]) == []
    assert list(tmp_path.iterdir()) == []


def test_the_file_is_private_and_in_wal_mode(tmp_path):
    write_note(tmp_path / "data", [FIRST])
    path = tmp_path / "data" / "notes.db"
    assert [stat.S_IMODE(each.stat().st_mode) for each in (path.parent, path)] == [0o700, 0o600]
    assert sqlite3.connect(path).execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_later_migration_keeps_the_rows(tmp_path):
    write_note(tmp_path, [FIRST])
    assert rows(tmp_path, [FIRST, SECOND]) == [("kept", 7)]


def test_a_migration_that_fails_changes_nothing(tmp_path):
    write_note(tmp_path, [FIRST])
    with pytest.raises(LooseEndsError):
        rows(tmp_path, [FIRST, [*SECOND, "NOT SQL"]])
    assert rows(tmp_path, [FIRST]) == [("kept",)]


def test_a_newer_database_is_refused_and_left_untouched(tmp_path):
    write_note(tmp_path, [FIRST, SECOND])
    before = (tmp_path / "notes.db").read_bytes()
    with pytest.raises(LooseEndsError, match="newer Loose Ends"):
        write_note(tmp_path, [FIRST])
    assert (tmp_path / "notes.db").read_bytes() == before


def test_six_processes_create_one_database_together(tmp_path):
    script = f"""
import pathlib, sys
from loose_ends.core.database import Database
print(flush=True); sys.stdin.read()
with Database("notes", [{FIRST}]).write(pathlib.Path(sys.argv[1])) as db:
    db.execute("INSERT INTO notes VALUES ('x')")
"""
    command = [sys.executable, "-c", script, tmp_path / "data"]
    started = [subprocess.Popen(command, cwd=CHECKOUT, stdin=-1, stdout=-1) for _ in range(6)]
    for process in started:
        process.stdout.readline()
    for process in started:
        process.stdin.close()
    assert [process.wait() for process in started] == [0] * 6
    assert len(rows(tmp_path / "data", [FIRST])) == 6
