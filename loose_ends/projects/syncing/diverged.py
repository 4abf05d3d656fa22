"""Merges or rebases a branch that has diverged from the one that it is pushed to."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from ...core.errors import LooseEndsError
from ...core.secrets import mask
from ...core.text import count, one_line, printable_name, some
from ...git import log, merging, refs
from ...git.run import RefusedError
from ...journal import branches, merges
from .. import store
from ..database import DATABASE
from ..models import Divergence
from ..scanning import divergences
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, Undoable
from . import destinations, sync

MAX_CONFLICTS_KEPT = 50


@dataclass(frozen=True)
class Joined(Undoable):
    # The branch's new commit.
    hash: str | None = None
    # With the code CONFLICT: the files, and a task for a chat in this folder.
    conflicts: list[str] = field(default_factory=list)
    draft: str | None = None


def of(checkout: Checkout, branch: str | None) -> Divergence | None:
    if not (branch and (to := destinations.of(checkout, branch))):
        return None
    found = divergences.read(checkout.folder, refs.read(checkout.folder), branch, to)
    if found is None:
        return None
    with DATABASE.read(checkout.profile.data_folder) as db:
        return store.with_conflicts(db, checkout.project.id, found)


def join(
    checkout: Checkout,
    how: Literal["merge", "rebase"],
    branch: str | None,
    tip: str | None,
    theirs: str | None,
) -> Joined:
    """Does it whole or not at all, and pushes nothing. `tip` and `theirs` are the commits that were shown."""
    sync.require_valid(None, branch)
    with checkouts.writing(checkout) as change:
        if not (now := of(checkout, branch := branch or refs.current(checkout.folder))):
            name = printable_name(branch or "A detached HEAD")
            raise RefusedError(
                "NOT_DIVERGED", f"{name} has not diverged from its remote, as of the last fetch."
            )
        if tip not in (None, now.hash) or theirs not in (None, now.their_hash):
            raise RefusedError(
                "BRANCH_MOVED", f"{now.branch} or {now.theirs} has moved, so nothing was done. Look again."
            )
        try:
            branches.free_checkout(change, now.branch)
            if how == "merge":
                message = f"Merge remote-tracking branch '{now.theirs}' into {now.branch}\n"
                after = merges.merge(change, now.hash, now.their_hash, message, unrelated=True)
            else:
                after = merges.rebase(change, now.hash, now.their_hash)
            branches.move(change, now.branch, now.hash, after, how)
        except merging.ConflictError as conflict:
            return _conflict(checkout, how, now, conflict.files)
        except RefusedError as error:
            if error.code == "HALF_DONE":
                raise
            raise RefusedError(error.code, f"Nothing was {how}d. {error.detail}", error.words) from error
        said = change.done(_in_words(checkout, how, now, after))
    return Joined(True, said, undo_id=change.undo_id, hash=after)


def _in_words(checkout: Checkout, how: str, was: Divergence, after: str) -> str:
    left = log.ahead_and_behind(checkout.folder, was.their_hash, after)[0]
    if not left:
        return f"Rebased {was.branch} on {was.theirs}, which already had all its changes."
    pushed = (
        "One of your git hooks pushed it."
        if merging.is_pushed(checkout.folder, after)
        else "Nothing was pushed."
    )
    if how == "merge":
        return f"Merged {count(was.behind, 'commit')} of {was.theirs} into {was.branch}. {pushed}"
    dropped = f" It had the changes of {was.ahead - left:,} more already." if left < was.ahead else ""
    return f"Rebased {count(left, 'commit')} of {was.branch} on {was.theirs}.{dropped} {pushed}"


def _conflict(checkout: Checkout, how: str, now: Divergence, files: list[str]) -> Joined:
    files = [mask(one_line(each, 200)) for each in files]
    with suppress(LooseEndsError), DATABASE.write(checkout.profile.data_folder) as db:
        db.execute("DELETE FROM conflicts WHERE rowid < (SELECT max(rowid) - 200 FROM conflicts)")
        values = (checkout.project.id, now.hash, now.their_hash, json.dumps(files[:MAX_CONFLICTS_KEPT]))
        db.execute("REPLACE INTO conflicts VALUES (?, ?, ?, ?)", values)
    detail = (
        f"Nothing was {how}d: {now.branch} conflicts with {now.theirs} in {some(files)}. "
        "A chat can resolve that, or you can push under another name."
    )
    return Joined(False, detail, code="CONFLICT", conflicts=files, draft=divergences.task(now, files))
