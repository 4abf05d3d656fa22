"""What Pending shows. No field here can hold a record's summary or payload."""

from dataclasses import dataclass

from ..core.items import SourceError
from ..hermes.approvals.write_queues import Subsystem


@dataclass(frozen=True)
class Totals:
    pending_memory: int
    pending_skills: int
    total: int
    oldest_age_seconds: int | None


@dataclass(frozen=True)
class ProfileTotals(Totals):
    profile: str


@dataclass(frozen=True)
class AgeBucket:
    label: str
    count: int


@dataclass(frozen=True)
class PendingWrite:
    profile: str
    subsystem: Subsystem
    id: str
    action: str
    origin: str
    created_at: str
    age_seconds: int


@dataclass(frozen=True)
class Overview:
    profiles: list[ProfileTotals]
    totals: Totals
    age_buckets: list[AgeBucket]
    items: list[PendingWrite]
    skipped: int
    truncated: bool
    errors: list[SourceError]
