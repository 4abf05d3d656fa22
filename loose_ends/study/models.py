"""What Study stores, and what its routes answer."""

from dataclasses import dataclass, field
from typing import Literal

from ..core.items import SourceError

# `root` is the chat that a tree grew from. The others are a side thread's.
Status = Literal["root", "suggested", "open", "resolved", "dropped"]


@dataclass(frozen=True)
class Node:
    id: str
    owner: str
    # The id of the tree's root.
    tree_id: str
    parent_id: str | None
    topic: str
    question: str
    status: Status
    # The first stored id of its chat, which names the chat through every compaction.
    session_id: str | None
    takeaway: str | None
    # The user's own words, kept when they answered the recall question rightly.
    answer: str | None
    # Its card in the transcript was put away with Later.
    later: bool
    # Its chat has had the question.
    asked: bool
    # The parent's chat has yet to get the takeaway.
    unheard: bool
    # Counts the times that it was resolved.
    revision: int
    created_at: float
    updated_at: float


@dataclass(frozen=True)
class Button:
    """A follow-up or a quiz option. A click sends `prompt` to the chat."""

    label: str
    prompt: str
    kind: Literal["follow_up", "option"]


@dataclass(frozen=True)
class Widget:
    id: str
    tree_id: str
    node_id: str
    title: str
    # A quiz's.
    question: str | None
    buttons: list[Button]


@dataclass(frozen=True)
class Tree:
    """Each node comes right before its own side threads. A chat with no tree has no nodes."""

    nodes: list[Node]
    widgets: list[Widget]
    # The node that was asked for.
    current_id: str | None
    # The nodes whose chats have been deleted, or pruned by Hermes.
    without_chat: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class TreeSummary:
    id: str
    owner: str
    title: str
    suggested: int
    open: int
    resolved: int
    widgets: int
    updated_at: float


@dataclass(frozen=True)
class Trees:
    trees: list[TreeSummary]
    total: int
    errors: list[SourceError]


@dataclass(frozen=True)
class FoundTakeaway:
    node: Node
    tree_title: str


@dataclass(frozen=True)
class ThreadCard:
    node: Node | None


@dataclass(frozen=True)
class Opening:
    """What a screen needs to show a node's chat, or to make it."""

    # The chat's present id, once there is one.
    session_id: str | None
    # None when the parent's chat has been deleted.
    parent_session_id: str | None
    folder: str | None
    title: str
    # The first message, while it has yet to be sent.
    prompt: str | None


@dataclass(frozen=True)
class WidgetPage:
    html: str


@dataclass(frozen=True)
class Glossary:
    markdown: str
    count: int


@dataclass(frozen=True)
class AnkiFile:
    filename: str
    text: str
    count: int


@dataclass(frozen=True)
class DeletedTree:
    threads: int
    widgets: int
