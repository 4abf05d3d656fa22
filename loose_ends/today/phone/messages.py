"""Today as chat messages: short lines with no markup, each question with the shortest line that answers it.

All that comes here has passed the gate.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from ...actions import words
from ...core.details import Block, CommentsBlock, FactsBlock, TextBlock
from ...core.items import Action, Item, SourceError
from ...core.text import both_ends, count, one_line
from ...outbound.markup import MAX_REPLY, size
from .. import ranking
from ..models import SECTION_TITLES, Row, Today
from ..phrases import NOTHING_WAITING, checked, is_all_clear, moment

_MAX_ERRORS = 3
_DETAIL, _FACT, _OPTION = 240, 300, 210
_CLOSING_ROOM = 160
HELP = """\
/le lists what waits, and /le 12 shows that row.
/le 12 yes, /le 12 2 and /le 12 ship it answer it.
/le 12 answer done makes any words an answer, even a command or a number.
/le 12 done and /le 12 dismiss close it.
/le 12 snooze 3d puts it aside; /le snoozed lists those, and /le 12 wake brings one back.
/le undo takes the last of these back."""


class Message(NamedTuple):
    text: str
    # Those that it shows.
    rows: list[Row]


class Reading(NamedTuple):
    """One row in full, as far as a message holds it."""

    text: str
    is_cut: bool


def fitted(text: str, room: int = MAX_REPLY) -> str:
    while size(text) > room:
        text = both_ends(text, min(room, len(text) * 9 // 10))
    return text


def page(today: Today, listed: Collection[str] = ()) -> Message:
    """Writes one message's worth of Today, without the rows whose ids are `listed`."""
    closing = _closing(today)
    rest = [row for row in today.items if row.id not in listed]
    if listed and not rest:
        return Message("That is the end of the list. Start again with /le", [])
    room = MAX_REPLY - _CLOSING_ROOM - size(closing)
    shown = of_groups(by_section(rest), [] if listed else today.errors, room=room)
    if left := len(rest) - len(shown.rows):
        closing = f"…and {left:,} more: /le more\n{closing}"
    return Message("\n\n".join(filter(None, (shown.text, closing.strip()))), shown.rows)


def everything(today: Today) -> Message:
    shown = of_groups(by_section(today.items), today.errors)
    return Message("\n\n".join(filter(None, (shown.text, _closing(today)))), shown.rows)


def by_section(rows: Sequence[Row]) -> dict[str, list[Row]]:
    return {title: [row for row in rows if row.section == name] for name, title in SECTION_TITLES.items()}


def of_groups(
    groups: Mapping[str, Sequence[Row]], errors: Sequence[SourceError], room: int | None = None
) -> Message:
    """Writes a message of the first rows, as many as there is room for."""
    told = errors if room is None else errors[:_MAX_ERRORS]
    blocks = [
        fitted(one_line(f"Could not read {each.owner or each.feature}: {each.detail}"), 240) for each in told
    ]
    if untold := len(errors) - len(told):
        blocks.append(f"Could not read {untold:,} more. Run: hermes loose-ends")
    shown: list[Row] = []
    for title, rows in groups.items():
        for row in rows:
            block = f"{title}\n{_in_list(row)}" if row is rows[0] else _in_list(row)
            if room is not None:
                left = room - size("\n\n".join([*blocks, ""]))
                if shown and size(block) > left:
                    return Message("\n\n".join(blocks), shown)
                block = fitted(block, left)
            blocks.append(block)
            shown.append(row)
    return Message("\n\n".join(blocks), shown)


def snoozed(rows: list[Row]) -> str:
    lines: list[str] = []
    for row in rows:
        line = one_line(f"{_heading(row)}, until {moment(row.snoozed_until or 0)}")
        if size("\n".join([*lines, line])) > MAX_REPLY - _CLOSING_ROOM:
            lines.append(f"…and {len(rows) - len(lines):,} more.")
            break
        lines.append(line)
    return "\n".join([*lines, f"/le {rows[0].number} wake"]) if rows else "Nothing is snoozed."


def row_in_full(row: Row, blocks: list[Block] | None, notice: str = "") -> Reading:
    """Writes the message that shows one row in full.

    `blocks` is None where the detail stays on the machine. The lines that act are never what is cut.
    """
    head = "\n".join(filter(None, (notice, one_line(_heading(row)), one_line(row.why))))
    texts = [text for block in blocks or () if (text := _block(block))] or [one_line(row.detail)]
    texts += map(one_line, _parts(row))
    if kept := [each for each in blocks or () if not _block(each) and each.type in ("log", "diff")]:
        kinds = " and ".join(dict.fromkeys(f"the {each.type}" for each in kept))
        texts.append(f"For {kinds}, run: hermes loose-ends today show {row.number}")
    elsewhere = [
        each for each in row.actions if not (each.needs_screen or each.is_extra or "chat" in each.doors)
    ]
    if labels := [each.label for each in elsewhere if not each.is_answer or not row.options]:
        texts.append(one_line(f"At your desk: {', '.join(labels)}", 200))
    elif not words.offered(row, "chat"):
        texts.append("It is closed at your desk.")
    sleep = "wake" if row.snoozed_until else "snooze 3d"
    foot = "\n".join([*_options(row), *_every_line(row), f"/le {row.number} {sleep}"])
    foot = fitted(foot, MAX_REPLY // 2)
    pointer = f"Some of it is cut. For all of it, run: hermes loose-ends today show {row.number}"
    whole = "\n\n".join(filter(None, texts))
    body = fitted(whole, max(MAX_REPLY - size(head) - size(foot) - len(pointer) - 6, 100))
    is_cut = body != whole
    return Reading("\n\n".join(filter(None, (head, body, pointer * is_cut, foot))), is_cut)


def _closing(today: Today) -> str:
    return "\n".join(filter(None, (*today.outdated, _last_line(today))))


def _last_line(today: Today) -> str:
    if today.withheld:
        return f"Your exclusions keep {count(today.withheld, 'row')} on your machine."
    if is_all_clear(today):
        return f"{NOTHING_WAITING}\n{one_line(checked(today))}"
    first = next((row.number for row in today.items if row.number), None)
    return f"/le {first} shows a row in full. For the rest: /le help" if first else ""


def _heading(row: Row) -> str:
    return f"{f'#{row.number}' if row.number else '•'} {row.title}{f' ({row.owner})' if row.owner else ''}"


def _in_list(row: Row) -> str:
    lines = [_heading(row), both_ends(one_line(_unmarked(row.detail)), _DETAIL), row.why, *_parts(row)]
    return "\n".join([*(one_line(line) for line in lines if line), *_options(row), *_shortest_lines(row)])


def _parts(row: Row) -> list[str]:
    return [
        f"+ {part.title}: {one_line(' · '.join(filter(None, (part.detail, *part.reasons))), _DETAIL)}"
        for part in ranking.worth_showing(row)[1:]
    ]


def _options(row: Row) -> list[str]:
    """Lists the options that the lines below them do not spell out.

    Their ends are not cut, since two can differ at the end.
    """
    labels = [both_ends(one_line(label), _OPTION) for label in row.options]
    if not (words.is_choice(row) and words.offered(row, "chat")):
        is_open = any(action.kind == "answer" for action in words.offered(row, "chat"))
        return [] if is_open or not row.options else [" / ".join(labels)]
    options = [action for action in row.actions if action.kind == "answer"]
    if any(words.words_for(row, action) != str(place) for place, action in enumerate(options, 1)):
        return [" / ".join(labels)]
    return [f"{number}. {label}" for number, label in enumerate(labels, 1)]


def _shortest_lines(row: Row) -> list[str]:
    """Gives the lines for what a row mostly wants: its answers, or else its main action."""
    offered = words.offered(row, "chat")
    answers = [action for action in offered if action.is_answer]
    wanted = answers[:1] if words.is_choice(row) else answers
    if not wanted and row.actions and row.actions[0] in offered and row.actions[0].verb != "dismiss":
        wanted = offered[:1]
    return [_line(row, action) for action in wanted if row.number] or list(_to_run(row))


def _every_line(row: Row) -> list[str]:
    return [*_to_run(row), *(_line(row, action) for action in words.offered(row, "chat"))]


def _line(row: Row, action: Action) -> str:
    return one_line(f"/le {row.number} {words.words_for(row, action)}")


def _to_run(item: Item) -> Iterator[str]:
    first = next(iter(item.actions), None)
    if first and first.kind == "copy" and first.command and not item.is_generic:
        yield one_line(first.command)


def _unmarked(text: str) -> str:
    """Removes Markdown's fences and bold, which the gate would turn into litter."""
    return re.sub(r"```\w*|\*\*(?=\S)([^*\n]+)\*\*", r"\1", text)


def _block(block: Block) -> str:
    """Writes a block as text. Logs and diffs give none, since they never leave the machine."""
    if isinstance(block, TextBlock):
        mark = "⚠ " if block.style == "warning" else ""
        text = _unmarked(block.text) if block.style == "markdown" else block.text
        lines = f"{mark}{text}".splitlines()
    elif isinstance(block, FactsBlock):
        lines = [f"{fact.label}: {one_line(fact.value, _FACT)}" for fact in block.facts]
    elif isinstance(block, CommentsBlock):
        lines = [f"{each.author}: {_unmarked(each.text)}" for each in block.comments]
    else:
        return ""
    heading = [f"{block.heading}:"] if block.heading and lines else []
    return "\n".join(one_line(line) for line in (*heading, *lines) if line.strip())
