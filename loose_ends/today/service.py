"""Joins what each feature contributes. A feature that fails costs only its own rows."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..core.errors import LooseEndsError, as_known
from ..core.items import Contribution, Item, SourceError
from ..hermes import config
from ..hermes.homes import Profile
from . import ranking, snoozes
from .models import SECTION_TITLES, Row, SectionCounts, Snooze, Today

Source = Callable[[Profile], Contribution]


def collect(profile: Profile, sources: Mapping[str, Source]) -> Contribution:
    joined = Contribution([], [])
    withheld = 0
    spares: tuple[Item, ...] = ()
    for feature, source in sources.items():
        try:
            found = source(profile) if config.is_on(profile, feature) else Contribution([], [])
        except Exception as fault:
            found = Contribution([], [SourceError.of(feature, None, as_known(fault))])
        joined.items.extend(found.items)
        withheld += found.withheld
        spares += found.spares
        # A broken config fails every feature in the same words.
        told = {error.detail for error in joined.errors}
        joined.errors.extend(error for error in found.errors if error.detail not in told)
    return Contribution(joined.items, joined.errors, withheld, spares)


def arrange(profile: Profile, joined: Contribution) -> Today:
    everything, errors = [*joined.items, *joined.spares], joined.errors
    try:
        until = snoozes.asleep(profile, everything)
    except LooseEndsError as error:
        until, errors = {}, [*errors, SourceError.of("today", None, error)]
    items = [item for item in joined.items if item.id not in until]
    for feature in {spare.feature for spare in joined.spares}:
        places = sum(item.feature == feature and item.id in until for item in joined.items)
        items += [each for each in joined.spares if each.feature == feature and each.id not in until][:places]
    awake, asleep = ranking.rows(items), ranking.rows(item for item in everything if item.id in until)
    snoozed = [
        replace(row, snoozed_until=until[row.id]) for row in sorted(asleep, key=lambda row: until[row.id])
    ]
    return Today(awake, _counts(awake), errors, joined.withheld, snoozed)


def snooze(profile: Profile, today: Today, row_id: str, until: float | None) -> Snooze:
    return snoozes.set_until(profile, today.items + today.snoozed, row_id, until)


def screened(today: Today, screen: Callable[[Contribution], Contribution]) -> Today:
    """What is awake, once it has passed a filter. Rows are joined anew, since a lead may not pass."""
    passed = screen(
        Contribution([item for row in today.items for item in ranking.items_of(row)], today.errors)
    )
    rows = ranking.rows(passed.items)
    return Today(rows, _counts(rows), passed.errors, passed.withheld, [])


def _counts(rows: list[Row]) -> SectionCounts:
    return SectionCounts(*(sum(row.section == name for row in rows) for name in SECTION_TITLES))
