"""Ties a consent to its profile, so that a later profile of the same name does not inherit it.

The time of a named profile's consent is also noted in its home, and goes with that.
"""

import sqlite3
from pathlib import Path

from ...core import freshness
from ...core.database import unavailable
from ...hermes.homes import DEFAULT, Profile


def write(profile: Profile, consented_at: float) -> None:
    # The default profile's home holds the consents themselves, so they go when it does.
    if profile.name == DEFAULT:
        return
    path = _note_of(profile)
    try:
        # Level by level, so that a home which was just deleted does not come back.
        for folder in (path.parent.parent, path.parent):
            folder.mkdir(mode=0o700, exist_ok=True)
        path.unlink(missing_ok=True)
        path.write_text(f"{consented_at!r}\n", "utf-8")
    except OSError as error:
        raise unavailable(path, error) from error


def is_of_earlier_profile(profile: Profile, consented_at: object) -> bool:
    """Says whether the consent was given for an earlier profile of this name. When unsure, it was."""
    try:
        return profile.name != DEFAULT and _read(_note_of(profile)) != repr(consented_at)
    except OSError:
        return True


def note_in_homes(db: sqlite3.Connection, data_folder: Path) -> None:
    """Migrates the consents that went by a profile's name alone, which `consents/` had no note of."""
    root = data_folder.parents[1]
    for name, at in db.execute("SELECT profile, at FROM consents").fetchall():
        home = root / "profiles" / str(name)
        if home.is_dir() and _read(data_folder / "consents" / str(name)) != repr(at):
            write(Profile(name, home, root), at)


def _read(path: Path) -> str | None:
    freshness.depends_on(path)
    return path.read_text("utf-8-sig", "replace").strip() if path.is_file() else None


def _note_of(profile: Profile) -> Path:
    return profile.home / profile.data_folder.relative_to(profile.root) / "consented-at"
