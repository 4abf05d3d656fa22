"""What the `loose_ends` tool answers, from a Today that has passed the gate."""

from dataclasses import asdict
from typing import Any

from ..core.errors import InvalidInputError
from ..core.items import Item
from ..core.text import both_ends, one_line
from .models import SECTION_TITLES, Today

MAX_ROWS = 30


def answer(today: Today, section: object) -> dict[str, Any]:
    if section and str(section) not in SECTION_TITLES:
        raise InvalidInputError({"section": f"is one of {', '.join(SECTION_TITLES)}, or left out"})
    rows = [row for row in today.items if not section or row.section == section]
    return {
        "counts": asdict(today.counts),
        "items": [
            _for_model(row)
            | {"section": row.section, "why": row.why, "with": list(map(_for_model, row.parts))}
            for row in rows[:MAX_ROWS]
        ],
        "checked": today.checked,
        "outdated": today.outdated,
        "not_listed": len(rows[MAX_ROWS:]),
        "hidden_by_exclusions": today.withheld,
        "could_not_read": [f"{error.owner or error.feature}: {error.detail}" for error in today.errors],
    }


def _for_model(item: Item) -> dict[str, Any]:
    """Gives the fields of an item that a model gets.

    No action goes out: they hold whole briefs, and commands that are the owner's to run.
    """
    return {
        "id": item.id,
        "feature": item.feature,
        "owner": item.owner,
        "title": item.title,
        "detail": both_ends(one_line(item.detail), 600),
    } | ({"choices": list(item.options)} if item.options else {})
