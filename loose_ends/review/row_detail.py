"""All that is needed to judge a card's work: what its worker ran and says, and what a merge would change."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from ..core import freshness
from ..core.details import Block, Detail, LogBlock, TextBlock
from ..core.errors import LooseEndsError
from ..core.items import Item
from ..core.secrets import excerpt
from ..core.text import count, one_line, some
from ..git import log, origins, patches
from ..git.patches import Patch
from ..hermes.homes import Profile
from ..hermes.kanban import card_reviews
from ..hermes.kanban.card_reviews import ReviewCard
from . import cautions, diffs, items, landing, offers, row_facts, service
from .evidence import blocks as evidence_blocks
from .evidence import reading as evidence
from .models import Branch, Place, Review

MAX_COMMITS = 50
MAX_CONFLICTS = 50
SINCE = "Since your request"

Result = TypeVar("Result")


def describe(profile: Profile, item: Item) -> Detail:
    # The listing's own reading serves while its files are unchanged. An action reads afresh.
    with freshness.recording():
        everything = service.read(profile)
    if not any(each.id == item.id and items.revision_of(each) == item.revision for each in everything.found):
        everything = service.read(profile)
    review = items.among(everything.found, item)
    place, branch, faults = review.place, review.branch, list[str]()
    folder = place and _workers_folder(review.card, place, branch)
    own = (place.repository, branch) if place and branch and branch.own else None
    waiting = [each for each in everything.found if not items.is_dismissed(each, everything.state)]

    def result(reading: Future[Result] | None) -> Result | None:
        try:
            return reading.result() if reading else None
        except LooseEndsError as error:
            faults.append(f"Some of it is not shown. {error.detail}")
            return None

    # Side by side, since each waits for a git of its own.
    with ThreadPoolExecutor(5) as pool:
        merging = pool.submit(diffs.of_merge, *own) if own else None
        loose = (
            pool.submit(patches.uncommitted, folder)
            if folder and (review.uncommitted or not review.direct)
            else None
        )
        commits = pool.submit(_commits, review) if own or review.direct else None
        rivals = pool.submit(diffs.rivals, review, waiting) if own else None
        since = pool.submit(_since_request, review) if own and review.request else None
        direct = (
            pool.submit(diffs.of_direct, place.repository, review.direct) if place and review.direct else None
        )
        ran = [] if review.stage == "merged" else evidence_blocks.of(review, evidence.read(profile, review))
        said = row_facts.from_card(review)
    merged, uncommitted = result(merging), result(loose) or Patch([])
    conflicts = review.conflicts or (merged and merged.conflicts) or []
    patch = (merged.patch if merged else result(direct) or Patch([])).then(uncommitted)
    first, clashes, listed = result(since) or [], _rivals(result(rivals) or []), result(commits)
    warnings = [*faults, *_warnings(review, merged, uncommitted)]
    blocks = [
        *first,
        *ran,
        *row_facts.of_check(review),
        *_conflicts(review, conflicts),
        *clashes,
        *(TextBlock(None, text, "warning") for text in warnings),
        *row_facts.of_pull(review),
        *said,
        row_facts.where(review, "" if not merged or conflicts or merged.conflicts is None else "None"),
        *([listed] if listed else []),
        *([TextBlock("All its changes", "")] if first and patch.files else []),
        *patches.blocks(diffs.folded(place.repository, patch) if place else patch),
    ]
    is_offered = any(each.id == "send_back" for each in item.actions)
    return Detail(blocks, (offers.send_back(review),) if conflicts and not is_offered else ())


def _workers_folder(card: ReviewCard, place: Place, branch: Branch | None) -> Path | None:
    """Returns the folder that the worker used.

    None for a borrowed folder that is now on another branch, since its edits are someone else's.
    """
    if place.folder and branch and card.workspace != "worktree":
        return place.folder if origins.checked_out(place.folder) in (branch.name, None) else None
    return place.folder


def _since_request(review: Review) -> list[Block]:
    assert review.place and review.branch and review.request
    repository, request = review.place.repository, review.request
    if request.tip == review.branch.tip:
        return [TextBlock(SINCE, "Nothing has been committed since your request.", "warning")]
    if (patch := diffs.since(repository, request, review.branch)) is None:
        return [
            TextBlock(SINCE, "Git no longer has the commit that you read, so only the whole diff is shown.")
        ]
    if not patch.files:
        return [TextBlock(SINCE, "Its commits are new, but its changes are the same as before.", "warning")]
    said = f"{count(len(patch.files), 'file')} changed since you read {request.tip[:7]}."
    return [TextBlock(SINCE, said), *patches.blocks(diffs.folded(repository, patch))]


def _commits(review: Review) -> Block:
    assert review.place
    repository, branch = review.place.repository, review.branch
    if review.direct:
        return _commits_between(
            repository, tuple(((before,), after) for before, after in reversed(review.direct.stretches))
        )
    assert branch
    return _commits_between(repository, (((branch.base.onto, *branch.cut), branch.tip),))


@lru_cache(maxsize=16)
def _commits_between(repository: Path, stretches: tuple[tuple[tuple[str, ...], str], ...]) -> Block:
    found = [
        each for bases, tip in stretches for each in log.between(repository, bases, tip, MAX_COMMITS + 1)
    ]
    lines = [f"{each.hash[:7]}  {excerpt(each.subject, 150)}" for each in found[:MAX_COMMITS]]
    heading = f"The latest {MAX_COMMITS} commits" if found[MAX_COMMITS:] else count(len(found), "commit")
    return LogBlock(heading, "\n".join(lines))


def _warnings(review: Review, merged: diffs.Merged | None, uncommitted: Patch) -> list[str]:
    place, branch = review.place, review.branch
    if review.problem:
        return [f"Its changes cannot be shown. {review.problem.detail}"]
    found = _what_is_missing(review)
    if place and branch and branch.own:
        found += cautions.of_pull(branch) if review.stage == "pull" else cautions.of_merge(review)
        if merged and merged.conflicts == [] and not merged.patch.files:
            found.append(f"There is nothing to merge: {branch.base.name} has all of its changes.")
        if stranded := landing.stranded_submodules(place, branch):
            found.append(
                f"It needs a commit of the submodule {some(stranded)} that only the worker's folder has."
            )
    if branch and uncommitted.files and not review.uncommitted:
        files = count(len(uncommitted.files), "file has", "files have")
        fate = "Removing it saves a copy first" if review.stage == "merged" else "A merge leaves them out"
        found.append(f"{files} uncommitted changes. {fate}.")
    if review.stage != "merged" and (held := card_reviews.why_held(review.card)):
        found.append(held)
    if branch and place and _has_left_branch(place, branch):
        found.append(f"Its worktree is not on {branch.name}. What was committed elsewhere is not shown.")
    if not (review.is_done or review.pull) and (
        contract := card_reviews.contract_of(review.card.board, review.card.id)
    ):
        found.append(
            f"By its completion contract, Hermes completes it only with a passing pull request ({contract})."
        )
    return found


def _what_is_missing(review: Review) -> list[str]:
    place, branch, report = review.place, review.branch, review.pull and review.pull.report
    if review.direct:
        where = f"straight on {review.direct.branch}" if review.direct.branch else "on no branch"
        return [f"These commits were made {where} while its worker ran."]
    if review.uncommitted:
        return ["The card is done, but its work was never committed, so there is nothing to merge."]
    if review.stage == "pull":
        if review.is_ahead_of_pull and branch and report:
            return [f"The diff is of {branch.name} here. Its pull request is at {report.head[:7]}."]
        return [] if branch else ["Its diff is not here, so read and merge it on its own page."]
    if branch and review.stage == "unmerged":
        return [f"The card is done, but {branch.name} is not merged into {branch.base.name}."]
    if branch and review.stage == "asking" and review.is_merged:
        return [f"There is nothing to merge: {branch.base.name} has all the work on {branch.name}."]
    if not branch and review.stage == "asking" and (place or review.card.workspace == "worktree"):
        gone = "its branch is gone" if place else "its worktree is gone"
        return [
            f"There is nothing to merge: {'it has no branch of its own' if place and place.folder else gone}."
        ]
    return []


def _has_left_branch(place: Place, branch: Branch) -> bool:
    if not place.worktree or branch.is_in_worktree:
        return False
    return log.resolve(place.worktree, "HEAD") != branch.tip


def _conflicts(review: Review, files: list[str]) -> list[Block]:
    if not (files and review.branch):
        return []
    names = [one_line(name, 200) for name in files[:MAX_CONFLICTS]]
    rest = [f"…and {len(files) - len(names):,} more"] if files[MAX_CONFLICTS:] else []
    warning = (
        f"It conflicts with {review.branch.base.name}. Send it back, and its worker is told to resolve that."
    )
    return [TextBlock(None, warning, "warning"), LogBlock("Conflicts", "\n".join([*names, *rest]))]


def _rivals(found: list[tuple[Review, list[str]]]) -> list[Block]:
    """Names the other cards in a log, which never leaves the machine."""
    if not found:
        return []
    warning = (
        f"It conflicts with {count(len(found), 'other waiting review')}. The one merged second must go back."
    )
    lines = [
        f"{excerpt(each.card.title, 80)} ({each.card.id}): {one_line(some(files), 300)}"
        for each, files in found
    ]
    return [TextBlock(None, warning, "warning"), LogBlock("Conflicts with other reviews", "\n".join(lines))]
