"""What git says about a project, with excluded names left out."""

from dataclasses import dataclass, replace
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.parallel import side_by_side
from ..core.secrets import excerpt
from ..core.text import count
from ..git import layout, log, status
from .folders import modified_at
from .models import CitedPath
from .privacy_filter import PrivacyFilter

NAMES_KEPT = 6
COMMITS_KEPT = 3
HIDDEN_BRANCH = "(hidden)"
GIT_SECONDS = 5
_THREADS = 8
_MAX_FILES_TIMED = 500
_MAX_CACHED = 500


@dataclass(frozen=True)
class GitFacts:
    # None when HEAD is detached.
    branch: str | None
    changed_count: int
    changed: list[str]
    unpushed: int
    # A merge, rebase or the like that is half done.
    operation: str | None
    commits: list[log.Commit]


@dataclass(frozen=True)
class Project:
    path: Path
    moved_at: float
    git: GitFacts | None
    # Unlike `moved_at`, this ignores the folder's own time, which an editor's swap file changes.
    worked_at: float

    @property
    def name(self) -> str:
        return excerpt(self.path.name, 60)

    def cite(self) -> CitedPath:
        return CitedPath("project", str(self.path), self.name)

    def loose_ends(self) -> list[str]:
        """What is unfinished here, the most pressing first."""
        if self.git is None:
            return []
        phrases = (
            self.git.operation and f"{self.git.operation} in progress",
            self.git.changed_count and count(self.git.changed_count, "uncommitted change"),
            self.git.unpushed and count(self.git.unpushed, "unpushed commit"),
        )
        return [phrase for phrase in phrases if phrase]


# By path, and whether only recent work was wanted.
_last_read: dict[tuple[Path, bool], tuple[Project | None]] = {}


def examine(
    linked: list[Path], others: list[Path], privacy: PrivacyFilter, now: float, may_reuse: bool
) -> list[Project]:
    """Reads the projects, newest first. One that a chat links to is kept even if it did not change lately.

    With `may_reuse`, git is asked only about those that this process has not read before.
    """
    since = now - privacy.settings.project_window_days * 86400
    wanted = dict.fromkeys(others, since) | dict.fromkeys(linked, 0.0)
    admitted = [path for path in wanted if privacy.allows_path("project", path)]

    def read(path: Path) -> Project | None:
        return _read_or_reuse(path, wanted[path], now, may_reuse)

    readings = dict(side_by_side(admitted, read, _THREADS))
    found = []
    for path in admitted:
        project = readings[path]
        if isinstance(project, LooseEndsError):
            privacy.report(None, project)
            project = _plain_folder(path, now)
        if project and project.moved_at >= wanted[path]:
            found.append(_without_excluded(project, privacy))
    return sorted(found, key=lambda project: (-project.moved_at, project.path))


def _read_or_reuse(path: Path, since: float, now: float, may_reuse: bool) -> Project | None:
    key = path, bool(since)
    if may_reuse and (known := _last_read.get(key)):
        return known[0]
    if len(_last_read) > _MAX_CACHED:
        _last_read.clear()
    try:
        _last_read[key] = known = (_read(path, since, now),)
    except LooseEndsError:
        _last_read.pop(key, None)
        raise
    return known[0]


def _read(path: Path, since: float, now: float) -> Project | None:
    # A time in the future would make the work look as if it kept moving.
    def latest(*times: float) -> float:
        return max((time for time in times if time <= now + 60), default=0.0)

    if not layout.is_repository(path):
        return _plain_folder(path, now)
    tree = status.read(path, GIT_SECONDS)
    changed = [name for name in tree.changed if name.rpartition("/")[2] not in layout.LITTER]
    folder_time = latest(modified_at(path))
    # A deleted file has no time of its own.
    edited_at = latest(*(modified_at(path / name) or folder_time for name in changed[:_MAX_FILES_TIMED]))
    if max(folder_time, edited_at) < since and not log.may_have_commits_since(path, since):
        return None
    commits = log.latest(path, COMMITS_KEPT) if tree.head else []
    unpushed, operation = log.unpushed_count(path, tree), layout.half_done_operation(path)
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
