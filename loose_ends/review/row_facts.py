"""The parts of a review's detail that need no git: its words, its check, its pull request and its place."""

import json

from ..core.details import Block, Fact, FactsBlock, LogBlock, TextBlock, facts
from ..core.secrets import MASK, excerpt
from ..core.text import clip, one_line, printable_name, short_path, some
from ..hermes import logs
from ..hermes.kanban import card_text
from . import items
from .checks import status
from .models import Review
from .pulls import standing

MAX_HANDOVER = 20
MAX_CHECK_LINES = {True: 60, False: 12}
# What Hermes adds to a handover for its own use.
_BOOKKEEPING = ("worker_session_id", "source_status", "approval")
_SOURCES = {"recorded": "where the work began", "inferred": "inferred", "chosen": "as you chose"}


def from_card(review: Review) -> list[Block]:
    card, reviewer = review.card, review.history.reviewer
    summary = card_text.safe(card.summary) or "It left none."
    blocks: list[Block] = [TextBlock("The worker's summary, as it claims", summary, "markdown")]
    handed = [
        Fact(excerpt(name.replace("_", " "), 40).capitalize(), _masked_value(name, value))
        for name, value in card.handover.items()
        if name not in _BOOKKEEPING and not name.startswith("_") and value not in (None, "", [], {})
    ]
    if handed:
        blocks.append(FactsBlock("The worker also claims", handed[:MAX_HANDOVER]))
    if reviewer and reviewer.summary:
        who = items.approval_of(review) or one_line(reviewer.profile, 64)
        blocks.append(
            TextBlock(f"The reviewer's summary ({who})", card_text.safe(reviewer.summary), "markdown")
        )
    blocks += card_text.comments(card.board, card.id)
    if card.body.strip():
        blocks.append(TextBlock("The card asked for", clip(card_text.safe(card.body), 1500), "markdown"))
    return blocks


def of_check(review: Review) -> list[Block]:
    check = review.check
    if not check or review.stage == "merged":
        return []
    if not (review.current_check or check.is_running):
        return [
            TextBlock(
                "Your check", "Its commit, base or command has changed, so its last result no longer counts."
            )
        ]
    what = "the merged result" if review.current_check else "an earlier commit or base"
    ending = f", with exit status {check.status}" if check.state == "failed" else ""
    is_bad = check.has_failed or check.state == "not_run"
    said = TextBlock(
        "Your check",
        f"The check {status.in_words(check)} on {what}{ending}.",
        "warning" if is_bad else "plain",
    )
    output = logs.last_lines(check.output, MAX_CHECK_LINES[is_bad])
    return [said, LogBlock(None, f"$ {check.command}\n{output}".strip(), is_live=check.is_running)]


def of_pull(review: Review) -> list[Block]:
    if not (pull := review.pull):
        return []
    how = standing.of(review)
    state = "merged" if pull.state == "MERGED" else ", ".join([*how.needs, *how.facts])
    listed = [
        Fact("Link", pull.url, is_link=True),
        Fact("State", state),
        Fact("Failed checks", some(pull.report.failed_checks) if pull.report else ""),
        Fact("Last look", pull.problem),
    ]
    return [FactsBlock(standing.name_of(pull), [each for each in listed if each.value])]


def where(review: Review, conflicts: str) -> Block:
    card, place, branch, merge = review.card, review.place, review.branch, review.merge
    folder = place.folder if place else card.folder
    is_assigned = card.status == "review" and card.assignee != card.worker
    return facts(
        ("Card", f"{card.board.name}/{card.id}"),
        ("Reviewer", is_assigned and one_line(card.assignee or "", 64)),
        ("Repository", place and place.repository != folder and printable_name(short_path(place.repository))),
        ("Branch", branch and f"{branch.name} at {branch.tip[:7]}"),
        ("Base", branch and not merge and f"{branch.base.name} ({_SOURCES[branch.base.source]})"),
        ("Conflicts with it", conflicts),
        ("Merged into", merge and f"{merge.base}, as {merge.after[:7]}"),
        ("Worktree" if place and place.worktree else "Folder", folder and printable_name(short_path(folder))),
        ("Check", review.stage != "merged" and branch and review.check_command),
    )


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
