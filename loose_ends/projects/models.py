"""Watch paths, and what a sweep knows of each repository."""

from dataclasses import dataclass, field
from typing import Literal

WatchType = Literal["scan_root", "single_repo"]
RiskKind = Literal["operation", "unpushed", "uncommitted", "worktrees", "no_remote", "stashes"]


@dataclass(frozen=True)
class WatchPath:
    id: int
    path: str
    type: WatchType
    label: str | None
    enabled: bool
    created_at: str
    project_count: int
    # Why the folder could not be listed.
    error: str | None


@dataclass(frozen=True)
class WatchPaths:
    watch_paths: list[WatchPath]
    total: int


@dataclass(frozen=True)
class Risk:
    kind: RiskKind
    text: str


@dataclass
class Project:
    id: str
    name: str
    path: str
    watch_path_id: int = 0
    watch_path_sort_order: int = 0
    is_favourite: bool = False
    # Null until the first scan.
    scanned_at: str | None = None
    # Why the last scan failed. The other fields are then those of the scan before.
    error: str | None = None
    # `DETACHED` when no branch is checked out.
    current_branch: str = ""
    detached: bool = False
    has_commits: bool = True
    upstream: str | None = None
    upstream_gone: bool = False
    ahead: int = 0
    behind: int = 0
    is_dirty: bool = False
    changed_count: int = 0
    conflict_count: int = 0
    # A merge, rebase or the like that is half done.
    operation: str | None = None
    # The repository of which this folder is a linked worktree.
    worktree_of: str | None = None
    remote_url: str | None = None
    web_url: str | None = None
    branch_url: str | None = None
    last_commit_hash: str | None = None
    last_commit_message: str | None = None
    last_commit_date: str | None = None
    last_push_date: str | None = None
    # The later of the last commit and the last edit, in Unix seconds.
    worked_at: float = 0
    branch_count: int = 0
    # Always empty: branches have a route of their own.
    branches: list[str] = field(default_factory=list)
    unpushed_count: int = 0
    unpushed_branches: list[str] = field(default_factory=list)
    stash_count: int = 0
    worktree_count: int = 0
    dirty_worktree_count: int = 0
    # The most pressing first.
    risks: list[Risk] = field(default_factory=list)
    has_docker: bool = False
    # Whether Docker answered the last sweep.
    docker_available: bool = False
    docker_running: bool = False
    docker_ports: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class ProjectList:
    projects: list[Project]
    total: int
    total_filtered: int
    page: int
    page_size: int
    page_count: int
    scanned_at: str | None
    # Whether a sweep is running now.
    refreshing: bool
    # For each filter, how many of the projects that match the search it would keep.
    risk_counts: dict[str, int]
    watch_errors: list[str]


@dataclass(frozen=True)
class Refreshed:
    refreshed: bool
    count: int
    scanned_at: str | None
