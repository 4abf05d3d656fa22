"""Printing. Everything passes through `plain`, and nothing is read as markup."""

import json
import os
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar

from . import styled
from .errors import invalid
from .items import SourceError
from .styled import Line
from .text import duration, one_line, plain

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_MAX_CELL = 48
_EMPHASES = {"bold": 1, "dim": 2, "italic": 3, "underline": 4, "strike": 9}
_COLOURS = {"red": 31, "green": 32, "yellow": 33, "blue": 34, "magenta": 35, "cyan": 36}

Result = TypeVar("Result")
# Text, or text and a style, such as `bold red`.
Span = str | tuple[str, str]


def show(result: Result, wants_json: bool, printer: Callable[[Result], None]) -> None:
    if wants_json:
        as_json(result)
    else:
        printer(result)


def as_json(result: object) -> None:
    print(json.dumps(result, default=_public_fields, indent=2))


def _public_fields(value: Any) -> dict[str, Any]:
    return {each.name: getattr(value, each.name) for each in fields(value) if "exclude" not in each.metadata}


def line(*spans: Span, indent: int = 0) -> None:
    """Prints a paragraph, wrapped to the terminal under its own indent."""
    if is_piped():
        verbatim("".join(span if isinstance(span, str) else span[0] for span in spans), indent=indent)
        return
    room = max(size().columns - indent, 20)
    paragraphs: list[Line] = [[]]
    for text, style in map(_styled, spans):
        first, *others = plain(text).expandtabs(4).split("\n")
        paragraphs[-1].append((first, style))
        paragraphs += [[(each, style)] for each in others]
    _write([(" " * indent, ""), *row] for each in paragraphs for row in styled.wrapped(each, room))


def lines(rows: Iterable[Line]) -> None:
    """Prints each row on one line, cut where the window ends."""
    flat = (
        [(" ".join(plain(text).expandtabs(1).splitlines()), style) for text, style in row] for row in rows
    )
    _write(flat if is_piped() else (styled.clipped(row, size().columns) for row in flat))


def leaving_room(text: str, others: Line) -> str:
    """Cuts the text so that the rest of its line shows too, or at least half of the line's width does."""
    if is_piped():
        return text
    room = max(size().columns - styled.line_width(others), size().columns // 2)
    return "".join(each for each, _ in styled.clipped([(text, "")], room))


def size() -> os.terminal_size:
    import shutil

    return shutil.get_terminal_size()


def verbatim(text: str, style: str = "", indent: int = 0) -> None:
    """Prints text that gets copied or piped, so it is never wrapped."""
    if is_piped():
        print(textwrap.indent(plain(text), " " * indent))
    else:
        _write([(" " * indent, ""), (each, style)] for each in plain(text).split("\n"))


def table(headings: Sequence[str], rows: Iterable[Sequence[Span]], numeric: Sequence[int] = ()) -> None:
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, header_style="dim")
    for index, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if index in numeric else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(_text([cell]) for cell in row))
    _console().print(grid)


def columns(headings: Sequence[str], rows: Sequence[Sequence[Span]]) -> None:
    """Prints one line for each row, for lists on which `table` would take seconds.

    The last column gives way.
    """
    table = [
        [(one_line(text), style) for text, style in map(_styled, row)]
        for row in [[(each, "dim") for each in headings], *rows]
    ]
    widths = [
        min(max(styled.width(text) for text, _ in each), _MAX_CELL) for each in zip(*table, strict=True)
    ]
    widths[-1] = 2 * _MAX_CELL if is_piped() else size().columns - sum(widths[:-1]) - 2 * (len(widths) - 1)

    def padded(cell: tuple[str, str], width: int) -> Line:
        return [*styled.spread([cell], [], width), ("  ", "")]

    _write(
        [
            *(span for each in map(padded, row[:-1], widths) for span in each),
            *styled.clipped(row[-1:], widths[-1]),
        ]
        for row in table
    )


def warn(*spans: Span, colour: str = "red") -> None:
    line(("! ", f"bold {colour}"), *spans)


def agrees(question: str, by_default: bool) -> bool:
    print(f"{question} {'[Y/n]' if by_default else '[y/N]'} ", end="", flush=True)
    typed = sys.stdin.readline()
    # The end of input is no answer.
    return typed.strip().lower() in ("y", "yes") or (by_default and typed.isspace())


def source_errors(errors: Sequence[SourceError]) -> None:
    for error in errors:
        warn((error.owner or error.feature, "bold"), f": {error.detail}")
    if errors:
        line()


def age(since: float) -> str:
    return duration(time.time() - since)


@contextmanager
def working(message: str) -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    with _console(stderr=True).status(message):
        yield


@contextmanager
def counting(verb: str) -> Iterator[Callable[[int, int], None]]:
    """Shows a status like `working`, for work that reports how far it is."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    with _console(stderr=True).status(f"{verb}…") as status:
        yield lambda done, total: status.update(f"{verb}: {done:,} of {total:,}")


def complain(message: str) -> None:
    print(f"loose-ends: {one_line(message)}", file=sys.stderr)


def _styled(span: Span) -> tuple[str, str]:
    return (span, "") if isinstance(span, str) else span


def _write(rows: Iterable[Line]) -> None:
    """Writes styled rows to stdout.

    Loading rich would be a third of a command's time, so it is left for Windows, whose consoles differ.
    """
    is_plain = is_piped() or os.environ.get("TERM") == "dumb"
    if sys.platform == "win32" and not is_plain:
        for row in rows:
            _console().print(_text(row), soft_wrap=True)
        return
    codes = {} if is_plain else _EMPHASES if os.environ.get("NO_COLOR") else _EMPHASES | _COLOURS

    def painted(text: str, style: str) -> str:
        wanted = ";".join(str(codes[word]) for word in style.split() if word in codes)
        return f"\x1b[{wanted}m{text}\x1b[0m" if wanted and text else text

    sys.stdout.write("".join(f"{''.join(painted(*span) for span in row)}\n" for row in rows))


def require_whole(words: Sequence[str], has_yes: bool = False) -> None:
    """Refuses a typed sentence of which a word may have been taken for our `--json` or `--yes`."""
    has_json = sys.argv[-1] == "--json" and not is_piped()
    if len(words) > 1 and (has_json or has_yes):
        flag = "--yes" if has_yes else "--json"
        raise invalid(f"Nothing was done. Put your words in quotes, since {flag} could be one of them.")


def is_piped() -> bool:
    """Says whether the output is piped. Then there is no colour and no width."""
    return not (sys.stdout.isatty() or os.environ.get("FORCE_COLOR"))


def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


def _text(spans: Iterable[Span]) -> "Text":
    from rich.text import Text

    return Text.assemble(*((plain(text), style) for text, style in map(_styled, spans)))
