"""Commands that make commits or move between them. None forces, and none skips a hook or a signature."""

from collections.abc import Callable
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


def commit_files(
    repository: Path, message: str, changes: list[status.Change], once_staged: Callable[[], None]
) -> str:
    """Stages these changes and commits. If that fails, or `once_staged` refuses, the staging is put back.

    `git commit --all` would take what changed meanwhile too, and miss what is outside a sparse checkout.
    """
    unstaged = {change.path for change in changes if change.unstaged != "."}
    announced = {change.path for change in changes if change.unstaged == "A"}
    before, head = index.read(repository).entries, log.resolve(repository, "HEAD")
    try:
        index.stage_files(repository, unstaged)
        once_staged()
        return commit_staged(repository, message)
    except run.RefusedError:
        with suppress(run.RefusedError):
            # A commit can be made and git still be stopped, in a later hook.
            if log.resolve(repository, "HEAD") == head:
                index.forget(repository, unstaged)
                index.put(repository, {path: before[path] for path in (unstaged - announced) & before.keys()})
                index.announce(repository, announced)
        raise


def switch(repository: Path, branch: str) -> None:
    run.write(repository, *_SWITCH, "--no-guess", "--", branch)


def switch_to_new(repository: Path, branch: str, tracked: str | None) -> None:
    run.write(repository, *_SWITCH, "--create", branch, *(["--track", tracked] if tracked else []))


def fast_forward(repository: Path, ref: str) -> str:
    return run.write(repository, "merge", "--ff-only", "--no-squash", _KEEP_IGNORED, "--no-stat", ref)
