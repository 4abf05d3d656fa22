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


@dataclass(frozen=True)
class SectionCounts:
    needs_you: int
    at_risk: int
    pick_up: int
    waiting: int


@dataclass(frozen=True)
class Today:
    items: list[Item]
    counts: SectionCounts
    errors: list[SourceError]
    withheld: int
