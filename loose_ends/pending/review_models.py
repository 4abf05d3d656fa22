"""What review shows. Unlike the overview, these hold what a write says."""

from dataclasses import dataclass
from typing import Literal, Self

from ..core.items import SourceError
from ..hermes.approvals.forecast.models import State
from ..hermes.approvals.write_queues import Subsystem

Outcome = Literal["applied", "applied_differently", "unchanged", "rejected", "restored"]


@dataclass(frozen=True)
class WriteKey:
    profile: str
    subsystem: Subsystem
    id: str


@dataclass(frozen=True)
class ListedWrite(WriteKey):
    title: str
    since: float
    # None until it has been judged. Reading the list again goes on from there.
    state: State | None


@dataclass(frozen=True)
class ReviewList:
    items: list[ListedWrite]
    total: int
    skipped: int
    profiles: list[str]
    errors: list[SourceError]


@dataclass(frozen=True)
class WriteDiff:
    label: str
    diff: str


@dataclass(frozen=True)
class WriteOperation:
    title: str
    state: State
    reason: str
    warnings: list[str]
    files: list[WriteDiff]


@dataclass(frozen=True)
class MemoryUsage:
    now: int
    after: int
    limit: int


@dataclass(frozen=True)
class WriteReview(WriteKey):
    title: str
    action: str
    origin: str
    since: float
    state: State
    reason: str
    warnings: list[str]
    operations: list[WriteOperation]
    usage: MemoryUsage | None
    can_approve: bool
    deletes_files: bool
    # What to type in a chat of that profile, when this Hermes cannot approve from here.
    native_command: str | None
    digest: str


@dataclass(frozen=True)
class Decision(WriteKey):
    outcome: Outcome
    message: str

    @classmethod
    def of(cls, key: WriteKey, outcome: Outcome, message: str) -> Self:
        return cls(key.profile, key.subsystem, key.id, outcome, message)


@dataclass(frozen=True)
class LeftAlone(WriteKey):
    detail: str


@dataclass(frozen=True)
class Decisions:
    done: list[WriteKey]
    left: list[LeftAlone]


@dataclass(frozen=True)
class RejectedWrite(WriteKey):
    title: str
    rejected_at: float
    kept_until: float


@dataclass(frozen=True)
class RejectedList:
    items: list[RejectedWrite]
    total: int
