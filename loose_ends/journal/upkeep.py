"""Finishes or takes back what a killed process left, and erases what has expired."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

from ..core.errors import LooseEndsError
from ..git import layout, merging
from ..hermes.homes import Profile
from . import changes, checkouts, files, kinds, overwriting, stashes, store, undo, worktrees
from .changes import Change
from .scratch import Scratch


def run(profile: Profile) -> None:
    """Does all that is due. It waits for no repository: whoever holds one settles it."""
    with suppress(LooseEndsError):
        unsettled = {step.repository for step in store.steps(profile, store.UNSETTLED)}
        for repository in unsettled | {repository for _, repository, _ in store.scratch_folders(profile)}:
            if layout.is_project(repository) and (lock := checkouts.lock_of(profile, repository)).acquire(0):
                try:
                    settle(profile, repository, finishes_undos=True)
                finally:
                    lock.release()
                    changes.announce(checkouts.of(profile, repository))
        _expire(profile)


def settle(profile: Profile, repository: Path, *, finishes_undos: bool) -> None:
    """Settles one repository, whose lock the caller holds. The next run tries what fails."""
    if not store.DATABASE.exists(profile.data_folder):
        return
    shared = checkouts.shared_folder(repository)
    left = [each for each in store.scratch_folders(profile) if checkouts.shared_folder(each[1]) == shared]
    steps = [
        each
        for each in store.steps(profile, store.UNSETTLED)
        if checkouts.shared_folder(each.repository) == shared
    ]
    # A git that the killed process started may still be at work.
    if not (left or steps) or any(folder and layout.index_lock(folder) for _, _, folder in left):
        return
    change = Change(checkouts.of(profile, repository, despite_worker=True), changes.new_id())
    with suppress(LooseEndsError, OSError):
        for root, _, folder in left:
            _settle_scratch(change, root, folder)
        for step in steps:
            if step.state == "begun":
                kinds.settle(change, step, is_live=False)
            elif finishes_undos:
                undo.finish(change, step)


def _settle_scratch(change: Change, root: Path, folder: Path | None) -> None:
    profile = change.checkout.profile
    if folder is None:
        merging.remove_scratch_worktree(change.folder, root)
        shutil.rmtree(root, ignore_errors=True)
        return store.forget_scratch(profile, root)
    held = Scratch(change.at(folder), root)
    phase = held.plan.get("phase")
    if phase == "taken":
        (worktrees.finish if "record" in held.plan else files.finish)(held)
    elif phase == "taking":
        files.take_back(held)
    elif phase == "rewriting" and layout.is_repository(folder):
        overwriting.roll_back(held)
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
