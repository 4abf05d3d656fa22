"""Starts a turn in a chat that this process runs, where Hermes can and the owner has allowed it."""

import inspect
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from ..core.errors import LooseEndsError
from . import config, homes
from .homes import Profile

PERMISSION = ("plugins", "entries", "loose-ends", "allow_gateway_injection")
# Hermes loads the package again for its routes, and gives that copy no plugin context.
_SHARED = "_loose_ends_plugin_contexts"


def keep_context(profile: Profile, ctx: Any) -> None:
    _contexts()[profile.home] = ctx


def is_allowed(profile: Profile) -> bool:
    return config.hermes_setting(profile, *PERMISSION) is True


def takes_a_chat(inject_message: Any) -> bool:
    """Hermes 0.19.0 can only add a message to the terminal chat that it runs in."""
    return callable(inject_message) and "session_key" in inspect.signature(inject_message).parameters


def is_possible(own: Profile, owner: str) -> bool:
    """Whether Hermes has loaded the plugin for that profile in this process, and may wake its chats."""
    with suppress(LooseEndsError):
        profile = _profile(own, owner)
        return profile.home in _contexts() and is_allowed(profile)
    return False


def wake(own: Profile, owner: str, session_id: str, text: str) -> bool:
    """Whether Hermes accepted the text as the next message of that chat. Ask `is_possible` first."""
    from . import sessions

    with suppress(Exception):  # The chat then hears on its next turn, as it always does.
        ctx = _contexts()[(profile := _profile(own, owner)).home]
        if not (latest := sessions.latest_of(profile, session_id)):
            return False
        manager = getattr(ctx, "_manager", None)
        if terminal := getattr(manager, "_cli_ref", None):
            # Here Hermes ignores which chat is named, and would interrupt a turn.
            is_idle = not getattr(terminal, "_agent_running", False)
            return terminal.session_id == latest.id and is_idle and bool(ctx.inject_message(text))
        if latest.key.startswith("agent:"):
            # After /new, the conversation's key belongs to another chat. Profiles' keys can be equal.
            is_ours = profile == homes.current() or latest.key.startswith(f"agent:{profile.name}:")
            key = latest.key if is_ours and not latest.end_reason else None
        else:
            # A messaging gateway accepts any key, and only later finds that it has no such chat.
            key = None if getattr(manager, "has_gateway_message_injector", False) else latest.id
        return bool(key and takes_a_chat(ctx.inject_message) and ctx.inject_message(text, session_key=key))
    return False


def _profile(own: Profile, owner: str) -> Profile:
    return own if own.name == owner else homes.resolve(owner)


def _contexts() -> dict[Path, Any]:
    contexts: dict[Path, Any] = vars(sys.modules.setdefault(_SHARED, ModuleType(_SHARED))).setdefault(
        "all", {}
    )
    return contexts
