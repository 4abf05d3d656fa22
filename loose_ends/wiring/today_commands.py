"""What the actions of `loose-ends today`, and `loose-ends digest`, do."""

import sys
from argparse import Namespace

from ..core import terminal
from ..core.errors import invalid
from ..hermes import cron_scripts, homes, runtime
from ..sources import Performed
from ..today import detail_printing, printing, privacy, service, shown, snoozes, triage
from .sources import SOURCES, outbound_rules


def show_row(args: Namespace) -> None:
    row = triage.detail(profile := homes.resolve(args.owner), SOURCES, args.row)
    terminal.show(row, args.json, detail_printing.row)
    if not runtime.is_agents_shell():
        shown.remember(profile, (row, *row.parts))


def act(args: Namespace) -> None:
    text, is_from_agent = " ".join(args.text) or None, runtime.is_agents_shell()
    request = triage.Request(
        args.row, args.action, "terminal", text, args.note, args.revision, None, is_from_agent
    )
    terminal.show(triage.act(homes.resolve(args.owner), SOURCES, request), args.json, detail_printing.acted)


def note(args: Namespace, performed: Performed) -> None:
    if not runtime.is_agents_shell():
        triage.note(homes.resolve(args.owner), "terminal", performed)


def undo(args: Namespace) -> None:
    undone = triage.undo(
        homes.resolve(args.owner), SOURCES, "terminal", args.undo_id, runtime.is_agents_shell()
    )
    terminal.show(undone, args.json, lambda _: terminal.line(undone.message))


def list_snoozed(args: Namespace) -> None:
    terminal.show(service.read(homes.resolve(args.owner), SOURCES).snoozed, args.json, printing.snoozed)


def list_hidden(args: Namespace) -> None:
    profile = homes.resolve(args.owner)
    terminal.show(
        privacy.hidden(profile, SOURCES, outbound_rules(profile)), args.json, detail_printing.hidden
    )


def snooze(args: Namespace) -> None:
    until = None if args.until is None else snoozes.parse_time(args.until)
    done = triage.snooze(homes.resolve(args.owner), SOURCES, "terminal", args.id, until)
    terminal.show(done, args.json, printing.snooze)


def digest(args: Namespace) -> None:
    from ..today import digest as digests

    profile = homes.resolve(args.owner)
    script = cron_scripts.path_of(profile, _digest_command(args))
    # Nobody may have opened the page for days. But what needs the user may be asked for every minute.
    if args.only != "needs_you":
        service.refresh(profile, SOURCES)
    if not args.all:
        digests.forget_undelivered(profile, script)
    listing = service.collect(profile, SOURCES)
    whole = privacy.for_messages(profile, service.arrange(profile, listing), SOURCES, outbound_rules(profile))
    now = digests.only(whole, args.only)
    made, rows = digests.of_everything(now) if args.all else digests.of_news(profile, now, whole)
    terminal.show(made, args.json, lambda told: print(told.text, end="\n" * bool(told.text)))
    # Only what has left this process counts as told.
    sys.stdout.flush()
    if not sys.stdout.isatty():
        shown.remember_in_chat(profile, shown.DIGEST, rows)
    if not args.all:
        elsewhere = (each for row in whole.items for each in (row.id, *row.related))
        digests.mark_told(
            profile, now, {*listing.unlisted, *(each.id for each in listing.spares), *elsewhere}, script
        )


def _digest_command(args: Namespace) -> list[str]:
    return ["digest", "--only", args.only] if args.only else ["digest"]


def schedule(args: Namespace) -> None:
    from ..hermes import cron

    if args.when and not args.deliver:
        raise invalid("Say where the digest goes, as in: --deliver telegram")
    done = cron.change(homes.current(), _digest_command(args), args.when, args.deliver, args.remove)
    terminal.show(done, args.json, lambda job: terminal.line(job.sentence()))
