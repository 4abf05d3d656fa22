"""Reads one repository. Its files are looked at every time; its history only after a ref has moved."""

import os
import re
import time
from collections.abc import Collection
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from ...core import visible
from ...core.errors import LooseEndsError
from ...core.text import one_line, printable_name, short_path
from ...git import layout, log, operations, pseudorefs, refs, remotes, status, worktrees
from ...git.status import Status
from ..models import Extents
from ..syncing import destinations, gone_remotes
from . import divergences, growth, snapshots, uncommitted, unpushed
from .card_branches import CardBranches
from .unpushed import Tip

STATUS_SECONDS = 10
MAX_STASHES_NAMED = 3
# Part of the stamp, so that a history which an earlier release stored is read again.
_FORMAT = 7
_DOCKER_FILE = re.compile(r"Dockerfile(\..*)?|(compose(\..*)?|docker-compose.*)\.ya?ml")

Fields = dict[str, Any]


class Scan(NamedTuple):
    started_at: float
    # Fields of `Project`.
    state: Fields
    # For the next scan to reuse.
    history: Fields
    extents: Extents


def read(
    path: Path, known: Fields | None, gone_addresses: Collection[str], cards: CardBranches, is_sweep: bool
) -> Scan:
    """Scans one repository.

    A sweep does not look for changes to git's global settings, which costs a start of git.
    """
    started_at = time.time()
    require_repository(path)
    # Taken first: a ref that moves during the scan then spoils the stamp, and not the next scan.
    refs_stamp = layout.refs_stamp(path)
    folder, main = worktrees.working_folder(path), layout.main_worktree(path)
    pseudorefs.reuse((known or {}).get("pseudorefs", {}))
    # Ahead and behind are part of the history, and so are known until a ref moves.
    tree = _tree(
        folder, counts_commits=not (known and str(known["stamp"]).startswith(f"{_FORMAT} {refs_stamp} "))
    )
    has_others = not main and layout.has_linked_worktrees(path)
    others = [each for each in worktrees.read(folder) if each.path != folder] if has_others else []
    heads = [(folder, tree.head, tree.branch), *((each.path, each.head, each.branch) for each in others)]
    gone = worktrees.gone(folder, with_locked=True) if has_others else []
    heads += [(each.path, each.head, each.branch) for each in gone]
    detached = [
        Tip(head, None, printable_name(place)) for place, head, branch in heads if head and not branch
    ]
    stamp = refs_stamp and f"{_FORMAT} {refs_stamp} {tree.head} {tree.branch} {detached}"
    if known and _is_current(path, known, stamp, gone_addresses):
        history = known
    else:
        history = _history(path, folder, tree, detached, known, gone_addresses) | {"stamp": stamp}
    tips = history["fields"].get("unpushed_tips", [])
    if not (is_sweep and "destinations" in history):
        history = _with_destinations(folder, tree, history)
    own = uncommitted.summed_up(folder, tree)
    dirty = [each for each in map(_worktree, others) if each]
    moved = worktrees.displaced(folder) if has_others else []
    dirty += [_unreadable(each.path, each.branch, has_moved=True) for each in moved]
    lost = (each for each in gone if all(each.record != other.record for other in moved))
    # A folder that is not found may have moved anywhere, with its changes.
    were_dirty = (known or {}).get("dirty", ())
    dirty += [
        _unreadable(each.path, each.branch, is_missing=True)
        for each in lost
        if printable_name(each.path) in were_dirty
    ]
    state = history["fields"] | _files(folder, tree, own, dirty)
    state |= {"worktree_of": main and printable_name(main), "worktree_count": len(others)}
    in_use = [*(branch for _, _, branch in heads[1:]), *(each.branch for each in moved)]
    state["worktree_branches"] = list(map(printable_name, filter(None, in_use)))
    state["unpushed_tips"] = [_completed(folder, tree, tip, history, others, cards) for tip in tips]
    state["worked_at"] = max([state["worked_at"], *(each.edited_at for each in [own, *dirty] if each)])
    extents = _extents(state, history, own, dirty)
    state |= {name: history[name] for name in ("destinations", "divergences")}
    state["risk_checksums"] = {
        kind: snapshots.checksum(sorted(growth.finest_part(each).items())) for kind, each in extents.items()
    }
    history = history | {"pseudorefs": pseudorefs.readings_of([folder, *(each.path for each in others)])}
    history["dirty"] = [each.fields["path"] for each in dirty]
    return Scan(started_at, state, history, extents)


def _with_destinations(folder: Path, tree: Status, history: Fields) -> Fields:
    """Adds where each branch that can be pushed goes, and whether it has diverged from there."""
    fields, remote_tips = history["fields"], history["remote_tips"]
    unpushed_ones = [tip["branch"] for tip in fields.get("unpushed_tips", []) if tip["branch"]]
    branches = unpushed_ones + ([tree.branch] if tree.branch and fields["ahead"] else [])
    found = destinations.read(folder, branches, fields["gone_remotes"])
    goes_to = {printable_name(branch): asdict(each) for branch, each in found.items()}
    if goes_to == history.get("destinations"):
        return history
    doubtful = [
        branch
        for branch in unpushed_ones
        if branch in found
        and (theirs := remote_tips.get(found[branch].name, "" if found[branch].branch == branch else "?"))
        and (
            theirs not in history["starts"].get(branch, ())
            or divergences.has_dropped_commits(folder, found[branch].name)
        )
    ]
    known = refs.read(folder) if doubtful else {}
    diverged = {branch: divergences.read(folder, known, branch, found[branch]) for branch in doubtful}
    return history | {
        "destinations": goes_to,
        "divergences": {branch: asdict(each) for branch, each in diverged.items() if each},
    }


def require_repository(path: Path) -> None:
    if not layout.is_project(path):
        raise LooseEndsError(
            "NOT_A_GIT_REPO", f"{short_path(path)} is gone, or is no longer a repository.", 404
        )


def is_dirty(worktree: Path) -> bool:
    """Says whether a worktree has changes or a half-done operation.

    One that cannot be read may hold anything, and counts as dirty.
    """
    try:
        return bool(status.read(worktree, STATUS_SECONDS).changes or operations.half_done(worktree))
    except LooseEndsError:
        return True


def _is_current(path: Path, history: Fields, stamp: str | None, gone_addresses: Collection[str]) -> bool:
    """Says whether the stored history still holds. A remote can vanish without any ref moving."""
    if not stamp or history["stamp"] != stamp:
        return False
    return bool(
        history["fields"]["gone_remotes"] == gone_remotes.among(path, history["remotes"], gone_addresses)
    )


def _tree(folder: Path, counts_commits: bool) -> Status:
    if layout.is_bare(folder):
        return Status(refs.current(folder), log.resolve(folder, "HEAD"), None, None, None, [])
    return status.read(folder, STATUS_SECONDS, counts_commits)


def _worktree(worktree: worktrees.Worktree) -> uncommitted.Folder | None:
    try:
        return uncommitted.summed_up(worktree.path, status.read(worktree.path, STATUS_SECONDS))
    except LooseEndsError:
        return _unreadable(worktree.path, worktree.branch)


def _unreadable(folder: Path, branch: str | None, **why: bool) -> uncommitted.Folder:
    """Describes a worktree that git cannot read, which may hold anything."""
    fields: Fields = {"path": printable_name(folder), "branch": printable_name(branch or "") or None}
    fields |= {"file_count": 1, "is_unreadable": True, **why}
    return uncommitted.Folder(fields, 0, growth.Work(folder, {}, {}), {printable_name(folder): 1})


def _completed(
    folder: Path,
    tree: Status,
    tip: Fields,
    history: Fields,
    others: list[worktrees.Worktree],
    cards: CardBranches,
) -> Fields:
    """Adds to an unpushed tip what can change while no ref moves."""
    if not (branch := tip["branch"]):
        return tip
    worktree = next((each.path for each in others if each.branch == branch), None)
    return tip | {
        "destination": history["destinations"].get(branch, {}).get("checksum", ""),
        "is_for_card": cards.includes(folder, branch, worktree),
        "checkout": printable_name(place)
        if (place := folder if branch == tree.branch else worktree)
        else None,
    }


def _files(
    folder: Path, tree: Status, own: uncommitted.Folder | None, dirty: list[uncommitted.Folder]
) -> Fields:
    names = os.listdir(folder) if os.access(folder, os.R_OK) else []  # noqa: PTH208
    return {
        "current_branch": printable_name(tree.branch or "DETACHED"),
        "detached": tree.branch is None,
        "has_commits": tree.head is not None,
        "is_dirty": bool(tree.changes),
        "changed_count": len(tree.changes),
        "conflict_count": own.fields["conflict_count"] if own else 0,
        "operation": own and own.fields["operation"],
        "own_changes": own and own.fields,
        "dirty_worktree_count": len(dirty),
        "dirty_worktrees": sorted((each.fields for each in dirty), key=lambda each: -each["file_count"]),
        "has_docker": any(map(_DOCKER_FILE.fullmatch, names)),
    }


def _history(
    path: Path, folder: Path, tree: Status, detached: list[Tip], earlier: Fields | None, gone: Collection[str]
) -> Fields:
    known, addresses = refs.read(folder), _remotes(folder)
    stashes = log.stashes(folder) if refs.STASH in known else []
    gone_names = gone_remotes.among(path, addresses, gone)
    live = addresses.keys() - gone_names
    at_risk, verdicts, commits = unpushed.read(
        folder, known, live, detached, (earlier or {}).get("verdicts", {}), gone_names
    )
    starts = at_risk.pop("starts")
    fields = _branch(folder, tree, known, addresses, gone_names) | {
        "gone_remotes": gone_names,
        "has_live_remote": bool(live),
        "only_here_count": at_risk["unpushed_count"],
        "unpushed_since": at_risk["unpushed_since"],
        "stash_count": len(stashes),
        "stashed_since": min((each.at for each in stashes), default=0),
        "latest_stashes": [
            {"hash": each.hash, "subject": one_line(visible.text(each.subject), 100), "at": each.at}
            for each in stashes[:MAX_STASHES_NAMED]
        ],
    }
    # Work on another branch, or in a stash, is work too.
    fields["worked_at"] = max(
        fields["worked_at"], at_risk.pop("committed_at"), *(each.at for each in stashes)
    )
    # With no remote there is nowhere to push, which is a risk of its own.
    fields |= at_risk if addresses else {}
    stashed = [each.hash[:12] for each in stashes]
    return {
        "fields": fields,
        "remotes": addresses,
        "verdicts": verdicts,
        "stashes": stashed,
        "commits": commits,
        # These two tell, without a git, that most branches have not diverged.
        "starts": starts,
        "remote_tips": {
            each.name: each.hash
            for each in refs.under(refs.REMOTE, known)
            if each.name.partition("/")[2] in starts
        },
    }


def _remotes(folder: Path) -> dict[str, str]:
    """Reads the clean address of each remote.

    Most configs can be read without a git, which is a seventh of a first sweep.
    """
    plain = layout.plain_remotes(folder)
    return (
        {name: remotes.clean(printable_name(url)) for name, url in plain.items()}
        if plain
        else remotes.read(folder)
    )


def _branch(
    folder: Path, tree: Status, known: dict[str, refs.Ref], addresses: dict[str, str], gone: list[str]
) -> Fields:
    own = known.get(f"{refs.LOCAL}{tree.branch}") if tree.branch else None
    usual = remotes.usual(addresses, gone)
    counterpart = own and known.get(own.upstream or f"{refs.REMOTE}{usual}/{tree.branch}")
    ahead, behind = tree.ahead or 0, tree.behind or 0
    if counterpart and tree.ahead is None:
        ahead, behind = log.ahead_and_behind(folder, counterpart.full_name)
    address = addresses.get(usual or "")
    theirs = f"{refs.REMOTE}{usual}/"
    defaults = (each.full_name.removeprefix(theirs) for each in refs.under(theirs, known) if each.is_default)
    fields: Fields = {
        "default_branch": next(defaults, None),
        "upstream": tree.upstream and one_line(tree.upstream),
        "upstream_gone": bool(own and own.upstream_is_gone),
        "ahead": ahead,
        "behind": behind,
        "remote_url": address,
        "web_url": remotes.web_page(address),
        "branch_count": sum(not each.upstream_is_gone for each in refs.under(refs.LOCAL, known)),
        "worked_at": 0,
    }
    if own and counterpart and counterpart.full_name.startswith(refs.REMOTE):
        site = addresses.get(own.upstream_remote, address)
        fields["branch_url"] = remotes.branch_page(site, own.upstream_branch or own.name)
        fields["last_push_date"] = counterpart.date
    if last := own or (log.latest(folder, 1)[0] if tree.head else None):
        fields |= {"last_commit_hash": last.hash, "last_commit_date": last.date, "worked_at": last.at}
        fields["last_commit_message"] = one_line(last.subject, 500)
    return fields


def _extents(
    state: Fields, history: Fields, own: uncommitted.Folder | None, dirty: list[uncommitted.Folder]
) -> Extents:
    commits = {"": state["only_here_count"]} | history["commits"]
    by_branch = {each["branch"] or each["folder"]: each["commits"] for each in state.get("unpushed_tips", ())}
    in_worktrees = {part: size for each in dirty for part, size in each.shallow_extent.items()}
    return {
        "operation": {state["operation"] or "": 1},
        "uncommitted": own.shallow_extent | growth.measure([own.work]) if own else {},
        "unpushed": commits | by_branch,
        "worktrees": in_worktrees | {"": len(dirty)} | growth.measure([each.work for each in dirty]),
        "no_remote": commits,
        "stashes": dict.fromkeys(history["stashes"], 1),
    }
