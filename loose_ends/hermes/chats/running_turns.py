"""Which chats are in the middle of a turn, by the leases that later Hermes takes on them."""

import re
import sqlite3
import time
from functools import partial
from typing import NamedTuple

from ...core import freshness
from ..homes import Profile
from ..host import live
from ..kanban.board_db import seconds
from . import state_db

_TABLE = "session_turn_leases"


class Lease(NamedTuple):
    chat_id: str
    pid: int | None
    taken_at: int
    expires_at: int


_LEASES = freshness.Cache[list[Lease] | None]()


def chats(profile: Profile) -> set[str] | None:
    """Names the chats that are in the middle of a turn, each by its first session.

    None on a Hermes that does not say, such as 0.19.0.
    """
    found = _LEASES.get(profile, partial(_read, profile))
    return None if found is None else held(found)


def leases(db: sqlite3.Connection) -> list[Lease] | None:
    columns = ("conversation_id", "holder", "acquired_at", "expires_at")
    if not set(columns) <= state_db.columns(db, _TABLE):
        return None
    return [
        Lease(str(chat_id), _pid(str(holder)), seconds(taken_at), seconds(expires_at))
        for chat_id, holder, taken_at, expires_at in db.execute(f"SELECT {', '.join(columns)} FROM {_TABLE}")
    ]


def held(listed: list[Lease]) -> set[str]:
    """Names the chats whose leases still hold.

    A process that was killed leaves its lease behind for five minutes.
    """
    for each in listed:
        freshness.changes_at(each.expires_at)
    return {
        each.chat_id
        for each in listed
        if each.expires_at > time.time() and (each.pid is None or live.is_alive(each.pid, each.taken_at))
    }


def _read(profile: Profile) -> list[Lease] | None:
    with state_db.opened(profile) as db:
        return leases(db) if db else None


def _pid(holder: str) -> int | None:
    found = re.match(r"pid=(\d{1,10})", holder)
    return int(found[1]) if found else None
