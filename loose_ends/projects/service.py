"""The list of projects, as of the last sweep. What scans loads only when it is used, for Today's sake."""

import math
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import one_line
from ..hermes.homes import Profile
from . import store
from .database import DATABASE
from .models import Project, ProjectList, Refreshed
from .scanning import risks

PAGE_SIZES = (9, 21, 27)
FILTERS = ("any", *risks.SUMMED_UP)


def everything(profile: Profile, search: str = "", risk: str | None = None) -> ProjectList:
    """Lists the projects that match: favourites first, then by watch path, newest commit and name."""
    if risk and risk not in FILTERS:
        raise LooseEndsError("INVALID_FILTER", f"risk is one of: {', '.join(FILTERS)}.", 400)
    with DATABASE.read(profile.data_folder) as db:
        found = [project for project in store.projects(db) if _matches(project, search.casefold().split())]
        errors = [each.error for each in store.watch_paths(db) if each.error and each.enabled]
        swept_at = store.swept_at(db)
    counts = {"all": len(found), "any": sum(bool(project.risks) for project in found)}
    counts.update(risks.tally(found).items())
    if risk:
        found = [project for project in found if any(risk in ("any", each.kind) for each in project.risks)]
    found.sort(key=_order)
    scanned_at = store.iso(swept_at) if swept_at else None
    return ProjectList(found, len(found), len(found), 1, len(found), 1, scanned_at, False, counts, errors)


def page(profile: Profile, search: str, risk: str | None, number: int, size: int) -> ProjectList:
    """Answers at once, and starts a sweep if the last is old."""
    if size not in PAGE_SIZES:
        raise LooseEndsError("INVALID_PAGE_SIZE", "page_size is 9, 21 or 27.", 400)
    from .scanning import sweep

    refreshing = sweep.start_if_stale(profile)
    whole = everything(profile, search, risk)
    pages = max(math.ceil(whole.total / size), 1)
    number = max(number, 1)
    shown = whole.projects[(number - 1) * size : number * size]
    return replace(
        whole, projects=shown, page=number, page_size=size, page_count=pages, refreshing=refreshing
    )


def refresh(profile: Profile, progress: Progress = unwatched) -> Refreshed:
    from .scanning import sweep

    sweep.run(profile, progress, sweep.THREADS_IN_SERVER)
    whole = everything(profile)
    return Refreshed(True, whole.total, whole.scanned_at)


def find(profile: Profile, name: str) -> Project:
    """Finds a project by id, or by a name that only one has. It may have been cloned since the last sweep."""
    from .watching import discovery

    found = _named(profile, name)
    is_certain = len(found) == 1 and (found[0].id == name or discovery.is_alone(profile, Path(found[0].path)))
    if not is_certain:
        discovery.update(profile)
        found = _named(profile, name)
    if len(found) == 1:
        return found[0]
    if not found:
        detail = (
            f"That project ({name}) has moved, or is no longer watched. Watch its folder to reach it."
            if store.is_project_id(name)
            else f"No watched project is named “{one_line(name, 100)}”."
        )
        raise LooseEndsError("PROJECT_NOT_FOUND", detail, 404)
    choices = ", ".join(f"{project.id} ({project.path})" for project in found)
    detail = f"{len(found)} projects are named “{name}”. Use an id: {choices}."
    raise LooseEndsError("PROJECT_AMBIGUOUS", one_line(detail), 409)


def fresh(profile: Profile, name: str) -> Project:
    project = find(profile, name)
    from .scanning import sweep

    sweep.rescan(profile, [project.id])
    return find(profile, project.id)


def set_favourite(profile: Profile, name: str, is_favourite: bool) -> Project:
    project = find(profile, name)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM favourites WHERE project_id = ?", (project.id,))
        db.executemany("INSERT INTO favourites VALUES (?)", [(project.id,)] * is_favourite)
    return find(profile, project.id)


def _named(profile: Profile, name: str) -> list[Project]:
    with DATABASE.read(profile.data_folder) as db:
        near = store.projects(db, name.encode("utf-8", "replace").decode())
    return [each for each in near if each.id == name] or [each for each in near if each.name == name]


def _matches(project: Project, words: list[str]) -> bool:
    remote = project.remote_url or ""
    is_folder = "://" not in remote.removeprefix("file://")
    paths = [project.path, remote] if is_folder else [project.path]
    text = f"{'' if is_folder else remote}\n{project.current_branch}".casefold()
    return all(word in text or any(_reaches_name(word, path) for path in paths) for word in words)


def _reaches_name(word: str, path: str) -> bool:
    """Says whether the word's match in the path reaches into the repository's own name.

    A word that matches only the folders above it would match every repository that is watched there.
    """
    whole = path.casefold().rstrip("/")
    start = whole.rfind(word)
    return start >= 0 and start + len(word) > len(whole) - len(Path(whole).name)


def _order(project: Project) -> tuple[bool, int, float, str, str]:
    try:
        committed_at = datetime.fromisoformat(project.last_commit_date or "").timestamp()
    except ValueError:
        committed_at = 0
    return (
        not project.is_favourite,
        project.watch_path_sort_order,
        -committed_at,
        project.name.casefold(),
        project.path,
    )
