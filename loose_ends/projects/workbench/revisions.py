"""The workbench's revisions: a checksum of what each action would act on, and the check against it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ...core.errors import LooseEndsError
from ...core.text import printable_name
from ...git import refs, status, transfer
from ...git.status import Change, Status
from ..models import Project
from ..scanning import snapshots
from ..syncing import destinations

if TYPE_CHECKING:
    from .checkouts import Checkout

# How much of a folder a revision covers. Any but the whole folder's starts with this word.
Scope = Literal["staged", "tracked", "file"]
# A discard of any further file is held to the whole folder.
_MAX_FILES = 4000


@dataclass(frozen=True)
class Revisions:
    # For any action: all changes, HEAD, the step of an operation, and where a push goes.
    folder: str
    # For a commit of what is staged, and to continue: the same, without the changes that are not staged.
    staged: str
    # To skip or abort: the same, without the untracked files.
    tracked: str
    # For a discard, by path. A new folder's ends in a slash.
    files: dict[str, str]
    # By the same paths: a mark that changes with the file, and not with its staging.
    contents: dict[str, str]


def read(folder: Path, tree: Status, paths: list[str] | None = None) -> Revisions:
    """Reads the folder's revisions.

    They include those of the files at `paths`, spelled as they are listed, or else of the first changes.
    """
    snapshot, destination = snapshots.take(folder, tree), _destination(folder, tree)
    if paths is None:
        inside = (name for names in snapshot.new_files.values() for name in names)
        paths = list(map(printable_name, islice(chain(tree.changed, inside), _MAX_FILES)))
    files, contents = _of_files(folder, tree, snapshot, paths)
    whole = snapshots.checksum((snapshot.checksum, destination))
    return Revisions(whole, _of_staged(folder, tree, destination), _of_tracked(folder, tree), files, contents)


def present(checkout: "Checkout", seen: str, scope: Scope | None = None, path: str = "") -> str:
    """Reads the revision to compare `seen` with. `scope` is the least that the action may be held to."""
    folder = checkout.folder
    tree = status.read(folder, counts_commits=False)
    if not (scope and seen.startswith(f"{scope}-")):
        return snapshots.checksum((snapshots.take(folder, tree).checksum, _destination(folder, tree)))
    if scope == "file":
        return _of_files(folder, tree, snapshots.take(folder, tree), [path])[0].get(path, "file-gone")
    return (
        _of_tracked(folder, tree)
        if scope == "tracked"
        else _of_staged(folder, tree, _destination(folder, tree))
    )


def held_to(checkout: "Checkout", seen: str, scope: Scope | None = None, path: str = "") -> "Checkout":
    """Returns a checkout that refuses a write, under the lock, unless it still has that revision."""
    return _requiring(checkout, lambda: present(checkout, seen, scope, path) == seen)


def held_to_branch(checkout: "Checkout", branch: str | None) -> "Checkout":
    """Returns a checkout that refuses a write unless that branch is still checked out.

    The branch is named as a status does. None holds it to nothing.
    """
    if not branch:
        return checkout
    return _requiring(checkout, lambda: printable_name(refs.current(checkout.folder) or "DETACHED") == branch)


def held_to_destination(checkout: "Checkout", branch: str | None, checksum: str | None) -> "Checkout":
    """Returns a checkout that refuses a write unless a push still goes to the same place.

    That is a push of the named or else the present branch.
    """

    def is_same() -> bool:
        found = destinations.of(checkout, branch or refs.current(checkout.folder))
        return bool(found and found.checksum == checksum)

    return _requiring(checkout, is_same) if checksum else checkout


def changed(project: Project) -> LooseEndsError:
    detail = f"{project.name} has changed since it was shown, so nothing was done. Read it again."
    return LooseEndsError("ROW_CHANGED", detail, 409)


def _requiring(checkout: "Checkout", is_same: Callable[[], bool]) -> "Checkout":
    def require_same() -> None:
        if checkout.last_check:
            checkout.last_check()
        if not is_same():
            raise changed(checkout.project)

    return replace(checkout, last_check=require_same)


def _destination(folder: Path, tree: Status) -> object:
    return transfer.destinations(folder, [tree.branch] if tree.branch else [])


def _of_staged(folder: Path, tree: Status, destination: object) -> str:
    staged = [
        (each.path, each.staged, each.renamed_from, each.recorded)
        for each in tree.changes
        if each.is_staged or each.is_conflict
    ]
    return f"staged-{snapshots.checksum((snapshots.position(folder, tree), staged, destination))}"


def _of_tracked(folder: Path, tree: Status) -> str:
    tracked = [each for each in tree.changes if not each.is_untracked]
    files = snapshots.of_files(folder, [each.path for each in tracked])
    return f"tracked-{snapshots.checksum((snapshots.position(folder, tree), tracked, files))}"


def _of_files(
    folder: Path, tree: Status, snapshot: snapshots.Snapshot, paths: list[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Gives each file a revision and a mark, by size and times, so neither depends on how many are read."""
    changes: dict[str, list[Change]] = {}
    for each in tree.changes:
        changes.setdefault(printable_name(each.path), []).append(each)
    inside = {printable_name(name): name for names in snapshot.new_files.values() for name in names}
    found, contents = {}, {}
    for path in paths:
        own = changes.get(path, [])
        names = [name for each in own for name in (*snapshot.files_of(each.path), each.renamed_from) if name]
        if names := names or ([inside[path]] if path in inside else []):
            times = snapshots.of_files(folder, names[: snapshots.MAX_NEW_FILES], by_content=False)
            found[path] = f"file-{snapshots.checksum((tree.branch, own, names, times))}"
            contents[path] = snapshots.checksum([each for each in times if each])
    return found, contents
