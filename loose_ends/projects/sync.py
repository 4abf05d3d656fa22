"""Fetching and pulling, for one project or for all."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.jobs import Progress
from ..core.parallel import side_by_side
from ..core.secrets import excerpt
from ..core.text import count, one_line, spelled
from ..git import history, layout, log, refs, remotes, status, transfer
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import checkouts, discovery, gone_remotes, service, store
from .checkouts import Checkout, Outcome
from .models import Project

THREADS = 8
Ending = Literal[
    "pulled", "fetched", "already_up_to_date", "dirty", "diverged", "failed", "timeout", "no_remote"
]
_ENDINGS: dict[str, Ending] = {
    "WORKTREE_DIRTY": "dirty",
    "DIVERGED": "diverged",
    "GIT_TIMEOUT": "timeout",
    "NO_REMOTE": "no_remote",
}


@dataclass(frozen=True)
class Pulled(Outcome):
    project: str = ""
    pulled: bool = False
    current_branch: str = ""
    pulled_at: str | None = None
    added_commits: int = 0


@dataclass(frozen=True)
class SyncResult:
    project: str
    project_id: str
    success: bool
    pulled: bool
    status: Ending
    message: str
    added_commits: int = 0


@dataclass(frozen=True)
class Synced:
    success: bool
    total: int
    pulled: int
    fetched: int
    already_up_to_date: int
    dirty_skipped: int
    diverged: int
    failed: int
    results: list[SyncResult]


def fetch(checkout: Checkout, remote: str | None = None) -> Outcome:
    require_valid(remote, None)
    with checkouts.writing(checkout):
        own = refs.read(checkout.folder).get(f"{refs.LOCAL}{refs.current(checkout.folder)}")
        remote = choose_remote(checkout, remote, own and own.upstream_remote)
        with gone_remotes.noting(checkout.profile, checkout.project.id, checkout.folder, remote):
            return Outcome(True, f"Fetched {remote}.", transfer.fetch(checkout.folder, remote))


def pull(checkout: Checkout, remote: str | None = None, branch: str | None = None) -> Pulled:
    """Only a clean folder, and only by fast-forward."""
    require_valid(remote, branch)
    folder = checkout.folder
    with checkouts.changing(checkout):
        tree = _clean_branch(checkout)
        own = refs.read(folder).get(f"{refs.LOCAL}{tree.branch}")
        remote = choose_remote(checkout, remote, own and own.upstream_remote)
        follows_upstream = own and not branch and own.upstream_remote == remote
        ref = own.upstream if own and follows_upstream else f"{refs.REMOTE}{remote}/{branch or tree.branch}"
        _fetch_branch(
            checkout, remote, own.upstream_branch if own and follows_upstream else branch or tree.branch
        )
        if _clean_branch(checkout)[:2] != tree[:2]:
            raise RefusedError("STILL_CHANGING", "The branch changed during the fetch. Try again.")
        theirs = spelled(ref.removeprefix(refs.REMOTE))
        if not log.resolve(folder, ref):
            raise RefusedError("BRANCH_NOT_FOUND", f"There is no {theirs} to pull from.")
        ahead, behind = log.ahead_and_behind(folder, ref) if tree.head else (0, log.count(folder, ref))
        if ahead and behind:
            detail = (
                f"It has diverged from {theirs}: {ahead:,} ahead, {behind:,} behind. "
                "Merge or rebase with git."
            )
            raise RefusedError("DIVERGED", detail)
        said = history.fast_forward(folder, ref) if behind else ""
    message = f"Pulled {count(behind, 'commit')} from {theirs}." if behind else "Already up to date."
    name, at = checkout.project.name, store.iso(time.time())
    return Pulled(True, message, said, None, name, behind > 0, spelled(tree.branch or ""), at, behind)


def fetch_all(profile: Profile, names: list[str], remote: str | None, progress: Progress) -> Synced:
    def one(checkout: Checkout) -> tuple[Ending, str, int]:
        done = fetch(checkout, remote)
        behind = service.find(profile, checkout.project.id).behind
        return "fetched", f"{count(behind, 'commit')} to pull." if behind else done.message, 0

    require_valid(remote, None)
    return _for_each(profile, names, one, progress, despite_worker=False)


def pull_all(
    profile: Profile,
    names: list[str],
    remote: str | None,
    branch: str | None,
    despite_worker: bool,
    progress: Progress,
) -> Synced:
    def one(checkout: Checkout) -> tuple[Ending, str, int]:
        done = pull(checkout, remote, branch)
        return "pulled" if done.pulled else "already_up_to_date", done.message, done.added_commits

    require_valid(remote, branch)
    return _for_each(profile, names, one, progress, despite_worker)


def require_valid(remote: str | None, branch: str | None) -> None:
    for kind, name in (("remote", remote), ("branch", branch)):
        if name and not refs.is_valid_name(name):
            raise RefusedError("INVALID_NAME", f"“{excerpt(name, 80)}” is not a valid name for a {kind}.")


def _for_each(
    profile: Profile,
    names: list[str],
    work: Callable[[Checkout], tuple[Ending, str, int]],
    progress: Progress,
    despite_worker: bool,
) -> Synced:
    """With no names, every project."""
    discovery.update(profile)
    named = {each.id: each for each in (service.find(profile, name) for name in names)}
    projects = list(named.values()) or service.everything(profile).projects

    def one(project: Project) -> tuple[Ending, str, int]:
        return work(checkouts.locate(profile, project.id, despite_worker=despite_worker))

    by_id: dict[str, SyncResult] = {}
    progress(0, len(projects))
    for project, ended in side_by_side(projects, one, THREADS):
        is_error = isinstance(ended, LooseEndsError)
        ending, message, added = (
            (_ENDINGS.get(ended.code, "failed"), one_line(ended.detail), 0)
            if isinstance(ended, LooseEndsError)
            else ended
        )
        success = not is_error or ending == "dirty"
        by_id[project.id] = SyncResult(
            project.name, project.id, success, ending == "pulled", ending, message, added
        )
        progress(len(by_id), len(projects))
    results = [by_id[project.id] for project in projects]
    endings: list[str] = [result.status for result in results]
    pulled, fetched, current, dirty, diverged = map(
        endings.count, ("pulled", "fetched", "already_up_to_date", "dirty", "diverged")
    )
    failed = len(results) - pulled - fetched - current - dirty - diverged
    return Synced(
        not (failed or diverged), len(results), pulled, fetched, current, dirty, diverged, failed, results
    )


def _fetch_branch(checkout: Checkout, remote: str, branch: str | None) -> None:
    try:
        transfer.fetch_branch(checkout.folder, remote, branch or "")
    except RefusedError as error:
        if "couldn't find remote ref" not in error.words:
            raise
        detail = (
            f"{remote} has no branch “{spelled(branch or '')}”. It was never pushed, or was deleted there."
        )
        raise RefusedError(error.code, detail, error.words) from error


def _clean_branch(checkout: Checkout) -> status.Status:
    tree = status.read(checkout.folder)
    if operation := layout.half_done_operation(checkout.folder):
        raise RefusedError("WORKTREE_DIRTY", f"A {operation} is in progress. Finish or abort it first.")
    if tree.changes:
        raise RefusedError(
            "WORKTREE_DIRTY",
            f"It has {count(len(tree.changes), 'uncommitted change')}. Commit or stash first.",
        )
    if tree.branch is None:
        raise RefusedError("WORKTREE_DETACHED", "No branch is checked out.")
    return tree


def choose_remote(checkout: Checkout, asked: str | None, configured: str | None) -> str:
    """Only a remote of this repository, so that no request can name an address."""
    known = remotes.read(checkout.folder)
    chosen = asked or (configured if configured in known else remotes.usual(known))
    if chosen is None or chosen not in known:
        raise RefusedError("NO_REMOTE", f"It has no remote named {asked}." if known else "It has no remote.")
    return chosen
