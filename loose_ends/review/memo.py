"""Keeps what git and the chats said from one listing to the next, so that an unchanged part starts no git.

It holds ids, names of branches and numbers, and no words.
"""

import time
from collections.abc import Callable
from typing import Any

from ..core import cache_files, freshness
from ..core.text import hashed
from ..hermes.homes import Profile

_FILE = "review.readings"


class Memo:
    def __init__(self, profile: Profile) -> None:
        self._folder = profile.data_folder
        self._earlier: dict[str, Any] = cache_files.load(self._folder, _FILE, None) or {}
        self._used: dict[str, Any] = {}

    def of_files(self, stamp: object, key: object, read: Callable[[], Any]) -> Any:
        """Gives a reading that lasts while its stamp does. An action, or no stamp, has it read afresh."""
        if not stamp:
            return read()
        # No stamp shows the user's global git settings, or an edit in a working tree.
        name = hashed(stamp, key, time.time() // freshness.MAX_AGE_SECONDS)
        if not freshness.is_recording():
            self._earlier.pop(name, None)
        return self._get(name, read)

    def of_the_past(self, key: object, read: Callable[[], Any]) -> Any:
        """Gives a reading that cannot change. None is read again."""
        return self._get(hashed(key), read)

    def save(self) -> None:
        if self._used != cache_files.load(self._folder, _FILE, None) and (self._used or self._earlier):
            cache_files.save(self._folder, _FILE, None, self._used)

    def _get(self, name: str, read: Callable[[], Any]) -> Any:
        known = self._used.get(name, self._earlier.get(name))
        if (value := read() if known is None else known) is not None:
            self._used[name] = value
        return value
