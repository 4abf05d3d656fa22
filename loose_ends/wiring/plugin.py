"""What Hermes calls when it loads the plugin. This runs in every agent process, so it only registers."""

from argparse import ArgumentParser, Namespace
from typing import Any

SUMMARY = "Show what is waiting on you, and where you left off"


def register(ctx: Any) -> None:
    ctx.register_cli_command("loose-ends", SUMMARY, _add_arguments, _run)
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
