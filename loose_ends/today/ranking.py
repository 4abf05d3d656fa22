"""The one order of Today, and which items are one piece of work."""

import time
from collections.abc import Iterable
from dataclasses import fields

from ..core.items import Item
from ..core.text import duration
from .models import SECTION_TITLES, Row

SECTIONS = list(SECTION_TITLES)
_WAITING = ("needs_you", "waiting")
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


def everything_in(rows: Iterable[Row]) -> list[Item]:
    return [item for row in rows for item in (row, *row.parts)]


def worth_showing(row: Row) -> list[Item]:
    """Lists its items, less a card about the row's own repository or thread, which would say it again."""
    return [row, *(part for part in row.parts if not (part.is_generic and part.title == row.title))]


def find(rows: Iterable[Row], item_id: str) -> tuple[Row, Item] | None:
    """Finds the row that holds an item, as its lead or as a part, and that item."""
    for row in rows:
        if item_id == row.id or item_id in row.related:
            return row, next(item for item in items_of(row) if item.id == item_id)
    return None


def _rank(item: Item) -> tuple[int, int, float]:
    """Gives the key to sort by: section, then urgency.

    What waits on someone then goes oldest first. The rest keeps the order that its feature gave it.
    """
    waits = item.section in _WAITING
    return SECTIONS.index(item.section), -item.urgency, item.since if waits else 0


def _joined(ranked: list[Item]) -> list[list[Item]]:
    """Groups the items of the same work into rows.

    A row takes one item of each feature. What waits on someone always leads, so it has its own number.
    """
    groups: list[list[Item]] = []
    of_work: dict[str, list[list[Item]]] = {}
    for item in ranked:
        alike = of_work.setdefault(item.work, []) if item.work else []
        with_room = [group for group in alike if all(each.feature != item.feature for each in group)]
        if with_room and item.section not in _WAITING:
            with_room[0].append(item)
        else:
            groups.append([item])
            alike.append(groups[-1])
    return groups


def _row(group: list[Item]) -> Row:
    lead, *parts = sorted(group, key=lambda item: (SECTIONS.index(item.section), item.is_generic))
    age = _AGES[lead.section].format(duration(time.time() - lead.since))
    why, related = " · ".join((*lead.reasons, age)), tuple(part.id for part in parts)
    return Row.of(lead, related=related, why=why, parts=tuple(parts), snoozed_until=None, number=None)
