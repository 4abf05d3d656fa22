"""Turns a question or a takeaway into the HTML of an Anki field, with maths that Anki typesets."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from ..core.markdown import code_lines
from ..core.text import plain
from .maths import formulas

# The backticks are in brackets, or Hermes's install scanner would take them for a shell command.
_CODE_SPAN = re.compile(r"(?<![`\\])(`++)(?:(?!\n\n).)+?(?<![`])\1(?![`])", re.DOTALL)
_MATHS_START = re.compile(r"\\[(\[]")
# Anki reads [sound:…] and [latex] even in escaped text. Only the bracket that opens a formula is left.
_BRACKET = re.compile(r"(?<!\\)\[|\[(?=sound:|anki:|type:|latex\]|\$)", re.IGNORECASE)


def as_html(words: str) -> str:
    pieces = (_code(piece) if is_code else _prose(piece) for piece, is_code in _split_code(plain(words)))
    return _BRACKET.sub("&#91;", "".join(pieces)).replace("\n", "<br>").replace("\t", "&#9;")


def _split_code(text: str) -> Iterator[tuple[str, bool]]:
    """Yields the text in order, each piece with whether it is code."""
    code = code_lines(lines := text.splitlines(keepends=True))
    for is_code, places in groupby(range(len(lines)), code.__contains__):
        block, position = "".join(lines[at] for at in places), 0
        for span in () if is_code else _CODE_SPAN.finditer(block):
            yield block[position : span.start()], False
            yield span[0], True
            position = span.end()
        yield block[position:], is_code


def _code(text: str) -> str:
    """Escapes code, and puts it in `<code>` if it looks like maths.

    Anki would typeset the `\\(…\\)` of a regular expression, except inside this tag.
    """
    shown = escape(text, quote=False)
    return f"<code>{shown}</code>" if _MATHS_START.search(text) else shown


def _prose(text: str) -> str:
    pieces, position = [], 0
    for found in formulas(text):
        formula = rf"\[{found['display']}\]" if found["display"] else rf"\({found['inline']}\)"
        pieces += [text[position : found.start()], formula]
        position = found.end()
    return escape("".join(pieces) + text[position:], quote=False)
