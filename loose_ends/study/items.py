"""Open and parked threads, as rows of Today."""

from contextlib import suppress

from ..core.errors import LooseEndsError
from ..core.items import Action, Contribution, Item, chat_key, rest_id
from ..core.text import count, one_line
from ..hermes import chats, sessions
from ..hermes.homes import Profile
from . import store, trees
from .models import Node
from .store import DATABASE

MAX_ROWS = 20


def contribute(profile: Profile) -> Contribution:
    if not DATABASE.exists(profile.data_folder):
        return Contribution([], [])
    profiles, errors = trees.studying(profile)
    by_name = {each.name: each for each in profiles}
    with DATABASE.read(profile.data_folder) as db:
        unfinished = store.select(db, "status IN ('open', 'suggested') ORDER BY status, updated_at DESC")
        nodes = [node for node in unfinished if node.owner in by_name]
        items = [
            _item(
                by_name[node.owner],
                node,
                store.select(db, "id IN (?, ?, ?)", node.id, node.parent_id, node.tree_id),
            )
            for node in nodes[:MAX_ROWS]
        ]
    return Contribution([*items, _rest(nodes[MAX_ROWS:])] if nodes[MAX_ROWS:] else items, errors)


def _item(profile: Profile, node: Node, sources: list[Node]) -> Item:
    show = Action(
        "show",
        "Show in Study",
        "open_tab",
        owner=node.owner,
        tab="study",
        subject=node.id,
        command=profile.command("loose-ends", "study", "tree", node.id),
    )
    drop = Action(
        "drop",
        "Drop",
        "post",
        path=f"/study/nodes/{node.id}/drop?owner={node.owner}",
        undo_path=f"/study/nodes/{node.id}/restore?owner={node.owner}",
        done_message="Dropped.",
    )
    return Item(
        id=f"study:{node.id}",
        feature="study",
        section="pick_up",
        owner=node.owner,
        title=f"↳ {node.topic}",
        detail=one_line(node.question, 300),
        since=node.updated_at,
        actions=(*_continuing(profile, node), show, drop),
        reasons=("open side thread" if node.status == "open" else "parked side question",),
        about=(chat_key(node.owner, node.session_id),) if node.session_id else (),
        drawn_from=tuple(chat_key(each.owner, each.session_id) for each in sources if each.session_id),
    )


def _continuing(profile: Profile, node: Node) -> list[Action]:
    """Without a chat that has had the question, the Study tab takes over."""
    with suppress(LooseEndsError):
        if node.session_id and node.asked and (chat := sessions.latest_of(profile, node.session_id)):
            command = chats.resume_command(node.owner, chat.id)
            return [Action("continue", "Continue", "open_chat", node.owner, chat.id, command=command)]
    return []


def _rest(nodes: list[Node]) -> Item:
    show = Action(
        "show", "Show in Study", "open_tab", tab="study", command="hermes loose-ends study list --all"
    )
    return Item(
        id=rest_id("study"),
        feature="study",
        section="pick_up",
        owner=None,
        title=count(len(nodes), "older side thread"),
        detail="",
        since=max(node.updated_at for node in nodes),
        actions=(show,),
    )
