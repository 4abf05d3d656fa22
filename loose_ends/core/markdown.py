"""Finds the code in a Markdown text."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def code_lines(lines: Sequence[str]) -> set[int]:
    """Gives the places of the lines that are fenced or indented code, fences included."""
    return {at for each in _code_blocks(lines) for at in range(*each.map or (0,))}


def closing_fence(lines: Sequence[str]) -> list[str]:
    """Gives the line that closes a fence which is left open at the end, if there is one."""
    # A further line is in that fence, unless the fence is in a quote or a list, which such a line ends.
    last = _code_blocks([*lines, "", "."])[-1:]
    return [
        each.markup for each in last if each.type == "fence" and each.map and each.map[1] > len(lines) + 1
    ]


def _code_blocks(lines: Sequence[str]) -> list["Token"]:
    text = "\n".join(line.rstrip("\r\n").replace("\r", " ").replace("\n", " ") for line in lines)
    return [token for token in _parser().parse(text) if token.type in ("fence", "code_block")]


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join"])
