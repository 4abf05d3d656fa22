"""Unified diffs in which nothing is hidden from the reader."""

import difflib

from ..core import visible as spelling
from ..hermes.approvals.forecast.models import Edit


def visible(text: str) -> str:
    """Spells out the characters that a page does not draw, since a model reads them."""
    return spelling.text(text.replace("\r\n", "\n"))


def unified(edit: Edit) -> str:
    """Gives the hunks of an edit's diff, without file headers."""
    lines = list(difflib.unified_diff(_lines(edit.before), _lines(edit.after), lineterm=""))
    return "".join(f"{line}\n" for line in lines[2:])


def changed_lines(diff: str) -> list[str]:
    """Lists what a diff does, wherever in the file it comes to stand. § only parts memory entries."""
    return [line for line in diff.split("\n") if line.startswith(("+", "-")) and line[1:] != "§"]


def _lines(text: str | None) -> list[str]:
    return spelling.lines(text or "")
