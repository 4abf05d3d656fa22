"""Tells which branches kanban workers made. They await review, so a row never suggests pushing one."""

import os
import re
from functools import cached_property
from pathlib import Path

from ...core.errors import LooseEndsError
from ...git import layout, origins
from ...git.merged import USUAL_BASES
from ...hermes.homes import Profile
from ...hermes.kanban import card_folders
from ...hermes.kanban.card_folders import Run

# Hermes names a branch `wt/<card>` or `<project>/<card>-<title>`, which outlasts the card and its board.
_NAMED_FOR_CARD = re.compile(r"^wt/|/t_[0-9a-f]{8,}(?:-|$)")


class CardBranches:
    """Reads the boards once, and only if a branch's name leaves the question open."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile

    def includes(self, repository: Path, branch: str, worktree: Path | None) -> bool:
        """Says whether a worker made the branch, or may have, as when a board cannot be read.

        `worktree` is the linked one that has it checked out.
        """
        if branch in USUAL_BASES:
            return False
        if _NAMED_FOR_CARD.search(branch) or self._runs is None:
            return True
        runs = self._runs.get(os.path.realpath(layout.common_dir(repository)), [])
        # A card whose folder is gone could have worked in any repository.
        if any(run.branch == branch for _, run in [*runs, *self._runs.get(None, [])]):
            return True
        created_at = origins.created_at(repository, branch) if runs else None
        return any(
            (run.has_own_worktree and folder == worktree) or _was_running(run, created_at)
            for folder, run in runs
        )

    @cached_property
    def _runs(self) -> dict[str | None, list[tuple[Path, Run]]] | None:
        """Lists each run with its folder, by the repository's git folder. None if a board cannot be read."""
        by_folder: dict[str, list[Run]] = {}
        try:
            for written, run in card_folders.runs(self._profile):
                by_folder.setdefault(written, []).append(run)
        except LooseEndsError:
            return None
        found: dict[str | None, list[tuple[Path, Run]]] = {}
        for written, runs in by_folder.items():
            folder = Path(os.path.realpath(os.path.expanduser(written.replace("\0", ""))))  # noqa: PTH111
            top = next(filter(layout.is_project, (folder, *folder.parents)), None)
            shared = os.path.realpath(layout.common_dir(top)) if top else None
            found.setdefault(shared, []).extend((folder, run) for run in runs)
        return found


def _was_running(run: Run, at: float | None) -> bool:
    """Says whether a card that borrows a folder was running at that time.

    Its worker makes a branch of its own choice there.
    """
    if run.has_own_worktree or at is None or run.started_at is None:
        return False
    return run.started_at <= at <= (run.ended_at or at)
