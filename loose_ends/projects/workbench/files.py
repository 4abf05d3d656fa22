"""The changed file that a client names, and its diff."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...core.text import one_line, printable_name
from ...git import diff, status
from ...git.run import RefusedError
from ...git.status import Change
from ..watching import places
from . import revisions
from .checkouts import Checkout, GitResult
from .revisions import Revisions

MAX_LISTED_IN_FOLDER = 200
EVERYTHING = "."


@dataclass(frozen=True)
class FileOutcome(GitResult):
    deleted: bool = False
    undo_id: str | None = None


@dataclass(frozen=True)
class FileDiff(GitResult):
    filepath: str = ""
    worktree_diff: str = ""
    staged_diff: str = ""
    binary: bool = False
    truncated: bool = False
    # What an untracked folder holds, in place of a diff.
    files: list[str] = field(default_factory=list)
    # As in git-status, of the moment just before this diff was read.
    revisions: Revisions | None = None


@dataclass(frozen=True)
class Target:
    path: str
    # With the other half of any rename that it is part of.
    paths: list[str]
    changes: list[Change]


def read_diff(checkout: Checkout, filepath: str) -> FileDiff:
    folder = checkout.folder
    seen = revisions.read(folder, status.read(folder, counts_commits=False), [filepath])
    return replace(_diff(folder, filepath), revisions=seen)


def _diff(folder: Path, filepath: str) -> FileDiff:
    target = find(folder, filepath)
    name = printable_name(target.path)
    if not target.changes:
        return FileDiff(True, f"{name} has no changes.", filepath=filepath)
    if all(change.is_untracked for change in target.changes):
        inside = [change.path for change in status.each_file(folder, [target.path])]
        if inside == [f"{target.path}/"]:
            return FileDiff(True, f"{name} is a repository of its own.", filepath=filepath)
        if inside != [target.path]:
            listed = list(map(printable_name, inside[:MAX_LISTED_IN_FOLDER]))
            return FileDiff(
                True,
                f"Nothing in {name} is tracked.",
                filepath=filepath,
                files=listed,
                truncated=len(listed) < len(inside),
            )
        if (link := folder / target.path).is_symlink():
            return FileDiff(
                True, f"{name} is a new link to {printable_name(link.readlink())}.", filepath=filepath
            )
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


def find(folder: Path, filepath: str) -> Target:
    """Finds what a path from a client names. It is never a pattern."""
    if filepath.encode("utf-8", "replace").decode() != filepath:
        raise _outside(filepath)
    changes = status.read(folder).changes
    if "\\x" in filepath:
        # A name that is not UTF-8 comes back as it was listed.
        names = {printable_name(change.path): change.path for change in [*changes, *status.each_file(folder)]}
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


def _about(target: Target) -> str:
    name = printable_name(target.path)
    conflict = next((each for each in target.changes if each.is_conflict and each.path == target.path), None)
    if not conflict:
        return f"The changes in {name}."
    if "D" in (conflict.staged, conflict.unstaged):
        return f"One side deleted {name}, and the other changed it. Keep or delete the file, then stage it."
    return f"{name} has a conflict. Stage it once it is as you want it."
