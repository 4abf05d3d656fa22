"""Finds the repositories under the watch paths."""

import os
from pathlib import Path

from ...core import text
from ...core.errors import LooseEndsError
from ...core.parallel import side_by_side
from ...core.text import printable_name, short_path
from ...git import layout, origins, refs
from ...hermes.homes import Profile
from .. import store
from ..database import DATABASE
from ..models import WatchPath
from . import places

MAX_PER_FOLDER = 10_000
_PATIENCE_SECONDS = 10


def update(profile: Profile) -> None:
    if not (watched := watch_paths(profile)):
        return
    listings = list(side_by_side(watched, _repositories, 4, _PATIENCE_SECONDS))
    everything = {path for _, listing in listings if isinstance(listing, dict) for path in listing}
    with DATABASE.write(profile.data_folder) as db:
        for watch, listing in listings:
            problem = listing.detail if isinstance(listing, LooseEndsError) else None
            paths = {} if isinstance(listing, LooseEndsError) else listing
            if unnamed := [path for path in paths if printable_name(path) != str(path)]:
                problem = f"The name of {printable_name(unnamed[0])} is not UTF-8. Rename it to see it here."
            # A linked worktree shows under its own repository, if that is listed.
            rows = [
                (text.project_id(path), str(path))
                for path, main in paths.items()
                if main not in everything and path not in unnamed
            ]
            problem = problem and f"Cannot watch all of {short_path(watch.path)}. {problem}"
            db.execute("UPDATE watch_paths SET error = ? WHERE id = ?", (problem, watch.id))
            db.execute("DELETE FROM found WHERE watch_id = ?", (watch.id,))
            db.executemany(
                "INSERT INTO found VALUES (?, ?)", [(watch.id, project_id) for project_id, _ in rows]
            )
            db.executemany("INSERT OR IGNORE INTO projects (id, path) VALUES (?, ?)", rows)
        store.drop_unwatched(db)


def is_alone(profile: Profile, repository: Path) -> bool:
    """Says whether the repository is still there, and the only one of its name.

    It lists no folder, and stores nothing.
    """

    def namesake(watch: WatchPath) -> Path | None:
        folder = Path(watch.path)
        place = Path(os.path.realpath(folder / repository.name if watch.type == "scan_root" else folder))
        return place if place.name == repository.name and layout.is_project(place) else None

    looks = side_by_side(watch_paths(profile), namesake, 1, _PATIENCE_SECONDS)
    return {found for _, found in looks if isinstance(found, Path)} == {repository}


def watch_paths(profile: Profile) -> list[WatchPath]:
    with DATABASE.read(profile.data_folder) as db:
        return [each for each in store.watch_paths(db) if each.enabled]


def _repositories(watch: WatchPath) -> dict[Path, Path | None]:
    """Finds a watch path's repositories.

    Returns each one's real path, and the repository under which it could show instead.
    """
    folder = places.allowed(Path(watch.path))
    if watch.type == "single_repo":
        if not layout.is_project(folder):
            raise LooseEndsError("NOT_A_GIT_REPO", "It is gone, or is no longer a repository.")
        return _with_submodules({folder: None})
    try:
        with os.scandir(folder) as entries:
            children = [Path(os.path.realpath(each) if each.is_symlink() else each) for each in entries]
    except OSError as error:
        raise LooseEndsError("FOLDER_UNREADABLE", f"{error.strerror}.") from error
    # A `.bare` is the watched folder's own repository, whose worktrees are beside it.
    children = [child for child in children if child.name != ".bare"]
    found = [child for child in children if layout.is_project(child) and not places.is_blocked(child)]
    if len(found) > MAX_PER_FOLDER:
        raise LooseEndsError("TOO_MANY", f"It holds over {MAX_PER_FOLDER:,} repositories.")
    return _with_submodules({child: layout.main_worktree(child) for child in found})


def _with_submodules(found: dict[Path, Path | None]) -> dict[Path, Path | None]:
    """Adds the submodules with commits or stashes of their own, which no push of their parent makes safe."""
    inner = (each for repository in found for each in layout.submodules(repository))
    return (
        dict.fromkeys(
            each for each in inner if origins.has_committed(each) or origins.reflog(each, refs.STASH)
        )
        | found
    )
