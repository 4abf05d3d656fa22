"""The folders that the user has asked to be watched."""

import os
import sqlite3
import time
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.jobs import Progress, unwatched
from ...core.text import one_line, short_path
from ...git import layout
from ...hermes.homes import Profile
from .. import store
from ..database import DATABASE
from ..models import WatchPath, WatchPaths, WatchType
from ..scanning import sweep
from . import places

MAX_WATCH_PATHS = 1000
MAX_LABEL = 100


def listed(profile: Profile, include_disabled: bool = False) -> WatchPaths:
    with DATABASE.read(profile.data_folder) as db:
        found = [each for each in store.watch_paths(db) if each.enabled or include_disabled]
    return WatchPaths(found, len(found))


def add(
    profile: Profile, typed: str, kind: WatchType | None, label: str | None, progress: Progress = unwatched
) -> WatchPath:
    """Watches a folder.

    Without a kind, a repository is watched itself, and any other folder for those in it. One that an import
    left switched off comes on, with its label and its place.
    """
    path = places.typed_folder(typed)
    real = places.allowed(path)
    if not os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
        raise LooseEndsError("INVALID_PATH", f"There is no folder at {one_line(short_path(path), 300)}.", 400)
    is_repository = layout.is_project(real)
    if kind == "single_repo" and not is_repository:
        detail = f"{short_path(path)} is not a git repository. Watch it as a folder of repositories instead."
        raise LooseEndsError("NOT_A_GIT_REPO", detail, 400)
    with DATABASE.write(profile.data_folder) as db:
        twin = _at(store.watch_paths(db), real)
        if twin and not twin.enabled:
            watch_id = twin.id
            db.execute(
                "UPDATE watch_paths SET enabled = 1, type = ?, label = ? WHERE id = ?",
                (kind or twin.type, _optional_label(label) or twin.label, watch_id),
            )
        else:
            kind = kind or ("single_repo" if is_repository else "scan_root")
            watch_id = _insert(db, path, kind, label, enabled=True)
    sweep.scan_new(profile, progress)
    return find(profile, watch_id)


def remember(profile: Profile, path: Path, kind: WatchType, label: str | None, enabled: bool = True) -> int:
    """Stores it without a look inside. The next look at the list sweeps, and finds its projects."""
    places.allowed(path)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM sweep")
        return _insert(db, path, kind, label, enabled)


def find(profile: Profile, id_or_path: int | str) -> WatchPath:
    known = listed(profile, include_disabled=True).watch_paths
    found = next((each for each in known if str(id_or_path) == str(each.id)), None)
    if not found and isinstance(id_or_path, str):
        found = _at(known, Path(id_or_path))
    if found:
        return found
    detail = (
        f"No watch path has the id or folder “{one_line(str(id_or_path), 200)}”. List them to see which do."
    )
    raise LooseEndsError("WATCH_PATH_NOT_FOUND", detail, 404)


def rename(profile: Profile, watch_id: int, label: str | None) -> str | None:
    """Sets a watch path's label. None takes it away."""
    clean = None if label is None else _label(label)
    watch = find(profile, watch_id)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE watch_paths SET label = ? WHERE id = ?", (clean, watch.id))
    return clean


def remove(profile: Profile, id_or_path: int | str) -> WatchPath:
    """Stops watching a path. Its repositories leave the list, and are not touched."""
    watch = find(profile, id_or_path)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM watch_paths WHERE id = ?", (watch.id,))
        store.drop_unwatched(db)
    return watch


def reorder(profile: Profile, ids: list[int]) -> None:
    """Puts the watch paths in this order. Those left out follow, in their present order."""
    with DATABASE.write(profile.data_folder) as db:
        known = [each.id for each in store.watch_paths(db)]
        if not ids or len(set(ids)) < len(ids) or not set(ids) <= set(known):
            raise LooseEndsError("INVALID_BODY", "ids must name watch paths, each at most once.", 400)
        db.executemany(
            "UPDATE watch_paths SET sort_order = ? WHERE id = ?", enumerate(dict.fromkeys(ids + known))
        )


def _insert(db: sqlite3.Connection, path: Path, kind: WatchType, label: str | None, enabled: bool) -> int:
    """Adds a watch path, last in the order."""
    label, known = _optional_label(label), store.watch_paths(db)
    if twin := _at(known, path):
        raise LooseEndsError("WATCH_PATH_EXISTS", f"{short_path(twin.path)} is watched already.", 409)
    if len(known) >= MAX_WATCH_PATHS:
        detail = f"There are {MAX_WATCH_PATHS:,} watch paths, which is the limit. Watch a parent folder."
        raise LooseEndsError("TOO_MANY_WATCH_PATHS", detail, 400)
    added = db.execute(
        """INSERT INTO watch_paths (path, type, label, enabled, created_at, sort_order)
           SELECT ?, ?, ?, ?, ?, coalesce(max(sort_order) + 1, 0) FROM watch_paths""",
        (str(path), kind, label, enabled, store.iso(time.time())),
    )
    return added.lastrowid or 0


def _at(known: list[WatchPath], path: Path) -> WatchPath | None:
    """Finds the watch path that leads to the same folder."""
    real = os.path.realpath(os.path.expanduser(path))  # noqa: PTH111 (Path.expanduser raises for an unknown user)
    return next((each for each in known if os.path.realpath(each.path) == real), None)


def _optional_label(typed: str | None) -> str | None:
    return _label(typed) if typed and typed.strip() else None


def _label(typed: str) -> str:
    label = one_line(typed)
    if not 0 < len(label) <= MAX_LABEL:
        raise LooseEndsError("INVALID_BODY", f"A label has 1 to {MAX_LABEL} characters.", 400)
    return label
