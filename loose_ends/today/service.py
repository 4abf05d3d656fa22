"""Joins what each feature contributes. A feature that fails costs only its own rows."""

from collections.abc import Callable, Mapping

from ..core.errors import LooseEndsError, as_known
from ..core.items import Contribution, SourceError
from ..hermes import config
from ..hermes.homes import Profile
from . import ranking, snoozes
from .models import SECTION_TITLES, Row, SectionCounts, Snooze, Today

Source = Callable[[Profile], Contribution]


def collect(profile: Profile, sources: Mapping[str, Source]) -> Contribution:
    joined = Contribution([], [])
    withheld = 0
    for feature, source in sources.items():
        try:
            found = source(profile) if config.is_on(profile, feature) else Contribution([], [])
        except Exception as fault:
            found = Contribution([], [SourceError.of(feature, None, as_known(fault))])
        joined.items.extend(found.items)
        withheld += found.withheld
        # A broken config fails every feature in the same words.
        told = {error.detail for error in joined.errors}
        joined.errors.extend(error for error in found.errors if error.detail not in told)
    return Contribution(joined.items, joined.errors, withheld)


def arrange(profile: Profile, joined: Contribution) -> Today:
    rows, errors = ranking.rows(joined.items), joined.errors
    try:
        awake, snoozed = snoozes.split(profile, rows)
    except LooseEndsError as error:
        awake, snoozed, errors = rows, [], [*errors, SourceError.of("today", None, error)]
    return Today(awake, _counts(awake), errors, joined.withheld, snoozed)


def snooze(profile: Profile, today: Today, row_id: str, until: float | None) -> Snooze:
    return snoozes.set_until(profile, today.items + today.snoozed, row_id, until)


def screened(today: Today, screen: Callable[[Contribution], Contribution]) -> Today:
    """What is awake, once it has passed a filter. Rows are joined anew, since a lead may not pass."""
    passed = screen(
        Contribution([item for row in today.items for item in ranking.items_of(row)], today.errors)
    )
    rows = ranking.rows(passed.items)
    return Today(rows, _counts(rows), passed.errors, 0, [])


def _counts(rows: list[Row]) -> SectionCounts:
    return SectionCounts(*(sum(row.section == name for row in rows) for name in SECTION_TITLES))
