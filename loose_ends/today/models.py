"""What Today shows."""

from dataclasses import dataclass

from ..core.items import Item, Section, SourceError

# In the order shown.
SECTION_TITLES: dict[Section, str] = {
    "needs_you": "Needs you",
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
    snoozed_until: float | None = None


@dataclass(frozen=True)
class SectionCounts:
    needs_you: int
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


@dataclass(frozen=True)
class Snooze:
    id: str
    # Null for a row that is awake.
    until: float | None
