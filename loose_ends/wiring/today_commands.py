"""What the actions of `loose-ends today`, and `loose-ends digest`, do."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..actions import callers, shown, words
from ..actions.path import Receipt, UnconfirmedError
from ..core import terminal
from ..core.errors import LooseEndsError, invalid
from ..core.items import Listing
from ..core.text import one_line
from ..hermes import homes
from ..hermes.cron import job_scripts
from ..listings.store import Depth
from ..outbound.gate import JUDGED
from ..today import details, numbers, privacy, ranking, row_actions, service, snoozes
from ..today.models import Row
from ..today.phone import chat_line
from ..today.printout import detail_printing, printing
from ..today.replies import Acted, RowDetail, Snooze, Undone
from .gates import gate_for
from .sources import SOURCES


def show_row(args: Namespace) -> None:
    depth: Depth = "everything" if args.caller.is_agent else "briefs" if args.json else "rows"
    today = service.read(profile := homes.resolve(args.owner), SOURCES, depth)
    if args.caller.is_agent and numbers.number_in(args.row) is not None:
        # No other row need be judged.
        today = replace(today, items=[numbers.find(profile, today, args.row)[0]], snoozed=[])
    row, _ = numbers.find(profile, privacy.released(args.gate, today, SOURCES), args.row)
    if args.caller.is_agent:
        terminal.show(_for_an_agent(args, row), args.json, detail_printing.row)
        return
    terminal.show(details.show(profile, SOURCES, args.caller, row), args.json, detail_printing.row)


def _for_an_agent(args: Namespace, row: Row) -> RowDetail:
    outline = details.outline_of(row)
    blocks = privacy.released_blocks(args.gate, SOURCES, row) if row.number else None
    return replace(
        outline, blocks=[each for each in blocks or outline.blocks if each.type not in ("log", "diff")]
    )


def act(args: Namespace) -> None:
    terminal.require_whole(args.text, has_yes=args.yes)
    today = service.read(profile := homes.resolve(args.owner), SOURCES, "rows")
    typed, start = " ".join([args.action, *args.text]), f"{printing.COMMAND} today do {shlex.quote(args.row)}"
    verb = None if args.note else chat_line.verb_of(typed)
    if verb in ("show", "undo"):
        instead = f"show {shlex.quote(args.row)}" if verb == "show" else "undo"
        raise invalid(f"Nothing was done. For that, run: {printing.COMMAND} today {instead}")
    if verb:
        until = chat_line.time_in(typed, words.Line("terminal", start)) if verb == "snooze" else None
        receipt = row_actions.snooze(profile, SOURCES, args.caller, today, args.row, until, args.revision)
    else:
        asked = (args.caller, today, args.row, typed, start, args.note, args.revision)
        receipt = _asking_first(partial(row_actions.type_words, profile, SOURCES, *asked), args)
    terminal.show(
        Acted(receipt.message, receipt.undo_id, receipt.why_final), args.json, detail_printing.acted
    )


def _asking_first(attempt: Callable[[str | bool], Receipt], args: Namespace) -> Receipt:
    try:
        return attempt(args.yes)
    except UnconfirmedError as unconfirmed:
        if args.json or not args.caller.has_keyboard:
            raise
        question = unconfirmed.action.confirmation or ""
        if not terminal.agrees(one_line(f"{question} {unconfirmed.action.label}?"), by_default=False):
            raise LooseEndsError(unconfirmed.code, "Nothing was done.", 409) from None
        return attempt(question)


def undo(args: Namespace) -> None:
    receipt = row_actions.undo(homes.resolve(args.owner), SOURCES, args.caller, args.undo_id)
    terminal.show(Undone(receipt.message), args.json, lambda _: terminal.line(receipt.message))


def list_snoozed(args: Namespace) -> None:
    terminal.show(
        service.read(homes.resolve(args.owner), SOURCES, "briefs").snoozed, args.json, printing.snoozed
    )


def list_hidden(args: Namespace) -> None:
    found = privacy.hidden(gate_for(homes.resolve(args.owner), "chat"), SOURCES)
    terminal.show(found, args.json, detail_printing.hidden)


def snooze(args: Namespace) -> None:
    until = None if args.until is None else snoozes.parse_time(args.until)
    today = service.read(profile := homes.resolve(args.owner), SOURCES, "rows")
    receipt = row_actions.snooze(profile, SOURCES, args.caller, today, args.id, until)
    terminal.show(
        Snooze(receipt.result, until, receipt.undo_id, receipt.message), args.json, detail_printing.acted
    )


def digest(args: Namespace) -> None:
    from ..today.phone import digest as digests

    profile = homes.resolve(args.owner)
    script = job_scripts.path_of(profile, _digest_command(args))
    if not args.all:
        digests.forget_undelivered(profile, script)
    found = service.collect_current(profile, SOURCES, "everything", terminal.counting)
    listing = Listing.joined(list(found.values()))
    gate = args.gate if args.caller.is_agent else gate_for(profile, "chat")
    whole = privacy.released(gate, service.arrange(profile, found), SOURCES)
    now = digests.only(whole, args.only)
    made, rows = digests.of_everything(now) if args.all else digests.of_news(profile, now, whole)
    made = replace(made, text=gate.require(made.text, JUDGED))
    terminal.show(made, args.json, lambda told: print(told.text, end="\n" * bool(told.text)))
    # Only what has left this process counts as told.
    sys.stdout.flush()
    # One that is run by hand, in a terminal, reaches no chat.
    if not (args.caller.place or args.all):
        shown.remember(profile, callers.DIGEST, ranking.everything_in(rows))
    if not args.all:
        elsewhere = (each for row in whole.items for each in (row.id, *row.related))
        digests.mark_sent(
            profile, now, {*listing.unlisted, *(each.id for each in listing.next_in_line), *elsewhere}, script
        )


def _digest_command(args: Namespace) -> list[str]:
    return ["digest", "--only", args.only] if args.only else ["digest"]


def schedule(args: Namespace) -> None:
    from ..hermes.cron import scheduling

    if args.when and not args.deliver:
        raise invalid("Say where the digest goes, as in: --deliver telegram")
    done = scheduling.change(homes.current(), _digest_command(args), args.when, args.deliver, args.remove)
    terminal.show(done, args.json, lambda job: terminal.line(job.sentence()))
