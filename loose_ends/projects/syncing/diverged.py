"""Merges or rebases a branch that has diverged from the one that it is pushed to."""

import json
import shlex
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from ...core.errors import LooseEndsError
from ...core.secrets import mask
from ...core.text import count, one_line, printable_name, some
from ...git import log, merging, refs, worktrees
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
    found = divergences.read(checkout.folder, refs.read(checkout.folder), branch, to, or_upstream=True)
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
        if how == "merge" and not now.behind:
            raise RefusedError("NOT_DIVERGED", f"There is nothing to merge. {now.caution}")
        if now.cause == "shallow":
            raise RefusedError("TOO_SHALLOW", f"Nothing was {how}d. {now.caution}")
        try:
            holder = branches.free_checkout(change, now.branch)
            if how == "merge":
                message = f"Merge remote-tracking branch '{now.theirs}' into {now.branch}\n"
                after = merges.merge(
                    change,
                    now.hash,
                    now.their_hash,
                    message,
                    unrelated=not log.merge_base(change.folder, now.hash, now.their_hash),
                )
            else:
                merging.ask_before_rebase((holder or change).folder, now.theirs, now.branch)
                after = merges.rebase(change, now.hash, now.their_hash, now.fork_point)
            branches.move(change, now.branch, now.hash, after, how)
        except merging.ConflictError as conflict:
            return _conflict(checkout, how, now, conflict.files)
        except RefusedError as error:
            if error.code == "HALF_DONE":
                raise
            cause = error.detail if error.detail.endswith(".") else f"{error.detail}."
            # Hooks and filters can need what only the owner's folder has, such as ignored files or a key.
            is_apart = error.detail.startswith(("One of", "It could not")) and error.code == "GIT_FAILED"
            way = (
                f" That was in a clean checkout. For your own, run: {_by_hand(checkout, how, now)}"
                if is_apart
                else ""
            )
            raise RefusedError(error.code, f"Nothing was {how}d. {cause}{way}", error.words) from error
        said = change.done(_in_words(checkout, how, now, after))
    return Joined(True, said, undo_id=change.undo_id, hash=after)


def _by_hand(checkout: Checkout, how: str, found: Divergence) -> str:
    """Gives the command that does the same in the owner's own folder."""
    holder = next(
        (each.path for each in worktrees.read(checkout.folder) if each.branch == found.branch), None
    )
    left_out = (
        ["--onto", found.theirs, found.fork_point[:12]] if how == "rebase" and found.fork_point else None
    )
    commands = [
        ["cd", printable_name(holder or checkout.folder)],
        *([] if holder else [["git", "switch", found.branch]]),
    ]
    return " && ".join(map(shlex.join, [*commands, ["git", how, *(left_out or [found.theirs])]]))


def _in_words(checkout: Checkout, how: str, was: Divergence, after: str) -> str:
    left = log.ahead_and_behind(checkout.folder, was.their_hash, after)[0]
    caution = (
        " The old versions of what you had rewritten are back."
        if was.cause in ("rewritten_here", "replaceable")
        else ""
    )
    if not left:
        return f"Rebased {was.branch} on {was.theirs}, and none of its own commits is left.{caution}"
    pushed = (
        "One of your git hooks pushed it."
        if merging.is_pushed(checkout.folder, after)
        else "Nothing was pushed."
    )
    if how == "merge":
        caution += " It still has what was dropped there." if was.cause == "rewritten_there" else ""
        return f"Merged {count(was.behind, 'commit')} of {was.theirs} into {was.branch}.{caution} {pushed}"
    dropped = f" It left out {was.ahead - left:,} that {was.theirs} has, or had." if left < was.ahead else ""
    return f"Rebased {count(left, 'commit')} of {was.branch} on {was.theirs}.{dropped}{caution} {pushed}"


def _conflict(checkout: Checkout, how: str, now: Divergence, files: list[str]) -> Joined:
    files = [mask(one_line(each, 200)) for each in files]
    if how == "rebase" and not merging.would_conflict(checkout.folder, now.hash, now.their_hash):
        detail = f"Nothing was rebased: a commit conflicts in {some(files)}. A merge would not."
        return Joined(False, detail, code="CONFLICT", conflicts=files)
    with suppress(LooseEndsError), DATABASE.write(checkout.profile.data_folder) as db:
        db.execute("DELETE FROM conflicts WHERE rowid < (SELECT max(rowid) - 200 FROM conflicts)")
        values = (checkout.project.id, now.hash, now.their_hash, json.dumps(files[:MAX_CONFLICTS_KEPT]))
        db.execute("REPLACE INTO conflicts VALUES (?, ?, ?, ?)", values)
    detail = (
        f"Nothing was {how}d: {now.branch} conflicts with {now.theirs} in {some(files)}. "
        "A chat can resolve that, or you can push under another name."
    )
    return Joined(False, detail, code="CONFLICT", conflicts=files, draft=divergences.task(now, files))
