"""Shorthand for Study's tests."""

import json
import re
from typing import Any

from .host import IS_OLDEST
from .install import PACKAGE
from .model import Request

# Enough for Hermes to compact.
LONG_TALK = [
    turn
    for n in range(16)
    for turn in ({"user": f"Question {n}"}, {"assistant": f"Reply {n}. " + "word " * 40})
]


def skill_templates() -> list[str]:
    skill = (PACKAGE / "skills" / "study" / "SKILL.md").read_text()
    return re.findall(r"```html\n(.*?)```", skill, re.DOTALL)


def obliging_reply(request: Request) -> str:
    """A model that repeats what it was asked, and passes on the card or widget that a tool gave it."""
    last = request["messages"][-1]
    if not request.get("tools"):
        return "A summary of the chat."
    if last["role"] != "tool":
        return f"About “{last['content'].splitlines()[0]}”."
    result: dict[str, Any] = json.loads(last["content"])
    return f"The main answer.\n\n{result.get('card') or result.get('directive') or 'Closed.'}"


def times_sent(request: Request, words: str) -> int:
    return sum(str(each["content"]).count(words) for each in request["messages"] if each["role"] == "user")


def branched_from(session: dict[str, Any]) -> str:
    """The parent that a stored session names. Only a Hermes that shows a branch rightly gets a link too."""
    marked: str = json.loads(session["model_config"])["_branched_from"]
    assert session["parent_session_id"] in ((marked, None) if IS_OLDEST else (marked,))
    return marked


class Study:
    """Study's routes, through a test client or a real server's."""

    def __init__(self, api: Any) -> None:
        self.api = api

    def park(self, chat: str, topic: str, owner: str = "default", question: str = "") -> dict[str, Any]:
        body = {"session_id": chat, "topic": topic, "question": question or f"What is {topic}?"}
        return dict(self.api.post(f"/study/nodes?owner={owner}", json=body).raise_for_status().json())

    def post(self, node: dict[str, Any], action: str, **body: Any) -> Any:
        return self.api.post(f"/study/nodes/{node['id']}/{action}?owner={node['owner']}", json=body)

    def opened(self, chat: str, topic: str, **options: Any) -> dict[str, Any]:
        node = self.park(chat, topic, **options)
        return dict(self.post(node, "open", session_id=f"chat-{node['id']}").raise_for_status().json())

    def resolve(self, node: dict[str, Any], takeaway: str) -> dict[str, Any]:
        url = f"/study/nodes/{node['id']}/takeaway?owner={node['owner']}"
        return dict(self.api.put(url, json={"takeaway": takeaway}).raise_for_status().json())

    def nodes(self, chat: str, owner: str = "default") -> list[dict[str, Any]]:
        answer = self.api.get("/study/tree", params={"session": chat, "owner": owner})
        return list(answer.raise_for_status().json()["nodes"])
