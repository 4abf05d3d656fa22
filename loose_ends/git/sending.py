"""Works out a branch's name on a remote, sends it there, and reads a refusal."""

import re
from contextlib import suppress
from pathlib import Path

from ..core.secrets import excerpt
from . import config, log, ref_writes, refs, remotes, run, transfer, worktrees
from .refs import Ref
from .run import RefusedError

WHY_FINAL = "The remote has it, so that cannot be undone."
IS_BEHIND = ("(non-fast-forward)", "(fetch first)")
PARTLY_PUSHED = "PARTLY_PUSHED"
# A remote can have several addresses, and git reports on each.
_TAKEN = re.compile(r"(?m)^To (.+)\n +(?:\* \[new|\w+\.\.\w+ )")
_TRUNKS = ("main", "master", "trunk", "develop")
# After these, the remote certainly has not taken the push.
_PLAIN_REFUSALS = ("rejected]", "Authentication failed", "Permission denied", "terminal prompts disabled")
# Not GitHub's code GH013 alone, which also stands for a leaked secret.
_PROTECTED = re.compile(
    r"(?i)protected branch|branch \S* ?is protected|GH006|through a pull request|only .* pull requests"
)


class UnclearTargetError(RefusedError):
    def __init__(self, branch: str, remote: str, upstream: str) -> None:
        detail = (
            f"{branch} follows {remote}/{upstream}, which has another name. "
            f"Choose where it goes: to {upstream}, or to {branch}."
        )
        super().__init__("PUSH_TARGET_UNCLEAR", detail)
        self.remote, self.choices = remote, [upstream, branch]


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
    if default in ("current", "matching") or started_from_trunk(folder, own):
        return own.name
    raise UnclearTargetError(own.name, remote, own.upstream_branch)


def is_protection(error: RefusedError) -> bool:
    """Says whether the remote refused because the branch takes no direct push, whatever that holds."""
    return "[remote rejected]" in error.words and bool(_PROTECTED.search(error.words))


def rejection(error: RefusedError, remote: str, theirs: str, way: str) -> RefusedError:
    """Words the remote's refusal. `way` is what to do about it."""
    told = [
        line.removeprefix("remote:").strip()
        for line in error.words.splitlines()
        if line.startswith("remote:")
    ]
    why = excerpt(" ".join(told[:3] or re.findall(r"\[remote rejected\].*\((.*)\)", error.words)), 300)
    if "shallow update not allowed" in error.words:
        way = "It needs the older commits too. Run: git fetch --unshallow"
    detail = f"{remote} refused the push to {theirs}: {why.rstrip('.')}. {way}"
    return RefusedError(error.code, detail, error.words)


def started_from_trunk(folder: Path, own: Ref) -> bool:
    """Says whether it is a feature branch that follows the main branch only because it was made from it."""
    head = f"{refs.REMOTE}{own.upstream_remote}/HEAD"
    default = run.read(folder, "symbolic-ref", "--quiet", head, allowed=(0, 1, 128)).strip()
    if own.upstream_branch not in _TRUNKS and own.upstream != default:
        return False
    return own.name not in _TRUNKS or bool(log.resolve(folder, refs.LOCAL + own.upstream_branch))


def send(folder: Path, own: Ref, remote: str, theirs: str, *, track: bool, over: str = "") -> str:
    """Pushes the branch's commit, and returns what git said. It replaces `over`, if that is still there."""
    is_followed = bool(transfer.tracking_ref(folder, remote, theirs))
    copy = None if is_followed else transfer.local_copy(folder, remote, theirs)
    if copy and copy != own.full_name and _is_in_use(folder, copy, own):
        detail = f"Nothing was pushed: in this mirror, git would then overwrite your own branch {theirs}."
        raise RefusedError("BRANCH_EXISTS", detail)
    try:
        said = transfer.push(folder, remote, own.hash, theirs, over)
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


def _is_in_use(folder: Path, ref: str, own: Ref) -> bool:
    """Says whether that branch has commits of its own, or is checked out."""
    at = log.resolve(folder, ref)
    is_checked_out = any(ref == f"{refs.LOCAL}{each.branch}" for each in worktrees.read(folder))
    return bool(at) and (is_checked_out or log.merge_base(folder, at or "", own.hash) != at)


def _has_arrived(folder: Path, own: Ref, remote: str, theirs: str, error: RefusedError) -> bool:
    if any(words in error.words for words in _PLAIN_REFUSALS):
        return False
    with suppress(RefusedError):
        return transfer.tip_there(folder, remote, theirs) == own.hash
    return False
