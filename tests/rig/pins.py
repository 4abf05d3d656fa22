"""Corkboard's tool and slash command, wired as Hermes gets them."""

import json
from typing import Any

from loose_ends.corkboard import tools
from loose_ends.wiring.plugin import corkboard_in_chat, exclusions_of


def tool(action: str, session: str | None, **arguments: Any) -> Any:
    return json.loads(tools.call({"action": action, **arguments}, session, exclusions_of=exclusions_of))


def pin(session: str | None, title: str, **fields: Any) -> Any:
    return tool("pin", session, title=title, **fields)["pin"]


def slash_command(typed: str) -> str:
    return corkboard_in_chat(typed)
