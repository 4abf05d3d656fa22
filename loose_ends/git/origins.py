"""Where a branch was started, and whether it has been worked on. Only the reflogs know."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from ..core import freshness
from . import layout, refs, run

_IN_FILE = re.compile(r"^\w+ (\w+) [^\t\n]*> (\d{1,12}) [-+]\d+(?:\t(.*))?$", re.MULTILINE)
_FROM_GIT = re.compile(r"^(\w+) .*?@\{(\d{1,12})\}\t(.*)$", re.MULTILINE)
_SWITCH = re.compile(r"checkout: moving from (\S+) to (\S+)")
_COMMITTED = re.compile(r"commit|cherry-pick|revert|am\b|.*: Merge made|.*\((?:pick|continue|reword)\)")
_CREATED = "branch: Created from "
_MAX_BYTES, _MAX_ENTRIES = 500_000, 3000


class LogEntry(NamedTuple):
    commit: str
    at: int
    what: str

    @property
    def is_commit(self) -> bool:
        return bool(_COMMITTED.match(self.what))

    @property
    def is_own_work(self) -> bool:
        """Says whether it is a commit, and not just a merge of others' work."""
        return self.is_commit and not re.match(r"commit \(merge\)|[^:]*: Merge made", self.what)

    @property
    def rebased_onto(self) -> str | None:
        """Gives the commit on which a rebase made the branch's commits again."""
        found = re.search(r"finish.* onto ([0-9a-f]{40,64})$", self.what)
        return found[1] if found and found[1] != self.commit else None

    @property
    def is_forced(self) -> bool:
        """Says whether a fetch found that the remote's branch had been rewritten."""
        return self.what.endswith("forced-update")

    @property
    def switch(self) -> tuple[str, str] | None:
        """Names what a folder was switched from, and to."""
        return (found[1], found[2]) if (found := _SWITCH.match(self.what)) else None

    @property
    def created_from(self) -> str | None:
        return self.what.removeprefix(_CREATED) if self.what.startswith(_CREATED) else None


class Origin(NamedTuple):
    # As it was given to git, so it may name a tag or a commit. Empty if it is not known.
    branch: str
    commit: str


_ENTRIES = freshness.Cache[list[LogEntry]]()


def reflog(folder: Path, branch: str | None = None) -> list[LogEntry]:
    """Reads the reflog of a branch or a full ref, or else of the folder's HEAD, the oldest entry first."""
    ref = "HEAD" if not branch else branch if branch.startswith("refs/") else refs.LOCAL + branch
    own = layout.common_dir(folder) if branch else layout.git_dir(folder)

    def read() -> list[LogEntry]:
        if layout.has_ref_tables(folder):
            freshness.depends_on(own / "reftable" / "tables.list")
            options = (f"-{_MAX_ENTRIES}", "--walk-reflogs", "--date=unix", "--format=%H %gd%x09%gs")
            found = _FROM_GIT.findall(run.read(folder, "log", *options, ref, "--", allowed=(0, 128)))[::-1]
        else:
            found = _IN_FILE.findall(_end_of(own / "logs" / ref))
        return [LogEntry(commit, int(at), what) for commit, at, what in found]

    return _ENTRIES.get((own, ref), read)


def of(repository: Path, branch: str, folder: Path | None = None) -> Origin | None:
    """Reads from its reflog where the branch was started.

    `HEAD` is that of `folder`, if the branch was made by a switch there. Else it is that of the repository's
    own folder, where Hermes makes its worktrees.
    """
    first = next(iter(reflog(repository, branch)), None)
    if not (first and first.created_from):
        return None
    if first.created_from != "HEAD":
        return Origin(first.created_from, first.commit)
    for each in reflog(folder) if folder else ():
        if each.commit == first.commit and (switch := _SWITCH.match(each.what)) and switch[2] == branch:
            return Origin(switch[1], first.commit)
    return Origin(_checked_out_then(repository, first.commit, first.at) or "", first.commit)


def created_at(repository: Path, branch: str) -> int | None:
    """Reads when the branch was made. None once its reflog no longer goes back that far."""
    return next((each.at for each in reflog(repository, branch)[:1] if each.created_from), None)


def has_committed(folder: Path) -> bool:
    """Says whether a commit was made in that checkout, as far as its reflog goes back."""
    return any(each.is_commit for each in reflog(folder))


def checked_out(folder: Path) -> str | None:
    """Names the folder's branch, and notes that a listing depends on it. None when it is detached."""
    own = layout.git_dir(folder)
    freshness.depends_on(own / "HEAD", own / "reftable" / "tables.list")
    return refs.current(folder)


def left_since(folder: Path, at: int) -> str | None:
    """Finds what the folder was on at that time, if it has been switched since. It may name a commit."""
    later = (each.what for each in reflog(folder) if each.at > at)
    return next((switch[1] for switch in map(_SWITCH.match, later) if switch), None)


def _checked_out_then(repository: Path, commit: str, at: int) -> str | None:
    name = checked_out(repository)
    for each in reversed(reflog(repository)):
        # Times are in whole seconds, so the commit decides between the entries of one second.
        if each.at <= at and each.commit == commit:
            return name
        if switch := _SWITCH.match(each.what):
            name = switch[1]
    return None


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
