"""Project Manager's watch paths."""

import os
from pathlib import Path

from ...core.errors import LooseEndsError
from ...core.text import one_line
from ...hermes import homes
from ...hermes.homes import Profile
from ...projects.watching import places as folders
from ...projects.watching import watch
from . import sources
from .sources import Row, Run

_FILE = "project-manager.db"


def places(own_profile: Profile) -> list[Path]:
    named = os.environ.get("PROJECT_MANAGER_DB", "").strip()
    paths = []
    for profile in homes.all_profiles(own_profile):
        paths.append(profile.home / "plugin-data" / "project-manager" / _FILE)
        paths.append(profile.home / "plugins" / "project-manager" / "dashboard" / _FILE)
    if not named:
        return sources.existing(paths)
    # Listed even if it is missing, so that a mistyped name is reported.
    first = Path(os.path.expanduser(named)).absolute()  # noqa: PTH111 (unknown users)
    return list(dict.fromkeys([first, *sources.existing([first, *paths])]))


def take(run: Run, found: list[Path]) -> None:
    rows: list[Row] = []
    for path in found:
        try:
            rows += sorted(sources.rows(path, "watch_paths", {"path"}), key=_order)
        except LooseEndsError as error:
            run.part.failures.append(error.detail)
    listed = watch.listed(run.own_profile, include_disabled=True).watch_paths
    watched = {os.path.realpath(each.path) for each in listed}
    # A folder that is on in one profile and off in another comes over as on.
    for row in sorted(rows, key=lambda row: row.get("enabled") == 0):
        try:
            _take_one(run, row, watched)
        except LooseEndsError as error:
            run.part.failures.append(f"A watch path is left out: {error.detail}")


def _order(row: Row) -> tuple[int, str]:
    order = row.get("sort_order")
    return order if isinstance(order, int) else 0, str(row.get("created_at"))


def _take_one(run: Run, row: Row, watched: set[str]) -> None:
    path = folders.typed_folder(str(row["path"]))
    real = str(folders.allowed(path))
    if str(path) in run.seen or real in watched:
        run.part.known += 1
    else:
        is_on = row.get("enabled") != 0
        if not run.dry_run:
            label = one_line(str(row.get("label") or ""), watch.MAX_LABEL)
            is_single = row.get("type") == "single_repo"
            watch.remember(run.own_profile, path, "single_repo" if is_single else "scan_root", label, is_on)
        watched.add(real)
        run.part.count("watch path")
        if not is_on:
            fix = "To watch it, add it again, or press Switch on under Folders"
            run.part.notes.append(f"{sources.shown(path)} was switched off, and stays off. {fix}.")
        elif not os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises in a closed folder)
            run.part.notes.append(f"There is no folder at {sources.shown(path)} now. It is watched anyway.")
    run.seen.add(str(path))
