"""The tables, and rows as records."""

import json
import os
import sqlite3
import time
from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any

from ..core.database import Database, set_columns
from ..core.errors import LooseEndsError
from ..hermes.homes import Profile
from .models import Button, Node, Widget

DATABASE = Database(
    "study",
    [
        [
            """CREATE TABLE nodes (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, tree_id TEXT NOT NULL, parent_id TEXT,
                topic TEXT NOT NULL, question TEXT NOT NULL DEFAULT '', status TEXT NOT NULL,
                session_id TEXT, takeaway TEXT, answer TEXT,
                later INTEGER NOT NULL DEFAULT 0, asked INTEGER NOT NULL DEFAULT 0,
                unheard INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0,
                created_at REAL NOT NULL, updated_at REAL NOT NULL,
                carrier_turn TEXT, carrier_pid INTEGER, carried_until REAL,
                opener TEXT, opening_until REAL
            )""",
            "CREATE UNIQUE INDEX nodes_by_chat ON nodes (profile, session_id)",
            "CREATE INDEX nodes_by_tree ON nodes (tree_id)",
            "CREATE INDEX unheard_nodes ON nodes (parent_id) WHERE unheard",
            """CREATE TABLE widgets (
                id TEXT PRIMARY KEY, tree_id TEXT NOT NULL, node_id TEXT NOT NULL,
                title TEXT NOT NULL, question TEXT, buttons TEXT NOT NULL
            )""",
            "CREATE INDEX widgets_by_tree ON widgets (tree_id)",
        ]
    ],
)
_FIELDS = [field.name for field in fields(Node)]
_COLUMNS = ", ".join("profile" if name == "owner" else name for name in _FIELDS)


def new_id() -> str:
    return os.urandom(6).hex()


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
        ):  # Study's listing names a fault.
            return dict(map(tuple, db.execute(_THREAD_PARENTS, (profile.name,))))
    return {}


def select(db: sqlite3.Connection, condition: str, *values: object) -> list[Node]:
    return list(map(_node, db.execute(f"SELECT {_COLUMNS} FROM nodes WHERE {condition}", values)))


def one(db: sqlite3.Connection, condition: str, *values: object) -> Node | None:
    return next(iter(select(db, condition, *values)), None)


def of_chat(db: sqlite3.Connection, profile: Profile, chat: str) -> Node | None:
    return one(db, "profile = ? AND session_id = ?", profile.name, chat)


def insert(db: sqlite3.Connection, profile: Profile, parent: Node | None, **columns: object) -> Node:
    node_id, now = new_id(), time.time()
    place = {"tree_id": parent.tree_id, "parent_id": parent.id} if parent else {"tree_id": node_id}
    row = {"id": node_id, "profile": profile.name, "created_at": now, "updated_at": now, **place, **columns}
    db.execute(f"INSERT INTO nodes ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", [*row.values()])
    return select(db, "id = ?", node_id)[0]


def update(db: sqlite3.Connection, node: Node, **columns: object) -> Node:
    set_columns(db, "nodes", node.id, {"updated_at": time.time(), **columns})
    return select(db, "id = ?", node.id)[0]


def widgets(db: sqlite3.Connection, condition: str, *values: object) -> list[Widget]:
    rows = db.execute(f"SELECT * FROM widgets WHERE {condition} ORDER BY rowid", values)
    return [
        Widget(**{**row, "buttons": [Button(**each) for each in json.loads(row["buttons"])]}) for row in rows
    ]


def insert_widget(db: sqlite3.Connection, widget: Widget) -> None:
    row = asdict(widget)
    db.execute(
        "INSERT INTO widgets VALUES (:id, :tree_id, :node_id, :title, :question, :buttons)",
        row | {"buttons": json.dumps(row["buttons"])},
    )


def _node(row: sqlite3.Row) -> Node:
    values: dict[str, Any] = dict(zip(_FIELDS, row, strict=True))
    values.update({flag: bool(values[flag]) for flag in ("later", "asked", "unheard")})
    return Node(**values)
