"""Every private name of Hermes that we use. All are reached through here, and `doctor` checks each."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

_SKILLS, _BATCHES, _SERVER = "tools.skill_manager_tool", "tools.skill_manager_batch", "tui_gateway.server"
_UNCHECKED = "Pending cannot foresee that Hermes will refuse some skill writes"
_NO_SKILLS = "Pending cannot check or approve skill writes; use /skills pending in a chat"
_NO_WAKING = "An answer does not wake a chat in a terminal"


class Name(NamedTuple):
    # The first that has it counts.
    modules: tuple[str, ...]
    # What is lost without it.
    lost: str
    is_needed: bool = False
    # Which Hermes has it: 0.19.0 and its like, or those that stage skill writes in batches.
    only: Literal["earlier", "later", None] = None
    # The kind of object whose attribute it is, if it is not the module's.
    of: Literal["context", "manager", "terminal", None] = None


NAMES = {
    "_find_skill": Name((_SKILLS,), _NO_SKILLS, is_needed=True),
    "_resolve_skill_dir": Name((_SKILLS,), _NO_SKILLS, is_needed=True),
    "_skills_dir": Name((_SKILLS,), "Pending can approve skill writes only for the server's own profile"),
    "_guard_agent_created_enabled": Name((_SKILLS,), _UNCHECKED),
    "_pinned_guard": Name((_SKILLS,), _UNCHECKED),
    "_validate_category": Name((_SKILLS,), _UNCHECKED),
    "_validate_content_size": Name((_SKILLS,), _UNCHECKED),
    "_validate_delete_target": Name((_SKILLS,), _UNCHECKED),
    "_validate_file_path": Name((_SKILLS,), _UNCHECKED),
    "_validate_frontmatter": Name((_SKILLS,), _UNCHECKED),
    "_validate_name": Name((_SKILLS,), _UNCHECKED),
    "_op_shape_error": Name((_SKILLS,), _UNCHECKED, only="later"),
    "_read_frontmatter_name": Name((_SKILLS,), _UNCHECKED, only="later"),
    "_BATCH_MAX_OPS": Name((_BATCHES,), _UNCHECKED, only="later"),
    "_validate_batch_ops": Name((_BATCHES,), _UNCHECKED, only="later"),
    # The code behind dragging a card, which is the only way back from `done`.
    "_set_status_direct": Name(
        ("plugins.kanban.dashboard.plugin_api",),
        "Request changes cannot send a finished card back",
        is_needed=True,
    ),
    "_get_approval_timeout": Name(
        ("tools.approval_context", "tools.approval"), "A command's row does not say how long it still waits"
    ),
    "_SECRET_SOURCES": Name(
        ("hermes_cli.env_loader",), "Keys from a secret store can reach another profile's job", is_needed=True
    ),
    "_sessions": Name((_SERVER,), "A chat whose turn is running can show under Pick up"),
    "_pending": Name((_SERVER,), "A live question cannot be answered from its row", only="earlier"),
    "_pending_prompt_payloads": Name(
        (_SERVER,), "A live question cannot be answered from its row", only="earlier"
    ),
    "_manager": Name(("hermes_cli.plugins",), _NO_WAKING, of="context"),
    "_cli_ref": Name(("hermes_cli.plugins",), _NO_WAKING, of="manager"),
    "_agent_running": Name(("cli",), _NO_WAKING, of="terminal"),
}


def loaded(name: str) -> Any:
    """Gives it from a module that Hermes has loaded, or else None."""
    found = (getattr(sys.modules.get(module), name, None) for module in NAMES[name].modules)
    return next((each for each in found if each is not None), None)


def imported(name: str) -> Any:
    """Gives it after importing its module, or else None."""
    for module in NAMES[name].modules:
        with suppress(Exception):  # What is missing is named where it is needed.
            importlib.import_module(module)
    return loaded(name)


def attribute(owner: object, name: str) -> Any:
    """Gives it from one of Hermes's objects, or else None."""
    return getattr(owner, name, None) if NAMES[name].of else None


def missing(is_later: bool) -> Iterator[str]:
    """Names those that this Hermes should have and lacks. One that cannot be looked at here is left out."""
    for name, about in NAMES.items():
        is_due = about.only in (None, "later" if is_later else "earlier") and about.of != "terminal"
        # Loading the server would take over this process's output.
        if not is_due or (_SERVER in about.modules and _SERVER not in sys.modules):
            continue
        if not (hasattr(_sample(about.of), name) if about.of else imported(name) is not None):
            yield name


def _sample(kind: str) -> object:
    with suppress(Exception):
        from hermes_cli import plugins

        manager = plugins.PluginManager()
        return (
            manager if kind == "manager" else plugins.PluginContext(plugins.PluginManifest("sample"), manager)
        )
    return None
