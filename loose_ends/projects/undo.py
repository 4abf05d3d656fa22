"""Puts back what a discard or a worktree's removal destroyed: all of it, or nothing over newer work."""

import os
from dataclasses import replace
from pathlib import Path

from ..core.text import short_path, spelled
from ..git import index, layout, log, refs, status, worktrees
from ..git.run import RefusedError
from . import archives, checkouts, copies, discard
from .archives import Archive, Manifest
from .checkouts import Checkout, Outcome

_MAX_NAMED = 3


def run(own: Checkout, undo_id: str) -> Outcome:
    with checkouts.writing(own):
        copy = copies.find(own.profile, undo_id, own.project.id)
        file = copies.archive(own.profile, copy.undo_id)
        by_hand = f"The saved files are in {short_path(file)}."
        with archives.opened(file) as archive:
            folder, note = Path(archive.manifest.folder), ""
            if not _is_worktree_of(own.folder, folder):
                if copy.kind == "discard":
                    raise RefusedError(
                        "WORKTREE_NOT_FOUND", f"The worktree {spelled(folder)} is gone. {by_hand}"
                    )
                note = _add_worktree(own.folder, archive.manifest, by_hand)
            checkouts.require_free(replace(own, folder=folder))
            if newer := _newer_work(folder, archive):
                names = ", ".join(map(spelled, newer[:_MAX_NAMED])) + (
                    " and more" if newer[_MAX_NAMED:] else ""
                )
                raise RefusedError(
                    "NEWER_WORK", f"Nothing was restored, since there is newer work in {names}. {by_hand}"
                )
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


def _newer_work(folder: Path, archive: Archive) -> list[str]:
    """A path may be as it was saved, or as the discard left it. That also holds after a crash half-way."""
    scope, entries = archive.manifest.scope, archive.manifest.entries
    now = index.read(folder, scope)
    committed = index.committed(folder, scope) if log.resolve(folder, "HEAD") else {}
    edited = now.overlooked | {
        each.path for each in status.each_file(folder, scope) if each.unstaged != "." or each.is_conflict
    }

    def is_untouched(entry: archives.Entry) -> bool:
        staged, file = now.entries.get(entry.path), folder / entry.path
        if committed.get(entry.path) != entry.committed or staged not in (entry.staged, entry.committed):
            return False
        if entry.stays:
            return True
        if discard.in_the_way(folder, entry.path):
            return not archive.has(entry.path)
        is_as_committed = staged is not None and staged == entry.committed and entry.path not in edited
        return is_as_committed or not os.path.lexists(file) or archive.is_same(entry.path, file)

    return [entry.path for entry in entries if not is_untouched(entry)]


def _restore(folder: Path, archive: Archive) -> None:
    entries = archive.manifest.entries
    if packed := archive.staged_objects():
        index.unpack(folder, packed)
    for entry in entries:
        if archive.has(entry.path):
            archive.put_back(entry.path, folder / entry.path)
        elif not entry.stays and not discard.in_the_way(folder, entry.path):
            (folder / entry.path).unlink(missing_ok=True)
    restaged = [entry for entry in entries if entry.staged != entry.committed]
    index.forget(folder, [entry.path for entry in restaged if not entry.staged])
    index.put(folder, {each.path: each.staged for each in restaged if each.staged and not each.is_announced})
    index.announce(
        folder, [each.path for each in restaged if each.is_announced and os.path.lexists(folder / each.path)]
    )
