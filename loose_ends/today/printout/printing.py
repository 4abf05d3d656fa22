"""Today as a printout: numbered rows of a line or two, which fit the window."""

import shlex
import time
from collections.abc import Iterator
from itertools import cycle

from ...core import styled, terminal
from ...core.items import Section
from ...core.styled import Line
from ...core.text import count, one_line, short_duration
from .. import ranking
from ..models import SECTION_TITLES, Row, Today
from ..phrases import NOTHING_WAITING, checked, is_all_clear, moment

COMMAND = "hermes loose-ends"
HOW_TO_ACT = f"To act: {COMMAND} triage, or {COMMAND} today show NUMBER"
# The line that was typed, and the next prompt.
_PROMPT_LINES = 3
# A window that is smaller still has to scroll.
_FEWEST_LINES = 20
# In one that is shorter, the other sections give way to what needs the user.
_SHORT_WINDOW = 32
_MAX_ERRORS = 3
# The most that a row's number takes.
_NUMBER_ROOM = 7
_COLOURS: dict[Section, str] = {"needs_you": "yellow", "finished": "green", "at_risk": "red"}


def to_terminal(today: Today, closing: str, height: int | None) -> list[Row]:
    """Returns the rows that it printed. Without a `height`, that is all of them."""
    errors = today.errors if height is None else today.errors[:_MAX_ERRORS]
    terminal.source_errors(errors)
    if untold := len(today.errors) - len(errors):
        terminal.line((f"…and {count(untold, 'more error')}: {COMMAND} today --all", "dim"))
    digits = len(str(max((row.number or 0 for row in today.items), default=0))) + 1
    sections = {
        name: [list(_lines(row, digits)) for row in today.items if row.section == name]
        for name in SECTION_TITLES
    }
    sections = {name: rows for name, rows in sections.items() if rows}
    notes = list(_notes(today))
    shown = {name: len(rows) for name, rows in sections.items()}
    if height is not None:
        room = max(height, _FEWEST_LINES) - (_PROMPT_LINES + 3 * len(errors) + bool(untold) + len(notes) + 1)
        shown = _fitting(sections, room)
        urgent = sections.get("needs_you", [])
        if height < _SHORT_WINDOW and len(sections) > 1 and shown.get("needs_you", 0) < len(urgent):
            others = (
                f"{SECTION_TITLES[name]} {len(rows):,}"
                for name, rows in sections.items()
                if rows is not urgent
            )
            notes.insert(0, f"Also: {' · '.join(others)}")
            sections = {"needs_you": urgent}
            shown = _fitting(sections, room - 1)
    lines: list[Line] = []
    for name, rows in sections.items():
        rest = f"  {shown[name]:,} of {len(rows):,}; for all: {COMMAND} today --all" * (
            shown[name] < len(rows)
        )
        lines.append([(SECTION_TITLES[name].upper(), f"bold {_COLOURS.get(name, '')}"), (rest, "dim")])
        lines += [*(line for row in rows[: shown[name]] for line in row), []]
    terminal.lines(lines)
    for note in notes:
        terminal.line(note)
    if closing:
        terminal.line((closing, "dim"))
    return [
        row for name in shown for row in [each for each in today.items if each.section == name][: shown[name]]
    ]


def cut_by_window(rows: list[Row]) -> set[str]:
    """Gives the ids of the rows whose title, question or options may not have fitted."""
    if terminal.is_piped():
        return set()
    room = terminal.size().columns - _NUMBER_ROOM

    def is_cut(row: Row) -> bool:
        if row.section == "needs_you":
            lines = [row.title, f"{row.detail}  {' / '.join(row.options)}"]
            return any(styled.width(line) > room for line in lines)
        return styled.line_width(next(_lines(row, 0))) > room

    return {row.id for row in rows if is_cut(row)}


def snoozed(rows: list[Row]) -> None:
    for row in rows:
        until = f"  until {moment(row.snoozed_until or 0)}"
        terminal.line((f"{_name(row)} ", "cyan"), (row.title, "bold"), (until, "dim"))
    if not rows:
        terminal.line("Nothing is snoozed.")


def _fitting(sections: dict[Section, list[list[Line]]], room: int) -> dict[Section, int]:
    """Counts how many rows of each section to print.

    Each gets one. The room that is left goes to what needs the user, then to the others in turn.
    """
    shown = dict.fromkeys(sections, 1)
    room -= sum(len(rows[0]) + 2 for rows in sections.values())
    for turn in ([name for name in sections if name == "needs_you"], list(sections)):
        full: set[Section] = set()
        for name in cycle(turn):
            following = sections[name][shown[name] : shown[name] + 1]
            if following and len(following[0]) <= room:
                shown[name], room = shown[name] + 1, room - len(following[0])
            elif len(full := full | {name}) == len(turn):
                break
    return shown


def _lines(row: Row, digits: int) -> Iterator[Line]:
    """Yields a row's lines. What needs the user has a second line, for its question and its options."""
    age = short_duration(time.time() - row.since)
    head = [(f"{_name(row):>{digits}} ", "cyan"), (row.title, "bold")]
    about = [(f"  {' · '.join(filter(None, (row.owner, *row.reasons, age)))}", "dim")]
    parts = [(f"  + {part.title}", "dim") for part in ranking.worth_showing(row)[1:]]
    detail, first = one_line(row.detail.replace("**", "")), next(iter(row.actions), None)
    to_run = first.command if first and first.needs_screen else None
    offered = " / ".join(row.options) if len(row.options) > 1 else to_run
    if row.section != "needs_you" or not (detail or offered or parts):
        # A command is no use once the window has cut it.
        command = f"  {to_run}" if to_run and terminal.is_piped() else ""
        yield [*head, *about, (f"  {detail}" if detail else "", ""), *parts, (command, "cyan")]
        return
    yield [*head, *about]
    ending = [(f"{'  ' * bool(detail)}{offered}" if offered else "", "cyan")]
    indent = (" " * (digits + 1), "")
    yield [indent, (terminal.leaving_room(detail, [indent, *ending]), ""), *ending, *parts]


def _notes(today: Today) -> Iterator[terminal.Span]:
    for sentence in today.outdated:
        yield sentence, "yellow"
    if is_all_clear(today):
        yield NOTHING_WAITING
        yield checked(today), "dim"
    if today.snoozed:
        yield f"{len(today.snoozed):,} snoozed: {COMMAND} today snoozed", "dim"
    if today.withheld:
        yield f"Your exclusions hide {count(today.withheld, 'recent chat')}: {COMMAND} today hidden", "dim"


def _name(row: Row) -> str:
    """Names a row by its number, or else by its id. A full disk costs a new row its number."""
    return f"#{row.number}" if row.number else shlex.quote(row.id)
