"""Setup's steps, doctor's findings and the import's report, for a terminal."""

from collections import Counter
from itertools import groupby
from pathlib import PurePosixPath

from ..core import terminal
from ..core.text import short_path
from ..hermes.homes import Profile
from . import replaced
from .models import Diagnosis, FileState, ImportPart, ImportReport, SetupReport, Step

_MOST_NAMED = 20
_STEP_STATES = {
    "planned": ("would", "cyan"),
    "done": ("done", "green"),
    "unchanged": ("unchanged", "dim"),
    "left": ("left", "yellow"),
    "failed": ("FAILED", "bold red"),
    "not_done": ("not done", "red"),
}
_MARKS = {"ok": ("✓", "green"), "note": ("·", "yellow"), "problem": ("✗", "bold red")}


def warnings(lines: list[str]) -> None:
    for line in lines:
        terminal.warn(line, colour="yellow")


def setup(report: SetupReport) -> None:
    _steps(report)
    if report.has_failed:
        return
    if report.dry_run:
        terminal.line("This was a dry run, and changed nothing.")
    elif any(step.state == "done" for step in report.steps):
        ready = f"Loose Ends {report.version} is set up."
        terminal.line((ready, "bold"), " Restart the dashboard, Desktop and any gateway.")
        terminal.line("Desktop needs it switched on once, under Capabilities → Plugins.")
    else:
        terminal.line("Nothing was changed.")
    if report.without:
        terminal.line(f"These profiles do not have it: {', '.join(report.without)}.")
        terminal.verbatim("To add it: hermes -p default loose-ends setup --all-profiles")


def removal(report: SetupReport, data_folder: str) -> None:
    _steps(report)
    if report.dry_run:
        terminal.line("This was a dry run, and changed nothing.")
    elif any(step.state == "done" for step in report.steps):
        terminal.line(f"Restart Hermes. Your data stays in {data_folder}.")
    elif not report.has_failed:
        terminal.line("There was nothing to undo.")


def still_enabled(found: list[tuple[Profile, list[str]]]) -> None:
    for profile, names in found:
        for name in names:
            terminal.line()
            warnings([f"{replaced.consequence(profile, name)} After the import, run:"])
            terminal.verbatim(replaced.disabling(profile, name), indent=2)


def diagnosis(found: Diagnosis) -> None:
    terminal.line((f"Loose Ends {found.version}", "bold"), f" in {short_path(found.root)}")
    terminal.line()
    enabled = {True: ("yes", "green"), False: ("no", "red"), None: ("unknown", "red")}
    rows: list[list[terminal.Span]] = [
        [each.name, each.installed or ("no", "red"), enabled[each.enabled], each.version or ""]
        for each in found.profiles
    ]
    terminal.table(["Profile", "Installed", "Enabled", "Version"], rows)
    terminal.line()
    for finding in found.findings:
        terminal.line(_MARKS[finding.state], " ", (f"{finding.subject}: ", "bold"), finding.detail)
        if finding.fix:
            lead, style = ("Fix:", "cyan") if finding.state == "problem" else ("→", "dim")
            terminal.verbatim(f"{lead} {finding.fix}", style, indent=4)
    if not found.problems:
        terminal.line()
        terminal.line("No problems.")


def imported(report: ImportReport) -> None:
    if not report.parts:
        terminal.line("No data of Corkboard, Project Manager, Pickup or Study Tree was found.")
        return
    for part in report.parts:
        _summary(part)
        for place in part.places:
            terminal.verbatim(place, "dim", indent=2)
        for note in part.notes:
            terminal.line("· ", note, indent=2)
        for failure in part.failures:
            terminal.line(("✗ ", "bold red"), failure, indent=2)
    terminal.line()
    terminal.line(
        "This was a dry run, and changed nothing." if report.dry_run else "The old files were only read."
    )


def offer(preview: ImportReport) -> None:
    terminal.line()
    terminal.line("Plugins that Loose Ends replaces have data here.")
    for part in preview.parts:
        _summary(part, indent=2)


def _summary(part: ImportPart, indent: int = 0) -> None:
    terminal.line((f"{part.plugin}: ", "bold"), part.summary, indent=indent)


def _steps(report: SetupReport) -> None:
    for profile, steps in groupby(report.steps, lambda step: step.profile):
        terminal.line((profile, "bold"))
        for step in steps:
            _step(step)
    if report.steps:
        terminal.line()


def _step(step: Step) -> None:
    word, style = _STEP_STATES[step.state]
    terminal.line((f"{word:<10}", style), step.detail, indent=2)
    # Many files are only counted, or they would scroll the rest away. `--json` names them all.
    many = {state: total for state, total in Counter(step.files.values()).items() if total > _MOST_NAMED}
    if many:
        terminal.line(
            (", ".join(f"{total} {state}" for state, total in sorted(many.items())), "dim"), indent=12
        )
    groups: dict[tuple[FileState, PurePosixPath], list[str]] = {}
    for name, state in step.files.items():
        if state not in many:
            groups.setdefault((state, PurePosixPath(name).parent), []).append(PurePosixPath(name).name)
    for (state, folder), names in sorted(
        groups.items(), key=lambda each: (each[0][0] != "unchanged", each[0])
    ):
        style = "dim" if state == "unchanged" else ""
        terminal.line((f"{state} in {folder}/: ", style), (" ".join(names), "dim"), indent=12)
    if step.error:
        terminal.line((step.error, "red"), indent=12)
        if step.action in ("copy", "delete"):
            terminal.line("No other file was changed." if step.files else "No file was changed.", indent=12)
