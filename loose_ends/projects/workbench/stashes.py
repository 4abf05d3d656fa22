"""Makes, pops and drops stashes. What a filter keeps out of one is saved, and comes back with it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...core.text import count, one_line, printable_name, some
from ...git import index, log, status
from ...git import stash as git_stash
from ...git.run import RefusedError
from ...git.status import Change
from ..recovery import copy_archives, copy_index, file_restore, file_states, overwriting, safe_replace
from ..recovery.copy_archives import Manifest
from . import checkouts, commits, discard
from .checkouts import Checkout, GitResult, Undoable
from .commits import Commit

WHY_POP_IS_FINAL = "A pop is not undone. To set the changes aside again, stash them."


@dataclass(frozen=True)
class Stashes:
    stashes: list[Commit]


@dataclass(frozen=True)
class Stashed:
    hash: str
    # For the end of the message.
    note: str


def listed(checkout: Checkout) -> Stashes:
    return Stashes(list(map(commits.shown, log.stashes(checkout.folder))))


def stash(checkout: Checkout) -> GitResult:
    with checkouts.changing(checkout):
        made = set_aside(checkout)
        left = some([printable_name(path) for path in status.read(checkout.folder).changed])
    if not made:
        why = (
            f" A stash cannot hold {left}: a repository inside this one is changed from there."
            if left
            else ""
        )
        raise RefusedError("NO_CHANGES", f"There is nothing to stash.{why}")
    what = f"the changes, but not {left}" if left else "all changes, untracked files too"
    return GitResult(True, f"Stashed {what}.{made.note}", why_final="To take a stash back, pop it.")


def set_aside(checkout: Checkout, label: str | None = None) -> Stashed | None:
    """Stashes the changes, for a caller that holds the repository's lock.

    `git stash` itself would erase a late write.
    """
    folder = checkout.folder
    checkouts.require_no_operation(checkout)
    changes = [each for each in status.each_file(folder) if _can_be_stashed(each)]
    if not changes:
        return None
    _require_stashable(folder, changes)
    entries = discard.entries_of(
        folder, changes, [], stays={each.path for each in changes if each.is_submodule}
    )
    seen = file_restore.look_at(folder, entries)
    tracked = [
        each.path
        for each in entries
        if not each.stays and (each.committed or (each.staged and not each.is_announced))
    ]
    with safe_replace.opened(checkout) as held:
        oid = git_stash.create(folder, tracked, sorted(seen.keys() - set(tracked)), label, held.root)
        inside = git_stash.entries(folder, oid)
        lossy = overwriting.not_held_by_git(held, {path: inside[path] for path in seen if path in inside})
        undo_id = overwriting.save_files(checkout, lossy) if lossy else None
        git_stash.store(folder, oid)
        try:
            note = file_restore.from_head(held, entries, seen)
        except RefusedError as error:
            if error.code in safe_replace.NOTHING_CHANGED:
                git_stash.drop(folder, oid)
                copy_index.forget(checkout.profile, undo_id)
            raise
        if undo_id:
            copy_index.tie_to_stash(checkout.profile, undo_id, folder, oid)
            note += f"{overwriting.note_about(lossy)} Pop brings that back too."
    return Stashed(oid, note + held.note)


def pop(checkout: Checkout, stash_hash: str | None) -> GitResult:
    """Pops a stash by its id, since numbers shift whenever anyone stashes."""
    with checkouts.changing(checkout):
        _, found = _find(checkout.folder, stash_hash)
        _require_room(checkout.folder, found.hash)
        note = bring_back(checkout, found.hash)
    return GitResult(True, f"Brought back “{one_line(found.subject, 80)}”.{note}", why_final=WHY_POP_IS_FINAL)


def bring_back(checkout: Checkout, oid: str) -> str:
    """Applies a stash and, if all of it fits, drops it.

    The caller holds the repository's lock. Returns what there is to add to the message.
    """
    folder = checkout.folder
    with overwriting.guarded(checkout, index.differing(folder, f"{oid}^1", oid)) as held:
        try:
            is_whole = git_stash.apply(folder, oid)
        except RefusedError as error:
            conflicts = list(map(printable_name, index.conflicts(folder)))
            advice = (
                f"It left {count(len(conflicts), 'conflict')}, in {some(conflicts)}: resolve or abort."
                if conflicts
                else "Check the changed files."
            )
            detail = f"The stash did not apply cleanly, and is kept. {advice}"
            raise RefusedError(error.code, detail, error.words) from error
    note = held.note + _bring_back_filtered(checkout, oid)
    if not is_whole:
        return f" What was staged no longer fits, so the stash is kept too.{note}"
    git_stash.drop(folder, oid)
    return note


def drop(checkout: Checkout, stash_hash: str | None) -> Undoable:
    """Drops a stash: the newest, unless one is named."""
    folder = checkout.folder
    with checkouts.writing(checkout):
        number, found = _find(folder, stash_hash)
        label = f"the stash “{one_line(found.subject, 80)}”"
        manifest = Manifest(str(folder), [], stash=found.hash, subject=git_stash.subject(folder, number))
        undo_id = copy_archives.save(checkout, "stash", label, manifest, commits=[found.hash])
        if not git_stash.drop(folder, found.hash):
            copy_index.forget(checkout.profile, undo_id)
            raise _not_found()
        if tied := copy_index.tied_to(checkout.profile, found.hash):
            copy_index.renew(checkout.profile, tied)
    return Undoable(True, f"Dropped {label}.", undo_id=undo_id)


def restore(repository: Path, saved: Manifest) -> None:
    """Puts a dropped stash back. It becomes the newest."""
    if saved.stash and git_stash.number_of(repository, saved.stash) is None:
        git_stash.store(repository, saved.stash, saved.subject)


def _can_be_stashed(change: Change) -> bool:
    """Says whether a change can be stashed. Of a repository inside this one, only the staged commit can."""
    return change.is_staged if change.is_submodule else not change.path.endswith("/")


def _require_stashable(folder: Path, changes: list[Change]) -> None:
    if not log.resolve(folder, "HEAD"):
        raise RefusedError("NO_COMMITS", "Make a first commit before a stash.")
    if conflicts := [printable_name(each.path) for each in changes if each.is_conflict]:
        raise RefusedError(
            "CONFLICT", f"A stash cannot hold a conflict. Resolve {some(conflicts)}, or abort."
        )
    tracked = [each.path for each in changes if not (each.is_untracked or each.is_submodule)]
    if obstacles := [
        printable_name(each) for path in tracked if (each := file_restore.in_the_way(folder, path))
    ]:
        detail = (
            f"A file and a folder have swapped places at {some(obstacles)}, and a stash could delete what "
            "is there. Commit it instead."
        )
        raise RefusedError("PATH_IN_THE_WAY", detail)
    staged, overlooked = index.read(folder)
    assumed = [
        path for path, how in overlooked.items() if how == index.ASSUMED and os.path.lexists(folder / path)
    ]
    if hidden := [
        printable_name(path) for path in assumed if not index.holds_exactly(folder / path, staged[path])
    ]:
        detail = f"A stash would miss the edits to {some(hidden)}, which git was told to assume unchanged."
        raise RefusedError("HIDDEN_EDITS", detail)


def _bring_back_filtered(checkout: Checkout, oid: str) -> str:
    """Puts back, from the stash's saved copy, the bytes that a filter kept out of git.

    It writes only over files that are just as the stash holds them, and were not merged with anything.
    """
    if not (undo_id := copy_index.tied_to(checkout.profile, oid)):
        return ""
    folder, inside = checkout.folder, git_stash.entries(checkout.folder, oid)
    with (
        suppress(RefusedError),
        copy_archives.opened(copy_index.archive(checkout.profile, undo_id)) as archive,
    ):
        paths = [entry.path for entry in archive.manifest.entries]
        seen = file_states.read(folder, paths)
        with safe_replace.opened(checkout) as held:
            merged = overwriting.not_held_by_git(held, {path: inside[path] for path in seen})
        same = {path: state for path, state in seen.items() if path not in merged}
        file_restore.files_from_copy(checkout, archive, same, only=same)
        if len(same) == len(paths):
            copy_index.forget(checkout.profile, undo_id)
            return ""
    copy_index.renew(checkout.profile, undo_id)
    return " What git could not keep in the stash no longer fits, and stays in a saved copy."


def _find(folder: Path, stash_hash: str | None) -> tuple[int, log.Commit]:
    for number, each in enumerate(log.stashes(folder)):
        if stash_hash in (None, each.hash):
            return number, each
    raise _not_found()


def _not_found() -> RefusedError:
    return RefusedError("STASH_NOT_FOUND", "That stash is not there. It may have been popped already.")


def _require_room(folder: Path, oid: str) -> None:
    # Git would write conflict markers into staged work, and no copy of that exists.
    if any(not change.is_untracked for change in status.read(folder).changes):
        raise RefusedError("WORKTREE_DIRTY", "Commit or stash the present changes first.")
    tracked = index.read(folder).entries
    new = (path for path in git_stash.written_by(folder, oid) if path not in tracked)
    if taken := [
        printable_name(path)
        for path in new
        if os.path.lexists(folder / path) or file_restore.in_the_way(folder, path)
    ]:
        raise RefusedError(
            "PATH_IN_THE_WAY", f"The stash would overwrite {some(taken)}. Move that away first."
        )
