"""Who asks, and at which door."""

import os
from contextlib import suppress
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import Door
from ..hermes import runtime


class Caller(NamedTuple):
    door: Door
    # Tells one terminal or chat from the others, since each has been shown its own revisions.
    place: str = ""
    is_agent: bool = False

    def require_owner(self) -> None:
        if self.is_agent:
            detail = (
                "Only the owner can run this, on the page or in a terminal outside Hermes, and this is "
                "an agent's shell. An agent has its tools, and can read: hermes loose-ends today"
            )
            raise LooseEndsError("OWNER_ONLY", detail, 403)


# Hermes lets only its owner reach the routes.
PAGE = Caller("page")
# A digest reaches a chat that we do not know, so it counts in each of its profile's.
DIGEST = Caller("chat", "digest")


def in_terminal() -> Caller:
    return Caller("terminal", _terminal_name(), runtime.is_agents_shell())


def in_chat(conversation: str | None) -> Caller:
    """`conversation` is None for a chat on this machine."""
    return Caller("chat", conversation or runtime.conversation() or _terminal_name())


def _terminal_name() -> str:
    """Empty for a script, so that what a status bar polls does not count as read in the owner's window."""
    for stream in range(3):
        with suppress(OSError, AttributeError):
            return os.ttyname(stream)
    return ""
