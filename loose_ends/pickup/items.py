"""Pickup as a source of Today: one item for each of the top resume cards."""

import time
from dataclasses import replace
from functools import partial

from ..core import freshness
from ..core.details import Block, Detail, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import Action, Hidden, Item, Listing, Provenance
from ..core.secrets import excerpt, mask
from ..core.text import hashed, plain, short_path
from ..hermes.chats import messages
from ..hermes.homes import Profile
from ..listings import store as listings
from ..sources import Choice, Outcome, Source, UndoToken
from . import store
from .cards import resume_cards
from .cards.candidates import Candidate
from .cards.present import RESTORE, present
from .gathering import chats, projects
from .gathering.evidence import Evidence
from .judging import openness
from .models import CitedPath
from .other_features import OtherFeatures

NEXT_IN_LINE = 10
_REPLY_LENGTH = 1500
_STEP_MARKS = {"completed": "[x]", "in_progress": "[>]", "cancelled": "[-]"}


def source(features: OtherFeatures, project: str | None = None) -> Source:
    """Makes Pickup's source.

    A card for a folder that only a filter named is found with that `project` alone.
    """
    return Source(
        "pickup",
        partial(_list_items, features),
        describe=partial(_describe, features),
        act=partial(_act, features, project),
        undo=_restore,
        find=partial(_find, features, project),
    )


def _list_items(features: OtherFeatures, profile: Profile) -> Listing:
    chosen = resume_cards.choose(profile, features)
    # Past the top cards, a repository with no chat is left to the rows about risk.
    top, rest = (
        chosen.shown[: chosen.limit],
        [each for each in chosen.shown[chosen.limit :] if each.drawn_from],
    )
    found = chosen.evidence
    items = [
        listings.reused(_made_from(each, found), partial(_listed, each, found))
        for each in top + rest[:NEXT_IN_LINE]
    ]
    return Listing(
        items[: chosen.limit] + _count_of(rest),
        chosen.errors,
        withheld=len(found.withheld_chats),
        list_hidden=lambda: [
            Hidden(chats.title_of(chat), chat.profile, *why) for chat, why in found.withheld_chats
        ],
        next_in_line=tuple(items[chosen.limit :]),
        unlisted=tuple(f"pickup:{candidate.id}" for candidate in chosen.everything),
        checked="recent chats",
    )


def _made_from(candidate: Candidate, found: Evidence) -> str:
    """Marks all that a card's words come from. A chat and a project each go by when they were read."""
    work = candidate.work
    readings = work and [each and each.read_at for each in (work.chat, work.project)]
    card = candidate.keys, candidate.moved_at, candidate.model_card, candidate.sent_chats
    return hashed(card, readings, found.privacy.settings.exclude)


def _listed(candidate: Candidate, found: Evidence) -> Item:
    if (work := candidate.work) and work.project and freshness.is_recording():
        candidate = replace(
            candidate, work=replace(work, project=projects.with_words(work.project, found.privacy))
        )
    return _item(candidate)


def _item(candidate: Candidate) -> Item:
    card = present(candidate)
    cited = [each.ref for each in card.items if isinstance(each, CitedPath)]
    return Item(
        id=f"pickup:{card.id}",
        feature="pickup",
        section="pick_up",
        owner=card.owner,
        title=card.title,
        detail=card.stopped or card.summary,
        since=card.moved_at,
        actions=card.actions,
        reasons=card.reasons,
        work=candidate.keys[0],
        provenance=Provenance(chats=candidate.drawn_from, folders=tuple(cited), texts=(card.summary,)),
        revision=card.moved_at,
        is_generic=True,
    )


def _count_of(rest: list[Candidate]) -> list[Item]:
    if not rest:
        return []
    command = "hermes loose-ends pickup --all"
    show = Action("open", "Show all", "open_tab", tab="pickup", subject="more", command=command, verb="open")
    title, since = f"{len(rest):,} more to pick up", max(each.moved_at for each in rest)
    return [
        Item(
            "pickup:more", "pickup", "pick_up", None, title, "Chats with work left", since, (show,),
            urgency=-1, revision=since, is_summary=True, count=len(rest),
        )
    ]  # fmt: skip


def _describe(features: OtherFeatures, profile: Profile, item: Item) -> Detail:
    candidate = resume_cards.find(profile, features, item.id)
    card = present(candidate)
    chat, project = (candidate.work.chat, candidate.work.project) if candidate.work else (None, None)
    blocks: list[Block] = [TextBlock(None, text) for text in (card.stopped, card.summary) if text]
    if chat and chat.transcript.question:
        question = plain(mask(chat.transcript.question))
        if question not in card.stopped:
            blocks.append(TextBlock("The whole question", question, "markdown"))
    if chat and openness.open_steps(chat.transcript):
        steps = (
            f"{_STEP_MARKS.get(state, '[ ]')} {excerpt(text, 200)}" for text, state in chat.transcript.steps
        )
        blocks.append(LogBlock("Steps", "\n".join(steps)))
    if chat and chat.transcript.last_reply:
        reply = plain(mask(chat.transcript.last_reply))
        end = messages.end_of(reply, _REPLY_LENGTH)
        blocks.append(TextBlock("Last reply" if end == reply else "End of the last reply", end, "markdown"))
    git = project.git if project else None
    where = facts(
        ("Folder", project and short_path(project.path)),
        ("Branch", git and git.branch),
        ("Left there", project and ", ".join(project.loose_ends())),
        ("Written by", "your model" if card.written_by == "model" else None),
    )
    return Detail([*blocks, where] if where.facts else blocks)


def _find(features: OtherFeatures, project: str | None, profile: Profile, item_id: str) -> Item | None:
    try:
        item = _item(resume_cards.find(profile, features, item_id, project))
    except LooseEndsError as error:
        if error.status != 404:
            raise
        return None
    return replace(item, actions=(*item.actions, RESTORE))


def _act(
    features: OtherFeatures, project: str | None, profile: Profile, item: Item, choice: Choice
) -> Outcome:
    candidate = resume_cards.find(profile, features, item.id, project)
    if choice.action.id == RESTORE.id:
        return replace(_restore(profile, {"works": candidate.keys}), result=candidate.id)
    # Up to what was shown, so that a message which has come since brings the card back.
    store.dismiss(
        profile,
        candidate.keys,
        item.since if candidate.moved_at > item.since else max(time.time(), item.since),
    )
    return Outcome("Dismissed until this work moves again.", {"works": candidate.keys}, result=candidate.id)


def _restore(profile: Profile, token: UndoToken) -> Outcome:
    store.restore(profile, token["works"])
    return Outcome("It is no longer dismissed.")
