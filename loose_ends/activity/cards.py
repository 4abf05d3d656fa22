"""Rows for kanban cards that no worker will take, whose worker crashed, or that a person must review."""

import socket
from collections import defaultdict
from dataclasses import replace
from functools import partial

from ..core.details import Block, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError, invalid
from ..core.items import EVERY_DOOR, Action
from ..core.secrets import excerpt, mask
from ..core.text import count, one_line, some
from ..hermes import logs
from ..hermes.homes import Profile
from ..hermes.host import live
from ..hermes.kanban import board_db, card_progress, card_writes
from ..hermes.kanban.card_progress import ActiveCard
from ..hermes.kanban.card_survey import Survey
from ..hermes.kanban.card_text import comments, safe
from ..sources import Outcome, UndoToken
from . import findings
from .findings import DISMISS, CheckedRow, Report, Typed

MAX_LOG_LINES = 40
_GUARDS = {
    "blocker_auth": "Hermes holds it back, since its last worker was refused a login or a quota.",
    "rate_limit_cooldown": "Hermes holds it back for a while, since its last worker hit a rate limit.",
    "infrastructure_cooldown": "Hermes holds it back for a while, since it could not start a worker.",
    "active_pr": "Hermes holds it back for a day, since a comment links to a pull request.",
    "recent_success": "Hermes holds it back, since a worker has only just completed it.",
}


def check(own_profile: Profile, profiles: list[Profile], survey: Survey, report: Report) -> list[ActiveCard]:
    """Returns the cards that wait for nothing but a gateway, if none is running."""
    names = [profile.name for profile in profiles]
    is_served = bool(survey.active) and live.starts_workers(own_profile, profiles)
    crashed: dict[str, list[ActiveCard]] = defaultdict(list)
    queued = []
    report.findings += [_review(own_profile, card, names) for card in survey.left_in_review]
    for card in survey.active:
        if card.status == "running":
            # A gateway notices a dead worker by itself, within a minute.
            if not is_served and _has_died(card):
                crashed[_cause(card, "its process died")].append(card)
        elif card.assignee not in names and (why := _no_taker(own_profile, card, names)):
            report.findings.append(_stranded(own_profile, card, why, names))
        elif card.crash and (card.guard or not is_served):
            crashed[_cause(card, card.crash)].append(card)
            queued += [] if card.guard else [card]
        elif card.guard:
            why = _GUARDS.get(card.guard, f"Hermes holds it back: {one_line(card.guard, 60)}.")
            report.findings.append(_stranded(own_profile, card, why, names))
        else:
            queued.append(card)
    report.findings += [_crash(own_profile, cause, cards, names) for cause, cards in crashed.items()]
    return [] if is_served else queued


def assign_back(profile: Profile, token: UndoToken) -> str:
    for board_name, card_id, before, after in token["cards"]:
        board, card = board_db.card(profile, board_name, card_id)
        if card.assignee != after or card.status not in ("ready", "review"):
            raise LooseEndsError("TOO_LATE", f"The card has moved on, and is now “{card.status}”.", 409)
        card_writes.assign(profile, board, card_id, before)
    return "It has its earlier assignee again."


def _has_died(card: ActiveCard) -> bool:
    return (
        card.worker is not None
        and card.worker[1] == socket.gethostname()
        and not live.is_alive(card.worker[0])
    )


def _cause(card: ActiveCard, recorded: str) -> str:
    return excerpt(logs.cause_of_crash(mask(card_progress.worker_log(card.board, card.id)), recorded), 300)


def _no_taker(profile: Profile, card: ActiveCard, names: list[str]) -> str | None:
    if card.assignee:
        return f"No profile is named “{one_line(card.assignee, 64)}”."
    return None if live.kanban_setting(profile, "default_assignee") in names else "It has no assignee."


def _reassign(names: list[str]) -> Action:
    return Action(
        "reassign",
        "Reassign",
        "write_answer",
        placeholder=f"A profile: {some(names)}",
        verb="answer",
        can_undo=True,
        doors=EVERY_DOOR,
    )


def _stranded(profile: Profile, card: ActiveCard, why: str, names: list[str]) -> CheckedRow:
    item = findings.item(
        f"card/{card.board.name}/{card.id}",
        card.assignee if card.assignee in names else None,
        f"No worker will take: {excerpt(card.title, 150)}",
        why,
        card.since,
        actions=(_reassign(names), DISMISS),
        revision=findings.fingerprint(why, card.since),
        provenance=findings.of_cards([card]),
    )
    return CheckedRow(
        item,
        lambda: [TextBlock(None, why, "warning"), *_about(card)],
        {"reassign": partial(_assign, profile, [card], names)},
    )


def _review(profile: Profile, card: ActiveCard, names: list[str]) -> CheckedRow:
    """Makes the row for a card that waits for review. It is shown while Review is switched off."""
    item = findings.item(
        f"card/{card.board.name}/{card.id}",
        card.assignee if card.assignee in names else None,
        f"Waits for your review: {excerpt(card.title, 150)}",
        excerpt(card.summary, 600),
        card.since,
        actions=(_reassign(names), DISMISS),
        revision=findings.fingerprint("review", card.since),
        provenance=findings.of_cards([card]),
    )
    summary: list[Block] = (
        [TextBlock("The worker's summary", safe(card.summary), "markdown")] if card.summary else []
    )
    return CheckedRow(
        item, lambda: [*summary, *_about(card)], {"reassign": partial(_assign, profile, [card], names)}
    )


def _crash(profile: Profile, cause: str, cards: list[ActiveCard], names: list[str]) -> CheckedRow:
    first, owners = cards[0], {card.assignee for card in cards}
    title = (
        f"Worker crashed: {excerpt(first.title, 150)}"
        if len(cards) == 1
        else f"{count(len(cards), 'worker')} crashed for one cause"
    )
    waiting = [card for card in cards if card.status != "running"]
    item = findings.item(
        f"crash/{findings.fingerprint(cause)}",
        first.assignee if len(owners) == 1 else None,
        title,
        cause,
        min(card.since for card in cards),
        actions=(_reassign(names), DISMISS) if waiting else (DISMISS,),
        reasons=("held back" if any(card.guard for card in cards) else "is tried again once a gateway runs",),
        revision=float(max(card.since for card in cards)),
        provenance=replace(findings.of_cards(cards), detail="Its log says why.", quotes_output=True),
    )

    def blocks() -> list[Block]:
        log = logs.last_attempt(mask(card_progress.worker_log(first.board, first.id)))
        listed = facts(*((f"{card.board.name}/{card.id}", excerpt(card.title, 150)) for card in cards[:20]))
        shown: list[Block] = (
            [LogBlock("The end of the log", logs.last_lines(log, MAX_LOG_LINES))] if log else []
        )
        return [TextBlock(None, cause, "warning"), listed, *shown]

    return CheckedRow(item, blocks, {"reassign": partial(_assign, profile, waiting, names)})


def _about(card: ActiveCard) -> list[Block]:
    where = facts(
        ("Card", f"{card.board.name}/{card.id}"), ("Assignee", card.assignee and one_line(card.assignee, 64))
    )
    return [*comments(card.board, card.id), where]


def _assign(profile: Profile, cards: list[ActiveCard], names: list[str], typed: Typed) -> Outcome:
    name = typed.text.lower()
    if typed.note:
        raise invalid("Reassign takes no note, so nothing was done.")
    if name not in names:
        raise invalid(f"Name the profile that should take it: {', '.join(names)}.")
    if all(card.assignee == name for card in cards):
        raise invalid(f"It is already assigned to {name}. Name another profile.")
    for card in cards:
        card_writes.assign(profile, card.board, card.id, name)
    idle = "" if live.starts_workers(profile) else f" {live.no_worker_can_start(profile)}"
    return Outcome(
        f"Assigned to {name}.{idle}", {"cards": [(c.board.name, c.id, c.assignee, name) for c in cards]}
    )
