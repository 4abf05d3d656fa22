"""The repositories that the user has asked another feature to watch. The wiring hands this to Pickup."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ..hermes.homes import Profile


class OtherFeatures(NamedTuple):
    # Given a profile and a time, those worked in since.
    worked_in: Callable[[Profile, float], Sequence[Path]]
    # The name of the database in which a change to them shows.
    database: str
