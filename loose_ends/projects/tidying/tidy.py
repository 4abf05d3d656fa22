"""Tidy up: removes what `tidy_plan` lists, by the actions that save a copy first, and undoes that."""

import json
import time
import uuid
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.jobs import Progress, unwatched
from ...core.text import count, one_line
from ...git import log
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...hermes.kanban import card_folders
from ..database import DATABASE
from ..recovery import copy_index
from ..recovery import copy_restore as undoing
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
    undo_id, saved = uuid.uuid4().hex, list[tuple[str, str]]()
    with sweep.rescanning_once(profile):
        for done, each in enumerate(wanted):
            progress(done, len(wanted))
            if each.after and all(gone.id != each.after for gone in removed):
                kept.append(replace(each, reason="its worktree stays"))
                continue
            try:
                saved.append((each.project_id, _remove(profile, each)))
            except LooseEndsError as error:
                kept.append(replace(each, reason=one_line(error.detail)))
                continue
            removed.append(each)
            # After each, so that a tidy which is cut short can be undone too.
            _record(profile, undo_id, saved)
    message = f"Removed {summed_up(removed)}." if removed else "Nothing was removed."
    if changed:
        message += f" {changed:,} changed since the list was made, and stayed."
    return Tidied(message, removed, kept, undo_id if removed else None)


def undo(profile: Profile, undo_id: str | None, progress: Progress = unwatched) -> TidyUndone:
    """Undoes a tidy or, without an id, the last.

    What cannot be put back keeps its copy, and can be tried again.
    """
    undo_id, saved = _find(profile, undo_id)
    known = {each.undo_id for each in copy_index.listed(profile).copies}
    waiting = [(project_id, copy) for project_id, copy in saved if copy in known]
    left: dict[tuple[str, str], LooseEndsError] = {}
    with sweep.rescanning_once(profile):
        for done, (project_id, copy) in enumerate(reversed(waiting)):
            progress(done, len(waiting))
            try:
                undoing.run(undoing.locate(profile, project_id, copy), copy)
            except LooseEndsError as error:
                left[project_id, copy] = error
    _record(profile, undo_id, list(reversed(left)))
    restored = len(waiting) - len(left)
    if left:
        detail = f"Put back {restored:,} of {len(waiting):,}. {next(iter(left.values())).detail}"
        raise RefusedError("UNDO_INCOMPLETE", one_line(detail))
    if not waiting:
        raise _nothing_to_undo()
    rest = len(saved) - len(waiting)
    missing = f" {rest:,} had been restored or erased already." if rest else ""
    return TidyUndone(
        f"Put back {count(restored, 'branch or worktree', 'branches and worktrees')}.{missing}", restored
    )


def is_known(profile: Profile, undo_id: str) -> bool:
    with DATABASE.read(profile.data_folder) as db:
        return bool(db.execute("SELECT 1 FROM tidies WHERE id = ?", (one_line(undo_id),)).fetchone())


def summed_up(leftovers: list[Leftover]) -> str:
    of_branches = sum(each.kind == "branch" for each in leftovers)
    counts = ((of_branches, "branch", "branches"), (len(leftovers) - of_branches, "worktree", "worktrees"))
    return " and ".join(count(*each) for each in counts if each[0])


def _remove(profile: Profile, leftover: Leftover) -> str:
    """Removes one leftover. Returns the id of its copy."""
    own = checkouts.locate(profile, leftover.project_id)
    folder, branch = (None, leftover.name) if leftover.kind == "branch" else (Path(leftover.name), None)
    # A card can be given to a worker at any moment.
    if user := tidy_plan.user_of(card_folders.in_use(profile), own.folder, folder, branch):
        raise RefusedError("WORKER_RUNNING", user)
    if folder is None:
        return branches.delete(own, leftover.name, expected=leftover.commit).undo_id or ""
    if leftover.kind == "gone_worktree":
        return pruning.prune(own, checkouts.worktree_id(folder)).undo_id or ""
    if scan.is_dirty(folder) or log.resolve(folder, "HEAD") != leftover.commit:
        raise RefusedError("STILL_CHANGING", "it has changed since the list was made")
    # Forced for the sake of ignored files, such as a build's, which go into the copy.
    return removal.remove(own, checkouts.worktree_id(folder), force=True).undo_id


def _record(profile: Profile, undo_id: str, saved: list[tuple[str, str]]) -> None:
    now = time.time()
    with DATABASE.write(profile.data_folder) as db:
        db.execute(
            "INSERT INTO tidies VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET copies = excluded.copies",
            (undo_id, now, json.dumps(saved)),
        )
        db.execute(
            "DELETE FROM tidies WHERE copies = '[]' OR done_at < ?", (now - copy_index.KEPT_DAYS * 86400,)
        )


def _find(profile: Profile, undo_id: str | None) -> tuple[str, list[tuple[str, str]]]:
    with DATABASE.read(profile.data_folder) as db:
        wanted = "SELECT id, copies FROM tidies WHERE :id IS NULL OR id = :id ORDER BY done_at DESC"
        row = db.execute(wanted, {"id": undo_id and one_line(undo_id)}).fetchone()
    if not row:
        raise _nothing_to_undo()
    return row["id"], [(project_id, copy) for project_id, copy in json.loads(row["copies"])]


def _nothing_to_undo() -> LooseEndsError:
    detail = f"There is no such tidy to undo. One can be undone once, within {copy_index.KEPT_DAYS} days."
    return LooseEndsError("NOTHING_TO_UNDO", detail, 409)
