"""review.db: where workers began, what the owner decided or set, and how checks and pull requests stand."""

import json
import sqlite3
import time
from collections import defaultdict
from dataclasses import dataclass, field

from ..core.database import Database
from ..hermes.homes import Profile
from .models import Check, Conflict, Merge, Pull, Request, Start

# For what only a row that is being decided needs. The rest keeps a closed row closed, so it stays.
KEPT_DAYS = 90
_EXPIRING = ("conflicts", "completions", "checks", "requests")

DATABASE = Database(
    "review",
    [
        [
            """CREATE TABLE merges (
                id TEXT PRIMARY KEY, repository TEXT NOT NULL, branch TEXT NOT NULL, tip TEXT NOT NULL,
                base TEXT NOT NULL, before TEXT NOT NULL, after TEXT NOT NULL, at REAL NOT NULL
            )""",
            """CREATE TABLE conflicts (
                id TEXT PRIMARY KEY, tip TEXT NOT NULL, base_tip TEXT NOT NULL, files TEXT NOT NULL,
                at REAL NOT NULL
            )""",
            "CREATE TABLE dismissals (id TEXT PRIMARY KEY, revision TEXT NOT NULL, at REAL NOT NULL)",
            "CREATE TABLE completions (id TEXT PRIMARY KEY, at REAL NOT NULL)",
        ],
        [
            """CREATE TABLE starts (
                id TEXT NOT NULL, run_id INTEGER NOT NULL, session_id TEXT NOT NULL, branch TEXT NOT NULL,
                head TEXT NOT NULL, base TEXT NOT NULL, base_commit TEXT NOT NULL, left_on TEXT NOT NULL,
                left_head TEXT NOT NULL, PRIMARY KEY (id, run_id)
            )""",
            "CREATE TABLE bases (id TEXT PRIMARY KEY, base TEXT NOT NULL, at REAL NOT NULL)",
            """CREATE TABLE requests (
                id TEXT PRIMARY KEY, tip TEXT NOT NULL, cut TEXT NOT NULL, at REAL NOT NULL
            )""",
            "CREATE TABLE check_commands (id TEXT PRIMARY KEY, command TEXT NOT NULL, at REAL NOT NULL)",
            """CREATE TABLE checks (
                id TEXT PRIMARY KEY, job TEXT NOT NULL, repository TEXT NOT NULL, tip TEXT NOT NULL,
                onto TEXT NOT NULL, command TEXT NOT NULL, room TEXT NOT NULL, state TEXT NOT NULL,
                status INTEGER, output TEXT NOT NULL, at REAL NOT NULL
            )""",
            "CREATE TABLE pulls (id TEXT PRIMARY KEY, facts TEXT NOT NULL, at REAL NOT NULL)",
            "CREATE TABLE hosts (id TEXT PRIMARY KEY, limits INTEGER NOT NULL, at REAL NOT NULL)",
        ],
    ],
)


@dataclass(frozen=True)
class State:
    # Each by its row's id.
    merges: dict[str, Merge] = field(default_factory=dict)
    conflicts: dict[str, Conflict] = field(default_factory=dict)
    dismissals: dict[str, str] = field(default_factory=dict)
    starts: dict[str, list[Start]] = field(default_factory=dict)
    bases: dict[str, str] = field(default_factory=dict)
    requests: dict[str, Request] = field(default_factory=dict)
    checks: dict[str, Check] = field(default_factory=dict)
    pulls: dict[str, Pull] = field(default_factory=dict)
    # By repository.
    check_commands: dict[str, str] = field(default_factory=dict)
    # By host: how often in a row it has named its limit, and when it was last asked.
    hosts: dict[str, tuple[int, float]] = field(default_factory=dict)
    # The `card_key` of each completion that the owner has dealt with here, and which is therefore no news.
    completions: tuple[str, ...] = ()


def load(profile: Profile) -> State:
    if not DATABASE.exists(profile.data_folder):
        return State()
    with DATABASE.read(profile.data_folder) as db:

        def rows(table: str) -> list[sqlite3.Row]:
            return db.execute(f"SELECT * FROM {table}").fetchall()

        starts = defaultdict(list)
        for key, *start in db.execute("SELECT * FROM starts ORDER BY run_id"):
            starts[key].append(Start(*start))
        return State(
            merges={row[0]: Merge(*row[1:-1]) for row in rows("merges")},
            conflicts={
                row[0]: Conflict(row[1], row[2], json.loads(row["files"])) for row in rows("conflicts")
            },
            dismissals={row[0]: row[1] for row in rows("dismissals")},
            starts=dict(starts),
            bases={row[0]: row[1] for row in rows("bases")},
            requests={row[0]: Request(row["tip"], row["cut"].split()) for row in rows("requests")},
            checks={row[0]: Check(*row[1:]) for row in rows("checks")},
            pulls={row[0]: Pull.from_json(json.loads(row["facts"])) for row in rows("pulls")},
            check_commands={row[0]: row[1] for row in rows("check_commands")},
            hosts={row[0]: (row["limits"], row["at"]) for row in rows("hosts")},
            completions=tuple(row[0] for row in rows("completions")),
        )


def note_start(profile: Profile, item_id: str, start: Start) -> None:
    """Notes the first chat of a run. Its subagents start later ones."""
    with DATABASE.write(profile.data_folder) as db:
        db.execute("INSERT OR IGNORE INTO starts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (item_id, *start))


def note_left_on(profile: Profile, item_id: str, run_id: int, branch: str, head: str) -> None:
    with DATABASE.write(profile.data_folder) as db:
        noting = "UPDATE starts SET left_on = ?, left_head = ? WHERE id = ? AND run_id = ?"
        db.execute(noting, (branch, head, item_id, run_id))


def note_merge(profile: Profile, item_id: str, merge: Merge) -> None:
    put(profile, "merges", item_id, *merge)


def note_conflict(profile: Profile, item_id: str, conflict: Conflict) -> None:
    put(profile, "conflicts", item_id, conflict.tip, conflict.base_tip, json.dumps(conflict.files))


def note_request(profile: Profile, item_id: str, request: Request) -> None:
    put(profile, "requests", item_id, request.tip, " ".join(request.cut))


def note_pull(profile: Profile, item_id: str, pull: Pull, unless_since: float | None = None) -> None:
    """Stores it, unless another was stored since that time."""
    with DATABASE.write(profile.data_folder) as db:
        if not db.execute("SELECT 1 FROM pulls WHERE id = ? AND at > ?", (item_id, unless_since)).fetchone():
            db.execute(
                "REPLACE INTO pulls VALUES (?, ?, ?)", (item_id, json.dumps(pull.to_json()), time.time())
            )


def put(profile: Profile, table: str, key: str, *values: object) -> None:
    """Stores a table's row, with the time as its last column."""
    with DATABASE.write(profile.data_folder) as db:
        if table in _EXPIRING:
            db.execute(f"DELETE FROM {table} WHERE at < ?", (time.time() - KEPT_DAYS * 86400,))
        db.execute(f"REPLACE INTO {table} VALUES (?, {'?, ' * len(values)}?)", (key, *values, time.time()))


def remove(profile: Profile, table: str, key: str) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"DELETE FROM {table} WHERE id = ?", (key,))
