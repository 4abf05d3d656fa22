"""Review as a source of Today: one row for a card, its branch and its worktree."""

from dataclasses import replace
from functools import partial

from ..core.items import EVERY_DOOR, Action, Item, Listing, Provenance, Section, SourceError
from ..core.lazy import lazy_callbacks
from ..core.secrets import excerpt
from ..core.text import count, one_line, printable_name, without_markdown
from ..git import origins
from ..hermes.homes import Profile
from ..hermes.kanban import board_db, card_reviews
from ..sources import Source
from . import service
from .service import Review

# For each section. One row counts the rest.
MAX_ROWS = 100
# As a blocked card's pin, which it takes the place of.
_URGENCY = 2
# A chat shows no diff, and an agent must not pass its own work.
_decision = partial(Action, kind="post", doors=("page", "terminal"))
# These rest on the diff and the comments, which the row does not show.
_verdict = partial(_decision, must_read="detail")
_DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR)
_REQUEST_CHANGES = Action(
    "request_changes", "Request changes", "write_answer", placeholder="What its next worker should change",
    verb="answer", doors=EVERY_DOOR,
)  # fmt: skip
_REASSIGN = Action(
    "reassign", "Reassign", "write_answer", placeholder="Or name a profile to review it", can_undo=True,
    doors=EVERY_DOOR,
)  # fmt: skip


def _list_items(profile: Profile) -> Listing:
    reviews = service.read(profile)
    shown = [each for each in reviews.found if reviews.state.dismissals.get(each.id) != each.revision]
    items, unlisted = [], []
    for section in ("needs_you", "finished"):
        own_section = [each for each in shown if (each.stage == "asking") == (section == "needs_you")]
        for each in own_section[:MAX_ROWS]:
            items.append(item_of(profile, each, reviews.standings.get((each.card.board.name, each.card.id))))
        if rest := own_section[MAX_ROWS:]:
            items.append(_summary(section, rest))
            unlisted += [each.id for each in rest]
    errors = [SourceError.of("review", None, error) for error in reviews.errors]
    return Listing(items, errors, unlisted=tuple(unlisted), checked="cards to review")


def _summary(section: Section, rest: list[Review]) -> Item:
    what = "to review" if section == "needs_you" else "with a branch left"
    title, since = f"{count(len(rest), 'more card')} {what}", min(each.card.since for each in rest)
    detail = "They show as those above are closed."
    return Item(
        f"review:more-{section}",
        "review",
        section,
        None,
        title,
        detail,
        since,
        (),
        urgency=-1,
        is_summary=True,
    )


def item_of(profile: Profile, review: Review, standing: board_db.Standing | None = None) -> Item:
    card, place = review.card, review.place
    start = {"asking": "Review", "unmerged": "Not merged", "merged": "Merged"}[review.stage]
    reasons = (
        place and printable_name(place.repository.name),
        _state_of_branch(review),
        standing and standing.held_up and f"blocks {count(standing.held_up, 'card')}",
        standing and standing.priority and f"priority {standing.priority}",
    )
    return Item(
        id=review.id,
        feature="review",
        section="needs_you" if review.stage == "asking" else "finished",
        owner=card.worker and one_line(card.worker, 64),
        title=f"{start}: {excerpt(card.title, 150)}",
        detail=excerpt(without_markdown(card.summary), 600),
        since=card.since,
        actions=_after_merge(review) if review.stage == "merged" else _before_merge(profile, review),
        reasons=tuple(one_line(reason, 200) for reason in reasons if reason),
        urgency=_URGENCY + max(standing.held_up + standing.priority, 0) if standing else 1,
        provenance=Provenance(
            cards=((card.board.name, card.id),), folders=(str(place.repository),) if place else ()
        ),
        revision=review.revision,
        is_kanban_block=card.status in ("blocked", "triage"),
    )


def _state_of_branch(review: Review) -> str | None:
    if not (branch := review.branch):
        return None
    if review.conflicts:
        return f"{branch.name} conflicts with {branch.base}"
    if review.stage == "merged":
        return f"{branch.name} is in {branch.base}"
    return f"{branch.name} has nothing to merge" if review.is_merged else f"{branch.name} → {branch.base}"


def _before_merge(profile: Profile, review: Review) -> tuple[Action, ...]:
    card, branch, actions = review.card, review.branch, []
    reopening = None
    if review.stage == "unmerged" and card.dependents:
        reopening = "This reopens the card. Hermes may stop the cards that depend on it, and run them again."
    if branch and review.conflicts:
        label = "Send back to resolve"
        actions.append(_decision("send_back", label, is_recommended=True, confirmation=reopening))
    if branch and not review.is_merged:
        label = f"Merge into {one_line(branch.base, 40)}"
        actions.append(_verdict("merge", label, is_recommended=not review.conflicts, can_undo=True))
        actions.append(_verdict("squash", "Squash and merge", can_undo=True))
    actions.append(_approve(review))
    actions.append(replace(_REQUEST_CHANGES, confirmation=reopening))
    if card.status == "review" and card_reviews.agents_review(profile):
        actions.append(_REASSIGN)
    return (*actions, _DISMISS) if review.stage == "asking" else tuple(actions)


def _approve(review: Review) -> Action:
    if review.stage == "unmerged":
        return _verdict("approve", "Approve without merging", verb="dismiss", can_undo=True)
    warning = "The card becomes done, and the cards that wait for it can start. This cannot be undone."
    if review.branch and not review.is_merged:
        return _verdict("approve", "Approve without merging", verb="done", confirmation=warning)
    if review.card.workspace == "scratch" and review.card.folder:
        warning += " Hermes then deletes the card's scratch folder."
    return _verdict("approve", "Approve", verb="done", is_recommended=True, confirmation=warning)


def _after_merge(review: Review) -> tuple[Action, ...]:
    assert review.place and review.branch and review.merge
    # A worktree that has gone on to another branch holds other work, and stays.
    worktree = review.place.worktree
    is_on_it = worktree and origins.checked_out(worktree) == review.branch.name
    what = "worktree and branch" if is_on_it else "branch"
    actions = []
    # A branch that the repository's own folder is on cannot be deleted.
    if origins.checked_out(review.place.repository) != review.branch.name:
        actions.append(_decision("tidy", f"Remove {what}", verb="done", is_recommended=True, can_undo=True))
    if review.branch.base_tip == review.merge.after != review.branch.upstream_tip:
        actions.append(_decision("undo_merge", "Undo the merge"))
    return (*actions, replace(_DISMISS, label=f"Keep the {what}"))


_actions = lazy_callbacks(f"{__package__}.actions")
SOURCE = Source(
    "review",
    _list_items,
    privacy="details",
    describe=lazy_callbacks(f"{__package__}.row_detail")("describe"),
    act=_actions("act"),
    undo=_actions("undo"),
)
