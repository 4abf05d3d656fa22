"""Pushes one branch, and adds the remote to push to."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...core.secrets import excerpt
from ...core.text import count, printable_name
from ...git import config, log, ref_writes, refs, remotes, run, transfer
from ...git.refs import Ref
from ...git.run import RefusedError
from ..workbench import checkouts
from ..workbench.checkouts import Checkout, GitResult
from . import gone_remotes, sync

MAX_ADDRESS = 2000
WHY_FINAL = "The remote has it, so that cannot be undone."
PARTLY_PUSHED = "PARTLY_PUSHED"
# A remote can have several addresses, and git reports on each.
_TAKEN = re.compile(r"(?m)^To (.+)\n +(?:\* \[new|\w+\.\.\w+ )")
_TRUNKS = ("main", "master", "trunk", "develop")
_URL = re.compile(r"(?:https?|ssh|git|file)://[^\s-]\S*", re.IGNORECASE)
_SCP = re.compile(r"(?:\w[\w.+-]*@)?\w[\w.-]+:(?!:|//)\S+")
_LOGIN = re.compile(r"https?://[^/]*@|\w+://[^/@]*:[^/]*@", re.IGNORECASE)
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
    with checkouts.writing(checkout):
        branch = branch or refs.current(folder)
        own = refs.read(folder).get(f"{refs.LOCAL}{branch}")
        if not branch or not own:
            reason = f"{printable_name(branch)} has no commits here" if branch else "no branch is checked out"
            raise RefusedError("BRANCH_NOT_FOUND", f"There is nothing to push: {reason}.")
        if expected not in (None, own.hash):
            raise RefusedError("BRANCH_MOVED", f"{own.name} has moved, so nothing was pushed. Look again.")
        if not remote:
            require_named_remote(folder, own.name)
        remote = sync.choose_remote(checkout, remote, own.push_remote)
        theirs = to or target(folder, own, remote)
        new = len(log.on_no_remote(folder, own.hash))
        # Again, since the commit and its destination were read after the first check.
        checkouts.require_as_shown(checkout)
        with gone_remotes.noting(checkout.profile, checkout.project.id, folder, remote):
            said = _send(
                folder, own, remote, theirs, track=_should_track(folder, own, remote, theirs, bool(to))
            )
    if "Everything up-to-date" in said.splitlines():
        message = f"Nothing was sent: {remote}/{theirs} already has all of {branch}."
        return Pushed(
            True,
            message,
            said,
            None,
            False,
            remote,
            theirs,
            why_final="That sent nothing, so there is nothing to undo.",
        )
    amount = f" ({count(new, 'commit')})" if 0 < new < log.MAX_UNPUSHED else ""
    return Pushed(
        True,
        f"Pushed {branch} to {remote}/{theirs}{amount}.",
        said,
        None,
        True,
        remote,
        theirs,
        why_final=WHY_FINAL,
    )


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


def add_remote(checkout: Checkout, address: str, name: str = "origin") -> GitResult:
    """Adds a remote. It sends nothing."""
    sync.require_valid(name or " ", None)
    address = _checked_address(address.strip())
    with checkouts.writing(checkout):
        if name in remotes.read(checkout.folder):
            raise RefusedError("REMOTE_EXISTS", f"It has a remote named {name} already.")
        transfer.add_remote(checkout.folder, name, address)
        added = remotes.read(checkout.folder)[name]
    message = f"Added the remote {name}, at {added}. Nothing has been pushed yet."
    return GitResult(True, message, why_final="That is not undone here. Use: git remote remove")


def _checked_address(address: str) -> str:
    if _LOGIN.match(address):
        detail = (
            "Leave the login out of the address, where git would store it as plain text. "
            "Use a credential helper or SSH."
        )
        raise RefusedError("INVALID_ADDRESS", detail)
    if len(address) <= MAX_ADDRESS and address.isprintable():
        if _URL.fullmatch(address) or _SCP.fullmatch(address):
            return address
        with suppress(OSError, RuntimeError):
            if (path := Path(address).expanduser()).is_absolute() and path.is_dir():
                return str(path)
    detail = (
        f"“{excerpt(address, 80)}” is not an address. Give one like https://example.com/me/app.git or "
        "git@example.com:me/app.git, or the full path of a repository."
    )
    raise RefusedError("INVALID_ADDRESS", detail)


def _started_from_trunk(folder: Path, own: Ref) -> bool:
    """Says whether it is a feature branch that follows the main branch only because it was made from it."""
    head = f"{refs.REMOTE}{own.upstream_remote}/HEAD"
    default = run.read(folder, "symbolic-ref", "--quiet", head, allowed=(0, 1, 128)).strip()
    if own.upstream_branch not in _TRUNKS and own.upstream != default:
        return False
    return own.name not in _TRUNKS or bool(log.resolve(folder, refs.LOCAL + own.upstream_branch))


def _should_track(folder: Path, own: Ref, remote: str, theirs: str, is_chosen: bool) -> bool:
    """Says whether the push should set the branch's upstream.

    An upstream that the user set stays, unless the branch would look unpushed against it for ever.
    """
    if not own.upstream or own.upstream_remote == ".":
        return not re.search("[/:]", config.value(folder, f"branch.{own.name}.remote") or "")
    leaves_upstream = remote == own.upstream_remote and theirs != own.upstream_branch
    return leaves_upstream and (is_chosen or _started_from_trunk(folder, own))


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
