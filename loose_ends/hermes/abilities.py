"""What we use of Hermes beyond its files, and what is lost when the importable Hermes lacks a part."""

import importlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from . import approval_code, approvals, kanban_writes, prompting, waking
from .homes import Profile

_PLUGINS = "hermes_cli.plugins"


class Lack(NamedTuple):
    what: str
    lost: str
    # False for what only makes us quicker or cheaper.
    is_needed: bool = True


_HOOKS = {
    "pre_llm_call": ("Answers to pins, and Study's takeaways, never reach their chats", True),
    "on_session_end": ("A chat is told the same answer on every turn", True),
    "transform_llm_output": ("Study's cards show as raw text in messaging chats", True),
    "api_request_error": ("After a failed turn, a takeaway can wait ten minutes", False),
    "on_human_input_request": ("Password prompts do not show on Today", False),
    "kanban_task_blocked": ("A blocked card is pinned only when Today is next read", False),
    "on_kanban_dispatch_tick": ("A card whose worker crashed is pinned only when Today is next read", False),
}
_NAMES = {
    ("agent.plugin_llm", "PluginLlm"): Lack(
        "model calls for plugins", "Your model cannot write Pickup's cards"
    ),
    ("hermes_cli.env_loader", "load_hermes_dotenv"): Lack(
        "the loader of a profile's keys", "Scheduled digests and checks fail, as do other profiles' refreshes"
    ),
    (_PLUGINS, "PluginContext.register_system_prompt_section"): Lack(
        "prompt sections for plugins", "Study's instructions cost each turn a few milliseconds", False
    ),
    ("hermes_cli.plugin_events", "broadcast_plugin_event"): Lack(
        "plugin events", "Desktop shows a change at its next poll, not at once", False
    ),
}


def version() -> str:
    """As Hermes states it. A checkout that was never installed says 0.0.0."""
    stated = _find("hermes_cli", "__version__")
    return str(stated) if stated and stated != "0.0.0" else "of an unknown version"


def can_wake_chats() -> bool:
    return waking.takes_a_chat(_find(_PLUGINS, "PluginContext.inject_message"))


def lacking(profile: Profile) -> Iterator[Lack]:
    known_hooks = _find(_PLUGINS, "VALID_HOOKS") or ()
    for hook, (lost, is_needed) in _HOOKS.items():
        if hook not in known_hooks:
            yield Lack(f"the hook {hook}", lost, is_needed)
    yield from (lack for name, lack in _NAMES.items() if not _find(*name))
    if not (prompting.drops_notes() or _find("tools.registry", "no_cache_check_fn")):
        yield Lack("a way to offer tools run by run", "Cron runs see Study's tools, which refuse them", False)
    if not can_wake_chats():
        yield Lack("a way to wake a chat", "A chat hears the answer to its pin on its next turn", False)
    if not kanban_writes.can_leave_triage():
        yield Lack(
            "a way to take a card out of triage", "Answering a card that blocked twice does not restart it"
        )
    if not kanban_writes.can_reopen():
        lost = "Request changes cannot send a finished card back"
        yield Lack("a way to reopen a card (_set_status_direct)", lost)
    for subsystem in approvals.SUBSYSTEMS:
        if approval_code.obstacle(profile, subsystem):
            lost = f"Pending cannot check or approve those writes; use /{subsystem} pending in a chat"
            yield Lack(f"the code that applies staged writes to {subsystem}", lost)


def _find(module: str, dotted_name: str) -> Any:
    try:
        found: Any = importlib.import_module(module)
    except ImportError:
        return None
    for name in dotted_name.split("."):
        found = getattr(found, name, None)
    return found
