"""Rows of Today for work that could be lost: the worst few, and one line for the rest."""

import shlex
import time
from datetime import datetime

from ..core.items import Action, Contribution, Item, SourceError, project_key, rest_id
from ..core.text import count, duration, one_line, short_path
from ..hermes.homes import Profile
from . import risks, service, sweep
from .models import Project

MAX_ROWS = 5
MAX_ERRORS = 3
_SAY_AGE_AFTER_SECONDS = 3600
_COMMAND = "hermes loose-ends projects --risk any"


def contribute_and_refresh(profile: Profile) -> Contribution:
    """For a server. A command would end too soon to finish a sweep."""
    sweep.start_if_stale(profile)
    return contribute(profile)


def contribute(profile: Profile) -> Contribution:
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
    return Contribution(
        items, [SourceError("projects", None, "PROJECT_UNREADABLE", each) for each in problems]
    )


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
        actions=(Action("open", "Review", "open_tab", tab="projects", subject=project.id, command=command),),
        reasons=(*(risk.text for risk in project.risks), *as_of),
        about=(project_key(project.path),),
        revision=f"{project.worked_at} {' '.join(risk.text for risk in project.risks)}",
    )


def _summary(rest: list[Project]) -> Item:
    return Item(
        id=rest_id("projects"),
        feature="projects",
        section="at_risk",
        owner=None,
        title=f"{count(len(rest), 'more repository', 'more repositories')} with work you could lose",
        detail="",
        since=min(max(project.worked_at for project in rest), time.time()),
        actions=(
            Action("open", "Show all", "open_tab", tab="projects", subject="risk:any", command=_COMMAND),
        ),
        reasons=tuple(f"{n:,} {risks.SUMMED_UP[kind]}" for kind, n in risks.tally(rest).items() if n),
        revision=f"{len(rest)} {max(project.worked_at for project in rest)}",
    )
