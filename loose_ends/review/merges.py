"""Merges a reviewed commit into its base, and takes that back. Nothing here pushes."""

from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..core.text import some
from ..git import log, merging, refs
from ..git.run import RefusedError
from ..hermes.homes import Profile
from ..journal import branches, changes, checkouts, merges
from ..journal import undo as journal
from . import service, store
from .service import Review
from .store import Conflict, Merge

MAX_SUBJECTS = 50
_AFTER_UNDO = "The card keeps its status."


def merge(profile: Profile, review: Review, squash: bool) -> tuple[Merge, str, str]:
    """Returns the merge, its receipt and its undo id."""
    assert review.place and review.branch
    repository, branch = review.place.repository, review.branch
    with changes.begin(checkouts.of(profile, repository)) as change:
        before = log.resolve(repository, refs.LOCAL + branch.base)
        if not before or log.resolve(repository, refs.LOCAL + branch.name) != branch.tip:
            raise service.changed()
        try:
            branches.free_checkout(change, branch.base)
            after = merges.merge(change, before, branch.tip, _message(review, before, squash), squash=squash)
            made = Merge(str(repository), branch.name, branch.tip, branch.base, before, after)
            # Noted first, so that the row of a process which dies still knows of it.
            store.note_merge(profile, review.id, made)
            merged = [branch.name, branch.tip]
            branches.move(change, branch.base, before, after, "merge", merged=merged, note=_AFTER_UNDO)
        except merging.ConflictError as conflict:
            store.note_conflict(profile, review.id, Conflict(branch.tip, before, conflict.files))
            detail = (
                f"Nothing was merged: {branch.name} conflicts with {branch.base} in {some(conflict.files)}. "
                "You can send the card back to resolve that."
            )
            raise RefusedError("CONFLICT", detail) from None
        except changes.HalfDoneError:
            raise
        except LooseEndsError as error:
            raise LooseEndsError(error.code, f"Nothing was merged. {error.detail}", error.status) from error
        said = change.done(
            f"{'Squashed' if squash else 'Merged'} {made.branch} at {made.tip[:7]} into {made.base}."
        )
    return made, said, change.entry_id


def undo(profile: Profile, made: Merge) -> str:
    facts = {"branch": made.base, "before": made.before, "after": made.after, "what": "merge", "is_new": True}
    more = {"merged": [made.branch, made.tip], "note": _AFTER_UNDO}
    return journal.run(profile, journal.entry_for_move(profile, Path(made.repository), facts | more)).message


def _message(review: Review, base: str, squash: bool) -> str:
    assert review.place and review.branch
    title, branch = excerpt(review.card.title, 150), review.branch
    card = f"Kanban card: {review.card.board.name}/{review.card.id}\n"
    if not squash:
        return f"Merge branch '{branch.name}': {title}\n\n{card}"
    commits = reversed(log.between(review.place.repository, base, branch.tip, MAX_SUBJECTS))
    listed = "".join(f"* {commit.subject}\n" for commit in commits)
    return f"{title}\n\n{listed}\n{card}"
