"""Reads trees: one in full, all in brief, and their takeaways by word."""

import sqlite3
from collections import defaultdict

from ..core.errors import LooseEndsError
from ..core.items import SourceError
from ..core.text import one_line
from ..hermes import config, homes
from ..hermes.homes import Profile
from . import chats, store, validation
from .database import DATABASE
from .models import FoundTakeaway, Node, ThreadCard, Tree, Trees, TreeSummary

MAX_FOUND = 200
_SUMMARIES = """
    SELECT tree_id, profile, sum(status = 'suggested'), sum(status = 'open'), sum(status = 'resolved'),
        (SELECT count(*) FROM widgets WHERE widgets.tree_id = nodes.tree_id), max(updated_at) AS latest
    FROM nodes GROUP BY tree_id ORDER BY latest DESC"""


def of_chat(profile: Profile, session_id: str) -> Tree:
    chat = chats.identify(profile, session_id).id
    with DATABASE.read(profile.data_folder) as db:
        return _around(db, profile, store.of_chat(db, profile, chat))


def of_node(profile: Profile, node_id: str) -> Tree:
    with DATABASE.read(profile.data_folder) as db:
        return _around(db, profile, find(db, profile, node_id))


def of_profile(profile: Profile) -> list[list[Node]]:
    """Lists the nodes of each tree, the oldest tree first."""
    by_tree: dict[str, list[Node]] = defaultdict(list)
    with DATABASE.read(profile.data_folder) as db:
        for node in store.select(db, "profile = ? ORDER BY rowid", profile.name):
            by_tree[node.tree_id].append(node)
    roots = chats.with_titles(profile, [nodes[0] for nodes in by_tree.values()])
    return [_in_order([root, *by_tree[root.id][1:]]) for root in roots]


def find(db: sqlite3.Connection, profile: Profile, node_id: str) -> Node:
    """Finds a node by its id, or a unique start of it."""
    start = one_line(node_id, 40)
    found = store.select(db, "id BETWEEN ?1 AND ?1 || 'g' AND +profile = ?2 LIMIT 2", start, profile.name)
    if len(found) > 1 and start:
        raise LooseEndsError("AMBIGUOUS_ID", f"Several ids start with “{start}”. Give more of it.", 409)
    if not (found and start):
        detail = f"The profile {profile.name} has no thread or tree “{start}”. It may have been deleted."
        raise LooseEndsError("NODE_NOT_FOUND", detail, 404)
    return found[0]


def card(profile: Profile, node_id: str) -> ThreadCard:
    """Finds the thread that a card names, in any profile, or none.

    A transcript does not say whose it is, and an old one can name a thread that is long gone.
    """
    with DATABASE.read(profile.data_folder) as db:
        return ThreadCard(store.one(db, "id = ? AND parent_id IS NOT NULL", node_id))


def studying(own_profile: Profile) -> tuple[list[Profile], list[SourceError]]:
    """Lists the profiles that have Study on, and an error for each whose config cannot say."""
    profiles, errors = [], []
    for profile in homes.all_profiles(own_profile):
        try:
            profiles += [profile] if config.is_on(profile, "study") else []
        except LooseEndsError as error:
            errors.append(SourceError.of("study", profile.name, error))
    return profiles, errors


def summaries(own_profile: Profile, all_profiles: bool, limit: int) -> Trees:
    """Lists the trees in brief, the most recently changed first."""
    profiles, errors = studying(own_profile) if all_profiles else ([own_profile], [])
    names = {profile.name for profile in profiles}
    with DATABASE.read(own_profile.data_folder) as db:
        rows = [row for row in db.execute(_SUMMARIES) if row["profile"] in names]
        named = _tree_titles(db, profiles, {row["tree_id"] for row in rows[:limit]})
    listed = [TreeSummary(row[0], row[1], named[row[0]], *row[2:]) for row in rows[:limit]]
    return Trees(listed, len(rows), errors)


def search(own_profile: Profile, all_profiles: bool, query: str) -> list[FoundTakeaway]:
    words = validation.line("q", query, 500).casefold().split()
    profiles = studying(own_profile)[0] if all_profiles else [own_profile]
    names = {profile.name for profile in profiles}

    def matches(node: Node) -> bool:
        text = f"{node.topic} {node.question} {node.takeaway} {node.answer or ''}".casefold()
        return node.owner in names and all(word in text for word in words)

    with DATABASE.read(own_profile.data_folder) as db:
        found = [*filter(matches, store.select(db, "status = 'resolved' ORDER BY updated_at DESC"))]
        named = _tree_titles(db, profiles, {node.tree_id for node in found[:MAX_FOUND]})
    return [FoundTakeaway(node, named[node.tree_id]) for node in found[:MAX_FOUND]]


def _tree_titles(db: sqlite3.Connection, profiles: list[Profile], tree_ids: set[str]) -> dict[str, str]:
    roots = [root for tree_id in tree_ids for root in store.select(db, "id = ?", tree_id)]
    named: dict[str, str] = {}
    for profile in profiles:
        if own := [root for root in roots if root.owner == profile.name]:
            named |= {root.id: root.topic for root in chats.with_titles(profile, own)}
    return named


def _around(db: sqlite3.Connection, profile: Profile, node: Node | None) -> Tree:
    if node is None:
        return Tree([], [], None)
    root, *threads = store.select(db, "tree_id = ? ORDER BY rowid", node.tree_id)
    nodes = _in_order([*chats.with_titles(profile, [root]), *threads])
    widgets = store.widgets(db, "tree_id = ?", node.tree_id)
    return Tree(nodes, widgets, node.id, chats.without_chat(profile, nodes))


def children_of(nodes: list[Node]) -> dict[str | None, list[Node]]:
    children = defaultdict(list)
    for node in nodes:
        children[node.parent_id].append(node)
    return children


def depths(nodes: list[Node]) -> dict[str | None, int]:
    found: dict[str | None, int] = {None: -1}
    for node in nodes:
        found[node.id] = found[node.parent_id] + 1
    return found


def _in_order(nodes: list[Node]) -> list[Node]:
    children = children_of(nodes)
    ordered, waiting = [], [*children[None]]
    while waiting:
        ordered.append(node := waiting.pop())
        waiting += reversed(children[node.id])
    return ordered
