"""What `loose-ends triage` does. Most features load only after its first rows are on the screen."""

import os
import sys
from argparse import Namespace
from functools import partial

from ..core.errors import LooseEndsError
from ..hermes import homes, runtime
from ..hermes.homes import Profile
from ..today.service import Sources


def run(args: Namespace) -> None:
    instead = "For a printout, run: hermes loose-ends"
    if runtime.is_agents_shell():
        raise LooseEndsError(
            "OWNER_ONLY", f"triage is for the owner, and not for an agent's shell. {instead}"
        )
    is_terminal = all(each and each.isatty() for each in (sys.stdin, sys.stdout))
    if args.json or not is_terminal or os.environ.get("TERM", "").lower() in ("dumb", "unknown"):
        raise LooseEndsError(
            "NO_TERMINAL",
            f"triage needs a terminal, and prints no JSON. {instead}"
            if args.json
            else f"triage needs a terminal. {instead}",
        )
    profile = homes.resolve(args.owner)

    from ..corkboard import items as corkboard
    from ..today.tui.app import Triage

    Triage(profile, _sources, partial(_hint, profile)).run(first=[corkboard.SOURCE])


def _sources() -> Sources:
    from .sources import SOURCES

    return SOURCES


def _hint(profile: Profile) -> str:
    from ..today.printing import NOTHING_WATCHED
    from .sources import watches_nothing

    return NOTHING_WATCHED if watches_nothing(profile) else ""
