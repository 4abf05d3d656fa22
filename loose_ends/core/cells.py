"""Styled text, measured in a terminal's cells, in which a wide character takes two and an accent none."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

# Text and the name of its style.
Span = tuple[str, str]
Line = list[Span]

_WORDS = re.compile(r" +|[^ ]+")


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_width_of, text))


def line_width(line: Iterable[Span]) -> int:
    return sum(width(text) for text, _ in line)


def clipped(line: Iterable[Span], room: int) -> Line:
    """The line, cut with an ellipsis if it is too long."""
    spans = [span for span in line if span[0]]
    if line_width(spans) <= room:
        return spans
    kept: Line = []
    for text, style in spans:
        if width(text) >= room:
            return [*kept, (f"{_head(text, room - 1).rstrip()}…", style)] if room > 0 else kept
        kept.append((text, style))
        room -= width(text)
    return kept


def spread(left: Iterable[Span], right: Line, room: int) -> Line:
    """Exactly `room` cells, with one part at each end. The left one gives way."""
    right = clipped(right, room // 2)
    kept = clipped(left, room - line_width(right) - bool(right))
    return [*kept, (" " * (room - line_width(kept) - line_width(right)), ""), *right]


def wrapped(line: Iterable[Span], room: int, keeps_spaces: bool = False) -> list[Line]:
    """Breaks between words where it can. With `keeps_spaces`, as for code, it fills every line."""
    spans, room = list(line), max(room, 2)
    if line_width(spans) <= room:
        return [spans]
    lines: list[Line] = [[]]
    left = room
    for text, style in spans:
        for word in [text] if keeps_spaces else _WORDS.findall(text):
            length = width(word)
            if length > left and not keeps_spaces and (word.isspace() or length <= room):
                lines.append([])
                left = room
                if word.isspace():
                    continue
            while length > left:
                head = _head(word, left)
                lines[-1].append((head, style))
                lines.append([])
                word, length, left = word[len(head) :], length - width(head), room
            lines[-1].append((word, style))
            left -= length
    return [each for each in lines if each]


def _head(text: str, room: int) -> str:
    for place, character in enumerate(text):
        room -= _width_of(character)
        if room < 0:
            return text[:place]
    return text


@cache
def _width_of(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf") or "\u1160" <= character <= "\u11ff":
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
