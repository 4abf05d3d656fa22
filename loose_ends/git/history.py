"""Commands that make commits or move between them. None forces, and none skips a hook or a signature."""

from contextlib import suppress
from pathlib import Path

from . import index, log, run, status

# Git would otherwise overwrite an ignored file, such as .env, that the other commit tracks.
_KEEP_IGNORED = "--no-overwrite-ignore"
# That option does not reach into submodules, so they are left where they are.
_SWITCH = ("switch", _KEEP_IGNORED, "--no-recurse-submodules")


def commit_staged(repository: Path, message: str, *options: str) -> str:
    # This clean-up keeps a line that starts with #.
    return run.write(
        repository, "commit", "--cleanup=whitespace", "--file=-", *options, given=message.encode()
    )


def commit_everything(repository: Path, message: str) -> str:
    """If it fails, what is staged stays as it was, which `git add --all` would not allow."""
    changes = status.each_file(repository)
    untracked = [change.path for change in changes if change.is_untracked]
    nested = run.excluded(path for path in untracked if path.endswith("/"))
    try:
        run.write(repository, "add", "--intent-to-add", "--ignore-removal", "--", ".", *nested)
        return commit_staged(repository, message, "--all")
    except run.RefusedError:
        # A commit can be made and git still be stopped, in a later hook.
        with suppress(run.RefusedError):
            announced = {change.path for change in status.each_file(repository) if change.unstaged != "."}
            index.forget(repository, announced.intersection(untracked))
        raise


def stash(repository: Path, label: str | None = None) -> bool:
    """False if there was nothing that git can stash."""
    said = run.write(
        repository, "stash", "push", "--include-untracked", *([f"--message={label}"] if label else [])
    )
    return "No local changes" not in said


def pop(repository: Path, number: int = 0) -> bool:
    """False if only the files could be applied, not their staging. Then, or on a clash, the stash stays."""
    try:
        run.write(repository, "stash", "pop", "--index", f"stash@{{{number}}}")
    except run.RefusedError as error:
        if "without --index" not in error.words:
            raise
        run.write(repository, "stash", "apply", f"stash@{{{number}}}")
        return False
    return True


def files_of_stash(repository: Path, oid: str) -> list[str]:
    """Those that popping it would write."""
    names = ("-r", "-z", "--name-only")
    listed = run.read_names(repository, "diff-tree", *names, "--diff-filter=d", f"{oid}^1", oid)
    if log.resolve(repository, f"{oid}^3"):
        listed += run.read_names(repository, "ls-tree", *names, f"{oid}^3")
    return listed.split("\0")[:-1]


def switch(repository: Path, branch: str) -> None:
    run.write(repository, *_SWITCH, "--no-guess", "--", branch)


def switch_to_new(repository: Path, branch: str, tracked: str | None) -> None:
    run.write(repository, *_SWITCH, "--create", branch, *(["--track", tracked] if tracked else []))


def fast_forward(repository: Path, ref: str) -> str:
    return run.write(repository, "merge", "--ff-only", "--no-squash", _KEEP_IGNORED, "--no-stat", ref)
