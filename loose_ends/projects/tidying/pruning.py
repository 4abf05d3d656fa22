"""Makes git forget a worktree whose folder is gone, after saving its record and what only that kept."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import one_line, printable_name, short_path
from ...git import index, layout, operations, worktrees
from ...git.run import RefusedError
from ..recovery import copy_archives
from ..recovery.copy_archives import Archive, Manifest
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, Undoable


@dataclass(frozen=True)
class GoneWorktree:
    id: str
    path: str
    # Empty when detached.
    branch: str


def listed(checkout: Checkout) -> list[GoneWorktree]:
    """Lists the worktrees whose folder is gone.

    A locked one is left out, since it may be on a disk that is not plugged in.
    """
    return [
        GoneWorktree(
            checkouts.worktree_id(each.path), printable_name(each.path), printable_name(each.branch or "")
        )
        for each in worktrees.gone(checkout.folder)
    ]


def prune(main_checkout: Checkout, worktree_id: str) -> Undoable:
    """Removes git's record of a worktree whose folder is gone. Its branch stays."""
    with checkouts.writing(main_checkout):
        gone = (
            each
            for each in worktrees.gone(main_checkout.folder)
            if checkouts.worktree_id(each.path) == worktree_id
        )
        if not (found := next(gone, None)):
            detail = f"No worktree “{one_line(worktree_id, 40)}” has lost its folder."
            raise LooseEndsError("WORKTREE_NOT_FOUND", detail, 404)
        name = printable_name(short_path(found.path))
        if os.path.lexists(found.record / "modules"):
            detail = f"{name} had a submodule, whose commits Undo could not bring back. Prune it with git."
            raise RefusedError("NESTED_REPOSITORY", detail)
        undo_id = copy_archives.save(
            main_checkout,
            "pruned",
            short_path(found.path),
            Manifest(str(found.path), [], branch=found.branch, head=found.head),
            commits=[found.head] if found.head else [],
            blobs=index.staged_in(main_checkout.folder, found.record / "index", found.head),
            state=operations.files_under(layout.common_dir(main_checkout.folder), [found.record]),
        )
        try:
            shutil.rmtree(found.record)
        except OSError as error:
            raise RefusedError("PRUNE_FAILED", f"Could not prune {name}: {error.strerror}.") from error
    return Undoable(True, f"Pruned the worktree {name}, whose folder was gone.", undo_id=undo_id)


def restore(repository: Path, archive: Archive) -> None:
    common, saved = layout.common_dir(repository), archive.manifest
    records = {common.joinpath(*Path(name).parts[:2]) for name in archive.state()}
    if any(map(os.path.lexists, records)):
        raise RefusedError("NEWER_WORK", "Another worktree has taken its name.")
    if saved.branch and any(each.branch == saved.branch for each in worktrees.read(repository)):
        raise RefusedError("NEWER_WORK", f"{printable_name(saved.branch)} is checked out elsewhere now.")
    operations.write_files(common, archive.state())
