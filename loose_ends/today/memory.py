"""In a server, keeps what each feature contributed for as long as its files have not changed."""

import contextvars
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..core.errors import as_known
from ..core.items import Contribution, caller_waits
from ..core.parallel import in_background
from ..core.stamps import Stamp
from ..hermes.homes import Profile

# Working trees and the clock change with no file to watch, so after this long a feature is asked again.
TRUSTED_SECONDS = 15

# How often such a second look found news, by feature.
discoveries: Counter[str] = Counter()


@dataclass
class _Kept:
    stamp: Stamp
    found: Contribution
    checked_at: float


_kept: dict[tuple[str, Path], _Kept] = {}


def recall(
    feature: str, stamp: Stamp, source: Callable[[Profile], Contribution], profile: Profile
) -> Contribution:
    """`stamp` was taken before this call, so a change during it is noticed at the next."""
    key = feature, profile.home
    kept = _kept.get(key)
    # An error, such as a lock, can pass without a trace in any file.
    if kept is None or kept.stamp != stamp or not stamp.is_settled or kept.found.errors:
        waiting = contextvars.copy_context()
        waiting.run(caller_waits.set, kept is not None)
        found = waiting.run(source, profile)
        kept = _kept[key] = _Kept(stamp, found, kept.checked_at if kept else time.time())
    if abs(time.time() - kept.checked_at) > TRUSTED_SECONDS:
        kept.checked_at = time.time()
        in_background(partial(_check, key, kept, profile, source))
    return kept.found


def _check(
    key: tuple[str, Path], kept: _Kept, profile: Profile, source: Callable[[Profile], Contribution]
) -> None:
    try:
        is_news = source(profile) != kept.found
    except Exception as fault:
        as_known(fault)
        is_news = True
    if is_news:
        # The next caller asks again, with what this look has taught the feature.
        _kept[key].stamp = Stamp("", is_settled=False)
        discoveries[key[0]] += 1
