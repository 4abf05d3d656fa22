"""What Review needs of Projects, for any repository, watched or not. The wiring hands it over."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple

from ..hermes.homes import Profile


class Repositories(NamedTuple):
    # Each takes a profile and a repository first.
    # Holds the repository's lock.
    writing: Callable[[Profile, Path], AbstractContextManager[None]]
    # Raises if a worker or another git is busy in that folder of it.
    require_free: Callable[[Profile, Path, Path], None]
    # Around moving a folder, if any, from one commit to another: saves the bytes that git would lose.
    replacing: Callable[[Profile, Path, Path | None, str, str], AbstractContextManager[object]]
    # Removes a branch if it is still at that commit, with its worktree. Returns ids to restore them by.
    remove_branch: Callable[[Profile, Path, str, str, Path | None], list[str]]
    restore: Callable[[Profile, Path, list[str]], None]
