"""Says how a pull request stands, and whether that needs the owner."""

import time
from typing import NamedTuple

from ...core import freshness
from ...core.text import one_line
from ...git.gh import Report
from ..models import Pull, Review

# A little over two looks.
OLD_SECONDS = 660
_CHECKS = {
    "SUCCESS": "checks passed", "FAILURE": "checks failed", "ERROR": "checks failed",
    "PENDING": "checks running", "EXPECTED": "checks running", "": "no checks",
}  # fmt: skip
_REVIEWS = {
    "APPROVED": "approved",
    "CHANGES_REQUESTED": "changes requested",
    "REVIEW_REQUIRED": "waits for a review",
}
_HELD_UP = ("BLOCKED", "BEHIND", "DIRTY", "DRAFT", "UNKNOWN")


class Standing(NamedTuple):
    # Why it needs the owner, if it does.
    needs: list[str]
    # What else is known of it.
    facts: list[str]
    is_ready: bool = False


def of(review: Review) -> Standing:
    pull = review.pull
    assert pull
    unknown = [] if is_known(pull) else [_unknown(pull)]
    if pull.state != "OPEN":
        ended = "closed unmerged" if pull.is_followed else "its branch is gone, and may not have been merged"
        return Standing([ended] if pull.state == "CLOSED" else [], [])
    here = ["has commits that are not pushed"] if review.is_ahead_of_pull else []
    if review.branch and (base := review.branch.base).landed_in:
        here.append(f"its base {base.name} is all in {base.landed_in}, so change its base on {pull.host}")
    if not pull.is_followed:
        # Nothing would tell of a worker's that it is ready, and the owner has not seen it yet.
        unseen = [] if pull.pushed else ["its worker opened it"]
        if not pull.number and (pull.was_refused or not pull.url):
            unseen = ["pushed, but no pull request is known"]
        return Standing(
            [*here, *unseen], ["its checks and reviews are not known here", *unknown * bool(pull.problem)]
        )
    if not (report := pull.report) or not pull.known_at:
        return Standing(here, unknown)
    if review.branch and review.branch.own and review.branch.tip != report.head:
        return Standing(here, ["no word yet on its latest commit", *unknown])
    facts = [_CHECKS.get(report.checks), _REVIEWS.get(report.review), "a draft" if report.is_draft else None]
    troubles = _troubles(report)
    is_ready = not (troubles or here) and _is_ready(report)
    needs = [*here, *troubles, *["ready to merge"] * is_ready]
    return Standing(needs, [*(each for each in facts if each and each not in needs), *unknown], is_ready)


def is_known(pull: Pull) -> bool:
    freshness.changes_at(pull.known_at + OLD_SECONDS)
    return not pull.problem and time.time() < pull.known_at + OLD_SECONDS


def name_of(pull: Pull) -> str:
    return f"Pull request #{pull.number}" if pull.number else "Pushed for a pull request"


def _troubles(report: Report) -> list[str]:
    found = (
        (bool(report.failed_checks) or report.checks in ("FAILURE", "ERROR"), "checks failed"),
        (report.review == "CHANGES_REQUESTED", "changes requested"),
        (report.mergeable == "CONFLICTING", f"conflicts with {one_line(report.base, 60)}"),
        (report.merge_state == "BEHIND", f"is behind {one_line(report.base, 60)}"),
    )
    return [words for is_so, words in found if is_so]


def _is_ready(report: Report) -> bool:
    is_passed = report.checks in ("SUCCESS", "") and report.review in ("APPROVED", "")
    return (
        is_passed
        and report.mergeable == "MERGEABLE"
        and not (report.is_draft or report.merge_state in _HELD_UP)
    )


def _unknown(pull: Pull) -> str:
    if not pull.known_at:
        return "state unknown since it was opened" if pull.problem else "state unknown, and being asked for"
    return f"unknown since {time.strftime('%d %b %H:%M', time.localtime(pull.known_at)).lstrip('0')}"
