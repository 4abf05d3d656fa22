"""Gives a source's listing from memory or from its file, and asks the source only when that is stale."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import replace
from typing import Literal, NamedTuple

from ..core import cache_files, freshness, stamps
from ..core.errors import as_known
from ..core.freshness import Basis
from ..core.items import Item, Listing, SourceError
from ..hermes.homes import Profile
from ..sources import Source
from . import encoding

# What a door needs of each item. A file holds only `rows`; the gate judges `everything`.
Depth = Literal["rows", "briefs", "everything"]

_WHOLE = ""
# What decides which files a source reads, or how it words their paths.
_VARIABLES = ("HOME", "HERMES_KANBAN_HOME", "HERMES_KANBAN_DB", "HERMES_KANBAN_BOARD")


class _Entry(NamedTuple):
    basis: Basis
    listing: Listing


# By the source's name and the context, then by part. None for a part that has to be listed.
_kept: dict[tuple[str, object], dict[str, _Entry | None]] = {}
_earlier: ContextVar[dict[str, Item]] = ContextVar("earlier")


def read(profile: Profile, source: Source, depth: Depth) -> Listing:
    """Gives the source's listing, which is empty while it is switched off. A fault is named in it."""
    key = source.name, _context(profile)
    if key not in _kept:
        _kept[key] = _load(profile, source.name)
    known = _kept.get(key, {})
    fresh = {name: each for name, each in known.items() if each and _serves(each, depth)}
    if not known or len(fresh) < len(known):
        fresh = _list_stale(profile, source, known, fresh, depth)
        _kept[key] = dict(fresh)
        _save(profile, source.name, fresh)
    return Listing.joined([each.listing for each in fresh.values()])


def reused(made_from: str, make: Callable[[], Item]) -> Item:
    """Gives the last listing's item if it was made from the same, since masking its words is slow."""
    return _earlier.get({}).get(made_from) or replace(make(), made_from=made_from)


def forget(profile: Profile, source_name: str) -> None:
    """Erases a source's listing. Another process learns of the change from the files that it touched."""
    for key in [key for key in list(_kept) if key[0] == source_name]:
        _kept[key] = {
            name: each and each._replace(basis=replace(each.basis, until=0))
            for name, each in _kept[key].items()
        }
    cache_files.erase_listings(profile.data_folder, source_name)


def bases(profile: Profile, source: Source) -> list[Basis]:
    """Gives what the source's last listing in this process rests on, listing it if there is none."""
    if (key := (source.name, _context(profile))) not in _kept:
        read(profile, source, "rows")
    return [each.basis for each in _kept[key].values() if each]


def _context(profile: Profile) -> object:
    return profile.name, str(profile.home), sys.prefix, *map(os.environ.get, _VARIABLES)


def _serves(entry: _Entry, depth: Depth) -> bool:
    return entry.basis.holds() and all(_has(item, depth) for item in _items(entry))


def _has(item: Item, depth: Depth) -> bool:
    if depth == "rows":
        return True
    return not (encoding.lacks_brief(item) or (depth == "everything" and item.provenance.is_partial))


def _items(entry: _Entry | None) -> tuple[Item, ...]:
    return (*entry.listing.items, *entry.listing.next_in_line) if entry else ()


def _list_stale(
    profile: Profile, source: Source, known: dict[str, _Entry | None], fresh: dict[str, _Entry], depth: Depth
) -> dict[str, _Entry]:
    """Loads the source only now, and only if it is switched on."""
    from ..hermes import config

    with freshness.recording() as switch:
        try:
            if not config.is_on(profile, source.name):
                return {_WHOLE: _Entry(switch, Listing([], [], read_at=switch.read_at))}
            listers = source.parts or {_WHOLE: source.list_items}
        except Exception as fault:
            return {_WHOLE: _Entry(switch, _failure(source, fault))}

    def listed(name: str) -> _Entry:
        earlier = {each.made_from: each for each in _items(known.get(name)) if _has(each, depth)}
        token = _earlier.set(earlier)
        with freshness.recording() as basis:
            freshness.rests_on(switch)
            try:
                listing = listers[name](profile)
            except Exception as fault:
                listing = _failure(source, fault)
            if listing.errors:
                freshness.has_failed()
            if not all(
                each is earlier.get(each.made_from) or encoding.is_masked(each)
                for each in (*listing.items, *listing.next_in_line)
            ):
                freshness.holds_only_here()
        _earlier.reset(token)
        checked = listing.checked or ("" if source.parts or listing.errors else source.name)
        return _Entry(basis, replace(listing, checked=checked, read_at=basis.read_at))

    return {name: fresh.get(name) or listed(name) for name in listers}


def _failure(source: Source, fault: Exception) -> Listing:
    freshness.has_failed()
    return Listing([], [SourceError.of(source.name, None, as_known(fault))], read_at=time.time())


def _load(profile: Profile, source_name: str) -> dict[str, _Entry | None]:
    stored = cache_files.load(profile.data_folder, source_name + cache_files.LISTING, _context(profile))
    # Another build of this release may have written other fields.
    with suppress(TypeError, KeyError, ValueError, AttributeError):
        return {
            name: each and _Entry(Basis(**each[0]), encoding.decode(each[1])) for name, each in stored.items()
        }
    return {}


def _save(profile: Profile, source_name: str, entries: dict[str, _Entry]) -> None:
    """Replaces the file, and with it the words of the rows that have gone."""
    folder, name = profile.data_folder, source_name + cache_files.LISTING
    stored = {
        part: (vars(each.basis), encoding.encode(each.listing)) if each.basis.is_shared else None
        for part, each in entries.items()
    }
    cache_files.save(folder, name, _context(profile), stored)
    # A write to its database, such as a new exclusion, may have erased the file while it was listed.
    own = stamps.database(f"{folder}/{source_name}.db")
    seen = ((path, each.basis.files.get(path)) for each in entries.values() for path in own)
    if any(digest not in (None, stamps.of_file(path).digest) for path, digest in seen):
        cache_files.erase_listings(folder, source_name)
