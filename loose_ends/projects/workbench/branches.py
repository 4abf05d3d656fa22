"""Lists branches, switches between them and deletes them."""

from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import count, one_line, printable_name
from ...git import config, history, index, log, ref_writes, refs, remotes, status
from ...git.run import RefusedError
from ...git.status import Status
from ..models import Destination
from ..recovery import copy_archives, copy_index, overwriting
from ..recovery.copy_archives import Manifest
from ..syncing import destinations
from . import checkouts, stashes, worktrees
from .checkouts import Checkout, Undoable
from .worktrees import Worktree


@dataclass(frozen=True)
class Branch:
    name: str
    is_current: bool
    is_remote: bool
    upstream: str | None
    upstream_gone: bool
    last_commit_hash: str
    last_commit_date: str
    last_commit_message: str
    # Where a push of a local branch goes.
    destination: Destination | None = None


@dataclass(frozen=True)
class Branches:
    branches: list[Branch]
    current_branch: str


@dataclass(frozen=True)
class Switch:
    branch: str
    stash: bool = False
    # Carries the changes across. It never discards them.
    force: bool = False
    # Makes the branch if it is not here: from the remote's of that name, else from the present commit.
    create: bool = False
    leave_detached: bool = False


@dataclass(frozen=True)
class Switched:
    branch: str
    previous_branch: str
    stashed: bool
    worktrees: list[Worktree]
    # Sentences about any copy that had to be saved.
    note: str = ""
    why_final: str = "To take that back, switch to the other branch."


def local(checkout: Checkout) -> list[Branch]:
    return [branch for branch in listed(checkout).branches if not branch.is_remote]


def listed(checkout: Checkout) -> Branches:
    """Lists the local branches, then those of the usual remote."""
    known, current = refs.read(checkout.folder), refs.current(checkout.folder)
    theirs = refs.under(f"{refs.REMOTE}{remotes.usual(remotes.read(checkout.folder))}/", known)
    goes_to = destinations.read(checkout.folder, [ref.name for ref in refs.under(refs.LOCAL, known)])
    branches = [
        Branch(
            ref.name, ref.full_name == f"{refs.LOCAL}{current}", ref.full_name.startswith(refs.REMOTE),
            ref.upstream.split("/", 2)[-1] or None, ref.upstream_is_gone, ref.hash, ref.date,
            one_line(ref.subject, 500), goes_to.get(ref.full_name.removeprefix(refs.LOCAL)),
        )
        for ref in refs.under(refs.LOCAL, known) + theirs
    ]  # fmt: skip
    return Branches(branches, printable_name(current or ""))


def switch(checkout: Checkout, wanted: Switch) -> Switched:
    """Switches to a branch. Every refusal comes before anything is stashed."""
    folder = checkout.folder
    worktrees.require_branch_name(wanted.branch)
    with checkouts.changing(checkout):
        tree = status.read(folder)
        branch, is_new, tracked = _resolve(checkout, wanted)
        stashed, note = None, ""
        if branch != tree.branch:
            _require_ready(checkout, tree, wanted, branch, starts_here=is_new and not tracked)
            stashed = _stash(checkout, branch) if tree.changes and wanted.stash else None
            try:
                note = (stashed.note if stashed else "") + _move_to(checkout, branch, is_new, tracked)
            except RefusedError as error:
                if stashed:
                    stashes.bring_back(checkout, stashed.hash)
                raise RefusedError("BRANCH_CHECKOUT_FAILED", error.detail, error.words) from error
    now = worktrees.listed(checkout).worktrees
    return Switched(branch, printable_name(tree.branch or ""), bool(stashed), now, note.strip())


def delete(checkout: Checkout, branch: str, expected: str | None = None) -> Undoable:
    """Deletes a branch, merged or not, since its commits are saved first.

    With `expected`, only while it is at that commit.
    """
    folder, ref = checkout.folder, refs.LOCAL + branch
    worktrees.require_branch_name(branch)
    with checkouts.writing(checkout):
        if not (tip := ref_writes.tips(folder, ref).get(ref)):
            raise LooseEndsError("BRANCH_NOT_FOUND", f"There is no branch named {branch}.", 404)
        if expected not in (None, tip):
            raise _has_moved(branch)
        worktrees.require_not_checked_out(folder, branch)
        manifest = Manifest(str(folder), [], refs={ref: tip}, settings=config.of_branch(folder, branch))
        undo_id = copy_archives.save(checkout, "branch", f"the branch {branch}", manifest, commits=[tip])
        try:
            was = ref_writes.delete_branch(folder, branch)
        except RefusedError:
            copy_index.forget(checkout.profile, undo_id)
            raise
        if was and not tip.startswith(was):
            restore(folder, replace(manifest, refs={ref: was}))
            copy_index.forget(checkout.profile, undo_id)
            raise _has_moved(branch)
    return Undoable(True, f"Deleted the branch {branch}.", undo_id=undo_id)


def restore(repository: Path, saved: Manifest) -> None:
    for ref, oid in saved.refs.items():
        branch, present = ref.removeprefix(refs.LOCAL), ref_writes.tips(repository, ref).get(ref)
        if present not in (None, oid):
            raise RefusedError(
                "NEWER_WORK", f"Another branch is named {printable_name(branch)} now. Rename it first."
            )
        if not present:
            ref_writes.create(repository, ref, oid)
        if not config.of_branch(repository, branch):
            for key, text in saved.settings:
                config.add(repository, key, text)


def _has_moved(branch: str) -> RefusedError:
    return RefusedError("STILL_CHANGING", f"{branch} has moved since it was listed, so it was kept.")


def _resolve(checkout: Checkout, wanted: Switch) -> tuple[str, bool, str | None]:
    branch, is_here, tracked = worktrees.find_branch(checkout, wanted.branch)
    if is_here or wanted.create:
        return branch, not is_here, tracked
    if tracked:
        detail = f"{branch} is only on the remote. Send create: true to make it here."
        raise LooseEndsError("BRANCH_IS_REMOTE_ONLY", detail, 400)
    raise LooseEndsError("BRANCH_NOT_FOUND", f"There is no branch named {branch}.", 404)


def _require_ready(checkout: Checkout, tree: Status, wanted: Switch, branch: str, starts_here: bool) -> None:
    checkouts.require_no_operation(checkout)
    if tree.branch is None and not wanted.leave_detached:
        raise LooseEndsError(
            "WORKTREE_DETACHED", "No branch is checked out. Send leave_detached: true to go on.", 400
        )
    if tree.branch is None and not starts_here and log.is_on_no_branch(checkout.folder):
        raise LooseEndsError(
            "WORKTREE_DETACHED", "The present commit is on no branch. Make a new branch for it first.", 400
        )
    worktrees.require_not_checked_out(checkout.folder, branch)
    if tree.changes and not (wanted.stash or wanted.force):
        detail = f"It has {count(len(tree.changes), 'uncommitted change')}. Stash them, or take them along."
        raise LooseEndsError("WORKTREE_DIRTY", detail, 400)


def _move_to(checkout: Checkout, branch: str, is_new: bool, tracked: str | None) -> str:
    folder, target = checkout.folder, tracked if is_new else refs.LOCAL + branch
    replaced = index.differing(folder, "HEAD", target) if target and log.resolve(folder, "HEAD") else []
    with overwriting.guarded(checkout, replaced) as held:
        try:
            history.switch_to_new(folder, branch, tracked) if is_new else history.switch(folder, branch)
        except RefusedError:
            # A hook can fail after the switch is made.
            if refs.current(folder) != branch:
                raise
    return held.note


def _stash(checkout: Checkout, branch: str) -> stashes.Stashed | None:
    try:
        return stashes.set_aside(checkout, f"Before switching to {branch}")
    except RefusedError as error:
        raise RefusedError("STASH_FAILED", error.detail, error.words) from error
