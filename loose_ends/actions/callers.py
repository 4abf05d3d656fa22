"""Who asks, and at which door."""

import os
from contextlib import suppress
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import Door
from ..hermes.host import runtime

_IN_TRIAGE = (" triage",)


class Caller(NamedTuple):
    door: Door
    # Tells one terminal or chat from the others, since each has been shown its own revisions.
    place: str = ""
    is_agent: bool = False
    # Where in that place its output goes: "" for before the owner's eyes. An action counts on any of them.
    views: tuple[str, ...] = ("",)
    # It is being shown something in place of the action that it asked for.
    is_refused: bool = False

    @property
    def types_commands(self) -> bool:
        return self.door == "terminal" and self.views != _IN_TRIAGE

    @property
    def has_keyboard(self) -> bool:
        return self.types_commands and os.isatty(0) and os.isatty(1)

    def require_owner(self) -> None:
        if self.is_agent:
            detail = (
                "Only the owner can run this, on the page or in a terminal outside Hermes, and this is "
                "an agent's shell. An agent has its tools, and can read: hermes loose-ends today"
            )
            raise LooseEndsError("OWNER_ONLY", detail, 403)


OF_SCRIPT = " script "
# Hermes lets only its owner reach the routes.
PAGE = Caller("page")
# A digest reaches a chat that we do not know, so it counts in each of its profile's.
DIGEST = Caller("chat", "digest")


def in_terminal() -> Caller:
    """Gives the caller of a command in a terminal.

    What goes into a pipe or a file, only the script that asked for it is known to have seen.
    """
    name = _terminal_name()
    if not name:
        return Caller("terminal", name, runtime.is_agents_shell())
    script = f"{OF_SCRIPT}{os.getpgrp()}"
    return Caller("terminal", name, runtime.is_agents_shell(), ("", script) if os.isatty(1) else (script, ""))


def in_triage() -> Caller:
    """Gives the caller for the triage screen.

    It reads more rows than it draws, so those must not count as shown to the commands.
    """
    return in_terminal()._replace(views=_IN_TRIAGE)


def in_chat(conversation: str | None) -> Caller:
    """Gives the caller in a chat. `conversation` is None for a chat on this machine."""
    return Caller("chat", conversation or runtime.conversation() or _terminal_name())


def _terminal_name() -> str:
    """Names the terminal. The name is empty where there is none, as under cron or a status bar."""
    for stream in range(3):
        with suppress(OSError, AttributeError):
            return os.ttyname(stream)
    return ""
