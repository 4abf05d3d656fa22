"""Hermes's own approval code, run in one profile's home. It is private, so every name is looked up."""

import importlib
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from .approvals import Subsystem
from .homes import Profile

MEMORY = "tools.memory_tool"
SKILLS = "tools.skill_manager_tool"
_REQUIRED: dict[Subsystem, dict[str, tuple[str, ...]]] = {
    "memory": {MEMORY: ("apply_memory_pending", "load_on_disk_store", "get_memory_dir")},
    "skills": {
        SKILLS: ("apply_skill_pending", "skill_manage"),
        "tools.fuzzy_match": ("fuzzy_find_and_replace",),
        "agent.skill_utils": ("get_all_skills_dirs", "is_excluded_skill_path"),
    },
}
# What that code imports only once it runs.
_IMPORTED_LATE = {
    "memory": ("hermes_cli.config",),
    "skills": ("agent.prompt_builder", "agent.file_safety", "tools.skill_usage", "tools.write_approval"),
}


def obstacle(profile: Profile, subsystem: Subsystem) -> str | None:
    """Why this Hermes cannot approve for that profile here, if it cannot. Ask before anything else."""
    try:
        # Some modules keep the home that they were imported under, and the server's own chats use them too.
        with _home(None):
            for module, names in _REQUIRED[subsystem].items():
                for name in names:
                    getattr(importlib.import_module(module), name)
            for module in _IMPORTED_LATE[subsystem]:
                with suppress(ImportError):
                    importlib.import_module(module)
        with at_home(profile):
            folder = _written_folder(subsystem)
    except (ImportError, AttributeError):
        return "This version of Hermes lacks the approval code that Loose Ends calls."
    if folder.resolve() != (profile.home / {"memory": "memories", "skills": "skills"}[subsystem]).resolve():
        return f"This Hermes would write to another profile than {profile.name}."
    return None


@contextmanager
def at_home(profile: Profile) -> Iterator[None]:
    with _home(profile.home):
        yield


def find(module: str, name: str) -> Any:
    """None when this Hermes has no such thing."""
    return getattr(sys.modules.get(module), name, None)


def complaint(module: str, check: str, *arguments: object) -> str | None:
    """What one of Hermes's own checks objects to. If it is gone, the approval itself will say."""
    function = find(module, check)
    return function(*arguments) if function else None


def apply(profile: Profile, subsystem: Subsystem, payload: dict[str, Any]) -> str | None:
    """Returns Hermes's reason if it refused."""
    try:
        with at_home(profile):
            if subsystem == "memory":
                result = find(MEMORY, "apply_memory_pending")(payload, find(MEMORY, "load_on_disk_store")())
            else:
                result = find(SKILLS, "apply_skill_pending")(payload)
        result = json.loads(result) if isinstance(result, str) else result
        return None if result.get("success") else str(result.get("error") or "it gave no reason")
    except Exception as error:
        return str(error) or type(error).__name__


@contextmanager
def _home(home: Path | None) -> Iterator[None]:
    import hermes_constants

    before = hermes_constants.set_hermes_home_override(home)
    try:
        yield
    finally:
        hermes_constants.reset_hermes_home_override(before)


def _written_folder(subsystem: Subsystem) -> Path:
    if subsystem == "memory":
        return Path(find(MEMORY, "get_memory_dir")())
    live = find(SKILLS, "_skills_dir")
    return Path(live() if live else sys.modules[SKILLS].SKILLS_DIR)
