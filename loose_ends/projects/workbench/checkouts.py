"""The folder that an action is about, and the guards around changing it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from ...core import cache_files
from ...core.errors import LooseEndsError
from ...core.locks import Lock
from ...core.text import one_line, printable_name, short_path
from ...git import layout, operations, worktrees
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...hermes.kanban import board_db
from .. import service, store
from ..models import Project
from ..scanning import scan, sweep

WAIT_SECONDS = 20


@dataclass(frozen=True)
class Checkout:
    """A project's own folder, or one of its worktrees."""

    profile: Profile
    project: Project
    folder: Path
    # The user has been told that a kanban worker runs there, and goes on.
    despite_worker: bool = False
    # Raises if what the user was shown has changed. Every write calls it once it holds the lock.
    last_check: Callable[[], None] | None = None


@dataclass(frozen=True)
class GitResult:
    success: bool
    message: str
    # What git said.
    stderr: str = ""
    code: str | None = None
    # Why a change that was made has no undo, or what to do instead.
    why_final: str | None = field(default=None, kw_only=True)


@dataclass(frozen=True)
class Undoable(GitResult):
    # For `undo.run`.
    undo_id: str | None = None


Kind = TypeVar("Kind", bound=GitResult)


def reported(kind: type[Kind], work: Callable[[], Kind]) -> Kind:
    """Runs the work, and returns a refusal as an answer, and not as a failure of the request."""
    try:
        return work()
    except RefusedError as error:
        return kind(False, one_line(error.detail), error.words, error.code)


def place(checkout: Checkout) -> str:
    """Starts a receipt with the branch and the worktree, since one repository has several."""
    branch = operations.branch_of(checkout.folder) or "a detached HEAD"
    return f"On {one_line(printable_name(branch))}{in_worktree(checkout)}: "


def in_worktree(checkout: Checkout) -> str:
    if checkout.folder == Path(checkout.project.path):
        return ""
    return f" in the worktree {one_line(printable_name(short_path(checkout.folder)))}"


def worktree_id(folder: Path) -> str:
    return store.id_of("wt", folder, 8)


def locate(
    profile: Profile, name: str, worktree: str | None = None, despite_worker: bool = False
) -> Checkout:
    project = service.find(profile, name)
    scan.require_repository(Path(project.path))
    folder = worktrees.working_folder(Path(project.path))
    if worktree and worktree != worktree_id(folder):
        folder = find_worktree(folder, worktree).path
    return Checkout(profile, project, folder, despite_worker)


def find_worktree(repository: Path, wanted: str) -> worktrees.Worktree:
    for each in worktrees.read(repository):
        if worktree_id(each.path) == wanted:
            return each
    detail = f"{repository.name} has no worktree “{one_line(wanted, 40)}”. It may have been removed."
    raise LooseEndsError("WORKTREE_NOT_FOUND", detail, 404)


@contextmanager
def writing(checkout: Checkout) -> Iterator[None]:
    """Locks the repository for one write at a time, from any process. Its card is read again afterwards."""
    shared = layout.common_dir(Path(checkout.project.path))
    lock = Lock(checkout.profile.data_folder, store.id_of("repository", shared, 16))
    if not lock.acquire(WAIT_SECONDS):
        raise RefusedError(
            "REPOSITORY_BUSY",
            f"Another action is still running in {checkout.project.name}. Try again shortly.",
        )
    try:
        require_as_shown(checkout)
        yield
    finally:
        lock.release()
        # A change to a working tree shows in no file that a listing can watch.
        cache_files.send_signal(checkout.profile.data_folder, cache_files.REPOSITORIES)
        with suppress(LooseEndsError):
            sweep.rescan(checkout.profile, [checkout.project.id])


@contextmanager
def changing(checkout: Checkout) -> Iterator[None]:
    """Locks the repository for a write that touches the folder's files or what is staged."""
    with writing(checkout):
        require_free(checkout)
        yield


def require_as_shown(checkout: Checkout) -> None:
    if checkout.last_check:
        checkout.last_check()


def require_free(checkout: Checkout) -> None:
    where = printable_name(short_path(checkout.folder))
    if not checkout.despite_worker and (found := workers_in(checkout)):
        detail = (
            f"A kanban worker is running in {where}, on “{one_line(found[0].title, 80)}”. "
            "Changing the folder can spoil its work."
        )
        raise LooseEndsError("WORKER_RUNNING", detail, 409)
    if lock := layout.index_lock(checkout.folder):
        detail = (
            f"Another git process holds {printable_name(short_path(lock))}. "
            "Wait for it to end, or delete that file if none is running."
        )
        raise RefusedError("INDEX_LOCKED", detail)
    if worktrees.top_folder(checkout.folder) != checkout.folder:
        raise RefusedError(
            "NOT_ITS_OWN_FOLDER",
            f"The repository at {where} is set to work in another folder. Use git itself there.",
        )


def require_no_operation(checkout: Checkout) -> None:
    """Refuses while an operation is half done, since a stash or a switch would make git forget it."""
    if operation := operations.half_done(checkout.folder):
        raise RefusedError(
            "OPERATION_IN_PROGRESS",
            f"A {operations.called(operation)} is in progress. Finish or abort it first.",
        )


def workers_in(checkout: Checkout) -> list[board_db.Worker]:
    def works_here(worker: board_db.Worker) -> bool:
        path = Path(os.path.realpath(os.path.expanduser(worker.folder)))  # noqa: PTH111
        # A worktree inside the folder is a checkout of its own.
        around = next((each for each in (path, *path.parents) if layout.is_repository(each)), None)
        return around == checkout.folder or (around != path and checkout.folder.is_relative_to(path))

    return list(filter(works_here, board_db.running_workers(checkout.profile)))
