"""Merges a reviewed commit into its base, takes that back, or pushes the base."""

from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from ..core.text import count, printable_name, some
from ..git import log, merging, ref_writes, refs, run, sending, transfer
from ..git.run import RefusedError
from ..hermes.homes import Profile
from ..journal import branches, changes, checkouts, merges, pushes
from ..journal import undo as journal
from ..journal.changes import Change
from . import landing, service, store
from .models import Base, Conflict, Merge, Review

MAX_SUBJECTS = 50
_AFTER_UNDO = "The card keeps its status."


def merge(profile: Profile, review: Review, squash: bool) -> tuple[Merge, str, str]:
    """Returns the merge, its receipt and its undo id."""
    assert review.place and review.branch
    repository, branch, base = review.place.repository, review.branch, review.branch.base
    with changes.begin(checkouts.of(profile, repository)) as change:
        known = refs.read(repository)
        tips = [each.hash for each in known.values() if each.name.endswith(branch.name)]
        now = known.get(refs.LOCAL + base.name)
        # A pull request can have gone on from the branch, to a commit that no branch here has.
        is_as_shown = (branch.local_tip or branch.tip) in tips or bool(review.pull and not branch.is_local)
        if not is_as_shown or (now and now.hash) != base.tip:
            raise service.changed()
        try:
            branches.free_checkout(change, base.name)
            after = _make_commit(change, review, squash)
            before = base.tip or _make_local(repository, base)
            if log.merge_base(repository, before, after) != before:
                raise RefusedError("NOT_AS_SHOWN", f"It would drop commits of {base.name}.")
            made = Merge(printable_name(repository), branch.name, branch.tip, base.name, before, after)
            # Noted first, so that the row of a process which dies still knows of it.
            store.note_merge(profile, review.id, made)
            merged = [branch.name, branch.tip]
            branches.move(change, base.name, before, after, "merge", merged=merged, note=_AFTER_UNDO)
        except merging.ConflictError as conflict:
            store.note_conflict(profile, review.id, Conflict(branch.tip, base.onto, conflict.files))
            detail = (
                f"Nothing was merged: {branch.name} conflicts with {base.name} in {some(conflict.files)}. "
                "You can send the card back to resolve that."
            )
            raise RefusedError("CONFLICT", detail) from None
        except changes.HalfDoneError:
            raise
        except LooseEndsError as error:
            raise LooseEndsError(error.code, f"Nothing was merged. {error.detail}", error.status) from error
        first = f", after bringing that up to {base.on_remote}" if before != base.onto else ""
        verb = "Squashed" if squash else "Merged"
        said = change.done(f"{verb} {made.branch} at {made.tip[:7]} into {made.base}{first}.")
    return made, said, change.entry_id


def undo(profile: Profile, made: Merge) -> str:
    facts = {"branch": made.base, "before": made.before, "after": made.after, "what": "merge", "is_new": True}
    more = {"merged": [made.branch, made.tip], "note": _AFTER_UNDO}
    return journal.run(profile, journal.entry_for_move(profile, Path(made.repository), facts | more)).message


def push_base(profile: Profile, review: Review) -> str:
    """Pushes the base as it was shown, and returns the receipt."""
    assert review.place and review.branch
    repository, base = review.place.repository, review.branch.base
    remote = base.push_to[0]
    with changes.begin(checkouts.of(profile, repository)) as change:
        own = refs.read(repository).get(refs.LOCAL + base.name)
        if not own or own.hash != base.tip:
            raise service.changed()
        sending.require_named_remote(repository, base.name)
        if (theirs := sending.target(repository, own, remote)) != base.name:
            raise RefusedError(
                "PUSH_TARGET_UNCLEAR", f"Git is set to send {base.name} to {theirs}. Push it with git."
            )
        try:
            said = pushes.send(change, own, remote, base.name, track=not own.upstream)
        except RefusedError as error:
            if "[remote rejected]" in error.words:
                way = (
                    "Open a pull request instead." if sending.is_protection(error) else "Nothing was pushed."
                )
                raise sending.rejection(error, remote, base.name, way) from error
            if any(words in error.words for words in sending.IS_BEHIND):
                transfer.fetch_branch(repository, remote, base.name)
                way = "Undo the merge and merge again, which then builds on them."
                raise RefusedError(
                    "DIVERGED", f"{remote}/{base.name} has commits that {base.name} lacks. {way}"
                ) from error
            raise
        if "Everything up-to-date" in said.splitlines():
            return f"Nothing was sent: {remote}/{base.name} already has all of {base.name}."
        amount = f" ({count(base.ahead, 'commit')})" if base.ahead else ""
        return change.done(f"Pushed {base.name} to {remote}/{base.name}{amount}.", sending.WHY_FINAL)


def catch_up_base(profile: Profile, review: Review) -> str:
    """Fast-forwards the base to a merge on its forge, for the cards that wait and would start from it."""
    if not (review.place and review.branch and review.is_missed_by_dependents):
        return ""
    repository, base = review.place.repository, review.branch.base
    if base.ahead or not base.tip:
        return ""
    with changes.begin(checkouts.of(profile, repository)) as change:
        branches.move(change, base.name, base.tip, base.remote_tip, "fast-forward")
        return change.done(f"Brought {base.name} up to {base.on_remote}.")


def _make_commit(change: Change, review: Review, squash: bool) -> str:
    """Makes the commit that holds just what was shown, on no branch yet."""
    assert review.place and review.branch
    repository, branch, onto = change.folder, review.branch, review.branch.base.onto
    if stranded := landing.stranded_submodules(review.place, branch):
        detail = f"It needs a commit of the submodule {some(stranded)} that only the worker's folder has."
        raise RefusedError("SUBMODULE_NOT_PUSHED", f"{detail} Push that submodule from there first.")
    with run.fetching_what_is_missing():
        shown = landing.result_of(repository, branch)
    if shown and shown.conflicts:
        raise merging.ConflictError(shown.conflicts)
    if shown and _has_files_of(repository, onto, shown.tree):
        raise RefusedError("NOTHING_TO_MERGE", f"{branch.base.name} has all of its changes already.")
    tip = _replayed(change, review, shown and shown.tree, squash) if branch.is_replayed else branch.tip
    after = merges.merge(change, onto, tip, _message(review, squash), squash=squash)
    if shown and not _has_files_of(repository, after, shown.tree):
        detail = "A hook or a setting would have made it other than the diff that you read. Use git."
        raise RefusedError("NOT_AS_SHOWN", detail)
    return after


def _replayed(change: Change, review: Review, tree: str | None, squash: bool) -> str:
    """Makes its own commits again on the base: one by one if that gives the same files, and else as one."""
    assert review.branch
    branch, onto = review.branch, review.branch.base.onto
    if tree is None:
        return merges.rebase(change, branch.tip, onto, branch.cut[0])
    if not squash and len(branch.cut) == 1:
        try:
            if _has_files_of(
                change.folder, tip := merges.rebase(change, branch.tip, onto, branch.cut[0]), tree
            ):
                return tip
        except RefusedError:  # An earlier commit may conflict where the last does not.
            pass
    return merging.commit_tree(change.folder, f"{tree}^{{tree}}", [onto], _message(review, squash=True))


def _has_files_of(repository: Path, one: str, other: str) -> bool:
    return len(set(run.read(repository, "rev-parse", f"{one}^{{tree}}", f"{other}^{{tree}}").split())) == 1


def _make_local(repository: Path, base: Base) -> str:
    """Makes a branch here for a base that only the remote has."""
    ref_writes.create(repository, refs.LOCAL + base.name, base.onto)
    transfer.set_upstream(repository, base.name, base.remote, base.name)
    return base.onto


def _message(review: Review, squash: bool) -> str:
    assert review.place and review.branch
    # The card's id lets its exclusions reach the title here too, so it stands where no excerpt cuts it off.
    title, mark, branch = excerpt(review.card.title, 80), f"({review.card.id})", review.branch
    card = f"Kanban card: {review.card.board.name}/{review.card.id}\n"
    if not squash:
        return f"Merge branch '{branch.name}' {mark}: {title}\n\n{card}"
    commits = log.between(review.place.repository, [branch.base.onto, *branch.cut], branch.tip, MAX_SUBJECTS)
    listed = "".join(f"* {commit.subject}\n" for commit in reversed(commits))
    return f"{title} {mark}\n\n{listed}\n{card}"
