"""Declares `loose-ends today`, `triage` and `digest`. The wiring runs them, with every feature."""

from argparse import SUPPRESS
from collections.abc import Callable
from typing import get_args

from ..core.commands import Commands, Handler, add_command, add_schedule, set_handler
from ..core.items import Section

OWNER = "use this profile's switches and model cards"
_ROW = "the row's number, its repository's name, its id, or a unique start of that"


def add_commands(
    commands: Commands, handler: Callable[[str], Handler], printout: Handler, full_screen: Handler
) -> None:
    today = add_command(
        commands,
        "today",
        "Show everything that waits, from all profiles",
        printout,
        owner=OWNER,
        for_agents=True,
    )
    today.add_argument("--all", action="store_true", help="print every row, though the window is too small")
    actions = today.add_subparsers(metavar="ACTION")
    show = add_command(
        actions, "show", "Show all that is needed to decide on a row", handler("show_row"), for_agents=True
    )
    do = add_command(actions, "do", "Do one of a row's actions", handler("act"))
    # Else a `--no` among the words would be taken for `--note`.
    do.allow_abbrev = False
    for each in (show, do):
        each.add_argument("row", metavar="ROW", help=_ROW)
    do.add_argument(
        "action", metavar="ACTION", help="an action's id or label, an option, done, dismiss or answer"
    )
    do.add_argument("text", metavar="TEXT", nargs="*", help="the answer, for an action that takes one")
    do.add_argument("--note", help="a note to go with the answer")
    do.add_argument("--revision", help="the one that you read; by default, what this terminal last showed")
    do.add_argument("--yes", action="store_true", help="do not ask, as a merge does after a failed check")
    undo = add_command(actions, "undo", "Take an action back", handler("undo"))
    undo.add_argument("undo_id", metavar="UNDO_ID", nargs="?", help="by default, the last in this terminal")
    add_command(
        actions, "hidden", "List what your exclusions hide, and by which word", handler("list_hidden")
    )
    snooze = add_command(actions, "snooze", "Hide a row until a time, or until it changes", handler("snooze"))
    wake = add_command(actions, "wake", "Bring a snoozed row back", handler("snooze"))
    for each in (snooze, wake):
        each.add_argument("id", help=_ROW)
    snooze.add_argument(
        "until", nargs="?", default="tomorrow", help="tomorrow, 3h, 3d, 2w, a date, or a date and time"
    )
    wake.set_defaults(until=None)
    add_command(actions, "snoozed", "List the snoozed rows", handler("list_snoozed"))

    summary = "Clear Today from the keyboard, in a full-screen list"
    triage = commands.add_parser("triage", help=summary, description=summary)
    triage.add_argument("--owner", metavar="PROFILE", default=SUPPRESS, help=OWNER)
    set_handler(triage, full_screen)

    digest = add_command(
        commands,
        "digest",
        "Print what is new or has waited too long, if anything is",
        handler("digest"),
        for_agents="all",
    )
    digest.add_argument("--all", action="store_true", help="print everything, and count none of it as told")
    schedule = add_schedule(
        digest.add_subparsers(metavar="ACTION"), "Have Hermes's cron send the digest", handler("schedule")
    )
    digest.set_defaults(only=None)
    for each in (digest, schedule):
        each.add_argument(
            "--only", choices=get_args(Section), default=SUPPRESS, help="tell of this section alone"
        )
