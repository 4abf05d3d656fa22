"""The contract between a feature and Today. Each feature declares one `Source` in its `items.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal

from .core.items import Action, Door, Item, Listing
from .hermes.homes import Profile

if TYPE_CHECKING:
    from .core.details import Detail

# What a source needs to take an action back. It is stored as JSON, so it holds ids and no private text.
# For a change to a repository it is `{"entry": id}`, which the journal undoes without the source.
UndoToken = dict[str, Any]


@dataclass(frozen=True)
class Choice:
    """An action, with what the owner wrote for it."""

    action: Action
    text: str | None = None
    note: str | None = None
    door: Door = "page"
    # Whether that door has shown an item as it is now. An action on several touches only those.
    has_read: Callable[[Item], bool] = lambda item: False

    def with_note(self, note: str | None) -> "Choice":
        """Adds to the note that it has."""
        return replace(self, note="\n".join(filter(None, (self.note, note))) or None)


@dataclass(frozen=True)
class Outcome:
    # What happened, in a sentence. The receipt adds the row's title.
    message: str
    undo: UndoToken | None = None
    # Why there is no undo. It is stored, so it holds no private text.
    why_final: str = "That cannot be undone."
    # What a program printed. It follows the message on the owner's own screen, and never leaves.
    output: str = ""
    # The item as this left it, where that holds nothing new to read before the next action.
    left: Item | None = None
    # A repeat or a refusal, which an undo need not stop at.
    changed_nothing: bool = False
    # For the feature's own route or command to answer with.
    result: Any = None


@dataclass(frozen=True)
class Source:
    # The name of the feature's switch, and the start of its items' ids.
    name: str
    # What it reads through `core/freshness` decides how long its listing is used.
    list_items: Callable[[Profile], Listing]
    # What may leave the machine, past the gate: rows once there is consent; rows; or their details too.
    privacy: Literal["needs_consent", "rows", "details"] = "needs_consent"
    # All that is needed to decide on an item. Without it, the item's own `detail` is shown.
    describe: Callable[[Profile, Item], "Detail"] | None = None
    # Does one of the item's or its detail's actions.
    act: Callable[[Profile, Item, Choice], Outcome] | None = None
    # Takes one back, or raises an error with status 409 that says why it is too late.
    undo: Callable[[Profile, UndoToken], Outcome] | None = None
    # Reads the item with that id afresh, even if Today does not list it. Without it, the list is searched.
    find: Callable[[Profile, str], Item | None] | None = None
    # Listings that go stale apart from each other, and that together make `list_items`.
    parts: Mapping[str, Callable[[Profile], Listing]] = field(default_factory=dict)
    # Slow work that brings the list up to date, if it is due. It reports how much of how much is done.
    refresh: Callable[[Profile, Callable[[int, int], None]], None] | None = None
