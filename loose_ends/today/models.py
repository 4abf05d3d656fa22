"""What Today shows."""

from dataclasses import dataclass, field
from typing import Self

from ..core.items import Item, Section, SourceError

# In the order shown.
SECTION_TITLES: dict[Section, str] = {
    "needs_you": "Needs you",
    "finished": "Finished",
    "at_risk": "At risk",
    "pick_up": "Pick up",
    "waiting": "Waiting on others",
}


@dataclass(frozen=True, kw_only=True)
class Row(Item):
    """One piece of work: its most pressing item, with the others that `related` names."""

    # Its reasons and its age, in one line.
    why: str
    parts: tuple[Item, ...]
    related: tuple[str, ...]
    snoozed_until: float | None = None
    # The same at every door. Null where it cannot be stored, and for a row that stands for hidden ones.
    number: int | None = None

    @classmethod
    def of(cls, item: Item, **values: object) -> Self:
        """Copies the item or row, with these values. It is far quicker than setting thirty frozen fields."""
        row = object.__new__(cls)
        vars(row).update(vars(item), **values)
        return row


@dataclass(frozen=True)
class SectionCounts:
    needs_you: int
    finished: int
    at_risk: int
    pick_up: int
    waiting: int


@dataclass(frozen=True)
class Today:
    items: list[Row]
    counts: SectionCounts
    errors: list[SourceError]
    withheld: int
    # The soonest to wake first.
    snoozed: list[Row]
    # What each source looked at.
    checked: list[str]
    # The age of the oldest of those readings.
    checked_minutes_ago: int
    # A sentence for each part that is too old to trust. While there is one, Today gives no all-clear.
    outdated: list[str]
    # What to do first, if a source has nothing to look at yet.
    hint: str = field(default="", metadata={"exclude": True})
