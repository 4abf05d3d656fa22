"""today.db: what is snoozed, and what the digest has told. It holds ids and hashes, and no text."""

import hashlib

from ..core.database import Database
from ..core.items import Item

DATABASE = Database(
    "today",
    [
        [
            "CREATE TABLE snoozes (id TEXT PRIMARY KEY, until REAL NOT NULL, revision TEXT NOT NULL)",
            "CREATE TABLE told (id TEXT PRIMARY KEY, revision TEXT NOT NULL, was_overdue INTEGER NOT NULL)",
        ]
    ],
)


def revision_of(item: Item) -> str:
    return hashed(item.section, item.revision or f"{item.since}\n{item.title}\n{item.detail}")


def hashed(*texts: str) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
