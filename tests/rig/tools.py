"""The plugin's tools and slash commands, as it registers them with Hermes."""

import json
from types import SimpleNamespace
from typing import Any
from unittest import mock

from loose_ends.corkboard import agent as corkboard
from loose_ends.projects import agent as projects
from loose_ends.study import agent as study
from loose_ends.wiring import gates


def call(name: str, arguments: object, session_id: str | None = None) -> Any:
    """Whether or not its feature was on when Hermes started."""
    tools = [corkboard.TOOL]
    projects.register(tools.append)
    study.register(mock.Mock(), mock.Mock(following=lambda handler: handler), tools.append)
    (tool,) = (each for each in tools if each.schema["name"] == name)
    return json.loads(gates.run_tool(tool, arguments, session_id))


def registered() -> SimpleNamespace:
    """`tools` has each tool's schema and handler, and `commands` each slash command's handler, by name."""
    import loose_ends

    ctx = mock.Mock()
    with mock.patch("sys.argv", ["hermes"]), mock.patch("loose_ends.hermes.turns.waking.keep_context"):
        loose_ends.register(ctx)
    return SimpleNamespace(
        tools={each.kwargs["name"]: each.kwargs for each in ctx.register_tool.call_args_list},
        commands={each.args[0]: each.args[1] for each in ctx.register_command.call_args_list},
    )
