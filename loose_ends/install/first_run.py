"""What a new user has still to do, for the panel on Today."""

from contextlib import suppress

from ..core.errors import LooseEndsError
from ..hermes import config
from ..hermes.homes import Profile
from ..pickup import store as pickup
from ..projects.watching import watch
from . import importing, replaced, store
from .models import FirstRun, StillEnabled


def read(profile: Profile) -> FirstRun:
    if "first_run_finished" in store.marks(profile):
        return FirstRun(True, [], [])
    still = [
        StillEnabled(name, replaced.consequence(profile, name), replaced.disabling(profile, name))
        for name in replaced.enabled(profile)
    ]
    state = FirstRun(False, [], still)
    if importing.has_old_data(profile) and not importing.is_complete(profile):
        state.steps.append("import")
    # Today names a feature's damaged store, and its step could only fail.
    with suppress(LooseEndsError):
        if config.is_on(profile, "projects") and not watch.listed(profile).total:
            state.steps.append("watch")
    with suppress(LooseEndsError):
        if config.is_on(profile, "pickup") and not pickup.load(profile).consent.given:
            state.steps.append("consent")
    return state


def finish(profile: Profile, is_finished: bool = True) -> FirstRun:
    """Marks the first run as finished, or as not finished, for all profiles."""
    store.mark(profile, "first_run_finished", is_finished)
    return read(profile)
