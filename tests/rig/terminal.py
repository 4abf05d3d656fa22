"""A program on a real pseudo-terminal, and the screen that its output makes."""

import os
import select
import signal
import time
from collections.abc import Callable
from contextlib import suppress

import pyte
from ptyprocess import PtyProcess

from loose_ends.today.tui.rows import SETTLE_SECONDS

from .install import Install
from .waiting import WAIT_SECONDS

ENTER, ESCAPE, RIGHT, CTRL_D = "\r", "\x1b", "\x1b[C", "\x04"


class Terminal:
    def __init__(self, user: Install, *command: object, size: tuple[int, int] = (80, 24), **env: str) -> None:
        self.screen = pyte.Screen(*size)
        # Everything that the program wrote.
        self.written = b""
        self._stream = pyte.ByteStream(self.screen)
        self.process = PtyProcess.spawn(
            list(map(str, command)),
            cwd=user.user_home,
            env=user.env | {"TERM": "xterm-256color"} | env,
            dimensions=size[::-1],
        )
        self.screen.write_process_input = self.type

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.isalive():
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.process.close()

    @property
    def text(self) -> str:
        lines = (self.screen.buffer[row] for row in range(self.screen.lines))
        return "\n".join(
            "".join(line[at].data for at in range(self.screen.columns)).rstrip() for line in lines
        )

    def type(self, keys: str) -> None:
        os.write(self.process.fd, keys.encode())

    def resize(self, columns: int, lines: int) -> None:
        self.screen.resize(lines, columns)
        self.process.setwinsize(lines, columns)

    def wait_for(self, wanted: str | Callable[[str], object]) -> str:
        """The screen's text, once it holds those words or passes that test."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not (wanted(self.text) if callable(wanted) else wanted in self.text):
            assert self._read(0.05) and time.monotonic() < deadline, f"No {wanted!r} in:\n{self.text}"
        return self.text

    def settle(self, seconds: float = SETTLE_SECONDS) -> None:
        """Reads for as long as keys leave alone a row that has just come up."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0 and self._read(left):
            pass

    def wait_for_exit(self) -> int | None:
        deadline = time.monotonic() + WAIT_SECONDS
        while self._read(0.05):
            assert time.monotonic() < deadline, f"It still runs:\n{self.text}"
        return self.process.wait()

    def _read(self, seconds: float) -> bool:
        """False once the program has closed the terminal."""
        while select.select([self.process.fd], [], [], seconds)[0]:
            chunk = b""
            with suppress(OSError):
                chunk = os.read(self.process.fd, 65536)
            if not chunk:
                return False
            self.written += chunk
            self._stream.feed(chunk)
            seconds = 0
        return True
