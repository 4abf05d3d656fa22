"""Merges a reviewed commit into its base, and takes that back. Nothing here pushes."""

from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..core.text import printable_name, short_path, some
from ..git import log, merging, refs, run, worktrees
from ..git.run import RefusedError
from ..hermes.homes import Profile
from . import service, store
from .repositories import Repositories
from .service import Review
from .store import Conflict, Merge

MAX_SUBJECTS = 50


def merge(repositories: Repositories, profile: Profile, review: Review, squash: bool) -> Merge:
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    with repositories.writing(profile, repository):
        before = log.resolve(repository, refs.LOCAL + branch.base)
        if not before or log.resolve(repository, refs.LOCAL + branch.name) != branch.tip:
            raise service.changed()
        try:
            _free_checkout(repositories, profile, repository, branch.base)
            message = _message(review, before, squash)
            after = merging.make_commit(repository, before, branch.tip, message, squash=squash)
            made = Merge(str(repository), branch.name, branch.tip, branch.base, before, after)
            # Noted first, so that a process which dies leaves no merge that cannot be undone.
            store.note_merge(profile, review.id, made)
            # Hooks and signing take time, in which the user may have gone on working.
            checkout = _free_checkout(repositories, profile, repository, branch.base)
            if log.resolve(repository, refs.LOCAL + branch.base) != before:
                raise RefusedError("BASE_MOVED", f"{branch.base} moved meanwhile. Try again.")
            with repositories.replacing(profile, repository, checkout, before, after):
                merging.advance(repository, checkout, branch.base, before, after)
        except merging.ConflictError as conflict:
            store.note_conflict(profile, review.id, Conflict(branch.tip, before, conflict.files))
            detail = (
                f"Nothing was merged: {branch.name} conflicts with {branch.base} in {some(conflict.files)}. "
                "You can send the card back to resolve that."
            )
            raise RefusedError("CONFLICT", detail) from None
        except LooseEndsError as error:
            raise LooseEndsError(error.code, f"Nothing was merged. {error.detail}", error.status) from error
    return made


def undo(repositories: Repositories, profile: Profile, made: Merge) -> str:
    repository = Path(made.repository)
    with repositories.writing(profile, repository):
        now = log.resolve(repository, refs.LOCAL + made.base)
        if now != made.after:
            why = "that was undone already" if now == made.before else f"{made.base} has moved since"
            raise LooseEndsError("TOO_LATE", f"The merge cannot be undone: {why}.", 409)
        if merging.is_pushed(repository, made.after):
            detail = f"The merge has been pushed, so it stays. To reverse it, revert {made.after[:7]}."
            raise LooseEndsError("TOO_LATE", detail, 409)
        checkout = _free_checkout(repositories, profile, repository, made.base)
        # The branch may have been removed since, and nothing else would keep its commits.
        if not log.resolve(repository, refs.LOCAL + made.branch):
            run.write(repository, "branch", "--no-track", "--", made.branch, made.tip)
        with repositories.replacing(profile, repository, checkout, made.after, made.before):
            try:
                merging.retreat(repository, checkout, made.base, made.before, made.after)
            except RefusedError as error:
                raise RefusedError(error.code, f"The merge stays. {error.detail}") from error
    return f"The merge is undone, and {made.base} is back at {made.before[:7]}. The card keeps its status."


def _free_checkout(repositories: Repositories, profile: Profile, repository: Path, base: str) -> Path | None:
    """Finds the folder in which the base is checked out, if any.

    Raises if something else is at work there.
    """
    for each in worktrees.read(repository):
        if each.branch == base:
            repositories.require_free(profile, repository, each.path)
            return each.path
        if each.branch is None and merging.is_being_rewritten(each.path, base):
            where = printable_name(short_path(each.path))
            detail = f"{base} is being rebased or bisected in {where}. Finish that first."
            raise RefusedError("OPERATION_IN_PROGRESS", detail)
    return None


def _message(review: Review, base: str, squash: bool) -> str:
    assert review.place and review.branch
    title, branch = excerpt(review.card.title, 150), review.branch
    card = f"Kanban card: {review.card.board.name}/{review.card.id}\n"
    if not squash:
        return f"Merge branch '{branch.name}': {title}\n\n{card}"
    commits = reversed(log.between(review.place.repository, base, branch.tip, MAX_SUBJECTS))
    listed = "".join(f"* {commit.subject}\n" for commit in commits)
    return f"{title}\n\n{listed}\n{card}"
