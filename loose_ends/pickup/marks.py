"""Tells a profile from a later one of the same name, by a random id that is deleted along with it."""

import uuid
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import short_path
from ..hermes.homes import DEFAULT, Profile


def read(profile: Profile) -> str | None:
    # The default profile's home holds the consents themselves, so they go when it does.
    if profile.name == DEFAULT:
        return DEFAULT
    try:
        return _path(profile).read_text("utf-8-sig", "replace").strip() if _path(profile).is_file() else None
    except OSError:
        return None


def renew(profile: Profile) -> str:
    """Always a new one, since a profile that was cloned has its source's."""
    if profile.name == DEFAULT:
        return DEFAULT
    path, mark = _path(profile), uuid.uuid4().hex
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(f"{mark}\n", "utf-8")
    except OSError as error:
        detail = f"Cannot write {short_path(path)}: {error.strerror}. Check permissions and free space."
        raise LooseEndsError("STORE_UNAVAILABLE", detail) from error
    return mark


def _path(profile: Profile) -> Path:
    return profile.home / "plugin-data" / "loose-ends" / "profile-id"
