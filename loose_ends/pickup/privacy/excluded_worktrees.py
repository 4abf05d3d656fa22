"""Finds where an excluded folder also lies in linked worktrees. It remembers them, since they get removed."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...core.files import write_atomically
from ...git import layout
from ...hermes import homes
from ..settings import expand, is_folder

MAX_REMEMBERED = 2000


def of(entries: Iterable[str]) -> dict[str, list[str]]:
    """Gives the other paths of each entry that is a folder: those that it has now, and those that it had."""
    folders = [entry for entry in entries if is_folder(entry)]
    if not folders:
        return {}
    file, known = homes.current().data_folder / "excluded-worktrees.json", dict[str, list[str]]()
    with suppress(OSError, ValueError, TypeError, AttributeError):
        known = {entry: list(map(str, paths)) for entry, paths in json.loads(file.read_bytes()).items()}
    found = {
        entry: list(dict.fromkeys([*known.get(entry, ()), *_present(expand(entry))]))[-MAX_REMEMBERED:]
        for entry in folders
    }
    if changed := {entry: paths for entry, paths in found.items() if paths != known.get(entry, [])}:
        with suppress(OSError):
            write_atomically(file, json.dumps(known | changed).encode())
    return found


def _present(given: Path) -> list[str]:
    folder = Path(os.path.realpath(given))
    if top := next((each for each in (folder, *folder.parents) if layout.is_project(each)), None):
        found = [str(each / folder.relative_to(top)) for each in layout.linked_worktrees(top) if each != top]
    else:
        found = []
    # A folder of repositories.
    with suppress(OSError):
        inner = (each for each in folder.iterdir() if each.is_dir() and layout.has_linked_worktrees(each))
        found += [str(each) for repository in inner for each in layout.linked_worktrees(repository)]
    return [each for each in found if not Path(each).is_relative_to(folder)]
