"""Whether a card's block asks what its worker has already pinned.

A wrong yes would unblock the card with another answer, so any new word in a question means no.
"""

import re

from .models import Pin

# What a worker puts around a question without changing it. In other languages it must repeat its words.
_FRAMING = frozenset((
    "a", "an", "answer", "are", "awaiting", "blocked", "decision", "do", "for", "from", "i", "input", "is",
    "me", "need", "needs", "on", "owner", "pin", "pinned", "please", "question", "s", "see", "shall",
    "should", "the", "to", "until", "use", "user", "waiting", "we", "your",
))  # fmt: skip
_GOING_AHEAD = frozenset((
    "ahead", "approve", "approved", "can", "confirm", "continue", "go", "good", "it", "may", "no", "ok",
    "okay", "or", "proceed", "ready", "that", "this", "want", "with", "yes", "you",
))  # fmt: skip
_QUESTION = re.compile(r"(?:^|(?<=[.!?:\n。？]))[^.!?:\n。？]*[?？]")


def asks_the_same(pin: Pin, reason: str) -> bool:
    questions = _QUESTION.findall(reason)
    if not questions and pin.short_id in reason:
        return True
    said, asked = _words(*questions or [reason]), _words(pin.question or pin.title)
    # "OK to proceed?" takes its meaning from what stands before it.
    if asked <= _GOING_AHEAD and says_more(pin, reason):
        return False
    return said <= _words_of(pin) and 2 * len(said & asked) >= len(asked) > 0


def says_more(pin: Pin, reason: str) -> bool:
    return not _words(reason) <= _words_of(pin)


def _words_of(pin: Pin) -> set[str]:
    return _words(pin.title, pin.question or "", pin.short_id, *pin.choices or [])


def _words(*texts: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).casefold())) - _FRAMING
