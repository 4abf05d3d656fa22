"""Applies the exclusions while evidence is gathered, and records what was withheld and what failed."""

from pathlib import Path
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..core.secrets import excerpt, mask
from ..core.text import plain, short_path
from .exclusions import Exclusions
from .models import Withheld
from .settings import Settings

_LABEL_LENGTH = 120


class PrivacyFilter:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.exclusions = Exclusions(settings.exclude)
        self.withheld: list[Withheld] = []
        self.errors: list[SourceError] = []

    def allows_text(self, kind: Literal["file", "commit", "branch"], text: str, within: str) -> bool:
        match = self.exclusions.match(text)
        if match:
            self.withheld.append(Withheld(kind, excerpt(text, _LABEL_LENGTH), within, "exclude", match))
        return not match

    def allows_path(self, kind: Literal["project", "file"], path: Path) -> bool:
        shown = short_path(path)
        if match := self.exclusions.match_path(path):
            self.withheld.append(Withheld(kind, excerpt(shown, _LABEL_LENGTH), None, "exclude", match))
            return False
        # A card has to store the whole path, so one that holds a key cannot be masked, only left out.
        if mask(shown) != shown:
            self.withheld.append(Withheld(kind, excerpt(shown, _LABEL_LENGTH), None, "secret", ""))
            return False
        return plain(str(path)) == str(path)

    def report(self, owner: str | None, error: LooseEndsError) -> None:
        found = SourceError.of("pickup", owner, error)
        if found not in self.errors:
            self.errors.append(found)
