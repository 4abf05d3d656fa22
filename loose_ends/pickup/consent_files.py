"""Ties a consent to its profile, so that a later profile of the same name does not inherit it.

The time of a named profile's consent is noted twice: in our folder, and in its home, with which it goes.
A consent that we have no note of goes by the name alone.
"""

from pathlib import Path

from ..core.database import unavailable
from ..hermes.homes import DEFAULT, Profile


def write(profile: Profile, consented_at: float) -> None:
    # The default profile's home holds the consents themselves, so they go when it does.
    if profile.name == DEFAULT:
        return
    for path in (_in_profile_home(profile), _in_data_folder(profile)):
        try:
            # Level by level, so that a home which was just deleted does not come back.
            for folder in (path.parent.parent, path.parent):
                folder.mkdir(mode=0o700, exist_ok=True)
            path.unlink(missing_ok=True)
            path.write_text(f"{consented_at!r}\n", "utf-8")
        except OSError as error:
            raise unavailable(path, error) from error


def is_of_earlier_profile(profile: Profile, consented_at: object) -> bool:
    """Whether the consent was given for an earlier profile of this name. When unsure, it was."""
    try:
        return _read(_in_data_folder(profile)) == repr(consented_at) != _read(_in_profile_home(profile))
    except OSError:
        return True


def _read(path: Path) -> str | None:
    return path.read_text("utf-8-sig", "replace").strip() if path.is_file() else None


def _in_data_folder(profile: Profile) -> Path:
    return profile.data_folder / "consents" / profile.name


def _in_profile_home(profile: Profile) -> Path:
    return profile.home / profile.data_folder.relative_to(profile.root) / "consented-at"
