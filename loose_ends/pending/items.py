"""Pending as a source of Today: one item for each queue that has something in it."""

import shlex
from collections import Counter, defaultdict

from ..core.items import Action, Item, Listing
from ..core.lazy import lazy_callbacks
from ..core.text import count
from ..hermes.approvals.write_queues import Record
from ..hermes.homes import Profile
from ..sources import Source
from . import service, setting

_NOUNS = {"memory": "memory write", "skills": "skill write"}
# In the words of review's titles, for the kinds that are not plain verbs.
_KINDS = {
    "edit": "to rewrite",
    "write_file": "to write a file",
    "remove_file": "to remove a file",
    "batch": "with several changes",
    "other": "other",
}


def _list_items(own_profile: Profile) -> Listing:
    found = service.scan(own_profile)
    queues: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for profile, subsystem, record in found.waiting:
        queues[profile, subsystem].append(record)
    reviews = bool(queues) and setting.read(own_profile).enabled
    return Listing(
        [_item(*queue, records, reviews) for queue, records in queues.items()],
        found.errors,
        checked="pending writes",
    )


def _purpose(subsystem: str, kind: str) -> str:
    if subsystem == "memory" and kind in ("patch", "edit"):
        return "to edit"
    return _KINDS.get(kind, f"to {kind}")


def _item(profile: str, subsystem: str, oldest_first: list[Record], reviews: bool) -> Item:
    review = f"/{subsystem} pending"
    command = f"{shlex.join(['hermes', '-p', profile])}  # then type {review}"
    actions = Counter(_purpose(subsystem, record.kind) for record in oldest_first)
    here = Action(
        "review_here",
        "Review",
        "open_tab",
        owner=profile,
        tab="pending",
        subject=subsystem,
        command=command,
        verb="open",
    )
    return Item(
        id=f"pending:{profile}/{subsystem}",
        feature="pending",
        section="needs_you",
        owner=profile,
        title=f"{count(len(oldest_first), _NOUNS[subsystem])} to approve",
        detail=", ".join(f"{number:,} {words}" for words, number in actions.most_common()),
        since=oldest_first[0].created.timestamp(),
        # Deciding on some of them is no news.
        revision=oldest_first[-1].created.timestamp(),
        actions=(
            *([here] if reviews else []),
            Action(
                "review",
                "Review in chat",
                "new_chat",
                owner=profile,
                text=review,
                command=command,
                verb="open",
            ),
            Action("list", "Show list", "open_tab", owner=profile, tab="pending"),
        ),
    )


def _find(profile: Profile, item_id: str) -> Item | None:
    """Finds a queue's row, or with a further `/<id>`, one write of it."""
    if item_id.count("/") > 1:
        write: Item | None = _detail("find_write")(profile, item_id)
        return write
    return next((item for item in _list_items(profile).items if item.id == item_id), None)


# Review loads Hermes's approval code, which a mere list should not pay for.
_detail = lazy_callbacks(f"{__package__}.row_detail")
SOURCE = Source(
    "pending",
    _list_items,
    privacy="rows",
    describe=_detail("describe"),
    act=_detail("decide"),
    undo=_detail("restore"),
    find=_find,
)
