"""Spells out the characters that a screen would hide or obey, so that a diff or a log shows all it holds."""

import unicodedata

_UNSEEN_CATEGORIES = ("Cc", "Cf", "Cs", "Zl", "Zp")
# Blank letters, and selectors that can carry a message. Emoji need the last two of the first sixteen.
_UNSEEN = frozenset((0x34F, 0x115F, 0x1160, 0x3164, 0xFFA0, *range(0xFE00, 0xFE0E)))
_TAGS = range(0xE0000, 0xE1000)


def text(raw: str) -> str:
    """Writes each such character as `⟨U+000D⟩`. Only line feeds and tabs stay."""
    spellings = {ord(each): f"⟨U+{ord(each):04X}⟩" for each in set(raw) if _is_unseen(each)}
    return raw.translate(spellings) if spellings else raw


def lines(raw: str) -> list[str]:
    """Splits at line feeds alone. A carriage return is dropped only where it ends every line."""
    if raw.count("\r\n") == raw.count("\n"):
        raw = raw.replace("\r\n", "\n")
    return text(raw).removesuffix("\n").split("\n") if raw else []


def _is_unseen(character: str) -> bool:
    if character in "\n\t":
        return False
    code = ord(character)
    return code in _UNSEEN or code in _TAGS or unicodedata.category(character) in _UNSEEN_CATEGORIES
