"""Drops a stash and puts it back. A copy of what a filter kept out of one lasts as long as the stash."""

from contextlib import suppress

from ..core.errors import LooseEndsError
from ..git import layout, stash, worktrees
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import store
from .archives import Contents, Manifest
from .changes import Change
from .restoring import Restoring
from .store import Step


def drop(change: Change, oid: str, number: int, label: str) -> None:
    manifest = Manifest(str(change.folder), [], stash=oid, subject=stash.subject(change.folder, number))
    with change.step("stash", label, manifest, Contents([oid])):
        if not stash.drop(change.folder, oid):
            raise not_found()
    if tied := copy_for(change.checkout.profile, oid):
        store.renew(change.checkout.profile, tied.entry_id)


def restore(undo: Restoring) -> None:
    """Puts a dropped stash back. It becomes the newest."""
    if differing(undo):
        undo.begin()
        stash.store(undo.change.folder, undo.manifest.stash or "", undo.manifest.subject)


def differing(undo: Restoring) -> list[str]:
    return ["the stash"] if stash.number_of(undo.change.folder, undo.manifest.stash or "") is None else []


def copy_for(profile: Profile, oid: str) -> Step | None:
    return next(iter(store.steps(profile, "json_extract(facts, '$.stash') = ?", oid)), None)


def is_needed(step: Step) -> bool:
    """Says whether the step holds a part of a stash that is still there."""
    if "stash" not in step.facts or not layout.is_project(step.repository):
        return False
    with suppress(LooseEndsError):
        return stash.number_of(worktrees.working_folder(step.repository), step.facts["stash"]) is not None
    return True


def not_found() -> RefusedError:
    return RefusedError("STASH_NOT_FOUND", "That stash is not there. It may have been popped already.")
