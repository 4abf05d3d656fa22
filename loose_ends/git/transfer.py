"""Talks to remotes. Nothing here forces a push or skips a hook."""

from pathlib import Path

from . import config, refs, run

_ASK_SECONDS = 20


def add_remote(repository: Path, name: str, address: str) -> None:
    run.write(repository, "remote", "add", "--", name, address)


def fetch(repository: Path, remote: str) -> str:
    """Every branch that the clone follows. Its copies of those that were deleted there go."""
    targets = [each.partition(":")[2] for each in config.values(repository, f"remote.{remote}.fetch")]
    # Where the remote's refs land on local branches or tags, pruning would delete the user's own.
    is_safe = all(each.startswith(refs.REMOTE) for each in targets if each)
    pruning = ("--prune", "--no-prune-tags") if is_safe else ("--no-prune",)
    return run.write(repository, "fetch", *pruning, "--", remote, may_stop=True)


def fetch_branch(repository: Path, remote: str, branch: str) -> str:
    """Returns the ref of its copy. Fails if the remote has none such, whatever an old copy says."""
    ref = tracking_ref(repository, remote, branch) or f"{refs.REMOTE}{remote}/{branch}"
    force = "+" if ref.startswith(refs.REMOTE) else ""
    run.write(repository, "fetch", "--", remote, f"{force}{refs.LOCAL}{branch}:{ref}", may_stop=True)
    return follow(repository, remote, branch)


def push(repository: Path, remote: str, branch: str, theirs: str, *, track: bool) -> str:
    # With both sides spelled out, a configured refspec cannot add a force.
    refspec = f"{refs.LOCAL}{branch}:{refs.LOCAL}{theirs}"
    return run.write(repository, "push", *(["--set-upstream"] if track else []), "--", remote, refspec)


def tip_there(repository: Path, remote: str, branch: str) -> str | None:
    """The commit that the branch has now at the address that pushes go to."""
    address = run.read(repository, "remote", "get-url", "--push", "--", remote).strip()
    is_apart = address != run.read(repository, "remote", "get-url", "--", remote).strip()
    asked = ("ls-remote", "--", address if is_apart else remote, refs.LOCAL + branch)
    rows = (
        line.split("\t")
        for line in run.read_bytes(repository, *asked, timeout=_ASK_SECONDS).decode().split("\n")
    )
    return next((row[0] for row in rows if row[1:] == [refs.LOCAL + branch]), None)


def tracking_ref(repository: Path, remote: str, branch: str) -> str | None:
    """Where the clone keeps its copy of a remote's branch. None if it does not follow that branch."""
    return _mapped(config.values(repository, f"remote.{remote}.fetch"), refs.LOCAL + branch)


def configured_target(repository: Path, remote: str, branch: str) -> str | None:
    """The remote's branch that a `remote.<name>.push` setting sends this one to."""
    target = _mapped(config.values(repository, f"remote.{remote}.push"), refs.LOCAL + branch)
    return target.removeprefix(refs.LOCAL) if target and target.startswith(refs.LOCAL) else None


def follow(repository: Path, remote: str, branch: str) -> str:
    """Makes a shallow, single-branch or bare clone keep a copy of this branch too, and returns its ref."""
    if known := tracking_ref(repository, remote, branch):
        return known
    ref = f"{refs.REMOTE}{remote}/{branch}"
    # A pattern, since an exact name would fail every fetch once the branch is deleted there.
    config.add(repository, f"remote.{remote}.fetch", f"+{refs.LOCAL}{branch}*:{ref}*")
    return ref


def _mapped(refspecs: list[str], ref: str) -> str | None:
    for refspec in refspecs:
        source, _, target = refspec.removeprefix("+").partition(":")
        start, star, end = source.partition("*")
        if target and source == ref:
            return target
        if target and star and ref.startswith(start) and ref.removeprefix(start).endswith(end):
            return target.replace("*", ref.removeprefix(start).removesuffix(end))
    return None
