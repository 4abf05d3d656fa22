"""The state of a working tree."""

from dataclasses import dataclass
from pathlib import Path

from . import run

# How many space-separated fields come before the path, by the kind of entry.
_FIELDS_BEFORE_PATH = {"1": 8, "2": 9, "u": 10, "?": 1}
_OPERATION_MARKERS = {
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
}


@dataclass(frozen=True)
class Status:
    # None when HEAD is detached.
    branch: str | None
    has_commits: bool
    # None without a live upstream.
    ahead: int | None
    changed: list[str]


def is_repository(folder: Path) -> bool:
    try:
        return (folder / ".git").is_file() or (folder / ".git" / "HEAD").exists()
    except OSError:
        return False


def read(repository: Path) -> Status:
    options = ("--porcelain=v2", "--branch", "-z", "--untracked-files=normal", "--ignore-submodules=dirty")
    return parse(run.read(repository, "status", *options))


def parse(output: str) -> Status:
    headers: dict[str, str] = {}
    changed = []
    entries = iter(output.split("\0"))
    for entry in entries:
        kind = entry[:1]
        if kind == "#":
            name, _, value = entry[2:].partition(" ")
            headers[name] = value
        elif kind in _FIELDS_BEFORE_PATH:
            changed.append(entry.split(" ", _FIELDS_BEFORE_PATH[kind])[-1])
            if kind == "2":
                next(entries, None)  # The name before the rename.
    branch, ahead = headers.get("branch.head"), headers.get("branch.ab", "").partition(" ")[0][1:]
    return Status(
        branch=None if branch == "(detached)" else branch,
        has_commits=headers.get("branch.oid") != "(initial)",
        ahead=int(ahead) if ahead.isdecimal() else None,
        changed=changed,
    )


def half_done_operation(repository: Path) -> str | None:
    folder = repository / ".git"
    if folder.is_file():  # A linked worktree or a submodule keeps its state elsewhere.
        folder = Path(run.read(repository, "rev-parse", "--absolute-git-dir").rstrip("\n"))
    return next((name for marker, name in _OPERATION_MARKERS.items() if (folder / marker).exists()), None)


def unpushed_count(repository: Path, status: Status) -> int:
    """Commits on this branch that no remote has. A repository with no remote has nowhere to push."""
    if status.ahead == 0 or not status.has_commits:
        return 0
    if status.ahead is None and not run.read(repository, "for-each-ref", "--count=1", "refs/remotes"):
        return 0
    return int(run.read(repository, "rev-list", "--count", "HEAD", "--not", "--remotes", "--"))
