"""Recent commits, and who the user is to git."""

from dataclasses import dataclass
from pathlib import Path

from . import run

_FIELDS = ("%ct", "%an", "%ae", "%s")


@dataclass(frozen=True)
class Commit:
    at: float
    author: str
    email: str
    subject: str


def latest(repository: Path, limit: int) -> list[Commit]:
    layout = "%x00".join(_FIELDS)
    return parse(run.read(repository, "log", f"-{limit}", "-z", "--encoding=UTF-8", f"--format={layout}"))


def may_have_commits_since(repository: Path, since: float) -> bool:
    """A commit writes to the reflog, so an old reflog saves starting git."""
    try:
        return (repository / ".git" / "logs" / "HEAD").stat().st_mtime >= since
    except OSError:
        return True


def parse(output: str) -> list[Commit]:
    fields = iter(output.split("\0"))
    return [
        Commit(float(at) if at.isdecimal() else 0.0, author, email, subject)
        for at, author, email, subject in zip(fields, fields, fields, fields, strict=False)
    ]


def own_email(folder: Path) -> str:
    return run.read(folder, "config", "--global", "--includes", "user.email", allowed=(0, 1, 128)).strip()
