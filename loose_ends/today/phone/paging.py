"""Which rows a chat has had since it last asked for the list, so that `more` skips none when others go."""

import json
from contextlib import suppress

from ...actions.callers import Caller
from ...actions.shown import place_of
from ...actions.store import ROWS
from ...core.errors import LooseEndsError
from ...hermes.homes import Profile


def listed(profile: Profile, caller: Caller) -> set[str]:
    with suppress(LooseEndsError), ROWS.read(profile.data_folder) as db:
        for (ids,) in db.execute("SELECT ids FROM paged WHERE place = ?", (place_of(profile, caller),)):
            return set(json.loads(ids))
    return set()


def note(profile: Profile, caller: Caller, ids: set[str]) -> None:
    """Stores which rows the list has shown in this chat so far. A full disk must not cost the list."""
    with suppress(LooseEndsError), ROWS.write(profile.data_folder) as db:
        db.execute("REPLACE INTO paged VALUES (?, ?)", (place_of(profile, caller), json.dumps(sorted(ids))))
