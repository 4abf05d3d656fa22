"""The state of a checkout, as the workbench lists it."""

from dataclasses import dataclass
from pathlib import Path

from ...core.text import printable_name
from ...git import index, layout, log, operations, status
from ...git.operations import Step
from ...git.status import Change
from ...hermes.kanban.board_db import Worker
from ...journal.checkouts import id_of_worktree, workers_in
from ..models import Destination, Divergence
from ..scanning import divergences
from ..syncing import destinations, diverged
from . import revisions
from .checkouts import Checkout
from .revisions import Revisions

MAX_LISTED = 2000
# Of the new folders whose files are listed, and of those files' names.
MAX_FOLDERS_OPENED = 200
MAX_BYTES_IN_FOLDERS = 200_000


@dataclass(frozen=True)
class ModifiedFile:
    path: str
    # Git's letters, with a space for no change.
    index_status: str
    worktree_status: str
    renamed_from: str | None
    is_conflict: bool
    is_submodule: bool
    # It had a conflict, and is staged with the markers still in it.
    has_markers: bool


@dataclass(frozen=True)
class UntrackedFile:
    # A folder ends in a slash.
    path: str
    # A repository of its own, which is neither staged nor discarded from here.
    is_repository: bool


@dataclass(frozen=True)
class NewFolder:
    path: str
    files: list[str]
    all_listed: bool


@dataclass(frozen=True)
class GitStatus:
    branch: str
    ahead: int
    behind: int
    detached: bool
    has_upstream: bool
    modified_files: list[ModifiedFile]
    untracked_files: list[UntrackedFile]
    last_commit_hash: str | None
    last_commit_message: str | None
    worktree_id: str
    path: str
    operation: str | None
    # These count past the end of lists that are `truncated`.
    changed_count: int
    staged_count: int
    truncated: bool
    workers: list[Worker]
    # The ways out of the operation, or of conflicts that belong to none.
    steps: list[Step]
    # What the untracked folders hold.
    new_folders: list[NewFolder]
    # Changes with anything that a commit, a push, a discard or a stash would act on here.
    revision: str
    # The same, and narrower ones for the actions that take less.
    revisions: Revisions
    # Where a push of the branch goes.
    destination: Destination | None
    # Set if that place has commits which the branch lacks, while the branch has some of its own.
    divergence: Divergence | None
    # A task for a chat, once a merge or a rebase has met a conflict.
    resolving_task: str | None


def read(checkout: Checkout) -> GitStatus:
    tree = status.read(checkout.folder)
    # Taken before the rest is read, so that they never vouch for more than is listed.
    seen = revisions.read(checkout.folder, tree)
    last = log.latest(checkout.folder, 1)[0] if tree.head else None
    tracked = [change for change in tree.changes if not change.is_untracked]
    untracked = [change for change in tree.changes if change.is_untracked]
    operation = operations.half_done(checkout.folder)
    is_stuck = operation or any(change.is_conflict for change in tracked)
    resolved = index.resolved(checkout.folder) if any(change.is_staged for change in tracked) else {}
    marked = operations.with_markers(checkout.folder, list(resolved), staged=True)
    return GitStatus(
        branch=printable_name(tree.branch or "DETACHED"),
        ahead=tree.ahead or 0,
        behind=tree.behind or 0,
        detached=tree.branch is None,
        has_upstream=tree.ahead is not None,
        modified_files=[_modified(change, change.path in marked) for change in tracked[:MAX_LISTED]],
        untracked_files=[_untracked(checkout.folder, change.path) for change in untracked[:MAX_LISTED]],
        last_commit_hash=last and last.hash,
        last_commit_message=last and last.subject,
        worktree_id=id_of_worktree(checkout.folder),
        path=printable_name(checkout.folder),
        operation=operation,
        changed_count=len(tree.changes),
        staged_count=sum(change.is_staged for change in tracked),
        truncated=max(len(tracked), len(untracked)) > MAX_LISTED,
        workers=workers_in(checkout),
        steps=list(operations.steps(operation)) if is_stuck else [],
        new_folders=_new_folders(checkout.folder, [change.path for change in untracked[:MAX_LISTED]]),
        revision=seen.folder,
        revisions=seen,
        destination=destinations.of(checkout, tree.branch),
        divergence=(divergence := diverged.of(checkout, tree.branch)),
        resolving_task=divergences.task(divergence, divergence.conflicts)
        if divergence and divergence.conflicts
        else None,
    )


def _untracked(folder: Path, path: str) -> UntrackedFile:
    return UntrackedFile(printable_name(path), _is_repository(folder, path))


def _is_repository(folder: Path, path: str) -> bool:
    return path.endswith("/") and layout.is_repository(folder / path)


def _new_folders(folder: Path, untracked: list[str]) -> list[NewFolder]:
    paths = [path for path in untracked if path.endswith("/") and not _is_repository(folder, path)]
    names, is_all = status.untracked_in(folder, paths[:MAX_FOLDERS_OPENED], MAX_BYTES_IN_FOLDERS)
    inside = {
        path: [printable_name(name) for name in names if name.startswith(path)]
        for path in paths[:MAX_FOLDERS_OPENED]
    }
    return [
        NewFolder(printable_name(path), files, is_all or not names[-1].startswith(path))
        for path, files in inside.items()
        if files
    ]


def _modified(change: Change, has_markers: bool) -> ModifiedFile:
    staged, unstaged = (letter.replace(".", " ") for letter in (change.staged, change.unstaged))
    before = change.renamed_from and printable_name(change.renamed_from)
    return ModifiedFile(
        printable_name(change.path),
        staged,
        unstaged,
        before,
        change.is_conflict,
        change.is_submodule,
        has_markers,
    )
