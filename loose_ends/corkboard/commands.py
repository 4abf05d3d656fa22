"""What each action of `loose-ends corkboard` does."""

from argparse import Namespace
from pathlib import Path
from typing import Literal

from ..core import terminal
from ..core.errors import LooseEndsError
from ..hermes import cron, homes, launcher, plugins, runtime
from ..sources import Performed
from . import answers, checks, importing, printing, retention, row_detail, service, validation
from .models import CheckResult, Origin, Pin
from .present import shown


def list_pins(args: Namespace) -> None:
    errors = service.catch_up(profile := homes.current())
    pins = service.pins(profile, args.status, args.sort, args.search, args.limit, args.offset)
    terminal.show(list(map(shown, pins)), args.json, lambda listed: printing.pins(listed, errors))
    for error in errors if args.json else ():
        terminal.complain(error.detail)


def show(args: Namespace) -> None:
    service.catch_up(profile := homes.current())
    terminal.show(shown(service.get(profile, args.id)), args.json, lambda pin: printing.pins([pin], [], True))


def add(args: Namespace) -> None:
    names = ("kind", "question", "detail", "link", "unblocks", "waiting_on", "dedupe_key")
    given = {name: getattr(args, name) for name in names} | {
        "title": " ".join(args.words),
        "choices": args.choice,
    }
    flags = {"dns_ns": args.check_dns, "kanban_unblocked": args.check_kanban, "command": args.check_command}
    for kind, argument in flags.items():
        given |= {} if argument is None else {"check_kind": kind, "check_arg": argument}
    content = validation.content(given, may_run_commands=not runtime.is_agents_shell())
    _report(args, "pinned", service.add(homes.current(), content, Origin(origin_kind="cli")))


def answer(args: Namespace) -> Performed | None:
    if runtime.is_agents_shell():
        raise LooseEndsError(
            "OWNER_ONLY", "Only the owner can answer a pin: on the page, with /corkboard, or outside Hermes."
        )
    profile, text = homes.current(), " ".join(args.words)
    pin = service.get(profile, args.id)
    # Only Hermes's own Python can take a card out of triage.
    if pin.card and not launcher.is_importable() and (host := plugins.command_host(profile)):
        flags = ["--json"] * args.json + [f"--note={args.note}"] * bool(args.note)
        raise SystemExit(launcher.run_in_hermes(host, ["corkboard", "answer", *flags, "--", pin.id, text]))
    answered = shown(answers.answer(profile, pin.id, text, args.note))
    terminal.show(answered, args.json, lambda done: terminal.verbatim(printing.answered(done)))
    return row_detail.performed(pin, answered)


def finish(args: Namespace) -> Performed | None:
    return _close(args, "done")


def dismiss(args: Namespace) -> Performed | None:
    return _close(args, "dismissed")


def reopen(args: Namespace) -> None:
    _report(args, "reopened", service.reopen(homes.current(), args.id))


def check(args: Namespace) -> None:
    def report(results: list[CheckResult]) -> None:
        for result in results:
            terminal.verbatim(f"{result.id[:8]} {result.kind}: {checks.summary(result)}")

    for error in service.catch_up(profile := homes.current()):
        terminal.complain(error.detail)
    with terminal.working("Checking…"):
        results = checks.run(profile)
    terminal.show(results, args.json, report)
    if not results and not args.json:
        # On stderr, since a cron job delivers whatever it prints.
        terminal.complain("No open pin has a check.")


def schedule(args: Namespace) -> None:
    done = cron.change(homes.current(), ["corkboard", "check"], args.when, args.deliver, args.remove)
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


def _close(args: Namespace, status: Literal["done", "dismissed"]) -> Performed | None:
    before = service.get(profile := homes.current(), args.id)
    _report(args, status, after := service.close(profile, before.id, status))
    return row_detail.performed(before, after)


def _report(args: Namespace, verb: str, pin: Pin) -> None:
    terminal.show(shown(pin), args.json, lambda done: terminal.verbatim(printing.outcome(verb, done)))
