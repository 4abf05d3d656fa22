"""What setup, doctor, the import and the first run report."""

from dataclasses import dataclass, field
from typing import Literal

FileState = Literal["installed", "updated", "unchanged", "removed"]


@dataclass(kw_only=True)
class Step:
    profile: str
    action: Literal["check", "copy", "link", "enable", "rewrite", "disable", "unlink", "delete"]
    # `left` is something of the user's own, which setup does not change.
    state: Literal["planned", "done", "unchanged", "left", "failed", "not_done"]
    detail: str
    # What happens to each file of a copy. After a failure, only those that it did happen to.
    files: dict[str, FileState] = field(default_factory=dict)
    error: str | None = None


@dataclass(frozen=True)
class SetupReport:
    version: str
    dry_run: bool
    warnings: list[str]
    steps: list[Step]
    # The profiles that do not run the plugin afterwards.
    without: list[str]

    @property
    def has_failed(self) -> bool:
        return any(step.state in ("failed", "not_done") for step in self.steps)


@dataclass(frozen=True)
class Finding:
    subject: str
    state: Literal["ok", "note", "problem"]
    detail: str
    fix: str | None = None


@dataclass(frozen=True)
class ProfileHealth:
    name: str
    installed: Literal["copy", "link"] | None
    # Null when the config cannot be read.
    enabled: bool | None
    version: str | None


@dataclass(frozen=True)
class Diagnosis:
    version: str
    root: str
    profiles: list[ProfileHealth]
    findings: list[Finding]
    problems: int


@dataclass
class ImportPart:
    """What came from one replaced plugin."""

    plugin: str
    places: list[str]
    # Counts, by what is counted: `pin`, `watch path`, `setting` or `exclusion`.
    added: dict[str, int]
    # Those that an earlier import took, or that Loose Ends had anyway.
    known: int
    summary: str
    notes: list[str]
    # What could not be taken, and why. The next import tries it again.
    failures: list[str]

    def count(self, noun: str) -> None:
        self.added[noun] = self.added.get(noun, 0) + 1


@dataclass(frozen=True)
class ImportReport:
    dry_run: bool
    added: int
    parts: list[ImportPart]


@dataclass(frozen=True)
class StillEnabled:
    plugin: str
    detail: str
    command: str


@dataclass(frozen=True)
class FirstRun:
    finished: bool
    # Those left to do, in order. Importing comes first, since it brings watch paths and exclusions.
    steps: list[Literal["import", "watch", "consent"]]
    replaced: list[StillEnabled]
