"""Lists Today's sources, and hands a feature what it needs of another. Each loads only when it is used."""

import importlib
from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

from ..core import freshness
from ..core.lazy import Deferred, lazy_callbacks
from ..hermes.homes import Profile
from ..pickup.other_features import OtherFeatures
from ..sources import Source

if TYPE_CHECKING:
    from ..pickup.privacy.outbound_rules import OutboundRules

_PLUGIN = __name__.rpartition(".wiring.")[0]
_WORKED_IN = freshness.Cache[Sequence[Path]]()


def _source(name: str, make: Callable[[ModuleType], Source] = lambda items: items.SOURCE) -> Source:
    """Makes a source that loads on first use.

    Its name is all that a door needs while its stored listing holds.
    """
    return cast(Source, Deferred(lambda: make(importlib.import_module(f"{_PLUGIN}.{name}.items")), name=name))


def _is_on(profile: Profile, feature: str) -> bool:
    from ..hermes import config

    return config.is_surely_on(profile, feature)


def _watched_repositories(profile: Profile, days: float) -> Sequence[Path]:
    from ..projects import database

    if not _is_on(profile, "projects"):
        return ()
    return _WORKED_IN.get((profile.root, days), partial(database.lately_worked_in, profile, days))


def _finished_in_review(profile: Profile) -> Container[str]:
    from ..review import service

    return service.finished_cards(profile) if _is_on(profile, "review") else ()


FOR_PICKUP = OtherFeatures(
    _watched_repositories,
    lazy_callbacks(f"{_PLUGIN}.study.database")("thread_parents"),
    lazy_callbacks(f"{_PLUGIN}.activity.store")("waiting_chats"),
)


def outbound_rules(profile: Profile) -> "OutboundRules":
    from ..pickup.privacy.outbound_rules import OutboundRules

    return OutboundRules(profile, FOR_PICKUP)


SOURCES = [
    _source("review"),
    _source("corkboard"),
    _source("projects"),
    _source("pickup", lambda items: items.source(FOR_PICKUP)),
    _source("pending"),
    _source("study"),
    _source("activity", lambda items: items.source(_finished_in_review)),
]
