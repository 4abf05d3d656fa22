"""What plain `loose-ends` does. It stands apart from Today's other commands, so as to load less."""

import sys
from argparse import Namespace

from ..core import terminal
from ..hermes import homes, runtime
from ..today import printing, service, shown
from .sources import SOURCES, watches_nothing


def show(args: Namespace) -> None:
    now = service.read(profile := homes.resolve(args.owner), SOURCES)
    height = terminal.size().lines if sys.stdout.isatty() and not args.all else None
    closing = printing.NOTHING_WATCHED if watches_nothing(profile) else printing.HOW_TO_ACT * bool(now.items)
    printed = now.items
    if args.json:
        terminal.as_json(now)
    else:
        printed = printing.to_terminal(now, closing, height)
    if not runtime.is_agents_shell():
        waiting = {each for row in now.items + now.snoozed for each in (row.id, *row.related)}
        items = [item for row in printed for item in (row, *row.parts)]
        features = {source.name for source in SOURCES if source.must_be_opened}
        shown.remember(profile, items, waiting, {item.id for item in items if item.feature in features})
