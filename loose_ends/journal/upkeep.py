"""Finishes or takes back what a killed process left, and erases what has expired."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import printable_name, short_path
from ..git import layout, merging
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import changes, checkouts, files, kinds, overwriting, running_git, stashes, store, undo, worktrees
from .changes import Change
from .scratch import Scratch


def run(profile: Profile) -> list[str]:
    """Does all that is due, and says what stands in the way of it. Whoever holds a repository settles it."""
    obstacles = []
    with suppress(LooseEndsError):
        unsettled = {step.repository for step in store.steps(profile, store.UNSETTLED)}
        for repository in unsettled | {repository for _, repository, _ in store.scratch_folders(profile)}:
            if layout.is_project(repository) and (lock := checkouts.lock_of(profile, repository)).acquire(0):
                try:
                    settle(profile, repository, finishes_undos=True)
                    changes.announce(checkouts.of(profile, repository))
                except RefusedError as error:
                    obstacles.append(error.detail)
                finally:
                    lock.release()
        _expire(profile)
    return obstacles


def settle(profile: Profile, repository: Path, *, finishes_undos: bool) -> None:
    """Settles one repository, whose lock the caller holds. The next run tries what fails.

    It raises while the killed action's git may still be at work.
    """
    interrupted = f"An action in {printable_name(short_path(repository))} was interrupted"
    if process_id := running_git.left_over(profile, repository):
        raise RefusedError(
            "REPOSITORY_BUSY", f"{interrupted}, and its git still runs (process {process_id})."
        )
    if not store.DATABASE.exists(profile.data_folder):
        return
    shared = checkouts.shared_folder(repository)
    left = [each for each in store.scratch_folders(profile) if checkouts.shared_folder(each[1]) == shared]
    steps = [
        each
        for each in store.steps(profile, store.UNSETTLED)
        if checkouts.shared_folder(each.repository) == shared
    ]
    if not (left or steps):
        return
    for lock in filter(None, (layout.index_lock(folder) for _, _, folder in left if folder)):
        how = "If no git is running there, delete it, and the files are put in order."
        raise RefusedError(
            "INDEX_LOCKED", f"{interrupted}, and left {printable_name(short_path(lock))}. {how}"
        )
    change = Change(checkouts.of(profile, repository, despite_worker=True), changes.new_id())
    with running_git.noted(profile, repository):
        for root, _, folder in left:
            with suppress(LooseEndsError, OSError):
                _settle_scratch(change, root, folder)
        # Read again, for what that has noted.
        for step in (now for each in steps for now in store.steps(profile, "id = ?", each.id)):
            with suppress(LooseEndsError, OSError):
                if step.state == "begun":
                    step.facts["was_interrupted"] = True
                    kinds.settle(change, step, is_live=False)
                elif finishes_undos and step.state == "restoring":
                    undo.finish(change, step)


def _settle_scratch(change: Change, root: Path, folder: Path | None) -> None:
    profile = change.checkout.profile
    if folder is None:
        merging.remove_scratch_worktree(change.folder, root)
        shutil.rmtree(root, ignore_errors=True)
        return store.forget_scratch(profile, root)
    held = Scratch(change.at(folder), root)
    # The owner may have removed the worktree since.
    phase = held.plan.get("phase") if "record" in held.plan or layout.is_repository(folder) else None
    if phase == "taken":
        (worktrees.finish if "record" in held.plan else files.finish)(held)
    elif phase == "taking":
        files.take_back(held)
    elif phase == "rewriting":
        if ended_at := overwriting.settle(held):
            for step in store.steps(
                profile, "state = 'begun' AND json_extract(facts, '$.scratch') = ?", root.name
            ):
                change.note_facts(step, ended_at=ended_at)
        for step in store.steps(profile, "id = ?", held.plan["lossy"]):
            with kinds.opened(change, step) as saved:
                is_needed = files.differing_bytes(saved)
            if not is_needed:
                change.forget(step)
    return held.close()


def _expire(profile: Profile) -> None:
    oldest = time.time() - store.KEPT_DAYS * 86400
    for entry in store.entries(profile):
        if entry.at < oldest and any(map(stashes.is_needed, entry.steps)):
            store.renew(profile, entry.id)
        elif entry.at < oldest:
            store.erase(profile, entry)
    # A process that was killed while saving leaves a file with no record.
    known = {step.id for step in store.steps(profile)}
    with suppress(OSError):
        for file in store.archive(profile, "").parent.iterdir():
            if file.stem not in known and file.stat().st_mtime < oldest:
                file.unlink()
    store.schedule_upkeep(profile)
