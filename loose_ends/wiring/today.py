"""Today for a chat and for a model."""

from typing import Any

from ..actions.callers import Caller
from ..core.tools import Tool
from ..outbound.gate import Gate
from ..today import agent, privacy, service, tools
from ..today.phone.chat_command import ChatCommand
from . import gates
from .sources import SOURCES


def reply(gate: Gate, caller: Caller, typed: str) -> str:
    return ChatCommand(gate, SOURCES, caller).reply(typed)


def answer_tool(gate: Gate, arguments: dict[str, Any], session_id: str | None) -> dict[str, Any]:
    today = privacy.released(gate, service.read_soon(gate.profile, SOURCES), SOURCES)
    return tools.answer(today, arguments.get("section"))


def for_chat(typed: str, name: str = "le") -> str:
    """Handles `/le`."""
    return gates.run_slash_command(name, reply, typed)


def for_agent(arguments: object, **context: Any) -> str:
    """Handles the `loose_ends` tool."""
    return gates.run_tool(Tool(agent.SCHEMA, agent.TOOLSET, answer_tool, if_done={}), arguments, **context)
