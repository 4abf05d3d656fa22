"""The folders that the user has asked to be watched."""

import os
import time
from pathlib import Path

from ..core.errors import LooseEndsError
from ..core.jobs import Progress, unwatched
from ..core.text import one_line, short_path
from ..git import layout
from ..hermes.homes import Profile
from . import places, store, sweep
from .models import WatchPath, WatchPaths, WatchType
from .store import DATABASE

MAX_WATCH_PATHS = 1000
MAX_LABEL = 100


def listed(profile: Profile, include_disabled: bool = False) -> WatchPaths:
    with DATABASE.read(profile.data_folder) as db:
        found = [each for each in store.watch_paths(db) if each.enabled or include_disabled]
    return WatchPaths(found, len(found))


def add(
    profile: Profile, typed: str, kind: WatchType | None, label: str | None, progress: Progress = unwatched
) -> WatchPath:
    """Without a kind, a repository is watched itself, and any other folder for those in it."""
    path = places.typed_folder(typed)
    real = places.allowed(path)
    if not os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
        raise LooseEndsError("INVALID_PATH", f"There is no folder at {one_line(short_path(path), 300)}.", 400)
    is_repository = layout.is_repository(real)
    if kind == "single_repo" and not is_repository:
        detail = f"{short_path(path)} is not a git repository. Watch it as a folder of repositories instead."
        raise LooseEndsError("NOT_A_GIT_REPO", detail, 400)
    watch_id = remember(profile, path, kind or ("single_repo" if is_repository else "scan_root"), label)
    sweep.run(profile, progress, sweep.THREADS_IN_SERVER)
    return find(profile, watch_id)


def remember(profile: Profile, path: Path, kind: WatchType, label: str | None, enabled: bool = True) -> int:
    """Stores it last in the order, without a look inside. The next sweep finds its projects."""
    real = places.allowed(path)
    label = _label(label) if label and label.strip() else None
    with DATABASE.write(profile.data_folder) as db:
        known = store.watch_paths(db)
        if twin := next((each for each in known if os.path.realpath(each.path) == str(real)), None):
            raise LooseEndsError("WATCH_PATH_EXISTS", f"{short_path(twin.path)} is watched already.", 409)
        if len(known) >= MAX_WATCH_PATHS:
            detail = f"There are {MAX_WATCH_PATHS:,} watch paths, which is the limit. Watch a parent folder."
            raise LooseEndsError("TOO_MANY_WATCH_PATHS", detail, 400)
        added = db.execute(
            """INSERT INTO watch_paths (path, type, label, enabled, created_at, sort_order)
               SELECT ?, ?, ?, ?, ?, coalesce(max(sort_order) + 1, 0) FROM watch_paths""",
            (str(path), kind, label, enabled, store.iso(time.time())),
        )
        db.execute("DELETE FROM sweep")
        return added.lastrowid or 0


def find(profile: Profile, id_or_path: int | str) -> WatchPath:
    for each in listed(profile, include_disabled=True).watch_paths:
        if str(id_or_path) == str(each.id):
            return each
        if isinstance(id_or_path, str) and os.path.realpath(each.path) == os.path.realpath(id_or_path):
            return each
    detail = (
        f"No watch path has the id or folder “{one_line(str(id_or_path), 200)}”. List them to see which do."
    )
    raise LooseEndsError("WATCH_PATH_NOT_FOUND", detail, 404)


def rename(profile: Profile, watch_id: int, label: str) -> str:
    clean = _label(label)
    watch = find(profile, watch_id)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("UPDATE watch_paths SET label = ? WHERE id = ?", (clean, watch.id))
    return clean


def remove(profile: Profile, id_or_path: int | str) -> WatchPath:
    """Its repositories leave the list, and are not touched."""
    watch = find(profile, id_or_path)
    with DATABASE.write(profile.data_folder) as db:
        db.execute("DELETE FROM watch_paths WHERE id = ?", (watch.id,))
        store.drop_unwatched(db)
    return watch


def reorder(profile: Profile, ids: list[int]) -> None:
    """Those left out follow, in their present order."""
    with DATABASE.write(profile.data_folder) as db:
        known = [each.id for each in store.watch_paths(db)]
        if not ids or len(set(ids)) < len(ids) or not set(ids) <= set(known):
            raise LooseEndsError("INVALID_BODY", "ids must name watch paths, each at most once.", 400)
        db.executemany(
            "UPDATE watch_paths SET sort_order = ? WHERE id = ?", enumerate(dict.fromkeys(ids + known))
        )


def _label(typed: str) -> str:
    label = one_line(typed)
    if not 0 < len(label) <= MAX_LABEL:
        raise LooseEndsError("INVALID_BODY", f"A label has 1 to {MAX_LABEL} characters.", 400)
    return label
