"""What git says about a project, with excluded names left out."""

import time
from dataclasses import replace
from pathlib import Path

from ...core import cache_files, freshness
from ...core.errors import LooseEndsError
from ...core.parallel import side_by_side
from ...core.secrets import excerpt
from ...git import layout, log, operations, status
from ...hermes.homes import Profile
from ..privacy.privacy_filter import PrivacyFilter
from . import project_outlines
from .folders import modified_at
from .project_outlines import GitFacts, Project, Reading

NAMES_KEPT = 6
COMMITS_KEPT = 3
HIDDEN_BRANCH = "(hidden)"
GIT_SECONDS = 5
_THREADS = 8
_MAX_FILES_TIMED = 500


def examine(
    profile: Profile, linked: dict[Path, float], others: list[Path], privacy: PrivacyFilter, now: float
) -> list[Project]:
    """Reads the projects, newest first. One that a chat links to is kept even if it did not change lately.

    `linked` gives the last time that an agent worked in each. For a listing, git is asked only about those
    whose outline is stale, and a project has no names of files, commits or branches until `with_words`.
    """
    since = now - privacy.settings.project_window_days * 86400
    wanted = dict.fromkeys(others, since) | dict.fromkeys(linked, 0.0)
    admitted = [path for path in wanted if privacy.allows_path("project", path)]
    is_listing = freshness.is_recording()
    earlier = project_outlines.load(profile) if is_listing else {}
    readings: dict[Path, Reading | LooseEndsError] = {
        path: known
        for path in admitted
        if (known := earlier.get(path)) and _still_holds(known, not wanted[path], linked.get(path, 0))
    }
    stale = [path for path in admitted if path not in readings]
    readings.update(side_by_side(stale, lambda path: _reading(profile, path, wanted[path], now), _THREADS))
    found = []
    for path in admitted:
        if isinstance(reading := readings[path], LooseEndsError):
            privacy.report(None, reading)
            project: Project | None = _plain_folder(path, now)
        else:
            freshness.rests_on(reading.basis)
            project = reading.project
        if project and project.moved_at >= wanted[path]:
            found.append(project if is_listing else _without_excluded(project, privacy))
    if is_listing and readings != earlier:
        project_outlines.save(
            profile, {path: each for path, each in readings.items() if isinstance(each, Reading)}
        )
    return sorted(found, key=lambda project: (-project.moved_at, project.path))


def with_words(project: Project, privacy: PrivacyFilter) -> Project:
    """Completes a project that was read for a listing."""
    if project.is_outline:
        project = replace(project, git=(_read(project.path, 0, time.time()) or project).git)
    return _without_excluded(project, privacy)


def _still_holds(known: Reading, is_linked: bool, agent_worked_at: float) -> bool:
    if not known.basis.holds() or (is_linked and known.project is None):
        return False
    if agent_worked_at < known.basis.read_at:
        return True
    # An agent's edits show in no file of git's, and asking git after each of its messages would be slow.
    due = known.basis.read_at + freshness.SOON_SECONDS
    freshness.changes_at(due)
    return time.time() < due


def _reading(profile: Profile, path: Path, since: float, now: float) -> Reading:
    with freshness.recording() as basis:
        freshness.depends_on(path, cache_files.signal(profile.data_folder, cache_files.REPOSITORIES))
        if layout.is_repository(path):
            freshness.depends_on(*layout.head_files(path), *layout.ref_files(path, "refs/remotes"))
        project = _read(path, since, now)
    return Reading(basis, project and replace(project, read_at=basis.read_at))


def _read(path: Path, since: float, now: float) -> Project | None:
    # A time in the future would make the work look as if it kept moving.
    def latest(*times: float) -> float:
        return max((each for each in times if each <= now + 60), default=0.0)

    if not layout.is_repository(path) or layout.is_bare(path):
        return _plain_folder(path, now)
    tree = status.read(path, GIT_SECONDS)
    changed = [name for name in tree.changed if name.rpartition("/")[2] not in layout.LITTER]
    folder_time = latest(modified_at(path))
    # A deleted file has no time of its own.
    edited_at = latest(*(modified_at(path / name) or folder_time for name in changed[:_MAX_FILES_TIMED]))
    if max(folder_time, edited_at) < since and not log.may_have_commits_since(path, since):
        return None
    commits = log.latest(path, COMMITS_KEPT) if tree.head else []
    unpushed, operation = log.unpushed_count(path, tree), operations.half_done(path)
    facts = GitFacts(tree.branch, len(changed), changed[:_MAX_FILES_TIMED], unpushed, operation, commits)
    worked_at = latest(edited_at, *(commit.at for commit in commits))
    return Project(path, max(folder_time, worked_at), facts, worked_at or folder_time)


def _plain_folder(path: Path, now: float) -> Project:
    moved_at = min(modified_at(path), now)
    return Project(path, moved_at, None, moved_at)


def _without_excluded(project: Project, privacy: PrivacyFilter) -> Project:
    facts = project.git
    if facts is None:
        return project
    names: list[str] = []
    for name in facts.changed:
        if len(names) < NAMES_KEPT and privacy.allows_text("file", name, project.path):
            names.append(excerpt(name, 120))
    branch = facts.branch
    if branch:
        branch = excerpt(branch, 80) if privacy.allows_text("branch", branch, project.path) else HIDDEN_BRANCH
    commits = [
        commit._replace(subject=excerpt(commit.subject, 120))
        for commit in facts.commits
        if privacy.allows_text("commit", commit.subject, project.path)
    ]
    return replace(project, git=replace(facts, branch=branch, changed=names, commits=commits))
