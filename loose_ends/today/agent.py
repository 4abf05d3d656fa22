"""The read-only `loose_ends` tool."""

from collections.abc import Callable
from typing import Any

SCHEMA = {
    "name": "loose_ends",
    "description": (
        "What is waiting on the owner, and where they left off, across all their profiles: "
        "questions, blocked "
        "kanban cards, approvals, uncommitted work and unfinished chats, most pressing first. Read-only."
    ),
    "parameters": {
        "type": "object",
        "properties": {"section": {"type": "string", "enum": ["needs_you", "at_risk", "pick_up", "waiting"]}},
    },
}


def register(ctx: Any, handler: Callable[..., str]) -> None:
    ctx.register_tool(name="loose_ends", toolset="loose-ends", schema=SCHEMA, handler=handler)
