"""Today's two databases. They hold ids, hashes and times, and no text."""

import hashlib
from dataclasses import replace

from ..core.database import Database
from ..core.items import Item

_TIME, _HASH, _MEMBERS = "time:", "hash:", "members:"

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
        ]
    ],
)


# Row numbers, recent actions, what each door last showed, and what each digest last told.
# Reading Today writes here, so it is apart from what the page watches.
ROWS = Database(
    "rows",
    [
        [
            """CREATE TABLE numbers (
                number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, seen_at REAL NOT NULL
            )""",
            "CREATE TABLE shown (id TEXT PRIMARY KEY, revision TEXT NOT NULL)",
            """CREATE TABLE actions (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, at REAL NOT NULL, door TEXT NOT NULL,
                profile TEXT NOT NULL, source TEXT NOT NULL, item TEXT NOT NULL, undo TEXT,
                is_undone INTEGER NOT NULL DEFAULT 0, asked TEXT NOT NULL
            )""",
            "CREATE TABLE last_digests (script TEXT PRIMARY KEY, at REAL NOT NULL, ids TEXT NOT NULL)",
        ],
        [
            """CREATE TABLE shown_in_chats (
                id TEXT NOT NULL, place TEXT NOT NULL, revision TEXT NOT NULL, at REAL NOT NULL,
                PRIMARY KEY (id, place)
            )""",
        ],
    ],
)


def with_revision(item: Item) -> Item:
    """Gives an item that has no revision one that follows its time and its words."""
    if item.revision != "":
        return item
    words = f"{item.since}\n{item.title}\n{item.detail}"
    return replace(item, revision=_HASH + hashed(item.section, words))


def revision_of(item: Item) -> str:
    """The form in which snoozes and the digest store it."""
    if not isinstance(item.revision, str):
        return at_time(item.revision)
    if item.revision.startswith((_HASH, _MEMBERS)):
        return item.revision.removeprefix(_HASH)
    return hashed(item.section, item.revision)


def at_time(seconds: float) -> str:
    return f"{_TIME}{seconds}"


def of_members(items: list[Item]) -> str:
    """The revision of a row that stands for others: news when one comes or changes, not when one goes."""
    return _MEMBERS + ",".join(hashed(item.id, revision_of(item)) for item in items)


def is_news(revision: str, known: str) -> bool:
    if revision.startswith(_MEMBERS):
        return not all(each in known for each in revision.removeprefix(_MEMBERS).split(","))
    if revision.startswith(_TIME) and known.startswith(_TIME):
        return float(revision.removeprefix(_TIME)) > float(known.removeprefix(_TIME))
    return revision != known


def hashed(*texts: str) -> str:
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:16]
