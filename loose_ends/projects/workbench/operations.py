"""Continues, skips or aborts a half-done operation. A skip or an abort saves everything first, for Undo."""

import os
from pathlib import Path

from ...core.text import count, printable_name, some
from ...git import index, log, operations, refs, status
from ...git.operations import Step
from ...git.run import RefusedError
from ...journal import half_done
from . import checkouts
from .checkouts import Checkout, Undoable

_WHY_FINAL = "Git has gone on and committed, so that cannot be undone here."


def take_step(checkout: Checkout, step: Step, despite_markers: bool = False) -> Undoable:
    """Continues, skips or aborts the half-done operation.

    Conflicts that belong to no operation, as after a stash, can be aborted too.
    """
    folder = checkout.folder
    with checkouts.changing(checkout) as change:
        operation = operations.half_done(folder)
        name = f"the {operations.called(operation)}" if operation else "the conflicting changes"
        possible = _possible_steps(folder, bool(_conflicts(folder)))
        if not possible:
            raise RefusedError(
                "NO_OPERATION", "Nothing is half done here. It may have been finished already."
            )
        if step not in possible:
            raise RefusedError("NO_SUCH_STEP", f"You cannot {step} {name}, only {' or '.join(possible)}.")
        if step == "continue":
            _require_resolved(folder, operation, despite_markers)
        if step == "skip" and operation == "rebase" and operations.has_made_its_commit(folder):
            raise RefusedError(
                "NO_SUCH_STEP", "That commit is made already, so a skip would keep it. Continue, or abort."
            )
        if step == "abort":
            _require_branch_unmoved(folder)
        else:
            _require_can_go_on(folder, operation)
        branch = refs.current(folder)
        staged = (
            []
            if operation
            else [each for each in status.read(folder).changes if each.is_staged and not each.is_conflict]
        )
        said = half_done.take(change, operation, step, name)
        if branch and (now := refs.current(folder)) != branch:
            change.notes.append(f"The folder is now on {printable_name(now or 'no branch')}.")
        if staged:
            change.notes.append(
                f"What was staged went too: {some([printable_name(each.path) for each in staged])}."
            )
        if "Not rewinding" in said:
            change.notes.append("You had committed since it began, so its commits so far stay.")
        why_final = None if change.undo_id else _WHY_FINAL
        message = change.done(_outcome_in_words(folder, name, step), why_final)
        return Undoable(True, message, said, undo_id=change.undo_id, why_final=why_final)


def require_no_markers(folder: Path, *, staged: bool) -> None:
    if marked := operations.with_markers(folder, sorted(index.resolved(folder)), staged=staged):
        detail = f"There are still conflict markers in {some(list(map(printable_name, marked)))}."
        raise RefusedError("CONFLICT_MARKERS", detail)


def _possible_steps(folder: Path, has_conflicts: bool) -> tuple[Step, ...]:
    operation = operations.half_done(folder)
    return operations.steps(operation) if operation or has_conflicts else ()


def _require_resolved(folder: Path, operation: str | None, despite_markers: bool) -> None:
    changes = status.read(folder).changes
    if conflicts := [printable_name(each.path) for each in changes if each.is_conflict]:
        raise RefusedError("CONFLICT", f"Resolve and stage {some(conflicts)} first.")
    is_picking = log.resolve(folder, "CHERRY_PICK_HEAD") or log.resolve(folder, "REVERT_HEAD")
    if operation != "rebase" and is_picking and not any(each.is_staged for each in changes):
        raise RefusedError("NOTHING_LEFT", f"This {operation} now changes nothing. Skip it, or abort.")
    if not despite_markers:
        require_no_markers(folder, staged=True)


def _require_can_go_on(folder: Path, operation: str | None) -> None:
    """Refuses where git would go on with a forgotten operation, or overwrite an ignored file."""
    state = operations.read_state(folder)
    branch = refs.current(folder)
    if (operation == "rebase" and branch) or operations.was_left(folder):
        where = printable_name(branch or "another commit")
        detail = f"The folder has since been switched to {where}, which would get its commits."
        raise RefusedError("NEWER_WORK", f"{detail} To forget it, run: git {operation} --quit")
    if operation == "rebase":
        _require_branch_unmoved(folder)
    present = [each for each in operations.files_to_come(folder, state) if os.path.lexists(folder / each)]
    if present and (in_the_way := sorted(map(printable_name, index.untracked(folder, present)))):
        detail = f"A later commit would overwrite your {some(in_the_way)}, which git does not track."
        raise RefusedError("NEWER_WORK", f"{detail} Move that away first.")


def _require_branch_unmoved(folder: Path) -> None:
    """Refuses for a forgotten rebase, whose end would drop the branch's later commits."""
    state = operations.read_state(folder)
    was_at = next(
        (text.decode().strip() for name, text in state.items() if name.endswith("/orig-head")), None
    )
    if (
        (ref := operations.rebased_branch(state))
        and was_at
        and log.resolve(folder, ref) not in (was_at, None)
    ):
        name = printable_name(ref.removeprefix(refs.LOCAL))
        detail = f"{name} has moved since the rebase began, and would lose its later commits."
        raise RefusedError("NEWER_WORK", f"{detail} To forget the rebase, run: git rebase --quit")


def _conflicts(folder: Path) -> list[str]:
    return list(index.conflicts(folder))


def _outcome_in_words(folder: Path, name: str, step: Step) -> str:
    conflicts = list(map(printable_name, _conflicts(folder)))
    if conflicts:
        rest = f"has stopped at {count(len(conflicts), 'conflict')}, in {some(conflicts)}"
    else:
        rest = "has stopped again" if operations.half_done(folder) else ""
    if step == "abort":
        return f"Aborted {name}." + (f" Git {rest}." if rest else "")
    if step == "skip":
        return f"Skipped a commit, and {name} {rest or 'is finished'}."
    return f"Went on with {name}, which {rest}." if rest else f"Finished {name}."
