"""The line by which a handoff brief names its chats, so that a chat begun from it descends from them.

Hermes knows of no link between the two, and the brief can be pasted anywhere, so the link is in its text.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...hermes.chats.chat_reader import ChatStore
from ...hermes.chats.sessions import Session

OPENING = "I am picking up earlier work: "
_LABEL = "Earlier chats: "
_NONE = "none"
_SOURCE = r"[\w.-]+/[^\s,]+"
# Only the goal of a card without a chat reads so.
_PROJECT_GOAL = "\nGoal: You were working in "

# A profile's name, and a session in it.
Source = tuple[str, str]


class Briefed(NamedTuple):
    sources: list[Source]
    # Whether it holds a brief whose chat is neither named nor found by its title.
    is_untraced: bool


def line(sources: Sequence[Source]) -> str:
    return _LABEL + (", ".join(f"{profile}/{session_id}" for profile, session_id in sources) or _NONE)


def read(store: ChatStore, lineage: list[Session]) -> Briefed:
    """Finds the chats whose briefs the user gave to this one.

    A brief that lacks its line goes by its title.
    """
    sources: list[Source] = []
    is_untraced = False
    own = {session.id for session in lineage}
    for message in store.user_messages_with(lineage, OPENING, _LABEL):
        lines = re.findall(rf"{_LABEL}({_NONE}(?![\w./-])|{_SOURCE}(?:, {_SOURCE})*)", message)
        for named in lines:
            sources += re.findall(r"([\w.-]+)/([^\s,]*[^\s,.])", named)
        titles = re.findall(rf"{OPENING}(.*)", message) if not (lines or _PROJECT_GOAL in message) else []
        for title in titles:
            start = title.strip().removesuffix("…")
            found = [each for each in store.titled(start) if each not in own] if start else []
            sources += [(store.profile.name, each) for each in found]
            is_untraced |= not found
    return Briefed(sources, is_untraced)
