"""Which chats are in the middle of a turn on 0.19.0, which stores nothing that says so.

The server of Desktop and the dashboard knows it of its own chats. Any other chat counts if it broke off a
moment ago, and a process that could have written it still has the chats open.
"""

import os
import time
from collections.abc import Sequence
from contextlib import suppress

from ...core import freshness
from ..homes import Profile
from ..host import live
from ..turns import prompts
from . import state_db
from .chat_reader import Chat

# By where it stopped: the longest that Hermes lets a command run, and longer than a model takes to reply.
_WORKING_SECONDS = {"mid_tool": 600, "unanswered": 120}
# The least time between two searches that find no process.
SEARCH_SECONDS = 3
# By file, when processes were last searched, and the oldest that had it open: its number and its start.
_holders: dict[str, tuple[float, tuple[int, float] | None]] = {}


def among(profile: Profile, chats: Sequence[Chat]) -> set[str]:
    """Names the chats that are likely in the middle of a turn, each by its present session."""
    held_here = prompts.chats_held_here()
    working = {session for session, is_working in held_here.items() if is_working}
    recent = [
        chat for chat in chats if 0 <= time.time() - chat.moved_at < _WORKING_SECONDS.get(chat.stop or "", 0)
    ]
    if working or recent:
        freshness.changes_soon()
    return working | {
        chat.lineage[0]
        for chat in recent
        if chat.lineage[0] not in held_here and _may_be_held_elsewhere(profile, chat.moved_at)
    }


def _may_be_held_elsewhere(profile: Profile, written_at: float) -> bool:
    """Says whether another process that could have written the message still has the chats open.

    A search is slow, so it is repeated only when the last one cannot speak for that message.
    """
    path = os.path.realpath(state_db.path_of(profile))
    searched_at, holder = _holders.get(path, (0, None))
    is_due = searched_at < min(written_at, time.time() - SEARCH_SECONDS)
    if (holder and not live.is_alive(*holder)) or (not holder and is_due):
        _holders[path] = time.time(), (holder := _oldest_holder(path))
    return holder is not None and holder[1] <= written_at


def _oldest_holder(path: str) -> tuple[int, float] | None:
    import psutil  # type: ignore[import-untyped, unused-ignore]

    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):
            is_candidate = process.pid != os.getpid() and process.name().lower().startswith(
                ("python", "hermes")
            )
            if is_candidate and any(file.path == path for file in process.open_files()):
                found.append((process.pid, process.create_time()))
    return min(found, key=lambda each: each[1], default=None)
