"""Says how a check stands, also where its process has died."""

import time

from ...core import freshness
from ...core.locks import Lock
from ...hermes.homes import Profile
from ..models import Check

MAX_SECONDS = 1800
# The time that its process has to take its lock.
_STARTING_SECONDS = 30


def lock_of(profile: Profile, job: str) -> Lock:
    return Lock(profile.data_folder, f"check-{job}")


def as_it_stands(profile: Profile, check: Check | None) -> Check | None:
    if not (check and check.is_running):
        return check
    freshness.changes_soon()
    lock = lock_of(profile, check.job)
    if lock.is_held() or (not lock.path.exists() and time.time() < check.at + _STARTING_SECONDS):
        return check
    return check._replace(state="not_run", output=f"{check.output}\nIt was stopped before it ended.".strip())


def in_words(check: Check) -> str:
    return {
        "running": "is running",
        "cancelling": "is being cancelled",
        "passed": "passed",
        "failed": "failed",
        "timed_out": f"was stopped after {MAX_SECONDS // 60} minutes",
        "cancelled": "was cancelled",
        "not_run": "gave no result",
    }[check.state]
