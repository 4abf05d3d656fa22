"""Makes, moves and deletes refs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import log, run


def tips(repository: Path, *prefixes: str) -> dict[str, str]:
    """Reads the id of each ref under these prefixes, by full name.

    One that only names another is left out.
    """
    listed = run.read_names(
        repository, "for-each-ref", "--format=%(objectname) %(refname) %(symref)", *prefixes
    )
    rows = (line.split(" ") for line in listed.split("\n") if line)
    return {name: oid for oid, name, points_to in rows if not points_to}


def create(repository: Path, ref: str, oid: str) -> None:
    """Creates a ref. Fails if it exists."""
    run.write(repository, "update-ref", ref, oid, "")


def replay(repository: Path, ref: str, logged: Iterable[Sequence[Any]]) -> None:
    """Creates a ref by way of these entries of its reflog: each a commit, its time and what was done."""
    for commit, at, what in (each for each in logged if log.resolve(repository, each[0])):
        with run.with_variables_for_writes(GIT_COMMITTER_DATE=f"@{at} +0000"):
            run.write(repository, "update-ref", "--create-reflog", "-m", what or "loose-ends", ref, commit)


def move(repository: Path, ref: str, oid: str) -> None:
    run.write(repository, "update-ref", "--no-deref", ref, oid)


def set_all(repository: Path, wanted: Mapping[str, str | None]) -> None:
    """Moves each ref to its id, or deletes it, in one transaction."""
    if wanted:
        lines = (f"update {ref} {oid}\n" if oid else f"delete {ref}\n" for ref, oid in wanted.items())
        run.write(
            repository, "update-ref", "--stdin", given="".join(lines).encode("utf-8", "surrogateescape")
        )


def attach_head(repository: Path, ref: str) -> None:
    """Points HEAD at the ref. It touches no file."""
    run.write(repository, "symbolic-ref", "HEAD", ref)


def delete_branch(repository: Path, branch: str) -> str | None:
    """Deletes the branch. Returns the commit that it had by then, as git tells it."""
    said = run.write(repository, "-c", "core.abbrev=40", "branch", "--delete", "--force", "--", branch)
    return was[1] if (was := re.search(r"\(was ([0-9a-f]+)\)", said)) else None
