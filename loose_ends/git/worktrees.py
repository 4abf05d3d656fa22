"""The working trees of one repository."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from . import layout, log, refs, run

# The reason of our own lock, which binds Hermes and git, and not us.
_KEPT = "Loose Ends keeps Hermes from deleting it"


class Worktree(NamedTuple):
    path: Path
    head: str
    # None when detached.
    branch: str | None
    # None when not locked; a lock can have an empty reason.
    lock_reason: str | None


class Gone(NamedTuple):
    path: Path
    # None if its branch is gone too.
    head: str | None
    branch: str | None
    # The folder in which git keeps its HEAD and its index.
    record: Path


def gone(repository: Path) -> list[Gone]:
    """Lists the worktrees that `git worktree prune` would forget."""
    found = []
    for record in sorted(layout.common_dir(repository).glob("worktrees/*")):
        with suppress(OSError):
            link = record / os.fsdecode((record / "gitdir").read_bytes()).rstrip("\r\n")
            if not link.exists() and _lock_reason(record) in (None, _KEPT):
                name = f"worktrees/{record.name}/HEAD"
                ref = run.read_bytes(repository, "symbolic-ref", "--quiet", name, allowed=(0, 1, 128))
                branch = os.fsdecode(ref).strip().removeprefix(refs.LOCAL) or None
                found.append(Gone(link.parent.resolve(), log.resolve(repository, name), branch, record))
    return found


def read(repository: Path) -> list[Worktree]:
    """Lists the worktrees, leaving out bare ones and those whose folder is gone."""
    try:
        listed = parse(run.read_names(repository, "worktree", "list", "--porcelain", "-z"))
    except run.RefusedError as error:
        if "unknown switch" not in error.words:
            raise
        # Before git 2.36.
        listed = parse(run.read_names(repository, "worktree", "list", "--porcelain").replace("\n", "\0"))
    # For a submodule, or a repository kept apart from its files, git names its own folder instead of theirs.
    own = {layout.git_dir(repository): repository}
    return [each._replace(path=own.get(real := each.path.resolve(), real)) for each in listed]


def parse(output: str) -> list[Worktree]:
    found = []
    for record in output.split("\0\0"):
        fields = {name: value for name, _, value in (line.partition(" ") for line in record.split("\0"))}
        if "worktree" in fields and not {"bare", "prunable"} & fields.keys():
            branch = fields.get("branch", "").removeprefix(refs.LOCAL) or None
            reason = None if fields.get("locked") == _KEPT else fields.get("locked")
            found.append(Worktree(Path(fields["worktree"]), fields.get("HEAD", ""), branch, reason))
    return found


@contextmanager
def locked(folder: Path, for_good: bool) -> Iterator[None]:
    """Keeps `git worktree remove` from a linked worktree. A lock of the user's own stays as it is."""
    record = layout.git_dir(folder)
    if _lock_reason(record) is None:
        run.write(folder, "worktree", "lock", "--reason", _KEPT, "--", str(folder))
    try:
        yield
    finally:
        if not for_good and _lock_reason(record) == _KEPT:
            with suppress(run.RefusedError):
                run.write(folder, "worktree", "unlock", "--", str(folder))


def _lock_reason(record: Path) -> str | None:
    try:
        return (record / "locked").read_text("utf-8", "replace").strip()
    except FileNotFoundError:
        return None


def top_folder(folder: Path) -> Path:
    """Finds where git would really work, which a repository's config can move."""
    return Path(run.read_names(folder, "rev-parse", "--show-toplevel").removesuffix("\n")).resolve()


def add(repository: Path, path: Path, branch: str) -> None:
    run.write(repository, "worktree", "add", "--", str(path), branch)


def add_detached(repository: Path, path: Path, commit: str) -> None:
    run.write(repository, "worktree", "add", "--detach", "--", str(path), commit)


def add_on_new_branch(repository: Path, path: Path, branch: str, start: str, *, track: bool) -> None:
    tracking = "--track" if track else "--no-track"
    run.write(repository, "worktree", "add", tracking, "-b", branch, "--", str(path), start)
