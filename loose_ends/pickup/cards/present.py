"""Turns a candidate into the resume card that is shown, with its actions."""

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...core.items import EVERY_DOOR, Action
from ...hermes.chats.chat_reader import Chat, resume_command
from ..models import Card, ResumeCard
from . import brief, rule_cards
from .candidates import Candidate

DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR)
RESTORE = Action("restore", "Restore", "post", doors=EVERY_DOOR, must_read="nothing")


def present(candidate: Candidate, is_dismissed: bool = False) -> ResumeCard:
    work = candidate.work
    card = candidate.model_card or (work and rule_cards.write(work))
    assert card
    chat, project = (work.chat, work.project) if work else (None, None)
    handoff = brief.write(card, chat, project)
    owner = chat.profile if chat else None
    closing = RESTORE if is_dismissed else DISMISS
    actions = (
        *(_in_chat(card, chat) if chat else _in_folder(card)),
        Action("fresh", "Start fresh", "handoff", owner=owner, text=handoff),
        replace(closing, command=f"hermes loose-ends pickup {closing.id} {candidate.id}"),
    )
    return ResumeCard(
        **vars(card),
        id=candidate.id,
        written_by="model" if candidate.model_card else "rules",
        owner=owner,
        moved_at=candidate.moved_at,
        reasons=rule_cards.reasons(work) if work else (),
        brief=handoff,
        about=tuple(candidate.keys),
        actions=actions,
    )


def _in_chat(card: Card, chat: Chat) -> Iterator[Action]:
    owner, session_id = chat.profile, chat.lineage[0]
    yield Action(
        "continue",
        "Continue",
        "open_chat",
        owner,
        session_id,
        command=resume_command(owner, session_id),
        verb="open",
    )
    if card.next:
        yield Action("next", card.next.label, "open_chat", owner, session_id, text=card.next.prompt)


def _in_folder(card: Card) -> Iterator[Action]:
    first = next((item for item in card.items if item.kind == "project"), card.items[0])
    folder = str(Path(first.ref).parent) if first.kind == "file" else first.ref
    yield Action(
        "continue", "Copy path", "copy", text=first.ref, command=shlex.join(["cd", folder]), verb="open"
    )
    if card.next:
        yield Action("next", card.next.label, "new_chat", text=card.next.prompt)
