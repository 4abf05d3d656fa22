"""Tidy up: removes what `tidy_plan` lists, as one entry of the journal."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.jobs import Progress, unwatched
from ...core.text import count, one_line
from ...git import log
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...journal import changes, store
from ...journal.checkouts import id_of_worktree
from ...journal.users import Users
from ..scanning import scan, sweep
from ..workbench import branches, checkouts
from . import pruning, removal, tidy_plan
from .tidy_plan import Leftover


@dataclass(frozen=True)
class Tidied:
    message: str
    removed: list[Leftover]
    # Each with the reason why it stays.
    kept: list[Leftover]
    # Null if nothing was removed.
    undo_id: str | None


@dataclass(frozen=True)
class TidyUndone:
    message: str
    restored: int


def run(
    profile: Profile, names: list[str], only: Collection[str] | None, progress: Progress = unwatched
) -> Tidied:
    """Removes the leftover branches and worktrees.

    `only` are the ids of a list that was shown. Whatever has changed since then stays.
    """
    plan = tidy_plan.read(profile, names)
    wanted = [each for each in plan.leftovers if only is None or each.id in only]
    removed: list[Leftover] = []
    kept = [each for each in plan.skipped if only is None or each.id in only]
    changed = len(set(only or ()) - {each.id for each in (*wanted, *kept)})
    undo_id, notes = changes.new_id(), ""
    with sweep.rescanning_once(profile):
        for done, each in enumerate(wanted):
            progress(done, len(wanted))
            if each.after and all(gone.id != each.after for gone in removed):
                kept.append(replace(each, reason="its worktree stays"))
                continue
            try:
                own = replace(checkouts.locate(profile, each.project_id), entry_id=undo_id, is_tidy=True)
                notes += _remove(own, each)
            except LooseEndsError as error:
                kept.append(replace(each, reason=one_line(error.detail)))
                continue
            removed.append(each)
            # After each, so that a tidy which is cut short says what it did.
            with suppress(LooseEndsError):
                store.describe(profile, undo_id, own.repository, f"Tidied up {summed_up(removed)}.", None)
    message = f"Removed {summed_up(removed)}.{notes}" if removed else "Nothing was removed."
    if changed:
        message += f" {changed:,} changed since the list was made, and stayed."
    return Tidied(message, removed, kept, undo_id if removed else None)


def to_undo(profile: Profile, undo_id: str | None) -> str:
    """Finds the id of that tidy or, without one, of the last that can still be undone."""
    for entry in store.entries(profile):
        if entry.steps and (entry.id == undo_id if undo_id else entry.is_tidy):
            return entry.id
    detail = f"There is no such tidy to undo. One can be undone once, within {store.KEPT_DAYS} days."
    raise LooseEndsError("NOTHING_TO_UNDO", detail, 409)


def summed_up(leftovers: list[Leftover]) -> str:
    of_branches = sum(each.kind == "branch" for each in leftovers)
    counts = ((of_branches, "branch", "branches"), (len(leftovers) - of_branches, "worktree", "worktrees"))
    return " and ".join(count(*each) for each in counts if each[0])


def _remove(own: checkouts.Checkout, leftover: Leftover) -> str:
    """Removes one leftover. Returns what there is to add to the message."""
    folder, branch = (None, leftover.name) if leftover.kind == "branch" else (Path(leftover.name), None)
    # A card can be given to a worker at any moment.
    users = Users(own.profile)
    if user := (users.anyone if leftover.kind == "worktree" else users.card)(own.folder, folder, branch):
        raise RefusedError("WORKER_RUNNING", user)
    if folder is None:
        branches.delete(own, leftover.name, expected=leftover.commit)
    elif leftover.kind == "gone_worktree":
        pruning.prune(own, id_of_worktree(folder))
    elif scan.is_dirty(folder) or log.resolve(folder, "HEAD") != leftover.commit:
        raise RefusedError("STILL_CHANGING", "it has changed since the list was made")
    # Forced for the sake of ignored files, such as a build's, which go into the copy.
    elif note := removal.remove(own, id_of_worktree(folder), force=True).note:
        return f" {note}"
    return ""
