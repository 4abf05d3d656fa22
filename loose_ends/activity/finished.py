"""Rows for the cards that were completed since the owner last cleared them."""

import time
from dataclasses import replace
from functools import lru_cache, partial

from ..core.details import Block, TextBlock, facts
from ..core.items import EVERY_DOOR, Action, Item, card_key
from ..core.secrets import excerpt
from ..core.text import both_ends, count, one_line, without_markdown
from ..hermes import kanban_text
from ..hermes.homes import Profile
from ..hermes.kanban_progress import FinishedCard
from . import findings, store
from .findings import Finding

KEPT_DAYS = 7
CLEAR = Action("clear", "Clear", "post", verb="done", can_undo=True, doors=EVERY_DOOR)
CLEAR_ALL = Action("clear_all", "Clear all finished", "post", can_undo=True, doors=EVERY_DOOR)
# A count says nothing of what the exclusions hide from a chat.
_CLEAR_UNLISTED = replace(CLEAR_ALL, doors=("page", "terminal"))


def horizon(first_run_at: float | None) -> float:
    """The first run shows only the last day, and not a week that the owner has long seen."""
    return max(time.time() - KEPT_DAYS * 86400, (first_run_at or time.time()) - 86400)


def id_of(card: FinishedCard) -> str:
    return f"activity:{_key(card)}"


def clear(own: Profile, cards: list[FinishedCard]) -> list[str]:
    """Returns the ids of their rows."""
    revisions = {id_of(card): str(card.finished_at) for card in cards}
    store.dismiss(own, revisions)
    return list(revisions)


def summary(rest: list[FinishedCard]) -> Item:
    title, since = count(len(rest), "more finished card"), rest[0].finished_at
    return findings.item(
        "more-finished",
        None,
        title,
        "",
        since,
        "finished",
        (_CLEAR_UNLISTED,),
        urgency=-1,
        is_summary=True,
        revision=findings.fingerprint(*map(id_of, rest)),
    )


# Masking is slow, and every message in any chat has Activity list its rows again.
@lru_cache(maxsize=256)
def finding(card: FinishedCard) -> Finding:
    item = findings.item(
        _key(card),
        card.assignee and one_line(card.assignee, 64),
        excerpt(card.title, 200),
        both_ends(one_line(kanban_text.safe(without_markdown(card.summary))), 600),
        card.finished_at,
        section="finished",
        actions=(CLEAR, CLEAR_ALL),
        urgency=0,
        revision=str(card.finished_at),
        provenance=findings.of_cards([card]),
        stands_for=card_key(card.board.name, card.id, card.finished_at),
    )
    return Finding(item, partial(_blocks, card))


def _key(card: FinishedCard) -> str:
    return f"done/{card.board.name}/{card.id}"


def _blocks(card: FinishedCard) -> list[Block]:
    summary = TextBlock(None, kanban_text.safe(card.summary) or "Its worker left no summary.", "markdown")
    return [
        summary,
        *kanban_text.comments(card.board, card.id),
        facts(("Card", f"{card.board.name}/{card.id}")),
    ]
