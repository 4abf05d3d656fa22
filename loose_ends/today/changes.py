"""Tells from file times alone whether a source's rows may have changed, which makes a poll cheap."""

import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress

from ..core import freshness, stamps
from ..core.errors import LooseEndsError
from ..hermes import homes
from ..hermes.homes import Profile
from ..listings import store as listings
from ..sources import Source


def marks(profile: Profile, sources: Sequence[Source]) -> dict[str, str]:
    """Gives one for each source, which differs once its data does, or once its listing is too old."""
    profiles = [profile]
    with suppress(LooseEndsError):  # Today names this fault.
        profiles = homes.all_profiles(profile)
    with freshness.one_look():
        now = {
            "about": _mark(f"{each.home}/config.yaml" for each in profiles),
            "today": _of_database(profile, "today"),
        }
        for source in sources:
            bases = listings.bases(profile, source)
            files = _mark(path for basis in bases for path in basis.files)
            is_in_date = all(basis.is_in_date() for basis in bases)
            now[source.name] = f"{files}.{_of_database(profile, source.name)}.{is_in_date:d}"
    return now


def _of_database(profile: Profile, name: str) -> str:
    return _mark(stamps.database(f"{profile.data_folder}/{name}.db"))


def _mark(paths: Iterable[str]) -> str:
    found = list(map(freshness.stamp_of, paths))
    digest = zlib.crc32("/".join(each.digest for each in found).encode())
    return f"{digest:x}{all(each.is_settled for each in found):d}"
