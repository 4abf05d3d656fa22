"""The detail of a repository's row: the very changes, commits and stashes that could be lost."""

import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...core import visible
from ...core.details import Block, Detail, LogBlock, TextBlock, facts
from ...core.errors import LooseEndsError
from ...core.items import Action
from ...core.text import count, duration, one_line, printable_name, short_path, some
from ...git import layout, log, patches, refs, sending, status, worktrees
from ...git.operations import called
from ...hermes.homes import Profile
from .. import service
from ..models import DirtyFolder, Project, UnpushedTip
from ..scanning import divergences, risks, scan, snapshots
from ..workbench import left_out
from . import row_offers, row_revisions

MAX_COMMITS_LISTED = 10


def describe(profile: Profile, project_id: str) -> Detail:
    """Builds the row's detail.

    It scans first, so that the row's revision is never of something newer than these blocks show.
    """
    project = service.fresh(profile, project_id)
    kinds = {risk.kind for risk in project.risks}
    folder = worktrees.working_folder(Path(project.path))
    blocks: list[Block] = [
        facts(
            ("Folder", short_path(project.path)),
            ("Branch", "none is checked out" if project.detached else project.current_branch),
            ("Remote", project.remote_url),
            ("Ignored", ", ".join(risk.text for risk in project.ignored_risks)),
        )
    ]
    if "no_remote" in kinds:
        blocks.append(TextBlock(None, _without_remote(project), "warning"))
    for each in row_offers.folders(project):
        try:
            blocks += _changes(project, each)
        except LooseEndsError as error:
            blocks.append(TextBlock(short_path(each.path), error.detail, "warning"))
    if "worktrees" in kinds and (others := project.dirty_worktrees[row_offers.MAX_WORKTREES_SHOWN :]):
        blocks.append(TextBlock("Also dirty", one_line(", ".join(map(risks.name_of, others)), 500)))
    if "unpushed" in kinds:
        blocks += [_commits(project, folder), *_divergences(project, folder), *_destinations(project)]
    if "stashes" in kinds:
        blocks += _stashes(project, folder)
    choices = tuple(_choices_of_target(project, folder)) if "unpushed" in kinds else ()
    return Detail(blocks, row_revisions.with_parts(project, choices))


def _without_remote(project: Project) -> str:
    held = count(project.only_here_count, "commit") if project.only_here_count else "Its history"
    cause = f"The remote {some(project.gone_remotes)} is gone" if project.gone_remotes else "It has no remote"
    return f"{cause}, so this is the only copy of {held.lower()}. Add a remote, and then push."


def _changes(project: Project, shown: DirtyFolder) -> Iterator[Block]:
    folder = Path(shown.path)
    if shown.has_moved:
        said = f"{short_path(shown.path)} or its repository has moved, so git sees no work in it. Repair it."
        yield TextBlock(None, said, "warning")
        return
    if shown.is_missing:
        said = (
            f"{short_path(shown.path)} had uncommitted changes, and is not there any more. "
            "If you moved it, run git worktree repair in its new folder. If you deleted it, prune it."
        )
        yield TextBlock(None, said, "warning")
        return
    tree = status.read(folder, scan.STATUS_SECONDS)
    where = "" if shown is project.own_changes else f" in {short_path(shown.path)}"
    conflicts = [one_line(printable_name(each.path), 80) for each in tree.changes if each.is_conflict]
    resolve = f" Resolve and stage {some(conflicts)}, or abort." if conflicts else ""
    if shown.operation or conflicts:
        state = (
            f"The {called(shown.operation)}{where} is half done."
            if shown.operation
            else f"Changes{where} conflict."
        )
        yield TextBlock(None, state + resolve, "warning")
    if shown.has_too_many_files:
        yield TextBlock(None, snapshots.TOO_MANY, "warning")
    if tree.changes:
        on = f" on {shown.branch}" if shown.branch else ""
        yield TextBlock("Uncommitted", f"{count(len(tree.changes), 'change')}{on}{where}{_age(shown.since)}")
        each_file = status.each_file(folder)
        if untracked := left_out.untracked_on_purpose(each_file):
            yield TextBlock(None, left_out.about_untracked(untracked), "warning")
        if inner := left_out.repositories(folder, tree, each_file):
            yield TextBlock(None, left_out.about_repositories(inner), "warning")
        patch = patches.uncommitted(folder, set(untracked))
        files = [
            replace(each, marks=tuple(mark for mark in each.marks if mark != "uncommitted"))
            for each in patch.files
            if not layout.holds_only_worktrees(folder, each.heading or "")
        ]
        yield from patches.blocks(patch._replace(files=files))
    if replaced := left_out.staged_versions(tree):
        text = (
            f"Another version of {left_out.named(replaced)} is staged. "
            "Commit takes the files as they are on disk, and saves a copy of that version."
        )
        yield TextBlock("Only staged", text, "warning")
        yield from patches.blocks(patches.staged(folder, replaced, "only staged"))


def _commits(project: Project, folder: Path) -> LogBlock:
    lines = []
    for place, tip in enumerate(project.unpushed_tips):
        lines.append(f"{_name(tip)}: {count(tip.commits, 'commit')}{risks.about_remote(project, tip)}")
        if place < row_offers.MAX_BRANCHES_SHOWN:
            listed = log.of_tip(folder, tip.hash, min(tip.commits, MAX_COMMITS_LISTED))
            lines += [f"  {each.hash[:7]}  {one_line(visible.text(each.subject), 100)}" for each in listed]
            lines += ["  …"] if tip.commits > len(listed) else []
    if unnamed := project.unpushed_branch_count - sum(bool(tip.branch) for tip in project.unpushed_tips):
        lines.append(f"and {count(unnamed, 'older branch', 'older branches')}")
    return LogBlock("On no remote", "\n".join(lines))


def _divergences(project: Project, folder: Path) -> Iterator[Block]:
    for found in list(project.divergences.values())[: row_offers.MAX_BRANCHES_SHOWN]:
        said = f"{one_line(found.branch, 80)} has {one_line(found.in_words, 200)}."
        yield TextBlock(None, f"{said} {found.caution}".strip(), "warning")
        listed = log.between(folder, [found.hash], found.their_hash, MAX_COMMITS_LISTED)
        lines = [f"{each.hash[:7]}  {one_line(visible.text(each.subject), 100)}" for each in listed]
        more = ["…"] if found.behind > len(listed) else []
        yield LogBlock(f"Only on {one_line(found.theirs, 80)}", "\n".join(lines + more))
        if found.conflicts:
            yield TextBlock(
                "They conflict. A task for a chat in this folder", divergences.task(found, found.conflicts)
            )


def _destinations(project: Project) -> Iterator[Block]:
    lines = [
        f"{_name(tip)} to {row_offers.in_full(to)}"
        for tip in row_offers.pushable(project)
        if (to := project.destinations.get(tip.branch or "")) and tip.branch not in project.divergences
    ]
    if lines:
        yield TextBlock("A push sends", "\n".join(lines))


def _stashes(project: Project, folder: Path) -> Iterator[Block]:
    for number, stash in enumerate(project.latest_stashes):
        heading = f"Stash {number}" if project.stash_count > 1 else "Stash"
        yield TextBlock(heading, f"{stash.subject}{_age(stash.at)}")
        yield from patches.blocks(patches.of_stash(folder, stash.hash))
    if older := project.stash_count - len(project.latest_stashes):
        yield TextBlock(None, f"And {count(older, 'older stash', 'older stashes')}.")


def _choices_of_target(project: Project, folder: Path) -> Iterator[Action]:
    """Offers a push to each possible target, for a branch that follows one of another name.

    It does so only when git's settings do not say where the branch goes.
    """
    known = refs.read(folder)
    for tip in row_offers.pushable(project):
        own, to = known.get(f"{refs.LOCAL}{tip.branch}"), project.destinations.get(tip.branch or "")
        if not (own and to):
            continue
        try:
            if own.upstream_branch not in ("", own.name):
                sending.target(folder, own, to.remote)
        except sending.UnclearTargetError as unclear:
            for choice in unclear.choices:
                action = row_offers.pushing(
                    f"push:{own.name}:{choice}", own.name, replace(to, branch=choice), names_target=True
                )
                yield replace(action, is_extra=tip.is_for_card)


def _name(tip: UnpushedTip) -> str:
    if tip.branch or not Path(tip.folder or "").is_absolute():
        return one_line(tip.branch or f"{tip.folder}, whose remote is gone", 120)
    return f"the detached HEAD of {short_path(tip.folder or '')}"


def _age(since: float) -> str:
    return f", from {duration(time.time() - since)} ago" if since else ""
