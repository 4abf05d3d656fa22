"""Does and undoes what a review's row offers."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..core.errors import LooseEndsError, invalid
from ..core.items import NO_NEWS, Item
from ..core.text import one_line, printable_name, some
from ..git import merging, sending, worktrees
from ..git.gh import Method
from ..hermes.homes import Profile
from ..hermes.kanban import card_writes
from ..journal import branches as journal_branches
from ..journal import changes, checkouts
from ..journal import worktrees as journal_worktrees
from ..journal.users import Users
from ..sources import Choice, Outcome, UndoToken
from . import cards, items, landing, merges, service, store
from .branches import places
from .checks import actions as checks
from .models import Review
from .pulls import actions as pulls

_CARD_IS_DONE = "The cards that waited for it may have started, so that cannot be undone."


def act(profile: Profile, item: Item, choice: Choice) -> Outcome:
    action = choice.action
    if choice.note and not action.takes_line_comments:
        raise invalid(f"“{action.label}” takes no note, so nothing was done.")
    return _HANDLERS[action.id](profile, items.among(service.read(profile).found, item), choice)


def undo(profile: Profile, token: UndoToken) -> Outcome:
    if "assigned" in token:
        return Outcome(cards.assign_back(profile, *token["assigned"]))
    if "base" in token:
        item_id, before = token["base"]
        if before:
            store.put(profile, "bases", item_id, before)
        else:
            store.remove(profile, "bases", item_id)
        return Outcome("It has its earlier base again.")
    store.remove(profile, "dismissals", token["dismissed"])
    is_listed = any(each.id == token["dismissed"] for each in service.read(profile).found)
    return Outcome(
        "It is back on Today." if is_listed else "It is no longer dismissed, but its card has moved on."
    )


def _dismiss(profile: Profile, review: Review, _: Choice) -> Outcome:
    store.put(profile, "dismissals", review.id, items.revision_of(review).partition(NO_NEWS)[0])
    stays = review.is_done and review.branch and review.stage in ("unmerged", "merged")
    said = "Its branch stays as it is." if stays else "Dismissed until it changes."
    if review.stage == "pull":
        said = "Its pull request is no longer followed. The row returns if its card or its branch changes."
    return Outcome(said, {"dismissed": review.id})


def _approve(profile: Profile, review: Review, choice: Choice) -> Outcome:
    if review.is_done:
        return _dismiss(profile, review, choice)
    if review.stage == "merged":
        return Outcome(_complete(profile, review), why_final=_CARD_IS_DONE)
    cards.complete(profile, review)
    left = f" {review.branch.name} is not merged." if review.branch and not review.is_merged else ""
    return Outcome(f"Approved. The card is done.{left}", why_final=_CARD_IS_DONE)


def _merge(profile: Profile, review: Review, choice: Choice) -> Outcome:
    squash = choice.action.id == "squash"
    if not review.is_done:
        card_writes.require_can_move(review.card.status)
    if review.stage == "pull" and review.pull and review.pull.is_followed:
        assert review.pull.report
        method: Method = (
            "squash" if squash else "merge" if "merge" in review.pull.report.methods else "rebase"
        )
        said, is_merged = pulls.merge(profile, review, method)
        said += _follow_merge_there(profile, review) if is_merged else ""
        return Outcome(said, why_final=sending.WHY_FINAL, left=_left(profile, review))
    made, said, undo_id = merges.merge(profile, review, squash)
    is_pushed = False
    with suppress(LooseEndsError):  # The merge is made, and its card must follow.
        if review.pull:
            store.note_pull(profile, review.id, review.pull._replace(is_set_aside=True))
        is_pushed = merging.is_pushed(Path(made.repository), made.after)
        said += " One of your git hooks pushed it." if is_pushed else " Nothing was pushed."
    said += _follow_merge(profile, review)
    token = None if is_pushed else {"entry": undo_id}
    return Outcome(
        said, token, "The merge has been pushed, so it cannot be undone.", left=_left(profile, review)
    )


def _follow_merge_there(profile: Profile, review: Review) -> str:
    """Completes the card of a merged pull request, once the cards that wait would start with its work."""
    now = _merged_now(profile, review)
    try:
        said = merges.catch_up_base(profile, now) if now else ""
    except LooseEndsError as error:
        return f" The card is not done yet, since the base here lacks the merge. {error.detail}"
    if (
        review.card.dependents
        and not review.is_done
        and (not now or (now.is_missed_by_dependents and not said))
    ):
        return " The card is not done yet, since the base here lacks the merge."
    return f" {said}".rstrip() + _follow_merge(profile, review)


def _complete(profile: Profile, review: Review) -> str:
    said = merges.catch_up_base(profile, review)
    cards.complete(profile, review)
    return f"{said} The card is done.".lstrip()


def _follow_merge(profile: Profile, review: Review) -> str:
    """Completes the card, and says how that went."""
    if review.is_done:
        cards.note_completion(profile, review.card)
        return ""
    try:
        cards.complete(profile, review)
    except LooseEndsError as error:
        return f" {error.detail}"
    return " The card is done."


def _left(profile: Profile, review: Review) -> Item | None:
    """Gives the merged row, of which the owner has just read all."""
    now = _merged_now(profile, review)
    return items.item_of(profile, now) if now else None


def _merged_now(profile: Profile, review: Review) -> Review | None:
    tip = review.branch and review.branch.tip
    now = (each for each in service.read(profile).found if each.id == review.id and each.stage == "merged")
    return next((each for each in now if each.branch and each.branch.tip == tip), None)


def _open_pull(profile: Profile, review: Review, _: Choice) -> Outcome:
    said = pulls.open_or_update(profile, review)
    if review.merge:
        try:
            said += f" {merges.undo(profile, review.merge)}"
        except LooseEndsError as error:
            said += f" {error.detail}"
    return Outcome(said, why_final=sending.WHY_FINAL)


def _push(profile: Profile, review: Review, _: Choice) -> Outcome:
    return Outcome(
        merges.push_base(profile, review), why_final=sending.WHY_FINAL, left=_left(profile, review)
    )


def _undo_merge(profile: Profile, review: Review, _: Choice) -> Outcome:
    assert review.merge
    return Outcome(merges.undo(profile, review.merge))


def _request_changes(profile: Profile, review: Review, choice: Choice) -> Outcome:
    return cards.request_changes(profile, review, cards.checked_request(choice.text, choice.note))


def _send_back(profile: Profile, review: Review, choice: Choice) -> Outcome:
    assert review.place and review.branch
    result = None if review.conflicts else landing.result_of(review.place.repository, review.branch)
    conflicts = result.conflicts if result else review.conflicts
    return cards.request_changes(profile, review, cards.to_resolve(review, conflicts) + _also(choice))


def _send_output(profile: Profile, review: Review, choice: Choice) -> Outcome:
    return cards.request_changes(profile, review, cards.with_output(review) + _also(choice))


def _also(choice: Choice) -> str:
    return f"\n\n{cards.checked_request(None, choice.note)}" if choice.note else ""


def _set_base(profile: Profile, review: Review, choice: Choice) -> Outcome:
    assert review.place and review.branch
    known, typed = places.Known(review.place.repository), (choice.text or "").strip()
    if (name := known.name_of(typed)) in (None, review.branch.name):
        others = [each for each in dict.fromkeys([*known.usual, *known.local]) if each != review.branch.name]
        raise invalid(
            f"“{one_line(typed, 60)}” is no other branch of this repository. It has: {some(others)}."
        )
    before = store.load(profile).bases.get(review.id)
    store.put(profile, "bases", review.id, name)
    return Outcome(f"It now goes into {name}. Read its diff again.", {"base": (review.id, before)})


def _set_check(profile: Profile, review: Review, choice: Choice) -> Outcome:
    assert review.place
    name = printable_name(review.place.repository.name)
    command = checks.set_command(profile, review.place.repository, choice.text or "")
    said = f"The check of {name} is now: {command}" if command else f"{name} has no check now."
    return Outcome(said, why_final="Setting a check cannot be undone. To change it, set it again.")


def _check(profile: Profile, review: Review, _: Choice) -> Outcome:
    checks.start(profile, review)
    said = "The check has started on the merged result. Its output shows in the row's detail."
    return Outcome(said, why_final="A check cannot be undone, but it can be cancelled.")


def _cancel_check(profile: Profile, review: Review, _: Choice) -> Outcome:
    return Outcome(checks.cancel(profile, review), why_final="Run the check again.")


def _tidy(profile: Profile, review: Review, _: Choice) -> Outcome:
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    first = "" if review.is_done else _complete(profile, review)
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
            journal_branches.delete(change, branch.name, branch.local_tip)
        said = change.done(f"Removed {branch.name}" + (" and its worktree." if worktree else "."))
    if review.merge and branch.base.push_to and not branch.is_merge_pushed:
        said += f" {branch.base.name} is not pushed yet."
    return Outcome(f"{first} {said}".lstrip(), {"entry": change.undo_id})


_HANDLERS: dict[str, Callable[[Profile, Review, Choice], Outcome]] = {
    "merge": _merge,
    "squash": _merge,
    "approve": _approve,
    "dismiss": _dismiss,
    "open_pr": _open_pull,
    "push": _push,
    "undo_merge": _undo_merge,
    "tidy": _tidy,
    "request_changes": _request_changes,
    "send_back": _send_back,
    "send_output": _send_output,
    "reassign": lambda profile, review, choice: cards.reassign(profile, review.card, choice.text),
    "set_base": _set_base,
    "set_check": _set_check,
    "check": _check,
    "cancel_check": _cancel_check,
}
