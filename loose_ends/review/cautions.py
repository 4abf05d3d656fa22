"""Words what a merge or a push would do beyond landing the worker's commits."""

from ..core.text import count
from .models import Branch, Review


def of_merge(review: Review) -> list[str]:
    assert review.branch
    branch, base, found = review.branch, review.branch.base, []
    if base.in_place_of:
        why = f"which is gone or has nothing that {base.name} lacks"
        found.append(f"It began on {base.in_place_of}, {why}. So it goes into {base.name}.")
    if branch.left_out:
        others = f"{_commits(branch.left_out)} by others that {base.name} lacks"
        found.append(f"It builds on {others}. A merge brings only the worker's own.")
    found += _by_others(branch)
    if base.behind and base.ahead:
        found.append(
            f"{base.name} and {base.on_remote} have diverged, so a push of {base.name} will be refused."
        )
    elif base.behind:
        found.append(
            f"{base.name} is {_commits(base.behind)} behind {base.on_remote}, and is fast-forwarded first."
        )
    if review.is_protected:
        found.append(f"{base.on_remote} is protected, so a merge here cannot be pushed.")
    return found


def of_pull(branch: Branch) -> list[str]:
    """A forge merges all of a branch, and a push sends all that is behind it."""
    base, found = branch.base, _by_others(branch)
    if more := branch.left_out + branch.landed:
        found.append(
            f"Its pull request also holds {_commits(more)} that the branch builds on, not shown here."
        )
    if branch.unpushed_base:
        found.append(
            f"It also sends {_commits(branch.unpushed_base)} of {base.name} that {base.on_remote} lacks."
        )
    return found


def of_completion(review: Review) -> list[str]:
    if not (review.branch and review.is_missed_by_dependents):
        return []
    base = review.branch.base
    if base.ahead:
        return [f"{base.name} here has diverged from {base.on_remote}, so cards start without this work."]
    return [f"{base.name} here is first fast-forwarded to {base.on_remote}."]


def _by_others(branch: Branch) -> list[str]:
    where = "from before or after this card's worker, or from other branches"
    return [f"It also brings {_commits(branch.by_others)} {where}."] if branch.by_others else []


def _commits(number: int) -> str:
    return count(number, "commit")
