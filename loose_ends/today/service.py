"""Joins what each feature contributes. A feature that fails costs only its own rows."""

from collections.abc import Callable, Mapping

from ..core.errors import as_known
from ..core.items import Contribution, SourceError
from ..hermes import config
from ..hermes.homes import Profile
from .models import SECTION_TITLES, SectionCounts, Today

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


def arrange(joined: Contribution) -> Today:
    sections = {name: [item for item in joined.items if item.section == name] for name in SECTION_TITLES}
    return Today(
        items=[item for items in sections.values() for item in items],
        counts=SectionCounts(*map(len, sections.values())),
        errors=joined.errors,
        withheld=joined.withheld,
    )
