"""Declares `loose-ends today` and `loose-ends digest`. The wiring runs them, with every feature."""

from collections.abc import Callable

from ..core.commands import Commands, Handler, add_command, add_schedule

OWNER = "use this profile's switches and model cards"


def add_commands(commands: Commands, handler: Callable[[str], Handler]) -> None:
    today = add_command(
        commands, "today", "Show everything that waits, from all profiles", handler("show"), owner=OWNER
    )
    today.add_argument("--all", action="store_true", help="in a terminal, show long sections in full")
    actions = today.add_subparsers(metavar="ACTION")
    snooze = add_command(actions, "snooze", "Hide a row until a time, or until it changes", handler("snooze"))
    wake = add_command(actions, "wake", "Bring a snoozed row back", handler("snooze"))
    for each in (snooze, wake):
        each.add_argument("id", help="the row's id, or a unique start of it")
    snooze.add_argument("until", help="tomorrow, 3h, 3d, 2w, a date, or a date and time")
    wake.set_defaults(until=None)
    add_command(actions, "snoozed", "List the snoozed rows", handler("list_snoozed"))

    digest = add_command(
        commands, "digest", "Print what is new or has waited too long, if anything is", handler("digest")
    )
    digest.add_argument("--all", action="store_true", help="print everything, and count none of it as told")
    add_schedule(
        digest.add_subparsers(metavar="ACTION"), "Have Hermes's cron send the digest", handler("schedule")
    )
