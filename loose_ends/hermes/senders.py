"""Who sent the slash command that is being handled, and whether Hermes's rules let them see the reply.

Hermes tells a command's handler only its words. It checks its admin list against the name as typed, so
`/loose_ends` slips past a rule for `/loose-ends`. The sender is noted as the message comes in.
"""

import os
import secrets
from collections.abc import Collection
from contextvars import ContextVar
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from ..core.errors import LooseEndsError

_DIRECT = ("dm", "direct", "private")
_MAX_TICKETS = 256


@dataclass(frozen=True)
class Sender:
    # Tells this conversation from all others.
    chat: str
    # In a direct chat or the home channel, or one of Hermes's admins.
    may_see_all: bool
    # The commands that they may send. None for any.
    commands: frozenset[str] | None


_UNKNOWN = Sender("", may_see_all=False, commands=frozenset())
_sender: ContextVar[Sender | None] = ContextVar("sender", default=None)
# Under isolation a hook and a handler share no context, so the message itself carries a ticket.
_tickets: dict[str, Sender] = {}


def note(names: Collection[str], event: Any = None, gateway: Any = None, **_: Any) -> dict[str, str] | None:
    """The hook `pre_gateway_dispatch`. It runs before Hermes authorises the sender, so it never acts."""
    text = str(event.text or "").lstrip()
    if not text.startswith("/"):
        return None
    try:
        sender = _read(event.source, gateway)
    except Exception:
        sender = _UNKNOWN
    if not _is_isolated():
        _sender.set(sender)
        return None
    if len(_tickets) >= _MAX_TICKETS:
        del _tickets[next(iter(_tickets))]
    _tickets[ticket := f"ticket-{secrets.token_hex(8)}"] = sender
    command, rest, *_more = [*text.split(None, 1), ""]
    is_ours = command[1:].lower().partition("@")[0].replace("_", "-") in names
    return {"action": "rewrite", "text": f"{command} {ticket} {rest}"} if is_ours else None


def admit(name: str, typed: str) -> tuple[str | None, str]:
    """Returns the conversation, or None for a chat on this machine, and the words that were typed."""
    sender = _sender.get()
    if _tickets:
        ticket, _, typed = typed.partition(" ")
        # The entry stays, since it shows that this process serves a gateway.
        sender = _tickets.get(ticket, _UNKNOWN)
    if sender is None:
        return None, typed
    if sender is _UNKNOWN:
        raise _refused("Loose Ends cannot tell who sent this. Send the command itself, and not an alias.")
    if sender.commands is not None and sender.commands.isdisjoint((name, name.replace("-", "_"))):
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
    return Sender(
        f"{platform.value}/{source.chat_id}/{source.thread_id or ''}",
        may_see_all=is_admin or is_home or str(source.chat_type).lower() in _DIRECT,
        commands=frozenset(policy.user_allowed_commands) if policy.enabled and not is_admin else None,
    )


def _is_isolated() -> bool:
    return bool(os.environ.get("HERMES_PLUGIN_HOST_PROCESS"))


def _refused(detail: str) -> LooseEndsError:
    return LooseEndsError("NOT_ALLOWED_HERE", detail, 403)
