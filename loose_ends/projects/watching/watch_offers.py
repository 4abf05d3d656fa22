"""Folders to offer as watch paths, from where Hermes has worked."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal

from ...core.errors import LooseEndsError
from ...core.parallel import side_by_side
from ...core.text import plain, short_path
from ...git import layout
from ...hermes import homes
from ...hermes.chats import work_folders
from ...hermes.homes import Profile
from ..models import WatchType
from . import places, watch

MAX_OFFERS = 8
RECENT_DAYS = 30
_MAX_ENTRIES_LISTED = 2000
_PATIENCE_SECONDS = 3
Origin = Literal["projects", "chats"]


@dataclass(frozen=True)
class WatchOffer:
    path: str
    # The same, with `~`.
    label: str
    type: WatchType
    repositories: int
    # Whether Hermes's projects list led to it, or a recent chat.
    origin: Origin


@dataclass(frozen=True)
class WatchOffers:
    offers: list[WatchOffer]


def listed(profile: Profile) -> WatchOffers:
    """Offers each repository that is not watched yet, after the folder around it if that holds others too."""
    since, profiles = time.time() - RECENT_DAYS * 86400, homes.all_profiles(profile)
    origins: dict[str, Origin] = {}
    for each in profiles:
        origins |= dict.fromkeys(work_folders.of_projects(each), "projects")
    for folder in (folder for each in profiles for folder in work_folders.of_chats(each, since)):
        origins.setdefault(folder, "chats")
    looks = side_by_side(list(origins), lambda each: _offers(each, origins[each]), 4, _PATIENCE_SECONDS)
    by_folder = {folder: found for folder, found in looks if isinstance(found, list)}
    watched = {(os.path.realpath(each.path), each.type) for each in watch.listed(profile).watch_paths}
    offers: dict[str, WatchOffer] = {}
    for offer in (offer for folder in origins for offer in by_folder.get(folder, ())):
        is_inside = offer.type == "single_repo" and (str(Path(offer.path).parent), "scan_root") in watched
        is_hermes_own = Path(offer.path).is_relative_to(profile.root)
        if not (is_inside or is_hermes_own or any(offer.path == path for path, _ in watched)):
            offers.setdefault(offer.path, offer)
    return WatchOffers(sorted(offers.values(), key=lambda each: each.type != "scan_root")[:MAX_OFFERS])


def _offers(typed: str, origin: Origin) -> list[WatchOffer]:
    folder = places.allowed(places.typed_folder(typed))
    if not folder.is_dir():
        return []
    home = Path.home().resolve()
    # A repository of dotfiles would otherwise stand for every folder in the home.
    around = [each for each in (folder, *folder.parents) if not home.is_relative_to(each)]
    inside = next(filter(layout.is_project, around), None)
    repository = inside and (layout.main_worktree(inside) or inside)
    parent = repository.parent if repository else folder
    held = 0 if home.is_relative_to(parent) or layout.is_project(parent) else _count_in(parent)
    found: list[tuple[Path, WatchType, int]] = (
        [(parent, "scan_root", held)] if held > bool(repository) else []
    )
    if repository:
        found.append((repository, "single_repo", 1))
    return [
        WatchOffer(str(path), short_path(path), kind, number, origin)
        for path, kind, number in found
        if not places.is_blocked(path) and plain(str(path)) == str(path)
    ]


def _count_in(folder: Path) -> int:
    with suppress(OSError, LooseEndsError), os.scandir(folder) as entries:
        children = (Path(each) for each in islice(entries, _MAX_ENTRIES_LISTED))
        return sum(layout.is_project(each) and not layout.main_worktree(each) for each in children)
    return 0
