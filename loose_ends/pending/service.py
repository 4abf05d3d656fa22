"""Counts and lists the approval queues of every profile. It reads no payload."""

import time
from bisect import bisect_right
from collections import Counter
from dataclasses import asdict, dataclass
from typing import NamedTuple

from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..hermes import homes
from ..hermes.approvals import write_queues
from ..hermes.approvals.write_queues import Queue, Record, Subsystem
from ..hermes.homes import Profile
from .models import AgeBucket, Overview, PendingWrite, ProfileTotals, Totals

MAX_ITEMS = 1000
# Each bucket's label and its inclusive lower bound in seconds.
BUCKETS = {"<1h": 0, "1-6h": 3600, "6-24h": 6 * 3600, "1-7d": 86400, "7d+": 7 * 86400}


class Waiting(NamedTuple):
    profile: str
    subsystem: Subsystem
    record: Record


@dataclass
class Scan:
    profiles: list[str]
    # Oldest first.
    waiting: list[Waiting]
    skipped: int
    errors: list[SourceError]


def scan(own_profile: Profile) -> Scan:
    found = Scan([], [], 0, [])
    for profile in homes.all_profiles(own_profile):
        found.profiles.append(profile.name)
        for subsystem in write_queues.SUBSYSTEMS:
            try:
                queue = read_queue(profile, subsystem)
            except LooseEndsError as error:
                found.errors.append(SourceError.of("pending", profile.name, error))
                continue
            found.waiting += [Waiting(profile.name, subsystem, record) for record in queue.records]
            found.skipped += queue.skipped
    found.waiting.sort(key=lambda each: (each.record.created, each.profile, each.record.id))
    return found


def read_queue(profile: Profile, subsystem: Subsystem) -> Queue:
    """Reads the queue, with any record back in it that a crash left claimed."""
    queue = write_queues.read_queue(profile, subsystem)
    if not queue.claimed:
        return queue
    from . import recovery

    recovery.recover_if_idle(profile, subsystem)
    return write_queues.read_queue(profile, subsystem)


def overview(owner: str | None = None, subsystem: Subsystem | None = None) -> Overview:
    """Counts and lists the writes that wait.

    The filters narrow only `items`, so that one full queue cannot hide another behind the cap.
    """
    found = scan(homes.resolve(owner))
    now = time.time()
    bounds = list(BUCKETS.values())
    in_bucket = Counter(bisect_right(bounds, _age(each, now)) - 1 for each in found.waiting)
    listed = [each for each in found.waiting if (owner or each.profile) == each.profile]
    listed = [each for each in listed if subsystem in (None, each.subsystem)]
    return Overview(
        profiles=[
            ProfileTotals(
                profile=name, **asdict(_totals([w for w in found.waiting if w.profile == name], now))
            )
            for name in found.profiles
        ],
        totals=_totals(found.waiting, now),
        age_buckets=[AgeBucket(label, in_bucket[index]) for index, label in enumerate(BUCKETS)],
        items=[_describe(each, now) for each in listed[:MAX_ITEMS]],
        skipped=found.skipped,
        truncated=len(listed) > MAX_ITEMS,
        errors=found.errors,
    )


def _age(waiting: Waiting, now: float) -> int:
    return max(0, int(now - waiting.record.created.timestamp()))


def _totals(waiting: list[Waiting], now: float) -> Totals:
    memory = sum(each.subsystem == "memory" for each in waiting)
    return Totals(memory, len(waiting) - memory, len(waiting), _age(waiting[0], now) if waiting else None)


def _describe(waiting: Waiting, now: float) -> PendingWrite:
    profile, subsystem, record = waiting
    created_at = record.created.isoformat().replace("+00:00", "Z")
    return PendingWrite(
        profile, subsystem, record.id, record.action, record.origin, created_at, _age(waiting, now)
    )
