"""The one order of Today, and which items are one piece of work."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import fields

from ..core.items import Item, Listing
from ..core.text import duration
from .models import SECTION_TITLES, Row

SECTIONS = list(SECTION_TITLES)
_AGES = {
    "needs_you": "waiting {}",
    "waiting": "waiting {}",
    "finished": "finished {} ago",
    "at_risk": "touched {} ago",
    "pick_up": "{} ago",
}


def uncovered(listings: Sequence[Listing]) -> list[Item]:
    """All items, but those that stand for a card which another source covers."""
    covered = {key for listing in listings for key in listing.covers}
    return [item for listing in listings for item in listing.items if item.stands_for not in covered]


def rows(items: Iterable[Item]) -> list[Row]:
    return list(map(_row, _joined(sorted(items, key=_rank))))


def items_of(row: Row) -> list[Item]:
    return [Item(**{field.name: getattr(row, field.name) for field in fields(Item)}), *row.parts]


def worth_showing(row: Row) -> list[Item]:
    """Its items, less a card about the row's own repository or thread, which would say it again."""
    return [row, *(part for part in row.parts if not (part.is_generic and part.title == row.title))]


def find(rows: Iterable[Row], item_id: str) -> tuple[Row, Item] | None:
    """The row that holds an item, as its lead or as a part, and that item."""
    for row in rows:
        if item_id == row.id or item_id in row.related:
            return row, next(item for item in items_of(row) if item.id == item_id)
    return None


def _rank(item: Item) -> tuple[int, int, float]:
    """What waits on someone goes oldest first. The rest keeps the order that its feature gave it."""
    waits = item.section in ("needs_you", "waiting")
    return SECTIONS.index(item.section), -item.urgency, item.since if waits else 0


def _joined(ranked: list[Item]) -> list[list[Item]]:
    """A row takes one item of each feature, so that two questions from one chat stay two rows."""
    groups = [[item] for item in ranked]
    # The places of the items so far that are about each thing, and where each joined group has gone.
    places: dict[str, list[int]] = {}
    joined_to = list(range(len(ranked)))

    def group_of(place: int) -> int:
        while joined_to[place] != place:
            place = joined_to[place]
        return place

    for place, item in enumerate(ranked):
        own = place
        for other in sorted({group_of(each) for key in item.about for each in places.get(key, ())}):
            if not {each.feature for each in groups[other]} & {each.feature for each in groups[own]}:
                # The earlier of the two keeps its place, and its lead.
                own, later = sorted((other, own))
                groups[own] += groups[later]
                groups[later], joined_to[later] = [], own
        for key in item.about:
            places.setdefault(key, []).append(place)
    return [group for group in groups if group]


def _row(group: list[Item]) -> Row:
    lead, *parts = sorted(group, key=lambda item: (SECTIONS.index(item.section), item.is_generic))
    age = _AGES[lead.section].format(duration(time.time() - lead.since))
    why, related = " · ".join((*lead.reasons, age)), tuple(part.id for part in parts)
    return Row.of(lead, related=related, why=why, parts=tuple(parts), snoozed_until=None, number=None)
