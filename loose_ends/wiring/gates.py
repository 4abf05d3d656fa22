"""Puts every tool and slash command behind the gate for what leaves, so that none can forget it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..actions import callers
from ..core.tools import Tool
from ..hermes import homes
from ..hermes.homes import Profile
from ..hermes.host import runtime

if TYPE_CHECKING:
    from ..outbound.gate import Channel, Gate, Rules

SlashCommand = Callable[["Gate", callers.Caller, str], str]


def gate_for(profile: Profile, channel: "Channel") -> "Gate":
    from ..outbound.gate import Gate

    return Gate(profile, channel, _rules)


def gate_for_command(caller: callers.Caller, is_job: bool) -> "Gate":
    """Picks the gate for what a command prints.

    What a job of ours prints, cron delivers to a chat. What an agent's shell prints goes to its model.
    """
    present = homes.current()
    if not caller.is_agent:
        return gate_for(present, "chat" if is_job else "screen")
    from ..hermes.chats import sessions

    # `hermes -p` changes the home, and not whose agent this is.
    own = sessions.owner_of(
        [present, *homes.all_profiles(present)], runtime.session_value("HERMES_SESSION_ID")
    )
    return gate_for(own or present, "model")


def run_tool(tool: Tool, arguments: object, session_id: str | None = None, **_: Any) -> str:
    return gate_for(homes.current(), "model").tool_result(tool, arguments, session_id)


def run_slash_command(name: str, command: SlashCommand, typed: str = "") -> str:
    from ..hermes.host import senders

    gate = gate_for(homes.current(), "chat")

    def work() -> str:
        conversation, words = senders.admit(name, typed)
        return command(gate, callers.in_chat(conversation), words)

    return gate.reply(work)


def _rules(profile: Profile) -> "Rules":
    """Loads the rules for what may leave, which Pickup keeps.

    They load only when something has to be judged.
    """
    from .sources import outbound_rules

    return outbound_rules(profile)
