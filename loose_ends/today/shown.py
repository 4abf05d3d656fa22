"""What the terminal last showed of each item, so that a typed command acts only on what was read."""

from collections.abc import Mapping
from contextlib import suppress

from ..core.errors import LooseEndsError
from ..core.items import Item
from ..hermes.homes import Profile
from .store import ROWS, hashed


def remember(profile: Profile, revisions: Mapping[str, str | float], is_all: bool) -> None:
    """`revisions` is by item id. With `is_all`, other items have gone. A full disk must not cost the list."""
    with suppress(LooseEndsError):
        before = _stored(profile)
        now = ({} if is_all else before) | {key: hashed(str(each)) for key, each in revisions.items()}
        if now != before:
            with ROWS.write(profile.data_folder) as db:
                db.execute("DELETE FROM shown")
                db.executemany("INSERT INTO shown VALUES (?, ?)", now.items())


def is_outdated(profile: Profile, item: Item) -> bool:
    with suppress(LooseEndsError):
        return _stored(profile).get(item.id) not in (None, hashed(str(item.revision)))
    return False


def forget(profile: Profile, item: Item) -> None:
    """For a change that the user has made, and so need not read."""
    with suppress(LooseEndsError):
        if item.id in _stored(profile):
            with ROWS.write(profile.data_folder) as db:
                db.execute("DELETE FROM shown WHERE id = ?", (item.id,))


def _stored(profile: Profile) -> dict[str, str]:
    with ROWS.read(profile.data_folder) as db:
        return dict(map(tuple, db.execute("SELECT id, revision FROM shown")))
