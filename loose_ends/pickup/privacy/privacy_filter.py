"""Leaves what is excluded out of the evidence, and records it. What is sent then passes the gate."""

from pathlib import Path
from typing import Literal, cast, get_args

from ...core.errors import LooseEndsError
from ...core.items import SourceError
from ...core.secrets import excerpt, mask
from ...core.text import plain, short_path
from ...outbound.gate import Match
from ..models import Withheld, WithheldRule
from ..other_features import OtherFeatures
from ..settings import Settings
from . import excluded_worktrees
from .exclusions import Exclusions, readings_of_branch

_LABEL_LENGTH = 120


class PrivacyFilter:
    def __init__(self, settings: Settings, features: OtherFeatures | None = None) -> None:
        """Sets up the filter from the settings.

        With `features`, side threads are followed also in another profile that a brief leads to.
        """
        self.features = features
        self.settings = settings
        self.exclusions = Exclusions(settings.exclude, excluded_worktrees.of(settings.exclude))
        self.withheld: list[Withheld] = []
        self.errors: list[SourceError] = []
        self._seen_from: dict[Path, Exclusions] = {}

    def allows_text(self, kind: Literal["file", "commit", "branch"], text: str, project: Path) -> bool:
        """Judges a changed file's name, a commit's subject or a branch, as it reads inside its project."""
        if project not in self._seen_from:
            self._seen_from[project] = self.exclusions.seen_from(project)
        readings = readings_of_branch(text) if kind == "branch" else [text]
        if kind == "file":
            text = f"{project}/{text}"
            readings.append(text)
        match = self._seen_from[project].match(*readings)
        if match:
            label, within = excerpt(text, _LABEL_LENGTH), excerpt(project.name, 60)
            self.withheld.append(Withheld(kind, label, within, "exclude", match))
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

    def record(self, kind: Literal["chat", "project", "file"], label: str, objection: Match | None) -> None:
        """Notes what the gate kept back, for the preview."""
        setting, match = objection or ("", "")
        rule = cast(WithheldRule, setting if setting in get_args(WithheldRule) else "unchecked")
        self.withheld.append(Withheld(kind, excerpt(label, _LABEL_LENGTH), None, rule, match))

    def report(self, owner: str | None, error: LooseEndsError) -> None:
        found = SourceError.of("pickup", owner, error)
        if found not in self.errors:
            self.errors.append(found)
