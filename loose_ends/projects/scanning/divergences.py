"""Finds out whether a branch has diverged from its remote's, as of the last fetch, and why."""

import re
import shlex
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Literal

from ...core.text import count
from ...git import clones, config, layout, log, merged, origins, refs, run
from ..models import Destination, Divergence

MAX_FILES_NAMED = 30


def read(
    folder: Path, known: dict[str, refs.Ref], branch: str, to: Destination, or_upstream: bool = False
) -> Divergence | None:
    """Compares it with the branch that it is pushed to and then, if asked, with its upstream."""
    if not (own := known.get(refs.LOCAL + branch)):
        return None
    upstream = known.get(own.upstream) if own.upstream.startswith(refs.REMOTE) else None
    target = known.get(f"{refs.REMOTE}{to.remote}/{to.branch}") if to.branch else None
    # One that follows a main branch is pushed under its own name.
    if not to.branch and upstream:
        is_from_base = upstream.is_default or own.upstream_branch in merged.USUAL_BASES
        target = known.get(f"{refs.REMOTE}{to.remote}/{branch}") if is_from_base else upstream
    if target and (found := _between(folder, own, target)):
        return found
    is_other = or_upstream and upstream and upstream != target
    return _between(folder, own, upstream, is_pushed_there=False) if upstream and is_other else None


def rewritten_here(folder: Path, own: refs.Ref, theirs: refs.Ref) -> Literal["all", "some"] | None:
    """Says whether commits that only the remote has were once on this branch, and if all were made here."""
    only_there = merged.beyond(folder, [theirs.hash], own.hash)
    logged = _without_visits(origins.reflog(folder, own.name)) if only_there else []
    if not (was_on_it := merged.reachable(only_there, (each.commit for each in logged))):
        return None
    owners = clones.made_here(folder, "--all", "HEAD", surely=True) | _pushed_from_here(
        folder, only_there, theirs
    )
    # What the branch had dropped before the remote got it, as by a pull request, was never pushed from it.
    was_on_it -= _arrived_later(folder, only_there, theirs, _entries_since(logged, was_on_it)) & owners
    if not was_on_it:
        return None
    # Taking back a pull of others' commits rewrites nothing.
    if was_on_it.isdisjoint(owners) and not _was_rewritten(logged, was_on_it):
        return None
    return "all" if theirs.hash in was_on_it and only_there.keys() <= owners else "some"


def _without_visits(logged: list[origins.LogEntry]) -> list[origins.LogEntry]:
    """Leaves out a move to others' commits that was taken straight back, as by Undo."""

    def is_visit(at: int) -> bool:
        is_back = 0 < at < len(logged) - 1 and logged[at - 1].commit == logged[at + 1].commit
        return is_back and not (logged[at].is_commit or logged[at].rebased_onto)

    return [each for at, each in enumerate(logged) if not is_visit(at)]


def _entries_since(logged: list[origins.LogEntry], commits: set[str]) -> list[origins.LogEntry]:
    """Gives the entries since the branch was last at one of those commits, the latest first."""
    return list(takewhile(lambda each: each.commit not in commits, reversed(logged)))


def _arrived_later(
    folder: Path, commits: merged.Graph, theirs: refs.Ref, since: list[origins.LogEntry]
) -> set[str]:
    logged = origins.reflog(folder, theirs.full_name)
    if not (since and logged):
        return set()
    return commits.keys() - merged.reachable(
        commits, (each.commit for each in logged if each.at <= since[-1].at)
    )


def _was_rewritten(logged: list[origins.LogEntry], commits: set[str]) -> bool:
    """Says whether the branch left those commits by an amend, a rebase or a reset into them."""
    later = _entries_since(logged, commits)
    return bool(later and re.search(r"\((?:amend|finish)\)|^reset: moving to (?:HEAD|@)[~^]", later[-1].what))


def _pushed_from_here(folder: Path, commits: merged.Graph, theirs: refs.Ref) -> set[str]:
    """Picks the owner's commits that a push from here brought. Our own rebase leaves no other trace."""
    pushed, seen = set[str](), set[str]()
    for each in origins.reflog(folder, theirs.full_name):
        new = merged.reachable(commits, [each.commit], seen)
        pushed |= new if each.what == "update by push" else set()
        seen |= new
    email = pushed and config.value(folder, "user.email")
    if not email:
        return set()
    asked = ("log", "--no-walk", "--stdin", "--format=%H %ae")
    listed = run.read_bytes(folder, *asked, given=merged.revisions(pushed, ())).decode("utf-8", "replace")
    return {
        commit
        for commit, _, author in (line.partition(" ") for line in listed.splitlines())
        if author == email
    }


def has_dropped_commits(folder: Path, theirs: str) -> bool:
    """Says, mostly without a git, whether a remote's branch may lack commits that it once had."""
    return any(each.is_forced for each in origins.reflog(folder, refs.REMOTE + theirs))


def replacing(found: Divergence) -> str:
    """Gives the command that replaces the remote's branch, unless that has moved again."""
    remote, _, name = found.theirs.partition("/")
    return shlex.join(
        [
            "git",
            "push",
            f"--force-with-lease={name}:{found.their_hash[:12]}",
            remote,
            f"{found.branch}:{name}",
        ]
    )


def task(found: Divergence, files: list[str]) -> str:
    """Drafts the task for a chat in the branch's folder."""
    listed = "".join(f"\n- {each}" for each in files[:MAX_FILES_NAMED])
    caution = f"{found.caution} Ask me before you go on.\n\n" if found.caution else ""
    return (
        f"The branch {found.branch} has diverged from {found.theirs}, and they conflict in:{listed}\n\n"
        f"{caution}With {found.branch} checked out, merge {found.theirs} into it, resolve the conflicts "
        "so that the intent of both sides is kept, and commit. Keep any uncommitted changes. Do not push."
    )


def _between(
    folder: Path, own: refs.Ref, theirs: refs.Ref, is_pushed_there: bool = True
) -> Divergence | None:
    ahead, behind = (0, 0) if theirs.hash == own.hash else log.ahead_and_behind(folder, theirs.hash, own.hash)
    if not (ahead and (behind or (is_pushed_there and has_dropped_commits(folder, theirs.name)))):
        return None
    found = Divergence(
        own.name, own.hash, theirs.name, theirs.hash, ahead, behind, blocks_push=is_pushed_there
    )
    rewritten = rewritten_here(folder, own, theirs) if is_pushed_there else None
    if not log.merge_base(folder, own.hash, theirs.hash) and rewritten != "all":
        if (layout.common_dir(folder) / "shallow").exists():
            caution = "This clone is too shallow to tell where they parted. Run: git fetch --unshallow"
            return replace(found, cause="shallow", caution=caution)
        caution = "They share no history. If that is another project, change the remote's address."
        return replace(found, cause="unrelated", caution=caution)
    fork_point = _fork_point(folder, own, theirs)
    # After the owner's own amend, their branch has never had our commits.
    if fork_point and (removed := log.ahead_and_behind(folder, theirs.hash, fork_point)[0]):
        caution = (
            f"{theirs.name} was rewritten, and has dropped {count(removed, 'commit')} that {own.name} has. "
            "A rebase drops the same, and a merge or a push would publish that again."
        )
        return replace(found, cause="rewritten_there", caution=caution, fork_point=fork_point)
    if rewritten:
        caution = (
            f"You have rewritten commits of {theirs.name}. A merge or a rebase brings the old ones back."
        )
        if rewritten == "all":
            return replace(
                found, cause="replaceable", caution=f"{caution} To replace them, run: {replacing(found)}"
            )
        return replace(
            found, cause="rewritten_here", caution=f"{caution} Not all of its commits were made here."
        )
    return found if behind else None


def _fork_point(folder: Path, own: refs.Ref, theirs: refs.Ref) -> str | None:
    """Finds the last commit of ours that their branch has ever had."""
    asked = ("merge-base", "--fork-point", theirs.full_name, own.hash)
    return run.read(folder, *asked, allowed=(0, 1)).strip() or None
