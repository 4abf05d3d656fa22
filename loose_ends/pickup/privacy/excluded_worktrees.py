"""Finds where an excluded folder also lies in linked worktrees. It remembers them, since they get removed."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...core.files import write_atomically
from ...git import layout, worktrees
from ...hermes import homes
from ..settings import expand, is_folder

MAX_REMEMBERED = 5000
# How far inside an excluded folder repositories are looked for.
MAX_DEPTH = 4


def of(entries: Iterable[str]) -> dict[str, list[str]]:
    """Gives the other paths of each entry that is a folder: those that it has now, and those that it had."""
    folders = {entry: Path(os.path.realpath(expand(entry))) for entry in entries if is_folder(entry)}
    known = _remembered({each for folder in folders.values() for each in _links(folder)}) if folders else []
    return {
        entry: [
            str(worktree / folder.relative_to(repository) if folder.is_relative_to(repository) else worktree)
            for worktree, repository in known
            if (folder.is_relative_to(repository) or repository.is_relative_to(folder))
            and not worktree.is_relative_to(folder)
        ]
        for entry, folder in folders.items()
    }


def _links(folder: Path) -> list[tuple[Path, Path]]:
    """Lists each worktree, with its repository, of the one around the folder or else of those inside it."""
    below_home = (each for each in (folder, *folder.parents) if not Path.home().is_relative_to(each))
    around = next(filter(layout.is_project, below_home), None)
    inside = () if around == folder else worktrees.folders_in(folder, MAX_DEPTH)
    found = (each for each in (around, *inside) if each and layout.has_linked_worktrees(each))
    return [(other, each) for each in found for other in layout.linked_worktrees(each) if other != each]


def _remembered(present: set[tuple[Path, Path]]) -> list[tuple[Path, Path]]:
    file, known = homes.current().data_folder / "excluded-worktrees.json", list[tuple[Path, Path]]()
    with suppress(OSError, ValueError, TypeError):
        known = [(Path(worktree), Path(repository)) for worktree, repository in json.loads(file.read_bytes())]
    if new := sorted(present.difference(known)):
        known = [*known, *new][-MAX_REMEMBERED:]
        with suppress(OSError):
            write_atomically(file, json.dumps(known, default=str).encode())
    return known
