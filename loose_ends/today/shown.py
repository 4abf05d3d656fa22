"""What the terminal and each chat last showed of an item, so that a command acts only on what was read."""

import time
from collections.abc import Container, Iterable
from contextlib import suppress

from ..core.errors import LooseEndsError
from ..core.items import Item
from ..hermes import cron_jobs
from ..hermes.homes import Profile
from .models import ItemDetail
from .store import ROWS, hashed

# The key of a profile's digests, which reach a chat that we do not know.
DIGEST = "digest"
# Far longer than anyone leaves a message unanswered.
KEPT_DAYS = 365


def remember(
    profile: Profile,
    items: Iterable[Item | ItemDetail],
    waiting: Container[str] | None = None,
    unopened: Container[str] = (),
) -> None:
    """Ids that are not among `waiting` have gone, and those in `unopened` keep what was read of them before.

    A full disk must not cost the list.
    """
    with suppress(LooseEndsError):
        before = _stored(profile)
        now = {key: revision for key, revision in before.items() if waiting is None or key in waiting}
        now |= {item.id: hashed(str(item.revision)) for item in items}
        now |= {key: revision for key, revision in before.items() if key in unopened}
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


def remember_in_chat(profile: Profile, key: str, items: Iterable[Item]) -> None:
    now = time.time()
    if rows := [(item.id, _place(profile, key), hashed(str(item.revision)), now) for item in items]:
        with suppress(LooseEndsError), ROWS.write(profile.data_folder) as db:
            db.execute("DELETE FROM shown_in_chats WHERE at < ?", (now - KEPT_DAYS * 86400,))
            db.executemany("REPLACE INTO shown_in_chats VALUES (?, ?, ?, ?)", rows)


def is_outdated_in_chat(profile: Profile, key: str, item: Item) -> bool:
    """Against the latest that this chat or a digest showed, or else any other chat."""
    query = "SELECT * FROM shown_in_chats WHERE id = ? ORDER BY place IN (?, ?) DESC, at DESC"
    with ROWS.read(profile.data_folder) as db:
        last = db.execute(query, (item.id, _place(profile, key), _place(profile, DIGEST))).fetchone()
    if last and last["place"] == _place(profile, DIGEST) and _was_not_delivered(profile, last["at"]):
        return True
    return last is not None and last["revision"] != hashed(str(item.revision))


def forget_in_chat(profile: Profile, key: str, item: Item) -> None:
    with suppress(LooseEndsError), ROWS.write(profile.data_folder) as db:
        places = (_place(profile, key), _place(profile, DIGEST))
        db.execute("DELETE FROM shown_in_chats WHERE id = ? AND place IN (?, ?)", (item.id, *places))


def _was_not_delivered(profile: Profile, printed_at: float) -> bool:
    with suppress(LooseEndsError):
        jobs = (job for job in cron_jobs.read(profile)[0] if job.script.startswith("loose-ends-digest"))
        return any(job.delivery_error and (job.last_run_at or 0) >= printed_at for job in jobs)
    return False


def _place(profile: Profile, key: str) -> str:
    return hashed(profile.name, key)


def _stored(profile: Profile) -> dict[str, str]:
    with ROWS.read(profile.data_folder) as db:
        return dict(map(tuple, db.execute("SELECT id, revision FROM shown")))
