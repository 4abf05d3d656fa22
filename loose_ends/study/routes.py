"""Routes under /study. A node's id may be any unique start of it."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Query
from pydantic import StrictBool, StrictStr

from ..actions import path
from ..actions.callers import PAGE
from ..core.web import new_router
from ..hermes.owner import Owner
from . import exports, items, opening, service, trees, validation, widgets
from .models import (
    AnkiFile,
    DeletedTree,
    FoundTakeaway,
    Glossary,
    Node,
    Opening,
    ThreadCard,
    Tree,
    Trees,
    WidgetPage,
)

router = new_router("/study")


Session = Annotated[str | None, Query(description="The stored id of any chat in the tree")]
NodeId = Annotated[str | None, Query(description="The id of any node in the tree")]
AllProfiles = Annotated[bool, Query(description="Cover every profile that has Study on")]


@dataclass(frozen=True)
class SideQuestion:
    session_id: StrictStr
    question: StrictStr
    topic: StrictStr | None = None


@dataclass(frozen=True)
class NewChat:
    session_id: StrictStr


@dataclass(frozen=True)
class Opener:
    opener: StrictStr
    asked: StrictBool = False
    unanswered: StrictBool = False


@dataclass(frozen=True)
class Takeaway:
    takeaway: StrictStr


@router.get("/tree")
def get_tree(profile: Owner, session: Session = None, node: NodeId = None) -> Tree:
    """The tree that a chat or a node is in. A chat with no tree has no nodes."""
    if node:
        return trees.of_node(profile, node)
    return trees.of_chat(profile, validation.line("session", session, 200))


@router.get("/trees")
def list_trees(
    profile: Owner, all_profiles: AllProfiles = False, limit: Annotated[int, Query(ge=1, le=10_000)] = 100
) -> Trees:
    """The trees in brief, the most recently changed first."""
    return trees.summaries(profile, all_profiles, limit)


@router.delete("/trees/{tree_id}")
def delete_tree(profile: Owner, tree_id: str) -> DeletedTree:
    """Delete a tree and its widgets for good. Its chats stay."""
    return path.perform_named(
        profile, PAGE, f"study:{tree_id}", lambda: service.delete_tree(profile, tree_id)
    )


@router.get("/takeaways")
def search_takeaways(
    profile: Owner,
    q: Annotated[str, Query(description="Words that must all occur")],
    all_profiles: AllProfiles = False,
) -> list[FoundTakeaway]:
    """The newest 200 resolved threads that match."""
    return trees.search(profile, all_profiles, q)


@router.get("/glossary")
def get_glossary(profile: Owner, session: Session = None, node: NodeId = None) -> Glossary:
    """The takeaways of one tree, or else of all, as Markdown."""
    return exports.glossary(exports.chosen(profile, session, node))


@router.get("/anki")
def get_anki_file(profile: Owner, session: Session = None, node: NodeId = None) -> AnkiFile:
    """The same as a text file for Anki."""
    return exports.anki(exports.chosen(profile, session, node))


@router.get("/widgets/{widget_id}")
def get_widget(profile: Owner, widget_id: str) -> WidgetPage:
    """A widget's document, for a sandboxed frame."""
    return widgets.page(profile, widget_id)


@router.get("/cards/{node_id}")
def get_card(profile: Owner, node_id: str) -> ThreadCard:
    """The thread that a card in a transcript names, in whichever profile, or null."""
    return trees.card(profile, node_id)


@router.post("/nodes")
def park_question(profile: Owner, given: SideQuestion) -> Node:
    """Park a side question under a chat, without asking the agent."""
    question = validation.text("question", given.question)
    topic = given.topic if validation.is_given(given.topic) else service.topic_for(question)
    return service.branch(
        profile, validation.line("session_id", given.session_id), topic, question, once=True
    )


@router.post("/nodes/{node_id}/claim")
def claim_thread(profile: Owner, node_id: str, given: Opener) -> Opening:
    """What is left to do to open a thread. Other openers are kept out for a minute."""
    return opening.claim(profile, node_id, given.opener)


@router.post("/nodes/{node_id}/open")
def open_thread(profile: Owner, node_id: str, given: NewChat) -> Node:
    """Tie a thread to its new chat. Repeating it changes nothing."""
    return opening.tie(profile, node_id, given.session_id)


@router.post("/nodes/{node_id}/release")
def release_thread(profile: Owner, node_id: str, given: Opener) -> Node:
    """End a claim, and say whether the question was sent, or got no answer and is to be sent again."""
    return opening.release(profile, node_id, given.opener, given.asked, given.unanswered)


@router.post("/nodes/{node_id}/later")
def put_off_thread(profile: Owner, node_id: str) -> Node:
    """Hide a suggested thread's card."""
    return items.change(profile, node_id, "later")


@router.post("/nodes/{node_id}/drop")
def drop_thread(profile: Owner, node_id: str) -> Node:
    """Drop a suggested or open thread."""
    return items.change(profile, node_id, "drop")


@router.post("/nodes/{node_id}/restore")
def restore_thread(profile: Owner, node_id: str) -> Node:
    """Undo `drop` or `later`."""
    return items.change(profile, node_id, "restore")


@router.post("/nodes/{node_id}/reopen")
def reopen_thread(profile: Owner, node_id: str) -> Node:
    """Open a resolved thread again."""
    return items.change(profile, node_id, "reopen")


@router.put("/nodes/{node_id}/takeaway")
def set_takeaway(profile: Owner, node_id: str, given: Takeaway) -> Node:
    """Edit a resolved thread's takeaway, or resolve an open thread with one."""
    return path.perform_named(
        profile, PAGE, f"study:{node_id}", lambda: service.set_takeaway(profile, node_id, given.takeaway)
    )
