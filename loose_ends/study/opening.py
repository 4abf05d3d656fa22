"""Remembers how far a thread's opening has come, so that it gets one chat and one first message.

The screens do the branching, since only they can reach Hermes's gateway.
"""

import time

from ..core.errors import LooseEndsError
from ..core.text import clip
from ..hermes.chats import sessions
from ..hermes.homes import Profile
from . import chats, service, store, trees, validation
from .database import DATABASE
from .models import Node, Opening

HOLD_SECONDS = 60
# Hermes takes titles of 100 characters, and the screens number one that is taken.
_TITLE_LENGTH = 70


def claim(profile: Profile, node_id: str, opener: str) -> Opening:
    """Claims a thread for an opener, and says how to open it.

    While the question is unsent, other openers are kept out for a minute from each call.
    """
    with DATABASE.write(profile.data_folder) as db:
        node = trees.find(db, profile, node_id)
        chat = _stored(profile, node)
        is_gone = node.session_id and not (chat or chats.is_new(node))
        if node.status not in ("suggested", "open") and (is_gone or not node.session_id):
            raise _no_chat(node)
        if is_gone:
            node = store.update(db, node, status="suggested", session_id=None, asked=False)
        needs_question = node.status in ("suggested", "open") and not node.asked
        if needs_question:
            held = db.execute(
                "UPDATE nodes SET opener = ?1, opening_until = ?2 + ?3"
                " WHERE id = ?4 AND (opener IS NULL OR opener = ?1 OR opening_until < ?2)",
                (validation.line("opener", opener, 100), time.time(), HOLD_SECONDS, node.id),
            )
            if not held.rowcount:
                detail = "Another window is opening this thread. If it does not, try again in a minute."
                raise LooseEndsError("ALREADY_OPENING", detail, 409)
        parent = _stored(profile, store.one(db, "id = ?", node.parent_id))
    return Opening(
        session_id=chat.id if chat else node.session_id,
        parent_session_id=parent.id if parent else None,
        folder=parent.cwd or None if parent else None,
        title=f"↳ {clip(node.topic, _TITLE_LENGTH)}",
        prompt=_as_message(node.question) if needs_question else None,
    )


def tie(profile: Profile, node_id: str, session_id: str) -> Node:
    chat = chats.identify(profile, validation.line("session_id", session_id)).id
    with service.changing(profile) as db:
        node = trees.find(db, profile, node_id)
        if node.session_id == chat and node.status != "root":
            return node
        if node.session_id:
            raise LooseEndsError("ALREADY_OPEN", f"“{node.topic}” has a chat already.", 409)
        if node.status == "dropped":
            raise _no_chat(node)
        if store.of_chat(db, profile, chat):
            raise LooseEndsError("CHAT_TAKEN", "That chat is in a tree already. Give a new branch.", 409)
        return store.update(db, node, status="open", session_id=chat, later=False)


def release(profile: Profile, node_id: str, opener: str, asked: bool, unanswered: bool = False) -> Node:
    """Ends an opener's claim, and notes whether the question was sent.

    A question whose turn failed or was cancelled counts as unsent, so the next Open sends it again.
    """
    with DATABASE.write(profile.data_folder) as db:
        node = trees.find(db, profile, node_id)
        holder = validation.line("opener", opener, 100)
        db.execute("UPDATE nodes SET opener = NULL WHERE id = ? AND opener = ?", (node.id, holder))
        if unanswered and node.status == "open":
            return store.update(db, node, asked=False)
        return store.update(db, node, asked=True) if asked and node.session_id else node


def _stored(profile: Profile, node: Node | None) -> sessions.Session | None:
    return sessions.latest_of(profile, node.session_id) if node and node.session_id else None


def _as_message(question: str) -> str:
    """Puts a label before a question that starts with `/` or `!`.

    A chat's input would run such a line as a command.
    """
    return f"Side question: {question}" if question.startswith(("/", "!")) else question


def _no_chat(node: Node) -> LooseEndsError:
    if node.status == "dropped":
        return LooseEndsError("WRONG_STATUS", f"“{node.topic}” is dropped. Restore it first.", 409)
    hint = " Reopen the thread to start it afresh." if node.status == "resolved" else ""
    return LooseEndsError("CHAT_GONE", f"The chat of “{node.topic}” has been deleted.{hint}", 404)
