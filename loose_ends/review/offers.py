"""The actions of a review's row, the main one first."""

from dataclasses import replace
from functools import partial

from ..core.items import EVERY_DOOR, Action
from ..core.text import count, one_line, short_path
from ..hermes.homes import Profile
from ..hermes.kanban import card_reviews
from . import cautions
from .checks import status
from .models import Review
from .pulls import standing

# A chat shows no diff, and an agent must not pass its own work.
_decision = partial(Action, kind="post", doors=("page", "terminal"))
# These rest on the diff and the comments, which the row does not show.
_verdict = partial(_decision, must_read="detail")
_setting = partial(Action, kind="write_answer", doors=("page", "terminal"), is_extra=True)
_DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR)
_REQUEST_CHANGES = Action(
    "request_changes", "Request changes", "write_answer", placeholder="What its next worker should change",
    verb="answer", doors=EVERY_DOOR, takes_line_comments=True,
)  # fmt: skip
_REASSIGN = Action(
    "reassign", "Reassign", "write_answer", placeholder="Or name a profile to review it", can_undo=True,
    doors=EVERY_DOOR,
)  # fmt: skip
_COMPLETING = "The card becomes done, and the cards that wait for it can start."


def of(profile: Profile, review: Review) -> tuple[Action, ...]:
    if review.stage == "merged":
        found = _after_merge(review)
    else:
        found = _for_pull(review) if review.stage == "pull" else _before_merge(review)
        found.append(replace(_REQUEST_CHANGES, confirmation=_reopening(review)))
        if review.card.status == "review" and card_reviews.agents_review(profile):
            found.append(_REASSIGN)
        if review.stage == "pull":
            found.append(replace(_DISMISS, label="Stop following"))
        elif not review.is_done:
            found.append(_DISMISS)
        found += _settings(review)
    if review.stage == "uncommitted":
        found.sort(key=lambda each: each.id != _REQUEST_CHANGES.id)
    return (
        replace(found[0], is_recommended=found[0].verb != "dismiss" and found[0].kind == "post"),
        *found[1:],
    )


def send_back(review: Review) -> Action:
    return _decision(
        "send_back", "Send back to resolve", takes_line_comments=True, confirmation=_reopening(review)
    )


def _reopening(review: Review) -> str | None:
    if review.is_done and review.card.dependents:
        return "This reopens the card. Hermes may stop the cards that depend on it, and run them again."
    return None


def _before_merge(review: Review) -> list[Action]:
    if not review.branch or review.is_merged:
        return [_approve(review)]
    ways = _merging_here(review)
    if opening := _opening(review):
        ways = [opening, *ways] if review.is_protected else [*ways, opening]
    first = [send_back(review)] if review.conflicts else _after_failure(review)
    return [*first, *ways, *_checking(review), _approve(review)]


def _merging_here(review: Review) -> list[Action]:
    assert review.branch
    check = review.current_check
    has_failed = bool(check and check.has_failed)
    doubt = (
        [f"The check {status.in_words(check)} on the merged result."]
        if check and (has_failed or check.is_running)
        else []
    )
    asked = " ".join([*doubt, *cautions.of_merge(review)]) or None
    merging = partial(
        _verdict,
        can_undo=True,
        confirmation=asked,
        command_asks="always" if has_failed else "a_person" if asked else "never",
    )
    return [
        merging("merge", f"Merge into {one_line(review.branch.base.name, 40)}"),
        merging("squash", "Squash and merge"),
    ]


def _for_pull(review: Review) -> list[Action]:
    assert review.pull
    pull, branch, opening, found = review.pull, review.branch, _opening(review), []
    if opening and review.is_ahead_of_pull:
        found.append(replace(opening, label="Push to the pull request"))
    elif opening and not pull.number:
        found.append(replace(opening, is_extra=not pull.was_refused))
    elif pull.is_followed:
        found += _merging_there(review)
    if not pull.is_followed and branch and branch.own:
        found += [replace(each, is_extra=True) for each in _merging_here(review)]
    link = [Action("copy_link", "Copy the link", "copy", text=pull.url)] if pull.url else []
    main, extra = ([each for each in found if each.is_extra == is_extra] for is_extra in (False, True))
    return [*_after_failure(review), *main, *link, *_checking(review), *extra]


def _merging_there(review: Review) -> list[Action]:
    assert review.pull
    pull, branch, report, check = review.pull, review.branch, review.pull.report, review.current_check
    if (
        not (report and branch)
        or (report.head, report.base) != (branch.tip, branch.base.name)
        or report.is_draft
    ):
        return []
    how = standing.of(review)
    doubts = [] if how.is_ready else [f"It is not ready: {', '.join(how.needs or how.facts)}."]
    doubts += [f"Your check {status.in_words(check)}."] if check and check.has_failed else []
    where = f"This merges it into {one_line(report.base, 40)} on {pull.host}, and cannot be undone."
    if review.card.dependents and not review.is_done:
        where += f" {one_line(report.base, 40)} here is then fast-forwarded, for the cards that wait."
    asked = " ".join([*doubts, *cautions.of_pull(branch), where])
    merging = partial(
        _verdict,
        confirmation=asked,
        is_extra=not how.is_ready,
        command_asks="always" if doubts else "a_person",
    )
    found = [send_back(review)] if report.mergeable == "CONFLICTING" else []
    if {"merge", "rebase"} & {*report.methods}:
        found.append(
            merging("merge", "Merge the pull request" if "merge" in report.methods else "Rebase and merge")
        )
    return [*found, *([merging("squash", "Squash and merge")] if "squash" in report.methods else [])]


def _opening(review: Review) -> Action | None:
    branch = review.branch
    if not (branch and branch.push_to and branch.base.remote):
        return None
    remote, address = branch.push_to
    pull, base = review.pull, one_line(branch.base.name, 40)
    there = "" if review.name_on_remote == branch.name else f" as {one_line(review.name_on_remote, 60)}"
    what = f"{one_line(branch.name, 60)}{there}"
    said = [f"This sends {what} to {remote} at {short_path(address)}, and cannot be undone."]
    if pull and pull.pushed not in ("", branch.tip):
        said.append("If its worker rewrote the commits that you pushed, they are replaced.")
    if not (pull and pull.state == "OPEN" and pull.number):
        said.append(f"With gh, a pull request into {base} gets the card's title and the worker's summary.")
    if (check := review.current_check) and check.has_failed:
        said.append(f"Your check {status.in_words(check)}.")
    asked = " ".join([*said, *cautions.of_pull(branch)])
    return _verdict("open_pr", "Open a pull request", confirmation=asked, command_asks="a_person")


def _after_failure(review: Review) -> list[Action]:
    check = review.current_check
    if not (check and check.has_failed):
        return []
    return [
        _verdict(
            "send_output",
            "Send back with this output",
            takes_line_comments=True,
            confirmation=_reopening(review),
        )
    ]


def _checking(review: Review) -> list[Action]:
    if review.check and review.check.is_running:
        return [_decision("cancel_check", "Cancel the check", must_read="nothing")]
    if not (review.check_command and review.branch and review.branch.own):
        return []
    return [_decision("check", "Run the check again" if review.current_check else "Run the check")]


def _settings(review: Review) -> list[Action]:
    if not review.branch:
        return []
    hint = "This repository's command, such as make test"
    check = _setting("set_check", "Set the check", placeholder=hint)
    base = _setting("set_base", "Set the base", placeholder="The branch that it goes into", can_undo=True)
    return [check] if review.stage == "pull" else [base, check]


def _approve(review: Review) -> Action:
    if review.is_done:
        label = "Approve without merging" if review.stage == "unmerged" else "Leave it as it is"
        return _verdict("approve", label, verb="dismiss", can_undo=True)
    warning = f"{_COMPLETING} This cannot be undone."
    if review.branch and not review.is_merged:
        return _verdict("approve", "Approve without merging", verb="done", confirmation=warning)
    if review.card.workspace == "scratch" and review.card.folder:
        warning += " Hermes then deletes the card's scratch folder."
    return _verdict("approve", "Approve", verb="done", confirmation=warning)


def _after_merge(review: Review) -> list[Action]:
    place, branch, merge = review.place, review.branch, review.merge
    warning = " ".join([*cautions.of_completion(review), _COMPLETING])
    completing = _decision("approve", "Complete the card", verb="done", confirmation=warning)
    if not (place and branch and (branch.is_local or merge)):
        return [completing, _DISMISS]
    base, found = branch.base, []
    if (
        merge
        and not review.pull
        and base.push_to
        and (base.ahead or not base.remote)
        and not branch.is_merge_pushed
    ):
        remote, address = base.push_to
        what = f"{count(base.ahead, 'commit')} of {base.name}" if base.remote else base.name
        asked = f"This sends {what} to {remote} at {short_path(address)}, and cannot be undone."
        found.append(_decision("push", f"Push {one_line(base.name, 40)}", confirmation=asked))
        if review.is_protected and (opening := _opening(review)):
            asked = (
                f"{opening.confirmation} The merge here is then undone, unless {base.name} has moved since."
            )
            found.insert(0, replace(opening, confirmation=asked, must_read="row"))
    # A worktree that has gone on to another branch holds other work, and stays.
    what = "worktree and branch" if branch.is_in_worktree else "branch"
    # A branch that the repository's own folder is on cannot be deleted.
    if branch.is_local and not branch.is_in_own_folder:
        tidying = _decision("tidy", f"Remove {what}", verb="done", can_undo=True)
        if not review.is_done:
            tidying = replace(tidying, label=f"Complete the card, and remove {what}", confirmation=warning)
        found.append(tidying)
    if merge and base.tip == merge.after and not branch.is_merge_pushed:
        found.append(_decision("undo_merge", "Undo the merge"))
    return [
        *found,
        replace(_DISMISS, label=f"Keep the {what}" if branch.is_local else _DISMISS.label)
        if review.is_done
        else replace(completing, verb=None if found else "done"),
    ]
