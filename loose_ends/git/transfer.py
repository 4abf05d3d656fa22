"""Talks to remotes. Nothing here skips a hook, or replaces a commit that the caller has not named."""

import re
from pathlib import Path

from ..core.secrets import without_logins
from . import config, layout, refs, run

_ASK_SECONDS, _FETCH_SECONDS = 20, 120
_DESTINATION_KEYS = (
    r"^(remote\.(pushdefault|.*\.(url|pushurl|push|receivepack|vcs))|push\.default|url\..*insteadof"
    r"|branch\..*\.(remote|pushremote|merge))$"
)
_OFF = ("no", "false", "off", "0")


def add_remote(repository: Path, name: str, address: str) -> None:
    run.write(repository, "remote", "add", "--", name, address)


def fetch(repository: Path, remote: str) -> str:
    """Fetches every branch that the clone follows. Its copies of those that were deleted there go."""
    refspecs = config.values(repository, f"remote.{remote}.fetch")
    targets = [each.partition(":")[2] for each in refspecs]
    # Those that `follow` has added narrow nothing.
    has_none = all(re.match(rf"\+{refs.LOCAL}.*[^/]\*:", each) for each in refspecs) and (
        not refspecs or layout.is_bare(layout.main_worktree(repository) or repository)
    )
    if has_none or any(each.startswith(("refs/*", refs.LOCAL)) for each in targets):
        # A bare clone would note nothing, and a mirror would overwrite the user's own branches.
        copies = f"+{refs.LOCAL}*:{refs.REMOTE}{remote}/*"
        options = ("--prune", "--no-prune-tags", "--refmap=")
        return run.write(repository, "fetch", *options, "--", remote, copies, may_stop=True)
    # Where the remote's refs land on tags, pruning would delete the user's own.
    is_safe = all(each.startswith(refs.REMOTE) for each in targets if each)
    pruning = ("--prune", "--no-prune-tags") if is_safe else ("--no-prune",)
    return run.write(repository, "fetch", *pruning, "--", remote, may_stop=True)


def fetch_branch(repository: Path, remote: str, branch: str) -> str:
    """Fetches one branch, and returns the ref of its copy.

    Fails if the remote has none such, whatever an old copy says.
    """
    ref = tracking_ref(repository, remote, branch) or f"{refs.REMOTE}{remote}/{branch}"
    run.write(repository, "fetch", "--refmap=", "--", remote, f"+{refs.LOCAL}{branch}:{ref}", may_stop=True)
    return follow(repository, remote, branch)


def fetch_commits(repository: Path, remote: str, *names: str) -> None:
    """Fetches the commits of these refs, and changes no ref here."""
    options = ("--refmap=", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc")
    run.write(repository, "fetch", *options, "--", remote, *names, timeout=_FETCH_SECONDS)


def push(repository: Path, remote: str, commit: str, theirs: str, over: str = "") -> str:
    """Sends that commit and nothing else: no tag, no submodule, and no commit made meanwhile.

    With `over`, it replaces the remote's branch, provided that is at that very commit.
    """
    # With both sides spelled out, a configured refspec cannot add a force.
    refspec = f"{commit}:{refs.LOCAL}{theirs}"
    submodules = f"--recurse-submodules={'check' if _guards_submodules(repository) else 'no'}"
    # A mirror would take every ref, and git refuses to send it only one.
    one_branch = ("-c", f"remote.{remote}.mirror=false") if _is_mirror(repository, remote) else ()
    lease = (f"--force-with-lease={refs.LOCAL}{theirs}:{over}",) if over else ()
    return run.write(
        repository, *one_branch, "push", "--no-follow-tags", submodules, *lease, "--", remote, refspec
    )


def set_upstream(repository: Path, branch: str, remote: str, theirs: str) -> None:
    """Does what `push --set-upstream` would, which ignores a push of a commit by its id."""
    config.put(repository, f"branch.{branch}.remote", remote)
    config.put(repository, f"branch.{branch}.merge", refs.LOCAL + theirs)
    if config.value(repository, "branch.autoSetupRebase") in ("always", "remote"):
        config.put(repository, f"branch.{branch}.rebase", "true")


def destinations(repository: Path, branches: list[str]) -> dict[str, list[tuple[str, str]]]:
    """Reads, for each branch, the settings that decide where a push of it goes, without logins."""
    found = config.matching(repository, _DESTINATION_KEYS) if branches else []
    settings = [(without_logins(key), without_logins(text)) for key, text in found]
    shared = [each for each in settings if not each[0].startswith("branch.")]
    return {
        branch: shared + [each for each in settings if each[0].rpartition(".")[0] == f"branch.{branch}"]
        for branch in branches
    }


def tip_there(repository: Path, remote: str, branch: str) -> str | None:
    """Asks which commit the branch has now at the address that pushes go to."""
    address = run.read(repository, "remote", "get-url", "--push", "--", remote).strip()
    is_apart = address != run.read(repository, "remote", "get-url", "--", remote).strip()
    return tips_there(repository, address if is_apart else remote, refs.LOCAL + branch).get(
        refs.LOCAL + branch
    )


def tips_there(repository: Path, remote: str, *names: str) -> dict[str, str]:
    """Asks which commit each of these refs has now. Those that the remote lacks are left out."""
    listed = run.read_bytes(repository, "ls-remote", "--", remote, *names, timeout=_ASK_SECONDS).decode()
    return {name: commit for commit, _, name in (line.partition("\t") for line in listed.splitlines())}


def tracking_ref(repository: Path, remote: str, branch: str) -> str | None:
    """Names the ref where the clone keeps its copy of a remote's branch.

    None if it does not follow that branch or, as a mirror, takes a local branch for the copy.
    """
    ref = _mapped(config.values(repository, f"remote.{remote}.fetch"), refs.LOCAL + branch)
    return ref if ref and not ref.startswith(refs.LOCAL) else None


def local_copy(repository: Path, remote: str, branch: str) -> str | None:
    """Names the local branch that a mirror takes for its copy of the remote's, and so moves after a push."""
    ref = _mapped(config.values(repository, f"remote.{remote}.fetch"), refs.LOCAL + branch)
    return ref if ref and ref.startswith(refs.LOCAL) else None


def configured_target(repository: Path, remote: str, branch: str) -> str | None:
    """Names the remote's branch that a `remote.<name>.push` setting sends this one to."""
    return target_by(config.values(repository, f"remote.{remote}.push"), branch)


def target_by(refspecs: list[str], branch: str) -> str | None:
    """Names the remote's branch that these refspecs send this one to."""
    target = _mapped(refspecs, refs.LOCAL + branch)
    return target.removeprefix(refs.LOCAL) if target and target.startswith(refs.LOCAL) else None


def follow(repository: Path, remote: str, branch: str) -> str:
    """Makes a shallow, single-branch or bare clone keep a copy of this branch too, and returns its ref."""
    if known := tracking_ref(repository, remote, branch):
        return known
    ref = f"{refs.REMOTE}{remote}/{branch}"
    if _mapped(config.values(repository, f"remote.{remote}.fetch"), refs.LOCAL + branch):
        return ref
    # A pattern, since an exact name would fail every fetch once the branch is deleted there.
    config.add(repository, f"remote.{remote}.fetch", f"+{refs.LOCAL}{branch}*:{ref}*")
    return ref


def _is_mirror(repository: Path, remote: str) -> bool:
    return config.value(repository, f"remote.{remote}.mirror") is not None


def _guards_submodules(repository: Path) -> bool:
    """Says whether the user has told git never to push a commit that needs a submodule's unpushed one."""
    settings = config.matching(repository, r"^(push\.recursesubmodules|submodule\.recurse)$")
    return bool(settings) and settings[-1][1].lower() not in _OFF


def _mapped(refspecs: list[str], ref: str) -> str | None:
    for refspec in refspecs:
        source, _, target = refspec.removeprefix("+").partition(":")
        start, star, end = source.partition("*")
        if target and source == ref:
            return target
        if target and star and ref.startswith(start) and ref.removeprefix(start).endswith(end):
            return target.replace("*", ref.removeprefix(start).removesuffix(end))
    return None
