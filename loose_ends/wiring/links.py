"""Hands one feature what it needs of another."""

from collections.abc import Sequence
from pathlib import Path

from ..hermes import config
from ..hermes.homes import Profile
from ..pickup import watched


def join() -> None:
    watched.source = _watched_repositories


def _watched_repositories(profile: Profile, since: float) -> Sequence[Path]:
    from ..projects import service

    return service.lately_worked_in(profile, since) if config.is_surely_on(profile, "projects") else ()
