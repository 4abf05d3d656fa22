"""Gives each row a small number, by which every door can name it, and finds a row by what was typed."""

import itertools
import os
import re
import sqlite3
import time
from pathlib import PurePath

from ..actions.store import ROWS
from ..core.errors import LooseEndsError
from ..core.items import Item, SourceError
from ..core.text import one_line
from ..hermes.homes import Profile
from . import ranking
from .models import Row, Today

RESERVED_DAYS = 30
# A row's last sighting is stored only this often, so that most readings write nothing.
_NOTED_EVERY = 86400
_NUMBER = re.compile(r"#?([0-9]{1,9})")


class RowGoneError(LooseEndsError):
    """The name was well formed, but nothing on Today has it now."""


def numbered(profile: Profile, rows: list[Row], errors: list[SourceError]) -> list[Row]:
    """Gives the rows their numbers. A damaged store is added to `errors`; a full disk costs new numbers."""
    if not rows:
        return rows
    known: dict[str, tuple[int, float]] = {}
    try:
        with ROWS.read(profile.data_folder) as db:
            known = _stored(db)
        if any(
            each not in known or abs(time.time() - known[each][1]) > _NOTED_EVERY
            for each in _due(rows, known)
        ):
            with ROWS.write(profile.data_folder) as db:
                known = _assign(db, _due(rows, _stored(db)))
    except LooseEndsError as error:
        if error.code in ("STORE_CORRUPT", "STORE_TOO_NEW"):
            errors.append(SourceError.of("today", None, error))
    return [Row.of(row, number=known[row.id][0]) if row.id in known else row for row in rows]


def number_in(typed: str) -> int | None:
    number = _NUMBER.fullmatch(typed.strip())
    return int(number[1]) if number else None


def find(profile: Profile, today: Today, typed: str, *, to_act: bool = False) -> tuple[Row, Item]:
    """Finds an item and its row by a number, an id, a repository's name or a unique start of an id.

    For an action the start must go past the colon, since a bare word may name a repository that has no row.
    """
    rows, wanted = today.items + today.snoozed, typed.strip()
    if (number := number_in(wanted)) is not None:
        with ROWS.read(profile.data_folder) as db:
            stored = db.execute("SELECT id FROM numbers WHERE number = ?", (number,)).fetchone()
        if found := stored and ranking.find(rows, stored["id"]):
            return found
        raise RowGoneError("ITEM_NOT_FOUND", f"Row {number} is not on Today. List Today again.", 404)
    if found := ranking.find(rows, wanted):
        return found
    if found := _by_repository(rows, wanted):
        return found
    is_start = wanted.partition(":")[2] if to_act else wanted
    starts = [
        [each for each in (row.id, *row.related) if is_start and each.startswith(wanted)] for row in rows
    ]
    matching = [ids[0] for ids in starts if ids]
    if len(matching) == 1 and (found := ranking.find(rows, matching[0])):
        return found
    name = f"“{one_line(wanted, 80)}”. List Today again to see the numbers."
    if matching:
        raise LooseEndsError("ITEM_NOT_FOUND", f"{len(matching)} rows of Today start with {name}", 404)
    raise RowGoneError("ITEM_NOT_FOUND", f"Nothing on Today has the name or id {name}", 404)


def _by_repository(rows: list[Row], typed: str) -> tuple[Row, Item] | None:
    """Finds a repository's row by its name or the end of its path.

    Its own row goes before those of the chats that ran in it.
    """
    ending = f"/{typed.replace(os.sep, '/').removeprefix('~').strip('/')}"
    about = [
        (folder.replace(os.sep, "/"), row, item)
        for row in rows
        for item in ranking.items_of(row)
        for folder in item.provenance.folders
        if folder.replace(os.sep, "/").casefold().endswith(ending.casefold())
        # A pin can come from a folder that its row does not name.
        and (item.section in ("at_risk", "pick_up") or PurePath(folder).name in item.reasons)
    ]
    about = [each for each in about if each[0].endswith(ending)] or about
    about = [each for each in about if each[2].section == "at_risk"] or about
    found = {row.id: (row, item) for _, row, item in reversed(about)}
    if len(found) > 1:
        listed = ", ".join(f"#{row.number}" for row in rows if row.id in found)
        detail = f"Several rows are about “{one_line(typed, 80)}”: {listed}. Give its number."
        raise LooseEndsError("ITEM_NOT_FOUND", detail, 404)
    return next(iter(found.values()), None)


def _due(rows: list[Row], known: dict[str, tuple[int, float]]) -> list[str]:
    """Lists the ids to number: each row's lead, and the parts that once led a row, which keep theirs too."""
    return [each for row in rows for each in (row.id, *row.related) if each == row.id or each in known]


def _stored(db: sqlite3.Connection) -> dict[str, tuple[int, float]]:
    return {each["id"]: (each["number"], each["seen_at"]) for each in db.execute("SELECT * FROM numbers")}


def _assign(db: sqlite3.Connection, ids: list[str]) -> dict[str, tuple[int, float]]:
    now = time.time()
    db.executemany("UPDATE numbers SET seen_at = ? WHERE id = ?", [(now, each) for each in ids])
    db.execute("DELETE FROM numbers WHERE seen_at < ?", (now - RESERVED_DAYS * 86400 - _NOTED_EVERY,))
    known = _stored(db)
    taken = {number for number, _ in known.values()}
    free = (number for number in itertools.count(1) if number not in taken)
    new = [(next(free), each, now) for each in dict.fromkeys(ids) if each not in known]
    db.executemany("INSERT INTO numbers VALUES (?, ?, ?)", new)
    return _stored(db)
