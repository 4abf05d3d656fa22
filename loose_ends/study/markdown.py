"""Keeps people's words from being read as Markdown, with as few backslashes as that takes."""

import re

from ..core.text import one_line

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
_DIRECTIVE = re.compile(r"(?<!\w)::(?=[a-z])")


def as_text(words: str) -> str:
    """One line, for the middle of a line of Markdown."""
    return _SPECIAL.sub(r"\\\g<0>", one_line(words))


def for_transcript(words: str) -> str:
    """Desktop looks for directives after it has read the Markdown, so no backslash hides one."""
    return _DIRECTIVE.sub("∷", as_text(words)).replace("MEDIA:", "MEDIA∶")
