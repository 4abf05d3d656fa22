"""What Hermes calls when it loads the plugin. This runs in every agent process, so it only registers."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from ..core.lazy import lazy_callbacks
from ..core.tools import Tool
from . import SUMMARY

_RUNS_WITHOUT_SLASH_COMMANDS = (
    "loose-ends", "corkboard", "-z", "--oneshot", "tools", "skills", "kanban", "doctor", "status",
)  # fmt: skip
_PLUGIN = __name__.rpartition(".wiring.")[0]
_cli, _gates, _today = (lazy_callbacks(f"{__package__}.{name}") for name in ("cli", "gates", "today"))
_note_sender = lazy_callbacks(f"{_PLUGIN}.hermes.host.senders")("note")
corkboard_in_chat = partial(
    _gates("run_slash_command"), "corkboard", lazy_callbacks(f"{_PLUGIN}.corkboard.slash")("reply")
)


def register(ctx: Any) -> None:
    from ..activity import agent as activity
    from ..corkboard import agent as corkboard
    from ..hermes import config, homes
    from ..hermes.host import runtime
    from ..hermes.turns import waking
    from ..hermes.turns.turn_hooks import TurnHooks
    from ..install import replaced
    from ..processes import note_loaded_keys
    from ..projects import agent as projects
    from ..review import agent as review
    from ..study import agent as study
    from ..today import agent as today

    note_loaded_keys()
    profile, turns = homes.current(), TurnHooks(ctx)
    taken = replaced.features_left(profile)

    def is_ours(feature: str) -> bool:
        return feature not in taken and config.is_surely_on(profile, feature)

    def add_tool(tool: Tool) -> None:
        handler = partial(_gates("run_tool"), tool)
        name, schema = tool.schema["name"], tool.schema
        ctx.register_tool(name=name, toolset=tool.toolset, schema=schema, handler=handler, **tool.options)

    ctx.register_cli_command("loose-ends", SUMMARY, _cli("add_arguments"), _cli("run"))
    ctx.register_tool(
        name="loose_ends", toolset=today.TOOLSET, schema=today.SCHEMA, handler=_today("for_agent")
    )
    slash_commands: dict[str, tuple[Callable[[str], str], str]] = {
        name: (partial(_today("for_chat"), name=name), SUMMARY) for name in ("loose-ends", "le")
    }
    if is_ours("activity"):
        activity.register(ctx)
    if is_ours("projects"):
        projects.register(add_tool)
    if is_ours("review"):
        review.register(ctx)
    if is_ours("corkboard"):
        corkboard.register(ctx, turns, add_tool)
        waking.keep_context(profile, ctx)
        ctx.register_cli_command("corkboard", corkboard.SUMMARY, _cli("add_corkboard_arguments"), _cli("run"))
        slash_commands["corkboard"] = (corkboard_in_chat, corkboard.SUMMARY)
    if is_ours("study"):
        study.register(ctx, turns, add_tool)
    # Registering a slash command makes Hermes import prompt_toolkit, a tenth of its start.
    if "".join(sys.argv[1:2]) not in _RUNS_WITHOUT_SLASH_COMMANDS:
        ctx.register_hook("pre_gateway_dispatch", partial(_note_sender, tuple(slash_commands)))
        for name, (handler, summary) in slash_commands.items():
            # Without a hint, Discord's command has no field for the words after it.
            ctx.register_command(name, runtime.off_the_loop(handler), summary, args_hint="[words]")
