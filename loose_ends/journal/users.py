"""Who is using a worktree or a branch: a card that is not done, a chat, or a process."""

import os
import time
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ..core.text import one_line
from ..git import layout
from ..hermes import homes
from ..hermes.chats import work_folders
from ..hermes.homes import Profile
from ..hermes.kanban import card_folders
from . import checkouts

CHAT_HOURS = 24


class Users:
    """Looks once. It raises if a board or a profile's chats cannot be read, since those could be anywhere."""

    def __init__(self, profile: Profile) -> None:
        self._profile, self._workspaces = profile, card_folders.in_use(profile)

    def card(self, repository: Path, folder: Path | None, branch: str | None) -> str | None:
        """Says which unfinished card works in that worktree, or on that branch of the repository."""
        for each in self._workspaces:
            place = _real(each.folder)
            is_there = folder and place.is_relative_to(folder)
            if is_there or (branch and each.branch == branch and _is_within(place, repository)):
                title = one_line(each.title, 60)
                return (
                    f"a worker is running on “{title}”"
                    if each.is_running
                    else f"the card “{title}” is not done"
                )
        return None

    def anyone(self, repository: Path, folder: Path | None, branch: str | None) -> str | None:
        if (found := self.card(repository, folder, branch)) or not folder:
            return found
        return next(
            (who for place, who in (*self._processes, *self._chats) if place.is_relative_to(folder)), None
        )

    @cached_property
    def _chats(self) -> list[tuple[Path, str]]:
        since = time.time() - CHAT_HOURS * 3600
        return [
            (_real(folder), f"a chat of {profile.name} has worked there in the last day")
            for profile in homes.all_profiles(self._profile)
            for folder in work_folders.of_active_chats(profile, since)
        ]

    @cached_property
    def _processes(self) -> list[tuple[Path, str]]:
        import psutil  # type: ignore[import-untyped, unused-ignore]

        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error, OSError):
                # Our own gits look at the worktrees too.
                if process.ppid() != os.getpid() or process.name() not in ("git", "git.exe"):
                    who = f"{one_line(process.name(), 40)} (process {process.pid}) is using it"
                    found.append((Path(process.cwd()), who))
                    found += [(Path(file.path), who) for file in process.open_files()]
        return found


def _real(folder: str) -> Path:
    return Path(os.path.realpath(os.path.expanduser(folder.replace("\0", ""))))  # noqa: PTH111


def _is_within(place: Path, repository: Path) -> bool:
    """Says whether a card's folder is in the repository.

    A folder in no repository counts too, since a card's worktree may not have been made yet, or may be gone.
    """
    around = next((each for each in (place, *place.parents) if layout.is_project(each)), None)
    return around is None or checkouts.shared_folder(around) == checkouts.shared_folder(repository)
