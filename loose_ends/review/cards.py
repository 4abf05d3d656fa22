"""Moves a reviewed card: completes it, sends it back, or hands it to another reviewer."""

from contextlib import ExitStack, suppress

from ..core import guard
from ..core.errors import LooseEndsError, invalid
from ..core.items import card_key
from ..core.secrets import mask
from ..core.text import one_line, plain
from ..git import layout, log, ref_writes, refs, worktrees
from ..hermes import homes, logs
from ..hermes.homes import Profile
from ..hermes.host import live
from ..hermes.kanban import board_db, card_folders, card_reviews, card_writes
from ..hermes.kanban.card_reviews import ReviewCard
from ..journal import changes, checkouts
from ..sources import Outcome
from . import store
from .branches import places
from .checks import status
from .models import Request, Review

MAX_REQUEST = 8000
MAX_CONFLICTS_NAMED = 30
MAX_OUTPUT_LINES = 60
_QUOTE = "> "


def complete(profile: Profile, review: Review) -> None:
    card = review.card
    _require_unmoved(profile, card)
    with ExitStack() as locks:
        for folder, is_later in card_folders.cleaned_after(card.board, card.id).items():
            if layout.is_repository(folder) and layout.git_dir(folder) != layout.common_dir(folder):
                locks.enter_context(worktrees.locked(folder, for_good=is_later))
        pull = review.pull.url if review.pull and review.pull.number else ""
        card_writes.complete(
            profile, card.board, card.id, card.summary.strip() or "Approved by the owner.", pull
        )
    note_completion(profile, card)


def note_completion(profile: Profile, card: ReviewCard) -> None:
    with suppress(LooseEndsError):  # Without the note, the card only shows once more, under Finished.
        finished_at = card_reviews.finished_at(card.board, card.id)
        store.put(profile, "completions", card_key(card.board.name, card.id, finished_at))


def checked_request(text: str | None, note: str | None) -> str:
    given = "\n\n".join(filter(None, (plain(each or "").strip() for each in (text, note))))
    # A comment on a line quotes that line, and may be about the very credential in it.
    lines = [mask(each) if each.startswith(_QUOTE) else each for each in given.split("\n")]
    if not given:
        raise invalid("Say what should change, so that the next worker knows.")
    if len(given) > MAX_REQUEST:
        raise invalid(f"That is {len(given):,} characters long. The most is {MAX_REQUEST:,}.")
    if guard.holds_secret("\n".join(each for each in lines if not each.startswith(_QUOTE))):
        raise invalid("That looks like a credential, and a card keeps its comments for good. Leave it out.")
    return "\n".join(lines)


def to_resolve(review: Review, conflicts: list[str]) -> str:
    assert review.branch
    branch, base = review.branch, review.branch.base
    theirs = base.name if base.onto == base.tip and not review.pull else base.on_remote
    steps = f"{'Fetch, and merge' if review.pull else 'Merge'} {theirs} into {branch.name}"
    if branch.is_replayed and len(branch.cut) == 1 and not review.pull:
        steps = f"Run `git rebase --onto {theirs} {branch.cut[0][:12]} {branch.name}`"
    files = "".join(f"\n- {one_line(each, 200)}" for each in conflicts[:MAX_CONFLICTS_NAMED])
    said = (
        f"{branch.name} cannot be merged. {steps}, resolve the conflicts, commit, and ask for review again."
    )
    return f"{said} They are in:{files}" if files else said


def with_output(review: Review) -> str:
    branch, check = review.branch, review.current_check
    assert branch and check
    output = logs.last_lines(check.output, MAX_OUTPUT_LINES)[-MAX_REQUEST // 2 :].replace("```", "` ` `")
    said = f"`{check.command}` {status.in_words(check)} on {branch.name} merged into {branch.base.name}."
    return f"{said} Make it pass. The end of its output:\n```\n{output}\n```"


def request_changes(profile: Profile, review: Review, words: str) -> Outcome:
    card = review.card
    card_writes.require_can_move(card.status)
    parts = (
        f"Changes requested: {words}",
        _where_its_work_is(profile, review),
        card_reviews.how_to_ask_again(card),
    )
    comment = "\n\n".join(filter(None, parts))
    card_writes.comment_once(profile, card.board, card.id, comment, card.event_id)
    if review.branch and review.branch.own:
        with suppress(LooseEndsError):  # Without it, the next review shows only the whole diff.
            store.note_request(profile, review.id, Request(review.branch.tip, review.branch.cut))
    try:
        _require_unmoved(profile, card)
        now = card_writes.send_back(profile, card.board, card.id)
    except LooseEndsError as error:
        raise LooseEndsError(
            error.code, f"The card has your request. {error.detail}", error.status
        ) from error
    idle = (
        f" {live.no_worker_can_start(profile)}" if now == "ready" and not live.starts_workers(profile) else ""
    )
    idle += f" {held}" if (held := card_reviews.why_held(card)) else ""
    return Outcome(
        f"Sent back with your request. The card is now “{now}”.{idle}",
        why_final="A worker may have read your request, so that cannot be undone.",
    )


def _where_its_work_is(profile: Profile, review: Review) -> str:
    """Makes sure that the next worker goes on from the reviewed commit, or is told where that is.

    Later Hermes deletes a pushed card's worktree and branch, and would make both anew from the base.
    """
    place, branch = review.place, review.branch
    if not (place and branch and branch.own) or (branch.tip == branch.local_tip and place.folder):
        return ""
    given = places.given_branch(review.card)
    if given and not place.folder:
        with changes.begin(checkouts.of(profile, place.repository)):
            if not log.resolve(place.repository, refs.LOCAL + given):
                ref_writes.create(place.repository, refs.LOCAL + given, branch.tip)
    return f"The work so far is {branch.name}, at {branch.tip[:12]}. Go on from that commit."


def reassign(own_profile: Profile, card: ReviewCard, text: str | None) -> Outcome:
    name, names = (text or "").strip().lower(), [profile.name for profile in homes.all_profiles(own_profile)]
    if name not in names:
        raise invalid(f"Name the profile that should review it: {', '.join(names)}.")
    card_writes.assign(own_profile, card.board, card.id, name)
    return Outcome(f"Assigned to {name}.", {"assigned": (card.board.name, card.id, card.assignee, name)})


def assign_back(profile: Profile, board_name: str, card_id: str, before: str | None, after: str) -> str:
    board, card = board_db.card(profile, board_name, card_id)
    if (card.assignee, card.status) != (after, "review"):
        raise LooseEndsError("TOO_LATE", f"The card has moved on, and is now “{card.status}”.", 409)
    card_writes.assign(profile, board, card_id, before)
    return "It has its earlier reviewer again."


def _require_unmoved(profile: Profile, card: ReviewCard) -> None:
    """Refuses if the card has moved on.

    Hermes moves a card whatever it has become since, even from under a new worker.
    """
    now = board_db.card(profile, card.board.name, card.id)[1]
    if now.status != card.status or (now.block and now.block.event_id != card.event_id):
        raise LooseEndsError("ROW_CHANGED", f"The card has moved on, and is now “{now.status}”.", 409)
