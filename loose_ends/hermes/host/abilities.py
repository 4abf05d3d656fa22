"""Lists for `doctor` what the importable Hermes lacks of what we use, and what is lost by that."""

from collections.abc import Iterator
from typing import NamedTuple

from ... import private_names
from ..approvals import approval_code, write_queues
from ..homes import Profile
from .features import HOST, find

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


def lacking(profile: Profile) -> Iterator[Lack]:
    known_hooks = find(_PLUGINS, "VALID_HOOKS") or ()
    for hook, (lost, is_needed) in _HOOKS.items():
        if hook not in known_hooks:
            yield Lack(f"the hook {hook}", lost, is_needed)
    yield from (lack for name, lack in _NAMES.items() if not find(*name))
    if HOST.keeps_notes and not find("tools.registry", "no_cache_check_fn"):
        yield Lack("a way to offer tools run by run", "Cron runs see Study's tools, which refuse them", False)
    if not HOST.can_wake_chats:
        yield Lack("a way to wake a chat", "A chat hears the answer to its pin on its next turn", False)
    if not HOST.can_leave_triage:
        yield Lack(
            "a way to take a card out of triage", "Answering a card that blocked twice does not restart it"
        )
    for name in private_names.missing(is_later=HOST.has_skill_batches):
        yield Lack(
            f"the private name {name}", private_names.NAMES[name].lost, private_names.NAMES[name].is_needed
        )
    for subsystem in write_queues.SUBSYSTEMS:
        if approval_code.obstacle(profile, subsystem):
            lost = f"Pending cannot check or approve those writes; use /{subsystem} pending in a chat"
            yield Lack(f"the code that applies staged writes to {subsystem}", lost)
