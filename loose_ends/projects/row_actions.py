"""Does and undoes the actions of a repository's row. Each acts on what the row showed, or refuses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count as counting
from pathlib import Path

from ..core.errors import LooseEndsError, invalid
from ..core.text import one_line, some, spelled
from ..git import layout, log, ref_writes, refs, remotes, status
from ..git.operations import Step
from ..git.run import RefusedError
from ..hermes.homes import Profile
from ..sources import Outcome, UndoToken
from . import (
    branches,
    checkouts,
    commits,
    ignores,
    operations,
    pushing,
    row_offers,
    scan,
    service,
    stashes,
    sweep,
    uncommitted,
    worktrees,
)
from . import undo as undoing
from .checkouts import Checkout, Undoable
from .models import DirtyFolder, UnpushedTip


def act(profile: Profile, project_id: str, action_id: str, text: str) -> Outcome:
    verb, _, subject = action_id.partition(":")
    return _VERBS[verb](checkouts.locate(profile, project_id), subject, text.strip())


def undo(profile: Profile, token: UndoToken) -> str:
    try:
        if "ignored" in token:
            ignores.remove(profile, service.find(profile, token["project"]), token["ignored"])
            return "It is no longer ignored."
        return undoing.run(undoing.locate(profile, token["project"], token["copy"]), token["copy"]).message
    except LooseEndsError as error:
        if error.status != 404:
            raise
        raise LooseEndsError(error.code, error.detail, 409) from error


def _commit(own: Checkout, key: str, text: str) -> Outcome:
    summary, _, description = text.partition("\n")
    if not summary:
        raise invalid("Write a commit message first.")
    if len(summary) > commits.MAX_MESSAGE or len(description) > commits.MAX_DESCRIPTION:
        raise invalid(
            f"A commit's first line has at most {commits.MAX_MESSAGE} characters, and the rest "
            f"{commits.MAX_DESCRIPTION:,}."
        )
    shown = _folder(own, key)
    there = _at(own, shown.path)
    tree = status.read(there.folder, scan.STATUS_SECONDS)
    if uncommitted.checksum(tree) != shown.checksum:
        raise _changed(own)
    paths = [spelled(path) for each in tree.changes for path in (each.path, each.renamed_from) if path]
    wanted = commits.NewCommit(summary, description, stage_all=True, shown=paths)
    return Outcome(commits.commit(there, wanted).message)


def _step(step: Step, own: Checkout, key: str, text: str) -> Outcome:
    shown = _folder(own, key)
    there = _at(own, shown.path)
    if layout.half_done_operation(there.folder) != shown.operation:
        raise _changed(own)
    return _undoable(own, operations.take_step(there, step))


def _push(own: Checkout, subject: str, text: str) -> Outcome:
    """One that is refused holds up no other."""
    branch, _, to = subject.partition(":")
    tips = [tip for tip in row_offers.pushable(own.project) if branch in ("", tip.branch)]
    for tip in tips:
        _require_unmoved(own, tip)
    known, gone = refs.read(own.folder), own.project.gone_remotes
    usual = remotes.usual({name: "" for name in remotes.read(own.folder) if name not in gone})
    sent: list[str] = []
    refused: dict[str, LooseEndsError] = {}
    with sweep.rescanning_once(own.profile):
        for name in (tip.branch or "" for tip in tips):
            configured = known[refs.LOCAL + name].push_remote
            remote = usual if gone and configured in ("", *gone) else None
            try:
                sent.append(pushing.push(own, remote, name, to or None).message)
            except LooseEndsError as error:
                refused[name] = error
    if not refused:
        return Outcome(" ".join(sent))
    first = next(iter(refused.values()))
    detail = " ".join([*sent, f"Did not push {some(list(refused))}.", _reason(first)])
    raise LooseEndsError(first.code, one_line(detail), first.status) from first


def _reason(error: LooseEndsError) -> str:
    words = error.words if isinstance(error, RefusedError) else ""
    if "(non-fast-forward)" in words or "(fetch first)" in words:
        return "The remote has commits that it lacks. Merge or rebase with git, and push again."
    return error.detail


def _delete(own: Checkout, branch: str, text: str) -> Outcome:
    tip = next(each for each in own.project.unpushed_tips if each.branch == branch)
    return _undoable(own, branches.delete(own, branch, expected=tip.hash))


def _branch(own: Checkout, subject: str, name: str) -> Outcome:
    if not name:
        raise invalid("Write a name for the branch first.")
    if not (tip := row_offers.detached(own.project)):
        raise _changed(own)
    # A name that exists would switch to that branch, and leave the commits behind.
    name, is_here, tracked = worktrees.find_branch(own, name)
    if is_here or tracked:
        detail = f"There is a branch named {name} already. Choose another name."
        raise LooseEndsError("BRANCH_EXISTS", detail, 409)
    if tip.folder and layout.is_repository(Path(tip.folder)):
        there = _at(own, tip.folder)
        if log.resolve(there.folder, "HEAD") != tip.hash:
            raise _changed(own)
        branches.switch(there, branches.Switch(name, force=True, create=True, leave_detached=True))
    else:
        with checkouts.writing(own):
            ref_writes.create(own.folder, refs.LOCAL + name, tip.hash)
    return Outcome(f"The commits are on {name} now, which is not pushed yet.")


def _add_remote(own: Checkout, subject: str, address: str) -> Outcome:
    """One that is gone keeps its name, since it may come back."""
    if not address:
        raise invalid("Write the remote's address first.")
    taken = remotes.read(own.folder)
    spares = (f"backup-{number}" if number > 1 else "backup" for number in counting(1))
    name = next(each for each in spares if each not in taken) if "origin" in taken else "origin"
    return Outcome(pushing.add_remote(own, address, name).message)


def _pop(own: Checkout, start: str, text: str) -> Outcome:
    return Outcome(stashes.pop(own, _stash(own, start)).message)


def _drop(own: Checkout, start: str, text: str) -> Outcome:
    return _undoable(own, stashes.drop(own, _stash(own, start)))


def _ignore(own: Checkout, kind: str, text: str) -> Outcome:
    done = ignores.add(own.profile, own.project, kind or own.project.risks[0].kind)
    return Outcome(f"Ignored until it grows: {done.text}.", {"project": own.project.id, "ignored": done.kind})


def _folder(own: Checkout, key: str) -> DirtyFolder:
    for each in row_offers.folders(own.project):
        if key in ("", row_offers.folder_key(each)):
            return each
    raise _changed(own)


def _stash(own: Checkout, start: str) -> str:
    for each in own.project.latest_stashes:
        if each.hash.startswith(start):
            return each.hash
    raise _changed(own)


def _at(own: Checkout, path: str) -> Checkout:
    """The project's own folder, or one that git still lists as its worktree."""
    if path == spelled(own.folder):
        return own
    return replace(own, folder=checkouts.find_worktree(own.folder, checkouts.worktree_id(Path(path))).path)


def _require_unmoved(own: Checkout, tip: UnpushedTip) -> None:
    if log.resolve(own.folder, f"{refs.LOCAL}{tip.branch}") != tip.hash:
        raise _changed(own)


def _changed(own: Checkout) -> LooseEndsError:
    """Scans it, so that the row is true when it is read again."""
    sweep.rescan(own.profile, [own.project.id])
    detail = f"{own.project.name} has changed since it was shown, so nothing was done. Read it again."
    return LooseEndsError("ROW_CHANGED", detail, 409)


def _undoable(own: Checkout, done: Undoable) -> Outcome:
    return Outcome(done.message, {"project": own.project.id, "copy": done.undo_id} if done.undo_id else None)


_VERBS: dict[str, Callable[[Checkout, str, str], Outcome]] = {
    "commit": _commit,
    "continue": partial(_step, "continue"),
    "skip": partial(_step, "skip"),
    "abort": partial(_step, "abort"),
    "push": _push,
    "delete": _delete,
    "branch": _branch,
    "add_remote": _add_remote,
    "pop": _pop,
    "drop": _drop,
    "ignore": _ignore,
}
