"""The checkout of a watched project that an action is about, and the answer to that action."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from ...core.errors import LooseEndsError
from ...core.text import one_line, printable_name, short_path
from ...git import operations, worktrees
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...journal import changes, checkouts
from ...journal.changes import Change
from ...journal.checkouts import id_of_worktree
from .. import service
from ..models import Project
from ..scanning import scan, sweep


@dataclass(frozen=True)
class Checkout(checkouts.Checkout):
    project: Project = field(kw_only=True)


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


def locate(
    profile: Profile, name: str, worktree: str | None = None, despite_worker: bool = False
) -> Checkout:
    project = service.find(profile, name)
    scan.require_repository(Path(project.path))
    folder = worktrees.working_folder(Path(project.path))
    if worktree and worktree != id_of_worktree(folder):
        folder = find_worktree(folder, worktree).path
    return Checkout(profile, Path(project.path), folder, despite_worker, project=project)


def find_worktree(repository: Path, wanted: str) -> worktrees.Worktree:
    for each in worktrees.read(repository):
        if id_of_worktree(each.path) == wanted:
            return each
    detail = f"{repository.name} has no worktree “{one_line(wanted, 40)}”. It may have been removed."
    raise LooseEndsError("WORKTREE_NOT_FOUND", detail, 404)


@contextmanager
def writing(checkout: Checkout) -> Iterator[Change]:
    """Begins a change in the journal. The project is scanned again afterwards."""
    try:
        with changes.begin(checkout) as change:
            yield change
    finally:
        with suppress(LooseEndsError):
            sweep.rescan(checkout.profile, [checkout.project.id])


@contextmanager
def changing(checkout: Checkout) -> Iterator[Change]:
    """Begins a change that touches the folder's files or what is staged."""
    with writing(checkout) as change:
        checkouts.require_free(checkout)
        yield change
