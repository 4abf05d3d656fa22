"""Study as a source of Today: its open and parked threads."""

from contextlib import suppress

from ..core.details import Detail, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import EVERY_DOOR, Action, Item, Listing, chat_key
from ..core.text import count, one_line
from ..hermes import chats, homes, sessions
from ..hermes.homes import Profile
from ..sources import Outcome, Source, UndoToken
from . import service, store, trees
from .models import Node
from .store import DATABASE

MAX_ROWS = 20
_CHECKED = "side threads"
_THREAD_PARENTS = """
    SELECT thread.session_id, coalesce(parent.session_id, root.session_id) AS source
    FROM nodes AS thread JOIN nodes AS parent ON parent.id = thread.parent_id
    JOIN nodes AS root ON root.id = thread.tree_id
    WHERE thread.profile = ? AND thread.session_id IS NOT NULL AND source IS NOT NULL
"""


def thread_parents(profile: Profile) -> dict[str, str]:
    """For each side thread's chat, the chat that its question came from. It holds with Study off too."""
    if DATABASE.exists(profile.data_folder):
        with (
            suppress(LooseEndsError),
            DATABASE.read(profile.data_folder) as db,
        ):  # `_list_items` names a fault.
            return dict(map(tuple, db.execute(_THREAD_PARENTS, (profile.name,))))
    return {}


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
    drop = Action(
        "drop",
        "Drop",
        "post",
        path=f"/study/nodes/{node.id}/drop?owner={node.owner}",
        undo_path=f"/study/nodes/{node.id}/restore?owner={node.owner}",
        done_message="Dropped.",
        verb="dismiss",
        can_undo=True,
        doors=EVERY_DOOR,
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


def _describe(own: Profile, item: Item) -> Detail:
    tree = trees.of_node(homes.resolve(item.owner), item.id.removeprefix("study:"))
    nodes = {node.id: node for node in tree.nodes}
    node = nodes[tree.current_id or ""]
    parent = nodes[node.parent_id or node.id]
    name = f"{parent.topic} (that chat has been deleted)" if parent.id in tree.without_chat else parent.topic
    origin = facts(("Branched from", name), ("Earlier takeaway", node.takeaway))
    return Detail([TextBlock(None, node.question, "markdown"), origin])


def _drop(own: Profile, item: Item, action: Action, text: str | None, note: str | None) -> Outcome:
    node = service.drop(homes.resolve(item.owner), item.id.removeprefix("study:"))
    return Outcome("Dropped.", {"owner": node.owner, "node": node.id})


def _restore(own: Profile, token: UndoToken) -> str:
    try:
        service.restore(homes.resolve(token["owner"]), token["node"])
    except LooseEndsError as error:
        raise LooseEndsError("TOO_LATE", error.detail, 409) if error.status == 404 else error from None
    return "The thread is back."


SOURCE = Source("study", _list_items, describe=_describe, act=_drop, undo=_restore)
