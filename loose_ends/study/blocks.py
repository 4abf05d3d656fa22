"""Tells the lines of a Markdown text that are code from those that are prose."""

import re
from dataclasses import dataclass

_QUOTES = re.compile(r"(?: *> ?)*")
_START = re.compile(r"(?P<indent> *)(?P<bullet>(?:[-*+]|\d{1,9}[.)]) {1,4})?")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_HEADING = re.compile(r"#{1,6} ")
_CODE_INDENT = 4


@dataclass(frozen=True)
class _Fence:
    quotes: str
    indent: int
    marks: str


class Blocks:
    """Takes a text's lines in order."""

    def __init__(self) -> None:
        self._fence: _Fence | None = None
        self._in_paragraph = False
        self._depth = 0
        # The columns where the text of each open list item starts.
        self._items: list[int] = []

    def is_code(self, line: str) -> bool:
        line = line.expandtabs(_CODE_INDENT).rstrip()
        quotes = found[0] if (found := _QUOTES.match(line)) else ""
        rest, depth = line[len(quotes) :], quotes.count(">")
        indent = _indent(rest)
        if (fence := self._fence) and depth >= fence.quotes.count(">"):
            is_level = depth == fence.quotes.count(">") and abs(indent - fence.indent) < _CODE_INDENT
            if is_level and rest[indent:].startswith(fence.marks) and not rest[indent:].strip(fence.marks[0]):
                self._fence = None
            return True
        # A fence ends with the quote that holds it.
        self._fence = None
        if quotes and depth > self._depth and self._starts_code(_indent(line)):
            return True
        if line and depth != self._depth:
            self._in_paragraph &= depth < self._depth
            self._depth, self._items = depth, self._items if _indent(line) else []
        if not rest:
            self._in_paragraph = False
            return False
        return self._starts_code(indent) or self._opens_fence(quotes, rest)

    def close_fence(self) -> list[str]:
        """The line that closes a fence left open, if there is one."""
        fence, self._fence = self._fence, None
        return [f"{fence.quotes}{' ' * fence.indent}{fence.marks}"] if fence else []

    def _starts_code(self, indent: int) -> bool:
        margin = next((column for column in reversed(self._items) if column <= indent), 0)
        return not self._in_paragraph and indent - margin >= _CODE_INDENT

    def _opens_fence(self, quotes: str, rest: str) -> bool:
        start = _START.match(rest)
        column, is_item = (start.end(), bool(start["bullet"])) if start else (0, False)
        marks = _FENCE.match(rest, column)
        if is_item or marks or not self._in_paragraph:
            self._items = [each for each in self._items if each <= _indent(rest)]
            self._items += [column] if is_item else []
        self._in_paragraph = not (marks or _HEADING.match(rest, column))
        self._fence = _Fence(quotes, column, marks[0]) if marks else None
        return bool(marks)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
