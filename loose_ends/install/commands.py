"""The handlers of `setup`, `doctor` and `import`."""

import sys
from argparse import Namespace
from dataclasses import replace

from ..core import terminal
from ..core.errors import LooseEndsError
from ..core.text import count, short_path
from ..hermes import homes
from ..hermes.homes import Profile
from ..outbound.gate import ALONE
from . import doctor, importing, printing, removal, replaced, setup, store
from .models import ImportReport, SetupReport


def set_up(args: Namespace) -> None:
    own = homes.current()
    if not args.json:
        printing.warnings(setup.warnings(own))
    if args.remove:
        _remove(args, own)
        return
    chosen = _chosen_profiles(args, own)
    with terminal.counting("Setting up") as progress:
        report = setup.run(own, chosen, args.dry_run, progress)
    terminal.show(report, args.json, printing.setup)
    _fail_if_unfinished(report)
    if not args.json:
        _offer_import(args, own)
        printing.still_enabled([(each, replaced.enabled(each)) for each in homes.all_profiles(own)])


def diagnose(args: Namespace) -> None:
    with terminal.working("Checking…"):
        whole = doctor.run(homes.current())
    profiles, findings = (args.gate.each(each, lambda _: ALONE) for each in (whole.profiles, whole.findings))
    root = args.gate.release(whole.root, ALONE) or "(hidden)"
    diagnosis = replace(whole, root=root, profiles=profiles, findings=findings)
    terminal.show(diagnosis, args.json, printing.diagnosis)
    if diagnosis.problems:
        raise LooseEndsError("PROBLEMS_FOUND", f"Found {count(diagnosis.problems, 'problem')}.")


def import_old_data(args: Namespace) -> None:
    if any(part.failures for part in _import(args).parts):
        raise LooseEndsError("IMPORT_INCOMPLETE", "Not all of it can be taken. It is safe to import again.")


def _remove(args: Namespace, profile: Profile) -> None:
    with terminal.counting("Removing") as progress:
        report = removal.run(profile, args.dry_run, progress)
    terminal.show(report, args.json, lambda _: printing.removal(report, short_path(profile.data_folder)))
    _fail_if_unfinished(report)


def _chosen_profiles(args: Namespace, own_profile: Profile) -> list[str]:
    if args.all_profiles:
        return [profile.name for profile in homes.all_profiles(own_profile)]
    if args.no_profiles or not _can_ask(args):
        return []
    names = [profile.name for profile in setup.lacking(own_profile)]
    if names:
        terminal.line(
            "Hermes loads plugins for each profile, and answers “Plugin not found” where one is missing."
        )
    return (
        names
        if names and terminal.agrees(f"Add Loose Ends to {', '.join(names)} too?", by_default=True)
        else []
    )


def _offer_import(args: Namespace, profile: Profile) -> None:
    """Offers to import the old plugins' data. Setup has succeeded by now, whatever becomes of this."""
    preview = importing.run(profile, dry_run=True)
    is_news = any(part.failures for part in preview.parts) and "import_ran" not in store.marks(profile)
    if not (preview.added or is_news):
        return
    printing.offer(preview)
    if (
        _can_ask(args)
        and not args.dry_run
        and terminal.agrees("Import it? The old files stay as they are.", by_default=True)
    ):
        terminal.line()
        _import(args)
    else:
        terminal.verbatim("To import it: hermes -p default loose-ends import")


def _import(args: Namespace) -> ImportReport:
    with terminal.working("Reading the old plugins' data…"):
        report = importing.run(homes.current(), args.dry_run)
    terminal.show(report, args.json, printing.imported)
    return report


def _fail_if_unfinished(report: SetupReport) -> None:
    if report.has_failed:
        detail = "Not every step can be done." if report.dry_run else "Not every step was done."
        raise LooseEndsError("SETUP_INCOMPLETE", f"{detail} Mend the cause, and run the same command again.")


def _can_ask(args: Namespace) -> bool:
    return not args.json and sys.stdin.isatty() and sys.stdout.isatty()
