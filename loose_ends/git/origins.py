"""Which branch another one was started from. Only the reflogs know, and they are read without git."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ..core import freshness
from . import layout

_ENTRY = re.compile(r"^\w+ (\w+) [^\t\n]*> (\d{1,12}) [-+]\d+(?:\t(.*))?$", re.MULTILINE)
_SWITCH = re.compile(r"checkout: moving from (\S+) to ")
_COMMITTED = re.compile(r"commit|cherry-pick|revert|am\b|rebase.*\((?:pick|continue|finish)\)|.*: Merge made")
_CREATED = "branch: Created from "
_MAX_BYTES = 500_000
_ENTRIES = freshness.Cache[list[tuple[str, str, str]]]()


class Origin(NamedTuple):
    # As it was given to git, so it may name a tag or a commit.
    branch: str
    commit: str


def of(repository: Path, branch: str) -> Origin | None:
    """Reads from its reflog where the branch was started.

    `HEAD` is taken to be that of the repository's own folder, where Hermes makes its worktrees.
    """
    commit, at, what = next(
        iter(_entries(layout.common_dir(repository) / "logs/refs/heads" / branch)), [""] * 3
    )
    if not what.startswith(_CREATED):
        return None
    start = what.removeprefix(_CREATED).removeprefix("refs/heads/")
    name = _checked_out_then(repository, commit, int(at)) if start == "HEAD" else start
    return Origin(name, commit) if name else None


def created_at(repository: Path, branch: str) -> int | None:
    """Reads when the branch was made. None once its reflog no longer goes back that far."""
    entries = _entries(layout.common_dir(repository) / "logs/refs/heads" / branch)
    return next((int(at) for _, at, what in entries[:1] if what.startswith(_CREATED)), None)


def has_committed(folder: Path) -> bool:
    """Says whether a commit was made in that checkout, as far as its reflog goes back."""
    return any(_COMMITTED.match(what) for _, _, what in _entries(layout.git_dir(folder) / "logs/HEAD"))


def checked_out(folder: Path) -> str | None:
    """Names the folder's branch. None when it is detached, or where refs are not kept in files."""
    head = _end_of(layout.git_dir(folder) / "HEAD").strip()
    name = head.removeprefix("ref: refs/heads/")
    return None if name in (head, ".invalid") else name


def left_since(folder: Path, at: int) -> str | None:
    """Finds what the folder was on at that time, if it has been switched since. It may name a commit."""
    later = (what for _, when, what in _entries(layout.git_dir(folder) / "logs/HEAD") if int(when) > at)
    return next((switch[1] for switch in map(_SWITCH.match, later) if switch), None)


def _checked_out_then(repository: Path, commit: str, at: int) -> str | None:
    name = checked_out(repository)
    for moved_to, moved_at, what in reversed(_entries(layout.git_dir(repository) / "logs/HEAD")):
        # Times are in whole seconds, so the commit decides between the entries of one second.
        if int(moved_at) <= at and moved_to == commit:
            return name
        if switch := _SWITCH.match(what):
            name = switch[1]
    return None


def _entries(file: Path) -> list[tuple[str, str, str]]:
    """Reads each reflog entry's new commit, time and message, the oldest first."""
    return _ENTRIES.get(file, lambda: _ENTRY.findall(_end_of(file)))


def _end_of(file: Path) -> str:
    freshness.depends_on(file)
    try:
        if not file.is_file():
            return ""
        with file.open("rb") as opened:
            opened.seek(max(opened.seek(0, os.SEEK_END) - _MAX_BYTES, 0))
            return opened.read().decode("utf-8", "replace")
    except (OSError, ValueError):
        return ""
