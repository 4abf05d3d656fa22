"""Fetches and pulls in one project."""

import time
from contextlib import suppress
from dataclasses import dataclass

from ...core.secrets import excerpt
from ...core.text import count, printable_name, some
from ...git import (
    clones,
    config,
    history,
    log,
    objects,
    operations,
    ref_writes,
    refs,
    remotes,
    status,
    transfer,
)
from ...git.run import RefusedError
from ...journal import overwriting
from ...journal.archives import Contents, Manifest
from ...journal.changes import Change
from .. import store
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, GitResult
from . import gone_remotes

WHY_PULL_IS_FINAL = "A pull is not undone here. To find where the branch was, run: git reflog"


class NothingToPullError(RefusedError):
    """The remote has no such branch."""


@dataclass(frozen=True)
class Pulled(GitResult):
    project: str = ""
    pulled: bool = False
    current_branch: str = ""
    pulled_at: str | None = None
    added_commits: int = 0


def fetch(checkout: Checkout, remote: str | None = None) -> GitResult:
    require_valid(remote, None)
    with checkouts.writing(checkout) as change:
        own = refs.read(checkout.folder).get(f"{refs.LOCAL}{refs.current(checkout.folder)}")
        remote = choose_remote(checkout, remote, own and own.upstream_remote)
        said, note = _fetch(checkout, change, remote)
    return GitResult(
        True, f"Fetched {remote}.{note}", said, why_final="A fetch changes no file, and is not undone."
    )


def pull(checkout: Checkout, remote: str | None = None, branch: str | None = None) -> Pulled:
    """Pulls only into a clean folder, and only by fast-forward."""
    require_valid(remote, branch)
    folder = checkout.folder
    with checkouts.changing(checkout) as change:
        tree = _clean_branch(checkout)
        own = refs.read(folder).get(f"{refs.LOCAL}{tree.branch}")
        remote = choose_remote(checkout, remote, own and own.upstream_remote)
        # Without a copy of the upstream, as in a shallow clone, only the settings name it.
        setting = f"branch.{tree.branch}"
        follows_upstream = not branch and config.value(folder, f"{setting}.remote") == remote
        upstream = config.value(folder, f"{setting}.merge") if follows_upstream else None
        wanted = upstream.removeprefix(refs.LOCAL) if upstream else branch or tree.branch
        ref = fetch_branch(checkout, change, remote, wanted or "")
        if _clean_branch(checkout)[:2] != tree[:2]:
            raise RefusedError("STILL_CHANGING", "The branch changed during the fetch. Try again.")
        theirs = printable_name(ref.removeprefix(refs.REMOTE))
        ahead, behind = log.ahead_and_behind(folder, ref) if tree.head else (0, log.count(folder, ref))
        if ahead and behind:
            raise RefusedError("DIVERGED", diverged(theirs, ahead, behind))
        said, message = "", "Already up to date."
        if behind:
            with overwriting.guarded(change, overwriting.target_of(folder, tree.head, ref)):
                said = history.fast_forward(folder, ref)
            message = change.done(f"Pulled {count(behind, 'commit')} from {theirs}.", WHY_PULL_IS_FINAL)
    name, at = checkout.project.name, store.iso(time.time())
    return Pulled(
        True,
        message,
        said,
        None,
        name,
        behind > 0,
        printable_name(tree.branch or ""),
        at,
        behind,
        why_final=WHY_PULL_IS_FINAL,
    )


def require_valid(remote: str | None, branch: str | None) -> None:
    for kind, name in (("remote", remote), ("branch", branch)):
        if name and not refs.is_valid_name(name):
            raise RefusedError("INVALID_NAME", f"“{excerpt(name, 80)}” is not a valid name for a {kind}.")


def choose_remote(checkout: Checkout, asked: str | None, configured: str | None) -> str:
    """Picks a remote, and only one of this repository, so that no request can name an address."""
    known, gone = remotes.read(checkout.folder), gone_remotes.of(checkout)
    live = known.keys() - gone or known.keys()
    chosen = asked or (configured if configured in live else remotes.usual(known, gone))
    if chosen is None or chosen not in known:
        raise RefusedError("NO_REMOTE", f"It has no remote named {asked}." if known else "It has no remote.")
    return chosen


def diverged(theirs: str, ahead: int, behind: int) -> str:
    ways = "Merge or rebase it, in the workbench or with git."
    return f"It has diverged from {theirs}: {ahead:,} ahead, {behind:,} behind. {ways}"


def _fetch(checkout: Checkout, change: Change, remote: str) -> tuple[str, str]:
    """Fetches a remote. Returns what git said, and a sentence on the branches that are gone from it."""
    folder, prefix = checkout.folder, f"{refs.REMOTE}{remote}/"
    before = ref_writes.tips(folder, prefix)
    try:
        with gone_remotes.noting(checkout.profile, checkout.project.id, folder, remote):
            said = transfer.fetch(folder, remote)
    except RefusedError:
        # Git prunes before it transfers. With them back, the next fetch saves what only they hold.
        for ref in before.keys() - ref_writes.tips(folder, prefix):
            with suppress(RefusedError):
                ref_writes.set_all(folder, {ref: before[ref]})
        raise
    with suppress(RefusedError):
        clones.go_by_fetches(folder, remote)
    gone = {
        ref.removeprefix(prefix): before[ref]
        for ref in sorted(before.keys() - ref_writes.tips(folder, prefix))
    }
    orphans = objects.on_no_ref(folder, gone.values())
    # Restored as a local branch, since as the remote's it would look safe.
    for name in (name for name in gone if gone[name] in orphans):
        manifest = Manifest(str(folder), [], refs={refs.LOCAL + name: gone[name]})
        change.keep("branch", f"the branch {name}, deleted on {remote}", manifest, Contents([gone[name]]))
    return said, f" Deleted there: {some(list(map(printable_name, gone)))}." if gone else ""


def fetch_branch(checkout: Checkout, change: Change, remote: str, branch: str) -> str:
    """Fetches one branch. Returns the ref of its copy here."""
    folder = checkout.folder
    try:
        with gone_remotes.noting(checkout.profile, checkout.project.id, folder, remote):
            return transfer.fetch_branch(folder, remote, branch)
    except RefusedError as error:
        if "couldn't find remote ref" not in error.words:
            raise
        was_there = log.resolve(folder, f"{refs.REMOTE}{remote}/{branch}")
        if was_there:
            # Its old copy would go on making its commits look pushed.
            _fetch(checkout, change, remote)
        why = "It was deleted there." if was_there else "It was never pushed, or was deleted there."
        raise NothingToPullError(
            error.code, f"{remote} has no branch “{printable_name(branch)}”. {why}", error.words
        ) from error


def _clean_branch(checkout: Checkout) -> status.Status:
    tree = status.read(checkout.folder)
    if operation := operations.half_done(checkout.folder):
        raise RefusedError(
            "WORKTREE_DIRTY", f"A {operations.called(operation)} is in progress. Finish or abort it first."
        )
    if tree.changes:
        raise RefusedError(
            "WORKTREE_DIRTY",
            f"It has {count(len(tree.changes), 'uncommitted change')}. Commit or stash first.",
        )
    if tree.branch is None:
        raise RefusedError("WORKTREE_DETACHED", "No branch is checked out.")
    return tree
