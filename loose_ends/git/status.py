"""The state of a working tree."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from . import layout, run

# How many space-separated fields come before the path, by the kind of entry.
_FIELDS_BEFORE_PATH = {"1": 8, "2": 9, "u": 10}
_MAX_FOLDERS_NAMED = 200


class Change(NamedTuple):
    path: str
    # Git's letters for the index and for the file, with a dot for no change. Both are `?` if untracked.
    staged: str
    unstaged: str
    renamed_from: str | None = None
    is_submodule: bool = False
    is_conflict: bool = False
    # The modes and ids that HEAD and the index hold for it.
    recorded: str = ""
    # For a submodule: it is at another commit than the staged one, and it has changed or new files.
    has_moved: bool = False
    has_changes_inside: bool = False

    @property
    def is_untracked(self) -> bool:
        return self.staged == "?"

    @property
    def is_staged(self) -> bool:
        return self.staged not in ".?" and not self.is_conflict

    @property
    def committed_id(self) -> str:
        """Returns the id of what HEAD holds under this name. Empty for a new or a renamed file."""
        ids = [] if self.renamed_from else self.recorded.split()[-2:-1]
        return ids[0] if ids and ids[0].strip("0") else ""

    @property
    def is_plain_rename(self) -> bool:
        return self.recorded.endswith(" R100")

    @property
    def is_only_inside(self) -> bool:
        """Says whether it is a submodule of which this repository has nothing new to record."""
        return self.has_changes_inside and not self.has_moved and (self.staged, self.unstaged) == (".", "M")


class Status(NamedTuple):
    # None when HEAD is detached.
    branch: str | None
    # None before the first commit.
    head: str | None
    upstream: str | None
    # None without a live upstream, or if they were not counted.
    ahead: int | None
    behind: int | None
    changes: list[Change]

    @property
    def changed(self) -> list[str]:
        return [change.path for change in self.changes]


def read(repository: Path, timeout: float = run.READ_SECONDS, counts_commits: bool = True) -> Status:
    """Reads the status.

    An untracked folder counts as one change, and one that only holds the repository's own worktrees as none.
    """
    uncounted = () if counts_commits else ("--no-ahead-behind",)
    asked = ("status", "--porcelain=v2", "--branch", "-z", "--untracked-files=normal", *uncounted)
    try:
        tree = parse(run.read_names(repository, *asked, "--renames", timeout=timeout))
    except run.RefusedError as error:
        if not error.lacks_objects:
            raise
        tree = _without_renames(repository, asked, timeout)

    def is_change(each: Change) -> bool:
        return not (each.is_untracked and layout.holds_only_worktrees(repository, each.path))

    return tree._replace(changes=list(filter(is_change, tree.changes)))


def each_file(repository: Path, paths: Iterable[str] = ()) -> list[Change]:
    """Lists every changed file at or under the paths. Only a nested repository still ends in a slash."""
    options = ("--porcelain=v2", "-z", "--untracked-files=all", "--no-renames", "--ignore-submodules=none")
    changes = parse(run.read_names(repository, "status", *options, *run.literal(paths))).changes
    return (
        _with_lost_worktrees_whole(repository, changes)
        if layout.has_linked_worktrees(repository)
        else changes
    )


def untracked_in(repository: Path, folders: list[str], limit: int) -> tuple[list[str], bool]:
    """Lists the files in these new folders, in order, as far as `limit` bytes go, and says if that was all.

    With more folders than a command line is sure to hold, it lists all untracked files.
    """
    named = run.literal(folders) if len(folders) <= _MAX_FOLDERS_NAMED else []
    asked = ("ls-files", "-z", "--others", "--exclude-standard", *named)
    listed = run.read_start(repository, *asked, limit=limit) if folders else b""
    return listed.decode("utf-8", "surrogateescape").split("\0")[:-1], len(listed) < limit


def parse(output: str) -> Status:
    headers: dict[str, str] = {}
    changes = []
    entries = iter(output.split("\0"))
    for entry in entries:
        kind = entry[:1]
        if kind == "#":
            name, _, value = entry[2:].partition(" ")
            headers[name] = value
        elif kind == "?":
            changes.append(Change(entry[2:], "?", "?"))
        elif kind in _FIELDS_BEFORE_PATH:
            *fields, path = entry.split(" ", _FIELDS_BEFORE_PATH[kind])
            before = next(entries, None) if kind == "2" else None
            submodule, recorded = entry[5:9], " ".join(fields[3:])
            changes.append(
                Change(
                    path, entry[2:3], entry[3:4], before, "S" in submodule, kind == "u", recorded,
                    has_moved="C" in submodule, has_changes_inside="M" in submodule or "U" in submodule,
                )
            )  # fmt: skip
    branch, head = headers.get("branch.head"), headers.get("branch.oid")
    ahead, _, behind = headers.get("branch.ab", "").removeprefix("+").partition(" -")
    return Status(
        branch=None if branch == "(detached)" else branch,
        head=None if head == "(initial)" else head,
        upstream=headers.get("branch.upstream"),
        ahead=_number(ahead),
        behind=_number(behind),
        changes=changes,
    )


def _number(written: str) -> int | None:
    return int(written) if written.isdecimal() and len(written) < 12 else None


def _without_renames(repository: Path, asked: tuple[str, ...], timeout: float) -> Status:
    """Reads the status of a partial clone. Only the search for renames needs the committed files."""
    try:
        return parse(run.read_names(repository, *asked, "--no-renames", timeout=timeout))
    except run.RefusedError as error:
        if not error.lacks_objects:
            raise
        detail = "This partial clone has yet to fetch a part of its last commit. Run git status there once."
        raise run.RefusedError(error.code, detail, error.words) from error


def _with_lost_worktrees_whole(repository: Path, changes: list[Change]) -> list[Change]:
    """Lists each as a nested repository, so that nothing stashes, commits or discards its files."""
    folders = {
        parent for each in changes if each.is_untracked for parent in PurePosixPath(each.path).parents[:-1]
    }
    lost = [f"{each}/" for each in folders if layout.is_lost_worktree(repository, repository / each)]
    if not lost:
        return changes
    whole = (
        each._replace(path=next(filter(each.path.startswith, lost), each.path)) if each.is_untracked else each
        for each in changes
    )
    return list(dict.fromkeys(whole))
