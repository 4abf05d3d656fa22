"""The watched folders."""

from dataclasses import dataclass

from pydantic import Field

from ...core.jobs import JobStarted
from ...core.web import MAY_RUN_BEHIND
from ...hermes import homes
from ..models import WatchPath, WatchPaths, WatchType
from ..watching import places, watch, watch_offers
from ..watching.watch_offers import WatchOffers
from . import shared
from .shared import Body, Runner

router = shared.router("/watch-paths", bad_input_is_400=True)


class NewWatchPath(Body):
    path: str
    type: WatchType | None = Field(None, description="By default, whichever the folder is")
    label: str | None = None


class NewLabel(Body):
    label: str | None = Field(description="Null takes it away")


class NewOrder(Body):
    ids: list[int]


@dataclass(frozen=True)
class Renamed:
    renamed: bool
    id: int
    label: str | None


@dataclass(frozen=True)
class Deleted:
    deleted: bool
    id: int


@dataclass(frozen=True)
class Reordered:
    reordered: bool
    ids: list[int]


@dataclass(frozen=True)
class Suggestions:
    suggestions: list[str]


@router.get("")
def list_watch_paths(include_disabled: bool = False) -> WatchPaths:
    """The watched folders, in order."""
    return watch.listed(homes.current(), include_disabled)


@router.post("", responses=MAY_RUN_BEHIND)
def add_watch_path(given: NewWatchPath, run: Runner) -> WatchPath | JobStarted:
    """Watch a folder, or switch on one that is off, and scan it."""
    return run(lambda progress: watch.add(homes.current(), given.path, given.type, given.label, progress))


@router.post("/reorder")
def reorder_watch_paths(given: NewOrder) -> Reordered:
    """Put these first, in this order."""
    watch.reorder(homes.current(), given.ids)
    return Reordered(True, given.ids)


@router.get("/suggest")
def suggest_folders(prefix: str) -> Suggestions:
    """Up to ten folders whose path starts with the prefix."""
    return Suggestions(places.suggest(prefix))


@router.get("/offers")
def offer_folders() -> WatchOffers:
    """Folders that are not watched yet, from Hermes's projects list and from recent chats."""
    return watch_offers.listed(homes.current())


@router.patch("/{watch_id}")
def rename_watch_path(watch_id: int, given: NewLabel) -> Renamed:
    """Change its label."""
    return Renamed(True, watch_id, watch.rename(homes.current(), watch_id, given.label))


@router.delete("/{watch_id}")
def remove_watch_path(watch_id: int) -> Deleted:
    """Stop watching it. Nothing in it changes."""
    return Deleted(True, watch.remove(homes.current(), watch_id).id)
