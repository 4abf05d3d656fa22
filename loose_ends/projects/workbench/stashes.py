"""Makes, pops and drops stashes. What a filter keeps out of one is saved, and comes back with it."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ...core.text import count, one_line, printable_name, some
from ...git import index, layout, log, status
from ...git import stash as git_stash
from ...git.run import RefusedError
from ...git.status import Change
from ...journal import archives, file_states, files, overwriting, scratch, stashes, store
from ...journal.changes import Change as JournalChange
from ...journal.checkouts import require_no_operation
from . import checkouts, commits
from .checkouts import Checkout, GitResult, Undoable
from .commits import Commit

_WHY_STASH_IS_FINAL = "To take a stash back, pop it."
WHY_POP_IS_FINAL = "A pop is not undone. To set the changes aside again, stash them."


@dataclass(frozen=True)
class Stashes:
    stashes: list[Commit]


def listed(checkout: Checkout) -> Stashes:
    return Stashes(list(map(commits.shown, log.stashes(checkout.folder))))


def stash(checkout: Checkout) -> GitResult:
    with checkouts.changing(checkout) as change:
        made = set_aside(change)
        left = some([printable_name(path) for path in status.read(checkout.folder).changed])
        if not made:
            why = (
                f" A stash cannot hold {left}: a repository inside this one is changed from there."
                if left
                else ""
            )
            raise RefusedError("NO_CHANGES", f"There is nothing to stash.{why}")
        what = f"the changes, but not {left}" if left else "all changes, untracked files too"
        return GitResult(
            True, change.done(f"Stashed {what}.", _WHY_STASH_IS_FINAL), why_final=_WHY_STASH_IS_FINAL
        )


def set_aside(change: JournalChange, label: str | None = None) -> str | None:
    """Stashes the changes, and returns the stash's id. `git stash` itself would erase a late write."""
    folder = change.folder
    require_no_operation(change.checkout)
    changes = [each for each in status.each_file(folder) if _can_be_stashed(each)]
    if not changes:
        return None
    _require_stashable(folder, changes)
    entries = files.entries_of(
        folder, changes, [], stays={each.path for each in changes if each.is_submodule}
    )
    seen = files.look_at(folder, entries)
    tracked = [
        each.path
        for each in entries
        if not each.stays and (each.committed or (each.staged and not each.is_announced))
        # A sparse checkout leaves it out, which is no deletion.
        if each.path in seen or each.overlooked != index.SKIPPED
    ]
    outside = index.outside_sparse_checkout(folder, [path for path in tracked if path in seen])
    oid = step = None
    try:
        with scratch.opened(change) as held:
            oid = git_stash.create(folder, tracked, sorted(seen.keys() - set(tracked)), label, held.root)
            inside = git_stash.entries(folder, oid)
            if lossy := overwriting.not_held_by_git(
                held, {path: inside[path] for path in seen if path in inside}
            ):
                change.note_facts(step := overwriting.save_files(change, lossy), stash=oid)
            held.note(phase="taking", seen=dict(seen), stash=oid)
            git_stash.store(folder, oid)
            files.from_head(held, entries, seen)
    except RefusedError:
        if oid and not change.stuck:
            git_stash.drop(folder, oid)
        if step and not change.stuck:
            change.forget(step)
        raise
    _leave_out_again(folder, outside)
    if lossy:
        change.notes.append(f"{overwriting.note_about(lossy)} Pop brings that back too.")
    return oid


def pop(checkout: Checkout, stash_hash: str | None) -> GitResult:
    """Pops a stash by its id, since numbers shift whenever anyone stashes."""
    with checkouts.changing(checkout) as change:
        _, found = _find(checkout.folder, stash_hash)
        _make_room(change, found.hash)
        bring_back(change, found.hash)
        message = change.done(f"Brought back “{one_line(found.subject, 80)}”.", WHY_POP_IS_FINAL)
    return GitResult(True, message, why_final=WHY_POP_IS_FINAL)


def bring_back(change: JournalChange, oid: str) -> None:
    """Applies a stash and, if all of it fits, drops it."""
    folder = change.folder
    target = overwriting.target_of(folder, f"{oid}^1", oid) | git_stash.untracked(folder, oid)
    with overwriting.guarded(change, target) as held:
        try:
            is_whole = git_stash.apply(folder, oid)
        except RefusedError as error:
            conflicts = list(map(printable_name, index.conflicts(folder)))
            advice = (
                f"It left {count(len(conflicts), 'conflict')}, in {some(conflicts)}: resolve or abort."
                if conflicts
                else error.detail
            )
            detail = f"The stash did not apply cleanly, and is kept. {advice}"
            raise RefusedError(error.code, detail, error.words) from error
        left_out = _write_what_git_left_out(held, oid, target) if layout.is_sparse(folder) else []
    _bring_back_filtered(change, oid)
    if left_out:
        names = some(list(map(printable_name, left_out)))
        change.notes.insert(0, f"The stash is kept, since {names} is outside the checkout and has changed.")
    elif is_whole:
        git_stash.drop(folder, oid)
    else:
        change.notes.insert(0, "What was staged no longer fits, so the stash is kept too.")


def _write_what_git_left_out(held: scratch.Scratch, oid: str, target: overwriting.Target) -> list[str]:
    """Writes the stash's files outside a sparse checkout, which git drops unless they are staged.

    Returns those that HEAD has changed since, which the stash's version would revert.
    """
    staged = index.read(folder := held.folder)
    missing = {
        path: entry
        for path, entry in target.items()
        if entry and not entry.startswith(index.SUBMODULE_MODE) and not os.path.lexists(folder / path)
        if not (path in staged.overlooked and staged.entries[path] == entry)
    }
    changed = sorted(missing.keys() & index.differing(folder, f"{oid}^1", "HEAD"))
    index.overlook(folder, {path: index.SKIPPED for path in changed if path in staged.entries})
    fitting = {path: entry for path, entry in missing.items() if path not in changed}
    index.overlook(folder, {path: "--no-skip-worktree" for path in fitting if path in staged.entries})
    index.write_out(folder, fitting, held.new)
    for path in fitting:
        scratch.move_in(held.new, folder, path, {})
    return changed


def _leave_out_again(folder: Path, paths: list[str]) -> None:
    """Takes away the clean files outside a sparse checkout. Git's own pop would lose their edits."""
    staged = index.read(folder, paths).entries if paths else {}
    clean = [path for path in paths if index.holds_exactly(folder / path, staged.get(path))]
    index.overlook(folder, dict.fromkeys(clean, index.SKIPPED))
    for path in clean:
        (folder / path).unlink()


def drop(checkout: Checkout, stash_hash: str | None) -> Undoable:
    """Drops a stash: the newest, unless one is named."""
    with checkouts.writing(checkout) as change:
        number, found = _find(checkout.folder, stash_hash)
        stashes.drop(change, found.hash, number, label := f"the stash “{one_line(found.subject, 80)}”")
        return Undoable(True, change.done(f"Dropped {label}."), undo_id=change.undo_id)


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
    if obstacles := [printable_name(each) for path in tracked if (each := files.in_the_way(folder, path))]:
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


def _bring_back_filtered(change: JournalChange, oid: str) -> None:
    """Puts back, from the stash's saved copy, the bytes that a filter kept out of git.

    It writes only over files that are just as the stash holds them, and were not merged with anything.
    """
    profile = change.checkout.profile
    if not (step := stashes.copy_for(profile, oid)):
        return
    inside = git_stash.entries(change.folder, oid)
    with suppress(RefusedError), archives.opened(store.archive(profile, step.id)) as archive:
        paths = [entry.path for entry in archive.manifest.entries]
        seen = file_states.read(change.folder, paths)
        with scratch.opened(change) as held:
            merged = overwriting.not_held_by_git(held, {path: inside[path] for path in seen})
        same = {path: state for path, state in seen.items() if path not in merged}
        files.bytes_from_copy(change, archive, same, only=same)
        if len(same) == len(paths):
            change.forget(step)
            return
    store.renew(profile, step.entry_id)
    change.notes.append("What git could not keep in the stash no longer fits, and stays in a saved copy.")


def _find(folder: Path, stash_hash: str | None) -> tuple[int, log.Commit]:
    for number, each in enumerate(log.stashes(folder)):
        if stash_hash in (None, each.hash):
            return number, each
    raise stashes.not_found()


def _make_room(change: JournalChange, oid: str) -> None:
    """Refuses if the stash would overwrite anything. Its own new files, as an aborted pop leaves them, go."""
    folder = change.folder
    # Git would write conflict markers into staged work, and no copy of that exists.
    if any(not each.is_untracked for each in status.read(folder).changes):
        raise RefusedError("WORKTREE_DIRTY", "Commit or stash the present changes first.")
    tracked, inside = index.read(folder).entries, git_stash.entries(folder, oid)
    new = (path for path in git_stash.written_by(folder, oid) if path not in tracked)
    taken = [path for path in new if os.path.lexists(folder / path) or files.in_the_way(folder, path)]
    if not taken:
        return
    seen = file_states.read(folder, taken)
    with scratch.opened(change) as held:
        own = {
            path: inside[path]
            for path in seen
            if index.is_checkout_of(folder, path, inside[path], whole=True)
        }
        if others := [printable_name(path) for path in taken if path not in own]:
            raise RefusedError(
                "PATH_IN_THE_WAY", f"The stash would overwrite {some(others)}. Move that away first."
            )
        held.take(taken, seen)
