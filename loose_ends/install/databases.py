"""The health of the data folder. Nothing here migrates or writes."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from shlex import quote

from ..actions.store import ROWS
from ..activity import store as activity
from ..core import jobs
from ..core.database import connect_read_only, is_busy, is_corrupt, is_disk_full
from ..core.text import one_line, printable_name, short_path, size
from ..corkboard import store as corkboard
from ..journal import store as journal
from ..pending import store as pending
from ..pickup import store as pickup
from ..projects import database as projects
from ..review import store as review
from ..study import database as study
from ..today import store as today
from . import store
from .models import Finding

# Every *.db is checked for damage. Those listed here are also checked for coming from a newer release.
_STORES = (activity, corkboard, journal, pending, pickup, projects, review, study, today, jobs, store)
KNOWN = (*(each.DATABASE for each in _STORES), ROWS)
BUSY_SECONDS = 3


def findings(folder: Path) -> Iterator[Finding]:
    where = short_path(folder)
    if not os.path.lexists(folder):
        yield Finding("Data", "ok", f"Nothing is stored yet, in {where}")
    elif not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
        yield Finding("Data", "problem", f"{where} is not a folder.", "Move it away.")
    elif not os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        fix = f"Make it yours and writable: chmod 700 {quote(str(folder))}"
        yield Finding("Data", "problem", f"You cannot write to {where}.", fix)
    else:
        if sys.platform != "win32" and folder.stat().st_mode & 0o077:
            yield Finding(
                "Data", "problem", f"Other users can open {where}.", f"chmod 700 {quote(str(folder))}"
            )
        elif is_disk_full(folder):
            yield Finding("Data", "problem", f"The disk that holds {where} is full.", "Make free space.")
        else:
            yield Finding("Data", "ok", where)
        yield from map(_check, sorted(folder.glob("*.db")))


def _check(path: Path) -> Finding:
    name = printable_name(path.name)
    restore = f"Stop Hermes. Then restore {name} from a backup, or move {name}* away to start afresh."
    try:
        with closing(connect_read_only(path, BUSY_SECONDS)) as db:
            version = db.execute("PRAGMA user_version").fetchone()[0]
            verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except (sqlite3.Error, OSError) as error:
        if is_busy(error):
            return Finding(name, "problem", "Another program has locked it.", "Close that program.")
        if is_corrupt(error):
            return Finding(name, "problem", f"It is damaged: {error}.", restore)
        return Finding(name, "problem", f"It cannot be read: {error}.", "Check its owner and permissions.")
    if verdict != "ok":
        return Finding(name, "problem", f"It is damaged: {one_line(verdict, 120)}", restore)
    if any(each.name == path.stem and version > len(each.migrations) for each in KNOWN):
        fix = "Get the newest Loose Ends, and run its setup."
        return Finding(name, "problem", "It was written by a newer Loose Ends.", fix)
    if not os.access(path, os.W_OK):
        return Finding(name, "problem", "You cannot write to it.", f"chmod 600 {quote(printable_name(path))}")
    return Finding(name, "ok", f"Sound, {size(path.stat().st_size)}")
