"""Reads one repository. Its files are looked at every time; its history only after a ref has moved."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path, spelled
from ..git import layout, log, refs, remotes, status, worktrees
from ..git.status import Status

STATUS_SECONDS = 10
_MAX_FILES_TIMED = 20
_MAX_BRANCHES_NAMED = 20
_DOCKER_FILE = re.compile(r"Dockerfile(\..*)?|(compose(\..*)?|docker-compose.*)\.ya?ml")

Fields = dict[str, Any]


class Scan(NamedTuple):
    started_at: float
    # Fields of `Project`.
    state: Fields
    # `{stamp, fields}`, for the next scan to reuse.
    history: Fields


def read(path: Path, known: Fields | None) -> Scan:
    started_at = time.time()
    require_repository(path)
    # Taken first: a ref that moves during the scan then spoils the stamp, and not the next scan.
    refs_stamp = layout.refs_stamp(path)
    tree = status.read(path, STATUS_SECONDS)
    has_others = layout.has_linked_worktrees(path) and not layout.main_worktree(path)
    others = [each for each in worktrees.read(path) if each.path != path] if has_others else []
    heads = [(tree.head, tree.branch), *((each.head, each.branch) for each in others)]
    detached = [head for head, branch in heads if head and not branch]
    stamp = refs_stamp and f"{refs_stamp} {tree.head} {tree.branch} {detached}"
    fields = (
        known["fields"] if known and stamp and known["stamp"] == stamp else _history(path, tree, detached)
    )
    state = fields | _files(path, tree, others)
    state["worked_at"] = max(fields["worked_at"], _edited_at(path, tree))
    return Scan(started_at, state, {"stamp": stamp, "fields": fields})


def require_repository(path: Path) -> None:
    if not layout.is_repository(path):
        raise LooseEndsError(
            "NOT_A_GIT_REPO", f"{short_path(path)} is gone, or is no longer a repository.", 404
        )


def _files(path: Path, tree: Status, others: list[worktrees.Worktree]) -> Fields:
    main = layout.main_worktree(path)
    names = os.listdir(path) if os.access(path, os.R_OK) else []  # noqa: PTH208
    return {
        "current_branch": spelled(tree.branch or "DETACHED"),
        "detached": tree.branch is None,
        "has_commits": tree.head is not None,
        "is_dirty": bool(tree.changes),
        "changed_count": len(tree.changes),
        "conflict_count": sum(change.is_conflict for change in tree.changes),
        "operation": layout.half_done_operation(path),
        "worktree_of": main and spelled(main),
        "worktree_count": len(others),
        "dirty_worktree_count": sum(is_dirty(each.path) for each in others),
        "has_docker": any(map(_DOCKER_FILE.fullmatch, names)),
    }


def is_dirty(worktree: Path) -> bool:
    """One that cannot be read may hold anything."""
    try:
        return bool(status.read(worktree, STATUS_SECONDS).changes or layout.half_done_operation(worktree))
    except LooseEndsError:
        return True


def _history(path: Path, tree: Status, detached: list[str]) -> Fields:
    known, addresses = refs.read(path), remotes.read(path)
    own = known.get(f"{refs.LOCAL}{tree.branch}") if tree.branch else None
    usual = remotes.usual(addresses)
    counterpart = own and known.get(own.upstream or f"{refs.REMOTE}{usual}/{tree.branch}")
    ahead, behind = tree.ahead or 0, tree.behind or 0
    if counterpart and tree.ahead is None:
        ahead, behind = log.ahead_and_behind(path, counterpart.full_name)
    address = addresses.get(usual or "")
    fields: Fields = {
        "upstream": tree.upstream and one_line(tree.upstream),
        "upstream_gone": bool(own and own.upstream_is_gone),
        "ahead": ahead,
        "behind": behind,
        "remote_url": address,
        "web_url": remotes.web_page(address),
        "branch_count": sum(not each.upstream_is_gone for each in refs.under(refs.LOCAL, known)),
        "stash_count": len(log.stashes(path)) if refs.STASH in known else 0,
        "worked_at": 0,
    }
    if own and counterpart and counterpart.full_name.startswith(refs.REMOTE):
        site = addresses.get(own.upstream_remote, address)
        fields["branch_url"] = remotes.branch_page(site, own.upstream_branch or own.name)
        fields["last_push_date"] = counterpart.date
    if last := own or (log.latest(path, 1)[0] if tree.head else None):
        fields |= {"last_commit_hash": last.hash, "last_commit_date": last.date, "worked_at": last.at}
        fields["last_commit_message"] = one_line(last.subject, 500)
    return fields | (_unpushed(path, known, detached) if addresses else {})


def _unpushed(path: Path, known: dict[str, refs.Ref], detached: list[str]) -> Fields:
    on_remotes = {each.hash for each in refs.under(refs.REMOTE, known)}
    doubtful = [each for each in refs.under(refs.LOCAL, known) if each.hash not in on_remotes]
    commits = log.on_no_remote(path, "--branches", *detached) if doubtful or detached else set()
    names = [each.name for each in doubtful if each.hash in commits]
    return {"unpushed_count": len(commits), "unpushed_branches": names[:_MAX_BRANCHES_NAMED]}


def _edited_at(path: Path, tree: Status) -> float:
    times = [0.0]
    for change in tree.changes[:_MAX_FILES_TIMED]:
        with suppress(OSError):
            times.append((path / change.path).lstat().st_mtime)
    return max(times)
