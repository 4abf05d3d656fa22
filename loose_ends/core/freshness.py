"""Records what a reading rests on, so that it can be used again for as long as none of that changes.

Whatever reads a file for a listing says so with `depends_on`. No source then has to list its files, and none
can forget one. Outside a recording, these calls do nothing.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from . import stamps
from .stamps import Stamp

Value = TypeVar("Value")

# A working tree changes with no file to watch, so no reading is trusted for longer than this.
MAX_AGE_SECONDS = 600
# For what is under way, such as a prompt that waits.
SOON_SECONDS = 15
_MAX_CACHED = 500


@dataclass
class Basis:
    """What a reading rests on."""

    # Of its oldest part.
    read_at: float
    # The digest of each file's stamp, by its path.
    files: dict[str, str] = field(default_factory=dict)
    # When the clock alone may change it.
    until: float = math.inf
    is_settled: bool = True
    # False if it is true only in the process that made it.
    is_shared: bool = True

    def is_in_date(self) -> bool:
        return self.read_at <= time.time() < min(self.until, self.read_at + MAX_AGE_SECONDS)

    def has_same_files(self) -> bool:
        return all(stamp_of(path).digest == digest for path, digest in self.files.items())

    def holds(self) -> bool:
        """Says whether a new reading would find the same."""
        return self.is_settled and self.is_in_date() and self.has_same_files()


_recorded: ContextVar[Basis | None] = ContextVar("recorded", default=None)
_looked_at: ContextVar[dict[str, Stamp] | None] = ContextVar("looked_at", default=None)


@contextmanager
def one_look() -> Iterator[None]:
    """Looks at each file only once inside, since several sources rest on the same ones."""
    token = _looked_at.set({})
    try:
        yield
    finally:
        _looked_at.reset(token)


def stamp_of(path: str) -> Stamp:
    if (known := _looked_at.get()) is None:
        return stamps.of_file(path)
    return known.get(path) or known.setdefault(path, stamps.of_file(path))


@contextmanager
def recording() -> Iterator[Basis]:
    """Gives the basis of all that is read inside. A recording around it rests on that too."""
    token = _recorded.set(basis := Basis(time.time()))
    try:
        yield basis
    finally:
        _recorded.reset(token)
        rests_on(basis)


@contextmanager
def unrecorded() -> Iterator[None]:
    """Notes nothing of what is read inside, for a file that changes far more often than the part read."""
    token = _recorded.set(None)
    try:
        yield
    finally:
        _recorded.reset(token)


def is_recording() -> bool:
    return _recorded.get() is not None


def depends_on(*paths: str | Path) -> None:
    """Notes files that are being read, or whose absence counts. A folder changes as entries come and go."""
    if basis := _recorded.get():
        for path in map(str, paths):
            stamp = stamp_of(path)
            basis.files.setdefault(path, stamp.digest)
            basis.is_settled &= stamp.is_settled


def depends_on_database(path: str | Path) -> None:
    if is_recording():
        depends_on(*stamps.database(path))


def changes_at(moment: float) -> None:
    """Notes a time at which the reading changes by itself. One that has passed is ignored."""
    if (basis := _recorded.get()) and moment > time.time():
        basis.until = min(basis.until, moment)


def changes_soon() -> None:
    changes_at(time.time() + SOON_SECONDS)


def holds_only_here() -> None:
    """Notes that another process would read something else."""
    if basis := _recorded.get():
        basis.is_shared = False


def rests_on(part: Basis) -> None:
    """Notes that an earlier reading is being used."""
    if basis := _recorded.get():
        basis.files = part.files | basis.files
        basis.read_at, basis.until = min(basis.read_at, part.read_at), min(basis.until, part.until)
        basis.is_settled &= part.is_settled
        basis.is_shared &= part.is_shared


class Cache(Generic[Value]):
    """Shares a part of a listing among sources, and among listings while its basis holds.

    Outside a recording, as for an action, it always reads afresh.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Basis, object, Value]] = {}

    def get(self, key: Hashable, read: Callable[[], Value]) -> Value:
        if not is_recording():
            return read()
        look = _looked_at.get()
        if (kept := self._kept.get(key)) and ((look is not None and kept[1] is look) or kept[0].holds()):
            rests_on(kept[0])
            return kept[2]
        with recording() as basis:
            value = read()
        if len(self._kept) >= _MAX_CACHED:
            self._kept.clear()
        self._kept[key] = basis, look, value
        return value


def has_failed() -> None:
    """Notes a fault, such as a lock, which can pass without a trace in any file."""
    if basis := _recorded.get():
        basis.is_settled = False
