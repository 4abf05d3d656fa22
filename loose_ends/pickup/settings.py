"""Pickup's settings and their strict validation: nothing is coerced."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from ..core.errors import InvalidInputError
from ..core.text import one_line, plain

CARD_DAYS = 14
MAX_ENTRIES = 100
MAX_ENTRY_LENGTH = 500
# Losing one of these would show or send what the user hid, so a damaged one is never reset for them.
PRIVACY_LISTS = ("exclude", "exclude_profiles", "skip_sessions")

_FOLDER = re.compile(r"~$|~?[/\\]|[A-Za-z]:[/\\]")
_NO_CHAT_ID = re.compile(r"[0-9a-f]{10}|\d{8}[\d_]{0,8}|.*\s.*")
Check = Callable[[object], object]


def is_folder(entry: str) -> bool:
    return _FOLDER.match(entry) is not None


def expand(entry: str) -> Path:
    return Path(os.path.normpath(Path.home() / entry[2:] if entry.startswith("~") else entry))


def _days(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 < value <= 365:
        raise ValueError("must be a number above 0 and at most 365")
    return value


def _days_or_none(value: object) -> float | None:
    return None if value is None else _days(value)


def _whole(lowest: int, highest: int) -> Check:
    def check(value: object) -> int:
        if isinstance(value, bool) or not isinstance(value, int) or not lowest <= value <= highest:
            raise ValueError(f"must be a whole number from {lowest} to {highest}")
        return value

    return check


def _switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("must be true or false")
    return value


def _texts(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(entry, str) for entry in value):
        raise ValueError("must be a list of strings")
    if len(value) > MAX_ENTRIES:
        raise ValueError(f"must have at most {MAX_ENTRIES} entries")
    entries = [entry.strip().strip("\ufeff") for entry in value]
    if any(len(entry) > MAX_ENTRY_LENGTH for entry in entries):
        raise ValueError(f"each entry must have at most {MAX_ENTRY_LENGTH} characters")
    if any(entry != plain(entry) or "\n" in entry or "\t" in entry for entry in value):
        raise ValueError("entries must not hold control characters")
    return tuple(dict.fromkeys(filter(None, entries)))


def _roots(value: object) -> tuple[str, ...]:
    roots = _texts(value)
    for root in roots:
        if not is_folder(root):
            raise ValueError(f"“{one_line(root, 60)}” must be an absolute path, or start with ~/")
        if Path.home().is_relative_to(expand(root)):
            raise ValueError(f"“{one_line(root, 60)}” is too wide: name a folder that holds projects")
    return roots


def _exclusions(value: object) -> tuple[str, ...]:
    entries = _texts(value)
    for entry in entries:
        if not entry.strip(" ._-/\\"):
            raise ValueError(f"“{entry[:60]}” would match almost everything: give a word or a folder")
    return entries


def _setting(default: object, check: Check, meaning: str) -> Any:
    return field(default=default, metadata={"check": check, "meaning": meaning})


@dataclass(frozen=True)
class Settings:
    max_cards: int = _setting(3, _whole(1, 10), "Cards on Today, and cards asked of the model (1 to 10)")
    card_days: float | None = _setting(
        None,
        _days_or_none,
        f"How long an unfinished chat keeps its card; null for {CARD_DAYS}, or a saved chat_window_days",
    )
    chat_window_days: float = _setting(3, _days, "How far back chats are sent to the model (up to 365)")
    project_window_days: float = _setting(7, _days, "How far back projects count (up to 365)")
    file_window_days: float = _setting(3, _days, "How far back files count (up to 365)")
    max_chats: int = _setting(20, _whole(1, 40), "Chats sent to the model (1 to 40)")
    chats_per_profile: int = _setting(3, _whole(1, 10), "Places among those kept for each profile (1 to 10)")
    max_projects: int = _setting(8, _whole(1, 20), "Projects sent to the model (1 to 20)")
    max_files: int = _setting(16, _whole(0, 50), "File names sent to the model (0 to 50)")
    include_files: bool = _setting(True, _switch, "Whether names of recent files are sent at all")
    project_roots: tuple[str, ...] = _setting((), _roots, "Folders that hold projects; detected when empty")
    exclude: tuple[str, ...] = _setting(
        ("health", "medical", "finance", "nutrition", "inbox"), _exclusions, "Words and folders to withhold"
    )
    exclude_profiles: tuple[str, ...] = _setting((), _texts, "Profiles whose chats are never read")
    skip_sessions: tuple[str, ...] = _setting((), _texts, "Ids of chats to withhold")
    agent_identities: tuple[str, ...] = _setting((), _texts, "More commit authors that count as agents")
    chats_read: int = _setting(24, _whole(1, 100), "No effect; accepted for older scripts (1 to 100)")


CHECKS: dict[str, Check] = {each.name: each.metadata["check"] for each in fields(Settings)}
MEANINGS: dict[str, str] = {each.name: each.metadata["meaning"] for each in fields(Settings)}


def validate(changes: object, profiles: list[str]) -> dict[str, Any]:
    """Gives the cleaned values, or raises one error that names every refused field."""
    if not isinstance(changes, Mapping):
        raise InvalidInputError({"body": "must be a JSON object"})
    cleaned: dict[str, Any] = {}
    problems = {}
    for key, value in list(changes.items())[:MAX_ENTRIES]:
        try:
            cleaned[key] = CHECKS[key](value)
        except KeyError:
            problems[one_line(key, 80)] = "is not a setting"
        except ValueError as problem:
            problems[key] = str(problem)
    if unknown := [name for name in cleaned.get("exclude_profiles", ()) if name not in profiles]:
        problems["exclude_profiles"] = f"no profile is named “{one_line(unknown[0], 70)}”"
    if problems:
        raise InvalidInputError(problems)
    return cleaned


def require_chat_ids(entries: set[str]) -> None:
    """Refuses a card's id, a title or the start of a chat's id, which would withhold nothing."""
    if wrong := sorted(filter(_NO_CHAT_ID.fullmatch, entries)):
        problem = (
            f"“{one_line(wrong[0], 70)}” is no chat's id. Give the one that follows --resume on its card"
        )
        raise InvalidInputError({"skip_sessions": problem})
