"""Study as a source of Today: its open and parked threads."""

from contextlib import suppress
from dataclasses import replace

from ..actions import path, words
from ..actions.callers import PAGE
from ..core.details import Detail, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import EVERY_DOOR, Action, Item, Listing, Provenance, chat_key
from ..core.text import count, one_line
from ..hermes import config, homes
from ..hermes.chats import chat_reader, sessions
from ..hermes.homes import Profile
from ..sources import Choice, Outcome, Source, UndoToken
from . import service, store, trees
from .database import DATABASE
from .models import Node

MAX_ROWS = 20
_CHECKED = "side threads"
# A thread's question never changes, so its id says all.
_DROP = Action("drop", "Drop", "post", verb="dismiss", can_undo=True, doors=EVERY_DOOR, must_read="nothing")
# Today offers none of these, but the Study tab does.
_LATER = Action("later", "Later", "post", can_undo=True, must_read="nothing")
_RESTORE = Action("restore", "Restore", "post", must_read="nothing")
_REOPEN = Action("reopen", "Reopen", "post", must_read="nothing")
_CHANGES = {
    "drop": (service.drop, "Dropped."),
    "later": (service.put_off, "Left for later."),
    "restore": (service.restore, "The thread is back."),
    "reopen": (service.reopen, "It is open again."),
}


def _list_items(profile: Profile) -> Listing:
    if not DATABASE.exists(profile.data_folder):
        return Listing([], [], checked=_CHECKED)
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
    rest = nodes[MAX_ROWS:]
    return Listing(
        [*items, _rest(rest)] if rest else items,
        errors,
        unlisted=tuple(f"study:{n.id}" for n in rest),
        checked=_CHECKED,
    )


def _item(profile: Profile, node: Node, sources: list[Node]) -> Item:
    show = Action(
        "show",
        "Show in Study",
        "open_tab",
        owner=node.owner,
        tab="study",
        subject=node.id,
        command=profile.command("loose-ends", "study", "tree", node.id),
        verb="open",
    )
    return Item(
        id=f"study:{node.id}",
        feature="study",
        section="pick_up",
        owner=node.owner,
        title=f"↳ {node.topic}",
        detail=one_line(node.question, 300),
        since=node.updated_at,
        actions=(*_continuing(profile, node), show, _DROP),
        reasons=("open side thread" if node.status == "open" else "parked side question",),
        work=chat_key(node.owner, node.session_id) if node.session_id else None,
        provenance=Provenance(
            chats=tuple(chat_key(each.owner, each.session_id) for each in sources if each.session_id),
            texts=(node.takeaway or "",),
            detail=node.question,
        ),
    )


def _continuing(profile: Profile, node: Node) -> list[Action]:
    """Gives the action that continues the thread's chat.

    Without a chat that has had the question, there is none, and the Study tab takes over.
    """
    with suppress(LooseEndsError):
        if node.session_id and node.asked and (chat := sessions.latest_of(profile, node.session_id)):
            command = chat_reader.resume_command(node.owner, chat.id)
            return [
                Action("continue", "Continue", "open_chat", node.owner, chat.id, command=command, verb="open")
            ]
    return []


def _rest(nodes: list[Node]) -> Item:
    show = Action(
        "show",
        "Show in Study",
        "open_tab",
        tab="study",
        command="hermes loose-ends study list --all",
        verb="open",
    )
    return Item(
        id="study:more",
        feature="study",
        section="pick_up",
        owner=None,
        title=count(len(nodes), "older side thread"),
        detail="",
        since=max(node.updated_at for node in nodes),
        actions=(show,),
        is_summary=True,
    )


def _describe(profile: Profile, item: Item) -> Detail:
    tree = trees.of_node(homes.resolve(item.owner), item.id.removeprefix("study:"))
    nodes = {node.id: node for node in tree.nodes}
    node = nodes[tree.current_id or ""]
    parent = nodes[node.parent_id or node.id]
    name = f"{parent.topic} (that chat has been deleted)" if parent.id in tree.without_chat else parent.topic
    origin = facts(("Branched from", name), ("Earlier takeaway", node.takeaway))
    return Detail([TextBlock(None, node.question, "markdown"), origin])


def change(profile: Profile, node_id: str, action_id: str) -> Node:
    """Does an action to a node, for Study's own routes."""
    with DATABASE.read(profile.data_folder) as db:
        node = trees.find(db, profile, node_id)
    request = path.Request(PAGE, f"study:{node.id}", lambda item: words.by_id(item, action_id, None, None))
    changed: Node = path.perform(profile, SOURCE, request).result
    return changed


def _find(profile: Profile, item_id: str) -> Item | None:
    with DATABASE.read(profile.data_folder) as db:
        node = store.one(db, "id = ?", item_id.removeprefix("study:")) if item_id.isprintable() else None
    if node is None:
        return None
    item = _item(homes.resolve(node.owner), node, [])
    return replace(item, actions=(*item.actions, _LATER, _RESTORE, _REOPEN))


def _act(own_profile: Profile, item: Item, choice: Choice) -> Outcome:
    config.require_on(profile := homes.resolve(item.owner), "study")
    change_node, message = _CHANGES[choice.action.id]
    node = change_node(profile, item.id.removeprefix("study:"))
    return Outcome(
        message, {"owner": node.owner, "node": node.id} if choice.action.can_undo else None, result=node
    )


def _restore(own_profile: Profile, token: UndoToken) -> Outcome:
    try:
        node = service.restore(profile := homes.resolve(token["owner"]), token["node"])
    except LooseEndsError as error:
        raise LooseEndsError("TOO_LATE", error.detail, 409) if error.status == 404 else error from None
    return Outcome("The thread is back.", left=_item(profile, node, []))


SOURCE = Source("study", _list_items, describe=_describe, act=_act, undo=_restore, find=_find)
