"""The four tools. None takes a node's id: each acts on the chat that calls it."""

from collections.abc import Callable
from typing import Any

from ..core.errors import LooseEndsError, invalid
from ..core.text import one_line
from ..hermes import config
from ..hermes.homes import Profile
from ..hermes.host import runtime
from ..outbound.gate import Gate
from ..outbound.texts import Verbatim
from . import chats, rewrite, service, trees, turns, validation, widgets

MAX_LISTED = 100
Arguments = dict[str, Any]


def _tool(work: Callable[[Profile, str, Arguments], dict[str, Any]]) -> Callable[..., dict[str, Any]]:
    """Wraps a tool's work, so that it runs only with Study on and in a chat with a person.

    What the tools return is the calling chat's own tree, so the gate masks it and judges none of it.
    """

    def call(gate: Gate, arguments: Arguments, session_id: str | None) -> dict[str, Any]:
        config.require_on(profile := gate.profile, "study")
        chat = chats.identify(profile, session_id) if session_id else None
        if not chat or runtime.is_unattended(chat.source) or runtime.is_background_review():
            raise LooseEndsError("NO_CHAT", "Study works only in a chat with a person. Go on without it.")
        return work(profile, chat.id, arguments)

    return call


@_tool
def study_branch(profile: Profile, chat: str, arguments: Arguments) -> dict[str, Any]:
    reply = turns.reply_of(profile, chat)
    if reply.has_branched:
        detail = "This reply has parked a side question already, and one is the limit. Answer the other here."
        raise LooseEndsError("ONE_PER_REPLY", detail)
    topic = validation.line("topic", arguments.get("topic"))
    # A turn that failed after parking it is being tried again.
    node = next((card for card in reply.cards if card.topic.casefold() == topic.casefold()), None)
    if node is None:
        reply.cards.append(node := service.branch(profile, chat, topic, arguments.get("question")))
    reply.has_branched = True
    return {
        "id": node.id,
        "card": Verbatim(rewrite.card_line(node)),
        "next": "Answer the main topic in full and leave the side question alone. "
        "End your reply with the card line, as a paragraph of its own and not as code.",
    }


@_tool
def study_resolve(profile: Profile, chat: str, arguments: Arguments) -> dict[str, Any]:
    answer, correct = arguments.get("answer"), arguments.get("correct")
    if correct is not None and not isinstance(correct, bool):
        raise invalid("correct must be true or false.")
    words = validation.text("answer", answer) if validation.is_given(answer) else None
    node = service.resolve(profile, chat, arguments.get("takeaway"), words if correct else None)
    return {
        "id": node.id,
        "status": node.status,
        "kept_answer": node.answer is not None,
        "next": "Say in one line that the takeaway goes back to the chat that this one came from.",
    }


@_tool
def study_tree(profile: Profile, chat: str, arguments: Arguments) -> dict[str, Any]:
    tree = trees.of_chat(profile, chat)
    recent = sorted(tree.nodes, key=lambda node: (node.id == tree.current_id, node.updated_at))[-MAX_LISTED:]
    listed = {node.id for node in recent}
    nodes = [
        {name: getattr(node, name) for name in ("id", "parent_id", "topic", "status")}
        | ({"takeaway": one_line(node.takeaway or "", 400)} if node.status == "resolved" else {})
        for node in tree.nodes
        if node.id in listed
    ]
    return {"this_chat": tree.current_id, "nodes": nodes, "older_left_out": len(tree.nodes) - len(nodes)}


@_tool
def study_visual(profile: Profile, chat: str, arguments: Arguments) -> dict[str, Any]:
    drawing = widgets.checked(*map(arguments.get, ("title", "html", "follow_ups", "quiz")))
    turns.reply_of(profile, chat).widgets.append(widget := widgets.add(profile, chat, drawing))
    return {
        "id": widget.id,
        "directive": Verbatim(rewrite.widget_line(service.widget_folder(profile), widget)),
        "next": "Put the directive in your reply, as a paragraph of its own and not as code. "
        "Do not repeat its buttons, or give away a quiz's answer.",
    }
