"""Which chats are in the middle of a turn on 0.19.0, which stores nothing that says so.

The server of Desktop and the dashboard knows it of its own chats. Any other chat counts if it broke off a
moment ago, and a process that could have written it still has the chats open.
"""

import os
import time
from contextlib import suppress
from functools import partial

from ..core import stamps
from . import latest_messages, live, prompts, state_db
from .homes import Profile
from .latest_messages import LastMessage

# The longest that Hermes lets a command run, and longer than a model usually takes to reply.
TOOL_SECONDS, MODEL_SECONDS = 600, 120
_UNFINISHED = stamps.Cache[list[LastMessage]]()
# By file, when processes were last searched, and the oldest that had it open: its number and its start.
_holders: dict[str, tuple[float, tuple[int, float] | None]] = {}


def chats(profile: Profile) -> set[str]:
    """Each by its present session."""
    held_here = prompts.chats_held_here()
    unfinished = _UNFINISHED.get(stamps.database(state_db.path_of(profile)), partial(_read, profile))
    return {chat for chat, is_working in held_here.items() if is_working} | {
        last.session_id
        for last in unfinished
        if last.session_id not in held_here
        and time.time() - last.at < (TOOL_SECONDS if last.tool_calls else MODEL_SECONDS)
        and _may_be_held_elsewhere(profile, last.at)
    }


def _read(profile: Profile) -> list[LastMessage]:
    with state_db.opened(profile) as db:
        listed = latest_messages.read(db, time.time() - TOOL_SECONDS) if db else []
    return [last for last in listed if last.tool_calls or last.role in ("user", "tool")]


def _may_be_held_elsewhere(profile: Profile, written_at: float) -> bool:
    """A search is slow, so it is repeated only when the last one cannot speak for that message."""
    path = os.path.realpath(state_db.path_of(profile))
    searched_at, holder = _holders.get(path, (0, None))
    if (holder and not live.is_alive(*holder)) or (not holder and searched_at < written_at):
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
