"""Finds and replaces every text inside a value, so that a new field is covered without being listed."""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import is_dataclass
from typing import Any

# They hold names of ours, which a mask would break and an excluded word should not match.
_IDENTIFIERS = frozenset(
    {
        "id",
        "revision",
        "row_revision",
        "hash",
        "last_commit_hash",
        "checksum",
        "mark",
        "work",
        "provenance",
    }
    | {
        "feature",
        "section",
        "kind",
        "verb",
        "doors",
        "must_read",
        "type",
        "style",
        "status",
        "code",
        "related",
    }
)
_PROSE = frozenset({"title", "topic", "question", "detail", "text", "answer", "answer_note", "takeaway"})


class Verbatim(str):
    """Text of our own making that has to arrive as it is, such as a directive for Desktop."""


def texts_in(value: object) -> list[str]:
    found: list[str] = []

    def note(text: str) -> str:
        found.append(text)
        return text

    with_texts(value, note)
    return found


def prose_in(value: Any, is_prose: bool = False) -> list[str]:
    """Lists the texts of which each may answer the one before, in order. A name or an option never does."""
    if isinstance(value, str):
        return [value] if is_prose else []
    if isinstance(value, list | tuple):
        return [text for each in value for text in prose_in(each, is_prose)]
    fields = value if isinstance(value, Mapping) else vars(value) if is_dataclass(value) else {}
    return [
        text
        for name, each in fields.items()
        if name != "actions" and not _is_identifier(name)
        for text in prose_in(each, name in _PROSE)
    ]


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """Makes a copy in which each text has been changed, in the order of the fields."""
    if isinstance(value, str):
        return value if isinstance(value, Verbatim) or not value else change(value)
    if isinstance(value, Mapping):
        return {
            name: each if _is_identifier(name) else with_texts(each, change) for name, each in value.items()
        }
    if isinstance(value, list | tuple):
        changed = [with_texts(each, change) for each in value]
        return getattr(type(value), "_make", type(value))(changed)
    if is_dataclass(value):
        changed_value = copy(value)
        vars(changed_value).update(with_texts(vars(value), change))
        return changed_value
    return value


def _is_identifier(name: str) -> bool:
    return name in _IDENTIFIERS or name.endswith("_id")
