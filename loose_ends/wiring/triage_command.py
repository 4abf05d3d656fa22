"""What `loose-ends triage` does. Most features load only after its first rows are on the screen."""

import os
import sys
from argparse import Namespace
from functools import partial

from ..core.errors import LooseEndsError, invalid
from ..hermes import homes
from ..hermes.homes import Profile
from ..today import service
from ..today.service import Sources

_INSTEAD = "For a printout, run: hermes loose-ends"


def run(args: Namespace) -> None:
    _require_a_terminal(args)
    profile = homes.resolve(args.owner)

    from ..corkboard import items as corkboard
    from ..today.tui import first_frame
    from ..today.tui.state import State

    (state := State()).listed.update(service.preview(profile, [corkboard.SOURCE]), is_whole=False)
    with first_frame.shown(state) as hand_over:
        from ..today.tui.app import Triage

        Triage(state, profile, _sources, partial(_hint, profile)).run(hand_over)


def _require_a_terminal(args: Namespace) -> None:
    if args.json:
        raise invalid("triage prints no JSON. For that, run: hermes loose-ends today --json")
    is_terminal = all(each and each.isatty() for each in (sys.stdin, sys.stdout))
    if not is_terminal or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        raise LooseEndsError("NO_TERMINAL", f"triage needs a terminal. {_INSTEAD}")


def _sources() -> Sources:
    from .sources import SOURCES

    return SOURCES


def _hint(profile: Profile) -> str:
    from ..today.printing import NOTHING_WATCHED
    from .sources import watches_nothing

    return NOTHING_WATCHED if watches_nothing(profile) else ""
