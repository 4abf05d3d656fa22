"""Describes a project, and keeps what ranking needs to know of each: its folder, times and counts."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from ...core import cache_files
from ...core.freshness import Basis
from ...core.secrets import excerpt
from ...core.text import count
from ...git import log
from ...hermes.homes import Profile
from ..models import CitedPath

_NAME = "projects"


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
    read_at: float = 0
    # It was read back from its outline, which has the counts of `git` and none of its words.
    is_outline: bool = False

    @property
    def name(self) -> str:
        return excerpt(self.path.name, 60)

    def cite(self) -> CitedPath:
        return CitedPath("project", str(self.path), self.name)

    def loose_ends(self) -> list[str]:
        """Lists what is unfinished here, the most pressing first."""
        if self.git is None:
            return []
        phrases = (
            self.git.operation and f"{self.git.operation} in progress",
            self.git.changed_count and count(self.git.changed_count, "uncommitted change"),
            self.git.unpushed and count(self.git.unpushed, "unpushed commit"),
        )
        return [phrase for phrase in phrases if phrase]


class Reading(NamedTuple):
    basis: Basis
    # None for one that was not worked in lately.
    project: Project | None


# By Hermes's root, then by folder.
_kept: dict[Path, dict[Path, Reading]] = {}


def load(profile: Profile) -> dict[Path, Reading]:
    if profile.root not in _kept:
        # Another build of this release may have written other fields.
        with suppress(TypeError, ValueError, AttributeError):
            stored = cache_files.load(profile.data_folder, _NAME, profile.root)
            _kept[profile.root] = {Path(name): _reading(Path(name), *each) for name, each in stored.items()}
    return _kept.get(profile.root, {})


def save(profile: Profile, readings: dict[Path, Reading]) -> None:
    _kept[profile.root] = readings
    stored = {
        str(path): (vars(basis), project and _outline(project)) for path, (basis, project) in readings.items()
    }
    cache_files.save(profile.data_folder, _NAME, profile.root, stored)


def _outline(project: Project) -> tuple[object, ...]:
    git = project.git
    return project.moved_at, project.worked_at, git and (git.changed_count, git.unpushed, git.operation)


def _reading(path: Path, basis: dict[str, Any], outline: Any) -> Reading:
    if outline is None:
        return Reading(Basis(**basis), None)
    moved_at, worked_at, counts = outline
    git = GitFacts(None, counts[0], [], counts[1], counts[2], []) if counts else None
    return Reading(
        Basis(**basis), Project(path, moved_at, git, worked_at, basis["read_at"], is_outline=bool(git))
    )
