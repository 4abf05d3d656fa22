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
# Slow work saves as it goes. Once it has run this long, its source is listed at most once in as long.
SLOW_WORK_SECONDS = 1

# How often such a second look found news, by source.
discoveries: Counter[str] = Counter()


@dataclass
class _Entry:
    stamp: Stamp
    listing: Listing
    checked_at: float
    listed_at: float


@dataclass
class _SlowWork:
    started_at: float
    # The source's files as the work left them: None while it runs, and empty if it changed none.
    digest: str | None = None


_entries: dict[tuple[str, Path], _Entry] = {}
_slow_work: dict[tuple[str, Path], _SlowWork] = {}


def cached(profile: Profile, sources: Sources) -> list[Source]:
    """The same sources, listing from the cache."""
    stamps = changes.Stamps(profile)
    return [replace(source, list_items=partial(_listing, source, stamps)) for source in sources]


def look_again_soon(profile: Profile, sources: Sources) -> None:
    """After an action, which may have changed what a quick listing reuses, as a push does a repository."""
    for source in sources:
        if source.list_quickly and (entry := _entries.get((source.name, profile.home))):
            entry.checked_at = 0


def forget_related(profile: Profile, sources: Sources, item_id: str) -> None:
    """Has other sources read that item's repository again, or their row for it would show for a moment."""
    listed = {each.name: _entries.get((each.name, profile.home)) for each in sources}
    items = [item for entry in listed.values() if entry for item in entry.listing.items]
    folders = {folder for item in items if item.id == item_id for folder in item.provenance.folders}
    related = {
        item.feature for item in items if item.id != item_id and folders.intersection(item.provenance.folders)
    }
    for source in sources:
        if source.list_quickly and source.name in related:
            _entries.pop((source.name, profile.home), None)


def _listing(source: Source, stamps: changes.Stamps, profile: Profile) -> Listing:
    # Taken before the listing, so that a change during it is noticed at the next call.
    stamp = stamps.of(source)
    entry = _entries.get(key := (source.name, profile.home))
    if entry is None or _is_stale(entry, stamp, _slow_work.get(key)):
        list_items = (source.list_quickly if entry else None) or source.list_items
        # A source with slow work has not done it yet, so its second look is due at once.
        first_check = 0 if source.refresh else time.time()
        checked_at = entry.checked_at if entry else first_check
        entry = _entries[key] = _Entry(stamp, list_items(profile), checked_at, time.monotonic())
    if abs(time.time() - entry.checked_at) > TRUSTED_SECONDS:
        entry.checked_at = time.time()
        in_background(partial(_look_again, source, profile, entry.listing))
    return entry.listing


def _is_stale(entry: _Entry, stamp: Stamp, work: _SlowWork | None) -> bool:
    if stamp.is_settled:
        # An error, such as a lock, can pass without a trace in any file.
        return entry.stamp != stamp or bool(entry.listing.errors)
    now = time.monotonic()
    if work is None or now - entry.listed_at > SLOW_WORK_SECONDS:
        return True
    if work.digest is None:
        return now - work.started_at < SLOW_WORK_SECONDS
    return not (work.digest == stamp.digest == entry.stamp.digest)


def _refresh(source: Source, profile: Profile) -> None:
    if source.refresh is None:
        return
    before = changes.Stamps(profile).of(source).digest
    work = _slow_work[source.name, profile.home] = _SlowWork(time.monotonic())
    try:
        source.refresh(profile)
    finally:
        after = changes.Stamps(profile).of(source).digest
        work.digest = "" if after == before else after


def _look_again(source: Source, profile: Profile, shown: Listing) -> None:
    try:
        _refresh(source, profile)
        is_news = source.list_items(profile) != shown
    except Exception as fault:
        as_known(fault)
        is_news = True
    if is_news:
        # The next caller asks again, with what this look has taught the source.
        if entry := _entries.get((source.name, profile.home)):
            entry.stamp = Stamp("", is_settled=False)
        discoveries[source.name] += 1
