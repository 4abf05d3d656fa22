"""Pushes one branch."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from ...core.errors import LooseEndsError, invalid
from ...core.text import count, printable_name
from ...git import clones, config, layout, log, refs, sending, transfer
from ...git.refs import Ref
from ...git.run import RefusedError
from ...journal import pushes
from ..database import DATABASE
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, GitResult
from . import destinations, gone_remotes, sync

_NOTHING_SENT = "That sent nothing, so there is nothing to undo."


@dataclass(frozen=True)
class Pushed(GitResult):
    # False when the remote had it all.
    sent: bool = False
    remote: str | None = None
    remote_branch: str | None = None
    # With the code PUSH_TARGET_UNCLEAR: the remote's branches to choose from, for `to`.
    choices: list[str] = field(default_factory=list)


def reported_push(
    checkout: Checkout,
    remote: str | None = None,
    branch: str | None = None,
    to: str | None = None,
    expected: str | None = None,
) -> Pushed:
    """Pushes as `push` does, with a refusal as the answer."""

    def attempt() -> Pushed:
        try:
            return push(checkout, remote, branch, to, expected)
        except sending.UnclearTargetError as error:
            return Pushed(False, error.detail, code=error.code, remote=error.remote, choices=error.choices)

    return checkouts.reported(Pushed, attempt)


def push(
    checkout: Checkout,
    remote: str | None = None,
    branch: str | None = None,
    to: str | None = None,
    expected: str | None = None,
) -> Pushed:
    """Sends the named or else the present branch. With `expected`, only while it is at that commit.

    `to` is its name on the remote, where that is unclear.
    """
    sync.require_valid(remote, branch)
    sync.require_valid(None, to)
    folder = checkout.folder
    with checkouts.writing(checkout) as change:
        branch = branch or refs.current(folder)
        own = (known := refs.read(folder)).get(f"{refs.LOCAL}{branch}")
        if not branch or not own:
            reason = f"{printable_name(branch)} has no commits here" if branch else "no branch is checked out"
            raise RefusedError("BRANCH_NOT_FOUND", f"There is nothing to push: {reason}.")
        if expected not in (None, own.hash):
            raise RefusedError("BRANCH_MOVED", f"{own.name} has moved, so nothing was pushed. Look again.")
        if not remote:
            sending.require_named_remote(folder, own.name)
        remote = sync.choose_remote(checkout, remote, own.push_remote)
        theirs = to or sending.target(folder, own, remote)
        is_first = not refs.under(refs.REMOTE, known) and layout.is_bare(checkout.repository)
        as_cloned = clones.untracked_commits(folder, known, [remote]) if is_first else ()
        new = len(log.on_no_remote(folder, own.hash, remote=remote, had=as_cloned))
        # Again, since the commit and its destination were read after the first check.
        checkout.require_as_shown()
        track = _should_track(checkout, own, remote, theirs, bool(to))
        try:
            with gone_remotes.noting(checkout.profile, checkout.project.id, folder, remote):
                said = pushes.send(change, own, remote, theirs, track=track)
        except RefusedError as error:
            if "[remote rejected]" in error.words and error.code == "GIT_FAILED":
                _note_refusal(checkout, f"{remote}/{theirs}", True)
                way = "If only that branch is protected, push under another name."
                raise sending.rejection(error, remote, theirs, way) from error
            if (
                not any(words in error.words for words in sending.IS_BEHIND)
                or error.code == sending.PARTLY_PUSHED
            ):
                raise
            # So that the row can say how they differ.
            with suppress(RefusedError):
                sync.fetch_branch(checkout, change, remote, theirs)
            detail = (
                f"{remote}/{theirs} has commits that {own.name} lacks. "
                "Merge them, rebase on them, or push under another name."
            )
            raise RefusedError("DIVERGED", detail, error.words) from error
        _note_refusal(checkout, f"{remote}/{theirs}", False)
        if "Everything up-to-date" in said.splitlines():
            message = f"Nothing was sent: {remote}/{theirs} already has all of {branch}."
            return Pushed(True, message, said, None, False, remote, theirs, why_final=_NOTHING_SENT)
        amount = f" ({count(new, 'commit')})" if 0 < new < log.MAX_UNPUSHED else ""
        message = change.done(f"Pushed {branch} to {remote}/{theirs}{amount}.", sending.WHY_FINAL)
    return Pushed(True, message, said, None, True, remote, theirs, why_final=sending.WHY_FINAL)


def push_as(checkout: Checkout, branch: str | None, name: str, expected: str | None) -> Pushed:
    """Sends a branch to a new one on its remote, or to the one that it was last sent to in this way."""
    branch, name = branch or refs.current(checkout.folder), name.strip()
    sync.require_valid(None, branch)
    sync.require_valid(None, name or " ")
    if not (to := destinations.of(checkout, branch)):
        raise RefusedError("NO_REMOTE", "It has no remote, or no branch is checked out.")
    sending.require_named_remote(checkout.folder, branch or "")
    name = name.removeprefix(refs.LOCAL).removeprefix(f"{to.remote}/")
    if name.startswith("refs/"):
        raise invalid("Give a branch's name, without refs/ before it.")
    with gone_remotes.noting(checkout.profile, checkout.project.id, checkout.folder, to.remote):
        tip = transfer.tip_there(checkout.folder, to.remote, name)
    key = (checkout.project.id, printable_name(branch or ""), printable_name(f"{to.remote}/{name}"))
    with DATABASE.read(checkout.profile.data_folder) as db:
        sent = db.execute(
            "SELECT tip FROM other_names WHERE (project_id, branch, theirs) = (?, ?, ?)", key
        ).fetchone()
    if tip and not (sent and sent["tip"] == tip):
        raise RefusedError(
            "BRANCH_EXISTS", f"{to.remote} has a branch named {name} already. Choose another name."
        )
    expected = expected or log.resolve(checkout.folder, f"{refs.LOCAL}{branch}")
    done = push(checkout, to.remote, branch, name, expected)
    with suppress(LooseEndsError), DATABASE.write(checkout.profile.data_folder) as db:
        db.execute("REPLACE INTO other_names VALUES (?, ?, ?, ?)", (*key, expected))
    return done


def _note_refusal(checkout: Checkout, theirs: str, is_refused: bool) -> None:
    """Remembers whether the remote's branch takes pushes, so that the row can offer another name."""
    if is_refused != (theirs in checkout.project.refused_pushes):
        adding, deleting = (
            "REPLACE INTO refused_pushes VALUES (?, ?)",
            "DELETE FROM refused_pushes WHERE project_id = ? AND theirs = ?",
        )
        with suppress(LooseEndsError), DATABASE.write(checkout.profile.data_folder) as db:
            db.execute(adding if is_refused else deleting, (checkout.project.id, printable_name(theirs)))


def _should_track(checkout: Checkout, own: Ref, remote: str, theirs: str, is_chosen: bool) -> bool:
    """Says whether the push should set the branch's upstream.

    An upstream that the user set stays, unless it is gone or the branch would look unpushed for ever.
    """
    folder = checkout.folder
    if is_chosen and theirs != own.name:
        return False
    if not own.upstream or own.upstream_remote == ".":
        return not re.search("[/:]", config.value(folder, f"branch.{own.name}.remote") or "")
    if remote != own.upstream_remote:
        return own.upstream_remote in gone_remotes.of(checkout)
    return theirs != own.upstream_branch and (is_chosen or sending.started_from_trunk(folder, own))
