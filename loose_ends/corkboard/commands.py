"""What each action of `loose-ends corkboard` does."""

from argparse import Namespace
from pathlib import Path

from ..actions.path import Receipt
from ..core import terminal
from ..core.errors import LooseEndsError
from ..core.items import Provenance
from ..hermes import homes
from ..hermes.cron import scheduling
from ..hermes.host import launcher, plugins
from ..outbound.gate import JUDGED
from . import checks, importing, origins, printing, retention, service, spellings, validation
from .models import COMMAND, CheckResult, Pin
from .present import provenance, shown


def list_pins(args: Namespace) -> None:
    errors = args.gate.each(service.catch_up(profile := homes.current()), lambda _: Provenance())
    pins = _released(
        args, service.pins(profile, args.status, args.sort, args.search, args.limit, args.offset)
    )
    terminal.show(list(map(shown, pins)), args.json, lambda listed: printing.pins(listed, errors))
    for error in errors if args.json else ():
        terminal.complain(error.detail)


def show(args: Namespace) -> None:
    service.catch_up(profile := homes.current())
    pin = _released_one(args, service.get(profile, args.id))
    terminal.show(shown(pin), args.json, lambda found: printing.pins([found], [], True))


def add(args: Namespace) -> None:
    names = ("kind", "question", "detail", "link", "unblocks", "waiting_on", "dedupe_key")
    given = {name: getattr(args, name) for name in names} | {
        "title": " ".join(args.words),
        "choices": args.choice,
    }
    flags = {"dns_ns": args.check_dns, "kanban_unblocked": args.check_kanban, "command": args.check_command}
    for kind, argument in flags.items():
        given |= {} if argument is None else {"check_kind": kind, "check_arg": argument}
    content = validation.content(given, may_run_commands=not args.caller.is_agent)
    profile = homes.current()
    if args.caller.is_agent:
        pin = service.add(profile, *origins.of_shell(homes.all_profiles(profile), args.gate.profile, content))
    else:
        pin = spellings.add(profile, args.caller, content, origins.of_command(profile))
    if not (passed := _released(args, [pin])):
        terminal.show({"id": pin.id}, args.json, lambda _: terminal.verbatim(f"pinned {pin.short_id}"))
        return
    terminal.show(
        shown(passed[0]), args.json, lambda done: terminal.verbatim(printing.outcome("pinned", done))
    )


def answer(args: Namespace) -> None:
    profile, text = homes.current(), " ".join(args.words)
    terminal.require_whole(args.words)
    pin = spellings.named(profile, args.caller, args.id)
    # Only Hermes's own Python can take a card out of triage.
    if pin.card and not launcher.is_importable() and (host := plugins.command_host(profile)):
        flags = ["--json"] * args.json + [f"--note={args.note}"] * bool(args.note)
        raise SystemExit(launcher.run_in_hermes(host, ["corkboard", "answer", *flags, "--", pin.id, text]))
    start = f"{COMMAND} answer {pin.short_id}"
    _report(args, "answer", spellings.answer_typed(profile, args.caller, pin, text, args.note, start))


def finish(args: Namespace) -> None:
    _change(args, "done")


def dismiss(args: Namespace) -> None:
    _change(args, "dismiss")


def reopen(args: Namespace) -> None:
    _change(args, "reopen")


def check(args: Namespace) -> None:
    def report(results: list[CheckResult]) -> None:
        for result in results:
            terminal.verbatim(
                args.gate.require(f"{result.id[:8]} {result.kind}: {checks.summary(result)}", JUDGED)
            )

    for error in args.gate.each(service.catch_up(profile := homes.current()), lambda _: Provenance()):
        terminal.complain(error.detail)
    with terminal.working("Checking…"):
        results = checks.run(profile)
    results = args.gate.each(results, lambda result: provenance(service.get(profile, result.id)))
    terminal.show(results, args.json, report)
    if not results and not args.json:
        # On stderr, since a cron job delivers whatever it prints.
        terminal.complain("No open pin has a check.")


def schedule(args: Namespace) -> None:
    done = scheduling.change(homes.current(), ["corkboard", "check"], args.when, args.deliver, args.remove)
    terminal.show(done, args.json, lambda job: terminal.line(job.sentence()))


def purge(args: Namespace) -> None:
    terminal.show(retention.purge(homes.current(), args.dry_run), args.json, printing.purged)


def import_table(args: Namespace) -> None:
    done = importing.import_file(homes.current(), Path(args.file), args.ns_suffix or importing.DEFAULT_SUFFIX)
    terminal.show(done, args.json, printing.imported)
    for problem in done.refused:
        terminal.complain(f"left out {problem}")
    if done.refused:
        raise SystemExit(1)


def _change(args: Namespace, name: str) -> None:
    pin = spellings.named(profile := homes.current(), args.caller, args.id)
    _report(args, name, spellings.change(profile, args.caller, pin, name))


def _report(args: Namespace, name: str, receipt: Receipt) -> None:
    """Prints a receipt. A script gets the one line that it knows, and what became of the card."""
    said = receipt.result.notice or "" if terminal.is_piped() else receipt.message
    terminal.show(
        shown(receipt.result), args.json, lambda pin: terminal.verbatim(printing.receipt(name, pin, said))
    )


def _released(args: Namespace, pins: list[Pin], in_full: bool = False) -> list[Pin]:
    spellings.remember(homes.current(), args.caller, pins, in_full or args.json)
    return spellings.released(args.gate, pins)


def _released_one(args: Namespace, pin: Pin) -> Pin:
    if passed := _released(args, [pin], in_full=True):
        return passed[0]
    raise LooseEndsError("PIN_HIDDEN", "The owner's exclusions keep that pin on their machine.", 403)
