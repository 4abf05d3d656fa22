"""Says what this Hermes can do. Each answer comes from a feature that is there, and never from a version."""

import importlib
import importlib.util
import inspect
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

from ... import private_names

_PLUGINS = "hermes_cli.plugins"
KANBAN_MODULES = ("hermes_cli.kanban_db_connect", "hermes_cli.kanban_db")


class Host:
    """Each part is looked up only when it is asked for, since `register()` asks for some in every process."""

    @property
    def version(self) -> str:
        """Gives it as Hermes states it. A checkout that was never installed says 0.0.0."""
        stated = find("hermes_cli", "__version__")
        return str(stated) if stated and stated != "0.0.0" else "of an unknown version"

    def has_hook(self, name: str) -> bool:
        """Says whether to register it. Hermes logs a warning at each start for one that it does not know."""
        return name in getattr(sys.modules.get(_PLUGINS), "VALID_HOOKS", (name,))

    @property
    def keeps_notes(self) -> bool:
        """Says whether a hook's text outlasts a failed turn. If not, middleware has to put it back."""
        return self._has_file("agent/turn_failure_copy.py")

    @property
    def has_shared_gateway(self) -> bool | None:
        """Says whether one gateway serves all profiles. None with no Hermes to look at."""
        return self._has_file("gateway/host_attach.py") if self._folder else None

    @property
    def has_skill_batches(self) -> bool:
        return self._has_file("tools/skill_manager_batch.py")

    @property
    def has_strict_skill_writes(self) -> bool:
        """Says whether it checks each write's name, refuses a taken folder, and skips a byte order mark."""
        return private_names.loaded("_op_shape_error") is not None

    @property
    def finds_skills_by_alias(self) -> bool:
        """Says whether a skill also goes by its path, and by the name in its front matter."""
        return private_names.loaded("_read_frontmatter_name") is not None

    @property
    def checks_new_skills(self) -> bool:
        """Says whether a new skill's front matter has rules of its own."""
        return _takes(private_names.loaded("_validate_frontmatter"), "new_skill")

    @property
    def can_wake_chats(self) -> bool:
        """Says whether a message can go to any chat. 0.19.0 has only the terminal chat that it runs in."""
        return _takes(find(_PLUGINS, "PluginContext.inject_message"), "session_key")

    @property
    def can_leave_triage(self) -> bool:
        return bool(kanban_function("connect") and kanban_function("specify_triage_task"))

    @property
    def can_reopen_cards(self) -> bool:
        return bool(kanban_function("connect") and private_names.imported("_set_status_direct"))

    @cached_property
    def _folder(self) -> Path | None:
        found = importlib.util.find_spec("hermes_constants")
        return Path(found.origin).parent if found and found.origin else None

    def _has_file(self, name: str) -> bool:
        """Looks for a module's file, since importing it can take a second."""
        return self._folder is not None and (self._folder / name).exists()


HOST = Host()


def find(module: str, dotted_name: str) -> Any:
    """Gives one of Hermes's public names, or None."""
    try:
        found: Any = importlib.import_module(module)
    except ImportError:
        return None
    for name in dotted_name.split("."):
        found = getattr(found, name, None)
    return found


def kanban_function(name: str) -> Any:
    return next(filter(None, (find(module, name) for module in KANBAN_MODULES)), None)


def _takes(function: Any, parameter: str) -> bool:
    return callable(function) and parameter in inspect.signature(function).parameters
