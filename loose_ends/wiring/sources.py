"""Lists Today's sources, and hands a feature what it needs of another."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..activity import items as activity
from ..core.errors import LooseEndsError
from ..core.lazy import lazy_callbacks
from ..corkboard import items as corkboard
from ..hermes import config
from ..hermes.homes import Profile
from ..pending import items as pending
from ..pickup import items as pickup
from ..pickup.other_features import OtherFeatures
from ..pickup.outbound_rules import OutboundRules
from ..projects import items as projects
from ..projects import service as project_list
from ..projects import store as project_store
from ..review import items as review
from ..review.repositories import Repositories
from ..study import items as study


def _watched_repositories(profile: Profile, since: float) -> Sequence[Path]:
    return project_list.lately_worked_in(profile, since) if config.is_surely_on(profile, "projects") else ()


FOR_PICKUP = OtherFeatures(
    _watched_repositories, study.thread_parents, activity.waiting_chats, thread_database="study"
)


def watches_nothing(profile: Profile) -> bool:
    """Whether Projects is on, and has yet to be given a folder."""
    with suppress(LooseEndsError):  # Today names the fault.
        if config.is_on(profile, "projects"):
            with project_store.DATABASE.read(profile.data_folder) as db:
                return not project_store.watch_paths(db)
    return False


def outbound_rules(profile: Profile) -> OutboundRules:
    return OutboundRules(profile, FOR_PICKUP)


_by_path = lazy_callbacks(f"{projects.__package__}.by_path")
FOR_REVIEW = Repositories(
    *map(_by_path, ("writing", "require_free", "replacing", "remove_branch", "restore"))
)

SOURCES = [
    review.source(FOR_REVIEW),
    corkboard.SOURCE,
    projects.SOURCE,
    pickup.source(FOR_PICKUP),
    pending.SOURCE,
    study.SOURCE,
    activity.SOURCE,
]
