"""Pushes one branch."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ...core.text import count, printable_name
from ...git import clones, config, layout, log, ref_writes, refs, remotes, run, transfer
from ...git.refs import Ref
from ...git.run import RefusedError
from ..database import DATABASE
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, GitResult
from . import destinations, gone_remotes, sync

WHY_FINAL = "The remote has it, so that cannot be undone."
_NOTHING_SENT = "That sent nothing, so there is nothing to undo."
_IS_BEHIND = ("(non-fast-forward)", "(fetch first)")
PARTLY_PUSHED = "PARTLY_PUSHED"
# A remote can have several addresses, and git reports on each.
_TAKEN = re.compile(r"(?m)^To (.+)\n +(?:\* \[new|\w+\.\.\w+ )")
_TRUNKS = ("main", "master", "trunk", "develop")
# After these, the remote certainly has not taken the push.
_PLAIN_REFUSALS = ("rejected]", "Authentication failed", "Permission denied", "terminal prompts disabled")


@dataclass(frozen=True)
class Pushed(GitResult):
    # False when the remote had it all.
    sent: bool = False
    remote: str | None = None
    remote_branch: str | None = None
    # With the code PUSH_TARGET_UNCLEAR: the remote's branches to choose from, for `to`.
    choices: list[str] = field(default_factory=list)


class UnclearTargetError(RefusedError):
    def __init__(self, branch: str, remote: str, upstream: str) -> None:
        detail = (
            f"{branch} follows {remote}/{upstream}, which has another name. "
            f"Choose where it goes: to {upstream}, or to {branch}."
        )
        super().__init__("PUSH_TARGET_UNCLEAR", detail)
        self.remote, self.choices = remote, [upstream, branch]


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
        except UnclearTargetError as error:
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
            require_named_remote(folder, own.name)
        remote = sync.choose_remote(checkout, remote, own.push_remote)
        theirs = to or target(folder, own, remote)
        is_first = not refs.under(refs.REMOTE, known) and layout.is_bare(checkout.repository)
        as_cloned = clones.untracked_commits(folder, known, [remote]) if is_first else ()
        new = len(log.on_no_remote(folder, own.hash, remote=remote, had=as_cloned))
        # Again, since the commit and its destination were read after the first check.
        checkout.require_as_shown()
        track = _should_track(checkout, own, remote, theirs, bool(to))
        try:
            with gone_remotes.noting(checkout.profile, checkout.project.id, folder, remote):
                said = _send(folder, own, remote, theirs, track=track)
        except RefusedError as error:
            if "[remote rejected]" in error.words and error.code == "GIT_FAILED":
                _note_refusal(checkout, f"{remote}/{theirs}", True)
                raise _rejected(error, remote, theirs) from error
            if not any(words in error.words for words in _IS_BEHIND) or error.code == PARTLY_PUSHED:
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
        message = change.done(f"Pushed {branch} to {remote}/{theirs}{amount}.", WHY_FINAL)
    return Pushed(True, message, said, None, True, remote, theirs, why_final=WHY_FINAL)


def require_named_remote(folder: Path, branch: str) -> None:
    """Refuses a branch that is set to go to a bare address.

    Git can send it there. Sending it to a remote instead would publish it elsewhere.
    """
    keys = (f"branch.{branch}.pushRemote", "remote.pushDefault", f"branch.{branch}.remote")
    configured = next(filter(None, (config.value(folder, key) for key in keys)), "")
    if re.search("[/:]", configured) and configured not in remotes.read(folder):
        where = excerpt(remotes.clean(configured), 200)
        detail = f"It is set to go to {where}, which is not a remote by name. Push it with git."
        raise RefusedError("NO_REMOTE", detail)


def target(folder: Path, own: Ref, remote: str) -> str:
    """Returns the branch's name on the remote, by the user's settings. Refuses if they leave it open."""
    if configured := transfer.configured_target(folder, remote, own.name):
        return configured
    if remote != own.upstream_remote or own.upstream_branch in ("", own.name):
        return own.name
    default = config.value(folder, "push.default")
    if default in ("upstream", "tracking"):
        return own.upstream_branch
    if default in ("current", "matching") or _started_from_trunk(folder, own):
        return own.name
    raise UnclearTargetError(own.name, remote, own.upstream_branch)


def push_as(checkout: Checkout, branch: str | None, name: str, expected: str | None) -> Pushed:
    """Sends a branch to a new one on its remote, or to the one that it was last sent to in this way."""
    branch, name = branch or refs.current(checkout.folder), name.strip()
    sync.require_valid(None, branch)
    sync.require_valid(None, name or " ")
    if not (to := destinations.of(checkout, branch)):
        raise RefusedError("NO_REMOTE", "It has no remote, or no branch is checked out.")
    require_named_remote(checkout.folder, branch or "")
    name = name.removeprefix(refs.LOCAL).removeprefix(f"{to.remote}/")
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


def _rejected(error: RefusedError, remote: str, theirs: str) -> RefusedError:
    told = [
        line.removeprefix("remote:").strip()
        for line in error.words.splitlines()
        if line.startswith("remote:")
    ]
    why = excerpt(" ".join(told[:3] or re.findall(r"\[remote rejected\].*\((.*)\)", error.words)), 300)
    way = "If only that branch is protected, push under another name."
    if "shallow update not allowed" in error.words:
        way = "It needs the older commits too. Run: git fetch --unshallow"
    detail = f"{remote} refused the push to {theirs}: {why.rstrip('.')}. {way}"
    return RefusedError(error.code, detail, error.words)


def _started_from_trunk(folder: Path, own: Ref) -> bool:
    """Says whether it is a feature branch that follows the main branch only because it was made from it."""
    head = f"{refs.REMOTE}{own.upstream_remote}/HEAD"
    default = run.read(folder, "symbolic-ref", "--quiet", head, allowed=(0, 1, 128)).strip()
    if own.upstream_branch not in _TRUNKS and own.upstream != default:
        return False
    return own.name not in _TRUNKS or bool(log.resolve(folder, refs.LOCAL + own.upstream_branch))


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
    return theirs != own.upstream_branch and (is_chosen or _started_from_trunk(folder, own))


def _send(folder: Path, own: Ref, remote: str, theirs: str, *, track: bool) -> str:
    is_followed = bool(transfer.tracking_ref(folder, remote, theirs))
    try:
        said = transfer.push(folder, remote, own.hash, theirs)
    except RefusedError as error:
        if "submodule paths contain changes that can" in error.words:
            detail = (
                f"Nothing was pushed: {own.name} needs commits of a submodule that are on no remote. "
                "Push the submodule first."
            )
            raise RefusedError("SUBMODULE_NOT_PUSHED", detail, error.words) from error
        if taken := _TAKEN.search(error.words):
            address = excerpt(remotes.clean(taken[1]), 200)
            detail = f"{address} has {own.name}, but another address of {remote} does not."
            raise RefusedError(PARTLY_PUSHED, f"{detail} Push it there with git.", error.words) from error
        if not _has_arrived(folder, own, remote, theirs, error):
            raise
        # The connection broke after the remote took it. This sends nothing, and lets git note that.
        said, is_followed = "", False
        with suppress(RefusedError):
            transfer.push(folder, remote, own.hash, theirs)
    if not is_followed:
        ref_writes.move(folder, transfer.follow(folder, remote, theirs), own.hash)
    if track:
        # The push is done, and git too only warns when it cannot write the config.
        with suppress(RefusedError):
            transfer.set_upstream(folder, own.name, remote, theirs)
    return said


def _has_arrived(folder: Path, own: Ref, remote: str, theirs: str, error: RefusedError) -> bool:
    if any(words in error.words for words in _PLAIN_REFUSALS):
        return False
    with suppress(RefusedError):
        return transfer.tip_there(folder, remote, theirs) == own.hash
    return False
