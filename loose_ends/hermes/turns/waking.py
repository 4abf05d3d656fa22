"""Starts a turn in a chat that this process runs, where Hermes can and the owner has allowed it."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from ... import private_names
from ...core import process_state
from ...core.errors import LooseEndsError
from .. import config, homes
from ..homes import Profile
from ..host.features import HOST

PERMISSION = ("plugins", "entries", "loose-ends", "allow_gateway_injection")


def keep_context(profile: Profile, ctx: Any) -> None:
    _contexts()[profile.home] = ctx


def is_allowed(profile: Profile) -> bool:
    return config.hermes_setting(profile, *PERMISSION) is True


def is_possible(own_profile: Profile, owner: str) -> bool:
    """Says whether Hermes has loaded the plugin for that profile in this process, and may wake its chats."""
    with suppress(LooseEndsError):
        profile = _profile(own_profile, owner)
        return profile.home in _contexts() and is_allowed(profile)
    return False


def wake(own_profile: Profile, owner: str, session_id: str, text: str) -> bool:
    """Sends the text as the next message of that chat, and returns whether Hermes accepted it.

    Ask `is_possible` first.
    """
    from ..chats import sessions

    with suppress(Exception):  # The chat then hears on its next turn, as it always does.
        ctx = _contexts()[(profile := _profile(own_profile, owner)).home]
        if not (latest := sessions.latest_of(profile, session_id)):
            return False
        manager = private_names.attribute(ctx, "_manager")
        if terminal := private_names.attribute(manager, "_cli_ref"):
            # Here Hermes ignores which chat is named, and would interrupt a turn.
            is_idle = not private_names.attribute(terminal, "_agent_running")
            return terminal.session_id == latest.id and is_idle and bool(ctx.inject_message(text))
        if latest.key.startswith("agent:"):
            # After /new, the conversation's key belongs to another chat. Profiles' keys can be equal.
            is_ours = profile == homes.current() or latest.key.startswith(f"agent:{profile.name}:")
            key = latest.key if is_ours and not latest.end_reason else None
        else:
            # A messaging gateway accepts any key, and only later finds that it has no such chat.
            key = None if getattr(manager, "has_gateway_message_injector", False) else latest.id
        return bool(key and HOST.can_wake_chats and ctx.inject_message(text, session_key=key))
    return False


def _profile(profile: Profile, owner: str) -> Profile:
    return profile if profile.name == owner else homes.resolve(owner)


def _contexts() -> dict[Path, Any]:
    """Gives them by home. Hermes loads the package again for its routes, and gives that copy no context."""
    contexts: dict[Path, Any] = process_state.shared("plugin_contexts").setdefault("all", {})
    return contexts
