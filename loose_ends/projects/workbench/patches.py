"""The diff of a commit, a stash or a branch, for the workbench."""

import re
from dataclasses import dataclass
from pathlib import Path

from ...core.details import DiffBlock
from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...git import log, merged, patches, refs

_ID = re.compile(r"[0-9a-fA-F]{4,64}")


@dataclass(frozen=True)
class Patch:
    files: list[DiffBlock]
    # Whether there are further files, which are not listed.
    truncated: bool
    # What a branch was compared with. Null if there is nothing to compare it with.
    base: str | None = None


def of_commit(folder: Path, commit: str) -> Patch:
    found = log.resolve(folder, commit) if _ID.fullmatch(commit) else None
    if not found:
        raise _not_found("COMMIT_NOT_FOUND", "commit", commit)
    return Patch(*patches.of_commit(folder, found))


def of_stash(folder: Path, stash: str) -> Patch:
    if stash not in (each.hash for each in log.stashes(folder)):
        raise _not_found("STASH_NOT_FOUND", "stash", stash)
    return Patch(*patches.of_stash(folder, stash))


def of_branch(folder: Path, name: str) -> Patch:
    """Reads a branch's diff against the base.

    The base itself is compared with its upstream, which shows what is not pushed.
    """
    known = refs.read(folder)
    branch = known.get(refs.LOCAL + name) or known.get(refs.REMOTE + name)
    if not branch:
        raise _not_found("BRANCH_NOT_FOUND", "branch", name)
    base = known.get(f"{refs.LOCAL}{merged.base_branch(folder)}")
    if base == branch:
        base = known.get(branch.upstream)
    if not base:
        return Patch([], False)
    return Patch(*patches.of_branch(folder, base.hash, branch.hash), base.name)


def _not_found(code: str, kind: str, name: str) -> LooseEndsError:
    return LooseEndsError(code, f"There is no {kind} “{excerpt(name, 80)}” in this repository.", 404)
