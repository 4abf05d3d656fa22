"""Shorthand for filling a throwaway Hermes home."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from . import chats
from .install import Install
from .repos import make_repo

# Built from parts, so that no scanner takes it for a leak.
FAKE_KEY = "sk-" + "proj-" + "Ab3dEf6hIj9kLm2nOp5qRs8tUv1wXy4z"
OPEN_STEPS = {"Write the code": "completed", "Add tests": "in_progress", "Update the docs": "pending"}


class User(Install):
    def __init__(self, user_home: Path, model_url: str) -> None:
        super().__init__(user_home, model_url)
        self.env["PYTHONPATH"] = str(Path(__file__).with_name("startup"))

    def profile(self, name: str) -> Path:
        """The profile's home, made without the second that `hermes profile create` takes."""
        if not self.home(name).exists():
            self.configure(name)
        return self.home(name)

    def chat(self, *turns: chats.Turn, profile: str = "default", **columns: Any) -> str:
        return chats.write_chat(self.profile(profile), list(turns), **columns)

    def open_chat(self, title: str, **options: Any) -> str:
        turns = [{"user": f"Work on {title}."}, {"todo": OPEN_STEPS}, {"assistant": "The code is written."}]
        return self.chat(*turns, title=title, **options)

    def finished_chat(self, title: str, **options: Any) -> str:
        return self.chat(
            {"user": f"What is {title}?"}, {"assistant": "It is a tool."}, title=title, **options
        )

    def say_more(self, session_id: str, text: str = "One more thing?", profile: str = "default") -> None:
        with chats.session_db(self.home(profile)) as db:
            db.append_message(session_id, "user", text, timestamp=time.time())

    def repo(self, where: str, hours_ago: float = 1, **state: Any) -> Path:
        return make_repo(self.user_home / where, at=time.time() - hours_ago * 3600, **state)

    def stage(
        self, subsystem: str = "memory", profile: str = "default", hours_ago: float = 0, **payload: Any
    ) -> Path:
        payload = {"action": "add", "content": "Private words"} | payload
        return chats.stage(self.profile(profile), subsystem, payload, hours_ago=hours_ago)

    def switch(self, feature: str, value: object, profile: str = "default") -> None:
        self.profile(profile)
        self.set_config(f"plugins.entries.loose-ends.settings.{feature}", value, profile)

    def age_journal(self, entry_id: str = "%") -> None:
        """Makes entries older than the journal keeps them."""
        sql(self.data / "journal.db", f"UPDATE entries SET at = 1 WHERE id LIKE '{entry_id}'")
        (self.data / "journal.due").unlink()

    def stored_bytes(self) -> bytes:
        return b"".join(path.read_bytes() for path in self.data.rglob("*") if path.is_file())


def sql(path: Path, script: str) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def answer(*threads: dict[str, Any]) -> str:
    """What a model says to a refresh. Each thread gets valid values for the fields that it leaves out."""
    usual = {"title": "A card", "summary": "You were at work.", "stopped": "Half-way.", "items": ["c1"]}
    step = {"next": "Go on", "prompt": "Please go on."}
    return json.dumps({"threads": [usual | step | thread for thread in threads]})
