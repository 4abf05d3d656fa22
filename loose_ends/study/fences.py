"""Tells the lines of a Markdown text that are code from those that are prose."""

import re
from dataclasses import dataclass

_QUOTES = re.compile(r"(?: *> ?)*")
_START = re.compile(r"(?P<indent> *)(?P<bullet>(?:[-*+]|\d{1,9}[.)]) {1,4})?")
_FENCE = re.compile(r"`{3,}+(?!.*`)|~{3,}")
_HEADING = re.compile(r"#{1,6}(?: |$)")
_CODE_INDENT = 4


@dataclass(frozen=True)
class _Fence:
    quotes: str
    # The column where the text of the list item that holds it starts.
    margin: int
    marks: str

    def goes_on(self, line: str, depth: int, rest: str) -> bool:
        """A fence ends with the quote or the list item that holds it."""
        own = self.quotes.count(">")
        if depth > own:
            return own > 0 or _indent(line) >= self.margin
        return depth == own and (not rest or _indent(rest) >= self.margin)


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
        if (fence := self._fence) and fence.goes_on(line, depth, rest):
            is_level = depth == fence.quotes.count(">") and indent - fence.margin < _CODE_INDENT
            if is_level and rest[indent:].startswith(fence.marks) and not rest[indent:].strip(fence.marks[0]):
                self._fence = None
            return True
        self._fence = None
        if quotes and depth > self._depth and self._starts_code(_indent(line)):
            return True
        if line and depth != self._depth:
            self._in_paragraph &= depth < self._depth
            self._depth, self._items = depth, self._items if _indent(line) else []
        if not rest:
            self._in_paragraph = False
            return False
        if indent - self._margin(indent) >= _CODE_INDENT:
            return not self._in_paragraph
        return self._opens_fence(quotes, rest)

    def close_fence(self) -> list[str]:
        """The line that closes a fence left open, if there is one."""
        fence, self._fence = self._fence, None
        return [f"{fence.quotes}{' ' * fence.margin}{fence.marks}"] if fence else []

    def _starts_code(self, indent: int) -> bool:
        return not self._in_paragraph and indent - self._margin(indent) >= _CODE_INDENT

    def _margin(self, indent: int) -> int:
        return next((column for column in reversed(self._items) if column <= indent), 0)

    def _opens_fence(self, quotes: str, rest: str) -> bool:
        start = _START.match(rest)
        column, is_item = (start.end(), bool(start["bullet"])) if start else (0, False)
        marks = _FENCE.match(rest, column)
        if is_item or marks or not self._in_paragraph:
            self._items = [each for each in self._items if each <= _indent(rest)]
            self._items += [column] if is_item else []
        self._in_paragraph = not (marks or _HEADING.match(rest, column))
        self._fence = _Fence(quotes, self._margin(column), marks[0]) if marks else None
        return bool(marks)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
