"""Reads and writes the nodes of study.db."""

import json
import os
import sqlite3
import time
from dataclasses import asdict, fields
from typing import Any

from ..core.database import set_columns
from ..hermes.homes import Profile
from .models import Button, Node, Widget

_FIELDS = [field.name for field in fields(Node)]
_COLUMNS = ", ".join("profile" if name == "owner" else name for name in _FIELDS)


def new_id() -> str:
    return os.urandom(6).hex()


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
