"""review.db: the merges that were made or refused, and what the owner has decided or put away."""

import json
import time
from dataclasses import astuple, dataclass, field

from ..core.database import Database
from ..hermes.homes import Profile

KEPT_DAYS = 90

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
        ]
    ],
)


@dataclass(frozen=True)
class Merge:
    repository: str
    branch: str
    tip: str
    base: str
    # The commits that the base was at.
    before: str
    after: str


@dataclass(frozen=True)
class Conflict:
    tip: str
    base_tip: str
    files: list[str]


@dataclass(frozen=True)
class State:
    # Each by its row's id.
    merges: dict[str, Merge] = field(default_factory=dict)
    conflicts: dict[str, Conflict] = field(default_factory=dict)
    dismissals: dict[str, str] = field(default_factory=dict)
    # The `card_key` of each completion that the owner has dealt with here, and which is therefore no news.
    completions: tuple[str, ...] = ()


def load(profile: Profile) -> State:
    if not DATABASE.exists(profile.data_folder):
        return State()
    return _read(profile)


def note_merge(profile: Profile, item_id: str, merge: Merge) -> None:
    _put(profile, "merges", item_id, *astuple(merge))


def note_conflict(profile: Profile, item_id: str, conflict: Conflict) -> None:
    _put(profile, "conflicts", item_id, conflict.tip, conflict.base_tip, json.dumps(conflict.files))


def note_completion(profile: Profile, card_key: str) -> None:
    _put(profile, "completions", card_key)


def dismiss(profile: Profile, item_id: str, revision: str) -> None:
    _put(profile, "dismissals", item_id, revision)


def restore(profile: Profile, item_id: str) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM dismissals WHERE id = ?", (item_id,))


def _put(profile: Profile, table: str, *values: str) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute(f"DELETE FROM {table} WHERE at < ?", (time.time() - KEPT_DAYS * 86400,))
        db.execute(f"REPLACE INTO {table} VALUES ({'?, ' * len(values)}?)", (*values, time.time()))


def _read(profile: Profile) -> State:
    with DATABASE.read(profile.data_folder) as db:
        conflicts = db.execute("SELECT id, tip, base_tip, files FROM conflicts")
        return State(
            {row[0]: Merge(*row[1:-1]) for row in db.execute("SELECT * FROM merges")},
            {key: Conflict(tip, base_tip, json.loads(files)) for key, tip, base_tip, files in conflicts},
            dict(map(tuple, db.execute("SELECT id, revision FROM dismissals"))),
            tuple(key for (key,) in db.execute("SELECT id FROM completions")),
        )
