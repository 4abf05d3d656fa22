"""Puts the files and the staging of a saved copy back into a folder."""

import os
from itertools import takewhile
from pathlib import Path

from ..core.text import spelled
from ..git import index
from ..git.run import RefusedError
from . import discard
from .archives import Archive


def put_back(folder: Path, archive: Archive) -> None:
    entries = archive.manifest.entries
    # Deletions first, since a file may have taken a folder's place, or the other way round.
    for entry in entries:
        if not (entry.stays or archive.has(entry.path) or discard.in_the_way(folder, entry.path)):
            (folder / entry.path).unlink(missing_ok=True)
            for parent in takewhile(
                lambda each: each != folder and not any(each.iterdir()),
                filter(Path.is_dir, (folder / entry.path).parents),
            ):
                parent.rmdir()
    for path in (entry.path for entry in entries if archive.has(entry.path)):
        if obstacle := discard.in_the_way(folder, path):
            raise RefusedError(
                "PATH_IN_THE_WAY", f"Move {spelled(obstacle)} away, and undo again. The copy is kept."
            )
        archive.put_back(path, folder / path)
    index.forget(folder, [entry.path for entry in entries if entry.committed and not entry.staged])
    index.put(folder, {each.path: each.staged for each in entries if each.staged and not each.is_announced})
    index.announce(
        folder, [each.path for each in entries if each.is_announced and os.path.lexists(folder / each.path)]
    )
    index.overlook(folder, {each.path: each.overlooked for each in entries if each.overlooked})
    index.put_conflicts(folder, {each.path: each.sides for each in entries if each.sides})
