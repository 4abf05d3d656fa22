"""Notes outside pickup.db which privacy lists the owner saved there, so that their loss is noticed.

Each list has an empty file of its name. The folder alone says that the database was seen and held none.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ...hermes.homes import Profile
from ..settings import PRIVACY_LISTS


def read(profile: Profile) -> set[str] | None:
    """Gives the lists that are noted, or None if the database was never seen.

    When unsure, it gives all of them.
    """
    try:
        return {path.name for path in _folder(profile).iterdir()} & {*PRIVACY_LISTS}
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError:
        return {*PRIVACY_LISTS}


def add(profile: Profile, names: Iterable[str]) -> None:
    """Notes the lists. On a full or read-only disk, a later reading tries again."""
    with suppress(OSError):
        _folder(profile).mkdir(mode=0o700, exist_ok=True)
        for name in names:
            (_folder(profile) / name).touch(0o600)


def remove(profile: Profile, names: Iterable[str]) -> None:
    with suppress(OSError):
        for name in names:
            (_folder(profile) / name).unlink(missing_ok=True)


def _folder(profile: Profile) -> Path:
    return profile.data_folder / "saved-lists"
