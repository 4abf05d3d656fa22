"""Keeps people's words from being read as Markdown, with as few backslashes as that takes."""

import re

from ..core.text import one_line
from .maths import formulas

_SPECIAL = re.compile(
    r"""
    \\(?![^\W_]|\ )            # a backslash that would escape something; \frac stays
    | ` | ~(?=~) | (?<=~)~
    | (?<!\ )\* | \*(?!\ )
    | (?<![^\W_])_ | _(?![^\W_])
    | <(?=[^\s=]|=\S*@)        # a tag or an address; a < b stays
    | &(?=\#?\w+;)
    | (?<=\])[(\[:] | (?<=\[)\[
    | \#$
    """,
    re.VERBOSE,
)
# Where one of these starts, two dollar signs hold no formula: not every reader knows maths.
_MARKUP = re.compile(
    r"""(?=
    ` | ~~ | \][(:] | \[\[ | &\#?\w+;
    | <[/!?] | <[^\s<>]*@ | <[a-z][a-z\d+.-]+:
    | <[a-z][a-z\d-]*+ (?: (?:\s+[\w:.-]++)* \s*/?> | (?:\s+[a-z_:][\w:.-]*+)+ \s*= )
    | (?<=[\s$]) [*_]{1,3} \w [^*_]* [*_] (?![^\W_])
    | \n [ \t]* (?: [\n<>] | \#+\s )
    )""",
    re.VERBOSE | re.IGNORECASE,
)
# The character that would make a line a heading, a quote, a list, a rule or a table.
_BLOCK_START = re.compile(r"(?<=\n)[ \t]*(?:[#>*+=|:-]|\d{1,9}[.)](?!\S))")
_INDENT_AFTER_BLANK = re.compile(r"(?<=\n\n)[ \t]")
_DIRECTIVE = re.compile(r"(?<!\w)::(?=[a-z])")


def as_text(words: str) -> str:
    """Escapes the words as one line, for the middle of a line of Markdown."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(words))


def with_maths(words: str, indent: int = 0) -> str:
    """Keeps formulas and line breaks. It starts in the middle of a line, and indents the later ones."""
    text = "\n".join(line.rstrip() for line in words.strip().splitlines())
    special = {found.end() - 1 for each in (_SPECIAL, _BLOCK_START) for found in each.finditer(text)}
    markup = {found.start() for found in _MARKUP.finditer(text)}
    for found in formulas(text):
        if markup.isdisjoint(span := range(*found.span())):
            special.difference_update(span)
    text = "".join(f"\\{each}" if index in special else each for index, each in enumerate(text))
    # Or else the line would be code, and show its backslashes.
    text = _INDENT_AFTER_BLANK.sub(lambda space: f"&#{ord(space[0])};", text)
    return re.sub(r"\n(?!\n)", "\n" + " " * indent, text)


def for_transcript(words: str) -> str:
    """Escapes the words, and defuses the directives and `MEDIA:` tags in them.

    Desktop looks for directives after it has read the Markdown, so no backslash hides one.
    """
    return _DIRECTIVE.sub("∷", as_text(words)).replace("MEDIA:", "MEDIA∶")
