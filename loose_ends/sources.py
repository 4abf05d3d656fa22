"""The contract between a feature and Today. Each feature declares one `Source` in its `items.py`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from .core.details import Detail
from .core.items import Action, Item, Listing
from .hermes.homes import Profile

# What a source needs to take an action back. It is stored as JSON, so it holds ids and no private text.
UndoToken = dict[str, Any]


@dataclass(frozen=True)
class Outcome:
    """What happened, in a sentence. Today adds the row's title."""

    message: str
    undo: UndoToken | None = None


@dataclass(frozen=True)
class Performed:
    """Returned by a feature's own command that has closed an item, so that Today's undo knows of it."""

    item_id: str
    undo: UndoToken | None


@dataclass(frozen=True)
class Source:
    # The name of the feature's switch, and the start of its items' ids.
    name: str
    list_items: Callable[[Profile], Listing]
    # The files whose change means that the list has, given the caller's profile and all profiles. The
    # configs and the database `<name>.db` are watched in any case.
    watched_files: Callable[[Profile, Sequence[Profile]], list[str]] = lambda own, profiles: []
    # What may leave the machine, once exclusions have applied: nothing before consent, masked words, or
    # words that were checked for credentials when they were stored.
    privacy: Literal["needs_consent", "masked", "checked"] = "needs_consent"
    # All that is needed to decide on an item. Without it, the item's own `detail` is shown.
    describe: Callable[[Profile, Item], Detail] | None = None
    # Does one of the item's or its detail's actions, given the user's text and note.
    act: Callable[[Profile, Item, Action, str | None, str | None], Outcome] | None = None
    # Says what was taken back, or raises an error with status 409 that says why it is too late.
    undo: Callable[[Profile, UndoToken], str] | None = None
    # For a page that waits: `list_items` without starting a process, from what the last one learnt.
    list_quickly: Callable[[Profile], Listing] | None = None
    # Slow work that brings the list up to date. It runs where nobody waits: behind a page, and for a digest.
    refresh: Callable[[Profile], None] | None = None
    # Whether a chat may show the text, facts and comments of a detail too. Logs and diffs never leave.
    shares_detail: bool = False
    # Whether an item that has changed must be opened before a command acts on it: its row shows too little.
    must_be_opened: bool = False


class Exclusions(Protocol):
    """The user's consent and exclusions. A match is the setting that hides something, and its entry."""

    # The feature that keeps them.
    feature: str
    has_consent: bool

    def match_text(self, owner: str | None, *texts: str) -> tuple[str, str] | None: ...

    def match_chat(self, chat_key: str) -> tuple[str, str] | None: ...
