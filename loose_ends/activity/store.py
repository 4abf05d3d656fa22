"""activity.db: the prompts that wait or ran out, and which rows the user has put away."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple, dataclass

from ..core.database import Database
from ..core.errors import LooseEndsError
from ..hermes.homes import Profile
from ..hermes.host import live

DISMISSED_DAYS = 90

DATABASE = Database(
    "activity",
    [
        [
            """CREATE TABLE prompts (
                id TEXT PRIMARY KEY, profile TEXT NOT NULL, session_id TEXT NOT NULL, platform TEXT NOT NULL,
                kind TEXT NOT NULL, text TEXT NOT NULL, pid INTEGER NOT NULL, asked_at REAL NOT NULL,
                expires_at REAL, state TEXT NOT NULL
            )""",
            "CREATE TABLE dismissals (id TEXT PRIMARY KEY, revision TEXT NOT NULL, at REAL NOT NULL)",
            "CREATE TABLE meta (key TEXT PRIMARY KEY, value)",
        ]
    ],
)


@dataclass(frozen=True)
class Prompt:
    id: str
    profile: str
    session_id: str
    platform: str
    # `clarify`, `approval`, or Hermes's name for another kind.
    kind: str
    # Masked. Empty once its row has gone.
    text: str
    pid: int
    asked_at: float
    expires_at: float | None
    # `waiting`, `ran_out`, or `gone`, which keeps the stored question of a dead process from counting.
    state: str


@dataclass(frozen=True)
class State:
    prompts: list[Prompt]
    dismissals: dict[str, str]
    first_run_at: float | None


def load(profile: Profile) -> State:
    if not DATABASE.exists(profile.data_folder):
        return State([], {}, None)
    with DATABASE.read(profile.data_folder) as db:
        first = db.execute("SELECT value FROM meta WHERE key = 'first_run_at'").fetchone()
        return State(
            [Prompt(*row) for row in db.execute("SELECT * FROM prompts ORDER BY asked_at")],
            dict(map(tuple, db.execute("SELECT id, revision FROM dismissals"))),
            first and first["value"],
        )


def waiting_chats(profile: Profile) -> set[str]:
    """Gives the chats of a profile whose agent waits at a prompt right now."""
    with suppress(LooseEndsError):  # Activity's listing names a fault.
        return {
            prompt.session_id
            for prompt in load(profile).prompts
            if (prompt.profile, prompt.state) == (profile.name, "waiting")
            and live.is_alive(prompt.pid, prompt.asked_at)
        }
    return set()


def note_first_run(profile: Profile) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("INSERT OR IGNORE INTO meta VALUES ('first_run_at', ?)", (time.time(),))


def add_prompt(profile: Profile, prompt: Prompt) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("REPLACE INTO prompts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", astuple(prompt))


def end_prompt(profile: Profile, prompt_id: str, has_run_out: bool) -> None:
    with DATABASE.write(profile.data_folder) as db:
        if has_run_out:
            db.execute("UPDATE prompts SET state = 'ran_out' WHERE id = ?", (prompt_id,))
        else:
            db.execute("DELETE FROM prompts WHERE id = ?", (prompt_id,))


def erase_prompts(profile: Profile, ids: list[str], forget_before: float) -> None:
    """Erases the text of these, and all that is left of those which were erased long ago."""
    with DATABASE.write(profile.data_folder) as db:
        chosen = "id IN (SELECT value FROM json_each(?))"
        db.execute(f"UPDATE prompts SET state = 'gone', text = '' WHERE {chosen}", (json.dumps(ids),))
        db.execute("DELETE FROM prompts WHERE state = 'gone' AND asked_at < ?", (forget_before,))


def dismiss(profile: Profile, revisions: dict[str, str]) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM dismissals WHERE at < ?", (time.time() - DISMISSED_DAYS * 86400,))
        rows = [(item_id, revision, time.time()) for item_id, revision in revisions.items()]
        db.executemany("REPLACE INTO dismissals VALUES (?, ?, ?)", rows)


def restore(profile: Profile, ids: Iterable[str]) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.executemany("DELETE FROM dismissals WHERE id = ?", [(each,) for each in ids])
