"""The list of copies that Undo keeps. Each is one archive, which only the user can read."""

import json
import os
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Literal

from ...core.errors import LooseEndsError
from ...core.text import one_line, short_path
from ...git import stash as git_stash
from ...hermes.homes import Profile
from ..database import DATABASE

KEPT_DAYS = 14
# Among the notes of what was left behind. No file has such a path.
_STASH, _STASH_FOLDER = "/stash", "/folder"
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
    """Lists the saved copies, the newest first."""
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
    """Records what a discard put in the place of each file. Anything else there is newer work."""
    with DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE copies SET left_behind = ? WHERE id = ?", (json.dumps(digests), undo_id))


def left_behind(profile: Profile, undo_id: str) -> dict[str, str]:
    with DATABASE.read(profile.data_folder) as db:
        row = db.execute("SELECT left_behind FROM copies WHERE id = ?", (undo_id,)).fetchone()
    return dict(json.loads(row[0])) if row else {}


def tie_to_stash(profile: Profile, undo_id: str, folder: Path, stash: str) -> None:
    """Keeps the copy for as long as the stash is kept, since it holds what the stash could not."""
    note_left_behind(profile, undo_id, {_STASH: stash, _STASH_FOLDER: str(folder)})


def tied_to(profile: Profile, stash: str) -> str | None:
    ids = (each.undo_id for each in listed(profile).copies if each.kind == "files")
    return next((undo_id for undo_id in ids if left_behind(profile, undo_id).get(_STASH) == stash), None)


def renew(profile: Profile, undo_id: str) -> None:
    """Renews a copy, so that its days count from now."""
    with suppress(OSError):
        os.utime(archive(profile, undo_id))
    with DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE copies SET saved_at = ? WHERE id = ?", (time.time(), undo_id))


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
        if copy.saved_at < oldest and _is_of_a_stash(profile, copy):
            renew(profile, copy.undo_id)
        elif copy.saved_at < oldest:
            erase(profile, copy)
    # A process that was killed while saving leaves a file with no record.
    with suppress(OSError):
        for file in archive(profile, "").parent.iterdir():
            if file.stat().st_mtime < oldest - 86400:
                file.unlink()


def _is_of_a_stash(profile: Profile, copy: Copy) -> bool:
    notes = left_behind(profile, copy.undo_id)
    with suppress(LooseEndsError, KeyError):
        return git_stash.number_of(Path(notes[_STASH_FOLDER]), notes[_STASH]) is not None
    return False
