"""Sets what a worker says of its tests against what its chat shows."""

import re

from ...hermes.kanban.card_reviews import ReviewCard
from ..models import Review

_PASSING = re.compile(
    r"(?i)\b(?:tests?|suite|specs?|pytest|checks?|everything|all)\b[^.\n]{0,40}?\b(?:pass(?:e[sd]|ing)?|green|succeed)"
    r"|\b\d+ pass(?:ed|ing)\b|\bpass(?:es|ing) (?:all |the |\d+ )*tests\b"
)
_ADMISSION = re.compile(
    r"(?i)(?<!\b0 )(?<!\bno )(?<!\bnone )(?<!\bwas )(?<!\bthe )\bfail(?:s|ed|ing|ures?)?\b"
    r"|(?:\bnot|n't) (?:\w+ )?(?:pass|run)"
)
_HANDED = re.compile(r"(?i)(?:tests?|checks?)_?pass|^passed$|^all_pass")


def says_tests_pass(card: ReviewCard) -> bool:
    handed = [
        f"{name}: {value}"
        for name, value in card.handover.items()
        if "test" in name and isinstance(value, str)
    ]
    said = " ".join([card.summary, *handed]).replace("_", " ")
    if _ADMISSION.search(said) or any("fail" in name and value for name, value in card.handover.items()):
        return False
    return bool(_PASSING.search(said)) or any(
        _HANDED.search(name) and value for name, value in card.handover.items()
    )


def on_row(review: Review) -> str | None:
    """Words what the row itself must say. They are our own words, and none of the chat's."""
    if review.tested not in ("failed", "none", "unproven"):
        return None
    if not says_tests_pass(review.card):
        return "its last test run failed" if review.tested == "failed" else None
    truth = {
        "failed": "its last test run failed",
        "none": "no test run seen",
        "unproven": "its last run proves nothing",
    }
    return f"claims that the tests pass, but {truth[review.tested]}"
