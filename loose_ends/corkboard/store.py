"""corkboard.db, and the statements that the rest of the feature shares."""

import json
import sqlite3
import time
from dataclasses import fields
from typing import Any

from ..core.database import Database, set_columns
from ..core.errors import LooseEndsError
from .models import Content, Origin, Pin, Status

DATABASE = Database(
    "corkboard",
    [
        [
            """CREATE TABLE pins (
                serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, title TEXT NOT NULL, kind TEXT NOT NULL,
                question TEXT, choices TEXT, placeholder TEXT, detail TEXT, link TEXT, unblocks TEXT,
                waiting_on TEXT, dedupe_key TEXT UNIQUE, check_kind TEXT, check_arg TEXT, reply_to TEXT,
                source TEXT NOT NULL, origin_kind TEXT NOT NULL, origin_profile TEXT, origin_session_id TEXT,
                origin_platform TEXT, origin_thread TEXT, created_at INTEGER NOT NULL, status TEXT NOT NULL,
                done_at INTEGER, closed_at INTEGER, answer TEXT, answer_note TEXT, answered_at INTEGER,
                last_checked_at INTEGER, last_check_result TEXT, block_event INTEGER, notice TEXT,
                draft_answer TEXT, draft_note TEXT, unheard INTEGER NOT NULL, offered_in TEXT,
                kept_open INTEGER NOT NULL DEFAULT 0, after_block INTEGER NOT NULL, revision INTEGER NOT NULL
            )""",
            "CREATE INDEX pins_by_status ON pins (status, created_at)",
            "CREATE INDEX pins_by_closing ON pins (closed_at) WHERE closed_at IS NOT NULL",
            "CREATE INDEX pins_unheard ON pins (origin_profile) WHERE unheard",
            "CREATE UNIQUE INDEX pins_by_block ON pins (reply_to, block_event) WHERE block_event IS NOT NULL",
            "CREATE TABLE meta (key TEXT PRIMARY KEY, value)",
            # Counting would cost more with every closed pin, and the badge asks often.
            "CREATE TABLE totals (status TEXT PRIMARY KEY, pins INTEGER NOT NULL)",
            "INSERT INTO totals VALUES ('open', 0), ('done', 0), ('dismissed', 0)",
            """CREATE TRIGGER count_added AFTER INSERT ON pins BEGIN
                UPDATE totals SET pins = pins + 1 WHERE status = new.status; END""",
            """CREATE TRIGGER count_deleted AFTER DELETE ON pins BEGIN
                UPDATE totals SET pins = pins - 1 WHERE status = old.status; END""",
            """CREATE TRIGGER count_moved AFTER UPDATE OF status ON pins BEGIN
                UPDATE totals SET pins = pins - 1 WHERE status = old.status;
                UPDATE totals SET pins = pins + 1 WHERE status = new.status; END""",
        ],
        [
            "ALTER TABLE pins ADD COLUMN state TEXT",
            "ALTER TABLE pins ADD COLUMN was_told INTEGER NOT NULL DEFAULT 0",
            """UPDATE pins SET state = CASE
                WHEN notice = 'The card or its board is gone.' THEN 'gone'
                WHEN notice LIKE 'The card was blocked again%' THEN 'superseded'
                WHEN notice LIKE 'The card moved on%' THEN 'moved_on'
                WHEN notice LIKE 'Hermes split or rewrote%' THEN 'taken_over'
                WHEN notice LIKE 'The card was left as it is%' THEN 'left_blocked'
            END WHERE block_event IS NOT NULL""",
            """UPDATE pins SET was_told = 1 WHERE status = 'done' AND origin_thread IS NOT NULL
                AND (answer IS NOT NULL OR kind = 'task') AND (NOT unheard OR offered_in IS NOT NULL)""",
        ],
        ["ALTER TABLE pins ADD COLUMN origin_folder TEXT", "ALTER TABLE pins ADD COLUMN origin_job TEXT"],
    ],
)

_COLUMNS = [field.name for field in fields(Pin)]
_SELECT = f"SELECT {', '.join(_COLUMNS)} FROM pins WHERE "


def select(db: sqlite3.Connection, clauses: str, *values: object) -> list[Pin]:
    return [_pin(dict(zip(_COLUMNS, row, strict=True))) for row in db.execute(_SELECT + clauses, values)]


def find(db: sqlite3.Connection, prefix: str) -> Pin:
    # A range, not LIKE, so that `%` and `_` mean nothing.
    start = prefix.strip().lower()
    found = select(db, "id >= ? AND id < ? LIMIT 2", start, f"{start}~") if start and start.isascii() else []
    if len(found) > 1:
        raise LooseEndsError(
            "PIN_AMBIGUOUS", "Several pins have an id that starts like that. Give more of it.", 404
        )
    if not found:
        raise LooseEndsError("PIN_NOT_FOUND", "No pin has that id. List the pins to see their ids.", 404)
    return found[0]


def insert(db: sqlite3.Connection, content: Content, origin: Origin, **more: Any) -> Pin:
    """Stores a new pin, which takes its dedupe key from any pin that had it."""
    import uuid  # It loads much that a mere reading has no use for.

    pin = Pin(**{"id": str(uuid.uuid4()), "created_at": now(), **vars(content), **vars(origin), **more})
    if pin.dedupe_key:
        db.execute("UPDATE pins SET dedupe_key = NULL WHERE dedupe_key = ?", (pin.dedupe_key,))
    marks = ", ".join(f":{name}" for name in _COLUMNS)
    db.execute(f"INSERT INTO pins ({', '.join(_COLUMNS)}) VALUES ({marks})", _stored(vars(pin)))
    return pin


def update(db: sqlite3.Connection, pin_id: str, **changes: Any) -> Pin:
    set_columns(db, "pins", pin_id, _stored(changes))
    return find(db, pin_id)


def in_status(status: Status) -> dict[str, Any]:
    """Gives the columns that change together with the status."""
    at = now()
    return {
        "status": status,
        "done_at": at if status == "done" else None,
        "closed_at": None if status == "open" else at,
    }


def now() -> int:
    return int(time.time())


def _stored(values: dict[str, Any]) -> dict[str, Any]:
    choices = values.get("choices")
    return {**values, "choices": json.dumps(choices, ensure_ascii=False)} if choices else values


def _pin(row: dict[str, Any]) -> Pin:
    row.update(choices=json.loads(row["choices"]) if row["choices"] else None)
    row.update(unheard=bool(row["unheard"]), was_told=bool(row["was_told"]))
    return Pin(**row)
