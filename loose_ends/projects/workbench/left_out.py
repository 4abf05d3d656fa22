"""Finds what a commit of all changes does not take, and words it for a detail or a receipt."""

from collections.abc import Iterable
from pathlib import Path

from ...core.text import one_line, printable_name, some
from ...git import layout
from ...git.status import Change, Status


def staged_versions(tree: Status) -> list[str]:
    """Lists the files that were changed again after they were staged, so only the index has that version."""
    return [
        each.path
        for each in tree.changes
        if each.is_staged and each.unstaged != "." and not (each.is_submodule or each.is_plain_rename)
    ]


def untracked_on_purpose(files: list[Change]) -> list[str]:
    """Lists the files that are still on disk while their removal is staged, as after `git rm --cached`."""
    removed = {each.path for each in files if each.staged == "D" and not each.is_conflict}
    return [each.path for each in files if each.is_untracked and each.path in removed]


def repositories(folder: Path, tree: Status, files: list[Change]) -> list[str]:
    """Lists the nested repositories, and the submodules with changes of their own."""
    nested = (each.path for each in files if each.path.endswith("/"))
    submodules = [each.path for each in tree.changes if each.has_changes_inside]
    return submodules + [path for path in nested if not layout.holds_only_worktrees(folder, path)]


def about_untracked(paths: list[str]) -> str:
    return f"You untracked {named(paths)}, which stays on disk. Add it to .gitignore to keep it out."


def about_repositories(paths: list[str]) -> str:
    return f"A repository inside this one is committed from there: run git in {named(paths)}."


def named(paths: Iterable[str]) -> str:
    return some([one_line(printable_name(path), 200) for path in paths])
