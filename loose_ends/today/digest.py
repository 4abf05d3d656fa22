"""A short message about what is new or has waited too long.

Each thing is told once as new, and once as overdue.
"""

import time
from dataclasses import dataclass

from ..core.items import Item
from ..hermes.homes import Profile
from . import printing
from .models import Row, Today
from .store import DATABASE, hashed, revision_of

OVERDUE_DAYS = 3
MAX_ROWS = 10

# By id: a revision, and whether it was overdue.
Marks = dict[str, tuple[str, bool]]


@dataclass(frozen=True)
class Digest:
    # Empty when there is nothing to tell.
    text: str
    ids: list[str]


def of_everything(today: Today) -> Digest:
    return Digest(printing.to_chat(today, limit=None), [row.id for row in today.items])


def of_news(profile: Profile, today: Today) -> Digest:
    told, now = _told(profile), _marks(today)

    def is_new(item: Item) -> bool:
        return item.id in now and (item.id not in told or told[item.id][0] != now[item.id][0])

    def is_due(item: Item) -> bool:
        return item.id in now and now[item.id][1] and not told[item.id][1]

    new = [row for row in today.items if any(map(is_new, (row, *row.parts)))]
    overdue = [row for row in today.items if row not in new and any(map(is_due, (row, *row.parts)))]
    errors = [error for error in today.errors if _error_id(error.feature, error.code) not in told]
    groups: dict[str, list[Row]] = {"New": new, "Still waiting": overdue}
    text = printing.message(groups, errors, MAX_ROWS)
    return Digest(text and f"Loose Ends\n\n{text}", [row.id for row in new + overdue])


def mark_told(profile: Profile, today: Today) -> None:
    """What has gone is forgotten, and is news if it comes back. What could not be read has not gone."""
    unread = tuple(f"{error.feature}:" for error in today.errors)
    told = _told(profile)
    marks = {key: mark for key, mark in told.items() if key.startswith(unread)} | _marks(today)
    if marks != told:
        with DATABASE.write(profile.data_folder) as db:
            db.execute("DELETE FROM told")
            db.executemany("INSERT INTO told VALUES (?, ?, ?)", [(key, *mark) for key, mark in marks.items()])


def _told(profile: Profile) -> Marks:
    with DATABASE.read(profile.data_folder) as db:
        return {key: (revision, bool(overdue)) for key, revision, overdue in db.execute("SELECT * FROM told")}


def _marks(today: Today) -> Marks:
    marks: Marks = {_error_id(error.feature, error.code): ("", False) for error in today.errors}
    for item in (item for row in today.items for item in (row, *row.parts)):
        # One's own edits and chats change all day, and are no news. Nor is a count of what is withheld.
        if item.actions:
            revision = revision_of(item) if item.section == "needs_you" else ""
            is_overdue = item.section != "pick_up" and time.time() - item.since > OVERDUE_DAYS * 86400
            marks[item.id] = revision, is_overdue
    return marks


def _error_id(feature: str, code: str) -> str:
    return f"error:{hashed(feature, code)}"
