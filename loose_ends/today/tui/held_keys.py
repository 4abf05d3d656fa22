"""Holds a key that acts for a moment, since it may be the first letter of a word."""

import asyncio
import time
from collections.abc import Callable

# Longer than the gap between two letters of a word.
HOLD_SECONDS = 0.3
_ACTING = frozenset("exsoz12345")
# These only move the view or close a dialog, so they run at once, but a letter right after one makes a word.
_LOOKING = frozenset("gGbv nq")


class HeldKeys:
    def __init__(self, loop: asyncio.AbstractEventLoop, on_release: Callable[[], None]) -> None:
        self._loop, self._on_release = loop, on_release
        self._commands: list[Callable[[], object]] = []
        self._timer: asyncio.TimerHandle | None = None
        self._last, self._last_at = "", 0.0

    def word_with(self, key: str) -> str | None:
        """Gives the start of the word that this key shows to be typed. What was held is then dropped."""
        if key in ("escape", "c-h"):
            self.drop()
        last = self._last if self._commands or time.monotonic() - self._last_at < HOLD_SECONDS else ""
        # After a digit, anything makes a number or an amount.
        goes_on = key == last or (key in "jk/" and last != "o") or (last == "s" and key.isdigit())
        is_command = goes_on and not last.isdigit()
        if len(key) != 1 or is_command:
            return None
        if self._commands or (last in _LOOKING and key.isalnum()):
            self.drop()
            return last + key
        return None

    def is_held_up(self, key: str) -> bool:
        """Says whether earlier keys have to run before this one."""
        return bool(self._commands) and key != self._last

    def run(self, key: str, command: Callable[[], object]) -> None:
        self._last, self._last_at = key, time.monotonic()
        if key not in _ACTING:
            command()
            return
        if self._timer:
            self._timer.cancel()
        self._commands.append(command)
        self._timer = self._loop.call_later(HOLD_SECONDS, self.release)

    def release(self) -> None:
        commands = self._commands
        self.drop()
        for command in commands:
            command()
        self._on_release()

    def drop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._commands, self._last = [], ""
