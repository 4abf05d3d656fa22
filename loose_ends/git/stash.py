"""The list of stashes."""

import re
from pathlib import Path

from . import log, run

_DROPPED = re.compile(r"^Dropped .*\(([0-9a-f]{40,64})\)$", re.MULTILINE)


def subject(repository: Path, number: int) -> str:
    """What `git stash list` calls it."""
    return run.read(repository, "stash", "list", "-z", "--format=%gs").split("\0")[number]


def store(repository: Path, oid: str, message: str) -> None:
    run.write(repository, "stash", "store", f"--message={message}", oid)


def drop(repository: Path, oid: str) -> bool:
    """False if it is not there. Git drops by number, so one that slid into its place is put back."""
    while (number := number_of(repository, oid)) is not None:
        dropped = _DROPPED.search(run.write(repository, "stash", "drop", f"stash@{{{number}}}"))
        if not dropped or dropped[1] == oid:
            return True
        store(repository, dropped[1], run.read(repository, "log", "-1", "--format=%s", dropped[1]).strip())
    return False


def number_of(repository: Path, oid: str) -> int | None:
    return next((number for number, each in enumerate(log.stashes(repository)) if each.hash == oid), None)
