"""What plain `loose-ends` does. It stands apart from Today's other commands, so as to load less."""

import sys
from argparse import Namespace

from ..actions import shown
from ..core import terminal
from ..hermes import homes
from ..today import printing, privacy, ranking, service
from .sources import SOURCES, watches_nothing


def show(args: Namespace) -> None:
    now = privacy.released(args.gate, service.read(profile := homes.resolve(args.owner), SOURCES), SOURCES)
    height = terminal.size().lines if sys.stdout.isatty() and not args.all else None
    closing = printing.NOTHING_WATCHED if watches_nothing(profile) else printing.HOW_TO_ACT * bool(now.items)
    printed = now.items + now.snoozed
    if args.json:
        terminal.as_json(now)
    else:
        printed = printing.to_terminal(now, closing, height)
    shown.remember(profile, args.caller, ranking.everything_in(printed))
