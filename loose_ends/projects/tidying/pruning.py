"""Worktrees that git has lost track of: forgets one whose folder is gone, and repairs one that has moved."""

from dataclasses import dataclass

from ...core.errors import LooseEndsError
from ...core.text import count, one_line, printable_name, short_path, some
from ...git import worktrees as git_worktrees
from ...git.run import RefusedError
from ...journal import worktrees
from ...journal.checkouts import id_of_worktree
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, GitResult, Undoable

_WHY_FINAL = "A repair changes no file, and is not undone."


@dataclass(frozen=True)
class GoneWorktree:
    id: str
    path: str
    # Empty when detached.
    branch: str
    # Where its folder is now, if it has only moved.
    moved_to: str | None = None


def listed(checkout: Checkout) -> list[GoneWorktree]:
    """Lists the worktrees that git cannot reach.

    A locked one whose folder is gone is left out, since it may be on a disk that is not plugged in.
    """
    moved = {each.record: each for each in git_worktrees.displaced(checkout.folder)}
    lost = {each.record: each for each in git_worktrees.gone(checkout.folder)}
    return [
        GoneWorktree(
            id_of_worktree(each.path),
            printable_name(each.path),
            printable_name(each.branch or ""),
            printable_name(moved[record].path) if record in moved else None,
        )
        for record, each in sorted((moved | lost).items())
    ]


def prune(main_checkout: Checkout, worktree_id: str) -> Undoable:
    """Removes git's record of a worktree whose folder is gone. Its branch stays."""
    with checkouts.writing(main_checkout) as change:
        gone = (
            each for each in git_worktrees.gone(change.folder) if id_of_worktree(each.path) == worktree_id
        )
        if not (found := next(gone, None)):
            detail = f"No worktree “{one_line(worktree_id, 40)}” has lost its folder."
            raise LooseEndsError("WORKTREE_NOT_FOUND", detail, 404)
        worktrees.prune(change, found)
        said = f"Pruned the worktree {printable_name(short_path(found.path))}, whose folder was gone."
        return Undoable(True, change.done(said), undo_id=change.undo_id)


def repair(main_checkout: Checkout) -> GitResult:
    """Links each worktree that has moved to its repository again."""
    with checkouts.writing(main_checkout) as change:
        if not (moved := git_worktrees.displaced(change.folder)):
            raise RefusedError(
                "NOTHING_TO_REPAIR", "No worktree has moved. It may have been repaired already."
            )
        for each in moved:
            git_worktrees.repair(each)
        if left := git_worktrees.displaced(change.folder):
            detail = (
                f"Git still cannot reach {printable_name(short_path(left[0].path))}. Run: git worktree repair"
            )
            raise RefusedError("REPAIR_FAILED", detail)
        names = some([printable_name(short_path(each.path)) for each in moved])
        said = change.done(f"Repaired {count(len(moved), 'worktree')}: {names}.", _WHY_FINAL)
        return GitResult(True, said, why_final=_WHY_FINAL)
