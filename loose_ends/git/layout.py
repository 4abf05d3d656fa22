"""What the files of a repository tell without starting git."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..core import stamps

_OPERATION_MARKERS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
}
_STAMPED_FILES = ("config", "packed-refs", "shallow", "logs/refs/stash", "reftable/tables.list")


def is_repository(folder: Path) -> bool:
    return os.path.exists(f"{folder}/.git/HEAD") or os.path.isfile(f"{folder}/.git")


def git_dir(repository: Path) -> Path:
    """A linked worktree or a submodule keeps its state elsewhere."""
    return Path(_git_dir(repository))


def common_dir(repository: Path) -> Path:
    """What all the worktrees of a repository share."""
    return Path(_common_dir(repository))


def main_worktree(repository: Path) -> Path | None:
    """For a linked worktree, the repository that it belongs to."""
    common = _pointed_to(f"{_git_dir(repository)}/commondir")
    return Path(common.removesuffix(f"{os.sep}.git")) if common else None


def has_linked_worktrees(repository: Path) -> bool:
    return os.path.lexists(f"{_common_dir(repository)}/worktrees")


def half_done_operation(repository: Path) -> str | None:
    try:
        names = os.listdir(_git_dir(repository))
    except OSError:
        return None
    return next((operation for marker, operation in _OPERATION_MARKERS.items() if marker in names), None)


def index_lock(repository: Path) -> Path | None:
    lock = git_dir(repository) / "index.lock"
    return lock if os.path.lexists(lock) else None


def refs_stamp(repository: Path) -> str | None:
    """Changes whenever a ref or the config does. None when it cannot be relied on yet."""
    common = _common_dir(repository)
    stamp = stamps.of([*(f"{common}/{name}" for name in _STAMPED_FILES), *_folders(f"{common}/refs")])
    return stamp.digest if stamp.is_settled else None


def _folders(top: str) -> Iterator[str]:
    """Git replaces a ref by renaming, so the time of its folder shows every change."""
    yield top
    with suppress(OSError), os.scandir(top) as entries:
        for inner in [entry.path for entry in entries if entry.is_dir(follow_symlinks=False)]:
            yield from _folders(inner)


def _git_dir(repository: Path) -> str:
    return _pointed_to(f"{repository}/.git", "gitdir: ") or f"{repository}/.git"


def _common_dir(repository: Path) -> str:
    own = _git_dir(repository)
    return _pointed_to(f"{own}/commondir") or own


def _pointed_to(file: str, prefix: str = "") -> str | None:
    if not os.path.isfile(file):
        return None
    try:
        with open(file, "rb") as opened:
            target = os.fsdecode(opened.read(8192)).rstrip("\r\n").removeprefix(prefix)
        return os.path.realpath(os.path.join(os.path.dirname(file), target))
    except (OSError, ValueError):
        return None
