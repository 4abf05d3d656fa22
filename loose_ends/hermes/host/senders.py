"""Who sent the slash command that is being handled, and whether Hermes's rules let them see the reply.

Hermes tells a command's handler only its words. It checks its admin list against the name as typed, so
`/loose_ends` slips past a rule for `/loose-ends`. The sender is noted as the message comes in.
"""

import json
import os
from collections.abc import Collection
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any, NamedTuple

from ...core import process_state
from ...core.errors import LooseEndsError

_DIRECT = ("dm", "direct", "private")
# Under isolation a hook and a handler share no context, so the message itself carries its sender.
_TAG = "sender="


class Sender(NamedTuple):
    # Tells this conversation from all others. Empty when the sender is not known.
    chat: str = ""
    # In a direct chat or the home channel, or one of Hermes's admins.
    may_see_all: bool = False
    # The commands that they may send. None for any.
    commands: list[str] | None = None


def note(names: Collection[str], event: Any = None, gateway: Any = None, **_: Any) -> dict[str, str] | None:
    """Notes who sent a slash command, as the hook `pre_gateway_dispatch`.

    It runs before Hermes authorises the sender, so it never acts.
    """
    _shared()["serves_gateway"] = True
    text = str(event.text or "").lstrip()
    if not text.startswith("/"):
        return None
    try:
        sender = _read(event.source, gateway)
    except Exception:
        sender = Sender()
    if not _is_isolated():
        _shared()["sender"].set(tuple(sender))
        return None
    command, rest, *_more = [*text.split(None, 1), ""]
    if command[1:].lower().partition("@")[0].replace("_", "-") in names:
        return {"action": "rewrite", "text": f"{command} {_TAG}{json.dumps(sender).encode().hex()} {rest}"}
    # An alias would pass a typed tag on to us.
    return {"action": "rewrite", "text": f"{command} ? {rest}"} if rest.startswith(_TAG) else None


def admit(name: str, typed: str) -> tuple[str | None, str]:
    """Returns the conversation, or None for a chat on this machine, and the words that were typed."""
    noted = _shared()["sender"].get()
    if _is_isolated() and typed.startswith(_TAG):
        tag, _, typed = typed.removeprefix(_TAG).partition(" ")
        noted = json.loads(bytes.fromhex(tag))
    sender = Sender(*noted or ()) if noted or _shared()["serves_gateway"] else None
    if sender is None:
        return None, typed
    if not sender.chat:
        raise _refused("Loose Ends cannot tell who sent this. Send the command itself, and not an alias.")
    if sender.commands is not None and {name, name.replace("-", "_")}.isdisjoint(sender.commands):
        raise _refused(f"/{name} is admin-only here.")
    if not sender.may_see_all:
        raise _refused(
            "Others can read this chat, so Loose Ends stays out of it. Use a direct chat or the home "
            "channel, or have yourself listed in Hermes's group_allow_admin_from."
        )
    return sender.chat, typed


def _read(source: Any, gateway: Any) -> Sender:
    from gateway import slash_access
    from gateway.config import Platform, load_gateway_config

    platform = Platform(source.platform)
    config = load_gateway_config() if _is_isolated() else gateway.config
    if hasattr(slash_access, "policy_for_runner_source") and not _is_isolated():
        policy = slash_access.policy_for_runner_source(gateway, source)
    else:
        asked = SimpleNamespace(platform=platform, chat_type=source.chat_type)
        policy = slash_access.policy_for_source(config, asked)
    home = config.get_home_channel(platform)
    is_home = home is not None and str(home.chat_id) == str(source.chat_id)
    # With no list, Hermes calls everyone an admin.
    is_admin = bool(policy.enabled and policy.is_admin(source.user_id))
    # Hermes calls a Slack message to several people direct too.
    is_direct = str(source.chat_type).lower() in _DIRECT and (
        platform.value != "slack" or str(source.chat_id).startswith(("D", "U"))
    )
    return Sender(
        f"{platform.value}/{source.chat_id}/{source.thread_id or ''}",
        may_see_all=is_admin or is_home or is_direct,
        commands=sorted(policy.user_allowed_commands) if policy.enabled and not is_admin else None,
    )


def _shared() -> dict[str, Any]:
    state = process_state.shared("senders")
    state.setdefault("serves_gateway", False)
    state.setdefault("sender", ContextVar("sender", default=None))
    return state


def _is_isolated() -> bool:
    return bool(os.environ.get("HERMES_PLUGIN_HOST_PROCESS"))


def _refused(detail: str) -> LooseEndsError:
    return LooseEndsError("NOT_ALLOWED_HERE", detail, 403)
