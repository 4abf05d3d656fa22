"""Today in a terminal, and as a chat message."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby

from ..core import terminal
from ..core.items import Action, SourceError
from ..core.text import both_ends, count, inert, one_line
from . import ranking
from .models import SECTION_TITLES, Row, Snooze, Today

NOTHING_WAITING = "Nothing is waiting on you."
MAX_CHAT_ROWS = 25
_FOLD_OVER, _FOLDED_ROWS = 12, 10
_CHAT_DETAIL = 240
_UUID_TAIL = re.compile(r"(?<=:[0-9a-f]{8})-[0-9a-f-]{27}$")


def to_terminal(today: Today, in_full: bool) -> None:
    terminal.source_errors(today.errors)
    for section, group in groupby(today.items, lambda row: row.section):
        terminal.line((SECTION_TITLES[section].upper(), "bold yellow" if section == "needs_you" else "bold"))
        rows = list(group)
        # In a long list, the most pressing rows would be the ones that scroll out of sight.
        shown = rows if in_full or len(rows) <= _FOLD_OVER else rows[:_FOLDED_ROWS]
        for row in shown:
            _print(row)
        if rest := len(rows) - len(shown):
            terminal.line((f"…and {rest:,} more: hermes loose-ends today --all", "dim"), indent=2)
            terminal.line()
    if _is_all_clear(today):
        terminal.line(NOTHING_WAITING)
        terminal.line((_checked(today), "dim"))
    if today.snoozed:
        terminal.line((f"{len(today.snoozed):,} snoozed: hermes loose-ends today snoozed", "dim"))
    if today.withheld:
        hidden = count(today.withheld, "recent chat")
        terminal.line((f"Your exclusions hide {hidden}: hermes loose-ends today hidden", "dim"))


def snoozed(rows: list[Row]) -> None:
    for row in rows:
        terminal.line(
            _numbered(row.number),
            (row.title, "bold"),
            (f"  until {_moment(row.snoozed_until or 0)} · {_short_id(row)}", "dim"),
        )
    if not rows:
        terminal.line("Nothing is snoozed.")


def snooze(done: Snooze) -> None:
    terminal.line(
        f"Snoozed until {_moment(done.until)}, or until it changes." if done.until else "It is back on Today."
    )


def to_chat(today: Today, limit: int | None = MAX_CHAT_ROWS) -> str:
    sections = {
        title: [row for row in today.items if row.section == name] for name, title in SECTION_TITLES.items()
    }
    hidden = f"Your exclusions keep {count(today.withheld, 'row')} on your machine." if today.withheld else ""
    all_clear = f"{NOTHING_WAITING}\n{_checked(today)}" if _is_all_clear(today) and not hidden else ""
    return "\n\n".join(filter(None, (message(sections, today.errors, limit), hidden, all_clear)))


def _is_all_clear(today: Today) -> bool:
    return not today.errors and all(row.section == "finished" for row in today.items)


def _checked(today: Today) -> str:
    what = "; ".join(today.checked) or "nothing, as every feature is off"
    return f"Checked at {datetime.now().astimezone():%H:%M}: {what}."


def message(groups: Mapping[str, Sequence[Row]], errors: Sequence[SourceError], limit: int | None) -> str:
    """Short lines with no markup, for a phone."""
    blocks = [f"Could not read {error.owner or error.feature}: {inert(error.detail)}" for error in errors]
    total = sum(map(len, groups.values()))
    room = total if limit is None else limit
    for title, rows in groups.items():
        if shown := rows[:room]:
            blocks.append(f"{title}\n" + "\n\n".join(map(_in_chat, shown)))
            room -= len(shown)
    if limit is not None and total > limit:
        blocks.append(f"…and {total - limit:,} more. Run: hermes loose-ends")
    return "\n\n".join(blocks)


def _numbered(number: int | None) -> terminal.Span:
    return (f"#{number} " if number else "", "cyan")


def _print(row: Row) -> None:
    facts = " · ".join(filter(None, (row.owner, _short_id(row))))
    terminal.line(_numbered(row.number), (row.title, "bold"), (f"  {facts}", "dim"), indent=2)
    terminal.line(row.detail, (f" · {row.why}" if row.detail else row.why, "dim"), indent=4)
    for item in ranking.worth_showing(row):
        if item is not row:
            terminal.line(
                ("+ ", "dim"),
                item.title,
                (f"  {' · '.join(filter(None, (item.detail, *item.reasons)))}", "dim"),
                indent=4,
            )
        if len(options := item.options) > 1:
            terminal.line(" / ".join(options), indent=4)
        if item.actions and (command := _command(item.actions[0], row.number if item is row else None)):
            terminal.verbatim(command, "cyan", indent=4)
    terminal.line()


def _command(action: Action, number: int | None) -> str | None:
    """Through Today where it can be, so that `today undo` takes back this and nothing older."""
    if not number or action.needs_screen or "terminal" not in action.doors:
        return action.command
    word = {"answer": "OPTION", "write_answer": f"{action.id} TEXT"}.get(action.kind, action.id)
    return f"hermes loose-ends today do {number} {word}"


def _in_chat(row: Row) -> str:
    lines = [
        f"• {row.title}" + (f" ({row.owner})" if row.owner else ""),
        both_ends(one_line(row.detail), _CHAT_DETAIL),
        row.why,
    ]
    for item in ranking.worth_showing(row):
        if item is not row:
            lines.append(
                f"+ {item.title}: "
                f"{one_line(' · '.join(filter(None, (item.detail, *item.reasons))), _CHAT_DETAIL)}"
            )
        if (first := next(iter(item.actions), None)) and first.is_answer:
            if first.is_recommended:
                lines += [f"{number}. {label}" for number, label in enumerate(item.options, 1)]
            lines.append(first.chat_command or first.command or "")
        elif item.choices:
            lines.append(" / ".join(item.choices))
        elif first and first.kind == "copy" and not item.is_generic:
            lines.append(first.command or "")
    return "\n".join(inert(line) for line in lines if line)


def _short_id(row: Row) -> str:
    return _UUID_TAIL.sub("", row.id)


def _moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds).astimezone().strftime("%a %Y-%m-%d %H:%M")
