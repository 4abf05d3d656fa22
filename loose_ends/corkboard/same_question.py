"""Whether a card's block asks what its worker has already pinned.

A wrong yes would unblock the card with the answer to another question, so any new word means no.
"""

import re

from .models import Pin

# What a worker puts around a question without changing it. In other languages it must repeat its words.
_FRAMING = frozenset((
    "a", "an", "answer", "are", "awaiting", "blocked", "decision", "do", "for", "from", "i", "input", "is",
    "me", "need", "needs", "on", "owner", "pin", "pinned", "please", "question", "s", "see", "shall",
    "should", "the", "to", "until", "use", "user", "waiting", "we", "your",
))  # fmt: skip
_QUESTION = re.compile(r"(?:^|(?<=[.!?:\n。？]))[^.!?:\n。？]*[?？]")


def asks_the_same(pin: Pin, reason: str) -> bool:
    questions = _QUESTION.findall(reason)
    if not questions and pin.short_id in reason:
        return True
    said, asked = _words(*questions or [reason]), _words(pin.question or pin.title)
    known = _words(pin.title, pin.question or "", pin.short_id, *pin.choices or [])
    return said <= known and 2 * len(said & asked) >= len(asked) > 0


def _words(*texts: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).casefold())) - _FRAMING
