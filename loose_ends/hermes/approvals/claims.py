"""Moves records out of and into a queue. Callers hold its lock, and name only records that they listed."""

import itertools
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ...core.files import write_atomically
from .write_queues import CLAIM_SUFFIX


@dataclass(frozen=True)
class Claim:
    """A record under a name that Hermes does not look for. Of two who rename it, only one succeeds."""

    folder: Path
    name: str

    @property
    def path(self) -> Path:
        return self.folder / f"{self.name}{CLAIM_SUFFIX}"

    def take(self) -> Self:
        (self.folder / f"{self.name}.json").rename(self.path)
        return self

    def put_back(self) -> None:
        """Puts the record back in its queue.

        If another took its name meanwhile, that one stays as it is, and this one gets a number.
        """
        names = itertools.chain([self.name], (f"{self.name}-{number}" for number in itertools.count(2)))
        paths = (self.folder / f"{name}.json" for name in names)
        self.path.rename(next(path for path in paths if not os.path.lexists(path)))

    def discard(self) -> None:
        self.path.unlink()


def stage_again(folder: Path, name: str, content: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_atomically(folder / f"{name}.json", content, is_only_copy=True)
