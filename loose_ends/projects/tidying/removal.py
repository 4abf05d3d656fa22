"""Removes worktrees, after saving all in them that no commit holds."""

import os
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import count, one_line, printable_name, short_path, some
from ...git import index, layout, log, operations, status
from ...git import worktrees as git_worktrees
from ...git.run import RefusedError
from ..recovery import copy_archives, copy_index, file_states, safe_replace
from ..recovery.copy_archives import Manifest
from ..workbench import checkouts, discard, worktrees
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
    # In the same order.
    undo_ids: list[str]
    skipped: list[Skipped]
    errors: list[NotRemoved]
    worktrees: list[Worktree]
    why_final: str = "Each worktree has a saved copy of its own. Restore it from Discarded."


def remove(main_checkout: Checkout, worktree_id: str, force: bool) -> Removed:
    with checkouts.writing(main_checkout):
        undo_id, note = _remove(
            main_checkout, checkouts.find_worktree(main_checkout.folder, worktree_id), force
        )
    return Removed(worktree_id, undo_id, worktrees.listed(main_checkout).worktrees, note)


def remove_all(main_checkout: Checkout, force: bool, only_ids: list[str] | None) -> RemovedAll:
    done = RemovedAll([], [], [], [], [])
    with checkouts.writing(main_checkout):
        for each in git_worktrees.read(main_checkout.folder):
            worktree_id, path = checkouts.worktree_id(each.path), printable_name(each.path)
            if only_ids is not None and worktree_id not in only_ids:
                continue
            try:
                done.undo_ids.append(_remove(main_checkout, each, force)[0])
                done.removed_ids.append(worktree_id)
            except LooseEndsError as error:
                if error.code in _SKIPPED_FOR:
                    done.skipped.append(Skipped(worktree_id, path, error.code, error.detail))
                else:
                    done.errors.append(NotRemoved(worktree_id, path, error.detail))
    return replace(done, worktrees=worktrees.listed(main_checkout).worktrees)


def _remove(main_checkout: Checkout, worktree: git_worktrees.Worktree, force: bool) -> tuple[str, str]:
    """Saves a copy of the worktree, and removes it.

    Returns the id of the copy, and what there is to add to the message.
    """
    folder, name = worktree.path, printable_name(short_path(worktree.path))
    _require_removable(main_checkout, worktree, name)
    # Before git looks, so that any write which its status misses shows as a difference.
    seen = file_states.read(folder, file_states.files_in(folder))
    changes = status.each_file(folder)
    unseen = _unseen_by_status(folder, {change.path for change in changes}, name)
    if not force and (changes or unseen):
        tops = list(dict.fromkeys(printable_name(path).partition("/")[0] for path in unseen))
        held = [count(len(changes), "uncommitted change")] if changes else []
        held += [f"files that git ignores ({some(tops)})"] if unseen else []
        raise LooseEndsError("WORKTREE_DIRTY", one_line(f"{name} holds {' and '.join(held)}."), 400)
    checkout = replace(main_checkout, folder=folder)
    checkouts.require_free(checkout)
    if operation := operations.half_done(folder) or (
        any(each.is_conflict for each in changes) and "conflict"
    ):
        raise RefusedError(
            "OPERATION_IN_PROGRESS",
            f"{name} is in the middle of a {operation}, which Undo could not bring back.",
        )
    if worktree.branch is None and log.is_on_no_branch(folder):
        raise RefusedError(
            "WORKTREE_DETACHED", f"{name} has commits that are on no branch. Make one for them first."
        )
    entries = discard.entries_of(folder, changes, [], unseen)
    manifest = Manifest(str(folder), entries, branch=worktree.branch, head=worktree.head)
    commits = [] if worktree.branch else [worktree.head]
    record = layout.git_dir(folder)
    with safe_replace.opened(checkout, outside=True) as moved:
        undo_id = copy_archives.save(checkout, "worktree", short_path(folder), manifest, commits=commits)
        try:
            if status.each_file(folder) != changes or log.resolve(folder, "HEAD") not in (
                worktree.head,
                None,
            ):
                raise copy_archives.still_changing(name)
            # Only an empty folder can be removed, so a file that comes at the last moment stops it.
            folders = [Path(parent) for parent, _, _ in os.walk(folder)]
            moved.take({*seen, *file_states.files_in(folder)}, seen, folders)
        except RefusedError:
            copy_index.forget(main_checkout.profile, undo_id)
            raise
    shutil.rmtree(record, ignore_errors=True)
    if os.path.lexists(record):
        detail = (
            f"{name} is gone, but git's record of it could not be deleted. Its files are in a saved copy."
        )
        raise RefusedError("WORKTREE_REMOVE_FAILED", detail)
    return undo_id, moved.note.strip()


def _require_removable(main_checkout: Checkout, worktree: git_worktrees.Worktree, name: str) -> None:
    if worktree.path == main_checkout.folder:
        raise LooseEndsError("WORKTREE_IS_CURRENT", f"{name} is the project's own folder.", 400)
    if worktree.lock_reason is not None:
        raise LooseEndsError("WORKTREE_LOCKED", f"{name} is locked. Unlock it with git first.", 400)
    if worktrees.is_protected(main_checkout.folder, worktree):
        detail = f"{name} is the main worktree, or is on main, master or hermes, so it is protected."
        raise LooseEndsError("WORKTREE_PROTECTED", detail, 400)
    if os.path.lexists(layout.git_dir(worktree.path) / "modules"):
        raise _nested(name)


def _unseen_by_status(folder: Path, changed: set[str], name: str) -> tuple[str, ...]:
    """Lists ignored files, and those whose edits git overlooks or filters out. No status lists them."""

    def refuse(error: OSError) -> None:
        raise RefusedError("NOT_SAVED", f"Cannot read {printable_name(error.filename)}: {error.strerror}.")

    staged = index.read(folder)
    doubtful = {*staged.overlooked, *index.filtered(folder, staged.entries)}
    hidden = {path for path in doubtful if not index.holds_exactly(folder / path, staged.entries[path])}
    known = (staged.entries.keys() - hidden) | changed | {".git"}
    unseen = []
    for parent, folders, files in os.walk(folder, onerror=refuse):
        inside = Path(parent).relative_to(folder)
        if inside.parts and ".git" in folders + files:
            raise _nested(name)
        links = [each for each in folders if Path(parent, each).is_symlink()]
        unseen += [path for each in files + links if (path := (inside / each).as_posix()) not in known]
        if len(unseen) > 2 * copy_archives.MAX_FILES:
            raise copy_archives.too_large(name, f"over {len(unseen):,} files")
    return tuple(sorted(unseen))


def _nested(name: str) -> RefusedError:
    detail = (
        f"{name} holds a submodule or another repository, which Undo could not bring back. "
        "Remove it with git."
    )
    return RefusedError("NESTED_REPOSITORY", detail)
