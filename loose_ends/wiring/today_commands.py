"""What `loose-ends today` and `loose-ends digest` do."""

import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial

from ..core import terminal
from ..core.errors import LooseEndsError, invalid
from ..hermes import config, homes
from ..projects import sweep
from ..today import printing, service, snoozes
from . import today


def show(args: Namespace) -> None:
    printer = partial(printing.to_terminal, in_full=args.all or not sys.stdout.isatty())
    terminal.show(today.read(homes.resolve(args.owner)), args.json, printer)


def list_snoozed(args: Namespace) -> None:
    terminal.show(today.read(homes.resolve(args.owner)).snoozed, args.json, printing.snoozed)


def snooze(args: Namespace) -> None:
    until = None if args.until is None else snoozes.parse_time(args.until)
    profile = homes.resolve(args.owner)
    terminal.show(service.snooze(profile, today.read(profile), args.id, until), args.json, printing.snooze)


def digest(args: Namespace) -> None:
    from ..today import digest as digests

    profile = homes.resolve(args.owner)
    # Nobody waits for a digest, and nobody may have opened the page for days.
    with suppress(LooseEndsError):
        if config.is_on(profile, "projects") and sweep.is_stale(profile):
            sweep.run(profile)
    now = today.read_for_outside(profile)
    made = digests.of_everything(now) if args.all else digests.of_news(profile, now)
    terminal.show(made, args.json, lambda told: print(told.text, end="\n" * bool(told.text)))
    # Only what has left this process counts as told.
    sys.stdout.flush()
    if not args.all:
        digests.mark_told(profile, now)


def schedule(args: Namespace) -> None:
    from ..hermes import cron

    if args.when and not args.deliver:
        raise invalid("Say where the digest goes, as in: --deliver telegram")
    done = cron.change(homes.current(), ["digest"], args.when, args.deliver, args.remove)
    terminal.show(done, args.json, lambda job: terminal.line(job.sentence()))
