"""today.db, and the form in which it keeps a revision. It holds ids, hashes and times, and no text."""

import sqlite3
from pathlib import Path

from ..core.database import Database
from ..core.items import Item
from ..core.text import hashed

_TIME, _MEMBERS = "time:", "members:"


def _hash_word_revisions(db: sqlite3.Connection, folder: Path) -> None:
    """Gives the snoozes of rows without a revision of their own the form of all others."""
    sections = {
        "study:%": "pick_up",
        "corkboard:more": "needs_you",
        "activity:more": "needs_you",
        "corkboard:more-waiting": "waiting",
    }
    for pattern, section in sections.items():
        for item_id, revision in db.execute(
            "SELECT id, revision FROM snoozes WHERE id LIKE ?", (pattern,)
        ).fetchall():
            db.execute(
                "UPDATE snoozes SET revision = ? WHERE id = ?", (hashed(section, f"hash:{revision}"), item_id)
            )


# What is snoozed, and what the digest has told.
DATABASE = Database(
    "today",
    [
        [
            "CREATE TABLE snoozes (id TEXT PRIMARY KEY, until REAL NOT NULL, revision TEXT NOT NULL)",
            """CREATE TABLE told (
                profile TEXT NOT NULL, id TEXT NOT NULL, revision TEXT NOT NULL, was_overdue INTEGER NOT NULL,
                PRIMARY KEY (profile, id)
            )""",
        ],
        [_hash_word_revisions],
    ],
)


def revision_of(item: Item) -> str:
    """Gives the form in which snoozes and the digest store it."""
    if not isinstance(item.revision, str):
        return at_time(item.revision)
    if item.revision.startswith(_MEMBERS):
        return item.revision
    return hashed(item.section, item.news)


def at_time(seconds: float) -> str:
    return f"{_TIME}{seconds}"


def of_members(items: list[Item]) -> str:
    """Gives the revision of a row that stands for others.

    It is news when one comes or changes, and not when one goes.
    """
    return _MEMBERS + ",".join(hashed(item.id, revision_of(item)) for item in items)


def is_news(revision: str, known: str) -> bool:
    if revision.startswith(_MEMBERS):
        return not all(each in known for each in revision.removeprefix(_MEMBERS).split(","))
    if revision.startswith(_TIME) and known.startswith(_TIME):
        return float(revision.removeprefix(_TIME)) > float(known.removeprefix(_TIME))
    return revision != known
