"""Puts back what an action destroyed: all of it, or nothing over newer work."""

import os
import shutil
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import printable_name, short_path, some
from ...git import index, layout, log, objects, refs, status, worktrees
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ..tidying import pruning
from ..workbench import branches, checkouts, operations, stashes
from ..workbench.checkouts import Checkout, GitResult
from . import copy_archives, copy_index, file_restore, file_states
from .copy_archives import Archive, Entry, Manifest


def locate(profile: Profile, name: str, undo_id: str, despite_worker: bool = False) -> Checkout:
    """Finds the project of a copy. If it cannot be reached, the error says where the copy is."""
    try:
        return checkouts.locate(profile, name, despite_worker=despite_worker)
    except LooseEndsError as error:
        if error.code not in ("PROJECT_NOT_FOUND", "NOT_A_GIT_REPO"):
            raise
        copy, reason = copy_index.find(profile, undo_id), error.detail
        with copy_archives.opened(file := copy_index.archive(profile, copy.undo_id)) as archive:
            folder = archive.manifest.folder
        if not os.path.lexists(folder):
            name = printable_name(short_path(folder))
            reason = f"{name} was renamed, moved or deleted. Put it back to restore there."
        detail = f"{reason} The saved copy is {short_path(file)}, a tar file that you can also open by hand."
        raise LooseEndsError(error.code, detail, error.status) from error


def run(main_checkout: Checkout, undo_id: str) -> GitResult:
    with checkouts.writing(main_checkout):
        copy = copy_index.find(main_checkout.profile, undo_id, main_checkout.project.id)
        file = copy_index.archive(main_checkout.profile, copy.undo_id)
        with copy_archives.opened(file) as archive:
            _unpack(main_checkout, archive)
            try:
                note = _restore(main_checkout, copy, archive)
            except RefusedError as error:
                where = f"The saved copy is {short_path(file)}."
                raise RefusedError(error.code, f"{error.detail} {where}", error.words) from error
        copy_index.erase(main_checkout.profile, copy)
    return GitResult(True, f"Restored {copy.label}.{note}")


def _unpack(main_checkout: Checkout, archive: Archive) -> None:
    """Unpacks the copy's git objects, and those of the project's other copies if some are still missing.

    A copy leaves out what another branch had, and that branch may be in a later copy by now.
    """
    saved = archive.manifest
    if packed := archive.staged_objects():
        objects.unpack(main_checkout.folder, packed)
    needed = [*saved.refs.values(), *filter(None, (saved.head, saved.stash))]
    if not needed or objects.is_whole(main_checkout.folder, needed):
        return
    for other in copy_index.listed(main_checkout.profile, main_checkout.project.id).copies:
        with (
            suppress(RefusedError),
            copy_archives.opened(copy_index.archive(main_checkout.profile, other.undo_id)) as more,
        ):
            if packed := more.staged_objects():
                objects.unpack(main_checkout.folder, packed)


def _restore(main_checkout: Checkout, copy: copy_index.Copy, archive: Archive) -> str:
    """Restores a copy of any kind. Returns what there is to add to the message."""
    folder, note = Path(archive.manifest.folder), ""
    left_behind = copy_index.left_behind(main_checkout.profile, copy.undo_id)
    if copy.kind == "branch":
        branches.restore(main_checkout.folder, archive.manifest)
    elif copy.kind == "stash":
        stashes.restore(main_checkout.folder, archive.manifest)
    elif copy.kind == "pruned":
        pruning.restore(main_checkout.folder, archive)
    elif _is_worktree_of(main_checkout.folder, folder):
        checkouts.require_free(there := replace(main_checkout, folder=folder))
        if copy.kind == "operation":
            operations.restore(there, archive, left_behind)
            return ""
        seen = file_restore.look_at(folder, archive.manifest.entries)
        if copy.kind == "files":
            _refuse_newer_bytes(folder, archive, left_behind)
            file_restore.files_from_copy(there, archive, seen)
        else:
            _refuse_newer_work(folder, archive, left_behind)
            file_restore.from_copy(there, archive, seen)
    elif copy.kind == "worktree":
        note = _add_worktree(main_checkout.folder, archive.manifest)
        file_restore.from_copy(replace(main_checkout, folder=folder), archive)
    else:
        raise RefusedError("WORKTREE_NOT_FOUND", f"The worktree {printable_name(folder)} is gone.")
    return note


def _is_worktree_of(repository: Path, folder: Path) -> bool:
    return layout.is_repository(folder) and layout.common_dir(folder) == layout.common_dir(repository)


def _add_worktree(repository: Path, saved: Manifest) -> str:
    """Adds the worktree again at the commit that it had, since the saved changes are changes to that."""
    folder, head = Path(saved.folder), saved.head or ""
    for gone in worktrees.gone(repository):
        # A removal that was killed leaves empty folders, and git's record.
        if (gone.path, gone.head) == (folder, head) and not file_states.files_in(folder):
            for parent, _, _ in os.walk(folder, topdown=False):
                Path(parent).rmdir()
            shutil.rmtree(gone.record)
    if os.path.lexists(folder):
        raise RefusedError("NEWER_WORK", f"Something else is at {printable_name(folder)} now.")
    tip = saved.branch and log.resolve(repository, refs.LOCAL + saved.branch)
    is_taken = any(each.branch == saved.branch for each in worktrees.read(repository))
    if saved.branch and tip is None:
        worktrees.add_on_new_branch(repository, folder, saved.branch, head, track=False)
    elif saved.branch and tip == head and not is_taken:
        worktrees.add(repository, folder, saved.branch)
    else:
        worktrees.add_detached(repository, folder, head)
        return (
            f" It is detached, since {printable_name(saved.branch)} has moved on or is in use."
            if saved.branch
            else ""
        )
    return ""


def _refuse_newer_work(folder: Path, archive: Archive, left_behind: dict[str, str]) -> None:
    """Refuses if a restore would overwrite newer work.

    A path may be as it was saved, or as the discard left it. That also holds after a crash half-way.
    """
    saved, tree = archive.manifest, status.read(folder)
    if saved.head and (tree.head != saved.head or tree.branch not in (saved.branch, None)):
        raise RefusedError("NEWER_WORK", f"Another worktree is at {printable_name(folder)} now.")
    now = index.read(folder, saved.scope).entries
    committed = index.committed(folder, saved.scope) if tree.head else {}

    def is_untouched(entry: Entry) -> bool:
        path, file = entry.path, folder / entry.path
        if committed.get(path) != entry.committed or now.get(path) not in (entry.staged, entry.committed):
            return False
        if entry.stays or file_restore.in_the_way(folder, path):
            return not archive.has(path)
        return _loses_nothing(file, path, entry.committed, archive, left_behind)

    _refuse([entry.path for entry in saved.entries if not is_untouched(entry)])


def _refuse_newer_bytes(folder: Path, archive: Archive, left_behind: dict[str, str]) -> None:
    """Refuses if a file holds newer work. It is for a copy of files alone, which fits on any commit."""
    staged = index.read(folder).entries
    paths = (entry.path for entry in archive.manifest.entries)
    _refuse(
        [
            path
            for path in paths
            if not _loses_nothing(folder / path, path, staged.get(path), archive, left_behind)
        ]
    )


def _loses_nothing(
    file: Path, path: str, in_git: str | None, archive: Archive, left_behind: dict[str, str]
) -> bool:
    if not os.path.lexists(file) or index.holds_exactly(file, in_git) or archive.is_same(path, file):
        return True
    return file.is_file() and left_behind.get(path) == index.blob_id(file)


def _refuse(newer: list[str]) -> None:
    if newer:
        detail = (
            f"Nothing was restored, since there is newer work in {some(list(map(printable_name, newer)))}."
        )
        raise RefusedError("NEWER_WORK", detail)
