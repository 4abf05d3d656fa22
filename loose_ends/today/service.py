"""Reads Today: joins what each source lists into rows. A source that fails costs only its own rows."""

from collections.abc import Sequence
from dataclasses import replace

from ..actions.reading import with_revision
from ..core.errors import LooseEndsError, as_known
from ..core.items import Item, Listing, SourceError
from ..hermes import config
from ..hermes.homes import Profile
from ..sources import Source
from . import numbers, ranking, snoozes
from .models import SECTION_TITLES, Row, SectionCounts, Today

Sources = Sequence[Source]


def read(profile: Profile, sources: Sources) -> Today:
    return arrange(profile, collect(profile, sources))


def preview(profile: Profile, sources: Sources) -> Today:
    """Some sources' rows, to show while the others are read. New numbers wait for the whole list's order."""
    listing = collect(profile, sources)
    # Another source may turn out to cover the card that an item stands for.
    certain = [item for item in listing.items if not item.stands_for]
    return arrange(profile, replace(listing, items=certain), gives_numbers=False)


def collect(profile: Profile, sources: Sources) -> Listing:
    """The listings of the sources that are switched on, as one."""
    listings = [_listing(profile, source) for source in sources]
    errors: dict[str, list[SourceError]] = {}
    for listing in listings:
        # A broken config fails every source in the same words.
        told = set(errors)
        for error in (each for each in listing.errors if each.detail not in told):
            errors.setdefault(error.detail, []).append(error)
    return Listing(
        items=[with_revision(item) for item in ranking.uncovered(listings)],
        errors=[error for alike in errors.values() for error in alike],
        hidden=tuple(hidden for each in listings for hidden in each.hidden),
        spares=tuple(with_revision(item) for each in listings for item in each.spares),
        unlisted=tuple(item_id for each in listings for item_id in each.unlisted),
        checked="\n".join(each.checked for each in listings if each.checked),
    )


def arrange(profile: Profile, joined: Listing, gives_numbers: bool = True) -> Today:
    """Ranks the items into numbered rows, and sets the snoozed ones aside."""
    everything, errors = [*joined.items, *joined.spares], list(joined.errors)
    try:
        until = snoozes.asleep(profile, everything)
    except LooseEndsError as error:
        until = {}
        errors.append(SourceError.of("today", None, error))
    awake = ranking.rows(_awake(joined, until))
    asleep = ranking.rows(item for item in everything if item.id in until)
    snoozed = [replace(row, snoozed_until=until[row.id]) for row in asleep]
    snoozed.sort(key=lambda row: until[row.id])
    rows = numbers.numbered(profile, awake + snoozed, errors, gives_numbers)
    return Today(
        rows[: len(awake)],
        counts(awake),
        errors,
        len(joined.hidden),
        rows[len(awake) :],
        joined.checked.splitlines(),
    )


def refresh(profile: Profile, sources: Sources) -> None:
    """Does each source's slow work. What fails there shows when the source is listed."""
    for source in sources:
        try:
            if source.refresh and config.is_on(profile, source.name):
                source.refresh(profile)
        except Exception as fault:
            as_known(fault)


def counts(rows: list[Row]) -> SectionCounts:
    return SectionCounts(*(sum(row.section == name for row in rows) for name in SECTION_TITLES))


def _listing(profile: Profile, source: Source) -> Listing:
    try:
        if not config.is_on(profile, source.name):
            return Listing([], [])
        listing = source.list_items(profile)
        return replace(listing, checked=listing.checked or source.name)
    except Exception as fault:
        return Listing([], [SourceError.of(source.name, None, as_known(fault))])


def _awake(joined: Listing, until: dict[str, float]) -> list[Item]:
    items = [item for item in joined.items if item.id not in until]
    for feature in dict.fromkeys(spare.feature for spare in joined.spares):
        places = sum(
            each.feature == feature and each.id in until and not each.is_summary for each in joined.items
        )
        spares = [each for each in joined.spares if each.feature == feature]
        moved_up = [each for each in spares if each.id not in until][:places]
        shown = len(moved_up) + sum(each.id in until for each in spares)
        recounted = (
            _less(each, shown) if each.feature == feature and each.is_summary else each for each in items
        )
        items = [each for each in recounted if each.count] + moved_up
    return items


def _less(summary: Item, shown: int) -> Item:
    """The summary without those that have rows of their own after all, awake or snoozed."""
    left = summary.count - shown
    return replace(summary, count=left, title=f"{left:,} {summary.title.partition(' ')[2]}")
