"""What `loose-ends pending` does."""

from argparse import Namespace

from ..core import terminal
from . import printing, service


def show_overview(args: Namespace) -> None:
    overview = service.overview(args.owner, args.subsystem)
    terminal.show(overview, args.json, lambda found: printing.overview(found, args.all))
