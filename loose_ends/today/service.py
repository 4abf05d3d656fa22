"""Reads Today: joins what each source lists into rows. A source that fails costs only its own rows."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from ..core import freshness
from ..core.errors import LooseEndsError, as_known
from ..core.items import Item, Listing, SourceError, with_revision
from ..core.text import duration
from ..hermes.homes import Profile
from ..journal import due
from ..listings import store as listings
from ..listings.store import Depth
from ..sources import Source
from . import numbers, ranking, snoozes
from .models import SECTION_TITLES, Row, SectionCounts, Today

Sources = Sequence[Source]
Progress = Callable[[int, int], None]

# A chat or a model is kept waiting no longer than this for slow work, which then goes on behind it.
PATIENCE_SECONDS = 8
# Behind a screen that stays open, slow work is offered a run this often.
BEHIND_SECONDS = 60

# By source and folder, the slow work that this process has under way.
_under_way: dict[tuple[str, Path], threading.Thread] = {}


def read(profile: Profile, sources: Sources, depth: Depth = "everything") -> Today:
    """Reads Today as it is known, with no slow work. It suits finding a row that was named."""
    return arrange(profile, collect(profile, sources, depth))


def read_for_screen(profile: Profile, sources: Sources, depth: Depth) -> Today:
    """Reads it at once, and has slow work done behind. A screen that stays open shows that when it ends."""
    found = collect(profile, sources, depth)
    for source in _due(sources, found, BEHIND_SECONDS):
        _start(profile, source)
    return arrange(profile, found)


def read_soon(profile: Profile, sources: Sources) -> Today:
    """Reads it after waiting a little for the slow work that is overdue."""
    found = collect(profile, sources, "everything")
    if overdue := _due(sources, found, freshness.MAX_AGE_SECONDS):
        deadline = time.monotonic() + PATIENCE_SECONDS
        for work in [_start(profile, source) for source in overdue]:
            work.join(max(deadline - time.monotonic(), 0))
        found = collect(profile, sources, "everything")
    return arrange(profile, found)


def collect_current(
    profile: Profile,
    sources: Sources,
    depth: Depth,
    reporting: Callable[[str], AbstractContextManager[Progress]] | None = None,
) -> dict[str, Listing]:
    """Collects the listings after doing the slow work that is overdue, however long it takes."""
    found = collect(profile, sources, depth)
    for source in _due(sources, found, freshness.MAX_AGE_SECONDS):
        what = f"Looking at {found[source.name].checked}"
        with reporting(what) if reporting else nullcontext(lambda done, total: None) as progress:
            _refresh(profile, source, progress)
        found = collect(profile, sources, depth)
    return found


def collect(profile: Profile, sources: Sources, depth: Depth) -> dict[str, Listing]:
    """Gives each source's listing, by its name."""
    due.run_if_due(profile)
    with freshness.one_look():
        return {source.name: listings.read(profile, source, depth) for source in sources}


def arrange(profile: Profile, found: dict[str, Listing]) -> Today:
    """Ranks the items into numbered rows, and sets the snoozed ones aside."""
    joined = Listing.joined(list(found.values()))
    joined = replace(
        joined,
        items=list(map(with_revision, joined.items)),
        next_in_line=tuple(map(with_revision, joined.next_in_line)),
    )
    everything, errors = [*joined.items, *joined.next_in_line], list(joined.errors)
    try:
        until = snoozes.asleep(profile, everything)
    except LooseEndsError as error:
        until = {}
        errors.append(SourceError.of("today", None, error))
    awake = ranking.rows(_awake(joined, until))
    asleep = ranking.rows(item for item in everything if item.id in until)
    snoozed = [replace(row, snoozed_until=until[row.id]) for row in asleep]
    snoozed.sort(key=lambda row: until[row.id])
    rows = numbers.numbered(profile, awake + snoozed, errors)
    old = [each for each in found.values() if _is_older(each, freshness.MAX_AGE_SECONDS)]
    ages = (time.time() - at for each in found.values() for at in (each.read_at, each.refreshed_at) if at)
    oldest = max((age for age in ages if 0 <= age <= freshness.MAX_AGE_SECONDS), default=0)
    return Today(
        rows[: len(awake)],
        counts(awake),
        errors,
        joined.withheld,
        rows[len(awake) :],
        [each.checked for each in found.values() if each.checked and each not in old],
        checked_minutes_ago=int(oldest // 60),
        outdated=list(map(_how_old, old)),
        hint=joined.hint,
    )


def counts(rows: list[Row]) -> SectionCounts:
    return SectionCounts(*(sum(row.section == name for row in rows) for name in SECTION_TITLES))


def _due(sources: Sources, found: dict[str, Listing], seconds: float) -> list[Source]:
    return [source for source in sources if _is_older(found[source.name], seconds)]


def _is_older(listing: Listing, seconds: float) -> bool:
    return listing.refreshed_at is not None and not 0 <= time.time() - listing.refreshed_at <= seconds


def _how_old(listing: Listing) -> str:
    age = time.time() - (listing.refreshed_at or 0)
    when = f"last looked at {duration(age)} ago" if listing.refreshed_at and age > 0 else "not looked at yet"
    return f"{listing.checked[:1].upper()}{listing.checked[1:]}: {when}, so something may be missing."


def _start(profile: Profile, source: Source) -> threading.Thread:
    from ..core.jobs import unwatched
    from ..core.parallel import in_background

    work = _under_way.get(key := (source.name, profile.data_folder))
    if not (work and work.is_alive()):
        work = _under_way[key] = in_background(lambda: _refresh(profile, source, unwatched))
    return work


def _refresh(profile: Profile, source: Source, progress: Progress) -> None:
    """Does its slow work. If that fails, Today goes on saying how old the part is."""
    try:
        if source.refresh:
            source.refresh(profile, progress)
    except Exception as fault:
        as_known(fault)


def _awake(joined: Listing, until: dict[str, float]) -> list[Item]:
    items = [item for item in joined.items if item.id not in until]
    for feature in dict.fromkeys(spare.feature for spare in joined.next_in_line):
        places = sum(
            each.feature == feature and each.id in until and not each.is_summary for each in joined.items
        )
        next_in_line = [each for each in joined.next_in_line if each.feature == feature]
        moved_up = [each for each in next_in_line if each.id not in until][:places]
        shown = len(moved_up) + sum(each.id in until for each in next_in_line)
        recounted = (
            _less(each, shown) if each.feature == feature and each.is_summary else each for each in items
        )
        items = [each for each in recounted if each.count] + moved_up
    return items


def _less(summary: Item, shown: int) -> Item:
    """Takes out of the summary those that have rows of their own after all, awake or snoozed."""
    left = summary.count - shown
    return replace(summary, count=left, title=f"{left:,} {summary.title.partition(' ')[2]}")
