"""Merges and rebases that are never left half done: the commit is made apart, and the branch moves to it."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ..core.secrets import excerpt
from ..core.text import printable_name, some
from . import config, layout, log, refs, run
from .run import RefusedError

# Those that can refuse or reword a commit.
_HOOKS = ("pre-merge-commit", "pre-commit", "prepare-commit-msg", "commit-msg")
_NO_HOOKS = ("-c", f"core.hooksPath={os.devnull}")
# What git says of the scratch worktree, which is gone by the time that anyone reads it.
_ADVICE = re.compile(r"Not committing merge|Auto-merging |hint:|Automatic merge went well|Rebasing \(")


class ConflictError(RefusedError):
    def __init__(self, files: list[str]) -> None:
        super().__init__("CONFLICT", f"It conflicts in {some(files)}.")
        self.files = files


class MergedTree(NamedTuple):
    # Where it conflicts, its files hold the markers.
    tree: str
    conflicts: list[str]


def try_merge(repository: Path, *sides: str) -> MergedTree | None:
    """Merges two commits without files.

    None if this git cannot: before 2.38, or in a clone that has yet to fetch the files.
    """
    options = ("--write-tree", "--name-only", "-z")
    try:
        output = run.read_bytes(repository, "merge-tree", *options, *sides, allowed=(0, 1))
    except RefusedError:
        return None
    # Git adds notes only to a merge that failed, as one can with no file to name.
    listed, has_failed, _ = os.fsdecode(output).partition("\0\0")
    tree, *names = listed.removesuffix("\0").split("\0")
    conflicts = list(map(printable_name, names)) or (["a folder that was renamed"] if has_failed else [])
    return MergedTree(tree, conflicts) if tree else None


def try_merge_since(repository: Path, onto: str, tip: str, since: Sequence[str]) -> MergedTree | None:
    """Applies to `onto` only what `tip` has changed since those commits."""
    return try_merge(repository, *(scratch_commit(repository, each, since) for each in (onto, tip)))


def scratch_commit(repository: Path, files: str, parents: Sequence[str]) -> str:
    """Makes a commit that no ref holds, with the files of that commit or tree."""
    options = ("--no-gpg-sign", "-m", "Scratch", *(word for each in parents for word in ("-p", each)))
    with run.as_nobody():
        return run.read(repository, "commit-tree", *options, f"{files}^{{tree}}").strip()


def commit_tree(repository: Path, tree: str, parents: Sequence[str], message: str) -> str:
    """Makes a commit of the user's, on no branch. It runs no hook."""
    # Unlike `git merge`, this command does not read the setting itself.
    signing = ["-S"] if _is_set(repository, "commit.gpgSign") else []
    asked = ("commit-tree", *(word for each in parents for word in ("-p", each)), *signing, tree)
    given = message.encode("utf-8", "replace")
    return run.read_bytes(repository, *asked, given=given, timeout=run.WRITE_SECONDS).decode().strip()


def make_commit(
    repository: Path, base: str, tip: str, message: str, room: Path, *, squash: bool, unrelated: bool
) -> str:
    """Makes the merge or squash commit, and returns its id. It changes no branch and no checkout.

    `base` and `tip` are ids. With hooks it is made in a worktree in `room`, where they find the merged files.
    """
    hooks, allowed = _hooks_folder(repository), ["--allow-unrelated-histories"] if unrelated else []
    has_hooks = any(os.access(hooks / name, os.X_OK) for name in _HOOKS) or any(
        event in _HOOKS for _, event in config.matching(repository, r"^hook\..*\.event$")
    )
    given = message.encode("utf-8", "replace")
    if (
        has_hooks
        or _is_set(repository, "merge.verifySignatures")
        or not (tree := _merged_tree(repository, *allowed, base, tip))
    ):
        with_hooks = ("-c", f"core.hooksPath={hooks}", "-c", "rerere.enabled=false")
        with _in_scratch_worktree(repository, base, room) as folder:
            if squash:
                run.write(folder, *_NO_HOOKS, "merge", "--squash", "--ff", *allowed, tip)
                run.write(folder, *with_hooks, "commit", "--file=-", given=given)
            else:
                run.write(folder, *with_hooks, "merge", "--no-ff", "--no-edit", *allowed, "-m", message, tip)
            return run.read(folder, "rev-parse", "HEAD").strip()
    return commit_tree(repository, tree, [base] if squash else [base, tip], message)


def would_conflict(repository: Path, one: str, other: str) -> bool:
    """Says whether a merge of the two commits would conflict. In doubt, it would."""
    try:
        return not _merged_tree(repository, one, other)
    except ConflictError:
        return True


def ask_before_rebase(folder: Path, onto: str, branch: str) -> None:
    """Runs the hook that can forbid a rebase, where it sees the branch. Git before 2.36 cannot."""
    named = [] if refs.current(folder) == branch else [branch]
    try:
        run.write(folder, "hook", "run", "--ignore-missing", "pre-rebase", "--", onto, *named)
    except RefusedError as error:
        if "is not a git command" not in error.words:
            detail = f"One of the repository's hooks refused it: {excerpt(error.words, 400) or 'pre-rebase'}"
            raise RefusedError("HOOK_REFUSED", detail, error.words) from error


def rebase(repository: Path, tip: str, onto: str, room: Path, since: str | None = None) -> str:
    """Makes the tip's own commits again on top of `onto`, in a worktree in `room`. Returns the last.

    Those up to `since` are left out.
    """
    if run.read(
        repository, "rev-list", "--merges", "--max-count=1", tip, f"^{since or onto}", f"^{onto}", "--"
    ):
        detail = (
            "Its own commits include a merge, and a rebase would drop what was resolved there. Merge instead."
        )
        raise RefusedError("HAS_MERGES", detail)
    # The user's settings could move other branches, or reorder the commits.
    settings = (
        f"core.hooksPath={_hooks_folder(repository)}",
        "rebase.updateRefs=false",
        "rerere.enabled=false",
    )
    options = ("--merge", "--no-autosquash", "--no-autostash", "--no-fork-point", "--onto", onto)
    with _in_scratch_worktree(repository, tip, room) as folder:
        run.write(
            folder, *(word for each in settings for word in ("-c", each)), "rebase", *options, since or onto
        )
        return run.read(folder, "rev-parse", "HEAD").strip()


def add_scratch_worktree(repository: Path, commit: str, room: Path) -> Path:
    """Checks the commit out in `room`. Our own lists of worktrees leave it out."""
    folder = room / layout.SCRATCH_WORKTREE
    try:
        run.write(repository, *_NO_HOOKS, "worktree", "add", "--detach", "--", str(folder), commit)
    except RefusedError as error:
        detail = f"It could not be checked out apart from your folder: {excerpt(error.words, 200)}"
        raise RefusedError(error.code, detail, error.words) from error
    return folder


def remove_scratch_worktree(repository: Path, room: Path) -> None:
    """Makes git forget it, also where it was only half made."""
    for record in layout.common_dir(repository).glob("worktrees/*"):
        link = layout.points_to(record / "gitdir")
        # A removal that was killed may have taken the link. Git locks one that it is still making.
        is_remnant = record.name.startswith(layout.SCRATCH_WORKTREE) and not (record / "locked").exists()
        if link.is_relative_to(room) if link else is_remnant:
            shutil.rmtree(record, ignore_errors=True)


def move(repository: Path, checkout: Path | None, branch: str, old: str, new: str) -> None:
    """Moves the branch from `old` to `new`.

    `checkout` is where it is checked out. Changes there stay, also staged ones, and if one is in the way
    nothing moves.
    """
    if checkout is None:
        run.write(repository, "update-ref", "-m", "loose-ends", refs.LOCAL + branch, new, old)
        return
    if log.merge_base(repository, old, new) == old:
        options = ("--ff-only", "--no-squash", "--no-autostash", "--no-verify-signatures")
        command: tuple[str, ...] = ("merge", "--quiet", "--no-overwrite-ignore", *options, new)
    else:
        command = (
            "checkout",
            "--quiet",
            "--no-overwrite-ignore",
            "--no-recurse-submodules",
            "-B",
            branch,
            new,
            "--",
        )
    try:
        run.write(checkout, *command)
    except RefusedError as error:
        # A hook that fails or hangs afterwards does not take the move back.
        if log.resolve(repository, refs.LOCAL + branch) == new:
            return
        if "would be overwritten" in error.words and (files := re.findall(r"(?m)^\t(.+)", error.words)):
            detail = f"It would overwrite your uncommitted {some(files)}. Commit, stash or move that first."
            raise RefusedError(error.code, detail, error.words) from error
        raise


def is_pushed(repository: Path, commit: str) -> bool:
    return bool(run.read(repository, "for-each-ref", "--count=1", "--contains", commit, refs.REMOTE))


def is_being_rewritten(folder: Path, branch: str) -> bool:
    """Says whether the branch is in a rebase or a bisect. Meanwhile the folder seems to be on no branch."""
    for name in ("rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"):
        with suppress(OSError, ValueError):
            if (layout.git_dir(folder) / name).read_text("utf-8").strip().removeprefix(refs.LOCAL) == branch:
                return True
    return False


def _is_set(repository: Path, key: str) -> bool:
    return run.read(repository, "config", "--type=bool", key, allowed=(0, 1)).strip() == "true"


def _hooks_folder(repository: Path) -> Path:
    return repository / run.read_names(repository, "rev-parse", "--git-path", "hooks").removesuffix("\n")


def _merged_tree(repository: Path, *sides: str) -> str | None:
    merged = try_merge(repository, *sides)
    if merged and merged.conflicts:
        raise ConflictError(merged.conflicts)
    return merged.tree if merged else None


@contextmanager
def _in_scratch_worktree(repository: Path, commit: str, room: Path) -> Iterator[Path]:
    """Checks the commit out in `room`, which the caller clears away. A failure inside gets our own words."""
    folder = add_scratch_worktree(repository, commit, room)
    try:
        yield folder
    except RefusedError as error:
        if unmerged := run.read_names(folder, "diff", "--name-only", "--diff-filter=U", "-z").split("\0")[
            :-1
        ]:
            raise ConflictError(list(map(printable_name, unmerged))) from None
        if error.code != "GIT_FAILED":
            raise
        said = excerpt(" ".join(line for line in error.words.splitlines() if not _ADVICE.match(line)), 400)
        is_hook = "Not committing merge" in error.words or not said
        who = "One of the repository's hooks refused it" if is_hook else "Git refused it"
        raise RefusedError(error.code, f"{who}: {said}" if said else f"{who}.", said) from None
