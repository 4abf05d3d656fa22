"""The routes of review. All but its switch answer 403 while it is off."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Path, Query
from pydantic import Field, StrictBool

from ..actions import path
from ..actions.callers import PAGE
from ..core.errors import InvalidInputError, LooseEndsError
from ..core.web import new_router
from ..hermes import homes
from ..hermes.approvals.write_queues import Subsystem
from . import decisions, review, row_detail, setting, store
from .review_models import Decision, Decisions, RejectedList, ReviewList, WriteKey, WriteReview
from .service import MAX_ITEMS
from .setting import ReviewSetting

_ITEM = "/items/{owner}/{subsystem}/{id}"

router = new_router()
_guarded = new_router()


@dataclass(frozen=True)
class ReviewSwitch:
    enabled: StrictBool


@dataclass(frozen=True)
class Approval:
    digest: Annotated[str, Field(max_length=256)]


@dataclass(frozen=True)
class WriteKeys:
    items: Annotated[list[WriteKey], Field(max_length=MAX_ITEMS)]

    def checked(self) -> list[WriteKey]:
        if not all(text and text.isprintable() for key in self.items for text in (key.profile, key.id)):
            raise InvalidInputError({"items": "each needs a profile and an id of printable text"})
        return self.items


def _key(
    owner: Annotated[str, Path(description="A profile's name")],
    subsystem: Subsystem,
    name: Annotated[str, Path(alias="id")],
) -> WriteKey:
    return WriteKey(owner, subsystem, name)


def _require_on() -> None:
    setting.require_on(homes.current())


Key = Annotated[WriteKey, Depends(_key)]


@router.get("/review")
def review_setting() -> ReviewSetting:
    """Whether review is on. Copies of rejected writes that are past their time are erased."""
    own = homes.current()
    # A damaged store is named by the routes that need it, and must not hide the switch.
    with suppress(LooseEndsError):
        store.erase_expired(own)
    return setting.read(own)


@router.put("/review")
def switch_review(switch: ReviewSwitch) -> ReviewSetting:
    """Switch review on or off for all profiles, through Hermes's own config command."""
    return setting.change(homes.current(), switch.enabled)


@_guarded.get("/items")
def review_list(
    owner: Annotated[str | None, Query(description="List only this profile's writes")] = None,
    subsystem: Annotated[Subsystem | None, Query(description="List only this queue's writes")] = None,
) -> ReviewList:
    """The oldest 1,000 writes, each with a title and its state."""
    return review.listing(owner, subsystem)


@_guarded.get(_ITEM)
def read_write(key: Key) -> WriteReview:
    """One write as diffs against the present files, with its state and the digest that approves it."""
    return review.read(key)


@_guarded.post(f"{_ITEM}/approve")
def approve_write(key: Key, approval: Approval) -> Decision:
    """Have Hermes apply the write once: `applied`, `unchanged` or `applied_differently`.

    409 `WRITE_CHANGED` or `TARGET_CHANGED` if it or its effect is not what the digest was for; 422
    `NOT_APPLICABLE` or `APPROVAL_REFUSED`; 501 `APPROVAL_UNAVAILABLE`.
    """
    return row_detail.decide_on(key, "approve", approval.digest)


@_guarded.post(f"{_ITEM}/reject")
def reject_write(key: Key) -> Decision:
    """Take the write out of its queue, and keep a copy for 14 days."""
    return row_detail.decide_on(key, "reject")


@_guarded.post(f"{_ITEM}/restore")
def restore_write(key: Key) -> Decision:
    """Put a rejected write back in its queue."""
    return row_detail.decide_on(key, "restore")


@_guarded.post("/reject-obsolete")
def reject_obsolete_writes(keys: WriteKeys) -> Decisions:
    """Reject those of these writes that are stale or duplicates now."""
    return path.perform_named(
        homes.current(), PAGE, "pending:", lambda: decisions.reject_obsolete(keys.checked())
    )


@_guarded.post("/restore")
def restore_writes(keys: WriteKeys) -> Decisions:
    """Put these rejected writes back."""
    return path.perform_named(
        homes.current(), PAGE, "pending:", lambda: decisions.restore_many(keys.checked())
    )


@_guarded.get("/rejected")
def rejected_writes() -> RejectedList:
    """The newest 1,000 copies of rejected writes."""
    return store.rejected(homes.current())


router.include_router(_guarded, dependencies=[Depends(_require_on)])
