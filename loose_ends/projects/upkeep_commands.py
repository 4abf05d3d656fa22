"""`projects tidy`, and the commands that ignore a risk or take that back."""

import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from itertools import groupby

from ..core import terminal
from ..core.items import Provenance
from ..core.text import one_line
from ..hermes import homes
from . import service
from .scanning import ignores
from .scanning.ignores import IgnoredRisks
from .tidying import tidy, tidy_plan
from .tidying.tidy import Tidied, TidyUndone
from .tidying.tidy_plan import Leftover, TidyPlan
from .workbench import changes

_COMMAND = "hermes loose-ends projects"


def run_tidy(args: Namespace) -> None:
    profile = homes.current()
    if args.undo:
        _undo_last_tidy(args)
        return
    with terminal.counting("Looking") as progress:
        plan = tidy_plan.read(profile, args.names, progress)
    if args.dry_run:
        terminal.show(plan := _released(args, plan), args.json, _print_plan)
        if plan.leftovers and not args.json:
            terminal.verbatim(
                f"\nThis would remove {tidy.summed_up(plan.leftovers)}. Nothing was changed.", "dim"
            )
        return
    if not args.json:
        _print_plan(plan)
        # A script is not asked, since all of it can be undone.
        is_asked = sys.stdin.isatty() and not args.yes
        if not plan.leftovers or (
            is_asked and not terminal.agrees(f"\nRemove {tidy.summed_up(plan.leftovers)}?", True)
        ):
            return
    with terminal.counting("Tidying") as progress:
        work = partial(tidy.run, profile, args.names, [each.id for each in plan.leftovers], progress)
        done = changes.in_projects(profile, args.caller, "tidy", work)
    terminal.show(done, args.json, _print_tidied)


def _undo_last_tidy(args: Namespace) -> None:
    entry_id = tidy.to_undo(profile := homes.current(), None)
    with terminal.counting("Putting back") as progress:
        undone = TidyUndone(*changes.undo(profile, args.caller, entry_id, progress=progress))
    terminal.show(undone, args.json, lambda shown: terminal.line(shown.message))


def list_ignored(args: Namespace) -> None:
    terminal.show(ignores.listed(homes.current()), args.json, _print_ignored)


def ignore(args: Namespace) -> None:
    profile = homes.current()
    project = service.fresh(profile, args.project)
    done = changes.in_projects(
        profile, args.caller, project.id, partial(ignores.add, profile, project, args.risk)
    )
    terminal.show(
        done, args.json, lambda _: terminal.line(f"{done.project}: ignored until it grows: {done.text}.")
    )


def unignore(args: Namespace) -> None:
    profile = homes.current()
    project = service.find(profile, args.project)
    done = changes.in_projects(
        profile, args.caller, project.id, partial(ignores.remove, profile, project, args.risk)
    )
    said = f"{done.ignored[0].project}: no longer ignored: {', '.join(each.text for each in done.ignored)}."
    terminal.show(done, args.json, lambda _: terminal.line(said))


def _released(args: Namespace, plan: TidyPlan) -> TidyPlan:
    paths = {each.id: each.path for each in service.everything(homes.current()).projects}

    def origin(leftover: Leftover) -> Provenance:
        return Provenance(folders=(paths.get(leftover.project_id, ""),), branches=(leftover.name,))

    leftovers, skipped = (args.gate.each(each, origin) for each in (plan.leftovers, plan.skipped))
    return replace(
        plan,
        leftovers=leftovers,
        skipped=skipped,
        warnings=args.gate.each(plan.warnings, lambda _: Provenance()),
    )


def _print_plan(plan: TidyPlan) -> None:
    _print_leftovers(plan.leftovers)
    if not plan.leftovers:
        terminal.line("There is nothing to tidy up.")
    _print_kept(plan.skipped)
    for warning in plan.warnings:
        terminal.warn(warning, colour="yellow")


def _print_tidied(done: Tidied) -> None:
    _print_kept(done.kept)
    terminal.line()
    terminal.line(done.message)
    if done.undo_id:
        terminal.verbatim(f"To undo: {_COMMAND} undo {done.undo_id}", "dim")


def _print_kept(kept: list[Leftover]) -> None:
    if kept:
        terminal.line()
        terminal.line(("Left alone", "yellow"))
        _print_leftovers(kept)


def _print_leftovers(leftovers: list[Leftover]) -> None:
    for _, group in groupby(leftovers, lambda each: each.project_id):
        own = list(group)
        terminal.line((one_line(own[0].project), "bold"))
        for each in own:
            kind = "branch  " if each.kind == "branch" else "worktree"
            terminal.line(
                (f"{kind}  ", "dim"), (one_line(each.label), "cyan"), (f"  {each.reason}", "dim"), indent=2
            )


def _print_ignored(listed: IgnoredRisks) -> None:
    if not listed.ignored:
        terminal.line("No risk is ignored.")
        return
    rows = [
        [each.project, each.kind, f"{terminal.age(each.ignored_at)} ago", each.text]
        for each in listed.ignored
    ]
    terminal.columns(["Project", "Risk", "Ignored", "What"], rows)
    terminal.verbatim(f"\nTo take one back: {_COMMAND} unignore PROJECT RISK", "dim")
