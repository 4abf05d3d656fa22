"""`loose-ends pending`."""

from argparse import Namespace

from ..core.commands import Commands, add_command


def add_commands(commands: Commands) -> None:
    summary = "Show the memory and skill writes that wait for approval"
    parser = add_command(commands, "pending", summary, _overview, owner="list only this profile's writes")
    parser.add_argument("--subsystem", choices=("memory", "skills"), help="list only this queue's writes")
    parser.add_argument("--all", action="store_true", help="list up to 1,000 writes, not just the oldest 20")


def _overview(args: Namespace) -> None:
    from ..core import terminal
    from . import printing, service

    overview = service.overview(args.owner, args.subsystem)
    terminal.show(overview, args.json, lambda found: printing.overview(found, args.all))
