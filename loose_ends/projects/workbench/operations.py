"""Continues, skips or aborts a half-done operation. A skip or an abort saves everything first, for Undo."""

import hashlib
import os
from contextlib import AbstractContextManager
from pathlib import Path

from ...core.text import count, printable_name, some
from ...git import index, log, operations, ref_writes, refs, status
from ...git.operations import Step
from ...git.run import RefusedError
from ..recovery import copy_archives, copy_index, file_restore, file_states, overwriting
from ..recovery.copy_archives import Archive, Manifest
from ..recovery.safe_replace import Aside
from . import checkouts, discard
from .checkouts import Checkout, Undoable

# Among a copy's notes of what was left behind. No file has this path.
_WHOLE_STATE = "/"
_WHY_FINAL = "Git has gone on and committed, so that cannot be undone here."


def take_step(checkout: Checkout, step: Step, despite_markers: bool = False) -> Undoable:
    """Continues, skips or aborts the half-done operation.

    Conflicts that belong to no operation, as after a stash, can be aborted too.
    """
    folder = checkout.folder
    with checkouts.changing(checkout):
        operation = operations.half_done(folder)
        name = f"the {operations.called(operation)}" if operation else "the conflicting changes"
        possible = _possible_steps(folder, bool(_conflicts(folder)))
        if not possible:
            raise RefusedError(
                "NO_OPERATION", "Nothing is half done here. It may have been finished already."
            )
        if step not in possible:
            raise RefusedError("NO_SUCH_STEP", f"You cannot {step} {name}, only {' or '.join(possible)}.")
        if step == "continue":
            _require_resolved(folder, operation, despite_markers)
        with _guarded(checkout) as held:
            undo_id = None if step == "continue" else _save(checkout, f"{name}, before the {step}")
            before = _progress(folder)
            try:
                held.require_unchanged()
                said = operations.take(folder, operation, step)
            except RefusedError as error:
                # Git also fails when it has gone on and then met the next conflict.
                if _progress(folder) == before:
                    copy_index.forget(checkout.profile, undo_id)
                    raise
                said = error.words
            if undo_id:
                copy_index.note_left_behind(checkout.profile, undo_id, {_WHOLE_STATE: _digest(folder)})
        return Undoable(
            True,
            _outcome_in_words(folder, name, step) + held.note,
            said,
            undo_id=undo_id,
            why_final=None if undo_id else _WHY_FINAL,
        )


def require_no_markers(folder: Path, *, staged: bool) -> None:
    if marked := operations.with_markers(folder, sorted(index.resolved(folder)), staged=staged):
        detail = f"There are still conflict markers in {some(list(map(printable_name, marked)))}."
        raise RefusedError("CONFLICT_MARKERS", detail)


def restore(checkout: Checkout, archive: Archive, left_behind: dict[str, str]) -> None:
    """Takes the folder back into the operation, if nothing has happened there since."""
    folder, saved = checkout.folder, archive.manifest
    with _guarded(checkout) as held:
        if left_behind.get(_WHOLE_STATE) != _digest(folder) or not saved.head:
            raise RefusedError("NEWER_WORK", "Nothing was restored, since the folder has changed since.")
        _require_room(folder, archive, saved.head)
        # What the step left changed can include a write that came just as it ended.
        changed = [each.path for each in status.each_file(folder) if not each.is_untracked]
        if other := [
            path for path in index.blob_ids(folder, changed) if not archive.is_same(path, folder / path)
        ]:
            overwriting.save_files(checkout, other)
        held.require_unchanged()
        index.reset_to(folder, saved.head)
    for ref, oid in saved.refs.items():
        ref_writes.move(folder, ref, oid)
    ref_writes.move(folder, refs.LOCAL + saved.branch if saved.branch else "HEAD", saved.head)
    if saved.branch:
        ref_writes.attach_head(folder, refs.LOCAL + saved.branch)
    operations.write_state(folder, archive.state())
    # A file that is changed by now was written meanwhile, and makes this refuse.
    seen = file_restore.look_at(folder, saved.entries)
    written = set(status.read(folder).changed) & index.read(folder).entries.keys()
    file_restore.from_copy(
        checkout, archive, {path: state for path, state in seen.items() if path not in written}
    )


def _possible_steps(folder: Path, has_conflicts: bool) -> tuple[Step, ...]:
    operation = operations.half_done(folder)
    return operations.steps(operation) if operation or has_conflicts else ()


def _guarded(checkout: Checkout) -> AbstractContextManager[Aside]:
    """Guards every tracked file, since a step can rewrite any of them."""
    changed = status.read(checkout.folder).changed
    return overwriting.guarded(checkout, [*changed, *index.read(checkout.folder).entries], saved=changed)


def _require_room(folder: Path, archive: Archive, head: str) -> None:
    tracked = index.read(folder).entries
    needed = {*index.committed(folder, commit=head), *(entry.path for entry in archive.manifest.entries)}
    taken = [
        printable_name(path)
        for path in sorted(needed - tracked.keys())
        if (os.path.lexists(folder / path) and not archive.is_same(path, folder / path))
        or file_restore.in_the_way(folder, path)
    ]
    if taken:
        raise RefusedError("NEWER_WORK", f"Nothing was restored, since there is newer work in {some(taken)}.")


def _require_resolved(folder: Path, operation: str | None, despite_markers: bool) -> None:
    changes = status.read(folder).changes
    if conflicts := [printable_name(each.path) for each in changes if each.is_conflict]:
        raise RefusedError("CONFLICT", f"Resolve and stage {some(conflicts)} first.")
    is_picking = log.resolve(folder, "CHERRY_PICK_HEAD") or log.resolve(folder, "REVERT_HEAD")
    if operation != "rebase" and is_picking and not any(each.is_staged for each in changes):
        raise RefusedError("NOTHING_LEFT", f"This {operation} now changes nothing. Skip it, or abort.")
    if not despite_markers:
        require_no_markers(folder, staged=True)


def _save(checkout: Checkout, label: str) -> str:
    folder = checkout.folder
    state, head = operations.read_state(folder), log.resolve(folder, "HEAD")
    changes = [each for each in status.each_file(folder) if not each.is_untracked]
    submodules = {each.path for each in changes if each.is_submodule}
    moved, tracked = operations.refs_in(folder, state), index.read(folder).entries
    # Going back to the branch overwrites an untracked or ignored file that has the name of one of its own.
    coming = {path for tip in moved.values() for path in index.committed(folder, commit=tip)} - tracked.keys()
    entries = discard.entries_of(folder, changes, [], tuple(file_states.read(folder, coming)), submodules)
    manifest = Manifest(str(folder), entries, branch=refs.current(folder), head=head, refs=moved)
    commits = [*filter(None, [head]), *manifest.refs.values(), *operations.commits_in(folder, state)]
    return copy_archives.save(checkout, "operation", label, manifest, commits=commits, state=state)


def _conflicts(folder: Path) -> list[str]:
    return list(index.conflicts(folder))


def _progress(folder: Path) -> object:
    """Returns a value that differs once git has taken a step."""
    state = operations.read_state(folder)
    marks = {
        name: text for name, text in state.items() if name.endswith(("_HEAD", "/done", "/next", "_START"))
    }
    marks.pop("ORIG_HEAD", None)
    return log.resolve(folder, "HEAD"), marks, _conflicts(folder)


def _digest(folder: Path) -> str:
    """Returns a digest of all that Undo would replace."""
    changed = [each.path for each in status.each_file(folder) if not each.is_untracked]
    files = {path: index.blob_id(folder / path) for path in changed if (folder / path).is_file()}
    where = (refs.current(folder), log.resolve(folder, "HEAD"), operations.half_done(folder))
    return hashlib.sha256(ascii((where, changed, files, index.read(folder))).encode()).hexdigest()


def _outcome_in_words(folder: Path, name: str, step: Step) -> str:
    conflicts = list(map(printable_name, _conflicts(folder)))
    if conflicts:
        rest = f"has stopped at {count(len(conflicts), 'conflict')}, in {some(conflicts)}"
    else:
        rest = "has stopped again" if operations.half_done(folder) else ""
    if step == "abort":
        return f"Aborted {name}." + (f" Git {rest}." if rest else "")
    if step == "skip":
        return f"Skipped a commit, and {name} {rest or 'is finished'}."
    return f"Went on with {name}, which {rest}." if rest else f"Finished {name}."
