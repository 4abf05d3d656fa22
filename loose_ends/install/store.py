"""install.db: what setup did, what has been imported, and whether the first run is over."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ..core.database import Database
from ..hermes.homes import Profile

DATABASE = Database(
    "install",
    [
        [
            "CREATE TABLE deeds (profile TEXT NOT NULL, deed TEXT NOT NULL, PRIMARY KEY (profile, deed))",
            # It outlives what it names, so that nothing which the user deleted is imported again.
            "CREATE TABLE imported (plugin TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (plugin, key))",
            "CREATE TABLE marks (name TEXT PRIMARY KEY)",
        ]
    ],
)

Deed = Literal["link", "enable"]
Mark = Literal["first_run_finished", "import_ran"]


def deeds(profile: Profile) -> set[Deed]:
    with DATABASE.read(profile.data_folder) as db:
        return {row[0] for row in db.execute("SELECT deed FROM deeds WHERE profile = ?", (profile.name,))}


def record(profile: Profile, deed: Deed) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("REPLACE INTO deeds VALUES (?, ?)", (profile.name, deed))


def forget(profile: Profile, deed: Deed) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM deeds WHERE profile = ? AND deed = ?", (profile.name, deed))


@contextmanager
def imported(profile: Profile, plugin: str, dry_run: bool) -> Iterator[set[str]]:
    """Gives the keys of all that came from this plugin.

    Those added to the set are saved, even after a failure.
    """
    with DATABASE.read(profile.data_folder) as db:
        before = {row[0] for row in db.execute("SELECT key FROM imported WHERE plugin = ?", (plugin,))}
    keys = set(before)
    try:
        yield keys
    finally:
        if not dry_run and keys != before:
            with DATABASE.write(profile.data_folder) as db:
                db.executemany(
                    "REPLACE INTO imported VALUES (?, ?)", [(plugin, key) for key in keys - before]
                )


def marks(profile: Profile) -> set[Mark]:
    with DATABASE.read(profile.data_folder) as db:
        return {row[0] for row in db.execute("SELECT name FROM marks")}


def mark(profile: Profile, name: Mark, is_set: bool = True) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("REPLACE INTO marks VALUES (?)" if is_set else "DELETE FROM marks WHERE name = ?", (name,))
