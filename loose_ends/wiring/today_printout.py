"""What plain `loose-ends` does. It stands apart from Today's other commands, so as to load less."""

import sys
from argparse import Namespace

from ..actions import shown
from ..core import terminal
from ..hermes import homes
from ..listings.store import Depth
from ..today import ranking, service
from ..today.printout import printing
from .sources import SOURCES


def show(args: Namespace) -> None:
    profile, is_screen = homes.resolve(args.owner), args.stays_here
    depth: Depth = "everything" if not is_screen else "briefs" if args.json else "rows"
    now = service.arrange(profile, service.collect_current(profile, SOURCES, depth, terminal.counting))
    if not is_screen:
        from ..today import privacy

        now = privacy.released(args.gate, now, SOURCES)
    height = terminal.size().lines if sys.stdout.isatty() and not args.all else None
    closing = now.hint or (printing.HOW_TO_ACT if now.items else "")
    printed, cut = now.items + now.snoozed, set[str]()
    if args.json:
        terminal.as_json(now)
    else:
        printed = printing.to_terminal(now, closing, height)
        cut = printing.cut_by_window(printed)
    shown.remember(profile, args.caller, ranking.everything_in(printed), cut=cut)
