"""Notes which git is writing to a repository, since it goes on after its parent is killed."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..core.text import path_id
from ..git import run
from ..hermes.homes import Profile
from . import checkouts

# A process's start is known only so well.
_SLACK_SECONDS = 2


@contextmanager
def noted(profile: Profile, repository: Path) -> Iterator[None]:
    """Keeps the id of the latest git that writes, for as long as the block lasts."""
    file = _file(profile, repository)

    def note(process_id: int) -> None:
        with suppress(OSError):
            file.write_text(f"{process_id} {time.time()}")

    try:
        with run.telling_of_writes(note):
            yield
    finally:
        with suppress(OSError):
            file.unlink()


def left_over(profile: Profile, repository: Path) -> int | None:
    """Gives the id of a git that a killed action has left running."""
    try:
        process_id, at = _file(profile, repository).read_text().split()
    except (OSError, ValueError):
        return None
    import psutil  # type: ignore[import-untyped, unused-ignore]

    with suppress(psutil.Error):
        process = psutil.Process(int(process_id))
        if process.create_time() <= float(at) + _SLACK_SECONDS and process.status() != psutil.STATUS_ZOMBIE:
            return int(process_id)
    return None


def _file(profile: Profile, repository: Path) -> Path:
    return profile.data_folder / path_id("running-git", checkouts.shared_folder(repository), 16)
