"""Says whether the journal has upkeep to do. Every Today asks, so this loads nothing else of it."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..core import freshness
from ..hermes.homes import Profile


def run_if_due(profile: Profile) -> list[str]:
    """Settles what a killed process left, and erases what has expired. Returns what stands in the way."""
    folder = profile.data_folder
    freshness.depends_on(_marker(folder))
    try:
        is_due = _marker(folder).stat().st_mtime <= time.time()
    except OSError:
        is_due = os.path.lexists(folder / "undo")
    if not is_due:
        return []
    from . import upkeep

    return upkeep.run(profile)


def set_time(folder: Path, at: float) -> None:
    with suppress(OSError):
        _marker(folder).touch(0o600)
        os.utime(_marker(folder), (at, at))


def _marker(folder: Path) -> Path:
    """Names the file whose time says when upkeep is next due."""
    return folder / "journal.due"
