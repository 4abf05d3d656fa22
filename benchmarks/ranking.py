"""Of labelled chats, how many of the finished and of the unfinished does Pickup offer?

CHATS names a folder that holds `finished/` and `unfinished/`, each with the `.jsonl` files that
`hermes sessions export` writes. Without it, this measures the invented chats of the tests.
"""

import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loose_ends.hermes import homes
from loose_ends.pickup import store
from loose_ends.pickup.cards import resume_cards
from loose_ends.wiring.sources import FOR_PICKUP
from tests.rig import chats, endings

from .measure import Result, sandbox

MOST_FINISHED, LEAST_UNFINISHED = 0.10, 0.75
# Hermes imports a limited number at once, and Pickup reads a limited number for each profile.
_BATCH = 50

Chat = dict[str, Any]


def run(user_home: Path) -> Iterator[Result]:
    folder = os.environ.get("CHATS")
    for label in ("finished", "unfinished"):
        labelled = _exported(Path(folder, label)) if folder else _invented(label)
        replied = [chat for chat in labelled if _ends_in_a_reply(chat)]
        if not replied:
            sys.exit(f"{Path(folder or '', label)} holds no exported chat that ends in a reply.")
        share = (offered := _offered(replied)) / len(replied)
        aim, met = (
            (f"at most {MOST_FINISHED:.0%}", share <= MOST_FINISHED)
            if label == "finished"
            else (f"at least {LEAST_UNFINISHED:.0%}", share >= LEAST_UNFINISHED)
        )
        text = f"{label}, ending in a reply: {offered} of {len(replied)} offered, {share:.0%}"
        yield Result(f"{text} ({aim})", met) if folder else Result(f"invented, {text}")
        if others := [chat for chat in labelled if not _ends_in_a_reply(chat)]:
            yield Result(f"{label}, with another ending: {_offered(others)} of {len(others)} offered")


def _exported(folder: Path) -> list[Chat]:
    found = []
    for file in sorted(folder.glob("*.jsonl")):
        try:
            lines = file.read_text("utf-8-sig").split("\n")
            found += [{"messages": list(json.loads(line)["messages"])} for line in lines if line.strip()]
        except (ValueError, KeyError, TypeError) as error:
            sys.exit(f"{file} is not an export of Hermes's chats: {error!r}")
    return found


def _invented(label: str) -> list[Chat]:
    return [chats.session(turns) for turns, kind in endings.load() if (kind is None) == (label == "finished")]


def _ends_in_a_reply(chat: Chat) -> bool:
    return any(last["role"] == "assistant" and not last.get("tool_calls") for last in chat["messages"][-1:])


def _offered(labelled: list[Chat]) -> int:
    """Each is stored as if it had just ended, outside any repository, with no exclusion set."""
    offered = 0
    for start in range(0, len(labelled), _BATCH):
        with sandbox():
            own = homes.current()
            chats.store(own.home, [_just_ended(chat) for chat in labelled[start : start + _BATCH]])
            store.save_settings(own, {"exclude": []})
            offered += len(resume_cards.choose(own, FOR_PICKUP).shown)
    return offered


def _just_ended(chat: Chat) -> Chat:
    return chats.session([{"row": message} for message in chat["messages"]])
