"""Sets what a worker says of its tests against what its chat shows."""

import re

from ...hermes.kanban.card_reviews import ReviewCard
from ..models import Review

_PASSING = re.compile(
    r"(?i)\b(?:tests?|suite|specs?|pytest|checks?)\b(?:\W+\w+){0,4}?\W+(?:pass(?:e[sd]|ing)?|green|succeed(?:s|ed)?)\b"
    r"|\b[1-9]\d* pass(?:ed|ing)\b|\bpass(?:es|ing) (?:all |the |\d+ )*tests\b"
    r"|\b(?:all|everything is) green\b|\beverything passes\b"
)
_ADMISSION = re.compile(
    r"(?i)\b(?:[1-9]\d*|one|two|three|some|still|tests?|suite) (?:tests? |still |are |is )*"
    r"fail(?:s|ed|ing|ures?)?\b(?!\W+0\b)"
    r"|(?:\bnot|n't) (?:\w+ )?(?:pass|run)\b"
)
_HANDED = re.compile(r"(?i)(?:tests?|checks?)_?pass|^passed$|^all_pass")
_TRUTHS = {
    "failed": "its last test run failed",
    "failed_earlier": "an earlier test run failed",
    "none": "no test run seen",
    "unproven": "its last run proves nothing",
}


def says_tests_pass(card: ReviewCard) -> bool:
    handed = [
        f"{name}: {value}"
        for name, value in card.handover.items()
        if "test" in name and isinstance(value, str)
    ]
    sentences = re.split(r"\.\s|\n", "\n".join([card.summary, card.last_word, *handed]).replace("_", " "))
    if any(map(_ADMISSION.search, sentences)) or any(
        "fail" in name and value for name, value in card.handover.items()
    ):
        return False
    return any(map(_PASSING.search, sentences)) or any(
        _HANDED.search(name) and value for name, value in card.handover.items()
    )


def on_row(review: Review) -> str | None:
    """Words what the row itself must say. They are our own words, and none of the chat's."""
    if (truth := _TRUTHS.get(review.tested)) and says_tests_pass(review.card):
        return f"claims that the tests pass, but {truth}"
    return truth if review.tested in ("failed", "failed_earlier") else None
