"""Gathering chat evidence, against Hermes listing twenty sessions of the same file."""

import os
import random
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from time import time
from typing import Any

import psutil

from loose_ends.hermes import homes
from loose_ends.pickup.gathering import chats
from loose_ends.pickup.privacy.privacy_filter import PrivacyFilter
from loose_ends.pickup.refreshing import prompt
from loose_ends.pickup.settings import Settings
from loose_ends.wiring.sources import FOR_PICKUP
from tests.rig import chats as rig

from .measure import Result, medians

# Chats, and the length of the system prompt that Hermes stores with each.
CASES = ((5_000, 0), (5_000, 12_000), (50_000, 0))
DAYS = 365
WRITTEN_BY_HERMES = 100
WORDS = "the build test route cache query index deploy config review merge branch error retry queue".split()  # noqa: SIM905


def run(user_home: Path) -> Iterator[Result]:
    for size, prompt_length in CASES:
        home = user_home / f"hermes-{size}-{prompt_length}"
        os.environ["HERMES_HOME"] = str(home)
        fill(home, size, prompt_length)
        with rig.session_db(home) as db:
            label = f"{size:,} chats, {db.message_count():,} messages{', with prompts' * bool(prompt_length)}"
            ours, theirs = medians(
                gather, lambda db=db: db.list_sessions_rich(limit=20, order_by_last_active=True), rounds=15
            )
        times = f"{ours * 1000:.1f} ms against {theirs * 1000:.1f} ms"
        yield Result(
            f"{label}: {ours / theirs:.2f} of Hermes's time, {times} (at most 0.5)", ours <= theirs / 2
        )
        extra = float(subprocess.check_output([sys.executable, "-m", __name__], text=True))
        yield Result(f"{label}: {extra:.1f} MB of extra memory (under 50)", extra < 50)


def gather() -> list[dict[str, Any]]:
    """All that a refresh does with chats: open, find, read, filter, choose, mask and clip."""
    settings = Settings()
    found = chats.for_model([homes.current()], FOR_PICKUP, PrivacyFilter(settings), time())
    described = [prompt.describe_chat("c", chat, []) for chat in chats.fair_share(found.chats, settings)]
    if len(described) != settings.max_chats:
        raise RuntimeError(f"Only {len(described)} chats were gathered.")
    return described


def fill(home: Path, size: int, prompt_length: int = 0, days: int = DAYS) -> None:
    """Chats of 50 messages, spread evenly over the days. Every fifth is a cron job's.

    Hermes writes the newest; SQL copies them back in time, since Hermes would need half an hour.
    """
    chance = random.Random(1)
    texts = {words: [" ".join(chance.choices(WORDS, k=words)) for _ in range(500)] for words in (8, 20, 70)}
    written = [_chat(number, days / size, chance, texts) for number in range(WRITTEN_BY_HERMES)]
    rig.store(home, [{**chat, "system_prompt": "x" * prompt_length} for chat in written])
    with closing(sqlite3.connect(home / "state.db")) as db, db:
        # These fill the search index, which neither side reads.
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {name}")
        last_message = db.execute("SELECT max(id) FROM messages").fetchone()[0]
        for copy in range(1, size // WRITTEN_BY_HERMES):
            earlier = copy * WRITTEN_BY_HERMES / size * days * 86400
            renamed = {name: f"{name} || '-{copy}'" for name in ("id", "title")}
            _copy(db, "sessions", WRITTEN_BY_HERMES, **renamed, started_at=f"started_at - {earlier}")
            moved = {"session_id": f"session_id || '-{copy}'", "timestamp": f"timestamp - {earlier}"}
            _copy(db, "messages", last_message, id="NULL", **moved)


def _copy(db: sqlite3.Connection, table: str, rows: int, **changed: str) -> None:
    values = ", ".join(
        changed.get(column[1], column[1]) for column in db.execute(f"PRAGMA table_info({table})")
    )
    db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE rowid <= {rows}")


def _chat(
    number: int, days_apart: float, chance: random.Random, texts: dict[int, list[str]]
) -> dict[str, Any]:
    turns: list[rig.Turn] = [{"user": chance.choice(texts[20])}, {"assistant": chance.choice(texts[70])}]
    for turn in range(12):
        step = {"todo": {"Read": "completed", "Write": "in_progress"}} if turn == 5 else None
        used = step or {"tool": chance.choice(texts[8])}
        turns += [{"user": chance.choice(texts[20])}, used, {"assistant": chance.choice(texts[70])}]
    source = "cron" if number % 5 == 0 else "cli"
    hours_ago = (number + 1) * days_apart * 24
    return rig.session(
        turns, id=f"chat-{number:06}", title=f"Chat {number}", source=source, hours_ago=hours_ago
    )


if __name__ == "__main__":
    # A process of its own, so that the peak is that of gathering alone. It counts SQLite's memory too.
    before = psutil.Process().memory_info().rss
    gather()
    status = Path("/proc/self/status")
    peak = psutil.Process().memory_info().rss
    if status.exists():
        peak = int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024
    print((peak - before) / 1e6)
