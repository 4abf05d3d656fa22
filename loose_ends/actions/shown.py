"""What each terminal, each chat and the page last showed of an item."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol

from ..core.details import Detail
from ..core.errors import LooseEndsError
from ..core.items import Item, Revision
from ..core.text import hashed
from ..hermes import cron_jobs
from ..hermes.homes import Profile
from .callers import DIGEST, Caller
from .store import ROWS

# Far longer than anyone leaves a message unanswered.
KEPT_DAYS = 365


class Shown(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def revision(self) -> Revision: ...


class Sighting(NamedTuple):
    id: str
    revision: Revision


class Record(NamedTuple):
    """What is known to have been shown of one item, compared with how it is now."""

    # At the caller's own place.
    is_current: bool
    # Some place, the caller's or another, last showed it otherwise.
    was_different: bool
    # The `mark_of` the detail that the caller's place showed with it.
    detail: str | None


def remember(profile: Profile, caller: Caller, items: Iterable[Shown]) -> None:
    """What an agent reads, the owner has not. A full disk must not cost the list."""
    now = {item.id: _mark(item) for item in items}
    if caller.is_agent or not now:
        return
    place = _place(profile, caller)
    with suppress(LooseEndsError):
        with ROWS.read(profile.data_folder) as db:
            query = (
                "SELECT id, revision FROM shown_at WHERE place = ? AND id IN (SELECT value FROM json_each(?))"
            )
            before = dict(map(tuple, db.execute(query, (place, json.dumps(list(now))))))
        # A digest's time says later whether it was delivered.
        if news := [
            (key, mark, None) for key, mark in now.items() if before.get(key) != mark or caller == DIGEST
        ]:
            _store(profile, place, news)


def remember_detail(profile: Profile, caller: Caller, item: Item, detail: Detail) -> None:
    if not caller.is_agent:
        with suppress(LooseEndsError):
            if read(profile, caller, item).detail != (mark := mark_of(item, detail)):
                _store(profile, _place(profile, caller), [(item.id, _mark(item), mark)])


def mark_of(item: Item, detail: Detail) -> str:
    """Covers all that the owner decides by: each block, and each action with its warning."""
    return hashed(item.title, detail, item.actions)


def read(profile: Profile, caller: Caller, item: Shown) -> Record:
    with ROWS.read(profile.data_folder) as db:
        rows = db.execute("SELECT * FROM shown_at WHERE id = ?", (item.id,)).fetchall()
    current = {row["place"]: row for row in rows if row["revision"] == _mark(item)}
    here = current.get(_place(profile, caller))
    told = caller.door == "chat" and current.get(_place(profile, DIGEST))
    is_current = bool(here or (told and _was_delivered(profile, told["at"])))
    return Record(is_current, len(current) < len(rows), here["detail"] if here else None)


def _store(profile: Profile, place: str, marks: Iterable[tuple[str, str, str | None]]) -> None:
    now = time.time()
    with ROWS.write(profile.data_folder) as db:
        db.execute("DELETE FROM shown_at WHERE at < ?", (now - KEPT_DAYS * 86400,))
        rows = [(key, place, revision, now, detail) for key, revision, detail in marks]
        db.executemany("REPLACE INTO shown_at VALUES (?, ?, ?, ?, ?)", rows)


def _was_delivered(profile: Profile, printed_at: float) -> bool:
    with suppress(LooseEndsError):
        jobs = (job for job in cron_jobs.read(profile)[0] if job.script.startswith("loose-ends-digest"))
        return not any(job.delivery_error and (job.last_run_at or 0) >= printed_at for job in jobs)
    return True


def _mark(item: Shown) -> str:
    return hashed(str(item.revision))


def _place(profile: Profile, caller: Caller) -> str:
    """Each profile has its own chats, whose ids can name a person."""
    return hashed(profile.name, caller.place) if caller.door == "chat" else f"{caller.door}:{caller.place}"
