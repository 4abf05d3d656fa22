"""Masks credentials in text that is shown or sent."""

import re
from collections.abc import Iterable

from . import detector
from .detector.shapes import Finding
from .detector.urls import LOGIN
from .text import one_line, plain

MASK = detector.MASK

_WORD = r"""[^\s"'`,;:=()<>\[\]]{6,}"""
# Enough that a secret which starts inside the part we keep is seen whole.
_CLIP_MARGIN = 2500


def mask(text: str, *, only_sure: bool = False) -> str:
    """Hides all that the detector finds, doubtful or not, since hiding too much costs little."""
    shown = detector.visible(text)
    found = [each for each in detector.find(shown) if each.is_sure or not only_sure]
    return _hidden(shown, [*found, *_repeats(shown, found)]) if found else text


def without_logins(text: str) -> str:
    return re.sub(LOGIN, MASK, text) if "://" in text else text


def excerpt(text: str, limit: int) -> str:
    """One safe line. Masking comes first, since half a key would no longer be recognised."""
    return one_line(mask(plain(text.lstrip()[: limit + _CLIP_MARGIN])), limit)


def _repeats(text: str, found: list[Finding]) -> list[Finding]:
    """Where a sure credential is written again, perhaps without its label."""
    known = {text[each.start : each.end] for each in found if each.is_sure}
    words = re.finditer(_WORD, text) if known else ()
    return [Finding(*word.span()) for word in words if word[0] in known or word[0].rstrip(".!?") in known]


def _hidden(text: str, found: Iterable[Finding]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, _ in sorted(found):
        if start > done or not parts:
            parts += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])
