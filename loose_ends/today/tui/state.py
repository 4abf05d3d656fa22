"""All that the screen shows. The controller changes it, and the views draw it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ...core.styled import Line
from .. import details
from ..models import Row
from ..replies import ItemDetail, RowDetail
from .rows import RowList


@dataclass(frozen=True)
class Dialog:
    title: str
    lines: list[Line]
    # By key: what it says, and what it does. Without any, every key closes the dialog.
    choices: dict[str, tuple[str, Callable[[], None]]] = field(default_factory=dict)


@dataclass(frozen=True)
class Prompt:
    title: str
    placeholder: str
    # Under which its text is kept while it is closed.
    draft: tuple[str, str]
    # Returns whether the box may close.
    accept: Callable[[str], bool]
    on_change: Callable[[str], None] | None = None
    on_cancel: Callable[[], None] | None = None


@dataclass
class State:
    listed: RowList = field(default_factory=RowList)
    # The latest that was read, and the row that it was read for.
    described: tuple[Row, RowDetail] | None = None
    button: int | None = None
    scrolled: int = 0
    # The lines that the detail pane had when it was last drawn.
    page: int = 1
    # The lines of the detail on which its files begin, as it was last drawn.
    file_starts: list[int] = field(default_factory=list)
    is_unfolded: bool = False
    is_enlarged: bool = False
    notice: tuple[str, Literal["good", "bad", "dim"]] | None = None
    dialog: Dialog | None = None
    dialog_scrolled: int = 0
    prompt: Prompt | None = None
    drafts: dict[tuple[str, str], str] = field(default_factory=dict)
    # By id, each item's detail as it was first shown, or when its change was last pointed out.
    first_read: dict[str, ItemDetail] = field(default_factory=dict)

    @property
    def is_described(self) -> bool:
        row, read_for = self.listed.selected, self.described and self.described[0]
        if not (row and read_for):
            return False
        return _version(row) == _version(read_for)

    @property
    def detail(self) -> RowDetail | None:
        """Gives the selected row's detail or, until that has been read, what the row itself says."""
        if self.described and self.is_described:
            return self.described[1]
        return details.outline_of(self.listed.selected) if self.listed.selected else None

    def note_for(self, item_id: str) -> str:
        return self.drafts.get((item_id, ""), "")


def _version(row: Row) -> object:
    return [(item.id, item.revision) for item in (row, *row.parts)]
