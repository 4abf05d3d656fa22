"""Commands that make commits or move between them. None forces, and none skips a hook or a signature."""

from contextlib import suppress
from pathlib import Path

from . import index, refs, run, status

# Git would otherwise overwrite an ignored file, such as .env, that the other commit tracks.
_KEEP_IGNORED = "--no-overwrite-ignore"


def commit_staged(repository: Path, message: str, *options: str) -> str:
    # This clean-up keeps a line that starts with #.
    return run.write(
        repository, "commit", "--cleanup=whitespace", "--file=-", *options, given=message.encode()
    )


def commit_everything(repository: Path, message: str) -> str:
    """If it fails, what is staged stays as it was, which `git add --all` would not allow."""
    changes = status.each_file(repository)
    untracked = [change.path for change in changes if change.is_untracked]
    nested = [f":(exclude,literal){path}" for path in untracked if path.endswith("/")]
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


def pop(repository: Path, number: int = 0) -> str:
    """Git keeps the stash unless all of it applies."""
    try:
        return run.write(repository, "stash", "pop", "--index", f"stash@{{{number}}}")
    except run.RefusedError as error:
        if "without --index" not in error.words:
            raise
        return run.write(repository, "stash", "pop", f"stash@{{{number}}}")


def switch(repository: Path, branch: str) -> None:
    run.write(repository, "switch", _KEEP_IGNORED, "--no-guess", "--", branch)


def switch_to_new(repository: Path, branch: str, tracked: str | None) -> None:
    run.write(
        repository, "switch", _KEEP_IGNORED, "--create", branch, *(["--track", tracked] if tracked else [])
    )


def fetch(repository: Path, remote: str) -> str:
    return run.write(repository, "fetch", "--", remote)


def fast_forward(repository: Path, ref: str) -> str:
    return run.write(repository, "merge", "--ff-only", "--no-squash", _KEEP_IGNORED, "--no-stat", ref)


def push(repository: Path, remote: str, branch: str, theirs: str, *, track: bool) -> str:
    # With both sides spelled out, a configured refspec cannot add a force.
    refspec = f"{refs.LOCAL}{branch}:{refs.LOCAL}{theirs}"
    return run.write(repository, "push", *["--set-upstream"] * track, "--", remote, refspec)
