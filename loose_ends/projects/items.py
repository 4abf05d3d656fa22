"""Projects as a source of Today: the repositories where most could be lost, and one line for the rest."""

import shlex
import time
from datetime import datetime
from pathlib import Path

from ..core.details import Block, Detail, LogBlock, facts
from ..core.items import Action, Item, Listing, SourceError, project_key
from ..core.text import count, duration, one_line, short_path, spelled
from ..git import status
from ..hermes.homes import Profile
from ..sources import Source
from . import risks, service, sweep
from .models import Project, ProjectList

MAX_ROWS = 5
MAX_ERRORS = 3
MAX_FILES_NAMED = 20
_GIT_SECONDS = 5
_SAY_AGE_AFTER_SECONDS = 3600
_COMMAND = "hermes loose-ends projects --risk any"


def _list_items(profile: Profile) -> Listing:
    """From the last sweep."""
    whole = service.everything(profile)
    at_risk = [project for project in whole.projects if project.risks]
    at_risk.sort(key=lambda project: (not project.is_favourite, -risks.weight(project), -project.worked_at))
    # A line that sums up one repository would hide it for nothing.
    shown = len(at_risk) if len(at_risk) <= MAX_ROWS + 1 else MAX_ROWS
    items = list(map(_item, at_risk[:shown]))
    if rest := at_risk[shown:]:
        items.append(_summary(rest))
    problems = [*whole.watch_errors, *(project.error for project in whole.projects if project.error)]
    if len(problems) > MAX_ERRORS:
        problems[MAX_ERRORS - 1 :] = [
            f"{len(problems) - MAX_ERRORS + 1:,} more could not be read. See Projects."
        ]
    errors = [SourceError("projects", None, "PROJECT_UNREADABLE", each) for each in problems]
    return Listing(
        items, errors, unlisted=tuple(f"projects:{project.id}" for project in rest), checked=_checked(whole)
    )


def _checked(whole: ProjectList) -> str:
    if not (whole.total and whole.scanned_at):
        return "no repositories"
    swept = datetime.fromisoformat(whole.scanned_at).astimezone()
    return f"{count(whole.total, 'repository', 'repositories')} as of {swept:%a %H:%M}"


def _item(project: Project) -> Item:
    age = time.time() - datetime.fromisoformat(project.scanned_at or "").timestamp()
    as_of = [f"as of {duration(age)} ago"] if age > _SAY_AGE_AFTER_SECONDS else []
    command = shlex.join(["git", "-C", project.path, "status"])
    return Item(
        id=f"projects:{project.id}",
        feature="projects",
        section="at_risk",
        owner=None,
        title=one_line(project.name, 100),
        detail=one_line(
            f"{short_path(project.path)} on {'no branch' if project.detached else project.current_branch}"
        ),
        since=min(project.worked_at, time.time()) or time.time() - age,
        actions=(
            Action(
                "open", "Review", "open_tab", tab="projects", subject=project.id, command=command, verb="open"
            ),
        ),
        reasons=(*(risk.text for risk in project.risks), *as_of),
        about=(project_key(project.path),),
        revision=f"{project.worked_at} {' '.join(risk.text for risk in project.risks)}",
    )


def _summary(rest: list[Project]) -> Item:
    return Item(
        id="projects:more",
        feature="projects",
        section="at_risk",
        owner=None,
        title=f"{count(len(rest), 'more repository', 'more repositories')} with work you could lose",
        detail="",
        since=min(max(project.worked_at for project in rest), time.time()),
        actions=(
            Action(
                "open",
                "Show all",
                "open_tab",
                tab="projects",
                subject="risk:any",
                command=_COMMAND,
                verb="open",
            ),
        ),
        reasons=tuple(f"{n:,} {risks.SUMMED_UP[kind]}" for kind, n in risks.tally(rest).items() if n),
        revision=f"{len(rest)} {max(project.worked_at for project in rest)}",
        is_summary=True,
    )


def _describe(profile: Profile, item: Item) -> Detail:
    """The stored facts, and the changed files as they are now."""
    project = service.find(profile, item.id.removeprefix("projects:"))
    blocks: list[Block] = [
        facts(
            ("Folder", short_path(project.path)),
            ("Branch", "none is checked out" if project.detached else project.current_branch),
            ("At risk", ", ".join(risk.text for risk in project.risks)),
            ("Unpushed on", ", ".join(project.unpushed_branches)),
            ("Last commit", project.last_commit_message and one_line(project.last_commit_message, 200)),
        )
    ]
    if changed := status.read(Path(project.path), _GIT_SECONDS).changed:
        names = [one_line(spelled(name), 200) for name in changed[:MAX_FILES_NAMED]]
        rest = [f"…and {len(changed) - len(names):,} more"] if changed[MAX_FILES_NAMED:] else []
        blocks.append(LogBlock("Changed files", "\n".join([*names, *rest])))
    return Detail(blocks)


SOURCE = Source("projects", _list_items, privacy="masked", describe=_describe, refresh=sweep.run_if_stale)
