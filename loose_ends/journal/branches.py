"""Deletes a branch or moves it to another commit, and takes that back."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import LooseEndsError
from ..core.text import printable_name, short_path
from ..git import config, layout, log, merging, origins, ref_writes, refs, worktrees
from ..git.run import RefusedError
from . import checkouts, overwriting
from .archives import Contents, Manifest
from .changes import Change
from .restoring import Restoring


def delete(change: Change, branch: str, expected: str | None = None) -> None:
    """Deletes a branch, merged or not, after saving its commits. With `expected`, only at that commit."""
    folder, ref = change.folder, refs.LOCAL + branch
    if not (tip := ref_writes.tips(folder, ref).get(ref)):
        raise LooseEndsError("BRANCH_NOT_FOUND", f"There is no branch named {branch}.", 404)
    if expected not in (None, tip):
        raise _has_moved(branch)
    require_not_checked_out(folder, branch)
    manifest = Manifest(
        str(folder),
        [],
        refs={ref: tip},
        settings=config.of_branch(folder, branch),
        logs={ref: _telling_entries(folder, branch, tip)},
    )
    with change.step("branch", f"the branch {branch}", manifest, Contents([tip])):
        was = ref_writes.delete_branch(folder, branch)
        if was and not tip.startswith(was):
            _create(folder, replace(manifest, refs={ref: was}, logs={}))
            raise _has_moved(branch)


def require_not_checked_out(repository: Path, branch: str) -> None:
    _require_no_lost_holder(repository, branch)
    if holder := next((each for each in worktrees.read(repository) if each.branch == branch), None):
        detail = f"{branch} is checked out in {printable_name(short_path(holder.path))}."
        raise LooseEndsError("BRANCH_CHECKED_OUT_ELSEWHERE", detail, 409)


def restore(undo: Restoring) -> None:
    repository = undo.change.folder
    for ref, oid in undo.manifest.refs.items():
        # A killed try may have left it at an earlier entry of its log.
        on_the_way = [each[0] for each in undo.manifest.logs.get(ref, ()) if undo.is_resumed]
        if ref_writes.tips(repository, ref).get(ref, oid) not in (oid, *on_the_way):
            name = printable_name(ref.removeprefix(refs.LOCAL))
            raise RefusedError("NEWER_WORK", f"Another branch is named {name} now. Rename it first.")
    undo.begin()
    _create(repository, undo.manifest)


def differing(undo: Restoring) -> list[str]:
    present = ref_writes.tips(undo.change.folder, *undo.manifest.refs)
    return [ref for ref, oid in undo.manifest.refs.items() if present.get(ref) != oid]


def is_deleted(undo: Restoring) -> bool:
    return not undo.manifest.refs.keys() & ref_writes.tips(undo.change.folder, *undo.manifest.refs).keys()


def move(change: Change, branch: str, before: str, after: str, what: str, **facts: Any) -> None:
    """Moves a branch to a commit that was made apart, with its checkout, whole or not at all.

    `what` names it, as in "merge". `merged` is a branch and its tip, which an Undo makes again if it is gone,
    and `note` a sentence for that Undo's receipt.
    """
    manifest = Manifest(str(change.folder), [], refs={refs.LOCAL + branch: before})
    facts |= {"branch": branch, "before": before, "after": after, "what": what}
    facts["is_new"] = not merging.is_pushed(change.folder, after)
    holder = free_checkout(change, branch)
    # What a filter hid is saved before the step, so that Undo brings it back after the branch.
    with (
        _guarded(holder, before, after),
        change.step("moved", branch, manifest, Contents([before], kept=[after]), **facts),
    ):
        _move(change, holder, branch, before, after)


def move_back(undo: Restoring) -> None:
    facts, change = undo.step.facts, undo.change
    branch, before, after, what = facts["branch"], facts["before"], facts["after"], facts["what"]
    now = log.resolve(change.folder, refs.LOCAL + branch)
    if now == before:
        return
    if now != after:
        raise RefusedError("TOO_LATE", f"The {what} cannot be undone: {branch} has moved since.")
    if facts["is_new"] and merging.is_pushed(change.folder, after):
        how = f" To reverse it, revert {after[:7]}." if what == "merge" else ""
        raise RefusedError("TOO_LATE", f"The {what} has been pushed, so it stays.{how}")
    holder = free_checkout(change, branch)
    undo.begin()
    # The branch may have been removed since, and nothing else would keep its commits.
    name, tip = facts.get("merged") or ("", "")
    if name and not log.resolve(change.folder, refs.LOCAL + name):
        ref_writes.create(change.folder, refs.LOCAL + name, tip)
    try:
        with _guarded(holder, after, before):
            _move(change, holder, branch, after, before)
    except RefusedError as error:
        raise RefusedError(error.code, f"The {what} stays. {error.detail}", error.words) from error


def not_moved_back(undo: Restoring) -> list[str]:
    facts = undo.step.facts
    is_back = log.resolve(undo.change.folder, refs.LOCAL + facts["branch"]) == facts["before"]
    return [] if is_back else [facts["branch"]]


def has_moved(undo: Restoring) -> bool:
    """Says whether the branch has reached its new commit. It may have gone on from there."""
    folder, facts = undo.change.folder, undo.step.facts
    now = log.resolve(folder, refs.LOCAL + facts["branch"])
    return bool(
        now and now != facts["before"] and log.merge_base(folder, now, facts["after"]) == facts["after"]
    )


def free_checkout(change: Change, branch: str) -> Change | None:
    """Gives the change in the folder where the branch is checked out, if any. Raises if that is busy."""
    _require_no_lost_holder(change.folder, branch)
    for each in worktrees.read(change.folder):
        if each.branch == branch and not layout.is_repository(each.path):
            detail = f"{branch} is checked out in a folder that git keeps no record of. Use git itself there."
            raise RefusedError("NOT_ITS_OWN_FOLDER", detail)
        if each.branch == branch:
            checkouts.require_free((there := change.at(each.path)).checkout)
            checkouts.require_no_operation(there.checkout)
            return there
        if each.branch is None and merging.is_being_rewritten(each.path, branch):
            where = printable_name(short_path(each.path))
            detail = f"{branch} is being rebased or bisected in {where}. Finish that first."
            raise RefusedError("OPERATION_IN_PROGRESS", detail)
    return None


def _require_no_lost_holder(repository: Path, branch: str) -> None:
    """Refuses for a worktree that git cannot reach, whose files would not follow the branch."""
    if not layout.has_linked_worktrees(repository):
        return
    moved = [(each.path, each.branch, "has moved. Repair") for each in worktrees.displaced(repository)]
    gone = worktrees.gone(repository, with_locked=True)
    for path, name, advice in (*moved, *((each.path, each.branch, "is not there. Prune") for each in gone)):
        if name == branch:
            where = printable_name(short_path(path))
            detail = f"{branch} is checked out in {where}, which {advice} that worktree first."
            raise RefusedError("BRANCH_CHECKED_OUT_ELSEWHERE", detail)


def _guarded(holder: Change | None, old: str, new: str) -> AbstractContextManager[object]:
    return (
        overwriting.guarded(holder, overwriting.target_of(holder.folder, old, new))
        if holder
        else nullcontext()
    )


def _move(change: Change, holder: Change | None, branch: str, old: str, new: str) -> None:
    # Saving takes time, in which the user may have gone on working.
    is_still_there = not holder or refs.current(holder.folder) == branch
    if not is_still_there or log.resolve(change.folder, refs.LOCAL + branch) != old:
        raise RefusedError("BASE_MOVED", f"{branch} moved meanwhile. Try again.")
    merging.move(change.folder, holder.folder if holder else None, branch, old, new)


def _telling_entries(repository: Path, branch: str, tip: str) -> list[list[Any]]:
    """Picks the entries of its reflog that tell where it began, and how it came to its tip."""
    logged = origins.reflog(repository, branch)
    work = [each._replace(commit=tip) for each in logged if each.is_own_work]
    return [list(each) for each in dict.fromkeys([*logged[:1], *work[-1:]])]


def _create(repository: Path, saved: Manifest) -> None:
    for ref, oid in saved.refs.items():
        if ref_writes.tips(repository, ref).get(ref) != oid:
            ref_writes.replay(repository, ref, saved.logs.get(ref, ()))
            if ref_writes.tips(repository, ref).get(ref) != oid:
                ref_writes.move(repository, ref, oid)
        present = config.of_branch(repository, ref.removeprefix(refs.LOCAL))
        # A part of them is there if an earlier try was killed.
        if present == saved.settings[: len(present)]:
            for key, text in saved.settings[len(present) :]:
                config.add(repository, key, text)


def _has_moved(branch: str) -> RefusedError:
    return RefusedError("STILL_CHANGING", f"{branch} has moved since it was listed, so it was kept.")
