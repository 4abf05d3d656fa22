"""Today in a terminal, and as a chat message."""

from itertools import groupby

from ..core import terminal
from ..core.items import Item
from ..core.text import count, inert
from .models import SECTION_TITLES, Today

NOTHING_WAITING = "Nothing is waiting on you."
MAX_CHAT_ROWS = 25


def to_terminal(today: Today) -> None:
    terminal.source_errors(today.errors)
    for section, items in groupby(today.items, lambda item: item.section):
        terminal.line((SECTION_TITLES[section].upper(), "bold yellow" if section == "needs_you" else "bold"))
        for item in items:
            terminal.line((item.title, "bold"), (f"  {_facts(item)}", "dim"), indent=2)
            if item.detail or item.reasons:
                terminal.line(item.detail, (_reasons(item), "dim"), indent=4)
            if len(options := [action.label for action in item.actions if action.kind == "answer"]) > 1:
                terminal.line(" / ".join(options), indent=4)
            if item.actions and item.actions[0].command:
                terminal.verbatim(item.actions[0].command, "cyan", indent=4)
            terminal.line()
    if not today.items and not today.errors:
        terminal.line(NOTHING_WAITING)
    if today.withheld:
        hidden = count(today.withheld, "recent chat")
        terminal.line((f"Your exclusions hide {hidden}: hermes loose-ends pickup preview", "dim"))


def to_chat(today: Today) -> str:
    lines = [
        f"Could not read {error.owner or error.feature}: {inert(error.detail)}" for error in today.errors
    ]
    for section, items in groupby(today.items[:MAX_CHAT_ROWS], lambda item: item.section):
        lines += ["", SECTION_TITLES[section]]
        for item in items:
            lines += [
                f"• {inert(item.title)} ({inert(_facts(item))})",
                f"  {inert(item.detail + _reasons(item))}",
            ]
    if len(today.items) > MAX_CHAT_ROWS:
        lines += ["", f"…and {len(today.items) - MAX_CHAT_ROWS} more. Run: hermes loose-ends"]
    return "\n".join(lines).strip() or NOTHING_WAITING


def _facts(item: Item) -> str:
    return " · ".join(filter(None, (item.owner, terminal.age(item.since))))


def _reasons(item: Item) -> str:
    return " · ".join(["", *item.reasons] if item.detail else item.reasons)
