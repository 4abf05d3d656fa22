"""Takes an entry back: each step whole, the last first, and never over newer work."""

import os
import time
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import count, one_line, printable_name, short_path, some
from ..git import layout, objects
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import archives, changes, checkouts, kinds, store
from .changes import Change
from .restoring import Restoring
from .store import Entry, Step

UNDONE = "It has been undone."
ALREADY_UNDONE = "That has already been undone."
# One of these is restored although a later one of the same entry could not be.
_INDEPENDENT = ("branch", "worktree", "pruned")


class Undone(NamedTuple):
    message: str
    restored: int


def find(profile: Profile, undo_id: str) -> Entry | None:
    """Finds an entry by its id. The id of one of its steps gives an entry of that step alone."""
    entries = store.entries(profile)
    parts = (replace(each, steps=[step]) for each in entries for step in each.steps if step.id == undo_id)
    return next((each for each in entries if each.id == undo_id), None) or next(parts, None)


def last(profile: Profile) -> Entry | None:
    """Finds the latest action that can be undone."""
    return next(
        (each for each in store.entries(profile) if any(step.kind != "files" for step in each.steps)), None
    )


def require(profile: Profile, undo_id: str) -> Entry:
    """Finds an entry that has something to take back."""
    entry = find(profile, undo_id)
    if entry and entry.steps:
        return entry
    if entry and entry.why_final not in (None, UNDONE):
        raise LooseEndsError("CANNOT_UNDO", entry.why_final or "", 409)
    detail = (
        f"There is no saved copy “{one_line(undo_id, 40)}” here. "
        f"One goes when it is restored or erased, or after {store.KEPT_DAYS} days."
    )
    raise LooseEndsError("UNDO_NOT_FOUND", ALREADY_UNDONE if entry else detail, 404)


def run(
    profile: Profile, undo_id: str, despite_worker: bool = False, progress: Progress = unwatched
) -> Undone:
    """Undoes an entry. What cannot be put back keeps its copy, and can be tried again."""
    entry = require(profile, undo_id)
    if entry.summary is None:
        store.describe(profile, entry.id, entry.repository, kinds.in_words(entry.steps), None)
    restored: list[Step] = []
    refusals: list[LooseEndsError] = []
    notes = ""
    for repository, group in groupby(reversed(entry.steps), lambda step: step.repository):
        steps = list(group)
        try:
            _require_repository(profile, steps[0])
            with changes.begin(checkouts.of(profile, repository, despite_worker), settles=False) as change:
                # Settling may have found that a step changed nothing, or another process has undone it.
                present = {each.id: each for each in store.steps(profile, "entry_id = ?", entry.id)}
                for step in (present[each.id] for each in steps if each.id in present):
                    progress(len(restored), len(entry.steps))
                    step.facts["is_undone_alone"] = len(entry.steps) == 1
                    try:
                        restore(change, step)
                        restored.append(step)
                    except LooseEndsError as error:
                        if step.kind not in _INDEPENDENT or len(steps) == 1:
                            raise
                        refusals.append(error)
                notes += change.note
        except LooseEndsError as error:
            refusals.append(error)
    if refusals and (restored or entry.is_tidy) and refusals[0].code != "WORKER_RUNNING":
        detail = f"Put back {len(restored):,} of {len(entry.steps):,}.{notes} {refusals[0].detail}"
        raise RefusedError("UNDO_INCOMPLETE", one_line(detail))
    if refusals:
        raise refusals[0]
    return Undone(_in_words(entry, restored) + notes, len(restored))


def entry_for_move(profile: Profile, repository: Path, facts: dict[str, Any]) -> str:
    """Finds the entry of a move. One that has expired is made again, since a merge needs no copy."""
    for step in store.steps(profile, "kind = 'moved' AND json_extract(facts, '$.after') = ?", facts["after"]):
        if step.facts["branch"] == facts["branch"]:
            return step.entry_id
    key = changes.new_id()
    store.add(profile, Step(key, key, repository, "moved", facts["branch"], 0, 0, time.time(), "done", facts))
    return key


def finish(change: Change, step: Step) -> None:
    """Finishes an undo that was killed, in one repository: that step, and the entry's earlier ones."""
    steps = store.steps(change.checkout.profile, "entry_id = ? AND at <= ?", step.entry_id, step.at)
    for each in reversed(steps):
        if each.id == step.id or (
            each.repository == step.repository and not step.facts.get("is_undone_alone")
        ):
            restore(change, each)


def restore(change: Change, step: Step) -> None:
    """Restores a step, reads the result back, and only then erases its copy."""
    profile, handling = change.checkout.profile, kinds.HANDLING[step.kind]
    file = store.archive(profile, step.id)
    try:
        with kinds.opened(change, step) as undo:
            _unpack(undo)
            handling.restore(undo)
            if wrong := handling.differing(undo):
                names = some(list(map(printable_name, wrong)))
                raise RefusedError("UNDO_FAILED", f"It was not all restored: {names} is not as it was.")
    except LooseEndsError as error:
        if step.state == "restoring" and error.code != "INDEX_LOCKED":
            store.update(profile, step, "half_restored")
        if isinstance(error, RefusedError) and error.code != "UNDO_DAMAGED":
            where = f" The saved copy is {short_path(file)}." if step.files or step.kind != "moved" else ""
            raise RefusedError(
                error.code, error.detail + _later(profile, step, error) + where, error.words
            ) from error
        raise
    store.erase_step(profile, step, UNDONE)


def _require_repository(profile: Profile, step: Step) -> None:
    if not layout.is_project(step.repository):
        name, file = printable_name(short_path(step.repository)), store.archive(profile, step.id)
        what = (
            "is no longer a repository"
            if os.path.lexists(step.repository)
            else "was renamed, moved or deleted"
        )
        detail = (
            f"{name} {what}. Put it back to restore there. "
            f"The saved copy is {short_path(file)}, a tar file that you can also open by hand."
        )
        raise LooseEndsError("NOT_A_GIT_REPO", detail, 404)


def _unpack(undo: Restoring) -> None:
    """Unpacks the copy's git objects, and those of the repository's other copies if some are still missing.

    A copy leaves out what another branch had, and that branch may be in a later copy by now.
    """
    folder, profile, facts = undo.change.folder, undo.change.checkout.profile, undo.step.facts
    needed = list(facts.get("merged") or ())[1:]
    if undo.copy:
        needed += [*undo.manifest.refs.values(), *filter(None, (undo.manifest.head, undo.manifest.stash))]
        if packed := undo.copy.staged_objects():
            objects.unpack(folder, packed)
    if not needed or objects.is_whole(folder, needed):
        return
    for other in _in_same_repository(profile, undo.step):
        with suppress(RefusedError), archives.opened(store.archive(profile, other.id)) as more:
            if packed := more.staged_objects():
                objects.unpack(folder, packed)
    if not objects.is_whole(folder, needed):
        detail = "Nothing was restored, since git no longer has the older commits that it builds on."
        raise RefusedError(
            "UNDO_FAILED", f"{detail} Fetch them, in a shallow clone with --unshallow, and undo again."
        )


def _later(profile: Profile, step: Step, error: RefusedError) -> str:
    """Names the latest of the later entries on the same thing, which has to be undone first."""
    if error.code not in ("NEWER_WORK", "WORKTREE_NOT_FOUND", "TOO_LATE"):
        return ""
    later = [
        each for each in _in_same_repository(profile, step) if each.at > step.at and each.kind != "files"
    ]
    folder, paths, names = _subject(profile, step)
    for other in reversed([each for each in later if each.entry_id != step.entry_id]):
        its_folder, its_paths, its_names = _subject(profile, other)
        is_whole = {step.kind, other.kind} & {"worktree", "operation", "moved"}
        if names & its_names or (folder == its_folder and (paths & its_paths or is_whole)):
            what = f"{kinds.HANDLING[other.kind].verb.lower()} {other.label}"
            return f" A later action {what}. Undo that first: hermes loose-ends today undo {other.entry_id}."
    return ""


def _subject(profile: Profile, step: Step) -> tuple[str, set[str], set[str]]:
    """Gives the folder, the paths and the refs that a step is about."""
    with suppress(RefusedError), archives.opened(store.archive(profile, step.id)) as copy:
        saved = copy.manifest
        names = {*saved.refs, *([f"remote {saved.subject}"] if step.kind == "remote" else [])}
        return (
            saved.folder if step.kind not in ("branch", "stash", "remote") else "",
            {each.path for each in saved.entries},
            names,
        )
    return "", set(), set()


def _in_same_repository(profile: Profile, step: Step) -> list[Step]:
    shared = checkouts.shared_folder(step.repository)
    return [each for each in store.steps(profile) if checkouts.shared_folder(each.repository) == shared]


def _in_words(entry: Entry, restored: list[Step]) -> str:
    if not restored:
        return "That had changed nothing, or has just been undone."
    if entry.is_tidy:
        return f"Put back {count(len(restored), 'branch or worktree', 'branches and worktrees')}."
    sentences = []
    for move in (step.facts for step in restored if step.kind == "moved"):
        back = f"{move['branch']} is back at {move['before'][:7]}"
        sentences.append(f"The {move['what']} is undone, and {back}. {move.get('note', '')}")
    if labels := [step.label for step in restored if step.kind != "moved"]:
        sentences.append(f"Restored {some(labels)}.")
    return " ".join(map(str.strip, sentences))
