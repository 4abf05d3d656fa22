"""The one parser behind `hermes loose-ends` and `loose-ends`."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..core import VERSION
from ..core.commands import Commands, add_shared_flags, set_handler
from ..core.lazy import Deferred, lazy_callbacks
from ..corkboard import cli as corkboard
from ..install import cli as install
from ..pending import cli as pending
from ..pickup import cli as pickup
from ..projects import cli as projects
from ..study import cli as study
from ..today import cli as today
from . import SUMMARY

if TYPE_CHECKING:
    from ..pickup.other_features import OtherFeatures


def _features() -> "OtherFeatures":
    from .sources import FOR_PICKUP

    return FOR_PICKUP


_FEATURES: dict[str, Callable[[Commands], None]] = {
    "corkboard": corkboard.add_commands,
    "projects": projects.add_commands,
    "pickup": partial(pickup.add_commands, features=_features),
    "pending": pending.add_commands,
    "study": study.add_commands,
}
_today_handler = lazy_callbacks(f"{__package__}.today_commands")
_printout = lazy_callbacks(f"{__package__}.today_printout")("show")
_full_screen = lazy_callbacks(f"{__package__}.triage_command")("run")


def standalone_parser(only_today: bool = False) -> ArgumentParser:
    parser = ArgumentParser(prog="loose-ends")
    add_arguments(parser, only_today)
    return parser


def add_arguments(parser: ArgumentParser, only_today: bool = False) -> None:
    """Declares the commands and their flags.

    `only_today` leaves out the fifty other commands, which take longer to declare than Today to print.
    """
    parser.description = f"{SUMMARY}. With no command, show Today."
    parser.add_argument("--version", action="version", version=f"loose-ends {VERSION}")
    add_shared_flags(parser, today.OWNER)
    set_handler(parser, _printout, for_agents=True)
    parser.set_defaults(json=False, owner=None, all=False)
    commands = parser.add_subparsers(dest="loose_ends_command", metavar="COMMAND")
    today.add_commands(commands, _today_handler, _printout, _full_screen)
    if only_today:
        return
    for add_commands in _FEATURES.values():
        add_commands(commands)
    install.add_commands(commands)


def add_corkboard_arguments(parser: ArgumentParser) -> None:
    """Declares `hermes corkboard`, which people's scripts and cron jobs call."""
    add_shared_flags(parser, owner=None)
    parser.set_defaults(loose_ends_command="corkboard", json=False, owner=None)
    corkboard.add_arguments(parser)


def run(args: Namespace, is_job: bool = False) -> None:
    """Gives the handler its `caller` and its `gate`. Failure is an exit, since Hermes ignores a result."""
    from ..actions import callers
    from ..core import terminal
    from .gates import gate_for_command

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    args.caller = callers.in_terminal()
    args.stays_here = not (args.caller.is_agent or is_job)
    args.gate = Deferred(partial(gate_for_command, args.caller, is_job))
    opening = args.loose_ends_for_agents
    try:
        if not (getattr(args, opening) if isinstance(opening, str) else opening):
            args.caller.require_owner()
        if not args.stays_here:
            args.gate.require_rules()
        if args.loose_ends_command in _FEATURES:
            from ..hermes import config

            config.require_on_for(args.owner, args.loose_ends_command)
        args.loose_ends_handler(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except Exception as fault:
        terminal.complain(args.gate.failure(fault))
        raise SystemExit(1) from None
