"""The one order of Today, and which items are one piece of work."""

import time
from collections.abc import Iterable
from dataclasses import fields, replace

from ..core.items import Item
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
    groups: list[list[Item]] = []
    for item in ranked:
        own, about = [item], set(item.about)
        groups.append(own)
        for other in groups[:-1] if about else ():
            is_same_work = any(about.intersection(each.about) for each in other)
            if is_same_work and not {each.feature for each in other} & {each.feature for each in own}:
                # The earlier of the two keeps its place, and its lead.
                first, later = sorted((other, own), key=groups.index)
                first += later
                later.clear()
                own = first
    return [group for group in groups if group]


def _row(group: list[Item]) -> Row:
    lead, *parts = sorted(group, key=lambda item: (SECTIONS.index(item.section), item.is_generic))
    age = _AGES[lead.section].format(duration(time.time() - lead.since))
    related = replace(lead, related=tuple(part.id for part in parts))
    return Row(**vars(related), why=" · ".join((*lead.reasons, age)), parts=tuple(parts))
