"""In a server, keeps each source's listing for as long as the files that it watches have not changed."""

import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..core.errors import as_known
from ..core.items import Listing
from ..core.parallel import in_background
from ..core.stamps import Stamp
from ..hermes.homes import Profile
from ..sources import Source
from . import changes
from .service import Sources

# Working trees and the clock change with no file to watch, so after this long a source is asked again.
TRUSTED_SECONDS = 15

# How often such a second look found news, by source.
discoveries: Counter[str] = Counter()


@dataclass
class _Entry:
    stamp: Stamp
    listing: Listing
    checked_at: float


_entries: dict[tuple[str, Path], _Entry] = {}


def cached(profile: Profile, sources: Sources) -> list[Source]:
    """The same sources, listing from the cache."""
    stamps = changes.Stamps(profile)
    return [replace(source, list_items=partial(_listing, source, stamps)) for source in sources]


def _listing(source: Source, stamps: changes.Stamps, profile: Profile) -> Listing:
    # Taken before the listing, so that a change during it is noticed at the next call.
    stamp = stamps.of(source)
    entry = _entries.get(key := (source.name, profile.home))
    # An error, such as a lock, can pass without a trace in any file.
    if entry is None or entry.stamp != stamp or not stamp.is_settled or entry.listing.errors:
        list_items = (source.list_quickly if entry else None) or source.list_items
        # A source with slow work has not done it yet, so its second look is due at once.
        first_check = 0 if source.refresh else time.time()
        entry = _entries[key] = _Entry(stamp, list_items(profile), entry.checked_at if entry else first_check)
    if abs(time.time() - entry.checked_at) > TRUSTED_SECONDS:
        entry.checked_at = time.time()
        in_background(partial(_look_again, source, profile, entry.listing))
    return entry.listing


def _look_again(source: Source, profile: Profile, shown: Listing) -> None:
    try:
        if source.refresh:
            source.refresh(profile)
        is_news = source.list_items(profile) != shown
    except Exception as fault:
        as_known(fault)
        is_news = True
    if is_news:
        # The next caller asks again, with what this look has taught the source.
        _entries[source.name, profile.home].stamp = Stamp("", is_settled=False)
        discoveries[source.name] += 1
