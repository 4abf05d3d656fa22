"""Masks credentials in text that is shown or sent."""

import re
from collections.abc import Iterable, Iterator, Sequence

from . import detector
from .detector import requests
from .detector.requests import Request
from .detector.shapes import Finding
from .detector.urls import LOGIN
from .text import one_line, plain

MASK = detector.MASK

# How many texts a request reaches: a detail, or "one moment" and its reply, can stand before the answer.
_REQUEST_REACH = 3
_SHORTEST_REPEAT = 4
_MOST_PASSES = 4
# Enough that a secret which starts inside the part we keep is seen whole.
_CLIP_MARGIN = 2500


def mask(text: str, *, only_sure: bool = False) -> str:
    """Hides all that the detector finds, doubtful or not, since hiding too much costs little."""
    shown = detector.visible(text)
    found = [each for each in detector.find(shown) if each.is_sure or not only_sure]
    return _hidden(shown, _with_repeats(shown, found, _values(shown, found))) if found else text


def mask_together(texts: Sequence[str]) -> list[str]:
    """Masks each text with the others in view, such as an item's fields or a chat's turns, in their order.

    A value is judged with the question or label before it, and is hidden wherever it is repeated.
    """
    masked = list(texts)
    # Hiding one value can leave another next to its label, and masking again must change nothing.
    for _ in range(_MOST_PASSES):
        before, masked = masked, _masked_once(masked)
        if masked == before:
            break
    return masked


def without_logins(text: str) -> str:
    return re.sub(LOGIN, MASK, text) if "://" in text else text


def excerpt(text: str, limit: int) -> str:
    """One safe line. Masking comes first, since half a key would no longer be recognised."""
    return one_line(mask(plain(text.lstrip()[: limit + _CLIP_MARGIN])), limit)


def _masked_once(texts: list[str]) -> list[str]:
    shown = [detector.visible(text) for text in texts]
    found = list(_find_in_order(shown))
    values = set().union(*map(_values, shown, found))
    hidden = [_with_repeats(text, own, values) for text, own in zip(shown, found, strict=True)]
    return [_hidden(shown[at], hidden[at]) if hidden[at] else text for at, text in enumerate(texts)]


def _find_in_order(texts: list[str]) -> Iterator[list[Finding]]:
    """Each text's findings, given what the texts before it asked for."""
    request, reach = Request.NONE, 0
    for text in texts:
        found = list(detector.find(text, request if reach > 0 else Request.NONE))
        yield found
        made = requests.made_in(text.replace(MASK, "[hidden]"))
        if found or MASK in text or text.rstrip().endswith("?"):
            # It was answered, or something else is asked. A second try may still follow.
            request = min(request, Request.MENTIONED)
        if made:
            request, reach = max(made, request if reach > 1 else made), _REQUEST_REACH
        elif text.strip():
            reach -= 1


def _values(text: str, found: list[Finding]) -> set[str]:
    values = {text[each.start : each.end] for each in found if each.is_sure or each.is_likely}
    return {each for each in values if len(each) >= _SHORTEST_REPEAT and each not in MASK}


def _with_repeats(text: str, found: list[Finding], values: set[str]) -> list[Finding]:
    starts = {each.start: each.end for each in found}
    repeats = _repeats(text, values)
    return found + [each for each in repeats if text[each.start : starts.get(each.start, 0)] not in values]


def _repeats(text: str, values: set[str]) -> Iterator[Finding]:
    """Where a credential is written again, perhaps without its label."""
    for value in values:
        # A word or a number is also part of other words, of ids and of paths.
        is_distinct = len(value) >= 8 and not (value.isalpha() or value.isdigit())
        start = text.find(value)
        while start >= 0:
            end = start + len(value)
            neighbours = text[max(start - 1, 0) : start] + text[end : end + 1]
            if is_distinct or not re.search(r"(?a)[\w/#-]", neighbours):
                # A closing mark may be the value's own last character.
                closing = re.compile(r"[.!?]{1,9}(?!\S)").match(text, end)
                yield Finding(start, closing.end() if closing else end)
            start = text.find(value, end)


def _hidden(text: str, found: Iterable[Finding]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, *_ in sorted(found):
        if start > done or not parts:
            parts += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])
