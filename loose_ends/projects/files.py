"""The changed files of a checkout: their status, diffs and staging."""

import os
from dataclasses import dataclass, field
from pathlib import Path

from ..core.text import one_line, spelled
from ..git import diff, index, layout, log, status
from ..git.run import RefusedError
from ..git.status import Change
from ..hermes.kanban import Worker
from . import checkouts, places
from .checkouts import Checkout, Outcome

MAX_LISTED = 2000
MAX_LISTED_IN_FOLDER = 200
EVERYTHING = "."


@dataclass(frozen=True)
class ModifiedFile:
    path: str
    # Git's letters, with a space for no change.
    index_status: str
    worktree_status: str
    renamed_from: str | None
    is_conflict: bool
    is_submodule: bool


@dataclass(frozen=True)
class UntrackedFile:
    # A folder ends in a slash.
    path: str
    # A repository of its own, which is neither staged nor discarded from here.
    is_repository: bool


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


@dataclass(frozen=True)
class FileOutcome(Outcome):
    deleted: bool = False
    undo_id: str | None = None


@dataclass(frozen=True)
class FileDiff(Outcome):
    filepath: str = ""
    worktree_diff: str = ""
    staged_diff: str = ""
    binary: bool = False
    truncated: bool = False
    # What an untracked folder holds, in place of a diff.
    files: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Target:
    path: str
    # With the other half of any rename that it is part of.
    paths: list[str]
    changes: list[Change]


def read_status(checkout: Checkout) -> GitStatus:
    tree = status.read(checkout.folder)
    last = log.latest(checkout.folder, 1)[0] if tree.head else None
    tracked = [change for change in tree.changes if not change.is_untracked]
    untracked = [change for change in tree.changes if change.is_untracked]
    return GitStatus(
        branch=spelled(tree.branch or "DETACHED"),
        ahead=tree.ahead or 0,
        behind=tree.behind or 0,
        detached=tree.branch is None,
        has_upstream=tree.ahead is not None,
        modified_files=list(map(_modified, tracked[:MAX_LISTED])),
        untracked_files=[_untracked(checkout.folder, change.path) for change in untracked[:MAX_LISTED]],
        last_commit_hash=last and last.hash,
        last_commit_message=last and last.subject,
        worktree_id=checkouts.worktree_id(checkout.folder),
        path=spelled(checkout.folder),
        operation=layout.half_done_operation(checkout.folder),
        changed_count=len(tree.changes),
        staged_count=sum(change.is_staged for change in tracked),
        truncated=max(len(tracked), len(untracked)) > MAX_LISTED,
        workers=checkouts.workers_in(checkout),
    )


def read_diff(checkout: Checkout, filepath: str) -> FileDiff:
    folder, target = checkout.folder, find(checkout.folder, filepath)
    name = spelled(target.path)
    if not target.changes:
        return FileDiff(True, f"{name} has no changes.", filepath=filepath)
    if all(change.is_untracked for change in target.changes):
        inside = [change.path for change in status.each_file(folder, [target.path])]
        if inside == [f"{target.path}/"]:
            return FileDiff(True, f"{name} is a repository of its own.", filepath=filepath)
        if inside != [target.path]:
            listed = list(map(spelled, inside[:MAX_LISTED_IN_FOLDER]))
            return FileDiff(
                True,
                f"Nothing in {name} is tracked.",
                filepath=filepath,
                files=listed,
                truncated=len(listed) < len(inside),
            )
        if (link := folder / target.path).is_symlink():
            return FileDiff(True, f"{name} is a new link to {spelled(link.readlink())}.", filepath=filepath)
        unstaged, staged = diff.of_new_file(folder, target.path), diff.Diff()
    else:
        unstaged, staged = diff.unstaged(folder, target.paths), diff.staged(folder, target.paths)
    if unstaged.is_binary or staged.is_binary:
        return FileDiff(True, f"{name} is binary, so it has no diff.", filepath=filepath, binary=True)
    is_cut = unstaged.is_cut or staged.is_cut
    message = f"The diff is cut at {diff.MAX_CHARACTERS:,} characters." if is_cut else _about(target)
    return FileDiff(
        True,
        message,
        filepath=filepath,
        worktree_diff=unstaged.text,
        staged_diff=staged.text,
        truncated=is_cut,
    )


def stage(checkout: Checkout, filepath: str) -> FileOutcome:
    with checkouts.changing(checkout):
        target = find(checkout.folder, filepath)
        # Git refuses a path that is neither on disk nor in the index, as after a staged deletion.
        if target.changes and all(change.unstaged == "." for change in target.changes):
            return FileOutcome(True, f"{_name(target)} is staged already.")
        _refuse_only_copies(target)
        # A conflict counts as resolved once it is staged, so it has to be named by itself.
        inside = status.each_file(checkout.folder, [target.path])
        left = [
            each.path
            for each in inside
            if each.path[-1] == "/" or (each.is_conflict and each.path != target.path)
        ]
        if left and len(left) == len(inside):
            raise RefusedError(
                "NOT_STAGED", "Conflicts are staged one by one, and nested repositories with git itself."
            )
        index.stage(checkout.folder, target.path, but=left)
    return FileOutcome(
        True, f"Staged {_name(target)}{', but for conflicts and nested repositories' * bool(left)}."
    )


def unstage(checkout: Checkout, filepath: str) -> FileOutcome:
    with checkouts.changing(checkout):
        target = find(checkout.folder, filepath)
        # Unstaging a conflict would hide it, with its markers still in the file.
        if any(change.is_conflict for change in target.changes):
            raise RefusedError(
                "CONFLICT", f"There is a conflict in {_name(target)}. Resolve and stage it first."
            )
        if not target.changes and not os.path.lexists(checkout.folder / target.path):
            raise RefusedError("NO_SUCH_FILE", f"There is no {_name(target)} in {checkout.project.name}.")
        _refuse_only_copies(target)
        index.unstage(checkout.folder, target.paths)
    return FileOutcome(True, f"Unstaged {_name(target)}.")


def find(folder: Path, filepath: str) -> Target:
    """What a path from a client names. It is never a pattern."""
    if filepath.encode("utf-8", "replace").decode() != filepath:
        raise _outside(filepath)
    changes = status.read(folder).changes
    if "\\x" in filepath:
        # A name that is not UTF-8 comes back as it was listed.
        names = {spelled(change.path): change.path for change in [*changes, *status.each_file(folder)]}
        filepath = filepath if filepath in names.values() else names.get(filepath, filepath)
    path = _inside(folder, filepath)

    def is_named(name: str | None) -> bool:
        return name is not None and (path == EVERYTHING or f"{name}/".startswith(f"{path}/"))

    # The list collapses an untracked folder, and the path may be of a file in it.
    named = [
        change
        for change in changes
        if is_named(change.path)
        or is_named(change.renamed_from)
        or (change.path[-1] == "/" and path.startswith(change.path))
    ]
    halves = [name for change in named if change.renamed_from for name in (change.path, change.renamed_from)]
    return Target(path, [path, *(name for name in halves if not is_named(name))], named)


def _refuse_only_copies(target: Target) -> None:
    for change in target.changes:
        if (change.staged, change.unstaged) == ("A", "D"):
            detail = (
                f"{spelled(change.path)} is deleted, and what is staged is its only copy. "
                "Discard it instead, which you can undo."
            )
            raise RefusedError("ONLY_COPY", detail)


def _inside(folder: Path, filepath: str) -> str:
    if not filepath or "\0" in filepath or len(filepath) > places.MAX_LENGTH:
        raise _outside(filepath)
    try:
        relative = Path(os.path.normpath(folder / filepath)).relative_to(folder)
        parent = os.path.realpath(folder / relative.parent)
    except (ValueError, OSError):
        raise _outside(filepath) from None
    # Some file systems ignore case and trailing dots, or know .git by a short name.
    enters_git = any(part.lower().rstrip(". ") in (".git", "git~1") for part in relative.parts)
    # The file itself may be a link, but a linked folder on the way leads to another file than git means.
    if enters_git or Path(parent) != folder / relative.parent:
        raise _outside(filepath)
    return relative.as_posix()


def _outside(filepath: str) -> RefusedError:
    detail = (
        f"“{one_line(filepath, 200)}” is not a file of this repository. "
        "A path may not leave it, pass through a link, or enter .git."
    )
    return RefusedError("PATH_REFUSED", detail)


def _name(target: Target) -> str:
    return "everything" if target.path == EVERYTHING else spelled(target.path)


def _about(target: Target) -> str:
    name = spelled(target.path)
    conflict = next((each for each in target.changes if each.is_conflict and each.path == target.path), None)
    if not conflict:
        return f"The changes in {name}."
    if "D" in (conflict.staged, conflict.unstaged):
        return f"One side deleted {name}, and the other changed it. Keep or delete the file, then stage it."
    return f"{name} has a conflict. Stage it once it is as you want it."


def _untracked(folder: Path, path: str) -> UntrackedFile:
    return UntrackedFile(spelled(path), path.endswith("/") and layout.is_repository(folder / path))


def _modified(change: Change) -> ModifiedFile:
    staged, unstaged = (letter.replace(".", " ") for letter in (change.staged, change.unstaged))
    before = change.renamed_from and spelled(change.renamed_from)
    return ModifiedFile(
        spelled(change.path), staged, unstaged, before, change.is_conflict, change.is_submodule
    )
