"""Does and undoes what a review's row offers."""

from contextlib import ExitStack, suppress
from dataclasses import asdict
from pathlib import Path

from ..core import guard
from ..core.errors import LooseEndsError, invalid
from ..core.items import Item, card_key
from ..core.text import one_line, plain
from ..git import layout, merging, worktrees
from ..hermes import homes
from ..hermes.homes import Profile
from ..hermes.host import live
from ..hermes.kanban import board_db, card_folders, card_reviews, card_writes
from ..hermes.kanban.card_reviews import ReviewCard
from ..sources import Choice, Outcome, UndoToken
from . import items, merges, service, store
from .repositories import Repositories
from .service import Review
from .store import Merge

MAX_REQUEST = 8000
MAX_CONFLICTS_NAMED = 30
_CARD_IS_DONE = "The cards that waited for it may have started, so that cannot be undone."


def act(repositories: Repositories, profile: Profile, item: Item, choice: Choice) -> Outcome:
    review, action, text, note = service.find(profile, item), choice.action, choice.text, choice.note
    if action.id in ("merge", "squash"):
        return _merge(repositories, profile, review, squash=action.id == "squash")
    if action.id == "request_changes":
        return _request_changes(profile, review.card, _checked_request(text, note))
    if action.id == "send_back":
        return _request_changes(profile, review.card, _resolve_conflicts(review))
    if action.id == "reassign":
        return _reassign(profile, review.card, text, note)
    if action.id == "tidy":
        return _tidy(repositories, profile, review)
    if action.id == "undo_merge" and review.merge:
        return Outcome(merges.undo(repositories, profile, review.merge))
    if action.id == "approve" and review.stage == "asking":
        _complete(profile, review.card)
        left = f" {review.branch.name} is not merged." if review.branch and not review.is_merged else ""
        return Outcome(f"Approved. The card is done.{left}", why_final=_CARD_IS_DONE)
    store.dismiss(profile, review.id, review.revision)
    said = "Dismissed until it changes." if review.stage == "asking" else "Its branch stays as it is."
    return Outcome(said, {"dismissed": review.id})


def undo(repositories: Repositories, profile: Profile, token: UndoToken) -> Outcome:
    return Outcome(_take_back(repositories, profile, token))


def _take_back(repositories: Repositories, profile: Profile, token: UndoToken) -> str:
    if "merge" in token:
        return merges.undo(repositories, profile, Merge(**token["merge"]))
    if "copies" in token:
        repositories.restore(profile, Path(token["repository"]), token["copies"])
        return "What was removed is back."
    if "assigned" in token:
        board_name, card_id, before, after = token["assigned"]
        board, card = board_db.card(profile, board_name, card_id)
        if (card.assignee, card.status) != (after, "review"):
            raise LooseEndsError("TOO_LATE", f"The card has moved on, and is now “{card.status}”.", 409)
        card_writes.assign(profile, board, card_id, before)
        return "It has its earlier reviewer again."
    store.restore(profile, token["dismissed"])
    is_listed = any(each.id == token["dismissed"] for each in service.read(profile).found)
    return "It is back on Today." if is_listed else "It is no longer dismissed, but its card has moved on."


def _merge(repositories: Repositories, profile: Profile, review: Review, squash: bool) -> Outcome:
    if review.stage == "asking":
        card_writes.require_can_move(review.card.status)
    made = merges.merge(repositories, profile, review, squash)
    said = f"{'Squashed' if squash else 'Merged'} {made.branch} at {made.tip[:7]} into {made.base}."
    is_pushed = False
    with suppress(LooseEndsError):  # The merge is made, and its card must follow.
        is_pushed = merging.is_pushed(Path(made.repository), made.after)
        said += " One of your git hooks pushed it." if is_pushed else " Nothing was pushed."
    if review.stage != "asking":
        _note_completion(profile, review.card)
    else:
        try:
            _complete(profile, review.card)
            said += " The card is done."
        except LooseEndsError as error:
            said += f" {error.detail}"
    # What is left to do is to tidy up, and the owner has just read what that removes.
    merged = (each for each in service.read(profile).found if each.id == review.id and each.merge == made)
    left = next((items.item_of(profile, each) for each in merged if each.stage == "merged"), None)
    token = None if is_pushed else {"merge": asdict(made)}
    return Outcome(said, token, "The merge has been pushed, so it cannot be undone.", left=left)


def _complete(profile: Profile, card: ReviewCard) -> None:
    _require_unmoved(profile, card)
    with ExitStack() as locks:
        for folder, is_later in card_folders.cleaned_after(card.board, card.id).items():
            if layout.is_repository(folder) and layout.git_dir(folder) != layout.common_dir(folder):
                locks.enter_context(worktrees.locked(folder, for_good=is_later))
        card_writes.complete(profile, card.board, card.id, card.summary.strip() or "Approved by the owner.")
    _note_completion(profile, card)


def _note_completion(profile: Profile, card: ReviewCard) -> None:
    with suppress(LooseEndsError):  # Without the note, the card only shows once more, under Finished.
        finished_at = card_reviews.finished_at(card.board, card.id)
        store.note_completion(profile, card_key(card.board.name, card.id, finished_at))


def _require_unmoved(profile: Profile, card: ReviewCard) -> None:
    """Refuses if the card has moved on.

    Hermes moves a card whatever it has become since, even from under a new worker.
    """
    now = board_db.card(profile, card.board.name, card.id)[1]
    if now.status != card.status or (now.block and now.block.event_id != card.event_id):
        raise LooseEndsError("ROW_CHANGED", f"The card has moved on, and is now “{now.status}”.", 409)


def _checked_request(text: str | None, note: str | None) -> str:
    words = "\n".join(filter(None, (plain(each or "").strip() for each in (text, note))))
    if not words:
        raise invalid("Say what should change, so that the next worker knows.")
    if len(words) > MAX_REQUEST:
        raise invalid(f"That is {len(words):,} characters long. The most is {MAX_REQUEST:,}.")
    if guard.holds_secret(words):
        raise invalid("That looks like a credential, and a card keeps its comments for good. Leave it out.")
    return words


def _resolve_conflicts(review: Review) -> str:
    assert review.branch
    name, base = review.branch.name, review.branch.base
    files = "".join(f"\n- {one_line(each, 200)}" for each in review.conflicts[:MAX_CONFLICTS_NAMED])
    steps = f"Merge {base} into {name}, resolve the conflicts, commit, and ask for review again."
    return f"{name} cannot be merged. {steps} They are in:{files}"


def _request_changes(profile: Profile, card: ReviewCard, words: str) -> Outcome:
    card_writes.require_can_move(card.status)
    comment = f"Changes requested: {words}\n\n{card_reviews.how_to_ask_again(card)}".strip()
    card_writes.comment_once(profile, card.board, card.id, comment, card.event_id)
    try:
        _require_unmoved(profile, card)
        status = card_writes.send_back(profile, card.board, card.id)
    except LooseEndsError as error:
        raise LooseEndsError(
            error.code, f"The card has your request. {error.detail}", error.status
        ) from error
    idle = (
        f" {live.no_worker_can_start(profile)}"
        if status == "ready" and not live.starts_workers(profile)
        else ""
    )
    return Outcome(
        f"Sent back with your request. The card is now “{status}”.{idle}",
        why_final="A worker may have read your request, so that cannot be undone.",
    )


def _reassign(own_profile: Profile, card: ReviewCard, text: str | None, note: str | None) -> Outcome:
    name, names = (text or "").strip().lower(), [profile.name for profile in homes.all_profiles(own_profile)]
    if note:
        raise invalid("Reassign takes no note, so nothing was done.")
    if name not in names:
        raise invalid(f"Name the profile that should review it: {', '.join(names)}.")
    card_writes.assign(own_profile, card.board, card.id, name)
    return Outcome(f"Assigned to {name}.", {"assigned": (card.board.name, card.id, card.assignee, name)})


def _tidy(repositories: Repositories, profile: Profile, review: Review) -> Outcome:
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    # A worktree that has gone on to another branch holds other work.
    holders = [each.path for each in worktrees.read(repository) if each.branch == branch.name]
    worktree = review.place.worktree if review.place.worktree in holders else None
    copies = repositories.remove_branch(profile, repository, branch.name, branch.tip, worktree)
    said = f"Removed {branch.name}" + (" and its worktree." if worktree else ".")
    return Outcome(said, {"repository": str(repository), "copies": copies})
