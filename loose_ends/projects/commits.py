"""Lists commits, and makes them."""

from dataclasses import dataclass

from ..core.errors import InvalidInputError
from ..core.text import count, one_line, plain, spelled
from ..git import history, log, status
from ..git.run import RefusedError
from . import checkouts, pushing
from .checkouts import Checkout, Outcome
from .pushing import Pushed

MAX_MESSAGE = 500
MAX_DESCRIPTION = 20_000


@dataclass(frozen=True)
class Commit:
    hash: str
    message: str
    date: str
    author: str


@dataclass(frozen=True)
class Commits:
    commits: list[Commit]


@dataclass(frozen=True)
class NewCommit:
    message: str
    description: str = ""
    stage_all: bool = False
    # For a caller who saw staged files, which someone else may have committed since.
    staged_only: bool = False
    commit_and_push: bool = False


@dataclass(frozen=True)
class CommitOutcome(Outcome):
    hash: str | None = None
    # Null unless a push was asked for and the commit was made.
    push: Pushed | None = None


def recent(checkout: Checkout, limit: int) -> Commits:
    has_commits = log.resolve(checkout.folder, "HEAD")
    return Commits(list(map(shown, log.latest(checkout.folder, limit))) if has_commits else [])


def commit(checkout: Checkout, wanted: NewCommit) -> CommitOutcome:
    """Takes what is staged; with nothing staged, or `stage_all`, everything."""
    if not plain(wanted.message).strip():
        raise InvalidInputError({"message": "must not be blank"})
    folder, text = checkout.folder, plain(f"{wanted.message.strip()}\n\n{wanted.description}")
    with checkouts.changing(checkout):
        changes = status.read(folder).changes
        if conflicts := [spelled(change.path) for change in changes if change.is_conflict]:
            detail = (
                f"Resolve and stage {count(len(conflicts), 'conflict')} first, starting with {conflicts[0]}."
            )
            raise RefusedError("CONFLICT", detail)
        takes_staged = not wanted.stage_all and any(change.is_staged for change in changes)
        if wanted.staged_only and not takes_staged:
            raise RefusedError("NO_CHANGES", "Nothing is staged any more, so nothing was committed.")
        said = (history.commit_staged if takes_staged else history.commit_everything)(folder, text)
        made = log.resolve(folder, "HEAD") or ""
    pushed = pushing.reported_push(checkout) if wanted.commit_and_push else None
    what = "the staged changes" if takes_staged else "all changes"
    return CommitOutcome(True, f"Committed {what} as {made[:7]}.", said, hash=made, push=pushed)


def shown(commit: log.Commit) -> Commit:
    return Commit(commit.hash, one_line(commit.subject, 500), commit.date, one_line(commit.author, 100))
