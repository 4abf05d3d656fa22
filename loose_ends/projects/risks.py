"""The ways in which a repository's work could be lost."""

from ..core.text import count
from .models import Project, Risk, RiskKind

# The most pressing first. Each weight outranks all those below it together.
WEIGHTS: dict[RiskKind, int] = {
    "operation": 32,
    "uncommitted": 16,
    "unpushed": 8,
    "worktrees": 4,
    "no_remote": 2,
    "stashes": 1,
}
SUMMED_UP: dict[RiskKind, str] = {
    "operation": "half-way through a merge or rebase",
    "uncommitted": "with uncommitted changes",
    "unpushed": "with unpushed commits",
    "worktrees": "with a dirty worktree",
    "no_remote": "with no remote",
    "stashes": "with stashes",
}


def of(project: Project) -> list[Risk]:
    has_no_remote = project.last_commit_hash and project.remote_url is None
    texts: dict[RiskKind, object] = {
        "operation": project.operation and f"{project.operation} in progress",
        "uncommitted": project.changed_count and count(project.changed_count, "uncommitted change"),
        "unpushed": project.unpushed_count and f"{count(project.unpushed_count, 'commit')} on no remote",
        "worktrees": project.dirty_worktree_count and count(project.dirty_worktree_count, "dirty worktree"),
        "no_remote": has_no_remote and "no remote",
        "stashes": project.stash_count and count(project.stash_count, "stash", "stashes"),
    }
    return [Risk(kind, str(text)) for kind, text in texts.items() if text]


def weight(project: Project) -> int:
    return sum(WEIGHTS[risk.kind] for risk in project.risks)


def tally(projects: list[Project]) -> dict[RiskKind, int]:
    kinds = [risk.kind for project in projects for risk in project.risks]
    return {kind: kinds.count(kind) for kind in WEIGHTS}
