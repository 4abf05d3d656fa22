"""Hermes's own approval code, run in one profile's home. It is private, so every name is looked up."""

import importlib
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from ... import private_names
from ..homes import Profile
from .write_queues import Subsystem

MEMORY = "tools.memory_tool"
SKILLS = "tools.skill_manager_tool"
_REQUIRED: dict[Subsystem, dict[str, tuple[str, ...]]] = {
    "memory": {MEMORY: ("apply_memory_pending", "load_on_disk_store", "get_memory_dir", "MemoryStore")},
    "skills": {
        SKILLS: ("apply_skill_pending", "skill_manage"),
        "tools.fuzzy_match": ("fuzzy_find_and_replace",),
        "agent.skill_utils": ("get_all_skills_dirs", "is_excluded_skill_path"),
    },
}
# What that code imports only once it runs. Some modules keep the home that they were imported under, and the
# server's own chats use them too, so they are imported under the server's home first.
_IMPORTED_LATE = {
    "memory": ("hermes_cli.config",),
    "skills": ("agent.file_safety", "tools.skill_usage", "tools.write_approval"),
}
# The same, but only an approval needs them, and they would add half a second to the first list.
_IMPORTED_ON_SKILL_APPROVAL = ("agent.prompt_builder", "agent.auxiliary_client", "gateway.platforms.base")


def obstacle(profile: Profile, subsystem: Subsystem) -> str | None:
    """Says why this Hermes cannot approve for that profile here, if it cannot. Ask before anything else."""
    try:
        _import_in_own_home(*_REQUIRED[subsystem], *_IMPORTED_LATE[subsystem])
        for module, names in _REQUIRED[subsystem].items():
            for name in names:
                getattr(sys.modules.get(module), name)
        if subsystem == "skills" and not all(
            map(private_names.loaded, ("_find_skill", "_resolve_skill_dir"))
        ):
            raise AttributeError
        with at_home(profile.home):
            folder = _written_folder(subsystem)
    except (ImportError, AttributeError):
        return "This version of Hermes lacks the approval code that Loose Ends calls."
    if folder.resolve() != (profile.home / {"memory": "memories", "skills": "skills"}[subsystem]).resolve():
        return f"This Hermes would write to another profile than {profile.name}."
    return None


@contextmanager
def at_home(home: Path | None) -> Iterator[None]:
    """Changes Hermes's home for this thread only. None is the process's own."""
    import hermes_constants

    before = hermes_constants.set_hermes_home_override(home)
    try:
        yield
    finally:
        hermes_constants.reset_hermes_home_override(before)


def find(module: str, name: str) -> Any:
    """Gives one of Hermes's names from a loaded module, or None when this Hermes has no such thing."""
    return getattr(sys.modules.get(module), name, None)


def complaint(check: str, *arguments: object, **options: object) -> str | None:
    """Says what one of Hermes's checks of a skill objects to. If the check is gone, the approval will say."""
    function = private_names.loaded(check)
    return function(*arguments, **options) if function else None


def apply(profile: Profile, subsystem: Subsystem, payload: dict[str, Any]) -> str | None:
    """Has Hermes apply the write. Returns Hermes's reason if it refused."""
    try:
        if subsystem == "skills":
            _import_in_own_home(*_IMPORTED_ON_SKILL_APPROVAL)
        with at_home(profile.home):
            if subsystem == "memory":
                result = find(MEMORY, "apply_memory_pending")(payload, find(MEMORY, "load_on_disk_store")())
            else:
                result = find(SKILLS, "apply_skill_pending")(payload)
        return refusal_in(result)
    except Exception as error:
        return str(error) or type(error).__name__


def refusal_in(result: str | dict[str, Any]) -> str | None:
    fields = json.loads(result) if isinstance(result, str) else result
    return None if fields.get("success") else str(fields.get("error") or "it gave no reason")


def _import_in_own_home(*modules: str) -> None:
    with at_home(None):
        for module in modules:
            with suppress(Exception):  # What is needed and missing is named where it is used.
                importlib.import_module(module)


def _written_folder(subsystem: Subsystem) -> Path:
    if subsystem == "memory":
        return Path(find(MEMORY, "get_memory_dir")())
    live = private_names.loaded("_skills_dir")
    return Path(live() if live else sys.modules[SKILLS].SKILLS_DIR)
