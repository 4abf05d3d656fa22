"""Finds credentials in free text. The pin guard refuses the sure findings, and the mask hides them all.

Patterns are kept as text and compiled by `re` on first use, so importing costs little. Every rule reads a
bounded stretch around each candidate, so the time is linear in the length of the text.
"""

import re
import string
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from . import flags, formats, keys, labels, logins, numbers, positions, replies, requests, urls
from .requests import Request
from .shapes import SecretSpan, has_any

MASK = "[secret]"

_SHORTEST_KEY = 14
_UNLIKE_WORDS = r"\d|[a-z][A-Z]|[A-Z]{8}|[a-z]{16}"
_LOOK_ALIKES = {"‘": "'", "’": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "「": '"', "」": '"',
                "。": ".", "、": ",", "İ": "I"}  # fmt: skip


def visible(text: str) -> str:
    """Removes invisible characters, which could split a key."""
    if text.isascii() or text.replace("\n", "").isprintable():
        return text
    return "".join(each for each in text if unicodedata.category(each) != "Cf")


def find(text: str, request: Request = Request.NONE) -> Iterator[SecretSpan]:
    """Finds where `text`, which has been through `visible`, may hold credentials. Findings can overlap.

    `request` is what the text before it asked for.
    """
    if not text.isascii():
        text = re.sub(r"[^\x00-\x7f\u0400-\u04ff\u4e00-\u9fff]", lambda match: _narrow(match[0]), text)
    # In text that was masked before, the mask must not count as a label for what follows it.
    text = text.replace(MASK, "[hidden]")
    lowered = text.lower()
    # Most text is plain prose, which these cheap looks rule out much faster than the rules would.
    rules = [labels.find(text, lowered), positions.find(text, lowered)]
    if request:
        rules.append(replies.find(text, request))
    if ("\n" in text or "? " in text) and requests.may_be_in(lowered):
        rules.append(replies.below_labels(text))
    if "-" in text or " /" in text:
        rules.append(flags.find(text))
    if "-----" in text:
        rules.append(formats.private_keys(text))
    if "=" in text or "://" in text:
        rules.append(urls.find(text))
    if has_any(text, string.digits):
        rules += [numbers.find(text, lowered), logins.find(text, lowered)]
    if any(re.search(_UNLIKE_WORDS, word) for word in text.split() if len(word) >= _SHORTEST_KEY):
        rules += [formats.find(text), keys.find(text)]
    return chain.from_iterable(rules)


@lru_cache(maxsize=4096)
def _narrow(character: str) -> str:
    """Gives the ASCII character that this one stands for, if any. Always one, so that positions hold."""
    plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return plain if len(plain) == 1 and plain.isascii() else character
