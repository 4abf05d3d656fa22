"""Copies of rejected records, and what each approval under way is about to write."""

import json
import time
from dataclasses import astuple

from ..core.database import Database
from ..hermes.homes import Profile
from .review_models import RejectedList, RejectedWrite, WriteKey

KEPT_DAYS = 14
KEPT_SECONDS = KEPT_DAYS * 86400
MAX_LISTED = 1000

DATABASE = Database(
    "pending",
    [
        [
            """CREATE TABLE rejected (
                profile TEXT NOT NULL, subsystem TEXT NOT NULL, id TEXT NOT NULL,
                title TEXT NOT NULL, rejected_at REAL NOT NULL, content BLOB NOT NULL
            )""",
            "CREATE INDEX rejected_by_key ON rejected (profile, subsystem, id)",
            """CREATE TABLE attempts (
                profile TEXT NOT NULL, subsystem TEXT NOT NULL, id TEXT NOT NULL, files TEXT NOT NULL,
                PRIMARY KEY (profile, subsystem, id)
            )""",
        ]
    ],
)
_KEY = "profile = ? AND subsystem = ? AND id = ?"

# For each path, a hash of what it held and of what it will hold. None is no file.
Expected = dict[str, tuple[str | None, str | None]]


def keep(profile: Profile, key: WriteKey, title: str, content: bytes) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"DELETE FROM rejected WHERE {_KEY} AND content = ?", (*astuple(key), content))
        db.execute(
            "INSERT INTO rejected VALUES (?, ?, ?, ?, ?, ?)", (*astuple(key), title, time.time(), content)
        )


def kept(profile: Profile, key: WriteKey) -> bytes | None:
    with DATABASE.read(profile.data_folder) as db:
        row = db.execute(
            f"SELECT content FROM rejected WHERE {_KEY} AND rejected_at > ? ORDER BY rowid DESC",
            (*astuple(key), _cutoff()),
        ).fetchone()
    return row["content"] if row else None


def drop_copy(profile: Profile, key: WriteKey, content: bytes) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"DELETE FROM rejected WHERE {_KEY} AND content = ?", (*astuple(key), content))


def rejected(profile: Profile) -> RejectedList:
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute(
            "SELECT profile, subsystem, id, title, rejected_at, rejected_at + ? AS kept_until FROM rejected "
            "WHERE rejected_at > ? ORDER BY rowid DESC",
            (KEPT_SECONDS, _cutoff()),
        ).fetchall()
    return RejectedList([RejectedWrite(**row) for row in rows[:MAX_LISTED]], len(rows))


def erase_expired(profile: Profile) -> None:
    with DATABASE.read(profile.data_folder) as db:
        if not db.execute("SELECT 1 FROM rejected WHERE rejected_at <= ?", (_cutoff(),)).fetchone():
            return
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM rejected WHERE rejected_at <= ?", (_cutoff(),))


def note_attempt(profile: Profile, key: WriteKey, files: Expected) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?)", (*astuple(key), json.dumps(files)))


def attempt(profile: Profile, key: WriteKey) -> Expected | None:
    with DATABASE.read(profile.data_folder) as db:
        row = db.execute(f"SELECT files FROM attempts WHERE {_KEY}", astuple(key)).fetchone()
    return {path: (old, new) for path, (old, new) in json.loads(row["files"]).items()} if row else None


def end_attempt(profile: Profile, key: WriteKey) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"DELETE FROM attempts WHERE {_KEY}", astuple(key))


def _cutoff() -> float:
    return time.time() - KEPT_SECONDS
