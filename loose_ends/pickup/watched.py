"""Repositories that the user has asked another feature to watch. The wiring says where they come from."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ..hermes.homes import Profile

# Given a profile and a time, those worked in since.
source: Callable[[Profile, float], Sequence[Path]] | None = None
