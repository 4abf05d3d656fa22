"""Draws the first rows before prompt_toolkit has loaded, which takes longer than reading them."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from ...core import cells, terminal
from ...core.text import plain
from . import theme
from .screen import Screen
from .state import State

# The second screen, with no cursor and no wrapping; and back.
_ENTER, _LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J\x1b[H", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
_CODES = {
    "bold": "1", "underline": "4", "reverse": "7", "strike": "9", "ansired": "31", "ansigreen": "32",
    "ansiyellow": "33", "ansimagenta": "35", "ansicyan": "36",
}  # fmt: skip


@contextmanager
def shown(state: State) -> Iterator[Callable[[], None]]:
    """Gives the call that restores the terminal for the real screen. Keys typed meanwhile are kept for it."""
    with ExitStack() as restoring:
        if sys.platform != "win32":
            import termios
            import tty

            before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            restoring.callback(signal.signal, signal.SIGTERM, before)
            restoring.callback(termios.tcsetattr, sys.stdin, termios.TCSANOW, termios.tcgetattr(sys.stdin))
            tty.setcbreak(sys.stdin, termios.TCSANOW)
            restoring.callback(print, _LEAVE, end="", file=sys.stdout, flush=True)
            print(_ENTER + _drawn(state), end="", flush=True)
        yield restoring.close


def _drawn(state: State) -> str:
    (width, height), screen, styles = terminal.size(), Screen(state, ""), theme.styles()
    lines = [*screen.body(width, height - 1), *screen.footer(width)][:height]

    def painted(text: str, names: str) -> str:
        codes = (_code(word) for name in names.split() for word in styles.get(name, "").split())
        return f"\x1b[{';'.join(('0', *codes))}m{plain(text)}"

    return "\r\n".join("".join(painted(*span) for span in cells.clipped(line, width)) for line in lines)


def _code(word: str) -> str:
    """The theme's other colours are all among a terminal's 256: its greys, or its cube of six levels."""
    if word in _CODES:
        return _CODES[word]
    red, green, blue = bytes.fromhex(word.partition("#")[2])
    if red == green == blue < 0xFF:
        number = 232 + (red - 8) // 10
    else:
        number = 16 + sum(max(part - 55, 0) // 40 * step for part, step in ((red, 36), (green, 6), (blue, 1)))
    return f"{48 if word.startswith('bg:') else 38};5;{number}"
