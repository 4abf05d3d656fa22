"""Watch paths, and what a sweep knows of each repository."""

from dataclasses import dataclass, field
from typing import Literal

WatchType = Literal["scan_root", "single_repo"]
RiskKind = Literal["operation", "unpushed", "uncommitted", "worktrees", "no_remote", "stashes"]
# For each kind of risk, the size of each of its parts: of each changed file, say, or each branch.
Extents = dict[RiskKind, dict[str, int]]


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
    # The branches or the files.
    where: str = ""
    # How much could be lost, in changed files, and since when. Litter such as `.DS_Store` counts for nothing.
    amount: int = 0
    since: float = 0


@dataclass(frozen=True)
class DirtyFolder:
    """A working tree with changes, or with a half-done operation."""

    path: str
    branch: str | None
    changed_count: int = 0
    conflict_count: int = 0
    # The first few of the changes.
    files: list[str] = field(default_factory=list)
    # With those in new folders, and without litter.
    file_count: int = 0
    since: float = 0
    operation: str | None = None
    # Of the branch, HEAD, the operation's step, what is staged and every changed file.
    checksum: str = ""
    is_unreadable: bool = False
    # It or its repository has moved, so git cannot reach it until it is repaired.
    has_moved: bool = False
    # It had changes when it was last seen, and its folder has not been found since.
    is_missing: bool = False
    # Its new folders hold more files than the checksum covers.
    has_too_many_files: bool = False
    # All its changes are inside submodules and nested repositories, so a commit would take none.
    has_only_inner_changes: bool = False


@dataclass(frozen=True)
class UnpushedTip:
    """A branch with commits on no remote. Or else, as `folder`, a detached HEAD or a gone remote's branch."""

    branch: str | None
    folder: str | None
    hash: str
    commits: int
    since: float
    remote_copy_gone: bool
    # A checksum of the settings that decide where a push of it goes.
    destination: str = ""
    # A kanban worker made it, or may have.
    is_for_card: bool = False
    # The folder in which it is checked out.
    checkout: str | None = None


@dataclass(frozen=True)
class Destination:
    """Where a push of a branch goes."""

    remote: str
    # Its name there. Null if git's settings leave that open.
    branch: str | None
    address: str
    # Of the settings that decide all this.
    checksum: str

    @property
    def name(self) -> str:
        return f"{self.remote}/{self.branch}" if self.branch else self.remote


Cause = Literal["unrelated", "shallow", "rewritten_here", "replaceable", "rewritten_there"]
_CAUSES: dict[Cause | None, str] = {
    "unrelated": ", with no history in common",
    "shallow": ", as far as this shallow clone can tell",
    "rewritten_here": ", after you rewrote pushed commits",
    "replaceable": ", after you rewrote pushed commits",
    "rewritten_there": ", after a force-push took commits of yours off it",
}


@dataclass(frozen=True)
class Divergence:
    """A branch and the one that it is pushed to each have commits that the other lacks."""

    branch: str
    hash: str
    # The remote's branch, as in `origin/main`, and its commit at the last fetch.
    theirs: str
    their_hash: str
    ahead: int
    behind: int
    # The files that stopped a merge or a rebase of these very commits.
    conflicts: list[str] = field(default_factory=list)
    # How it came about, where a merge or a rebase would not do what one expects.
    cause: Cause | None = None
    # The same in sentences, which are to be read first.
    caution: str = ""
    # With `rewritten_there`: the last of its commits that the remote once had.
    fork_point: str | None = None
    # False if it only follows `theirs`, and is pushed elsewhere.
    blocks_push: bool = True

    @property
    def in_words(self) -> str:
        cause = _CAUSES.get(self.cause, "")
        return f"diverged from {self.theirs}: {self.ahead:,} ahead, {self.behind:,} behind{cause}"


@dataclass(frozen=True)
class NamedStash:
    hash: str
    subject: str
    at: float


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
    # The branch that the usual remote's HEAD names, as far as the clone knows.
    default_branch: str | None = None
    upstream: str | None = None
    upstream_gone: bool = False
    ahead: int = 0
    behind: int = 0
    is_dirty: bool = False
    changed_count: int = 0
    conflict_count: int = 0
    # A merge, rebase or the like that is half done.
    operation: str | None = None
    own_changes: DirtyFolder | None = None
    # The repository of which this folder is a linked worktree.
    worktree_of: str | None = None
    remote_url: str | None = None
    # Remotes that are configured and no longer exist, and whether any other does.
    gone_remotes: list[str] = field(default_factory=list)
    has_live_remote: bool = True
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
    # Commits that no remote has, and whose changes are not in the base. Zero if it never had a remote.
    unpushed_count: int = 0
    # The same, also without a remote.
    only_here_count: int = 0
    unpushed_since: float = 0
    unpushed_branch_count: int = 0
    # Of the latest twenty, those with most commits first.
    unpushed_tips: list[UnpushedTip] = field(default_factory=list)
    # Of those branches, and of the one that is checked out while it is ahead.
    destinations: dict[str, Destination] = field(default_factory=dict)
    # Of those branches, by name.
    divergences: dict[str, Divergence] = field(default_factory=dict)
    # The remotes' branches, as in `origin/main`, that rejected the last push to them.
    refused_pushes: list[str] = field(default_factory=list)
    stash_count: int = 0
    stashed_since: float = 0
    latest_stashes: list[NamedStash] = field(default_factory=list)
    worktree_count: int = 0
    # Those that its linked worktrees have checked out.
    worktree_branches: list[str] = field(default_factory=list)
    dirty_worktree_count: int = 0
    dirty_worktrees: list[DirtyFolder] = field(default_factory=list)
    risks: list[Risk] = field(default_factory=list)
    # Those that the user has chosen to live with. They are not among `risks`.
    ignored_risks: list[Risk] = field(default_factory=list)
    # For each kind of risk, a checksum of which files, commits or stashes it is about.
    risk_checksums: dict[str, str] = field(default_factory=dict)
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
