"""Says whether the journal has upkeep to do. Every Today asks, so this loads nothing else of it."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..hermes.homes import Profile


def run_if_due(profile: Profile) -> None:
    """Settles what a killed process left, and erases what has expired."""
    folder = profile.data_folder
    try:
        is_due = _marker(folder).stat().st_mtime <= time.time()
    except OSError:
        is_due = os.path.lexists(folder / "undo")
    if is_due:
        from . import upkeep

        upkeep.run(profile)


def set_time(folder: Path, at: float) -> None:
    with suppress(OSError):
        _marker(folder).touch(0o600)
        os.utime(_marker(folder), (at, at))


def _marker(folder: Path) -> Path:
    """Names the file whose time says when upkeep is next due."""
    return folder / "journal.due"
