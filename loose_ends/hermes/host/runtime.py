"""What the Hermes process around us is doing, and what it offers."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ...core import AGENT_MARKS


def is_agents_shell() -> bool:
    """Says whether this runs in an agent's shell.

    That is only meaningful in a command's own process: a server sets these marks for its own chats too.
    """
    return any(os.environ.get(name) for name in AGENT_MARKS)


def worker_card() -> str | None:
    return os.environ.get("HERMES_KANBAN_TASK") or None


def is_cron_run() -> bool:
    """Says whether this is a cron run.

    That is only meaningful on a Hermes that notes it for each run: 0.19.0 marks its whole process for good.
    """
    return bool(session_value("HERMES_CRON_SESSION"))


def session_value(name: str) -> str:
    """Reads what Hermes notes about the chat whose turn this thread runs."""
    read = getattr(sys.modules.get("gateway.session_context"), "get_session_env", None)
    return str(read(name) or "") if read else os.environ.get(name, "")


def conversation() -> str:
    """Names the conversation that a slash command was typed in.

    Empty where Hermes does not say, as on 0.19.0.
    """
    return session_value("HERMES_SESSION_KEY")


def off_the_loop(handler: Callable[[str], str]) -> Callable[[str], Any]:
    """Wraps a slash command's handler, so that it runs off the event loop.

    The gateway of 0.19.0 calls it on its event loop, and awaits a coroutine.
    """

    def call(arguments: str = "") -> Any:
        if asyncio := sys.modules.get("asyncio"):
            with suppress(RuntimeError):
                asyncio.get_running_loop()
                return asyncio.to_thread(handler, arguments)
        return handler(arguments)

    return call


def is_background_review() -> bool:
    """Says whether this is Hermes's background review.

    After a turn, Hermes can review the chat in a hidden one that has the same session id.
    """
    is_review = getattr(sys.modules.get("tools.skill_provenance"), "is_background_review", None)
    return bool(is_review and is_review())


def is_unattended(platform: str | None) -> bool:
    """Says whether nobody reads along, as in a kanban worker, a cron job or a delegate."""
    return bool(worker_card()) or platform in ("kanban", "cron", "subagent", "tool")


def has_succeeded(completed: bool, outcome: dict[str, Any]) -> bool:
    """Reads the arguments of `on_session_end`, which fires after every turn."""
    return completed and not (outcome.get("interrupted") or outcome.get("failed"))


def announce(event: str, payload: dict[str, Any]) -> None:
    """Sends Desktop a hint to read again. Older Hermes has no such thing, and the screens poll anyway.

    Only a process that runs Desktop's gateway has listeners. In any other, Hermes would import that gateway
    to send the event, and the import points stdout at stderr.
    """
    if "tui_gateway.server" in sys.modules:
        with suppress(Exception):
            from hermes_cli.plugin_events import broadcast_plugin_event

            broadcast_plugin_event("loose-ends", event, payload)
