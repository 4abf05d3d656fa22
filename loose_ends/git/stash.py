"""Stashes, as git itself makes them."""

import re
from collections.abc import Collection
from pathlib import Path

from . import index, log, refs, run

_DROPPED = re.compile(r"^Dropped .*\(([0-9a-f]{40,64})\)$", re.MULTILINE)


def create(repository: Path, tracked: list[str], new: list[str], label: str | None, scratch: Path) -> str:
    """Makes the commit that `git stash --include-untracked` would make of these files.

    It changes nothing else.
    """
    branch = refs.current(repository) or "(no branch)"
    where = f"{branch}: {run.read(repository, 'log', '-1', '--format=%h %s').strip()}"
    staged = _tree(repository)
    parents = ["HEAD", _commit(repository, staged, f"index on {where}", ["HEAD"])]
    if new:
        with run.using_index(scratch / "untracked"):
            parents.append(_commit(repository, _tree(repository, new), f"untracked files on {where}", []))
    with run.using_index(scratch / "tracked"):
        run.write(repository, "read-tree", staged)
        tree = _tree(repository, tracked)
    return _commit(repository, tree, f"On {branch}: {label}" if label else f"WIP on {where}", parents)


def apply(repository: Path, oid: str) -> bool:
    """Applies a stash. Returns False if only the files could be applied, and not their staging."""
    try:
        run.write(repository, "stash", "apply", "--index", oid)
    except run.RefusedError as error:
        if "without --index" not in error.words:
            raise
        run.write(repository, "-c", "stash.index=false", "stash", "apply", oid)
        return False
    return True


def entries(repository: Path, oid: str) -> dict[str, str]:
    """Reads the mode and id of every file in a stash, by path."""
    return index.committed(repository, commit=oid) | untracked(repository, oid)


def written_by(repository: Path, oid: str) -> list[str]:
    """Lists the files that applying the stash would write."""
    return [*index.differing(repository, f"{oid}^1", oid, "--diff-filter=d"), *untracked(repository, oid)]


def subject(repository: Path, number: int) -> str:
    """Returns what `git stash list` calls the stash."""
    return run.read(repository, "stash", "list", "-z", "--format=%gs").split("\0")[number]


def store(repository: Path, oid: str, message: str = "") -> None:
    message = message or run.read(repository, "log", "-1", "--format=%s", oid).strip()
    run.write(repository, "stash", "store", f"--message={message}", oid)


def drop(repository: Path, oid: str) -> bool:
    """Drops a stash, or returns False if it is not there.

    Git drops by number, so one that slid into its place is put back.
    """
    while (number := number_of(repository, oid)) is not None:
        dropped = _DROPPED.search(run.write(repository, "stash", "drop", f"stash@{{{number}}}"))
        if not dropped or dropped[1] == oid:
            return True
        store(repository, dropped[1])
    return False


def number_of(repository: Path, oid: str) -> int | None:
    return next((number for number, each in enumerate(log.stashes(repository)) if each.hash == oid), None)


def untracked(repository: Path, oid: str) -> dict[str, str]:
    return index.committed(repository, commit=f"{oid}^3") if log.resolve(repository, f"{oid}^3") else {}


def _tree(repository: Path, files: Collection[str] = ()) -> str:
    """Writes a tree of the index, once these files are in it as they are on disk."""
    index.stage_files(repository, files)
    return (
        run.read_bytes(repository, "write-tree", "--missing-ok", timeout=run.WRITE_SECONDS).decode().strip()
    )


def _commit(repository: Path, tree: str, message: str, parents: list[str]) -> str:
    command = ["commit-tree", "--no-gpg-sign", *(each for parent in parents for each in ("-p", parent)), tree]
    given = message.encode("utf-8", "surrogateescape")
    try:
        return run.read_bytes(repository, *command, given=given).decode().strip()
    except run.RefusedError:
        # As git does for a user who has not told it their name.
        nobody = ("-c", "user.name=git stash", "-c", "user.email=git@stash")
        return run.read_bytes(repository, *nobody, *command, given=given).decode().strip()
