"""Review as a source of Today: one row for a card, its branch, its worktree and its pull request."""

from ..core import freshness
from ..core.items import NO_NEWS, Item, Listing, Provenance, Section, SourceError
from ..core.lazy import lazy_callbacks
from ..core.secrets import excerpt
from ..core.text import count, hashed, one_line, printable_name, without_markdown
from ..hermes.homes import Profile
from ..hermes.kanban import board_db
from ..sources import Source
from . import offers, service
from .checks import status
from .evidence import claims
from .models import Review
from .pulls import standing
from .store import State

# For each section. One row counts the rest.
MAX_ROWS = 100
# As a blocked card's pin, which it takes the place of.
_URGENCY = 2
_COUNTED: dict[Section, str] = {
    "needs_you": "to review",
    "finished": "with a branch left",
    "waiting": "with a pull request",
}
_STARTS = {
    "asking": "Review", "unmerged": "Not merged", "merged": "Merged", "pull": "Pull request",
    "direct": "Committed without review", "uncommitted": "Not committed",
}  # fmt: skip


def among(reviews: list[Review], item: Item) -> Review:
    """Finds the item's review, and refuses unless that is still as it was listed."""
    for review in reviews:
        if review.id == item.id and revision_of(review) == item.revision:
            return review
    raise service.changed()


def is_dismissed(review: Review, state: State) -> bool:
    return state.dismissals.get(review.id) == revision_of(review).partition(NO_NEWS)[0]


def revision_of(review: Review) -> str:
    revision = review.revision(
        review.pull and standing.of(review).needs, review.direct and list(map(list, review.direct.stretches))
    )
    if review.branch and review.stage == "merged":
        # What a push would send.
        return f"{revision}{NO_NEWS}{hashed(review.branch.base.tip, *review.branch.base.push_to)}"
    return revision


def _list_items(profile: Profile) -> Listing:
    reviews = service.read(profile)
    shown = [each for each in reviews.found if not is_dismissed(each, reviews.state)]
    items, unlisted = [], []
    for section in _COUNTED:
        own_section = [each for each in shown if _section_of(each) == section]
        for each in own_section[:MAX_ROWS]:
            items.append(item_of(profile, each, reviews.standings.get((each.card.board.name, each.card.id))))
        if rest := own_section[MAX_ROWS:]:
            items.append(_summary(section, rest))
            unlisted += [each.id for each in rest]
    if freshness.is_recording() and any(each.pull or each.mentioned for each in shown):
        from .pulls import following

        following.start_if_due(
            profile, [each for each in shown if each.id not in unlisted], reviews.state.hosts
        )
    errors = [SourceError.of("review", None, error) for error in reviews.errors]
    return Listing(items, errors, unlisted=tuple(unlisted), checked="cards to review")


def _section_of(review: Review) -> Section:
    if review.stage == "pull":
        return "needs_you" if standing.of(review).needs else "waiting"
    is_over = bool(review.is_done and review.direct and review.direct.branch) or (
        review.stage == "merged" and (review.is_done or not review.card.dependents)
    )
    return "finished" if is_over else "needs_you"


def _summary(section: Section, rest: list[Review]) -> Item:
    title, since = (
        f"{count(len(rest), 'more card')} {_COUNTED[section]}",
        min(each.card.since for each in rest),
    )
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


def item_of(profile: Profile, review: Review, weight: board_db.Standing | None = None) -> Item:
    card, place, check = review.card, review.place, review.current_check
    how = standing.of(review) if review.pull else None
    reasons = (
        claims.on_row(review),
        check and review.stage != "merged" and f"the check {status.in_words(check)}",
        *((*how.needs, *how.facts) if how else ()),
        place and printable_name(place.repository.name),
        _state_of_branch(review),
        approval_of(review),
        review.pull and review.stage != "merged" and review.pull.url,
        "names a pull request that is not checked yet" if review.mentioned else None,
        weight and weight.held_up and f"blocks {count(weight.held_up, 'card')}",
        weight and weight.priority and f"priority {weight.priority}",
    )
    return Item(
        id=review.id,
        feature="review",
        section=_section_of(review),
        owner=card.worker and one_line(card.worker, 64),
        title=f"{_STARTS[review.stage]}: {excerpt(card.title, 150)}",
        detail=excerpt(without_markdown(card.summary), 600),
        since=card.since,
        actions=offers.of(profile, review),
        reasons=tuple(one_line(reason, 200) for reason in reasons if reason),
        urgency=_URGENCY + max(weight.held_up + weight.priority, 0) if weight else 1,
        provenance=Provenance(
            cards=((card.board.name, card.id),), folders=(str(place.repository),) if place else ()
        ),
        revision=revision_of(review),
        is_kanban_block=card.status in ("blocked", "triage") and not review.pull,
    )


def approval_of(review: Review) -> str | None:
    reviewer = review.history.reviewer
    if not (reviewer and reviewer.outcome == "completed" and review.stage != "merged"):
        return None
    name = one_line(reviewer.profile, 64)
    return (
        f"{name} approved its own work" if reviewer.profile == review.card.worker else f"approved by {name}"
    )


def _state_of_branch(review: Review) -> str | None:
    if review.direct:
        return (
            f"committed straight on {review.direct.branch}"
            if review.direct.branch
            else "committed on no branch"
        )
    if review.uncommitted:
        return f"{count(review.uncommitted, 'file')} left uncommitted"
    if not (branch := review.branch):
        return None
    base = branch.base.name
    if review.conflicts:
        return f"{branch.name} conflicts with {base}"
    if review.stage == "merged":
        return f"{branch.name} is in {base if review.merge else branch.base.on_remote}"
    return f"{branch.name} has nothing to merge" if review.is_merged else f"{branch.name} → {base}"


_actions = lazy_callbacks(f"{__package__}.actions")
SOURCE = Source(
    "review",
    _list_items,
    privacy="details",
    describe=lazy_callbacks(f"{__package__}.row_detail")("describe"),
    act=_actions("act"),
    undo=_actions("undo"),
)
