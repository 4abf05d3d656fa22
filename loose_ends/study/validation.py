"""Limits on what agents and people hand in. Each refusal says how to do better."""

from ..core.errors import invalid
from ..core.text import one_line, plain

LIMITS = {"topic": 120, "title": 120, "question": 4000, "takeaway": 2000, "answer": 2000, "session_id": 200}
MAX_NODES = 2000
MAX_WIDGETS = 500


def text(name: str, value: object, limit: int | None = None) -> str:
    limit = limit or LIMITS[name]
    if value is not None and not isinstance(value, str):
        raise invalid(f"{name} must be a string.")
    if value and len(value) > limit:
        raise invalid(f"{name} has {len(value):,} characters. Shorten it to at most {limit:,}.")
    if not (cleaned := plain(value or "").strip()):
        raise invalid(f"{name} is required, and cannot be blank.")
    return cleaned


def line(name: str, value: object, limit: int | None = None) -> str:
    return one_line(text(name, value, limit))


def lines(name: str, values: object, fewest: int, most: int, limit: int) -> list[str]:
    if not isinstance(values, list) or not fewest <= len(values) <= most:
        raise invalid(f"{name} must be a list of {fewest} to {most} strings.")
    cleaned = [line(f"Each of {name}", each, limit) for each in values]
    if len(set(cleaned)) < len(cleaned):
        raise invalid(f"{name} must all differ.")
    return cleaned


def is_given(value: object) -> bool:
    """Says whether an argument holds anything. Models often fill an optional one with something empty."""
    return value not in (None, [], {}) and not (isinstance(value, str) and not value.strip())
