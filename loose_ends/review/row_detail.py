"""All that is needed to judge a card's work: what its worker says, its commits, and its diff."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path

from ..core.details import Block, Detail, Fact, FactsBlock, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Item
from ..core.secrets import MASK, excerpt
from ..core.text import clip, count, one_line, printable_name, short_path
from ..git import log, origins, patches
from ..git.patches import Patch
from ..hermes.homes import Profile
from ..hermes.kanban import card_text
from ..hermes.kanban.card_reviews import ReviewCard
from . import branches, service
from .branches import Branch, Place
from .service import Review

MAX_COMMITS = 50
MAX_HANDOVER = 20
MAX_CONFLICTS = 50
# What Hermes adds to a handover for its own use.
_BOOKKEEPING = ("worker_session_id", "source_status", "approval")


def describe(profile: Profile, item: Item) -> Detail:
    review = service.find(profile, item)
    place, branch = review.place, review.branch
    folder = place and _workers_folder(review.card, place, branch)
    to_merge = place and branch and not review.is_merged and (place.repository, branch.base_tip, branch.tip)
    # Side by side, since each waits for a git of its own.
    with ThreadPoolExecutor(3) as pool:
        diff = pool.submit(_diff, *to_merge) if to_merge else None
        loose = pool.submit(patches.uncommitted, folder) if folder else None
        commits = pool.submit(_commits, *to_merge) if to_merge else None
        said = _from_card(review.card)
    faults: list[str] = []
    committed, uncommitted = _result(diff, faults), _result(loose, faults)
    warnings = [*faults, *_warnings(review, uncommitted)]
    return Detail(
        [
            *_conflicts(review.conflicts),
            *(TextBlock(None, text, "warning") for text in warnings),
            *said,
            _where(review),
            *([commits.result()] if commits and not commits.exception() else []),
            *patches.blocks(committed.then(uncommitted)),
        ]
    )


def _workers_folder(card: ReviewCard, place: Place, branch: Branch | None) -> Path | None:
    """Returns the folder that the worker used.

    None for a borrowed folder that is now on another branch, since its edits are someone else's.
    """
    if place.folder and branch and card.workspace != "worktree":
        return place.folder if origins.checked_out(place.folder) in (branch.name, None) else None
    return place.folder


@lru_cache(maxsize=4)
def _diff(repository: Path, base: str, tip: str) -> Patch:
    """Reads what `tip` has changed since it parted from `base`.

    Both are ids, so the page's next look at the same row costs no git.
    """
    fork = branches.fork(repository, base, tip)
    return patches.between(repository, fork, tip) if fork else patches.of_branch(repository, base, tip)


@lru_cache(maxsize=16)
def _commits(repository: Path, base: str, tip: str) -> Block:
    found = log.between(repository, base, tip, MAX_COMMITS + 1)
    lines = [f"{each.hash[:7]}  {excerpt(each.subject, 150)}" for each in found[:MAX_COMMITS]]
    heading = f"The latest {MAX_COMMITS} commits" if found[MAX_COMMITS:] else count(len(found), "commit")
    return LogBlock(heading, "\n".join(lines))


def _result(reading: Future[Patch] | None, faults: list[str]) -> Patch:
    try:
        return reading.result() if reading else Patch([])
    except LooseEndsError as error:
        faults.append(f"Some changes are not shown. {error.detail}")
        return Patch([])


def _from_card(card: ReviewCard) -> list[Block]:
    summary = card_text.safe(card.summary) or "It left none."
    blocks: list[Block] = [TextBlock("The worker's summary", summary, "markdown")]
    handed = [
        Fact(excerpt(name.replace("_", " "), 40).capitalize(), _masked_value(name, value))
        for name, value in card.handover.items()
        if name not in _BOOKKEEPING and not name.startswith("_") and value not in (None, "", [], {})
    ]
    if handed:
        blocks.append(FactsBlock(None, handed[:MAX_HANDOVER]))
    blocks += card_text.comments(card.board, card.id)
    if card.body.strip():
        blocks.append(TextBlock("The card asked for", clip(card_text.safe(card.body), 1500), "markdown"))
    return blocks


def _masked_value(name: str, value: object) -> str:
    """Masks a value beside its name, which may be all that shows it to be a password."""
    label = f"{one_line(name, 100)}: "
    shown = excerpt(label + _in_words(value), 1000)
    return shown.removeprefix(label) if f"{shown} ".startswith(label) else MASK


def _in_words(value: object) -> str:
    parts = value if isinstance(value, list) else [value]
    return ", ".join(
        each if isinstance(each, str) else json.dumps(each, ensure_ascii=False) for each in parts
    )


def _warnings(review: Review, uncommitted: Patch) -> list[str]:
    place, branch, found = review.place, review.branch, []
    if review.problem:
        return [f"Its changes cannot be shown. {review.problem.detail}"]
    if branch and review.stage == "unmerged":
        found.append(f"The card is done, but {branch.name} is not merged into {branch.base}.")
    elif branch and review.stage == "asking" and review.is_merged:
        found.append(f"There is nothing to merge: {branch.base} has all that is committed on {branch.name}.")
    elif not branch and (place or review.card.workspace == "worktree"):
        gone = "its branch is gone" if place else "its worktree is gone"
        why = "it has no branch of its own" if place and place.folder else gone
        found.append(f"There is nothing to merge: {why}.")
    if branch and uncommitted.files:
        files = count(len(uncommitted.files), "file has", "files have")
        fate = "Removing it saves a copy first" if review.stage == "merged" else "A merge leaves them out"
        found.append(f"{files} uncommitted changes. {fate}.")
    if branch and place and _has_left_branch(place, branch):
        found.append(f"Its worktree is not on {branch.name}. What was committed elsewhere is not shown.")
    return found


def _has_left_branch(place: Place, branch: Branch) -> bool:
    if not place.worktree or origins.checked_out(place.worktree) == branch.name:
        return False
    return log.resolve(place.worktree, "HEAD") != branch.tip


def _conflicts(files: list[str]) -> list[Block]:
    if not files:
        return []
    names = [one_line(name, 200) for name in files[:MAX_CONFLICTS]]
    rest = [f"…and {len(files) - len(names):,} more"] if files[MAX_CONFLICTS:] else []
    warning = "It conflicts, so nothing was merged. Send it back, and its worker is told to resolve that."
    return [TextBlock(None, warning, "warning"), LogBlock("Conflicts", "\n".join([*names, *rest]))]


def _where(review: Review) -> Block:
    card, place, branch, merge = review.card, review.place, review.branch, review.merge
    folder = place.folder if place else card.folder
    return facts(
        ("Card", f"{card.board.name}/{card.id}"),
        (
            "Reviewer",
            card.status == "review" and card.assignee != card.worker and one_line(card.assignee or "", 64),
        ),
        ("Repository", place and place.repository != folder and printable_name(short_path(place.repository))),
        ("Branch", branch and f"{branch.name} at {branch.tip[:7]}"),
        ("Merged into", merge and f"{merge.base}, as {merge.after[:7]}"),
        ("Worktree" if place and place.worktree else "Folder", folder and printable_name(short_path(folder))),
    )
