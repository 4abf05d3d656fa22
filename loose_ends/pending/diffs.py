"""Unified diffs in which nothing is hidden from the reader."""

import difflib
import re
import unicodedata

from ..hermes.forecast.models import Edit

_NOT_PLAIN = re.compile(r"[^\t\n\x20-\x7e]")
_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
# Blank letters, and selectors that can carry a message. Emoji need the last two of the first sixteen.
_UNSEEN = {0x34F, 0x115F, 0x1160, 0x3164, 0xFFA0, *range(0xFE00, 0xFE0E), *range(0xE0000, 0xE1000)}


def visible(text: str) -> str:
    """A model reads characters that a page does not draw, so they are spelled out."""
    return _NOT_PLAIN.sub(lambda found: _spelled(found[0]), text.replace("\r\n", "\n"))


def unified(edit: Edit) -> str:
    """The hunks, without file headers."""
    lines = list(difflib.unified_diff(_lines(edit.before), _lines(edit.after), lineterm=""))
    return "".join(f"{line}\n" for line in lines[2:])


def changed_lines(diff: str) -> list[str]:
    """What a diff does, wherever in the file it comes to stand. § only parts memory entries."""
    return [line for line in diff.split("\n") if line.startswith(("+", "-")) and line[1:] != "§"]


def _lines(text: str | None) -> list[str]:
    return visible(text).removesuffix("\n").split("\n") if text else []


def _spelled(character: str) -> str:
    is_unseen = ord(character) in _UNSEEN or unicodedata.category(character) in _UNSEEN_CATEGORIES
    return f"⟨U+{ord(character):04X}⟩" if is_unseen else character
