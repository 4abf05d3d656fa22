"""Masks credentials in text that is shown or sent."""

import re
import string
from collections.abc import Iterable, Iterator, Sequence, Set

from . import detector
from .detector import requests
from .detector.requests import Request
from .detector.shapes import SecretSpan, has_any
from .detector.urls import LOGIN
from .text import one_line, plain

MASK = detector.MASK

# How many texts a request reaches: a detail, or "one moment" and its reply, can stand before the answer.
_REQUEST_REACH = 3
_SHORTEST_REPEAT = 4
_MOST_PASSES = 4
_SPACES_FOR_MARKS = str.maketrans(string.punctuation, " " * len(string.punctuation))
# Enough that a secret which starts inside the part we keep is seen whole.
_CLIP_MARGIN = 2500


def mask(text: str, *, only_sure: bool = False) -> str:
    """Hides all that the detector finds, doubtful or not, since hiding too much costs little."""
    shown = detector.visible(text)
    found = [each for each in detector.find(shown) if each.is_sure or not only_sure]
    return _hidden(shown, _with_repeats(shown, found, _values(shown, found))) if found else text


def mask_quotes(
    quotes: Sequence[str],
    *conversations: Sequence[str],
    known: Set[str] = frozenset(),
    found_values: set[str] | None = None,
    only_sure: bool = False,
) -> list[str]:
    """Masks texts, hiding also every credential that was given in the conversations they come from.

    A conversation's turns are in order, so that a value is judged with the question or label before it. The
    quotes are in none, so no quote is read as the answer to another. `known` are credentials from
    elsewhere, and `found_values` gains those of this call.
    """
    shown = [detector.visible(quote) for quote in quotes]
    found = [[each for each in detector.find(text) if each.is_sure or not only_sure] for text in shown]
    given: dict[str, list[SecretSpan]] = {}
    for turns in conversations:
        said = _worth_searching([detector.visible(turn) for turn in turns], shown)
        for text, own in zip(said, _find_in_order(said), strict=True):
            given.setdefault(text, []).extend(own)
    values = set().union(*map(_values, shown, found), *map(_values, given, given.values()))
    if found_values is not None:
        found_values |= values
    values |= known
    # A value can be too short or too doubtful to hide wherever it is repeated.
    found = [own + given.get(text, []) for text, own in zip(shown, found, strict=True)]
    hidden = [_with_repeats(text, own, values) for text, own in zip(shown, found, strict=True)]
    return [
        _settled(_hidden(shown[at], hidden[at]), only_sure) if hidden[at] else text
        for at, text in enumerate(quotes)
    ]


def without_logins(text: str) -> str:
    return re.sub(LOGIN, MASK, text) if "://" in text else text


def excerpt(text: str, limit: int) -> str:
    """Makes one safe line. Masking comes first, since half a key would no longer be recognised."""
    return one_line(mask(plain(text.lstrip()[: limit + _CLIP_MARGIN])), limit)


def _worth_searching(turns: list[str], quotes: list[str]) -> list[str]:
    """Keeps the turns that could give a credential which is in a quote, and those that could ask for it.

    Searching every turn of a long chat would take many times longer than reading it.
    """
    everything = _lowered("\n".join(turns))
    odd_words = [word for word in _odd_words("\n".join(quotes)) if word in everything]
    has_password = requests.may_be_about_password(everything)
    kept: set[int] = set()
    for at, turn in enumerate(turns):
        if has_password and requests.may_be_about_password(_lowered(turn)):
            # A wrong answer and a second try take as many turns again.
            kept.update(range(at, at + 2 * _REQUEST_REACH + 1))
        is_quoted = turn in quotes and has_any(turn, "0123456789@$%^&*")
        if is_quoted or (odd_words and has_any(_lowered(turn), odd_words)):
            kept.update(range(at - _REQUEST_REACH, at + 1))
    # What stands in for the others still counts as a turn.
    return [turn if at in kept else "." for at, turn in enumerate(turns)] if kept else []


def _odd_words(text: str) -> set[str]:
    """Finds the runs of letters and digits that could be part of a key or a code."""
    runs = set(text.translate(_SPACES_FOR_MARKS).split())
    return {run.lower() for run in runs if len(run) >= _SHORTEST_REPEAT and not _is_plain_word(run)}


def _is_plain_word(run: str) -> bool:
    return run.isalpha() and len(run) < 12 and (run[1:].islower() or len(run) < 8)


def _settled(masked: str, only_sure: bool) -> str:
    """Masks the text again until it stays the same.

    Hiding one value can leave another next to its label, and masking again must change nothing.
    """
    for _ in range(_MOST_PASSES):
        before, masked = masked, mask(masked, only_sure=only_sure)
        if masked == before:
            break
    return masked


def _find_in_order(texts: list[str]) -> Iterator[list[SecretSpan]]:
    """Yields each text's findings, given what the texts before it asked for."""
    asked, request, reach, afterwards = Request.NONE, Request.NONE, 0, Request.MENTIONED
    for number, text in enumerate(texts, 1):
        found = list(detector.find(text, request))
        yield found
        if number == len(texts):
            return
        if found or MASK in text or text.rstrip().endswith("?"):
            # It was answered, or something else is asked.
            request = min(request, afterwards if found else Request.MENTIONED)
        made = requests.made_in(text.replace(MASK, "[hidden]"))
        if request and made < asked and requests.asks_again(text):
            made = asked
        if made:
            asked = request = max(made, request)
            if made > Request.MENTIONED:
                afterwards = Request.KEY if requests.asks_for_several(text) else Request.MENTIONED
            # Speaking of a credential does not keep an earlier request open.
            reach = _REQUEST_REACH if made == request else reach - 1
        elif text.strip():
            reach -= 1
        if reach <= 0:
            request, reach = made, _REQUEST_REACH


def _values(text: str, found: list[SecretSpan]) -> set[str]:
    values = {text[each.start : each.end] for each in found if each.is_sure or each.is_likely}
    return {each for each in values if len(each) >= _SHORTEST_REPEAT and each not in MASK}


def _with_repeats(text: str, found: list[SecretSpan], values: set[str]) -> list[SecretSpan]:
    """Adds to the findings each place where a credential is written again, perhaps without its label."""
    spans = {(each.start, each.end) for each in found}
    repeats = []
    for start, end in _places(text, values) if values else ():
        if (start, end) not in spans:
            # A closing mark may be the value's own last character.
            closing = re.compile(r"[.!?]{1,9}(?!\S)").match(text, end)
            repeats.append(SecretSpan(start, closing.end() if closing else end))
    return found + repeats


def _places(text: str, values: set[str]) -> Iterator[tuple[int, int]]:
    """Finds where the values stand, in any case, since a chat's title capitalises its words."""
    lowered = _lowered(text)
    for value in map(_lowered, values):
        # A word or a number is also part of other words, of ids and of paths.
        is_distinct = len(value) >= 8 and not (value.isalpha() or value.isdigit())
        start = lowered.find(value)
        while start >= 0:
            end = start + len(value)
            if is_distinct or _stands_alone(text, start, end):
                yield start, end
            start = lowered.find(value, end)


def _stands_alone(text: str, start: int, end: int) -> bool:
    before = text[max(start - 3, 0) : start]
    is_joined = re.search(r"(?a)[\w/#-]", before[-1:] + text[end : end + 1])
    return not is_joined or before == " -p"


def _lowered(text: str) -> str:
    """Puts the text in lower case and keeps its length, so that positions hold."""
    return text.replace("İ", "I").lower()


def _hidden(text: str, found: Iterable[SecretSpan]) -> str:
    parts: list[str] = []
    done = 0
    for start, end, *_ in sorted(found):
        if start > done or not parts:
            parts += [text[done:start], MASK]
        done = max(done, end)
    return "".join([*parts, text[done:]])
