"""Remembers across processes which older chats ended well, so that a command need not read them again.

It holds ids and times, no words, and can be deleted at any moment.
"""

import json
from contextlib import suppress
from pathlib import Path

from ..core import VERSION
from ..hermes.homes import Profile

# A session's id, and the time of its last message.
Keys = set[tuple[str, float]]
# Fewer are read again sooner than a file is written.
WORTH_SAVING = 10


def load(profile: Profile) -> Keys:
    """Nothing from another release, whose rules may differ."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        return {(str(name), float(at)) for name, at in json.loads(_path(profile).read_bytes())[VERSION]}
    return set()


def save(profile: Profile, finished: Keys) -> None:
    """One that is cut short, or that two processes wrote at once, only fails to load."""
    with suppress(OSError):
        _path(profile).touch(0o600)
        _path(profile).write_text(json.dumps({VERSION: sorted(finished)}))


def _path(profile: Profile) -> Path:
    return profile.data_folder / f"pickup-finished-{profile.name}.json"
