"""Tells finished work from a branch that merely has nothing to merge: one not begun, or a long-lived one."""

import time
from functools import cached_property
from pathlib import Path

from ...git import merged, origins, refs
from ...git.worktrees import Worktree

NOT_BEGUN = "no work has begun on it"
NEW_WORKTREE_HOURS = 24


class Judge:
    """For the merged branches and worktrees of one repository."""

    def __init__(self, path: Path, known: dict[str, refs.Ref], bases: list[refs.Ref]) -> None:
        self._path, self._known, self._bases = path, known, bases

    def why_branch_stays(self, name: str, has_worktree: bool = False) -> str | None:
        own = self._known[refs.LOCAL + name]
        if merged.LONG_LIVED.fullmatch(name):
            return "its name is that of a long-lived branch"
        # A branch that was merged with a commit of its own, or squashed, is not on a base's own line.
        is_on_line = own.hash in self._base_lines
        live = [each for each in refs.under(refs.REMOTE, self._known) if each.name.partition("/")[2] == name]
        logged = origins.reflog(self._path, name)
        has_work = any(each.is_own_work for each in logged)
        if live and ((is_on_line and not has_work) or self._has_gone_on(own, live)):
            return f"it is still in use on {live[0].name.partition('/')[0]}"
        if is_on_line and not merged.bases(self._known):
            return "no branch has a main one's name, and it may be that"
        if logged and logged[-1].what.startswith(("reset:", "branch: Reset")) and is_on_line:
            return NOT_BEGUN
        if has_work:
            return None
        if any(each.is_commit for each in logged):
            return NOT_BEGUN
        if start := next((each.created_from for each in logged[:1]), None):
            is_fetched_work = start.endswith(f"/{name}") or start == "FETCH_HEAD"
            return None if not is_on_line and (is_fetched_work or not has_worktree) else NOT_BEGUN
        # Its reflog does not go back far enough to tell.
        is_at_base = any(own.hash == each.hash for each in self._bases)
        return NOT_BEGUN if is_on_line and (has_worktree or is_at_base) else None

    def why_worktree_stays(self, tree: Worktree) -> str | None:
        if tree.branch and (why := self.why_branch_stays(tree.branch, has_worktree=True)):
            return why
        if any(each.is_own_work for each in origins.reflog(tree.path)):
            return None
        is_new = time.time() - (tree.path / ".git").stat().st_mtime < NEW_WORKTREE_HOURS * 3600
        if not tree.branch:
            return NOT_BEGUN
        return "it was made less than a day ago" if is_new else None

    def _has_gone_on(self, own: refs.Ref, live: list[refs.Ref]) -> bool:
        """Says whether a remote's copy has work that no base has."""
        tips = {each.hash for each in live} - {own.hash}
        return bool(
            tips and tips.difference(*(merged.held(self._path, tips, each.hash) for each in self._bases))
        )

    @cached_property
    def _base_lines(self) -> set[str]:
        return set().union(
            *(merged.first_parents(self._path, tip) for tip in {each.hash for each in self._bases})
        )
