"""What each of Activity's checks gives: rows that carry their own detail and actions."""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.details import Block
from ..core.errors import LooseEndsError
from ..core.items import EVERY_DOOR, Action, Item, Provenance, Section, SourceError
from ..hermes.homes import Profile
from ..sources import Outcome

if TYPE_CHECKING:
    from ..hermes.kanban.card_progress import ActiveCard, FinishedCard

# Within Needs you. What is broken ranks below Corkboard's blocked cards, which begin at 2.
WAITING_NOW, NOT_DONE, GATEWAY_DOWN, BROKEN = 4_000_000, 3_000_000, 2_000_000, 1
DISMISS = Action("dismiss", "Dismiss", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR)


class Typed(NamedTuple):
    """What the user gave with an action."""

    text: str
    note: str


@dataclass(frozen=True)
class CheckedRow:
    item: Item
    # Called only for the row that is opened, since it reads logs.
    blocks: Callable[[], list[Block]]
    # By action id.
    handlers: dict[str, Callable[[Typed], Outcome]] = field(default_factory=dict)


@dataclass
class Report:
    findings: list[CheckedRow] = field(default_factory=list)
    errors: list[SourceError] = field(default_factory=list)
    # What was looked at.
    scope: str = ""

    def add_error(self, profile: Profile | None, error: LooseEndsError) -> None:
        self.errors.append(SourceError.of("activity", profile.name if profile else None, error))


def item(
    key: str,
    owner: str | None,
    title: str,
    detail: str,
    since: float,
    section: Section = "needs_you",
    actions: tuple[Action, ...] = (),
    urgency: int = BROKEN,
    **more: Any,
) -> Item:
    return Item(
        f"activity:{key}", "activity", section, owner, title, detail, since, actions, urgency=urgency, **more
    )


def of_cards(cards: "Iterable[ActiveCard | FinishedCard]") -> Provenance:
    return Provenance(cards=tuple((card.board.name, card.id) for card in cards))


def fingerprint(*texts: object) -> str:
    return f"{zlib.crc32(ascii(texts).encode()):x}"
