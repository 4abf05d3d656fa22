"""Gathering chat evidence, against Hermes listing twenty sessions of the same file."""

import itertools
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
from loose_ends.pickup import chats, prompt
from loose_ends.pickup.screen import Screen
from loose_ends.pickup.settings import Settings
from tests.rig import chats as rig

from .measure import Result, medians

SIZES = (5_000, 50_000)
DAYS = 365
WORDS = "the build test route cache query index deploy config review merge branch error retry queue".split()  # noqa: SIM905


def run(user_home: Path) -> Iterator[Result]:
    for size in SIZES:
        home = user_home / f"hermes-{size}"
        os.environ["HERMES_HOME"] = str(home)
        _fill(home, size)
        with rig.session_db(home) as db:
            label = f"{size:,} chats, {db.message_count():,} messages"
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
    """All that a refresh does with chats: open, find, read, screen, choose, mask and clip."""
    settings = Settings()
    found = chats.gather([homes.current()], Screen(settings), time(), settings.max_chats)
    described = [prompt.describe_chat("c", chat, []) for chat in chats.fair_share(found.chats, settings)]
    if len(described) != settings.max_chats:
        raise RuntimeError(f"Only {len(described)} chats were gathered.")
    return described


def _fill(home: Path, size: int) -> None:
    """Chats of 50 messages, spread evenly over a year. Every fifth is a cron job's."""
    with rig.session_db(home):
        pass
    # Neither side reads the search index, and filling it would take most of an hour.
    with closing(sqlite3.connect(home / "state.db")) as db:
        for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            db.execute(f"DROP TRIGGER {name}")
    chance = random.Random(1)
    texts = {words: [" ".join(chance.choices(WORDS, k=words)) for _ in range(500)] for words in (8, 20, 70)}
    sessions = (_chat(number, size, chance, texts) for number in range(size))
    with rig.session_db(home) as db:
        while batch := list(itertools.islice(sessions, 200)):
            db.import_sessions(batch)


def _chat(number: int, size: int, chance: random.Random, texts: dict[int, list[str]]) -> dict[str, Any]:
    turns: list[rig.Turn] = [{"user": chance.choice(texts[20])}, {"assistant": chance.choice(texts[70])}]
    for turn in range(12):
        step = {"todo": {"Read": "completed", "Write": "in_progress"}} if turn == 5 else None
        used = step or {"tool": chance.choice(texts[8])}
        turns += [{"user": chance.choice(texts[20])}, used, {"assistant": chance.choice(texts[70])}]
    source = "cron" if number % 5 == 0 else "cli"
    hours_ago = (size - number) / size * DAYS * 24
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
