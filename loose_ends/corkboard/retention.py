"""Deletes closed pins once they are older than `retention_days`."""

from ..hermes import config, config_typos, settings
from ..hermes.homes import Profile
from . import blocks, store
from .models import Purged
from .store import DATABASE

_EVERY_SECONDS = 3600
_UNHEARD_ANSWER = "unheard AND status = 'done' AND (answer IS NOT NULL OR kind = 'task')"


def purge(profile: Profile, dry_run: bool = False) -> Purged:
    config_typos.require_well_written(profile.default, settings.RETENTION_DAYS.key)
    days = config.read_shared(profile, settings.RETENTION_DAYS)
    cutoff = store.now() - days * 86400 if days else 0
    with DATABASE.read(profile.data_folder) as db:
        expired = store.select(db, f"closed_at < ? AND NOT ({_UNHEARD_ANSWER})", cutoff)
    # Without its pin, a block that still stands would be pinned again.
    kept = blocks.still_waiting(profile, expired)
    doomed = [(pin.id, cutoff) for pin in expired if pin.id not in kept]
    if not dry_run:
        with DATABASE.write(profile.data_folder) as db:
            db.executemany("DELETE FROM pins WHERE id = ? AND closed_at < ?", doomed)
            db.execute("REPLACE INTO meta VALUES ('last_purge_at', ?)", (store.now(),))
    return Purged(len(doomed), days, dry_run)


def purge_if_due(profile: Profile) -> None:
    with DATABASE.read(profile.data_folder) as db:
        last = db.execute("SELECT value FROM meta WHERE key = 'last_purge_at'").fetchone()
        has_closed = db.execute("SELECT 1 FROM pins WHERE closed_at IS NOT NULL LIMIT 1").fetchone()
    if has_closed and not (last and abs(store.now() - last["value"]) < _EVERY_SECONDS):
        purge(profile)
