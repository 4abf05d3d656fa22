"""Projects as a source of Today: the repositories where most could be lost, and one line for the rest."""

import time
from datetime import datetime

from ..core.details import Detail
from ..core.errors import invalid
from ..core.items import Action, Item, Listing, SourceError, project_key
from ..core.lazy import lazy_callbacks
from ..core.text import count, duration, one_line, short_path
from ..hermes.homes import Profile
from ..sources import Outcome, Source, UndoToken
from . import revisions, risks, row_offers, service
from .models import Project, ProjectList

MAX_ROWS = 5
MAX_ERRORS = 3
_SAY_OLDEST_AFTER_SECONDS = 2 * 86400
_SAY_AGE_AFTER_SECONDS = 3600
_COMMAND = "hermes loose-ends projects --risk any"


def _list_items(profile: Profile) -> Listing:
    """From the last sweep."""
    whole = service.everything(profile)
    at_risk = [project for project in whole.projects if project.risks]
    at_risk.sort(key=risks.rank)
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
    now = time.time()
    age = now - datetime.fromisoformat(project.scanned_at or "").timestamp()
    touched = min(project.worked_at, now) or now - age
    oldest = min((risk.since for risk in project.risks if risk.since), default=touched)
    reasons = [one_line(risks.in_full(risk), 200) for risk in project.risks]
    if touched - oldest > _SAY_OLDEST_AFTER_SECONDS:
        reasons.append(f"at risk for {duration(now - oldest)}")
    if age > _SAY_AGE_AFTER_SECONDS:
        reasons.append(f"as of {duration(age)} ago")
    folders = row_offers.folders(project)
    is_here = project.own_changes in folders
    branch = "no branch" if project.detached else project.current_branch
    return Item(
        id=f"projects:{project.id}",
        feature="projects",
        section="at_risk",
        owner=None,
        title=one_line(project.name, 100),
        detail=one_line(short_path(project.path) + (f" on {branch}" if is_here else "")),
        since=touched,
        actions=row_offers.of(project),
        reasons=tuple(reasons),
        about=(project_key(project.path),),
        revision=revisions.of_row(project),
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


# Every Today lists rows, and few act on them, so what changes a repository loads only then.
def _describe(profile: Profile, item: Item) -> Detail:
    from . import row_detail

    return row_detail.describe(profile, item.id.removeprefix("projects:"))


def _act(profile: Profile, item: Item, action: Action, text: str | None, note: str | None) -> Outcome:
    from . import row_actions

    if note:
        raise invalid(f"“{action.label}” takes no note, so nothing was done.")
    return row_actions.act(profile, item.id.removeprefix("projects:"), action.id, text or "")


def _undo(profile: Profile, token: UndoToken) -> str:
    from . import row_actions

    return row_actions.undo(profile, token)


SOURCE = Source(
    "projects",
    _list_items,
    privacy="masked",
    describe=_describe,
    act=_act,
    undo=_undo,
    refresh=lazy_callbacks(f"{__package__}.sweep")("run_if_stale"),
)
