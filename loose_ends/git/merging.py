"""Merges that are never left half done: the commit is made apart, and the branch then moves to it."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from ..core.text import printable_name, some
from . import layout, log, refs, run
from .run import RefusedError

# Those that can refuse or reword a commit.
_HOOKS = ("pre-merge-commit", "pre-commit", "prepare-commit-msg", "commit-msg")


class ConflictError(RefusedError):
    def __init__(self, files: list[str]) -> None:
        super().__init__("CONFLICT", f"It conflicts in {some(files)}.")
        self.files = files


def make_commit(repository: Path, base: str, tip: str, message: str, *, squash: bool) -> str:
    """Makes the merge or squash commit, and returns its id.

    It changes no branch and no checkout. `base` and `tip` are ids.
    """
    hooks = repository / run.read_names(repository, "rev-parse", "--git-path", "hooks").removesuffix("\n")
    has_hooks = any(os.access(hooks / name, os.X_OK) for name in _HOOKS)
    tree = None if has_hooks else _merged_tree(repository, base, tip)
    if tree is None:
        return _commit_in_scratch_worktree(repository, base, tip, message, squash, hooks)
    # Unlike `git merge`, this command does not read the setting itself.
    signs = run.read(repository, "config", "--type=bool", "commit.gpgSign", allowed=(0, 1)).strip() == "true"
    options = ["-p", base, *([] if squash else ["-p", tip]), *(["-S"] if signs else [])]
    given = message.encode("utf-8", "replace")
    made = run.read_bytes(repository, "commit-tree", *options, tree, given=given, timeout=run.WRITE_SECONDS)
    return made.decode().strip()


def advance(repository: Path, checkout: Path | None, branch: str, old: str, new: str) -> None:
    """Moves the branch forward from `old` to `new`.

    `checkout` is where the branch is checked out. If a change there is in the way, nothing moves.
    """
    if checkout is None:
        return _move(repository, branch, old, new)
    options = (
        "--ff-only",
        "--no-squash",
        "--no-autostash",
        "--no-overwrite-ignore",
        "--no-verify-signatures",
    )
    try:
        run.write(checkout, "merge", "--quiet", *options, new)
    except RefusedError:
        # A hook that fails or hangs afterwards does not take the merge back.
        if log.resolve(repository, refs.LOCAL + branch) != new:
            raise
    return None


def retreat(repository: Path, checkout: Path | None, branch: str, old: str, new: str) -> None:
    """Moves the branch back to `old`, reversing `advance`.

    Unlike a reset, a checkout keeps what is staged.
    """
    if checkout is None:
        return _move(repository, branch, new, old)
    try:
        run.write(checkout, "checkout", "--quiet", "--no-overwrite-ignore", "-B", branch, old, "--")
    except RefusedError:
        if log.resolve(repository, refs.LOCAL + branch) != old:
            raise
    return None


def is_pushed(repository: Path, commit: str) -> bool:
    return bool(run.read(repository, "for-each-ref", "--count=1", "--contains", commit, refs.REMOTE))


def is_being_rewritten(folder: Path, branch: str) -> bool:
    """Says whether the branch is in a rebase or a bisect. Meanwhile the folder seems to be on no branch."""
    for name in ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"):
        with suppress(OSError, ValueError):
            if (layout.git_dir(folder) / name).read_text("utf-8").strip().removeprefix(refs.LOCAL) == branch:
                return True
    return False


def _move(repository: Path, branch: str, present: str, wanted: str) -> None:
    run.write(repository, "update-ref", "-m", "loose-ends: review", refs.LOCAL + branch, wanted, present)


def _merged_tree(repository: Path, base: str, tip: str) -> str | None:
    """Merges two commits without files, and returns the tree.

    None if this git cannot: before 2.38, or in a clone that has yet to fetch the files.
    """
    options = ("--write-tree", "--name-only", "-z")
    try:
        output = run.read_bytes(repository, "merge-tree", *options, base, tip, allowed=(0, 1))
    except RefusedError:
        return None
    # Git adds notes only to a merge that failed, as one can with no file to name.
    listed, has_failed, _ = os.fsdecode(output).partition("\0\0")
    tree, *conflicts = listed.removesuffix("\0").split("\0")
    if has_failed:
        raise ConflictError(list(map(printable_name, conflicts)) or ["a folder that was renamed"])
    return tree or None


def _commit_in_scratch_worktree(
    repository: Path, base: str, tip: str, message: str, squash: bool, hooks: Path
) -> str:
    """Makes the commit in a scratch worktree, which is slower, but lets hooks find the merged files.

    They are the repository's own hooks, and not the branch's.
    """
    with tempfile.TemporaryDirectory(prefix="loose-ends-merge-", ignore_cleanup_errors=True) as scratch:
        folder, no_hooks = Path(scratch).resolve() / "merge", ("-c", f"core.hooksPath={os.devnull}")
        with_hooks, text = ("-c", f"core.hooksPath={hooks}"), message.encode("utf-8", "replace")
        run.write(repository, *no_hooks, "worktree", "add", "--detach", "--", str(folder), base)
        try:
            if squash:
                run.write(folder, *no_hooks, "merge", "--squash", "--ff", tip)
                run.write(folder, *with_hooks, "commit", "--file=-", given=text)
            else:
                run.write(folder, *with_hooks, "merge", "--no-ff", "--no-edit", "-m", message, tip)
            return run.read(folder, "rev-parse", "HEAD").strip()
        except RefusedError:
            unmerged = run.read_names(folder, "diff", "--name-only", "--diff-filter=U", "-z").split("\0")[:-1]
            if unmerged:
                raise ConflictError(list(map(printable_name, unmerged))) from None
            raise
        finally:
            with suppress(RefusedError):
                run.write(repository, "worktree", "remove", "--force", "--force", "--", str(folder))
