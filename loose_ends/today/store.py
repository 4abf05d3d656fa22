"""today.db: what is snoozed, and what the digest has told. It holds ids and hashes, and no text."""

import hashlib

from ..core.database import Database
from ..core.items import Item

_TIME = "time:"

DATABASE = Database(
    "today",
    [
        [
            "CREATE TABLE snoozes (id TEXT PRIMARY KEY, until REAL NOT NULL, revision TEXT NOT NULL)",
            """CREATE TABLE told (
                profile TEXT NOT NULL, id TEXT NOT NULL, revision TEXT NOT NULL, was_overdue INTEGER NOT NULL,
                PRIMARY KEY (profile, id)
            )""",
        ]
    ],
)


def revision_of(item: Item) -> str:
    if not isinstance(item.revision, str):
        return f"{_TIME}{item.revision}"
    return hashed(item.section, item.revision or f"{item.since}\n{item.title}\n{item.detail}")


def is_news(revision: str, known: str) -> bool:
    if revision.startswith(_TIME) and known.startswith(_TIME):
        return float(revision.removeprefix(_TIME)) > float(known.removeprefix(_TIME))
    return revision != known


def hashed(*texts: str) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
