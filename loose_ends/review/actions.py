"""Does and undoes what a review's row offers."""

from contextlib import ExitStack, suppress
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
from ..journal import branches as journal_branches
from ..journal import changes, checkouts
from ..journal import worktrees as journal_worktrees
from ..journal.users import Users
from ..sources import Choice, Outcome, UndoToken
from . import items, merges, service, store
from .service import Review

MAX_REQUEST = 8000
MAX_CONFLICTS_NAMED = 30
_CARD_IS_DONE = "The cards that waited for it may have started, so that cannot be undone."


def act(profile: Profile, item: Item, choice: Choice) -> Outcome:
    review, action, text, note = service.find(profile, item), choice.action, choice.text, choice.note
    if action.id in ("merge", "squash"):
        return _merge(profile, review, squash=action.id == "squash")
    if action.id == "request_changes":
        return _request_changes(profile, review.card, _checked_request(text, note))
    if action.id == "send_back":
        return _request_changes(profile, review.card, _resolve_conflicts(review))
    if action.id == "reassign":
        return _reassign(profile, review.card, text, note)
    if action.id == "tidy":
        return _tidy(profile, review)
    if action.id == "undo_merge" and review.merge:
        return Outcome(merges.undo(profile, review.merge))
    if action.id == "approve" and review.stage == "asking":
        _complete(profile, review.card)
        left = f" {review.branch.name} is not merged." if review.branch and not review.is_merged else ""
        return Outcome(f"Approved. The card is done.{left}", why_final=_CARD_IS_DONE)
    store.dismiss(profile, review.id, review.revision)
    said = "Dismissed until it changes." if review.stage == "asking" else "Its branch stays as it is."
    return Outcome(said, {"dismissed": review.id})


def undo(profile: Profile, token: UndoToken) -> Outcome:
    return Outcome(_take_back(profile, token))


def _take_back(profile: Profile, token: UndoToken) -> str:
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


def _merge(profile: Profile, review: Review, squash: bool) -> Outcome:
    if review.stage == "asking":
        card_writes.require_can_move(review.card.status)
    made, said, undo_id = merges.merge(profile, review, squash)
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
    token = None if is_pushed else {"entry": undo_id}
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


def _tidy(profile: Profile, review: Review) -> Outcome:
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    with changes.begin(checkouts.of(profile, repository)) as change:
        # A worktree that has gone on to another branch holds other work.
        holders = (each for each in worktrees.read(repository) if each.branch == branch.name)
        worktree = next((each for each in holders if each.path == review.place.worktree), None)
        if user := Users(profile).card(repository, worktree and worktree.path, branch.name):
            raise LooseEndsError("WORKTREE_IN_USE", f"Nothing was removed: {user}, and needs it.", 409)
        with change.all_or_nothing():
            # Git keeps a branch for a worktree whose folder was deleted by hand.
            for gone in (each for each in worktrees.gone(repository) if each.branch == branch.name):
                if any(each.record == gone.record for each in worktrees.displaced(repository)):
                    detail = "Nothing was removed: its worktree has moved. Run: git worktree repair"
                    raise LooseEndsError("WORKTREE_IN_USE", detail, 409)
                journal_worktrees.prune(change, gone)
            if worktree:
                journal_worktrees.remove(change, worktree, force=True)
            journal_branches.delete(change, branch.name, branch.tip)
        said = change.done(f"Removed {branch.name}" + (" and its worktree." if worktree else "."))
    return Outcome(said, {"entry": change.undo_id})
