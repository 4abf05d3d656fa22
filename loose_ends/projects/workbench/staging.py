"""Stages and unstages a file or a folder."""

import os
from pathlib import Path

from ...core.text import printable_name, some
from ...git import index, log, operations, status
from ...git.run import RefusedError
from . import checkouts, left_out
from .checkouts import Checkout
from .files import EVERYTHING, FileOutcome, Target, find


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
        # Only naming the file itself tracks it again.
        untracked = [path for path in left_out.untracked_on_purpose(inside) if path != target.path]
        if any(each.is_conflict and each.path in left for each in inside):
            # Newer git stages a conflict although it is excluded.
            unstaged = {each.path for each in inside if each.unstaged != "."}
            index.stage_files(checkout.folder, unstaged.difference(left, untracked))
        else:
            index.stage(checkout.folder, target.path, but=[*left, *untracked])
        after = status.each_file(checkout.folder, [target.path])
        resolved = [each.path for each in inside if each.is_conflict and each.path not in left]
        marked = operations.with_markers(checkout.folder, resolved, staged=True)
    if after and after == inside and not any(each.is_staged for each in after):
        detail = (
            f"Git staged nothing of {_name(target)}. Changes in a submodule are committed from inside it."
        )
        raise RefusedError("NOT_STAGED", detail)
    message = f"Staged {_name(target)}{', but for conflicts and nested repositories' if left else ''}."
    if untracked:
        message += f" {left_out.about_untracked(untracked)}"
    if marked:
        message += " It still holds conflict markers. Edit them out and stage it again, or unstage it."
    return FileOutcome(
        True, message, code="CONFLICT_MARKERS" if marked else None, why_final="To take that back, unstage it."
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
        conflicts = _resolved_conflicts(checkout.folder, target)
        index.unstage(checkout.folder, target.paths)
        index.put_conflicts(checkout.folder, conflicts)
    back = (
        f" The conflict in {some(list(map(printable_name, conflicts)))} is open again." if conflicts else ""
    )
    return FileOutcome(True, f"Unstaged {_name(target)}.{back}", why_final="To take that back, stage it.")


def _resolved_conflicts(folder: Path, target: Target) -> dict[str, list[str]]:
    """Finds the target's conflicts that have been staged.

    Git also remembers those of a merge that was committed long ago, which are left out.
    """
    named = {change.path for change in target.changes}
    found = {path: sides for path, sides in index.resolved(folder).items() if path in named}
    if not found or not log.resolve(folder, "HEAD"):
        return {}
    if not operations.half_done(folder):
        found = {path: found[path] for path in operations.with_markers(folder, list(found), staged=True)}
    committed = index.committed(folder, found)

    def ours(sides: list[str]) -> str | None:
        return next((side.removesuffix(" 2") for side in sides if side.endswith(" 2")), None)

    return {path: sides for path, sides in found.items() if ours(sides) == committed.get(path)}


def _refuse_only_copies(target: Target) -> None:
    for change in target.changes:
        if (change.staged, change.unstaged) == ("A", "D"):
            detail = (
                f"{printable_name(change.path)} is deleted, and what is staged is its only copy. "
                "Discard it instead, which you can undo."
            )
            raise RefusedError("ONLY_COPY", detail)


def _name(target: Target) -> str:
    return "everything" if target.path == EVERYTHING else printable_name(target.path)
