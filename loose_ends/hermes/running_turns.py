"""Which chats are in the middle of a turn, by the leases that later Hermes takes on them."""

import re
import sqlite3
import time
from functools import partial
from typing import NamedTuple

from ..core import stamps
from . import live, state_db
from .homes import Profile
from .kanban import seconds

_TABLE = "session_turn_leases"


class _Lease(NamedTuple):
    chat_id: str
    pid: int | None
    taken_at: int
    expires_at: int


_LEASES = stamps.Cache[list[_Lease] | None]()


def chats(profile: Profile) -> set[str] | None:
    """Each by its first session. None on a Hermes that does not say, such as 0.19.0."""
    leases = _LEASES.get(stamps.database(state_db.path_of(profile)), partial(_read, profile))
    return None if leases is None else {each.chat_id for each in leases if _is_held(each)}


def leased(db: sqlite3.Connection) -> set[str]:
    """The chats that have a lease, held or not."""
    has_leases = "conversation_id" in state_db.columns(db, _TABLE)
    return (
        {str(each) for (each,) in db.execute(f"SELECT conversation_id FROM {_TABLE}")}
        if has_leases
        else set()
    )


def _is_held(lease: _Lease) -> bool:
    """A process that was killed leaves its lease behind for five minutes."""
    return lease.expires_at > time.time() and (lease.pid is None or live.is_alive(lease.pid, lease.taken_at))


def _read(profile: Profile) -> list[_Lease] | None:
    with state_db.opened(profile) as db:
        columns = ("conversation_id", "holder", "acquired_at", "expires_at")
        if not (db and set(columns) <= set(state_db.columns(db, _TABLE))):
            return None
        return [
            _Lease(str(chat_id), _pid(str(holder)), seconds(taken_at), seconds(expires_at))
            for chat_id, holder, taken_at, expires_at in db.execute(
                f"SELECT {', '.join(columns)} FROM {_TABLE}"
            )
        ]


def _pid(holder: str) -> int | None:
    found = re.match(r"pid=(\d{1,10})", holder)
    return int(found[1]) if found else None
