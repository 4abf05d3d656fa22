"""What Pickup needs to know of other features. The wiring hands it over."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..hermes.homes import Profile


class OtherFeatures(NamedTuple):
    # Given a profile and a number of days, the watched repositories that were worked in within them.
    worked_in: Callable[[Profile, float], Sequence[Path]]
    # For each side thread's chat in a profile, the chat that its question came from. Hermes knows of no
    # link between the two when it could not branch.
    thread_parents: Callable[[Profile], Mapping[str, str]]
    # The chats of a profile whose agent waits at a prompt right now.
    waiting_chats: Callable[[Profile], set[str]]
