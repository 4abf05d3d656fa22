"""The typed blocks that a row's detail is made of. Every door can show each of them."""

from dataclasses import dataclass, field
from typing import Literal

from .items import Action


@dataclass(frozen=True)
class TextBlock:
    heading: str | None
    text: str
    # `markdown` may hold code, bold text and links. A warning is plain.
    style: Literal["plain", "markdown", "warning"] = "plain"
    type: Literal["text"] = "text"


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    is_link: bool = False
    # Such as an answer that was taken back.
    is_kept_from_agents: bool = field(default=False, metadata={"exclude": True})


@dataclass(frozen=True)
class FactsBlock:
    heading: str | None
    facts: list[Fact]
    type: Literal["facts"] = "facts"


@dataclass(frozen=True)
class Comment:
    author: str
    at: float
    text: str


@dataclass(frozen=True)
class CommentsBlock:
    heading: str | None
    # The oldest first.
    comments: list[Comment]
    type: Literal["comments"] = "comments"


@dataclass(frozen=True)
class LogBlock:
    """Lines whose spacing matters, such as a program's output."""

    heading: str | None
    text: str
    # It is still growing, so reading it is no part of having read the detail.
    is_live: bool = False
    type: Literal["log"] = "log"


@dataclass(frozen=True)
class DiffBlock:
    heading: str | None
    # The hunks of a unified diff, without file headers.
    diff: str
    # What else to know of the file, such as "new", "binary" or "uncommitted".
    marks: tuple[str, ...] = ()
    # Few would read it, as with a lock file, so a screen shows only its name at first.
    is_folded: bool = False
    type: Literal["diff"] = "diff"


Block = TextBlock | FactsBlock | CommentsBlock | LogBlock | DiffBlock


@dataclass(frozen=True)
class Detail:
    blocks: list[Block]
    # Actions that make sense only beside these blocks, such as approving the diff on show.
    actions: tuple[Action, ...] = ()


def facts(*pairs: tuple[str, object]) -> FactsBlock:
    """Makes a block of those pairs that have a value."""
    return FactsBlock(None, [Fact(label, str(value)) for label, value in pairs if value])
