"""The list of copies that Undo keeps. Each is one archive, which only the user can read."""

import json
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.text import one_line, short_path
from ..hermes.homes import Profile
from .store import DATABASE

KEPT_DAYS = 14
Kind = Literal["discard", "worktree", "pruned", "branch", "stash", "operation", "files"]


@dataclass(frozen=True)
class Copy:
    undo_id: str
    project_id: str
    project: str
    kind: Kind
    # The file, the worktree, the branch or the like.
    label: str
    files: int
    bytes: int
    saved_at: float


@dataclass(frozen=True)
class Copies:
    copies: list[Copy]
    kept_days: int = KEPT_DAYS


def archive(profile: Profile, undo_id: str) -> Path:
    return profile.data_folder / "undo" / f"{undo_id}.tar"


def listed(profile: Profile, project_id: str | None = None) -> Copies:
    """The newest first."""
    with DATABASE.read(profile.data_folder) as db:
        rows = db.execute("SELECT * FROM copies ORDER BY saved_at DESC")
        return Copies([Copy(*row[:-1]) for row in rows if project_id in (None, row["project_id"])])


def find(profile: Profile, undo_id: str, project_id: str | None = None) -> Copy:
    for copy in listed(profile, project_id).copies:
        if copy.undo_id == undo_id:
            return copy
    detail = (
        f"There is no saved copy “{one_line(undo_id, 40)}” here. "
        f"One goes when it is restored or erased, or after {KEPT_DAYS} days."
    )
    raise LooseEndsError("UNDO_NOT_FOUND", detail, 404)


def record(profile: Profile, copy: Copy) -> None:
    with DATABASE.write(profile.data_folder) as db:
        db.execute("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?, ?, ?, '{}')", astuple(copy))


def note_left_behind(profile: Profile, undo_id: str, digests: dict[str, str]) -> None:
    """What a discard put in the place of each file. Anything else there is newer work."""
    with DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE copies SET left_behind = ? WHERE id = ?", (json.dumps(digests), undo_id))


def left_behind(profile: Profile, undo_id: str) -> dict[str, str]:
    with DATABASE.read(profile.data_folder) as db:
        row = db.execute("SELECT left_behind FROM copies WHERE id = ?", (undo_id,)).fetchone()
    return dict(json.loads(row[0])) if row else {}


def erase(profile: Profile, copy: Copy) -> Copy:
    file = archive(profile, copy.undo_id)
    try:
        file.unlink(missing_ok=True)
    except OSError as error:
        raise LooseEndsError(
            "STORE_UNAVAILABLE", f"Cannot erase {short_path(file)}: {error.strerror}."
        ) from error
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM copies WHERE id = ?", (copy.undo_id,))
    return copy


def forget(profile: Profile, undo_id: str | None) -> None:
    """Erases the copy that was saved for an action which then changed nothing."""
    if undo_id:
        with suppress(LooseEndsError):
            erase(profile, find(profile, undo_id))


def expire(profile: Profile) -> None:
    oldest = time.time() - KEPT_DAYS * 86400
    for copy in listed(profile).copies:
        if copy.saved_at < oldest:
            erase(profile, copy)
    # A process that was killed while saving leaves a file with no record.
    with suppress(OSError):
        for file in archive(profile, "").parent.iterdir():
            if file.stat().st_mtime < oldest - 86400:
                file.unlink()
