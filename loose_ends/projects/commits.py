"""Commits and stashes."""

from dataclasses import dataclass

from ..core.errors import InvalidInputError
from ..core.text import count, one_line, plain, spelled
from ..git import history, layout, log, status
from ..git.run import RefusedError
from . import checkouts, sync
from .checkouts import Checkout, Outcome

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
class Stashes:
    stashes: list[Commit]


@dataclass(frozen=True)
class CommitOutcome(Outcome):
    hash: str | None = None
    # Null unless a push was asked for and the commit was made.
    push: Outcome | None = None


def recent(checkout: Checkout, limit: int) -> Commits:
    has_commits = log.resolve(checkout.folder, "HEAD")
    return Commits(list(map(_shown, log.latest(checkout.folder, limit))) if has_commits else [])


def commit(
    checkout: Checkout, message: str, description: str, stage_all: bool, and_push: bool
) -> CommitOutcome:
    """Takes what is staged; with nothing staged, or `stage_all`, everything."""
    if not plain(message).strip():
        raise InvalidInputError({"message": "must not be blank"})
    folder, text = checkout.folder, plain(f"{message.strip()}\n\n{description}")
    with checkouts.changing(checkout):
        changes = status.read(folder).changes
        if conflicts := [spelled(change.path) for change in changes if change.is_conflict]:
            detail = (
                f"Resolve and stage {count(len(conflicts), 'conflict')} first, starting with {conflicts[0]}."
            )
            raise RefusedError("CONFLICT", detail)
        takes_staged = not stage_all and any(change.is_staged for change in changes)
        said = (history.commit_staged if takes_staged else history.commit_everything)(folder, text)
        made = log.resolve(folder, "HEAD") or ""
    pushed = checkouts.reported(Outcome, lambda: sync.push(checkout)) if and_push else None
    what = "the staged changes" if takes_staged else "all changes"
    return CommitOutcome(True, f"Committed {what} as {made[:7]}.", said, hash=made, push=pushed)


def stashes(checkout: Checkout) -> Stashes:
    return Stashes(list(map(_shown, log.stashes(checkout.folder))))


def stash(checkout: Checkout) -> Outcome:
    with checkouts.changing(checkout):
        require_no_operation(checkout)
        if not history.stash(checkout.folder):
            raise RefusedError("NO_CHANGES", "There is nothing to stash.")
    return Outcome(True, "Stashed all changes, untracked files too.")


def pop(checkout: Checkout, stash_hash: str | None) -> Outcome:
    """By its id, since numbers shift whenever anyone stashes."""
    with checkouts.changing(checkout):
        listed = log.stashes(checkout.folder)
        number = next((n for n, each in enumerate(listed) if stash_hash in (None, each.hash)), None)
        if number is None:
            raise RefusedError("STASH_NOT_FOUND", "That stash is not there. It may have been popped already.")
        # Git would write conflict markers into staged work, and no copy of that exists.
        if any(not change.is_untracked for change in status.read(checkout.folder).changes):
            raise RefusedError("WORKTREE_DIRTY", "Commit or stash the present changes first.")
        try:
            said = history.pop(checkout.folder, number)
        except RefusedError as error:
            detail = "The stash did not apply cleanly, and is kept. Check the changed files."
            raise RefusedError(error.code, detail, error.words) from error
    return Outcome(True, f"Brought back “{one_line(listed[number].subject, 80)}”.", said)


def require_no_operation(checkout: Checkout) -> None:
    """A stash or a switch would make git forget it."""
    if operation := layout.half_done_operation(checkout.folder):
        raise RefusedError(
            "OPERATION_IN_PROGRESS", f"A {operation} is in progress. Finish or abort it first."
        )


def _shown(commit: log.Commit) -> Commit:
    return Commit(commit.hash, one_line(commit.subject, 500), commit.date, one_line(commit.author, 100))
