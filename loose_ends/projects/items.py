"""Projects as a source of Today: the repositories where most could be lost, and one line for the rest."""

import os
import time
from contextlib import suppress
from datetime import datetime
from itertools import islice
from pathlib import Path

from ..core import freshness
from ..core.details import Detail
from ..core.errors import LooseEndsError
from ..core.items import Action, Item, Listing, Provenance, SourceError, project_key
from ..core.lazy import lazy_callbacks
from ..core.text import count, duration, one_line, short_path
from ..git import layout
from ..hermes.homes import Profile
from ..journal import due
from ..sources import Source
from . import service, store
from .database import DATABASE
from .models import Project
from .rows import row_offers, row_revisions
from .scanning import risks

MAX_ROWS = 5
MAX_ERRORS = 3
_SAY_OLDEST_AFTER_SECONDS = 2 * 86400
_SAY_AGE_AFTER_SECONDS = 3600
# A file's time can lag behind the clock by this much.
_CLOCK_TICK_SECONDS = 0.01
_MAX_NEIGHBOURS = 2000
NOTHING_WATCHED = "No folder is watched yet. Add one: hermes loose-ends projects watch add ~/code"
_COMMAND = "hermes loose-ends projects --risk any"


def _list_items(profile: Profile) -> Listing:
    """Lists the rows of the repositories at risk: from the last sweep, unless git has worked there since."""
    interrupted, whole = due.run_if_due(profile), service.everything(profile)
    with DATABASE.read(profile.data_folder) as db:
        watched, swept_at = store.watch_paths(db), store.swept_at(db)
    roots = [each.path for each in watched if each.enabled and each.type == "scan_root"]
    may_have_more = _may_have_more(roots, whole.projects, swept_at)
    if (moved := list(filter(_has_moved, whole.projects))) or may_have_more:
        _scan_again(profile, moved, may_have_more)
        whole = service.everything(profile)
    at_risk = [project for project in whole.projects if project.risks]
    at_risk.sort(key=risks.rank)
    # A line that sums up one repository would hide it for nothing.
    shown = len(at_risk) if len(at_risk) <= MAX_ROWS + 1 else MAX_ROWS
    items = list(map(item_of, at_risk[:shown]))
    if rest := at_risk[shown:]:
        items.append(_summary(rest))
    problems = [*whole.watch_errors, *(project.error for project in whole.projects if project.error)]
    if len(problems) > MAX_ERRORS:
        problems[MAX_ERRORS - 1 :] = [
            f"{len(problems) - MAX_ERRORS + 1:,} more could not be read. See Projects."
        ]
    errors = [SourceError("projects", None, "PROJECT_UNREADABLE", each) for each in problems]
    errors += [SourceError("projects", None, "ACTION_INTERRUPTED", each) for each in interrupted]
    is_swept = any(each.enabled for each in watched)
    return Listing(
        items,
        errors,
        unlisted=tuple(f"projects:{project.id}" for project in rest),
        checked=count(whole.total, "repository", "repositories") if whole.total else "no repositories",
        hint="" if watched else NOTHING_WATCHED,
        refreshed_at=(swept_at or 0) if is_swept else None,
    )


def _may_have_more(roots: list[str], known: list[Project], swept_at: float | None) -> bool:
    """Says whether a repository may have come into a watched folder since the sweep."""
    folders = list(roots)
    for root in roots:
        with suppress(OSError), os.scandir(root) as entries:
            folders += [each.path for each in islice(entries, _MAX_NEIGHBOURS) if each.is_dir()]
    others = sorted({*folders} - {project.path for project in known})
    freshness.depends_on(*others)
    return bool(swept_at) and any(freshness.stamp_of(each).modified_at >= (swept_at or 0) for each in others)


def _has_moved(project: Project) -> bool:
    """Says whether git has changed it since its scan. One that failed may hang, and waits for a sweep."""
    if project.error or not project.scanned_at:
        return False
    files = layout.git_folders(Path(project.path))
    # A push or a dropped stash shows only in the refs, and can only end a risk.
    if any(risk.kind in ("unpushed", "stashes", "no_remote") for risk in project.risks):
        files += layout.ref_files(Path(project.path))
    worktrees = [f"{each.path}/.git" for each in project.dirty_worktrees if not each.is_unreadable]
    freshness.depends_on(*files, *worktrees)
    if not all(freshness.stamp_of(each).digest for each in worktrees):
        return True
    since = datetime.fromisoformat(project.scanned_at).timestamp() - _CLOCK_TICK_SECONDS
    stamps = list(map(freshness.stamp_of, files))
    return not stamps[0].digest or any(since <= each.modified_at <= time.time() for each in stamps)


def _scan_again(profile: Profile, moved: list[Project], may_have_more: bool) -> None:
    from .scanning import sweep

    folders = [Path(project.path) for project in moved]
    with suppress(LooseEndsError):  # On a full disk, the last sweep still shows.
        # One may be gone, or have a submodule that is now a project.
        if may_have_more or any(layout.submodules(each) or not layout.is_project(each) for each in folders):
            sweep.scan_new(profile, lambda done, total: None)
        sweep.rescan(profile, [project.id for project in moved], is_sweep=True)


def item_of(project: Project) -> Item:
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
        actions=row_revisions.with_parts(project, row_offers.of(project)),
        reasons=tuple(reasons),
        work=project_key(project.path),
        provenance=provenance(project),
        revision=row_revisions.read(project),
    )


def provenance(project: Project) -> Provenance:
    unpushed = (tip.branch for tip in project.unpushed_tips if tip.branch)
    branches = (project.current_branch, *unpushed, *project.worktree_branches)
    return Provenance(folders=tuple(filter(None, (project.path, project.worktree_of))), branches=branches)


def _find(profile: Profile, item_id: str) -> Item | None:
    """Scans the repository, since a working tree changes with no file to watch."""
    name = item_id.removeprefix("projects:")
    if not store.is_project_id(name):
        return next((item for item in _list_items(profile).items if item.id == item_id), None)
    try:
        project = service.fresh(profile, name)
    except LooseEndsError as error:
        if error.status != 404:
            raise
        return None
    return item_of(project) if project.risks else None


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
    from .rows import row_detail

    return row_detail.describe(profile, item.id.removeprefix("projects:"))


_actions = lazy_callbacks(f"{__package__}.rows.row_actions")
SOURCE = Source(
    "projects",
    _list_items,
    privacy="rows",
    describe=_describe,
    act=_actions("act"),
    undo=_actions("undo"),
    find=_find,
    refresh=lazy_callbacks(f"{__package__}.scanning.sweep")("run_if_stale"),
)
