"""What `loose-ends triage` does."""

import os
import sys
from argparse import Namespace

from ..core.errors import LooseEndsError, invalid
from ..hermes import homes
from .sources import SOURCES

_INSTEAD = "For a printout, run: hermes loose-ends"


def run(args: Namespace) -> None:
    _require_a_terminal(args)
    profile = homes.resolve(args.owner)

    from ..today.tui.app import Triage

    Triage(profile, SOURCES).run()


def _require_a_terminal(args: Namespace) -> None:
    if args.json:
        raise invalid("triage prints no JSON. For that, run: hermes loose-ends today --json")
    is_terminal = all(each and each.isatty() for each in (sys.stdin, sys.stdout))
    if not is_terminal or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        raise LooseEndsError("NO_TERMINAL", f"triage needs a terminal. {_INSTEAD}")
