"""Takes a step in a half-done operation. A skip or an abort saves everything first, and can be taken back."""

import hashlib
import os
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from ..git import index, log, operations, origins, ref_writes, refs, status
from ..git.run import RefusedError
from . import file_states, files, overwriting
from .archives import Contents, Manifest
from .changes import Change
from .restoring import Restoring, refuse_newer
from .scratch import Scratch
from .store import Step


def take(change: Change, operation: str | None, step: operations.Step, label: str) -> str:
    """Continues, skips or aborts. Returns what git said."""
    folder = change.folder
    left = operations.refs_in(folder, operations.read_state(folder))
    going_to = next((oid for ref, oid in left.items() if ref.startswith(refs.LOCAL)), None)
    seen = _digest(folder)
    # The step comes first, so that the files are rolled back before the step is judged.
    with (
        nullcontext() if step == "continue" else _saved(change, label, operation, step, seen) as saved,
        _guarded(change, going_to if going_to and step == "abort" else "HEAD") as held,
    ):
        before = operations.progress(folder)
        if saved and _digest(folder) != seen:
            saved.facts["is_unbegun"] = True
            raise RefusedError("STILL_CHANGING", "Something is writing to the folder. Nothing was changed.")
        try:
            held.require_unchanged()
            said = operations.take(folder, operation, step)
        except RefusedError as error:
            # Git also fails when it has gone on and then met the next conflict.
            if operations.progress(folder) == before:
                if saved and error.code == "STILL_CHANGING":
                    saved.facts["is_unbegun"] = True
                raise
            said = error.words
        if saved:
            saved.facts |= {"state": _digest(folder), "head": log.resolve(folder, "HEAD")}
    return said


def has_gone_on(undo: Restoring) -> bool:
    """Says whether a step that failed or was killed has changed anything, and notes where it left HEAD."""
    folder, facts = undo.folder, undo.step.facts
    if facts.get("is_unbegun") or (_digest(folder) == facts["before"] and not differing(undo)):
        return False
    # Git may have finished by itself, and the user may have worked on since. The reflog tells them apart.
    own = (
        facts["operation"] or "reset",
        "reset: moving",
        *(["checkout"] if facts["operation"] == "bisect" else []),
    )
    since = origins.reflog(folder)[::-1]
    since = since[
        : next((n for n, each in enumerate(since) if list(each) == facts["last_logged"]), len(since))
    ]
    if all(each.what.startswith((*own, "commit (cherry-pick)")) for each in since):
        facts["head"] = log.resolve(folder, "HEAD")
    return True


def restore(undo: Restoring) -> None:
    """Takes the folder back into the operation, if nothing has happened there since."""
    change = files.checkout_of(undo)
    folder, saved = change.folder, undo.manifest
    if not saved.head:
        raise _has_changed()
    with _guarded(change, saved.head) as held:
        _require_as_left(undo)
        _require_room(undo, saved.head)
        # What the step left changed can include a write that came just as it ended.
        changed = [each.path for each in status.each_file(folder) if not each.is_untracked]
        present = index.blob_ids(folder, changed)
        committed = index.committed(folder, commit=saved.head) if present else {}
        if other := [
            path
            for path in present
            if not (
                undo.archive.is_same(path, folder / path)
                or index.holds_exactly(folder / path, committed.get(path))
            )
        ]:
            step = overwriting.save_files(change.apart(), other)
            change.notes.append(f"What {step.label} held is in a saved copy of its own.")
        held.require_unchanged()
        undo.begin()
        index.reset_to(folder, saved.head)
    for ref, oid in saved.refs.items():
        ref_writes.move(folder, ref, oid)
    ref_writes.move(folder, refs.LOCAL + saved.branch if saved.branch else "HEAD", saved.head)
    if saved.branch:
        ref_writes.attach_head(folder, refs.LOCAL + saved.branch)
    operations.write_state(folder, undo.archive.state())
    # A file that is changed by now was written meanwhile, and makes this refuse.
    seen = files.look_at(folder, saved.entries)
    written = _edited(folder)
    files.from_copy(
        change, undo.archive, {path: state for path, state in seen.items() if path not in written}
    )


def differing(undo: Restoring) -> list[str]:
    folder, saved = undo.folder, undo.manifest
    state = operations.read_state(folder).keys() | {"ORIG_HEAD", "AUTO_MERGE"}
    is_there = (refs.current(folder), log.resolve(folder, "HEAD")) == (saved.branch, saved.head)
    return files.differing(undo) + (
        [] if is_there and undo.archive.state().keys() <= state else ["the operation"]
    )


def _saved(
    change: Change, label: str, operation: str | None, step: operations.Step, digest: str
) -> AbstractContextManager[Step]:
    folder = change.folder
    state, head = operations.read_state(folder), log.resolve(folder, "HEAD")
    changes = [each for each in status.each_file(folder) if not each.is_untracked]
    submodules = {each.path for each in changes if each.is_submodule}
    moved, tracked = operations.refs_in(folder, state), index.read(folder).entries
    # Going back to the branch overwrites an untracked or ignored file that has the name of one of its own.
    coming = {path for tip in moved.values() for path in index.committed(folder, commit=tip)} - tracked.keys()
    entries = files.entries_of(folder, changes, [], tuple(file_states.read(folder, coming)), submodules)
    manifest = Manifest(str(folder), entries, branch=refs.current(folder), head=head, refs=moved)
    commits = [*filter(None, [head]), *moved.values(), *operations.commits_in(folder, state)]
    contents = Contents(commits, moving=[f"{refs.LOCAL}{manifest.branch}"], state=state)
    facts: dict[str, Any] = {"before": digest, "operation": operation}
    facts["last_logged"] = next(map(list, origins.reflog(folder)[-1:]), None)
    return change.step("operation", f"{label}, before the {step}", manifest, contents, **facts)


def _guarded(change: Change, going_to: str) -> AbstractContextManager[Scratch]:
    """Guards every tracked file, since a step can rewrite any of them."""
    folder = change.folder
    target = index.committed(folder, commit=going_to) if log.resolve(folder, going_to) else {}
    tracked = dict.fromkeys(index.read(folder).entries)
    return overwriting.guarded(change, tracked | target, saved=status.read(folder).changed)


def _require_as_left(undo: Restoring) -> None:
    """Refuses over newer work. After a kill only HEAD is known, and the files that differ are saved."""
    folder, saved, facts = undo.folder, undo.manifest, undo.step.facts
    if facts.get("state") == _digest(folder):
        return
    heads = {facts.get("head"), *([saved.head, *saved.refs.values()] if undo.is_resumed else [])}
    if ("state" in facts and not undo.is_resumed) or log.resolve(folder, "HEAD") not in heads:
        raise _has_changed()
    known = {side.rpartition(" ")[0] for each in saved.entries for side in each.sides}
    known |= {each.staged or "" for each in saved.entries}
    known |= {each for head in filter(None, heads) for each in index.committed(folder, commit=head).values()}
    conflicts = index.conflicts(folder)
    refuse_newer(
        [
            path
            for path, entry in index.read(folder).entries.items()
            if not (entry in known or path in conflicts or index.holds_exactly(folder / path, entry))
        ]
    )


def _require_room(undo: Restoring, head: str) -> None:
    folder, archive = undo.folder, undo.archive
    tracked, committed = index.read(folder).entries, index.committed(folder, commit=head)

    def is_taken(path: str) -> bool:
        file = folder / path
        is_known = archive.is_same(path, file) or index.holds_exactly(file, committed.get(path))
        return (os.path.lexists(file) and not is_known) or bool(files.in_the_way(folder, path))

    needed = {*committed, *(entry.path for entry in archive.manifest.entries)}
    refuse_newer(list(filter(is_taken, sorted(needed - tracked.keys()))))


def _edited(folder: Path) -> set[str]:
    """Finds the tracked files that differ from their entries. A filter can make others look so."""
    staged = index.read(folder).entries
    changed = (path for path in status.read(folder).changed if path in staged)
    return {path for path in changed if not index.holds_exactly(folder / path, staged[path])}


def _digest(folder: Path) -> str:
    """Returns a digest of all that Undo would replace."""
    changed = [each.path for each in status.each_file(folder) if not each.is_untracked]
    contents = {path: index.blob_id(folder / path) for path in changed if (folder / path).is_file()}
    where = (refs.current(folder), log.resolve(folder, "HEAD"), operations.half_done(folder))
    return hashlib.sha256(ascii((where, changed, contents, index.read(folder))).encode()).hexdigest()


def _has_changed() -> RefusedError:
    return RefusedError("NEWER_WORK", "Nothing was restored, since the folder has changed since.")
