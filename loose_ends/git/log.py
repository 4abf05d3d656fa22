"""Commits, and who the user is to git."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ..core.secrets import without_logins
from . import run
from .status import Status

MAX_UNPUSHED = 10_000
_FORMAT = "--format=" + "%x00".join(("%H", "%ct", "%cI", "%an", "%ae", "%s"))


class Commit(NamedTuple):
    hash: str
    at: float
    # ISO 8601, in the committer's zone.
    date: str
    author: str
    email: str
    subject: str


def latest(repository: Path, limit: int) -> list[Commit]:
    return parse(run.read(repository, "log", f"-{limit}", "-z", "--encoding=UTF-8", _FORMAT, "HEAD", "--"))


def between(repository: Path, bases: Iterable[str], tip: str, limit: int) -> list[Commit]:
    """Lists the commits of `tip` that the `bases` lack, the newest first. All are ids."""
    options = (f"-{limit}", "-z", "--encoding=UTF-8", _FORMAT)
    return parse(run.read(repository, "log", *options, tip, *(f"^{each}" for each in bases), "--"))


def of_tip(repository: Path, tip: str, limit: int) -> list[Commit]:
    """Lists the tip's latest commits that no remote has.

    If a remote that is gone seems to have them all, it simply lists the latest.
    """
    command = ("log", f"-{limit}", "-z", "--encoding=UTF-8", _FORMAT, tip)
    return parse(
        run.read(repository, *command, "--not", "--remotes", "--") or run.read(repository, *command, "--")
    )


def merge_base(repository: Path, one: str, other: str) -> str | None:
    """Finds where two commits parted. None if they share no history."""
    return run.read(repository, "merge-base", one, other, allowed=(0, 1)).strip() or None


def stashes(repository: Path) -> list[Commit]:
    """Lists the stashes, the newest first, so that the position of each is its number."""
    return parse(run.read(repository, "stash", "list", "-z", "--encoding=UTF-8", _FORMAT))


def may_have_commits_since(repository: Path, since: float) -> bool:
    """Says whether a commit may have been made since then.

    A commit writes to the reflog, so an old reflog saves starting git.
    """
    try:
        return (repository / ".git" / "logs" / "HEAD").stat().st_mtime >= since
    except OSError:
        return True


def parse(output: str) -> list[Commit]:
    fields = iter(output.split("\0"))
    return [
        # The subject of a merge can quote the address that was pulled.
        Commit(oid, seconds(at), date, author, email, without_logins(subject))
        for oid, at, date, author, email, subject in zip(*[fields] * 6, strict=False)
    ]


def seconds(written: str) -> float:
    return float(written) if written.isdecimal() and len(written) < 12 else 0.0


def on_no_remote(
    repository: Path, *tips: str, remote: str | None = None, had: Iterable[str] = ()
) -> set[str]:
    """Finds the commits behind these tips that no remote, or not that one, had at the last fetch."""
    limit, known = f"--max-count={MAX_UNPUSHED}", f"--remotes={remote}/*" if remote else "--remotes"
    asked = ("rev-list", limit, "--ignore-missing", "--stdin", *tips, "--not", known, "--")
    return set(
        run.read_bytes(repository, *asked, given="".join(f"^{each}\n" for each in had).encode())
        .decode()
        .split()
    )


def unpushed_count(repository: Path, status: Status) -> int:
    """Counts the unpushed commits of this branch alone. A repository with no remote has nowhere to push."""
    if status.ahead == 0 or not status.head:
        return 0
    if status.ahead is None and not run.read(repository, "for-each-ref", "--count=1", "refs/remotes"):
        return 0
    return len(on_no_remote(repository, "HEAD"))


def is_on_no_branch(repository: Path, head: str = "HEAD") -> bool:
    """Says whether a detached HEAD is all that keeps some commit."""
    kept = ("--branches", "--tags", "--remotes")
    return bool(run.read(repository, "rev-list", "--max-count=1", head, "--not", *kept, "--"))


def ahead_and_behind(repository: Path, ref: str, own: str = "HEAD") -> tuple[int, int]:
    ahead, behind = run.read(
        repository, "rev-list", "--left-right", "--count", f"{own}...{ref}", "--"
    ).split()
    return int(ahead), int(behind)


def count(repository: Path, ref: str) -> int:
    return int(run.read(repository, "rev-list", "--count", ref, "--"))


def resolve(repository: Path, name: str) -> str | None:
    """Returns the id of the commit that a branch, tag or id names."""
    options = ("--verify", "--quiet", "--end-of-options")
    return (
        run.read(repository, "rev-parse", *options, f"{name}^{{commit}}", allowed=(0, 1, 128)).strip() or None
    )


def own_email(folder: Path) -> str:
    return run.read(folder, "config", "--global", "--includes", "user.email", allowed=(0, 1, 128)).strip()
