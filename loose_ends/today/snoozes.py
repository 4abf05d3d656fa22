"""Puts rows aside until a time, or until they change."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from datetime import time as daytime
from typing import NamedTuple

from ..core.errors import InvalidInputError, LooseEndsError, invalid
from ..core.items import Item
from ..core.text import hashed, one_line
from ..hermes.homes import Profile
from . import ranking
from .store import DATABASE, at_time, is_news, revision_of

MAX_DAYS = 3660
MORNING_HOUR = 8
_UNITS = {"m": 60, "h": 3600, "d": 86400, "w": 7 * 86400}


class Mark(NamedTuple):
    id: str
    until: float
    revision: str


def asleep(profile: Profile, items: list[Item]) -> dict[str, float]:
    """Says when each snoozed item wakes, by id. News in one wakes those that were snoozed in its row."""
    if not DATABASE.exists(profile.data_folder):
        return {}
    with DATABASE.read(profile.data_folder) as db:
        stored = db.execute("SELECT * FROM snoozes WHERE until > ?", (time.time(),))
        marks = {each["id"]: Mark(*each) for each in stored}
    until: dict[str, float] = {}
    woken: list[Mark] = []
    for row in ranking.rows(item for item in items if item.id in marks):
        together = (row, *row.parts)
        if any(is_news(revision_of(item), marks[item.id].revision) for item in together):
            ids = [*(item.id for item in together), *_work_ids(together)]
            woken += [marks.pop(each) for each in ids if each in marks]
        else:
            until |= {item.id: marks[item.id].until for item in together}
    if woken:
        # Else a change that is taken back would hide the row again.
        with suppress(LooseEndsError), DATABASE.write(profile.data_folder) as db:
            db.executemany("DELETE FROM snoozes WHERE id = ? AND until = ? AND revision = ?", woken)
    return _of_snoozed_work(items, marks) | until if marks else {}


def set_until(profile: Profile, together: list[Item], until: float | None) -> list[Mark]:
    """Snoozes or wakes a row's items, and the work that they are. Returns the marks that this replaced."""
    now = time.time()
    if until is not None and not now < until <= now + MAX_DAYS * 86400:
        raise InvalidInputError({"until": "must be in the future, and within the next ten years"})
    marks = [Mark(item.id, until or 0, revision_of(item)) for item in together]
    marks += [Mark(each, until or 0, at_time(now)) for each in _work_ids(together)]
    return put(profile, marks)


def put(profile: Profile, marks: list[Mark], as_left: float | None = None) -> list[Mark]:
    """Stores marks, and returns those that they replaced. One whose time has passed means awake.

    An undo gives the time that it set, so that it leaves a later snooze alone.
    """
    with DATABASE.write(profile.data_folder) as db:
        stored = {each["id"]: Mark(*each) for each in db.execute("SELECT * FROM snoozes")}
        if as_left is not None and any(
            stored[each.id].until != as_left for each in marks if each.id in stored
        ):
            raise LooseEndsError("TOO_LATE", "It has been snoozed again since, so nothing was undone.", 409)
        db.executemany("REPLACE INTO snoozes VALUES (?, ?, ?)", marks)
        db.execute("DELETE FROM snoozes WHERE until <= ?", (time.time(),))
    return [stored.get(mark.id, mark._replace(until=0)) for mark in marks]


def _of_snoozed_work(items: list[Item], marks: dict[str, Mark]) -> dict[str, float]:
    """Says when the items wake that show a snoozed chat or repository in another way.

    Those that have moved since are left out.
    """
    return {
        item.id: marks[work].until
        for item in items
        for work in _work_ids([item])
        if work in marks and not is_news(at_time(item.since), marks[work].revision)
    }


def _work_ids(items: Iterable[Item]) -> list[str]:
    """Gives the ids under which the items' work is snoozed.

    A question stands for itself, and not for the chat that asked it.
    """
    keys = (item.work for item in items if item.work and item.section in ("at_risk", "pick_up"))
    return [f"work:{hashed(key)}" for key in dict.fromkeys(keys)]


def parse_time(typed: str) -> float:
    """Reads when a snooze is to end. A day alone means its morning, on this machine's clock."""
    text = re.sub("^(an?|one|next) ", "1 ", re.sub("^(for|until|till) ", "", typed.strip().lower()))
    if span := re.fullmatch(r"(\d{1,6}) ?(m|h|d|w|(?:min|minute|hr|hour|day|week)s?)", text):
        return time.time() + int(span[1]) * _UNITS[span[2][0]]
    tomorrow = str(datetime.now().astimezone().date() + timedelta(days=1))
    try:
        # Split here, since Python would take any character after the day for the T.
        day, *clock = re.split("[T ]", tomorrow if text == "tomorrow" else text.upper(), maxsplit=1)
        hour = daytime.fromisoformat(clock[0]) if clock else daytime(MORNING_HOUR)
        until = datetime.combine(date.fromisoformat(day), hour).timestamp()
    except (ValueError, OverflowError, OSError):
        detail = (
            f"“{one_line(typed, 40)}” is not a time. Use tomorrow, 3h, 3d, 2w, 2030-01-31 or "
            "2030-01-31T14:00."
        )
        raise invalid(detail) from None
    if until <= time.time():
        raise invalid(f"{one_line(typed, 40)} has passed. Name a later time.")
    return until
