"""What Hermes calls when it loads the plugin. This runs in every agent process, so it only registers."""

import sys
from argparse import ArgumentParser, Namespace
from typing import Any

SUMMARY = "Show what is waiting on you, and where you left off"
_RUNS_WITHOUT_SLASH_COMMANDS = (
    "loose-ends",
    "-z",
    "--oneshot",
    "tools",
    "skills",
    "kanban",
    "doctor",
    "status",
)


def register(ctx: Any) -> None:
    ctx.register_cli_command("loose-ends", SUMMARY, _add_arguments, _run)
    # Registering a slash command makes Hermes import prompt_toolkit, a tenth of its start.
    if "".join(sys.argv[1:2]) not in _RUNS_WITHOUT_SLASH_COMMANDS:
        ctx.register_command("loose-ends", _slash_command, SUMMARY)


def _add_arguments(parser: ArgumentParser) -> None:
    from . import cli

    cli.add_arguments(parser)


def _run(args: Namespace) -> None:
    from . import cli

    cli.run(args)


def _slash_command(arguments: str = "") -> str:
    from . import today

    return today.for_chat(arguments)
