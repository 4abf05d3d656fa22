"""Every change to a tree, for tools and routes alike."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path
from ..hermes.homes import Profile
from ..hermes.host import runtime
from . import chats, store, trees, validation
from .database import DATABASE
from .models import DeletedTree, Node, Status


@contextmanager
def changing(profile: Profile) -> Iterator[sqlite3.Connection]:
    with DATABASE.write(profile.data_folder) as db:
        yield db
    runtime.announce("study.changed", {})


def node_for_chat(db: sqlite3.Connection, profile: Profile, chat: str) -> Node:
    """Gives a chat's node. A chat that is in no tree becomes the root of a new one."""
    if node := store.of_chat(db, profile, chat):
        return node
    title = chats.titles(profile, [chat]).get(chat, chats.UNTITLED)
    return store.insert(db, profile, None, topic=title, status="root", session_id=chat, asked=True)


def branch(profile: Profile, session_id: str, topic: object, question: object, once: bool = False) -> Node:
    """Parks a side question under the chat's node.

    With `once`, a question that is parked there already is not parked again.
    """
    content = {"topic": validation.line("topic", topic), "question": validation.text("question", question)}
    chat = chats.identify(profile, session_id).id
    with changing(profile) as db:
        parent = node_for_chat(db, profile, chat)
        # The reply to the first try may have been lost.
        alike = "parent_id = ? AND status = 'suggested' AND topic = ? AND question = ?"
        if once and (parked := store.one(db, alike, parent.id, *content.values())):
            return parked
        (size,) = db.execute("SELECT count(*) FROM nodes WHERE tree_id = ?", (parent.tree_id,)).fetchone()
        if size > validation.MAX_NODES:
            detail = f"This tree has {validation.MAX_NODES:,} threads, the most it can. Go on in a new chat."
            raise LooseEndsError("TREE_FULL", detail, 409)
        return store.insert(db, profile, parent, status="suggested", **content)


def topic_for(question: str) -> str:
    return one_line(question[: validation.LIMITS["question"]], 60)


def resolve(profile: Profile, chat: str, takeaway: object, answer: str | None) -> Node:
    """Resolves the chat's side thread with a takeaway.

    The node comes from the chat, so no chat can reach into another tree.
    """
    text = validation.text("takeaway", takeaway)
    with changing(profile) as db:
        node = store.of_chat(db, profile, chat)
        if node is None or node.status == "root":
            detail = "This chat is not a side thread, so there is nothing to resolve. Just answer the user."
            raise LooseEndsError("NOT_A_SIDE_THREAD", detail, 409)
        _require(node, ("open",), "resolved. Only the user can open it again, under Study")
        return _resolve(db, node, text, answer)


def set_takeaway(profile: Profile, node_id: str, takeaway: object) -> Node:
    """Edits a resolved thread's, which is not sent again, or resolves an open thread."""
    text = validation.text("takeaway", takeaway)
    with changing(profile) as db:
        node = _require(trees.find(db, profile, node_id), ("open", "resolved"), "given a takeaway")
        if node.status == "resolved":
            return store.update(db, node, takeaway=text)
        # Closing a reopened thread as it was keeps the user's own words.
        return _resolve(db, node, text, node.answer if text == node.takeaway else None)


def put_off(profile: Profile, node_id: str) -> Node:
    with changing(profile) as db:
        node = _require(trees.find(db, profile, node_id), ("suggested",), "left for later")
        return store.update(db, node, later=True)


def drop(profile: Profile, node_id: str) -> Node:
    with changing(profile) as db:
        node = _require(trees.find(db, profile, node_id), ("suggested", "open", "dropped"), "dropped")
        return store.update(db, node, status="dropped")


def restore(profile: Profile, node_id: str) -> Node:
    with changing(profile) as db:
        node = _require(trees.find(db, profile, node_id), ("dropped", "suggested", "open"), "restored")
        return store.update(db, node, status="open" if node.session_id else "suggested", later=False)


def reopen(profile: Profile, node_id: str) -> Node:
    """Opens a resolved thread again. Its takeaway stays until a new one replaces it."""
    with changing(profile) as db:
        node = _require(trees.find(db, profile, node_id), ("resolved", "open"), "reopened")
        return store.update(db, node, status="open", unheard=False)


def delete_tree(profile: Profile, tree_id: str) -> DeletedTree:
    """Deletes a tree with its threads and widgets. The chats are Hermes's, and stay."""
    with changing(profile) as db:
        root = trees.find(db, profile, tree_id)
        if root.status != "root":
            raise LooseEndsError("NOT_A_TREE", f"That is a side thread. Its tree is {root.tree_id}.", 409)
        nodes, widgets = (
            db.execute(f"DELETE FROM {table} WHERE tree_id = ?", (root.id,)).rowcount
            for table in ("nodes", "widgets")
        )
        # Before the commit, so that a file which cannot be removed keeps its tree.
        if (folder := widget_folder(profile) / root.id).exists():
            try:
                shutil.rmtree(folder)
            except OSError as error:
                detail = f"Cannot remove {short_path(folder)}. Check its permissions."
                raise LooseEndsError("STORE_UNAVAILABLE", detail) from error
    return DeletedTree(nodes - 1, widgets)


def widget_folder(profile: Profile) -> Path:
    return profile.data_folder / "widgets"


def _resolve(db: sqlite3.Connection, node: Node, takeaway: str, answer: str | None) -> Node:
    news = {"unheard": True, "revision": node.revision + 1, "carrier_turn": None, "carried_until": None}
    return store.update(db, node, status="resolved", takeaway=takeaway, answer=answer, **news)


def _require(node: Node, statuses: tuple[Status, ...], verb: str) -> Node:
    if node.status not in statuses:
        state = "a tree's main chat" if node.status == "root" else node.status
        raise LooseEndsError("WRONG_STATUS", f"“{node.topic}” is {state}, so it cannot be {verb}.", 409)
    return node
