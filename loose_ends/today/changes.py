"""Tells from file times alone whether a source's rows may have changed, which makes a poll cheap."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..core import stamps
from ..core.errors import LooseEndsError
from ..core.stamps import Stamp
from ..hermes import homes
from ..hermes.homes import Profile
from ..sources import Source


def marks(own: Profile, sources: Sequence[Source], discoveries: Mapping[str, int]) -> dict[str, str]:
    """One for each source, which differs once its data does. `discoveries` counts news that no file shows."""
    found = Stamps(own)
    now = {"today": found.of_database("today"), "about": found.configs}
    now |= {source.name: found.of(source) for source in sources}
    return {
        name: f"{each.digest}.{each.is_settled:d}.{discoveries.get(name, 0)}" for name, each in now.items()
    }


class Stamps:
    """Serves one request, since it remembers the profiles and the state of their configs."""

    def __init__(self, own: Profile) -> None:
        self._own, self._profiles = own, [own]
        with suppress(LooseEndsError):  # Today names this fault, as it does those below.
            self._profiles = homes.all_profiles(own)
        self.configs = stamps.of(f"{each.home}/config.yaml" for each in self._profiles)

    def of(self, source: Source) -> Stamp:
        files = []
        with suppress(LooseEndsError):
            files = source.watched_files(self._own, self._profiles)
        own = self.of_database(source.name, files)
        return Stamp(f"{own.digest}-{self.configs.digest}", own.is_settled and self.configs.is_settled)

    def of_database(self, name: str, also: list[str] | None = None) -> Stamp:
        return stamps.of([*stamps.database(f"{self._own.data_folder}/{name}.db"), *(also or ())])
