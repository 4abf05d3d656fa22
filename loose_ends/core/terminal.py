"""Printing. Everything passes through `plain`, and nothing is read as markup."""

import json
import os
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import TYPE_CHECKING, TypeVar

from .items import SourceError
from .text import duration, one_line, plain

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_MAX_CELL = 48

Result = TypeVar("Result")
# Text, or text and a rich style.
Span = str | tuple[str, str]


def show(result: Result, as_json: bool, printer: Callable[[Result], None]) -> None:
    if as_json:
        print(json.dumps(result, default=asdict, indent=2))
    else:
        printer(result)


def line(*spans: Span, indent: int = 0) -> None:
    """A paragraph, wrapped to the terminal under its own indent."""
    if _is_piped():
        verbatim("".join(span if isinstance(span, str) else span[0] for span in spans), indent=indent)
        return
    console = _console()
    for row in _text(spans).wrap(console, max(console.width - indent, 20)):
        row.rstrip()
        console.print(" " * indent, row, sep="", soft_wrap=True)


def verbatim(text: str, style: str = "", indent: int = 0) -> None:
    """Text that gets copied or piped, so it is never wrapped."""
    if _is_piped():
        print(textwrap.indent(plain(text), " " * indent))
    else:
        _console().print(_text([" " * indent, (text, style)]), soft_wrap=True)


def table(headings: Sequence[str], rows: Iterable[Sequence[Span]], numeric: Sequence[int] = ()) -> None:
    from rich.table import Table

    grid = Table(box=None, pad_edge=False, header_style="dim")
    for index, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if index in numeric else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(_text([cell]) for cell in row))
    _console().print(grid)


def columns(headings: Sequence[str], rows: Sequence[Sequence[Span]]) -> None:
    """One line for each row, for lists on which `table` would take seconds. The last column gives way."""
    from rich.cells import cell_len, set_cell_size

    styled = [[(cell, "") if isinstance(cell, str) else cell for cell in row] for row in rows]
    cells = [
        [(one_line(text), style) for text, style in row]
        for row in [[(each, "dim") for each in headings], *styled]
    ]
    widths = [
        min(max(cell_len(text) for text, _ in column), _MAX_CELL) for column in zip(*cells, strict=True)
    ]
    room = 2 * _MAX_CELL if _is_piped() else _console().width - sum(widths[:-1]) - 2 * (len(widths) - 1)
    spans: list[tuple[str, str]] = []
    for row in cells:
        for number, ((text, style), width) in enumerate(zip(row, [*widths[:-1], room], strict=True), 1):
            fitted = (
                text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…" if width > 1 else ""
            )
            spans += [
                (fitted, style),
                ("\n" if number == len(widths) else " " * (width - cell_len(fitted) + 2), ""),
            ]
    if _is_piped():
        print("".join(text for text, _ in spans), end="")
    else:
        _console().print(_text(spans), soft_wrap=True, end="")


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
    """Like `working`, for work that reports how far it is."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    with _console(stderr=True).status(f"{verb}…") as status:
        yield lambda done, total: status.update(f"{verb}: {done:,} of {total:,}")


def complain(message: str) -> None:
    print(f"loose-ends: {one_line(message)}", file=sys.stderr)


def _is_piped() -> bool:
    """Then there is no colour and no width, and loading rich would be a third of a command's time."""
    return not (sys.stdout.isatty() or os.environ.get("FORCE_COLOR"))


def _console(stderr: bool = False) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, highlight=False, markup=False, emoji=False)


def _text(spans: Iterable[Span]) -> "Text":
    from rich.text import Text

    styled = ((span, "") if isinstance(span, str) else span for span in spans)
    return Text.assemble(*((plain(text), style) for text, style in styled))
