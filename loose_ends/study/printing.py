"""Trees in a terminal."""

from collections import defaultdict

from ..core import terminal
from ..core.text import count, one_line
from . import trees
from .models import FoundTakeaway, Node, Tree, Trees

NO_TREES = "No trees yet. Ask a side question in a chat, and the agent parks it as a thread."
_MARKS = {
    "root": ("", ""),
    "suggested": ("○", "yellow"),
    "open": ("●", "cyan"),
    "resolved": ("✓", "green"),
    "dropped": ("×", "dim"),
}
_MAX_INDENTS = 12


def listed(result: Trees) -> None:
    terminal.source_errors(result.errors)
    rows: list[tuple[terminal.Span, ...]] = [
        (
            (each.id[:8], "dim"),
            each.title,
            each.owner,
            *map(str, (each.suggested, each.open, each.resolved)),
            (terminal.age(each.updated_at), "dim"),
        )
        for each in result.trees
    ]
    if rows:
        terminal.table(("Id", "Tree", "Profile", "Suggested", "Open", "Resolved", "Age"), rows, (3, 4, 5))
    elif not result.errors:
        terminal.line(NO_TREES)
    if result.total > len(rows):
        terminal.line((f"{count(result.total - len(rows), 'older tree')} not shown; raise --limit.", "dim"))


def found(results: list[FoundTakeaway]) -> None:
    for each in results:
        terminal.line((each.node.topic, "bold"), (f"  {each.tree_title} · {each.node.id[:8]}", "dim"))
        _words(each.node, indent=2)
    if not results:
        terminal.line("No takeaway holds those words.")
    elif len(results) == trees.MAX_FOUND:
        terminal.line((f"These are the newest {trees.MAX_FOUND}. Add a word to find older ones.", "dim"))


def tree(result: Tree) -> None:
    if not result.nodes:
        return terminal.line(NO_TREES)
    depths, titles = trees.depths(result.nodes), defaultdict(list)
    for widget in result.widgets:
        titles[widget.node_id].append(widget.title)
    for node in result.nodes:
        indent = 2 * min(depths[node.id], _MAX_INDENTS)
        mark, colour = _MARKS[node.status]
        facts = f"  {node.status} · {node.id[:8]}" if mark else f"  {node.id[:8]}"
        if node.id in result.without_chat:
            facts += " · chat deleted"
        terminal.line((mark and f"{mark} ", colour), (node.topic, "bold"), (facts, "dim"), indent=indent)
        _words(node, indent + 2)
        for title in titles[node.id]:
            terminal.line((f"Widget: {title}", "dim"), indent=indent + 2)
    return None


def _words(node: Node, indent: int) -> None:
    if node.status == "resolved":
        terminal.line(node.takeaway or "", indent=indent)
        if node.answer:
            terminal.line((f"In your words: {node.answer}", "dim"), indent=indent)
    elif node.status in ("suggested", "open"):
        terminal.line((one_line(node.question, 300), "dim"), indent=indent)
