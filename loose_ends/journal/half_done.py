"""Takes a step in a half-done operation. A skip or an abort saves everything first, and can be taken back."""

import hashlib
import os
import re
from collections.abc import Collection
from contextlib import AbstractContextManager, nullcontext
from itertools import takewhile
from pathlib import Path
from typing import Any

from ..core.text import printable_name
from ..git import index, log, operations, origins, ref_writes, refs, run, status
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
    going_to = step == "abort" and operations.began_at(folder, operation, operations.read_state(folder))
    seen = _digest(folder)
    # The step comes first, so that the files are rolled back before it is judged.
    with (
        nullcontext() if step == "continue" else _saved(change, label, operation, step, seen) as saved,
        _guarded(change, going_to or "HEAD") as held,
    ):
        before = operations.progress(folder)
        if saved and _digest(folder) != seen:
            raise RefusedError("STILL_CHANGING", "Something is writing to the folder. Nothing was changed.")
        held.require_unchanged()
        try:
            if saved:
                change.note_facts(saved, scratch=held.root.name)
            # A checkout's own words are what `git switch -` goes by.
            with (
                _logged_as(f"{operation or 'reset'} {_mark(saved)}")
                if saved and operation != "bisect"
                else nullcontext()
            ):
                return operations.take(folder, operation, step)
        except RefusedError as error:
            # Git also fails when it has gone on and then met the next conflict.
            is_broken = "fatal: " in error.words and not index.conflicts(folder)
            if edited := re.search(r"Entry '(.+)' not uptodate", error.words):
                detail = f"{printable_name(edited[1])} has unstaged edits. Stage or discard them first."
                raise RefusedError(error.code, detail, error.words) from error
            if is_broken or operations.progress(folder) == before:
                raise
            return error.words
        finally:
            if saved and operations.progress(folder) != before:
                change.note_facts(saved, state=_digest(folder), **_where(folder, saved.facts["refs"]))


def has_gone_on(undo: Restoring) -> bool:
    """Says whether a step that failed or was killed has changed anything, and notes what it left.

    Git may have finished by itself, and the owner may have worked on since. Its mark in the reflog and the
    time of its end tell the two apart.
    """
    folder, facts = undo.folder, undo.step.facts
    if "scratch" not in facts or (_digest(folder) == facts["before"] and not differing(undo)):
        return False
    since = list(takewhile(lambda each: list(each) != facts["last_logged"], reversed(origins.reflog(folder))))
    foreign = [each for each in since if _mark(undo.step) not in each.what]
    is_end_of_bisect = facts["operation"] == "bisect" and "ended_at" in facts and len(since) == 1
    if "state" in facts or (foreign and not is_end_of_bisect):
        return True
    facts |= _where(folder, facts["refs"])
    changed = (each.path for each in status.each_file(folder) if not each.is_untracked)
    times = [(folder / path).lstat().st_mtime for path in changed if os.path.lexists(folder / path)]
    if "ended_at" in facts and max(times, default=0) <= facts["ended_at"]:
        facts["state"] = _digest(folder)
    return True


def restore(undo: Restoring) -> None:
    """Takes the folder back into the operation, if nothing has happened there since."""
    change = files.checkout_of(undo)
    folder, saved = change.folder, undo.manifest
    if not saved.head:
        raise _has_changed()
    try:
        with _guarded(change, saved.head) as held:
            replaced = _require_as_left(undo, saved.head)
            _require_room(undo, saved.head)
            if replaced:
                step = overwriting.save_files(change.apart(), replaced)
                change.notes.append(f"What {step.label} held is in a saved copy of its own.")
            held.require_unchanged()
            undo.begin()
            index.reset_to(folder, saved.head)
    except RefusedError:
        if undo.step.facts.get("state") == _digest(folder):
            undo.call_off()
        raise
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
    index.mark_resolved(folder, undo.step.facts.get("resolved", {}))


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
    back = operations.began_at(folder, operation, state) if step == "abort" else head
    # Going back overwrites an untracked or ignored file that has the name of one of that commit's.
    written = {
        path
        for tip in {*moved.values(), *filter(None, [back])}
        for path, entry in index.committed(folder, commit=tip).items()
        if not entry.startswith("160000")
    }
    changed = {each.path for each in changes} - submodules
    known = tracked.keys() | changed
    for path in (written - tracked.keys()) | changed:
        # Git clears a path of whatever is there, ignored or not.
        if obstacle := _untracked_obstacle(folder, path, known):
            detail = f"Nothing was changed, since git would delete {printable_name(obstacle)}. Move it first."
            raise RefusedError("NOT_SAVED", detail)
    coming = written - tracked.keys() - changed
    entries = files.entries_of(folder, changes, [], tuple(file_states.read(folder, coming)), submodules)
    manifest = Manifest(str(folder), entries, branch=refs.current(folder), head=head, refs=moved)
    commits = [*filter(None, [head]), *moved.values(), *operations.commits_in(folder, state)]
    contents = Contents(commits, moving=[f"{refs.LOCAL}{manifest.branch}"], state=state)
    facts: dict[str, Any] = {"before": digest, "operation": operation, "refs": moved | _own_ref(manifest)}
    unmerged = index.conflicts(folder)
    facts["resolved"] = {path: each for path, each in index.resolved(folder).items() if path not in unmerged}
    facts["last_logged"] = next(map(list, origins.reflog(folder)[-1:]), None)
    return change.step("operation", f"{label}, before the {step}", manifest, contents, **facts)


def _untracked_obstacle(folder: Path, path: str, tracked: Collection[str]) -> Path | None:
    """Finds what is in that file's way, unless git holds all of that."""
    if not (obstacle := files.in_the_way(folder, path)):
        return None
    inside = file_states.files_in(folder / path) if obstacle == Path(path) else [""]
    return obstacle if any((obstacle / each).as_posix() not in tracked for each in inside) else None


def _guarded(change: Change, going_to: str) -> AbstractContextManager[Scratch]:
    """Guards every tracked file, since a step can rewrite any of them."""
    folder = change.folder
    target = overwriting.target_of(folder, None, going_to) if log.resolve(folder, going_to) else {}
    tracked = dict.fromkeys(index.read(folder).entries)
    return overwriting.guarded(change, tracked | target, saved=status.read(folder).changed)


def _require_as_left(undo: Restoring, head: str) -> list[str]:
    """Refuses over newer work. Returns the files that the step left changed, which the Undo replaces."""
    folder, saved, facts = undo.folder, undo.manifest, undo.step.facts
    own, left = saved.refs | _own_ref(saved), facts.get("refs")
    for ref, oid in ref_writes.tips(folder, *own).items() if own else ():
        # An earlier release noted no refs, and its digest covers the branch that is checked out.
        if left is not None and ref in own and oid not in (own[ref], left.get(ref)):
            raise _has_changed()
    changed = [each for each in status.each_file(folder) if not each.is_untracked]
    present = index.blob_ids(folder, (each.path for each in changed))
    commits = [head, *filter(None, [facts.get("head")]), *operations.commits_in(folder, undo.archive.state())]
    known = [index.committed(folder, commit=each) for each in dict.fromkeys(commits)] if present else []
    unknown = [
        path
        for path in present
        if not undo.archive.is_same(path, folder / path)
        and not any(
            path in tree and index.is_checkout_of(folder, path, tree[path], whole=True) for tree in known
        )
    ]
    if facts.get("state") == _digest(folder):
        return unknown
    places = [(facts.get("branch"), facts.get("head"))]
    if undo.is_resumed:
        # Where the Undo itself has HEAD on its way.
        branch = facts.get("branch")
        places += [(saved.branch, head), (branch, head), (branch, own.get(f"{refs.LOCAL}{branch}"))]
    if ("state" in facts and not undo.is_resumed) or (
        refs.current(folder),
        log.resolve(folder, "HEAD"),
    ) not in places:
        raise _has_changed()
    # A git that was killed has written some files of the next commit, and staged none.
    unstaged = {each.path for each in changed if not (each.is_staged or each.is_conflict)}
    refuse_newer([path for path in unknown if not (path in unstaged and index.is_in_git(folder, path))])
    staged = {each.staged for each in saved.entries} | {entry for tree in known for entry in tree.values()}
    now = index.read(folder).entries
    twice = (
        each.path for each in changed if each.is_staged and each.unstaged != "." and not each.is_conflict
    )
    refuse_newer([path for path in twice if path in now and now[path] not in staged])
    return []


def _mark(step: Step) -> str:
    return f"[Loose Ends {step.id[:8]}]"


def _logged_as(action: str) -> AbstractContextManager[None]:
    return run.with_variables_for_writes(GIT_REFLOG_ACTION=action)


def _own_ref(saved: Manifest) -> dict[str, str]:
    return {refs.LOCAL + saved.branch: saved.head} if saved.branch and saved.head else {}


def _where(folder: Path, watched: Collection[str]) -> dict[str, Any]:
    """Reads where a step has left HEAD and the refs that it may move."""
    tips = ref_writes.tips(folder, *watched) if watched else {}
    return {"head": log.resolve(folder, "HEAD"), "branch": refs.current(folder), "refs": tips}


def _require_room(undo: Restoring, head: str) -> None:
    folder, archive = undo.folder, undo.archive
    tracked, committed = index.read(folder).entries, index.committed(folder, commit=head)

    def is_taken(path: str) -> bool:
        file = folder / path
        if files.in_the_way(folder, path):
            return bool(_untracked_obstacle(folder, path, tracked))
        is_known = archive.is_same(path, file) or index.holds_exactly(file, committed.get(path))
        return os.path.lexists(file) and not is_known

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
