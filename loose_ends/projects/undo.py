"""Puts back what a discard or a worktree's removal destroyed: all of it, or nothing over newer work."""

import os
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ..core.text import short_path, some, spelled
from ..git import index, layout, log, refs, status, worktrees
from ..git.run import RefusedError
from . import archives, checkouts, copies, discard
from .archives import Archive, Entry, Manifest
from .checkouts import Checkout, Outcome


def run(own: Checkout, undo_id: str) -> Outcome:
    with checkouts.writing(own):
        copy = copies.find(own.profile, undo_id, own.project.id)
        file = copies.archive(own.profile, copy.undo_id)
        by_hand = f"The saved files are in {short_path(file)}."
        with archives.opened(file) as archive:
            folder, note = Path(archive.manifest.folder), ""
            if _is_worktree_of(own.folder, folder):
                checkouts.require_free(replace(own, folder=folder))
                _refuse_newer_work(folder, archive, copies.left_behind(own.profile, undo_id), by_hand)
            elif copy.kind == "worktree":
                note = _add_worktree(own.folder, archive.manifest, by_hand)
            else:
                raise RefusedError("WORKTREE_NOT_FOUND", f"The worktree {spelled(folder)} is gone. {by_hand}")
            _restore(folder, archive)
        copies.erase(own.profile, copy)
    return Outcome(True, f"Restored {copy.label}.{note}")


def _is_worktree_of(repository: Path, folder: Path) -> bool:
    return layout.is_repository(folder) and layout.common_dir(folder) == layout.common_dir(repository)


def _add_worktree(repository: Path, saved: Manifest, by_hand: str) -> str:
    """At the commit that it had, since the saved changes are changes to that."""
    folder, head = Path(saved.folder), saved.head or ""
    if os.path.lexists(folder):
        raise RefusedError("NEWER_WORK", f"Something else is at {spelled(folder)} now. {by_hand}")
    tip = saved.branch and log.resolve(repository, refs.LOCAL + saved.branch)
    is_taken = any(each.branch == saved.branch for each in worktrees.read(repository))
    if saved.branch and tip is None:
        worktrees.add_on_new_branch(repository, folder, saved.branch, head, track=False)
    elif saved.branch and tip == head and not is_taken:
        worktrees.add(repository, folder, saved.branch)
    else:
        worktrees.add_detached(repository, folder, head)
        return (
            f" It is detached, since {spelled(saved.branch)} has moved on or is in use."
            if saved.branch
            else ""
        )
    return ""


def _refuse_newer_work(folder: Path, archive: Archive, left_behind: dict[str, str], by_hand: str) -> None:
    """A path may be as it was saved, or as the discard left it. That also holds after a crash half-way."""
    saved, tree = archive.manifest, status.read(folder)
    if saved.head and (tree.head != saved.head or tree.branch not in (saved.branch, None)):
        raise RefusedError("NEWER_WORK", f"Another worktree is at {spelled(folder)} now. {by_hand}")
    now = index.read(folder, saved.scope).entries
    committed = index.committed(folder, saved.scope) if tree.head else {}

    def is_untouched(entry: Entry) -> bool:
        path, file = entry.path, folder / entry.path
        if committed.get(path) != entry.committed or now.get(path) not in (entry.staged, entry.committed):
            return False
        if entry.stays or discard.in_the_way(folder, path):
            return not archive.has(path)
        if (
            not os.path.lexists(file)
            or index.holds_exactly(file, entry.committed)
            or archive.is_same(path, file)
        ):
            return True
        return file.is_file() and left_behind.get(path) == index.blob_id(file)

    if newer := [spelled(entry.path) for entry in saved.entries if not is_untouched(entry)]:
        raise RefusedError(
            "NEWER_WORK", f"Nothing was restored, since there is newer work in {some(newer)}. {by_hand}"
        )


def _restore(folder: Path, archive: Archive) -> None:
    entries = archive.manifest.entries
    if packed := archive.staged_objects():
        index.unpack(folder, packed)
    # Deletions first, since a file may have taken a folder's place, or the other way round.
    for entry in entries:
        if not (entry.stays or archive.has(entry.path) or discard.in_the_way(folder, entry.path)):
            (folder / entry.path).unlink(missing_ok=True)
            for parent in takewhile(
                lambda each: each != folder and not any(each.iterdir()),
                filter(Path.is_dir, (folder / entry.path).parents),
            ):
                parent.rmdir()
    for path in (entry.path for entry in entries if archive.has(entry.path)):
        if obstacle := discard.in_the_way(folder, path):
            raise RefusedError(
                "PATH_IN_THE_WAY", f"Move {spelled(obstacle)} away, and undo again. The copy is kept."
            )
        archive.put_back(path, folder / path)
    index.forget(folder, [entry.path for entry in entries if entry.committed and not entry.staged])
    index.put(folder, {each.path: each.staged for each in entries if each.staged and not each.is_announced})
    index.announce(
        folder, [each.path for each in entries if each.is_announced and os.path.lexists(folder / each.path)]
    )
    index.overlook(folder, {each.path: each.overlooked for each in entries if each.overlooked})
