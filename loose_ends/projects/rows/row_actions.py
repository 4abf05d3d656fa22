"""Does and undoes the actions of a repository's row. Each acts on what the row showed, or refuses."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count as counting
from pathlib import Path
from typing import Literal

from ...actions.shown import is_same
from ...core.errors import LooseEndsError, invalid
from ...core.items import Item
from ...core.text import one_line, printable_name
from ...git import layout, log, ref_writes, refs, remotes, sending, status
from ...git.operations import Step
from ...git.run import RefusedError
from ...hermes.homes import Profile
from ...journal.checkouts import id_of_worktree
from ...sources import Choice, Outcome, UndoToken
from .. import items, service
from ..models import DirtyFolder, Divergence, Project
from ..scanning import ignores, scan, snapshots, sweep
from ..syncing import diverged, pushing, remote_settings
from ..tidying import pruning
from ..workbench import branches, checkouts, commits, operations, revisions, stashes, worktrees
from ..workbench.checkouts import Checkout, Undoable
from . import row_offers, row_revisions


def act(profile: Profile, item: Item, choice: Choice) -> Outcome:
    if choice.note:
        raise invalid(f"“{choice.action.label}” takes no note, so nothing was done.")
    own = checkouts.locate(profile, item.id.removeprefix("projects:"))
    # A sweep can store a later scan at any moment.
    if not is_same(row_revisions.read(own.project), str(item.revision), choice.action.revision_part):
        raise revisions.changed(own.project)
    verb, _, subject = choice.action.id.partition(":")
    return _VERBS[verb](own, subject, (choice.text or "").strip())


def undo(profile: Profile, token: UndoToken) -> Outcome:
    try:
        ignores.remove(profile, service.find(profile, token["project"]), token["ignored"])
    except LooseEndsError as error:
        if error.status != 404:
            raise
        raise LooseEndsError(error.code, error.detail, 409) from error
    return Outcome("It is no longer ignored.")


def _commit(main_checkout: Checkout, key: str, text: str) -> Outcome:
    summary, _, description = text.partition("\n")
    if not summary:
        raise invalid("Write a commit message first.")
    if len(summary) > commits.MAX_MESSAGE or len(description) > commits.MAX_DESCRIPTION:
        raise invalid(
            f"A commit's first line has at most {commits.MAX_MESSAGE} characters, and the rest "
            f"{commits.MAX_DESCRIPTION:,}."
        )
    shown = _folder(main_checkout, key)
    there = _held_to(main_checkout, shown)
    tree, place = status.read(there.folder, scan.STATUS_SECONDS), checkouts.place(there)
    paths = [printable_name(path) for each in tree.changes for path in (each.path, each.renamed_from) if path]
    wanted = commits.NewCommit(summary, description, stage_all=True, shown=paths)
    message = commits.commit(there, wanted).message
    left = _after_commit(main_checkout) if there.folder == main_checkout.folder else None
    return Outcome(place + message, why_final=commits.WHY_FINAL, left=left)


def _after_commit(main_checkout: Checkout) -> Item | None:
    """Returns the row, if the owner's commit is all that is new in it, so that a push can follow at once."""
    with suppress(LooseEndsError):  # The commit is made.
        before, after = main_checkout.project, service.fresh(main_checkout.profile, main_checkout.project.id)

        def besides(project: Project) -> object:
            tips = [tip for tip in project.unpushed_tips if tip.branch != before.current_branch]
            return project.current_branch, project.remote_url, project.latest_stashes, tips

        is_ours = log.resolve(main_checkout.folder, f"{after.last_commit_hash}^") == before.last_commit_hash
        if is_ours and after.risks and besides(before) == besides(after) and not row_offers.folders(after):
            return items.item_of(after)
    return None


def _step(step: Step, main_checkout: Checkout, key: str, text: str) -> Outcome:
    there = _held_to(main_checkout, _folder(main_checkout, key))
    place = checkouts.place(there)
    return _undoable(operations.take_step(there, step), place)


def _push(main_checkout: Checkout, subject: str, text: str) -> Outcome:
    """Sends one branch, at the commit and to the destination that the row showed."""
    branch, _, to = subject.partition(":")
    named = (each for each in row_offers.pushable(main_checkout.project) if each.branch == branch)
    tip = next(named, None) if branch else row_offers.main_push(main_checkout.project)
    if not tip or not (name := tip.branch):
        raise _changed(main_checkout)
    if not (shown := main_checkout.project.destinations.get(name)):
        raise _changed(main_checkout)
    held = revisions.held_to_destination(main_checkout, name, shown.checksum)
    try:
        sending.require_named_remote(main_checkout.folder, name)
        done = pushing.push(held, shown.remote, name, to or None, tip.hash)
    except RefusedError as error:
        is_partly = error.code == sending.PARTLY_PUSHED
        detail = one_line(error.detail if is_partly else f"Did not push {name}. {error.detail}")
        raise LooseEndsError(error.code, detail, error.status) from error
    return Outcome(done.message, why_final=sending.WHY_FINAL)


def _join(how: Literal["merge", "rebase"], main_checkout: Checkout, branch: str, text: str) -> Outcome:
    shown = _divergence(main_checkout, branch)
    done = diverged.join(main_checkout, how, shown.branch, shown.hash, shown.their_hash)
    if not done.success:
        raise LooseEndsError(done.code or "CONFLICT", done.message, 409)
    return replace(_undoable(done), left=_after_join(main_checkout, shown, done))


def _after_join(main_checkout: Checkout, shown: Divergence, done: diverged.Joined) -> Item | None:
    """Returns the row, if that branch's move is all that is new in it, so that a push can follow at once."""
    with suppress(LooseEndsError):  # The branch has moved.
        before, after = main_checkout.project, service.fresh(main_checkout.profile, main_checkout.project.id)

        def besides(project: Project) -> object:
            tips = [tip for tip in project.unpushed_tips if tip.branch != shown.branch]
            return project.current_branch, project.remote_url, project.latest_stashes, tips

        is_ours = any((tip.branch, tip.hash) == (shown.branch, done.hash) for tip in after.unpushed_tips)
        if is_ours and besides(before) == besides(after) and not row_offers.folders(after):
            return items.item_of(after)
    return None


def _push_as(main_checkout: Checkout, branch: str, name: str) -> Outcome:
    if not name:
        raise invalid("Write a name for the remote's new branch first.")
    project = main_checkout.project
    named = (each for each in row_offers.pushable(project) if each.branch == branch)
    tip = next(named, None) if branch else row_offers.main_push(project)
    if not (tip and (to := project.destinations.get(tip.branch or ""))):
        raise _changed(main_checkout)
    held = revisions.held_to_destination(main_checkout, tip.branch, to.checksum)
    return Outcome(pushing.push_as(held, tip.branch, name, tip.hash).message, why_final=sending.WHY_FINAL)


def _divergence(main_checkout: Checkout, branch: str) -> Divergence:
    main = row_offers.main_push(main_checkout.project)
    if not (found := main_checkout.project.divergences.get(branch or (main and main.branch) or "")):
        raise _changed(main_checkout)
    return found


def _change_remote(main_checkout: Checkout, subject: str, address: str) -> Outcome:
    if not address:
        raise invalid("Write the remote's address first.")
    name = row_offers.remote_in_doubt(main_checkout.project) or ""
    return _undoable(remote_settings.change(main_checkout, address, name))


def _remove_remote(main_checkout: Checkout, subject: str, text: str) -> Outcome:
    return _undoable(
        remote_settings.remove(main_checkout, row_offers.remote_in_doubt(main_checkout.project) or "")
    )


def _repair(main_checkout: Checkout, key: str, text: str) -> Outcome:
    done = pruning.repair(main_checkout)
    return Outcome(done.message, why_final=done.why_final or "")


def _prune(main_checkout: Checkout, key: str, text: str) -> Outcome:
    return _undoable(pruning.prune(main_checkout, row_offers.folder_key(_folder(main_checkout, key))))


def _delete(main_checkout: Checkout, branch: str, text: str) -> Outcome:
    tip = next(each for each in main_checkout.project.unpushed_tips if each.branch == branch)
    return _undoable(branches.delete(main_checkout, branch, expected=tip.hash))


def _branch(main_checkout: Checkout, subject: str, name: str) -> Outcome:
    if not name:
        raise invalid("Write a name for the branch first.")
    if not (tip := row_offers.detached(main_checkout.project)):
        raise _changed(main_checkout)
    # A name that exists would switch to that branch, and leave the commits behind.
    name, is_here, tracked = worktrees.find_branch(main_checkout, name)
    if is_here or tracked:
        detail = f"There is a branch named {name} already. Choose another name."
        raise LooseEndsError("BRANCH_EXISTS", detail, 409)
    there = main_checkout
    if tip.folder and Path(tip.folder).is_absolute() and layout.is_repository(Path(tip.folder)):
        there = _held_to_head(_at(main_checkout, tip.folder), None, tip.hash)
        branches.switch(there, branches.Switch(name, force=True, create=True, leave_detached=True))
    else:
        with checkouts.writing(main_checkout) as change:
            ref_writes.create(main_checkout.folder, refs.LOCAL + name, tip.hash)
            change.done(f"Made the branch {name}.", "To take that back, delete it.")
    return Outcome(f"The commits{checkouts.in_worktree(there)} are on {name} now, which is not pushed yet.")


def _add_remote(main_checkout: Checkout, subject: str, address: str) -> Outcome:
    """Adds a remote as `origin`, or else under a free `backup` name.

    One that is gone keeps its name, since it may come back.
    """
    if not address:
        raise invalid("Write the remote's address first.")
    taken = remotes.read(main_checkout.folder)
    next_in_line = (f"backup-{number}" if number > 1 else "backup" for number in counting(1))
    name = next(each for each in next_in_line if each not in taken) if "origin" in taken else "origin"
    return _undoable(remote_settings.add(main_checkout, address, name))


def _pop(main_checkout: Checkout, start: str, text: str) -> Outcome:
    shown = main_checkout.project
    there = _held_to_head(
        main_checkout, None if shown.detached else shown.current_branch, shown.last_commit_hash
    )
    return Outcome(
        checkouts.place(main_checkout) + stashes.pop(there, _stash(main_checkout, start)).message,
        why_final=stashes.WHY_POP_IS_FINAL,
    )


def _drop(main_checkout: Checkout, start: str, text: str) -> Outcome:
    return _undoable(
        stashes.drop(main_checkout, _stash(main_checkout, start)),
        checkouts.place(main_checkout),
    )


def _ignore(main_checkout: Checkout, kind: str, text: str) -> Outcome:
    done = ignores.add(
        main_checkout.profile, main_checkout.project, kind or main_checkout.project.risks[0].kind
    )
    # These two name their branches themselves.
    place = "" if done.kind in ("unpushed", "worktrees") else checkouts.place(main_checkout)
    token = {"project": main_checkout.project.id, "ignored": done.kind}
    return Outcome(f"{place}Ignored until it grows: {done.text}.", token)


def _folder(main_checkout: Checkout, key: str) -> DirtyFolder:
    for each in row_offers.folders(main_checkout.project):
        if key in ("", row_offers.folder_key(each)):
            return each
    raise _changed(main_checkout)


def _stash(main_checkout: Checkout, start: str) -> str:
    for each in main_checkout.project.latest_stashes:
        if each.hash.startswith(start):
            return each.hash
    raise _changed(main_checkout)


def _at(main_checkout: Checkout, path: str) -> Checkout:
    """Returns the checkout at the path.

    That is the project's own folder, or one that git still lists as its worktree.
    """
    if path == printable_name(main_checkout.folder):
        return main_checkout
    return replace(
        main_checkout,
        folder=checkouts.find_worktree(main_checkout.folder, id_of_worktree(Path(path))).path,
    )


def _held_to(main_checkout: Checkout, shown: DirtyFolder) -> Checkout:
    """Returns the checkout of that folder, which refuses a write unless it is still as shown."""
    there = _at(main_checkout, shown.path)

    def require_same() -> None:
        tree = status.read(there.folder, scan.STATUS_SECONDS, counts_commits=False)
        if snapshots.take(there.folder, tree).checksum != shown.checksum:
            raise revisions.changed(main_checkout.project)

    return replace(there, last_check=require_same)


def _held_to_head(there: Checkout, branch: str | None, commit: str | None) -> Checkout:
    """Returns a checkout that refuses a write unless it is still on that branch and commit."""

    def require_same() -> None:
        present = refs.current(there.folder)
        if (present and printable_name(present), log.resolve(there.folder, "HEAD")) != (branch, commit):
            raise revisions.changed(there.project)

    return replace(there, last_check=require_same)


def _changed(main_checkout: Checkout) -> LooseEndsError:
    """Scans it, so that the row is true when it is read again."""
    sweep.rescan(main_checkout.profile, [main_checkout.project.id])
    return revisions.changed(main_checkout.project)


def _undoable(done: Undoable, place: str = "") -> Outcome:
    token = {"entry": done.undo_id} if done.undo_id else None
    outcome = Outcome(place + done.message, token)
    return replace(outcome, why_final=done.why_final) if done.why_final else outcome


_VERBS: dict[str, Callable[[Checkout, str, str], Outcome]] = {
    "commit": _commit,
    "continue": partial(_step, "continue"),
    "skip": partial(_step, "skip"),
    "abort": partial(_step, "abort"),
    "push": _push,
    "merge": partial(_join, "merge"),
    "rebase": partial(_join, "rebase"),
    "push_as": _push_as,
    "change_remote": _change_remote,
    "remove_remote": _remove_remote,
    "repair": _repair,
    "prune": _prune,
    "delete": _delete,
    "branch": _branch,
    "add_remote": _add_remote,
    "pop": _pop,
    "drop": _drop,
    "ignore": _ignore,
}
