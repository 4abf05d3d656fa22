"""Fits styled text to a terminal's width, through rich, which loads only as far as it is needed."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Text and the name of its style.
Span = tuple[str, str]
Line = list[Span]


def width(text: str) -> int:
    from rich.cells import cell_len

    return len(text) if text.isascii() else cell_len(text)


def line_width(line: Iterable[Span]) -> int:
    return sum(width(text) for text, _ in line)


def clipped(line: Iterable[Span], room: int) -> Line:
    """Cuts the line with an ellipsis, if it is too long."""
    spans = [span for span in line if span[0]]
    if line_width(spans) <= room:
        return spans
    if room <= 0:
        return []
    (text := _as_text(spans)).truncate(room, overflow="ellipsis")
    return _as_line(text)


def spread(left: Iterable[Span], right: Line, room: int) -> Line:
    """Fills exactly `room` cells, with one part at each end. The left one gives way."""
    right = clipped(right, room // 2)
    kept = clipped(left, room - line_width(right) - bool(right))
    return [*kept, (" " * (room - line_width(kept) - line_width(right)), ""), *right]


def wrapped(line: Iterable[Span], room: int, keeps_spaces: bool = False) -> list[Line]:
    """Breaks between words where it can. With `keeps_spaces`, as for code, it fills every line."""
    spans, room = list(line), max(room, 2)
    if line_width(spans) <= room:
        return [spans]
    from rich.cells import chop_cells

    text = _as_text(spans)
    if keeps_spaces:
        return list(map(_as_line, text.divide(list(accumulate(map(len, chop_cells(text.plain, room))))[:-1])))
    parts = text.wrap(_console(), room, overflow="fold")
    for part in parts:
        part.rstrip()
    return [_as_line(part) for part in parts if part]


def _as_text(spans: Line) -> "Text":
    from rich.text import Text

    # rich keeps no span whose style is empty, and never reads these names.
    return Text.assemble(*((text, style or " ") for text, style in spans))


def _as_line(text: "Text") -> Line:
    return [(text.plain[start:end], str(style).strip()) for start, end, style in text.spans]


@cache
def _console() -> "Console":
    from rich.console import Console

    return Console()
