"""Reads what a review's merge changes, what is new since a request, and what it conflicts with."""

import re
from dataclasses import replace
from functools import lru_cache, reduce
from pathlib import Path
from typing import NamedTuple

from ..core.details import DiffBlock
from ..git import merged, merging, objects, patches, run
from ..git.patches import Patch
from . import landing
from .models import Branch, Direct, Request, Review

MAX_RIVALS = 30
_LOCK_FILE = re.compile(
    r"(?:^|/)(?:[^/]*\.lockb?|[^/]*-lock\.(?:json|yaml)|npm-shrinkwrap\.json|go\.sum|Package\.resolved)$"
)
_GENERATED_NAME = re.compile(
    r"\.min\.(?:js|css)$|\.(?:js|css)\.map$|\.pb\.go$|_pb2(?:_grpc)?\.pyi?$|\.snap$|\.generated\.\w+$"
)
_GENERATED_START = re.compile(
    r"@@ -\d+(?:,\d+)? \+1\b.*(?:\n.*){0,5}?\n[ +].*(?:@generated|(?i:generated).*DO NOT EDIT)"
)


class Merged(NamedTuple):
    patch: Patch
    # None where git cannot tell.
    conflicts: list[str] | None


class _Commits(NamedTuple):
    """All ids, so that what is read from them can be kept."""

    repository: Path
    onto: str
    tip: str
    cut: tuple[str, ...]
    is_replayed: bool

    @classmethod
    def of(cls, repository: Path, branch: Branch) -> "_Commits":
        return cls(repository, branch.base.onto, branch.tip, tuple(branch.cut), branch.is_replayed)


def of_merge(repository: Path, branch: Branch) -> Merged:
    """Reads what a merge changes in the base. Where it conflicts, that is what the branch itself changed."""
    return _of_merge(_Commits.of(repository, branch))


def since(repository: Path, request: Request, branch: Branch) -> Patch | None:
    """Reads what has changed since the request, less what a rebase brought. None if that commit is gone."""
    return _since(request.tip, tuple(request.cut), _Commits.of(repository, branch))


def of_direct(repository: Path, direct: Direct) -> Patch:
    return reduce(
        Patch.then, (patches.between(repository, before, after) for before, after in direct.stretches)
    )


def rivals(review: Review, others: list[Review]) -> list[tuple[Review, list[str]]]:
    """Finds the waiting reviews that it would conflict with, if one of the two were merged first."""
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    waiting = [
        (each, each.branch)
        for each in others
        if each.id != review.id and each.place and each.place.repository == repository
        and each.branch and each.branch.own and each.branch.cut and each.branch.base.name == branch.base.name
    ][:MAX_RIVALS]  # fmt: skip
    if not (waiting and branch.cut):
        return []
    paths = _paths(
        repository, tuple((each.tip, each.cut[0]) for each in (branch, *(its for _, its in waiting)))
    )
    found = (
        (each, _clash(_Commits.of(repository, branch), _Commits.of(repository, its)))
        for (each, its), changed in zip(waiting, paths[1:], strict=True)
        if not changed.isdisjoint(paths[0])
    )
    return [(each, files) for each, files in found if files]


def folded(repository: Path, patch: Patch) -> Patch:
    """Folds lock files and generated ones. The attributes are the owner's, and not the worker's."""
    marked = _marked_generated(repository, [each.heading or "" for each in patch.files])

    def fold(file: DiffBlock) -> DiffBlock:
        name = file.heading or ""
        if _LOCK_FILE.search(name):
            return replace(file, marks=(*file.marks, "lock file"), is_folded=True)
        if name in marked or _GENERATED_NAME.search(name) or _GENERATED_START.match(file.diff[:1000]):
            return replace(file, marks=(*file.marks, "generated"), is_folded=True)
        return file

    return patch._replace(files=list(map(fold, patch.files)))


@lru_cache(maxsize=4)
def _of_merge(commits: _Commits) -> Merged:
    repository, onto, tip, cut, _ = commits
    result = landing.merged(*commits)
    if result and not result.conflicts:
        return Merged(patches.between(repository, onto, result.tree), [])
    own = patches.between(repository, cut[0], tip) if cut else patches.of_branch(repository, onto, tip)
    return Merged(own, result and result.conflicts)


@lru_cache(maxsize=4)
def _since(old_tip: str, old_cut: tuple[str, ...], now: _Commits) -> Patch | None:
    repository = now.repository
    if objects.present(repository, [old_tip, *old_cut]) != {old_tip, *old_cut}:
        return None
    old, conflicts = old_tip, list[str]()
    if old_cut and now.cut and set(old_cut) != set(now.cut):
        # The earlier work, put on what the branch now builds on.
        moved = merging.try_merge_since(repository, _joined(repository, now.cut), old_tip, old_cut)
        old, conflicts = moved if moved else (old_tip, [])
    patch = patches.between(repository, old, now.tip)
    resolved = (
        replace(each, marks=("how it resolved the conflict",)) if each.heading in conflicts else each
        for each in patch.files
    )
    return patch._replace(files=list(resolved))


def _joined(repository: Path, commits: tuple[str, ...]) -> str:
    """Gives one commit with the files of all these."""
    whole = commits[0]
    for each in commits[1:]:
        if (both := merging.try_merge(repository, whole, each)) and not both.conflicts:
            whole = merging.scratch_commit(repository, both.tree, [whole, each])
    return whole


@lru_cache(maxsize=16)
def _paths(repository: Path, steps: tuple[tuple[str, str], ...]) -> list[set[bytes]]:
    changes = merged.changes_of(repository, list(dict.fromkeys(steps)))
    return [set(changes[each]) for each in steps]


@lru_cache(maxsize=256)
def _clash(own: _Commits, other: _Commits) -> list[str]:
    repository, first = own.repository, landing.merged(*own)
    if not first or first.conflicts:
        return []
    alone = landing.merged(*other)
    parents = [own.onto] if own.is_replayed else [own.onto, own.tip]
    after = landing.merged(repository, merging.scratch_commit(repository, first.tree, parents), *other[2:])
    return [each for each in after.conflicts if not (alone and each in alone.conflicts)] if after else []


def _marked_generated(repository: Path, names: list[str]) -> set[str]:
    attributes = repository / ".gitattributes"
    if not (names and attributes.is_file() and b"linguist-generated" in attributes.read_bytes()):
        return set()
    asked = ("check-attr", "-z", "--stdin", "linguist-generated")
    fields = (
        run.read_bytes(repository, *asked, given=run.nul_separated(names))
        .decode("utf-8", "replace")
        .split("\0")
    )
    return {name for name, value in zip(fields[::3], fields[2::3], strict=False) if value in ("set", "true")}
