"""One row's detail, and what an action did, in a terminal."""

import shlex

from ...core import terminal, visible
from ...core.details import Block, CommentsBlock, DiffBlock, FactsBlock, LogBlock, TextBlock
from ...core.items import Action
from ..replies import Acted, HiddenByExclusions, ItemDetail, RowDetail, Snooze

_COMMAND = "hermes loose-ends today"
_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


def row(shown: RowDetail) -> None:
    facts = " · ".join(filter(None, (shown.owner, shown.why)))
    terminal.line(
        (f"#{shown.number} " if shown.number else "", "cyan"), (shown.title, "bold"), (f"  {facts}", "dim")
    )
    _item(shown, str(shown.number or shown.id))
    for part in shown.parts:
        terminal.line()
        terminal.line(("+ ", "dim"), (part.title, "bold"))
        _item(part, part.id)


def acted(done: Acted | Snooze) -> None:
    terminal.line(done.message)
    if done.undo_id:
        terminal.verbatim(f"To undo: {_COMMAND} undo {done.undo_id}", "dim")


def hidden(found: HiddenByExclusions) -> None:
    for heading, listed in (
        ("Chats that get no card", found.chats),
        ("Rows that stay on this machine", found.rows),
    ):
        if listed:
            terminal.line((heading, "bold"))
        for each in listed:
            facts = " · ".join(filter(None, (each.owner, f"{each.rule}: {each.match}")))
            terminal.line(each.title, (f"  {facts}", "dim"), indent=2)
    if not (found.chats or found.rows):
        terminal.line("Your exclusions hide nothing.")


def _item(item: ItemDetail, name: str) -> None:
    for block in item.blocks:
        terminal.line()
        if block.heading:
            marks = block.marks if isinstance(block, DiffBlock) else ()
            terminal.line((block.heading, "dim"), (f"  {', '.join(marks)}" if marks else "", "yellow"))
        _block(block)
    commands = [(action.label, command) for action in item.actions if (command := _command(action, name))]
    if commands:
        terminal.line()
    width = min(max((len(label) for label, _ in commands), default=0), 24)
    for label, command in commands:
        terminal.verbatim(f"{label:<{width}}  {command}", "cyan")


def _command(action: Action, name: str) -> str | None:
    if action.needs_screen:
        return action.command
    text = " TEXT" if action.kind == "write_answer" else ""
    return f"{_COMMAND} do {shlex.quote(name)} {action.id}{text}" if "terminal" in action.doors else None


def _block(block: Block) -> None:
    if isinstance(block, FactsBlock):
        for fact in block.facts:
            terminal.line((f"{fact.label}: ", "dim"), fact.value)
    elif isinstance(block, CommentsBlock):
        for comment in block.comments:
            terminal.line((comment.author, "bold"), (f"  {terminal.age(comment.at)} ago", "dim"))
            terminal.verbatim(comment.text, indent=2)
    elif isinstance(block, DiffBlock):
        for line in visible.lines(block.diff):
            terminal.verbatim(line, _DIFF_COLOURS.get(line[:1], ""))
    elif isinstance(block, LogBlock):
        terminal.verbatim("\n".join(visible.lines(block.text)))
    elif isinstance(block, TextBlock) and block.style == "warning":
        terminal.warn(block.text, colour="yellow")
    elif block.text:
        terminal.verbatim(block.text)
