"""Works out, without files, what a merge gives. The diff that is shown and the merge both come from it."""

from collections.abc import Sequence
from pathlib import Path

from ..git import layout, log, merging, objects, run
from ..git.merging import MergedTree
from .models import Branch, Place


def result_of(repository: Path, branch: Branch) -> MergedTree | None:
    """Merges its own commits into its base. None if this git cannot."""
    return merged(repository, branch.base.onto, branch.tip, branch.cut, branch.is_replayed)


def merged(repository: Path, onto: str, tip: str, cut: Sequence[str], is_replayed: bool) -> MergedTree | None:
    if list(cut) == [onto] or (onto in cut and not is_replayed):
        return MergedTree(tip, [])
    if is_replayed:
        return merging.try_merge_since(repository, onto, tip, cut)
    return merging.try_merge(repository, onto, tip)


def stranded_submodules(place: Place, branch: Branch) -> list[str]:
    """Names the submodules that the branch points at a commit which only the worker's folder has."""
    folder, found = place.worktree, []
    if not folder or not (folder / ".gitmodules").exists():
        return []
    for inner in (each for each in layout.submodules(folder) if each.is_relative_to(folder)):
        path = inner.relative_to(folder).as_posix()
        now, before = (_pointed_at(place.repository, each, path) for each in (branch.tip, branch.base.onto))
        if not now or now == before or not objects.present(inner, [now]) or not log.on_no_remote(inner, now):
            continue
        own = place.repository / path
        if not (layout.is_repository(own) and objects.present(own, [now])):
            found.append(path)
    return found


def _pointed_at(repository: Path, commit: str, path: str) -> str:
    return run.read(
        repository, "rev-parse", "--verify", "--quiet", f"{commit}:{path}", allowed=(0, 1)
    ).strip()
