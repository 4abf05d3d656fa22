"""Declares subcommands. Hermes builds our parser for every plugin command, so this imports little."""

import argparse
from collections.abc import Callable
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Handler = Callable[[argparse.Namespace], None]


def add_command(
    commands: Commands,
    name: str,
    summary: str,
    handler: Handler,
    *,
    owner: str | None = None,
    for_agents: bool | str = False,
) -> argparse.ArgumentParser:
    """Adds a command that only the owner can run. `owner` is the help text of `--owner`, if it takes that.

    `for_agents` opens it to an agent's shell: always, or with the flag of that name. What it prints there
    reaches a model, so its handler passes that through `args.gate`.
    """
    parser = commands.add_parser(name, help=summary, description=summary)
    set_handler(parser, handler, for_agents)
    add_shared_flags(parser, owner)
    return parser


def set_handler(parser: argparse.ArgumentParser, handler: Handler, for_agents: bool | str = False) -> None:
    parser.set_defaults(loose_ends_handler=handler, loose_ends_for_agents=for_agents)


def add_shared_flags(parser: argparse.ArgumentParser, owner: str | None) -> None:
    # Without a default, a flag given before the subcommand survives it.
    unset = argparse.SUPPRESS
    parser.add_argument("--json", action="store_true", default=unset, help="print the result as JSON")
    if owner:
        parser.add_argument("--owner", metavar="PROFILE", default=unset, help=owner)


def add_schedule(commands: Commands, summary: str, handler: Handler) -> argparse.ArgumentParser:
    parser = add_command(commands, "schedule", summary, handler)
    parser.add_argument(
        "when", nargs="?", help="cron fields in quotes, or “every 2h”; without it, show the job"
    )
    parser.add_argument("--deliver", metavar="TARGET", help="where its output goes, such as telegram")
    parser.add_argument("--remove", action="store_true", help="take the job away")
    return parser
