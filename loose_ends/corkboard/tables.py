"""Splits Markdown into its pipe tables, in time linear in its length."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from ..core.text import plain

MAX_LINE = 30_000
_CELL = re.compile(r"(?>(?:\\.|`[^`]*`|[^|])*)\|")
_CELL_AMONG_STRAY_TICKS = re.compile(r"(?>(?:\\.|[^|])*)\|")
_COMMENT = re.compile(r"^[ \t]*<!--(?>(?:(?!-->|<!--).)*)-->", re.MULTILINE | re.DOTALL)
_FENCE = re.compile(r"(?:```|~~~)[`~]*+[^`]*")


class Row(NamedTuple):
    number: int
    cells: list[str]
    is_cut: bool


class Table(NamedTuple):
    header: Row
    rows: list[Row]


def read(text: str, is_known_header: Callable[[list[str]], bool]) -> list[Table]:
    """Finds the Markdown tables in a text.

    A known header starts a table wherever it stands, and any other only above a line of dashes. Rows that go
    on after a gap or a heading belong to the table before them, unless they are in fenced code.
    """
    uncommented = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), plain(text))
    lines = [line.strip().lstrip("> \t\ufeff") for line in uncommented.split("\n")]
    found: list[Table] = []
    current: Table | None = None
    # In fenced code, the table that was open before it.
    outside: list[Table | None] = []
    is_unbroken = False
    for number, (line, following) in enumerate(pairwise([*lines, ""]), 1):
        width = len(current.header.cells) if current else 0
        row = Row(number, cells(line, width), len(line) > MAX_LINE)
        if _FENCE.fullmatch(line):
            current, outside = (outside[0], []) if outside else (None, [current])
            is_unbroken = False
        elif not row.cells:
            is_unbroken = False
        elif _is_rule(line):
            continue
        elif is_known_header(row.cells) or _heads_table(following, width if is_unbroken else 0):
            found.append(current := Table(row, []))
            is_unbroken = True
        elif current and (is_unbroken or line.startswith("|") or len(row.cells) == width):
            is_unbroken = True
            # A row with one cell filled at most, and that the first, is a heading or a spacer.
            if any(row.cells[1:]) or row.is_cut:
                current.rows.append(row)
    return found


def cells(line: str, width: int = 0) -> list[str]:
    """Splits a line into its cells.

    The outer pipes are optional. A pipe that is escaped is text, as is one in code if `width` allows.
    """
    row = line[:MAX_LINE]
    if "|" not in row:
        return []
    row = row.removeprefix("|") + " |"
    found = _without_empty_end(_CELL.findall(row))
    if len(found) < width:
        found = _without_empty_end(_CELL_AMONG_STRAY_TICKS.findall(row))
    return [cell[:-1].replace("\\|", "|").replace("\xa0", " ").strip() for cell in found]


def _without_empty_end(found: list[str]) -> list[str]:
    """Drops the empty last cell that the pipe added by `cells` makes where the line had its own."""
    return found[:-1] if found[-1:] == [" |"] else found


def _is_rule(line: str) -> bool:
    return "|" in line and "-" in line and not line.strip("|:- \t")


def _heads_table(following: str, open_width: int) -> bool:
    """Says whether the following line makes this one a table's header.

    Inside a table, a line of dashes of the same width only divides its rows.
    """
    return _is_rule(following) and len(cells(following)) != open_width
