"""Rows for the cards that were completed since the owner last cleared them."""

import time
from collections.abc import Container
from dataclasses import replace
from functools import partial

from ..core import freshness
from ..core.details import Block, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import EVERY_DOOR, Action, Item, Listing, card_key
from ..core.secrets import excerpt
from ..core.text import both_ends, count, hashed, one_line, without_markdown
from ..hermes.homes import Profile
from ..hermes.kanban import card_survey, card_text
from ..hermes.kanban.card_progress import FinishedCard
from ..listings import store as listings
from ..sources import Choice, Outcome
from . import findings, store
from .findings import CheckedRow

MAX_ROWS = 20
CLEAR = Action("clear", "Clear", "post", verb="done", can_undo=True, doors=EVERY_DOOR)
CLEAR_ALL = Action("clear_all", "Clear all finished", "post", can_undo=True, doors=EVERY_DOOR)
# A count says nothing of what the exclusions hide from a chat.
_CLEAR_UNLISTED = replace(CLEAR_ALL, doors=("page", "terminal"))


def listing(profile: Profile, elsewhere: Container[str]) -> Listing:
    done = uncleared(profile, elsewhere)
    listed, older = done[:MAX_ROWS], done[MAX_ROWS:]
    items = [listings.reused(hashed(card), partial(_item, card)) for card in listed]
    return Listing([*items, summary(older)] if older else items, [], unlisted=tuple(map(id_of, older)))


def uncleared(profile: Profile, elsewhere: Container[str]) -> list[FinishedCard]:
    """Gives them newest first. Activity's other parts name a board or a store that cannot be read."""
    survey, state = card_survey.read(profile), store.State([], {}, None)
    try:
        state = store.load(profile)
        if survey.board_count and state.first_run_at is None:
            store.note_first_run(profile)
    except LooseEndsError:
        freshness.has_failed()
    # The first run shows only the last day, and not a week that the owner has long seen.
    horizon = max(
        time.time() - card_survey.FINISHED_DAYS * 86400, (state.first_run_at or time.time()) - 86400
    )
    return [
        card
        for card in sorted(survey.finished, key=lambda card: -card.finished_at)
        if card.finished_at >= horizon
        and state.dismissals.get(id_of(card)) != str(card.finished_at)
        and card_key(card.board.name, card.id, card.finished_at) not in elsewhere
    ]


def id_of(card: FinishedCard) -> str:
    return f"activity:{_key(card)}"


def clear_all(profile: Profile, elsewhere: Container[str], named: Item, choice: Choice) -> Outcome:
    """Clears those that this door has shown: as rows, or on the owner's screen as the count of the rest."""
    done = uncleared(profile, elsewhere)
    listed, older = done[:MAX_ROWS], done[MAX_ROWS:]
    chosen = [card for card in listed if (item := _item(card)).id == named.id or choice.has_read(item)]
    if older and choice.door != "chat" and choice.has_read(summary(older)):
        chosen += older
    store.dismiss(profile, {id_of(card): str(card.finished_at) for card in chosen})
    message = f"Cleared {count(len(chosen), 'finished card')}."
    if rest := len(done) - len(chosen):
        message += (
            f" {count(rest, 'other was', 'others were')} not shown here, and stay{'s' if rest == 1 else ''}."
        )
    return Outcome(message, {"ids": list(map(id_of, chosen))})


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


def finding(card: FinishedCard) -> CheckedRow:
    return CheckedRow(_item(card), partial(_blocks, card))


def _item(card: FinishedCard) -> Item:
    return findings.item(
        _key(card),
        card.assignee and one_line(card.assignee, 64),
        excerpt(card.title, 200),
        both_ends(one_line(card_text.safe(without_markdown(card.summary))), 600),
        card.finished_at,
        section="finished",
        actions=(CLEAR, CLEAR_ALL),
        urgency=0,
        revision=str(card.finished_at),
        provenance=findings.of_cards([card]),
    )


def _key(card: FinishedCard) -> str:
    return f"done/{card.board.name}/{card.id}"


def _blocks(card: FinishedCard) -> list[Block]:
    summary = TextBlock(None, card_text.safe(card.summary) or "Its worker left no summary.", "markdown")
    return [
        summary,
        *card_text.comments(card.board, card.id),
        facts(("Card", f"{card.board.name}/{card.id}")),
    ]
