"""Puts rows aside until a time, or until they change."""

import re
import time
from contextlib import suppress
from datetime import datetime, timedelta

from ..core.errors import InvalidInputError, LooseEndsError, invalid
from ..core.items import Item
from ..core.text import one_line
from ..hermes.homes import Profile
from . import ranking
from .models import Row, Snooze
from .store import DATABASE, is_news, revision_of

MAX_DAYS = 3660
MORNING_HOUR = 8
_UNITS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


def asleep(profile: Profile, items: list[Item]) -> dict[str, float]:
    """When each snoozed item wakes, by id. News in one wakes those that were snoozed in its row."""
    if not DATABASE.exists(profile.data_folder):
        return {}
    with DATABASE.read(profile.data_folder) as db:
        marks = {
            each["id"]: each for each in db.execute("SELECT * FROM snoozes WHERE until > ?", (time.time(),))
        }
    until: dict[str, float] = {}
    woken = []
    for row in ranking.rows(item for item in items if item.id in marks):
        if any(is_news(revision_of(item), marks[item.id]["revision"]) for item in (row, *row.parts)):
            woken += [tuple(marks[each]) for each in (row.id, *row.related)]
        else:
            until |= {each: marks[each]["until"] for each in (row.id, *row.related)}
    if woken:
        # Else a change that is taken back would hide the row again.
        with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
            db.executemany("DELETE FROM snoozes WHERE id = ? AND until = ? AND revision = ?", woken)
    return until


def set_until(profile: Profile, rows: list[Row], wanted: str, until: float | None) -> Snooze:
    now = time.time()
    if until is not None and not now < until <= now + MAX_DAYS * 86400:
        raise InvalidInputError({"until": "must be a time within the next ten years, in Unix seconds"})
    row = _find(rows, wanted)
    with DATABASE.write(profile.data_folder) as db:
        marks = [(item.id, until or 0, revision_of(item)) for item in (row, *row.parts)]
        db.executemany("REPLACE INTO snoozes VALUES (?, ?, ?)", marks)
        db.execute("DELETE FROM snoozes WHERE until <= ?", (now,))
    return Snooze(row.id, until)


def parse_time(typed: str) -> float:
    """A day alone means its morning, on this machine's clock."""
    text = typed.strip().lower()
    if span := re.fullmatch(r"(\d{1,6}) ?([mhdw])", text):
        return time.time() + int(span[1]) * _UNITS[span[2]]
    tomorrow = str(datetime.now().astimezone().date() + timedelta(days=1))
    try:
        moment = datetime.fromisoformat(tomorrow if text == "tomorrow" else text.upper())
        if ":" not in text:
            moment = moment.replace(hour=MORNING_HOUR, minute=0, second=0, microsecond=0)
        until = moment.timestamp()
    except (ValueError, OverflowError, OSError):
        detail = (
            f"“{one_line(typed, 40)}” is not a time. Use tomorrow, 3h, 3d, 2w, 2030-01-31 or "
            "2030-01-31T14:00."
        )
        raise invalid(detail) from None
    if until <= time.time():
        raise invalid(f"{one_line(typed, 40)} has passed. Name a later time.")
    return until


def _find(rows: list[Row], wanted: str) -> Row:
    """By the id of the row or of a part, or a start of it that only one has."""
    exact = [row for row in rows if wanted in (row.id, *row.related)]
    found = exact or [
        row for row in rows if wanted and any(each.startswith(wanted) for each in (row.id, *row.related))
    ]
    if len(found) == 1:
        return found[0]
    how_many = f"{len(found)} rows of Today start with" if found else "Nothing on Today has the id"
    raise LooseEndsError(
        "ITEM_NOT_FOUND", f"{how_many} “{one_line(wanted, 80)}”. List Today again to see the ids.", 404
    )
