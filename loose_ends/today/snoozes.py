"""Puts rows aside until a time, or until they change."""

import re
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from ..core.errors import InvalidInputError, LooseEndsError
from ..core.text import one_line
from ..hermes.homes import Profile
from .models import Row, Snooze
from .store import DATABASE, revision_of

MAX_DAYS = 3660
MORNING_HOUR = 8
_UNITS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


def split(profile: Profile, rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows that are awake, and the others. A new or changed part wakes its whole row."""
    if not DATABASE.exists(profile.data_folder):
        return rows, []
    with DATABASE.read(profile.data_folder) as db:
        stored = {
            each["id"]: each for each in db.execute("SELECT * FROM snoozes WHERE until > ?", (time.time(),))
        }
    awake, snoozed, woken = [], [], []
    for row in rows:
        marks = [(stored.get(item.id), item) for item in (row, *row.parts)]
        if all(mark and mark["revision"] == revision_of(item) for mark, item in marks):
            snoozed.append(replace(row, snoozed_until=min(mark["until"] for mark, _ in marks if mark)))
        else:
            awake.append(row)
            woken += [tuple(mark) for mark, _ in marks if mark]
    if woken:
        # Else a change that is taken back would hide the row again.
        with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
            db.executemany("DELETE FROM snoozes WHERE id = ? AND until = ? AND revision = ?", woken)
    return awake, sorted(snoozed, key=lambda row: row.snoozed_until or 0)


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
        raise LooseEndsError("INVALID_INPUT", detail, 422) from None
    if until <= time.time():
        raise LooseEndsError("INVALID_INPUT", f"{one_line(typed, 40)} has passed. Name a later time.", 422)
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
