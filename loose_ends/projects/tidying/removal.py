"""Removes one worktree of a project, or all that can go."""

from dataclasses import dataclass, replace

from ...core.errors import LooseEndsError
from ...core.text import count, printable_name, short_path
from ...git import worktrees as git_worktrees
from ...journal import changes, store
from ...journal import worktrees as journal_worktrees
from ...journal.checkouts import id_of_worktree
from ..workbench import checkouts, worktrees
from ..workbench.checkouts import Checkout
from ..workbench.worktrees import Worktree

_SKIPPED_FOR = ("WORKTREE_IS_CURRENT", "WORKTREE_LOCKED", "WORKTREE_PROTECTED", "WORKTREE_DIRTY")


@dataclass(frozen=True)
class Removed:
    removed_id: str
    undo_id: str
    worktrees: list[Worktree]
    # Where a write at the last moment is.
    note: str = ""


@dataclass(frozen=True)
class Skipped:
    id: str
    path: str
    reason: str
    message: str


@dataclass(frozen=True)
class NotRemoved:
    id: str
    path: str
    stderr: str


@dataclass(frozen=True)
class RemovedAll:
    removed_ids: list[str]
    # In the same order. Each restores one of them.
    undo_ids: list[str]
    skipped: list[Skipped]
    errors: list[NotRemoved]
    worktrees: list[Worktree]
    # Restores them all. Null if none was removed.
    undo_id: str | None = None
    note: str = ""


def remove(main_checkout: Checkout, worktree_id: str, force: bool) -> Removed:
    with checkouts.writing(main_checkout) as change:
        found = checkouts.find_worktree(change.folder, worktree_id)
        journal_worktrees.remove(change, found, force)
        change.done(f"Removed the worktree {printable_name(short_path(found.path))}.")
    return Removed(
        worktree_id, change.entry_id, worktrees.listed(main_checkout).worktrees, change.note.strip()
    )


def remove_all(main_checkout: Checkout, force: bool, only_ids: list[str] | None) -> RemovedAll:
    done = RemovedAll([], [], [], [], [])
    with checkouts.writing(replace(main_checkout, entry_id=changes.new_id())) as change:
        for each in git_worktrees.read(change.folder):
            worktree_id, path = id_of_worktree(each.path), printable_name(each.path)
            if only_ids is not None and worktree_id not in only_ids:
                continue
            try:
                journal_worktrees.remove(change, each, force)
                done.undo_ids.append(change.steps[-1].id)
                done.removed_ids.append(worktree_id)
            except LooseEndsError as error:
                if error.code in _SKIPPED_FOR:
                    done.skipped.append(Skipped(worktree_id, path, error.code, error.detail))
                else:
                    done.errors.append(NotRemoved(worktree_id, path, error.detail))
        if done.removed_ids:
            said = f"Removed {count(len(done.removed_ids), 'worktree')}."
            store.describe(main_checkout.profile, change.entry_id, main_checkout.repository, said, None)
    return replace(
        done,
        worktrees=worktrees.listed(main_checkout).worktrees,
        undo_id=change.undo_id,
        note=change.note.strip(),
    )
