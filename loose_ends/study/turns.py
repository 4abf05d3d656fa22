"""What Study adds to a turn, and what it remembers until the reply is written."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..core.empty_lookups import EmptyLookups
from ..core.hooks import quietly
from ..core.text import one_line
from ..hermes.homes import Profile
from ..hermes.turns import prompting
from ..hermes.turns.notes import Notes
from . import chats, delivery, rewrite, service, store
from .database import DATABASE
from .models import Button, Node, Widget

FRAME = Notes("[Study]")
_SIDE_THREAD = (
    "This chat is a side thread on {topic}, branched from {parent}. Stay on that topic. When the user says "
    "they have it, ask one short recall question, and on their answer call study_resolve; correct a wrong "
    'answer in one line. If they say "just close it", call study_resolve at once.'
)
_QUIZ = "The user picked this option in your quiz. Say whether it is right and why, in two lines."


@dataclass
class Reply:
    """The reply that a chat is writing."""

    has_branched: bool = False
    # A card outlives a turn that fails, and goes under the next reply.
    cards: list[Node] = field(default_factory=list)
    widgets: list[Widget] = field(default_factory=list)
    clicked: Button | None = None


_MISSES = EmptyLookups(DATABASE)
_replies: dict[tuple[Path, str], Reply] = {}
_chats_without_cards: set[str] = set()
_MAX_REMEMBERED = 4096


def reply_of(profile: Profile, chat: str) -> Reply:
    return _replies.setdefault((profile.home, chat), Reply())


def begin(
    profile: Profile, session_id: str, turn: str, message: object, history: list[Any], used: int
) -> str | None:
    """Gives the text to add to the user's message, after the `used` characters of other features.

    It gives None for a turn whose reply Study need not see.
    """
    if not DATABASE.exists(profile.data_folder):
        return _without_a_tree(session_id, message, history)
    chat = chats.identify(profile, session_id).id
    unshown = _replies.pop((profile.home, chat), Reply()).cards
    node = _MISSES.look_up(profile.data_folder, f"{profile.name}/{chat}", lambda: _node_of(profile, chat))
    if not node:
        return _without_a_tree(session_id, message, history)
    with DATABASE.read(profile.data_folder) as db:
        parent = store.one(db, "id = ?", node.parent_id) if node.status == "open" else None
        clicked = _button_for(message, store.widgets(db, "tree_id = ?", node.tree_id))
        has_news = delivery.has_news(db, node)
    if unshown or clicked:
        _replies[profile.home, chat] = Reply(cards=unshown, clicked=clicked)
    lines = [_frame(profile, node, parent)] if parent else []
    lines += [_QUIZ] if clicked and clicked.kind == "option" else []
    texts = [FRAME.begin(turn, lines)] if lines else []
    # A database that refuses writes must not cost the frame.
    with quietly("Study"):
        if not node.asked:
            with DATABASE.write(profile.data_folder) as db:
                store.update(db, node, asked=True)
        if has_news:
            texts.append(delivery.offer(profile, node, turn, history, used))
    return "\n\n".join(filter(None, texts))


def _without_a_tree(session_id: str, message: object, history: list[Any]) -> str | None:
    """Begins a turn of a chat with no tree: gives "" if Study has to see the reply, or else None.

    A model can still copy a card that it was shown, as in a branch, and that card has to be dropped. A chat's
    first turn here is followed in any case, so that its history is searched only once.
    """
    is_known = session_id in _chats_without_cards
    texts = [message] if is_known else [message, *history]
    if any(rewrite.has_directives(str(text)) for text in texts):
        _chats_without_cards.discard(session_id)
        return ""
    if is_known:
        return None
    if len(_chats_without_cards) >= _MAX_REMEMBERED:
        _chats_without_cards.clear()
    _chats_without_cards.add(session_id)
    return ""


def may_change(text: str) -> bool:
    return bool(_replies) or rewrite.has_directives(text)


def finish(profile: Profile, session_id: str, text: str, platform: str) -> str | None:
    """Gives the reply as it should be shown, or None when it is fine as it is."""
    chat = chats.identify(profile, session_id).id
    reply = _replies.pop((profile.home, chat), None)
    if not (reply or rewrite.has_directives(text)):
        return None
    reply = reply or Reply()
    with DATABASE.read(profile.data_folder) as db:
        node = store.of_chat(db, profile, chat)
        tree_id = node.tree_id if node else None
        known = rewrite.Known(
            threads={each.id: each for each in store.select(db, "tree_id = ?1 AND id != ?1", tree_id)},
            widgets={each.id: each for each in store.widgets(db, "tree_id = ?", tree_id)},
            folder=service.widget_folder(profile),
        )
    due = rewrite.Due([each.id for each in reply.cards], [each.id for each in reply.widgets], reply.clicked)
    return rewrite.rewrite(text, known, due, platform)


def _node_of(profile: Profile, chat: str) -> Node | None:
    with DATABASE.read(profile.data_folder) as db:
        return store.of_chat(db, profile, chat)


def _frame(profile: Profile, node: Node, parent: Node) -> str:
    (parent,) = chats.with_titles(profile, [parent]) if parent.status == "root" else [parent]
    topic, origin = (json.dumps(each.topic, ensure_ascii=False) for each in (node, parent))
    return prompting.with_how_to_call(_SIDE_THREAD.format(topic=topic, parent=origin), "study_resolve")


def _button_for(message: object, widgets: list[Widget]) -> Button | None:
    """Finds the button whose click sent the message.

    Desktop does not say that a message came from a click, so it is known by its words.
    """
    words = one_line(message[:2000]) if isinstance(message, str) else None
    return next((button for widget in widgets for button in widget.buttons if button.prompt == words), None)
