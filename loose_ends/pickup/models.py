"""What Pickup stores and shows."""

from dataclasses import dataclass
from typing import Literal

from ..core.items import Action, SourceError
from .settings import Settings


@dataclass(frozen=True)
class NextStep:
    label: str
    prompt: str


@dataclass(frozen=True)
class CitedPath:
    kind: Literal["project", "file", "folder"]
    ref: str
    label: str


@dataclass(frozen=True)
class CitedChat:
    kind: Literal["chat"]
    ref: str
    label: str
    profile: str
    source: str


Cited = CitedChat | CitedPath


@dataclass(frozen=True)
class Card:
    title: str
    summary: str
    stopped: str
    next: NextStep | None
    items: list[Cited]


@dataclass(frozen=True)
class ResumeCard(Card):
    """A card as it is shown, with what can be done about it now."""

    id: str
    written_by: Literal["rules", "model"]
    owner: str | None
    moved_at: float
    reasons: tuple[str, ...]
    brief: str
    # The chats and projects that it concerns.
    about: tuple[str, ...]
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Counts:
    chats: int
    projects: int
    files: int
    profiles: list[str]
    source_errors: int


@dataclass(frozen=True)
class ModelCards:
    """The last refresh that succeeded."""

    cards: list[Card]
    made_at: float | None
    counts: Counts | None


@dataclass(frozen=True)
class Consent:
    given: bool
    at: float | None


@dataclass(frozen=True)
class ConsentView:
    consent: Consent


@dataclass(frozen=True)
class Status:
    consent: Consent
    last_run: float | None
    counts: Counts | None
    refreshing: bool
    settings: Settings
    available_profiles: list[str]
    state_error: bool
    # What is wrong and how to mend it, when `state_error` is true.
    state_detail: str | None
    # Why the last refresh failed, until one succeeds.
    last_error: str | None = None
    # How many cards the last refresh that succeeded wrote.
    cards_written: int = 0


@dataclass(frozen=True)
class SettingsView:
    settings: Settings
    defaults: Settings
    available_profiles: list[str]
    # What the setting `card_days` comes to.
    card_days: float


@dataclass(frozen=True)
class ProfileEntry:
    name: str
    has_session_store: bool
    excluded: bool


@dataclass(frozen=True)
class Profiles:
    profiles: list[ProfileEntry]


@dataclass(frozen=True)
class ResumeCards:
    # The cards that Today shows, then the other unfinished work.
    cards: list[ResumeCard]
    more: list[ResumeCard]
    dismissed: list[ResumeCard]
    withheld_chats: int
    errors: list[SourceError]
    # Unfinished work for which even `more` has no room.
    unlisted: int = 0


@dataclass(frozen=True)
class Dismissal:
    id: str
    dismissed: bool


WithheldRule = Literal["exclude", "exclude_profiles", "skip_sessions", "secret", "unchecked"]


@dataclass(frozen=True)
class Withheld:
    kind: Literal["profile", "chat", "project", "file", "commit", "branch"]
    label: str
    # The profile of a chat, or the project of a commit, a branch or a changed file.
    within: str | None
    rule: WithheldRule
    # The entry of that setting which matched, or why a chat could not be checked.
    match: str


@dataclass(frozen=True)
class Message:
    role: str
    content: str


@dataclass(frozen=True)
class Preview:
    # Empty when there is no evidence, since a refresh then calls no model.
    messages: list[Message]
    counts: Counts
    withheld: list[Withheld]
    errors: list[SourceError]
