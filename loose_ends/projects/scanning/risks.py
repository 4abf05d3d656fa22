"""The ways in which a repository's work could be lost, and what each weighs."""

import math
import time
from pathlib import PurePath

from ...core.text import count, one_line, some
from ...git.operations import called
from ..models import DirtyFolder, Project, Risk, RiskKind, UnpushedTip

# What each kind is called after a number of repositories. A repository's risks are listed in this order.
SUMMED_UP: dict[RiskKind, str] = {
    "operation": "half-way through a merge or rebase",
    "uncommitted": "with uncommitted changes",
    "unpushed": "with unpushed commits",
    "worktrees": "with a dirty worktree",
    "no_remote": "with no remote",
    "stashes": "with stashes",
}
# Amounts are in changed files. A commit stands for a few, and a half-done operation stops all other work.
_COMMIT, _STASH, _OPERATION = 3, 2, 30
# Past this a heap is probably generated, and says no more about the work in it.
_MOST = 150


def of(project: Project) -> list[Risk]:
    found = [_operation(project), _uncommitted(project), _unpushed(project), _worktrees(project)]
    return [risk for risk in (*found, _no_remote(project), _stashes(project)) if risk]


def weight(risk: Risk) -> float:
    """Weighs a risk by how much, times how long.

    The weight has doubled after nine days, and tripled after three months.
    """
    days = max(time.time() - risk.since, 0) / 86400 if risk.since else 0
    # In whole days, so that two alike do not swap places over seconds.
    return min(risk.amount, _MOST) * (1 + math.log10(1 + int(days)))


def rank(project: Project) -> tuple[bool, float, float]:
    """Gives the sort key: favourites first, unless they hold only litter; then the heaviest."""
    total = sum(map(weight, project.risks))
    return not (project.is_favourite and total), -total, -project.worked_at


def in_full(risk: Risk) -> str:
    return f"{risk.text} ({risk.where})" if risk.where else risk.text


def tally(projects: list[Project]) -> dict[RiskKind, int]:
    kinds = [risk.kind for project in projects for risk in project.risks]
    return {kind: kinds.count(kind) for kind in SUMMED_UP}


def name_of(folder: DirtyFolder) -> str:
    return one_line(folder.branch or PurePath(folder.path).name, 60)


def about_remote(project: Project, tip: UnpushedTip) -> str:
    """Gives what follows a branch's name, if it cannot simply be pushed to where it was."""
    if found := project.divergences.get(tip.branch or ""):
        return f", {one_line(found.in_words, 160)}"
    return ", deleted on the remote" if tip.remote_copy_gone else ""


def _why_unreadable(folder: DirtyFolder) -> str:
    if folder.is_missing:
        return "its folder is not found"
    return "moved, so git cannot reach it" if folder.has_moved else "unreadable"


def _operation(project: Project) -> Risk | None:
    if not project.operation:
        return None
    where = count(project.conflict_count, "conflict") if project.conflict_count else ""
    since = project.own_changes.since if project.own_changes else 0
    return Risk("operation", f"{called(project.operation)} in progress", where, _OPERATION, since)


def _uncommitted(project: Project) -> Risk | None:
    if not (own := project.own_changes) or not project.changed_count:
        return None
    text = count(project.changed_count, "uncommitted change")
    return Risk("uncommitted", text, _with_rest(own.files, own.changed_count), own.file_count, own.since)


def _unpushed(project: Project) -> Risk | None:
    if not (project.unpushed_count and project.has_live_remote):
        return None
    names = [
        one_line(tip.branch or "no branch", 60) + about_remote(project, tip) for tip in project.unpushed_tips
    ]
    total = project.unpushed_branch_count + sum(not tip.branch for tip in project.unpushed_tips)
    separator = "; " if any(about_remote(project, tip) for tip in project.unpushed_tips[:3]) else ", "
    text = f"{count(project.unpushed_count, 'commit')} on no remote"
    where = _with_rest(names[:3], total, separator)
    return Risk("unpushed", text, where, _COMMIT * project.unpushed_count, project.unpushed_since)


def _worktrees(project: Project) -> Risk | None:
    if not project.dirty_worktree_count:
        return None
    folders = project.dirty_worktrees
    where = some([name_of(each) for each in folders])
    if len(folders) == 1:
        (only,) = folders
        held = (
            f"{called(only.operation)} in progress"
            if only.operation
            else _with_rest(only.files, only.changed_count)
        )
        where += f": {held or _why_unreadable(only)}"
    amount = sum(each.file_count + (_OPERATION if each.operation else 0) for each in folders)
    since = min((each.since for each in folders if each.since), default=0)
    return Risk("worktrees", count(project.dirty_worktree_count, "dirty worktree"), where, amount, since)


def _no_remote(project: Project) -> Risk | None:
    if project.remote_url is not None and project.has_live_remote:
        return None
    if not (project.only_here_count or project.last_commit_hash):
        return None
    text = f"{one_line(some(project.gone_remotes), 80)} is gone" if project.gone_remotes else "no remote"
    where = count(project.only_here_count, "commit") if project.only_here_count else ""
    return Risk("no_remote", text, where, _COMMIT * project.only_here_count, project.unpushed_since)


def _stashes(project: Project) -> Risk | None:
    if not project.stash_count:
        return None
    text = count(project.stash_count, "stash", "stashes")
    return Risk("stashes", text, "", _STASH * project.stash_count, project.stashed_since)


def _with_rest(names: list[str], total: int, separator: str = ", ") -> str:
    return separator.join(names) + (f" and {total - len(names):,} more" if total > len(names) else "")
