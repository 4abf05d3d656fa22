"""What Today answers about one row, or about an action."""

from dataclasses import dataclass

from ..core.details import Block
from ..core.items import Action, Hidden, Revision


@dataclass(frozen=True)
class Snooze:
    id: str
    # Null for a row that is awake.
    until: float | None
    undo_id: str | None
    message: str


@dataclass(frozen=True)
class ItemDetail:
    id: str
    title: str
    revision: Revision
    blocks: list[Block]
    # Those of the detail, then those of the item.
    actions: tuple[Action, ...]
    # Changes with anything in it. An action that needs the detail read is sent with this.
    mark: str | None


@dataclass(frozen=True)
class RowDetail(ItemDetail):
    number: int | None
    owner: str | None
    why: str
    parts: list[ItemDetail]


@dataclass(frozen=True)
class Acted:
    message: str
    # Null if it cannot be undone, and then the other says why.
    undo_id: str | None
    why_final: str | None


@dataclass(frozen=True)
class Undone:
    message: str


@dataclass(frozen=True)
class HiddenByExclusions:
    # Recent chats that get no card.
    chats: list[Hidden]
    # Rows that show here, but not in a digest, a chat or an agent's tool.
    rows: list[Hidden]
