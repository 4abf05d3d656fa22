"""Keeps a profile excluded when it is renamed. The name that was excluded is noted in its home."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ...core import freshness
from ...hermes import homes
from ...hermes.homes import DEFAULT, Profile


def with_new_names(own_profile: Profile, names: tuple[str, ...]) -> tuple[str, ...]:
    """Adds the present names of those profiles, and notes any that has no note yet."""
    found = list(names)
    for profile in _named(own_profile) if names else ():
        freshness.depends_on(path := _note_of(profile))
        with suppress(OSError):
            noted = path.read_text("utf-8", "replace") if path.is_file() else None
            if profile.name not in names:
                found += [profile.name] if noted in names else []
            elif noted != profile.name:
                # Level by level, so that a home which was just deleted does not come back.
                for folder in (path.parent.parent, path.parent):
                    folder.mkdir(mode=0o700, exist_ok=True)
                path.write_text(profile.name, "utf-8")
    return tuple(found)


def keep_only(own_profile: Profile, names: Collection[str]) -> None:
    for profile in _named(own_profile):
        if profile.name not in names:
            with suppress(OSError):
                _note_of(profile).unlink(missing_ok=True)
    with_new_names(own_profile, tuple(names))


def _named(own_profile: Profile) -> list[Profile]:
    return [each for each in homes.all_profiles(own_profile) if each.name != DEFAULT]


def _note_of(profile: Profile) -> Path:
    return profile.home / profile.data_folder.relative_to(profile.root) / "excluded-as"
