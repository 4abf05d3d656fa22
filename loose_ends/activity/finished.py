"""Rows for the cards that were completed since the owner last cleared them."""

import time
from functools import partial

from ..core.details import Block, TextBlock, facts
from ..core.items import EVERY_DOOR, Action
from ..core.secrets import excerpt
from ..core.text import both_ends, one_line
from ..hermes.kanban_progress import FinishedCard
from . import cards, findings
from .findings import Finding

KEPT_DAYS = 7
CLEAR = Action("clear", "Clear", "post", verb="done", can_undo=True, doors=EVERY_DOOR)
CLEAR_ALL = Action("clear_all", "Clear all finished", "post", can_undo=True, doors=EVERY_DOOR)


def horizon(first_run_at: float | None) -> float:
    """The first run shows only the last day, and not a week that the owner has long seen."""
    return max(time.time() - KEPT_DAYS * 86400, (first_run_at or time.time()) - 86400)


def key_of(card: FinishedCard) -> str:
    return f"done/{card.board.name}/{card.id}"


def finding(card: FinishedCard) -> Finding:
    item = findings.item(
        key_of(card),
        card.assignee and one_line(card.assignee, 64),
        excerpt(card.title, 200),
        both_ends(one_line(cards.safe(card.summary)), 600),
        card.finished_at,
        section="finished",
        actions=(CLEAR, CLEAR_ALL),
        urgency=0,
        revision=str(card.finished_at),
    )
    return Finding(item, partial(_blocks, card))


def _blocks(card: FinishedCard) -> list[Block]:
    summary = TextBlock(None, cards.safe(card.summary) or "Its worker left no summary.", "markdown")
    return [summary, *cards.comments(card.board, card.id), facts(("Card", f"{card.board.name}/{card.id}"))]
