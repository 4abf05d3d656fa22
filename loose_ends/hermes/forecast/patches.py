"""A patch's result, from the matcher that Hermes applies it with."""

import hashlib
import json
import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from ..approval_code import find
from .models import RefusalError

# A search compares each line of the old text with each line of the file, at some 2,000 pairs a second.
MAX_LINE_PAIRS = 20_000
_MAX_REMEMBERED = 4096
# These match text that only resembles the old text, such as what the same patch left behind.
_BY_LIKENESS = ("block_anchor", "context_aware")
_NOT_FOUND = "Could not find"


class OutOfTimeError(Exception):
    """The patch needs a search that has not been made, and there is no time left for one."""


@dataclass
class Allowance:
    """Time for new searches. Nothing else counts, so every request gets further than the last."""

    seconds: float = math.inf


class Match(NamedTuple):
    text: str
    strategy: str | None
    error: str | None


# The list is judged again after each decision.
_searched: dict[bytes, Match] = {}


def patch(text: str, old: str, new: str, replace_all: bool, allowance: Allowance | None) -> Match:
    """Without an allowance, only an exact match counts."""
    if old == new:
        raise RefusalError("duplicate", "Its old and new text are the same.")
    if old in text:
        found = _match(text, old, new, replace_all)
    else:
        found = _search(text, old, new, replace_all, allowance) if allowance else Match("", None, _NOT_FOUND)
    has_new = bool(new.strip()) and new in text and new not in old and old not in text.replace(new, "")
    if has_new and (found.error or found.strategy in ("exact", *_BY_LIKENESS) or old in new):
        # Hermes would apply a patch that keeps its old text again and again.
        raise RefusalError("duplicate", "The file already holds the new text.")
    if not found.error:
        return found
    if found.error.startswith(_NOT_FOUND):
        raise RefusalError("stale", "The text that it looks for is not in the file.", needs=old)
    if found.error.startswith("Found"):
        raise RefusalError("stale", "The text that it looks for fits more than one place.")
    raise RefusalError("unknown", f"Hermes would refuse it: {found.error}")


def _match(text: str, old: str, new: str, replace_all: bool) -> Match:
    result, _, strategy, error = find("tools.fuzzy_match", "fuzzy_find_and_replace")(
        text, old, new, replace_all
    )
    return Match("" if error else result, strategy, error)


def _search(text: str, old: str, new: str, replace_all: bool, allowance: Allowance) -> Match:
    key = hashlib.sha256(json.dumps([text, old, new, replace_all]).encode()).digest()
    if known := _searched.get(key):
        return known
    lines = old.count("\n") + 1
    if lines * (text.count("\n") + 2 - lines) > MAX_LINE_PAIRS:
        raise RefusalError(
            "unknown", "The old text is not there exactly, and is too long to search for a near match."
        )
    if allowance.seconds <= 0:
        raise OutOfTimeError
    if len(_searched) >= _MAX_REMEMBERED:
        _searched.clear()
    started = time.monotonic()
    found = _searched[key] = _match(text, old, new, replace_all)
    allowance.seconds -= time.monotonic() - started
    return found
