"""Lists branches, switches between them and deletes them."""

from dataclasses import dataclass

from ...core.errors import LooseEndsError
from ...core.text import count, one_line, printable_name
from ...git import history, log, refs, remotes, status
from ...git.run import RefusedError
from ...git.status import Status
from ...journal import branches, overwriting
from ...journal.changes import Change
from ...journal.checkouts import require_no_operation
from ..models import Destination
from ..syncing import destinations, gone_remotes
from . import checkouts, stashes, worktrees
from .checkouts import Checkout, Undoable
from .worktrees import Worktree

_WHY_FINAL = "To take that back, switch to the other branch."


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
    why_final: str = _WHY_FINAL


def local(checkout: Checkout) -> list[Branch]:
    return [branch for branch in listed(checkout).branches if not branch.is_remote]


def listed(checkout: Checkout) -> Branches:
    """Lists the local branches, then those of the usual remote."""
    known, current = refs.read(checkout.folder), refs.current(checkout.folder)
    gone = gone_remotes.of(checkout)
    theirs = refs.under(f"{refs.REMOTE}{remotes.usual(remotes.read(checkout.folder), gone)}/", known)
    goes_to = destinations.read(checkout.folder, [ref.name for ref in refs.under(refs.LOCAL, known)], gone)
    found = [
        Branch(
            ref.name, ref.full_name == f"{refs.LOCAL}{current}", ref.full_name.startswith(refs.REMOTE),
            ref.upstream.split("/", 2)[-1] or None, ref.upstream_is_gone, ref.hash, ref.date,
            one_line(ref.subject, 500), goes_to.get(ref.full_name.removeprefix(refs.LOCAL)),
        )
        for ref in refs.under(refs.LOCAL, known) + theirs
    ]  # fmt: skip
    return Branches(found, printable_name(current or ""))


def switch(checkout: Checkout, wanted: Switch) -> Switched:
    """Switches to a branch. Every refusal comes before anything is stashed."""
    folder = checkout.folder
    worktrees.require_branch_name(wanted.branch)
    with checkouts.changing(checkout) as change:
        tree = status.read(folder)
        branch, is_new, tracked = _resolve(checkout, wanted)
        stashed = None
        if branch != tree.branch:
            _require_ready(checkout, tree, wanted, branch, starts_here=is_new and not tracked)
            stashed = _stash(change, branch) if tree.changes and wanted.stash else None
            try:
                _move_to(change, branch, is_new, tracked)
            except RefusedError as error:
                if stashed:
                    stashes.bring_back(change, stashed)
                raise RefusedError("BRANCH_CHECKOUT_FAILED", error.detail, error.words) from error
            change.done(f"Switched to {printable_name(branch)}{checkouts.in_worktree(checkout)}.", _WHY_FINAL)
    now = worktrees.listed(checkout).worktrees
    return Switched(branch, printable_name(tree.branch or ""), bool(stashed), now, change.note.strip())


def delete(checkout: Checkout, branch: str, expected: str | None = None) -> Undoable:
    """Deletes a branch. With `expected`, only while it is at that commit."""
    worktrees.require_branch_name(branch)
    with checkouts.writing(checkout) as change:
        branches.delete(change, branch, expected)
        return Undoable(True, change.done(f"Deleted the branch {branch}."), undo_id=change.undo_id)


def _resolve(checkout: Checkout, wanted: Switch) -> tuple[str, bool, str | None]:
    branch, is_here, tracked = worktrees.find_branch(checkout, wanted.branch)
    if is_here or wanted.create:
        return branch, not is_here, tracked
    if tracked:
        detail = f"{branch} is only on the remote. Send create: true to make it here."
        raise LooseEndsError("BRANCH_IS_REMOTE_ONLY", detail, 400)
    raise LooseEndsError("BRANCH_NOT_FOUND", f"There is no branch named {branch}.", 404)


def _require_ready(checkout: Checkout, tree: Status, wanted: Switch, branch: str, starts_here: bool) -> None:
    require_no_operation(checkout)
    if tree.branch is None and not wanted.leave_detached:
        raise LooseEndsError(
            "WORKTREE_DETACHED", "No branch is checked out. Send leave_detached: true to go on.", 400
        )
    if tree.branch is None and not starts_here and log.is_on_no_branch(checkout.folder):
        raise LooseEndsError(
            "WORKTREE_DETACHED", "The present commit is on no branch. Make a new branch for it first.", 400
        )
    branches.require_not_checked_out(checkout.folder, branch)
    if tree.changes and not (wanted.stash or wanted.force):
        detail = f"It has {count(len(tree.changes), 'uncommitted change')}. Stash them, or take them along."
        raise LooseEndsError("WORKTREE_DIRTY", detail, 400)


def _move_to(change: Change, branch: str, is_new: bool, tracked: str | None) -> None:
    folder, ref = change.folder, tracked if is_new else refs.LOCAL + branch
    target = overwriting.target_of(folder, log.resolve(folder, "HEAD"), ref) if ref else {}
    with overwriting.guarded(change, target):
        try:
            history.switch_to_new(folder, branch, tracked) if is_new else history.switch(folder, branch)
        except RefusedError:
            # A hook can fail after the switch is made.
            if refs.current(folder) != branch:
                raise


def _stash(change: Change, branch: str) -> str | None:
    try:
        return stashes.set_aside(change, f"Before switching to {branch}")
    except RefusedError as error:
        raise RefusedError("STASH_FAILED", error.detail, error.words) from error
