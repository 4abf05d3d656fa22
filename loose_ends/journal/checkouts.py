"""The folder that a change is made in, and the guards around changing it."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.locks import Lock
from ..core.text import one_line, path_id, printable_name, short_path
from ..git import layout, operations, worktrees
from ..git.run import RefusedError
from ..hermes.homes import Profile
from ..hermes.kanban import board_db


@dataclass(frozen=True)
class Checkout:
    """A repository's own folder, or one of its worktrees. It need not be watched."""

    profile: Profile
    repository: Path
    folder: Path
    # The user has been told that a kanban worker runs there, and goes on.
    despite_worker: bool = False
    # Raises if what the user was shown has changed. Every change calls it once it holds the lock.
    last_check: Callable[[], None] | None = None
    # The entry that its changes join, where one action makes several.
    entry_id: str | None = None
    is_tidy: bool = False

    @property
    def name(self) -> str:
        return printable_name(short_path(self.folder))

    def require_as_shown(self) -> None:
        if self.last_check:
            self.last_check()


def of(profile: Profile, repository: Path, despite_worker: bool = False) -> Checkout:
    return Checkout(profile, repository, worktrees.working_folder(repository), despite_worker)


def id_of_worktree(folder: Path) -> str:
    return path_id("wt", folder, 8)


def lock_of(profile: Profile, repository: Path) -> Lock:
    return Lock(profile.data_folder, path_id("repository", shared_folder(repository), 16))


def shared_folder(repository: Path) -> Path:
    """Gives what is the same for all the worktrees of a repository."""
    return Path(os.path.realpath(layout.common_dir(repository)))


def require_free(checkout: Checkout) -> None:
    if not checkout.despite_worker and (found := workers_in(checkout)):
        detail = (
            f"A kanban worker is running in {checkout.name}, on “{one_line(found[0].title, 80)}”. "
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
            f"The repository at {checkout.name} is set to work in another folder. Use git itself there.",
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
