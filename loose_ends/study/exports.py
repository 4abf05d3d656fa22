"""Takeaways as Markdown, and as a text file that Anki imports."""

import csv
import io
import re

from ..core.text import one_line, plain
from ..hermes.homes import Profile
from . import anki_fields, trees
from .markdown import with_maths
from .models import AnkiFile, Glossary, Node

# Each tree's nodes, its root first.
Forest = list[list[Node]]
_ANKI_HEADERS = ("separator:Tab", "html:true", "notetype:Basic", "guid column:1", "deck column:4",
                 "tags column:5")  # fmt: skip
_DECK = "Loose Ends"


def chosen(profile: Profile, session_id: str | None, node_id: str | None) -> Forest:
    """Gives the tree of that chat or node, or else all of the profile's."""
    if node_id:
        return [trees.of_node(profile, node_id).nodes]
    return [trees.of_chat(profile, session_id).nodes] if session_id else trees.of_profile(profile)


def glossary(forest: Forest) -> Glossary:
    blocks = [block for nodes in forest for block in _sections(nodes)]
    return Glossary(
        plain("\n\n".join(blocks)) + "\n" if blocks else "", sum(len(_resolved(n)) for n in forest)
    )


def anki(forest: Forest) -> AnkiFile:
    rows = [
        (
            f"loose-ends-{node.id}",
            anki_fields.as_html(node.question),
            anki_fields.as_html(node.takeaway or ""),
            _DECK,
            f"study::{_slug(nodes)}",
        )
        for nodes in forest
        for node in _resolved(nodes)
    ]
    text = io.StringIO()
    text.writelines(f"#{header}\n" for header in _ANKI_HEADERS)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    name = _slug(forest[0]) if rows and len(forest) == 1 else "study"
    return AnkiFile(f"{name}-anki.txt", text.getvalue(), len(rows))


def _sections(nodes: list[Node]) -> list[str]:
    children, depths = trees.children_of(nodes), trees.depths(nodes)
    blocks = []
    for node in nodes if _resolved(nodes) else []:
        entries = "\n".join(map(_entry, _resolved(children[node.id])))
        if entries or node.status == "root":
            blocks += [f"{'#' * min(depths[node.id] + 1, 6)} {_topic(node)}", entries]
    return list(filter(None, blocks))


def _entry(node: Node) -> str:
    line = f"- **{_topic(node)}**: {with_maths(node.takeaway or '', 2)}"
    return f"{line}\n  - In my words: {with_maths(node.answer, 4)}" if node.answer else line


def _topic(node: Node) -> str:
    return with_maths(one_line(node.topic))


def _resolved(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.status == "resolved"]


def _slug(nodes: list[Node]) -> str:
    """Makes a slug of the tree's topic, since a tag holds no spaces."""
    return re.sub(r"[\W_]+", "-", nodes[0].topic.lower())[:50].strip("-") or nodes[0].id
