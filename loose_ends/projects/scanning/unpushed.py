"""The commits that only this machine holds. Those whose changes are in a base do not count."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ...git import clones, log, merged, refs, run
from ...git.merged import Graph
from . import divergences, growth

MAX_BRANCHES_NAMED = 20
# By a base's commit: the tips that were compared with it, and the commits whose changes it holds.
Verdicts = dict[str, tuple[list[str], list[str]]]


class Tip(NamedTuple):
    hash: str
    # None for a detached HEAD, which has a folder instead.
    branch: refs.Ref | None
    folder: str | None = None


def read(
    path: Path,
    known: dict[str, refs.Ref],
    remotes: Collection[str],
    detached: list[Tip],
    earlier: Verdicts,
    gone: Collection[str],
) -> tuple[dict[str, Any], Verdicts, growth.Extent]:
    """Finds the unpushed commits.

    Returns fields of `Project`, verdicts for the next call, and which commits they are. `remotes` are those
    that still exist. What only the `gone` ones had is now only here.
    """
    stranded = [
        Tip(each.hash, None, each.name)
        for name in gone
        for each in refs.under(f"{refs.REMOTE}{name}/", known)
    ]
    known = without_gone(known, remotes)
    safe = {each.hash for each in refs.under(refs.REMOTE, known)}
    if remotes:
        safe |= clones.untracked_commits(path, known, remotes)
    branches = sorted(refs.under(refs.LOCAL, known), key=lambda each: -each.at)
    tips = [
        tip
        for tip in [*detached, *(Tip(each.hash, each) for each in branches), *stranded]
        if tip.hash not in safe
    ]
    commits, times = _graph(path, {tip.hash for tip in tips}, safe) if tips else ({}, {})
    tips = [tip for tip in tips if tip.hash in commits]
    if remotes and (heads := [tip.hash for tip in tips if tip in detached]):
        tagged = clones.fetched_by_tag(path, heads)
        tips = [tip for tip in tips if not (tip in detached and tip.hash in tagged)]
    held, verdicts = _held(path, known, tips, commits, earlier) if remotes and tips else ({}, {})
    for own in (tip.branch for tip in tips if tip.branch and tip.hash in held.get(tip.branch.full_name, ())):
        # An amend that only takes something out looks like a part of what the remote has.
        theirs = known.get(own.upstream) or known.get(f"{refs.REMOTE}origin/{own.name}")
        if theirs and divergences.rewritten_here(path, own, theirs):
            held[own.full_name] = set()
    at_risk = [tip for tip in tips if tip.hash not in held.get(_key(tip, held), ())]
    groups: dict[str | None, list[Tip]] = {}
    for tip in at_risk:
        groups.setdefault(_key(tip, held), []).append(tip)
    lost = {
        commit
        for key, group in groups.items()
        for commit in merged.reachable(commits, [tip.hash for tip in group], held.get(key, ()))
    }
    named = [
        _described(tip, merged.reachable(commits, [tip.hash], held.get(_key(tip, held), ())), times, known)
        for tip in _without_duplicates(at_risk, commits)[:MAX_BRANCHES_NAMED]
    ]
    named.sort(key=lambda each: -each["commits"])
    starts = {
        each["branch"]: {up for own in merged.reachable(commits, [each["hash"]]) for up in commits[own]}
        - commits.keys()
        for each in named
    }
    fields = {
        "unpushed_count": len(lost),
        "unpushed_since": min(map(times.__getitem__, lost), default=0),
        "committed_at": max(map(times.__getitem__, lost), default=0),
        "unpushed_branch_count": sum(bool(tip.branch) for tip in at_risk),
        "unpushed_tips": named,
        "starts": {branch: sorted(found) for branch, found in starts.items() if branch},
    }
    extent = growth.measure_commits([tip.hash for tip in at_risk], [each for each in commits if each in lost])
    return fields, verdicts, extent


def without_gone(known: dict[str, refs.Ref], remotes: Collection[str]) -> dict[str, refs.Ref]:
    """Keeps the local branches, and those of the remotes that still exist."""
    kept = (refs.LOCAL, *(f"{refs.REMOTE}{name}/" for name in remotes))
    return {name: ref for name, ref in known.items() if name.startswith(kept)}


def _key(tip: Tip, held: dict[str | None, set[str]]) -> str | None:
    return tip.branch.full_name if tip.branch and tip.branch.full_name in held else None


def _without_duplicates(tips: list[Tip], commits: Graph) -> list[Tip]:
    """Leaves out a detached HEAD that a branch leads to."""
    if all(tip.branch for tip in tips):
        return tips
    on_branches = merged.reachable(commits, [tip.hash for tip in tips if tip.branch])
    return [tip for tip in tips if tip.branch or tip.hash not in on_branches]


def _described(
    tip: Tip, own: set[str], times: dict[str, float], known: dict[str, refs.Ref]
) -> dict[str, Any]:
    """Returns the fields of an `UnpushedTip`."""
    # A remote with no branch at all is new, or has not been fetched.
    others = refs.under(f"{refs.REMOTE}{tip.branch.upstream_remote}/", known) if tip.branch else []
    return {
        "branch": tip.branch and tip.branch.name,
        "folder": tip.folder,
        "hash": tip.hash,
        "commits": len(own),
        "since": min(map(times.__getitem__, own)),
        "remote_copy_gone": bool(tip.branch and tip.branch.upstream_is_gone and others),
    }


def _graph(path: Path, tips: set[str], safe: set[str]) -> tuple[Graph, dict[str, float]]:
    limit = f"--max-count={log.MAX_UNPUSHED}"
    options = ("--parents", "--topo-order", "--timestamp", limit, "--ignore-missing", "--stdin")
    listed = run.read_bytes(path, "rev-list", *options, given=merged.revisions(tips, safe)).decode()
    rows = [line.split() for line in listed.splitlines()]
    return {row[1]: row[2:] for row in rows}, {row[1]: log.seconds(row[0]) for row in rows}


def _held(
    path: Path, known: dict[str, refs.Ref], tips: list[Tip], commits: Graph, earlier: Verdicts
) -> tuple[dict[str | None, set[str]], Verdicts]:
    """Finds the commits whose changes are in a base: under None for any branch, under its name for a base.

    A base counts only the bases before it, or two at the same unpushed commit would excuse each other.
    """
    found: set[str] = set()
    held: dict[str | None, set[str]] = {}
    verdicts: Verdicts = {}
    compared: set[str] = set()
    for base in merged.bases_in(path, known):
        is_local = base.full_name.startswith(refs.LOCAL)
        if is_local:
            held[base.full_name] = set(found)
        # A local base that is pushed holds nothing that the remote's lacks.
        if base.hash in compared or (is_local and compared and base.hash not in commits):
            continue
        compared.add(base.hash)
        asked = {tip.hash for tip in tips if _key(tip, held) is None and tip.hash not in found}
        if not asked or _all_start_at(base.hash, asked, commits):
            found.add(base.hash)
            continue
        before, holds = map(set, earlier.get(base.hash, ((), ())))
        # A comparison that fails or takes too long leaves the work at risk.
        with suppress(run.RefusedError):
            holds |= merged.held(path, asked - before, base.hash, commits) if asked - before else set()
        verdicts[base.hash] = (sorted(asked), sorted(holds & commits.keys()))
        found |= holds
    return held | {None: found}, verdicts


def _all_start_at(base: str, tips: set[str], commits: Graph) -> bool:
    """Says whether all the tips start at the base, which is the usual case.

    Then the base has not moved since, and so holds no copy of them.
    """
    own = merged.reachable(commits, tips, [base])
    return all(commits[each] and all(up == base or up in own for up in commits[each]) for each in own)
