"""What Tidy up would remove: finished branches, and worktrees that are finished and clean, or gone."""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ...core.errors import LooseEndsError
from ...core.jobs import Progress, unwatched
from ...core.parallel import side_by_side
from ...core.text import one_line, printable_name, short_path
from ...git import index, layout, log, merged, operations, refs, remotes, worktrees
from ...hermes.homes import Profile
from ...journal.users import Users
from ...journal.worktrees import PROTECTED_BRANCHES, is_protected, tops_of, unseen_by_status
from .. import service
from ..models import Project
from ..scanning import scan, sweep, unpushed
from ..syncing import gone_remotes
from ..watching import discovery
from .finished import Judge

# For each repository, in one go. Each is saved before it is deleted, which takes a moment.
MAX_BRANCHES = 200
_GIVE_UP_SECONDS = 120
Kind = Literal["worktree", "gone_worktree", "branch"]


@dataclass(frozen=True)
class Leftover:
    # It names the commit too, so that a list which was shown never stands for newer work.
    id: str
    project_id: str
    project: str
    kind: Kind
    # A branch's name, or a worktree's folder.
    name: str
    # The same, with a folder as short as it can be.
    label: str
    commit: str
    # Why it can go or, for one that is skipped, why it stays.
    reason: str
    # The id of the worktree that has this branch checked out, and so has to go first.
    after: str | None = None


@dataclass(frozen=True)
class TidyPlan:
    # In the order in which they would go.
    leftovers: list[Leftover]
    skipped: list[Leftover]
    # Repositories that could not be read, or have more than one go takes.
    warnings: list[str]


def read(profile: Profile, names: list[str], progress: Progress = unwatched) -> TidyPlan:
    """Plans a tidy of the named projects or, with no names, of every project.

    It looks at the repositories now, and changes nothing.
    """
    discovery.update(profile)
    named = {each.id: each for each in (service.find(profile, name) for name in names)}
    projects = list(named.values()) or service.everything(profile).projects
    users, watched = Users(profile), [Path(each.path) for each in discovery.watch_paths(profile)]
    plans: dict[str, TidyPlan] = {}
    looks = side_by_side(projects, lambda each: _of(each, users, watched), sweep.THREADS, _GIVE_UP_SECONDS)
    for project, plan in looks:
        if isinstance(plan, LooseEndsError):
            plans[project.id] = TidyPlan([], [], [f"{project.name}: {one_line(plan.detail)}"])
        else:
            plans[project.id] = plan
        progress(len(plans), len(projects))
    whole = TidyPlan([], [], [])
    # Two watched worktrees of one repository have the same leftovers.
    seen: set[str] = set()
    for plan in (plans[each.id] for each in sorted(projects, key=lambda each: each.name.casefold())):
        whole.leftovers.extend(each for each in plan.leftovers if each.id not in seen)
        whole.skipped.extend(each for each in plan.skipped if each.id not in seen)
        whole.warnings.extend(plan.warnings)
        seen.update(each.id for each in (*plan.leftovers, *plan.skipped))
    return whole


def _of(project: Project, users: Users, watched: list[Path]) -> TidyPlan:
    scan.require_repository(Path(project.path))
    path = worktrees.working_folder(Path(project.path))
    known = _live_refs(project, path)
    has_others = layout.has_linked_worktrees(path)
    if len(refs.under(refs.LOCAL, known)) < 2 and not has_others:
        return TidyPlan([], [], [])
    bases = merged.bases_in(path, known)
    kept = {*PROTECTED_BRANCHES, *(each.name for each in bases if each.full_name.startswith(refs.LOCAL))}
    branches = {each.name: each.hash for each in refs.under(refs.LOCAL, known) if each.name not in kept}
    present = worktrees.read(path)
    trees = [each for each in present if not is_protected(path, each) and each.branch not in kept]
    merged_into = _merged_into(path, bases, {*branches.values(), *(each.head for each in trees)})
    plan, judge = TidyPlan([], [], []), Judge(path, known, bases)

    def note(
        kind: Kind, name: str, commit: str, reason: str, obstacle: str | None, after: str | None = None
    ) -> Leftover:
        key = f"{layout.common_dir(path)}\0{name}".encode("utf-8", "surrogateescape")
        label = name if kind == "branch" else short_path(name.removeprefix(f"{path}{os.sep}"))
        found = Leftover(
            f"{kind}-{zlib.crc32(key):08x}-{commit[:12]}",
            project.id,
            project.name,
            kind,
            name,
            label,
            commit,
            obstacle or reason,
            after,
        )
        (plan.skipped if obstacle else plan.leftovers).append(found)
        return found

    holders: dict[str | None, Leftover | None] = {
        each.branch or operations.branch_of(each.path): None for each in present
    }
    for tree in (each for each in trees if each.head in merged_into):
        obstacle = (
            users.anyone(path, tree.path, tree.branch) or _in_the_way(tree) or judge.why_worktree_stays(tree)
        )
        ignored, obstacle = ("", obstacle) if obstacle else _ignored_files(tree.path)
        reason = f"clean, and merged into {merged_into[tree.head]}{ignored}"
        holders[tree.branch] = note("worktree", printable_name(tree.path), tree.head, reason, obstacle)
    moved = {each.record: each for each in worktrees.displaced(path)} if has_others else {}
    holders |= {each.branch: None for each in moved.values()}
    holders |= {each.branch: None for each in worktrees.gone(path, with_locked=True)}
    for gone in worktrees.gone(path) if has_others else ():
        obstacle = users.card(path, gone.path, gone.branch)
        if gone.head and not gone.branch and _is_only_copy(path, bases, gone.head):
            obstacle = "it holds commits that are on no branch"
        was_dirty = any(each.path == printable_name(gone.path) for each in project.dirty_worktrees)
        if was_dirty or worktrees.has_staged_changes(path, gone):
            obstacle = "it had uncommitted changes, and may only have moved"
        if now := moved[gone.record].path if gone.record in moved else worktrees.found_in(watched, gone):
            obstacle = f"it has only moved, to {printable_name(short_path(now))}"
        holders[gone.branch] = note(
            "gone_worktree", printable_name(gone.path), gone.head or "", "its folder is gone", obstacle
        )
    removable = [
        name for name, commit in branches.items()
        if commit in merged_into and (name not in holders or holders[name] in plan.leftovers)
    ]  # fmt: skip
    stays = {name: users.card(path, None, name) or judge.why_branch_stays(name) for name in removable}
    removable.sort(key=lambda name: bool(stays[name]))
    for name in removable[:MAX_BRANCHES]:
        holder, commit, obstacle = holders.get(name), branches[name], stays[name]
        note(
            "branch",
            name,
            commit,
            f"merged into {merged_into[commit]}",
            obstacle,
            holder.id if holder else None,
        )
    if more := sum(not stays[name] for name in removable[MAX_BRANCHES:]):
        plan.warnings.append(
            f"{project.name} has {more:,} more merged branches. Tidy up again for the next {MAX_BRANCHES}."
        )
    return plan


def _live_refs(project: Project, path: Path) -> dict[str, refs.Ref]:
    """Reads the refs, less a gone remote's: what is merged only there is safe nowhere."""
    addresses = remotes.read(path)
    gone = {*project.gone_remotes, *gone_remotes.among(path, addresses, ())}
    return unpushed.without_gone(refs.read(path), addresses.keys() - gone)


def _ignored_files(folder: Path) -> tuple[str, str | None]:
    """Words the files that git ignores there, or else says why they could not be saved."""
    try:
        ignored = unseen_by_status(folder, set())
    except LooseEndsError as error:
        return "", one_line(error.detail)
    staged = index.read(folder)
    if hidden := staged.overlooked.keys() & set(ignored):
        return "", f"it has edits that git overlooks, in {one_line(tops_of(tuple(sorted(hidden))), 200)}"
    ignored = tuple(path for path in ignored if path not in staged.entries)
    return f"; its ignored files go too ({one_line(tops_of(ignored), 200)})" if ignored else "", None


def _merged_into(path: Path, bases: list[refs.Ref], tips: set[str]) -> dict[str, str]:
    """Names a base that holds each tip's changes, for those tips that have one."""
    found: dict[str, str] = {}
    names: dict[str, str] = {}
    for base in bases:
        names.setdefault(base.hash, base.name)
    for commit, name in names.items():
        if asked := {tip for tip in tips - found.keys() if tip.strip("0")}:
            found |= dict.fromkeys(asked & merged.held(path, asked, commit), name)
    return found


def _is_only_copy(path: Path, bases: list[refs.Ref], commit: str) -> bool:
    return log.is_on_no_branch(path, commit) and not _merged_into(path, bases, {commit})


def _in_the_way(tree: worktrees.Worktree) -> str | None:
    if tree.lock_reason is not None:
        return "it is locked"
    if operation := operations.half_done(tree.path):
        return f"a {operations.called(operation)} is half done there"
    return "it has uncommitted changes" if scan.is_dirty(tree.path) else None
