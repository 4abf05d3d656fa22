"""Corkboard's tool and slash command, wired as Hermes gets them."""

from typing import Any

from loose_ends.wiring.plugin import corkboard_in_chat

from . import tools


def tool(action: str, session: str | None, **arguments: Any) -> Any:
    return tools.call("corkboard", {"action": action, **arguments}, session)


def pin(session: str | None, title: str, **fields: Any) -> Any:
    return tool("pin", session, title=title, **fields)["pin"]


def slash_command(typed: str) -> str:
    return corkboard_in_chat(typed)
