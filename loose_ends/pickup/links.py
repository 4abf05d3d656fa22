"""Finds the projects that chats worked in, and others that were worked in lately."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import LooseEndsError
from ..hermes.chats import Chat
from ..hermes.homes import Profile
from . import folders, projects
from .other_features import OtherFeatures
from .privacy_filter import PrivacyFilter
from .projects import Project

MAX_LINKS = 3
_MAX_CACHED = 2000

# What the last full search found, by what it was asked.
_folders_of_chats: dict[object, list[Path | None]] = {}
_last_projects: dict[Path, tuple[object, list[Project]]] = {}


@dataclass(frozen=True)
class Search:
    own: Profile
    features: OtherFeatures
    # Whether to look beyond the folders that the chats ran in, the watched ones and `also`.
    whole_home: bool
    also: Path | None = None
    # Whether to reuse what an earlier search found on disk, for a page that waits.
    quickly: bool = False


def find(
    chats: list[Chat], search: Search, privacy: PrivacyFilter, now: float
) -> tuple[list[Project], list[list[Project]]]:
    """All the projects, newest first, and those of each chat: where it ran, then the ones it named."""
    if not search.quickly or len(_folders_of_chats) > _MAX_CACHED:
        _folders_of_chats.clear()
    found = [_folders_of(chat, search) for chat in chats]
    links = [list(dict.fromkeys(filter(None, paths)))[:MAX_LINKS] for paths in found]
    linked = list(dict.fromkeys(path for paths in links for path in paths))[: folders.MAX_EXAMINED]
    mentioned = [path for paths in found for path in paths[1:] if path]
    asked = (privacy.settings, search.whole_home, search.also, set(linked), set(mentioned))
    last = _last_projects.get(search.own.root) if search.quickly else None
    if last and last[0] == asked:
        examined = last[1]
    else:
        errors_before = len(privacy.errors)
        examined = _examine(linked, mentioned, search, privacy, now)
        # A fault has to be named again, or found to have passed.
        _last_projects[search.own.root] = (asked if len(privacy.errors) == errors_before else None), examined
    by_path = {project.path: project for project in examined}
    return examined, [[by_path[path] for path in paths if path in by_path] for paths in links]


def _folders_of(chat: Chat, search: Search) -> list[Path | None]:
    """The project that the chat ran in, if any, and then those that it named."""
    key = search.own.root, chat.cwd, tuple(chat.unmasked.paths) if search.whole_home else ()
    if (known := _folders_of_chats.get(key)) is None:
        named = folders.mentioned_repositories(chat) if search.whole_home else []
        # Hermes's own folder holds its checkout and its workers' workspaces, which are nobody's project.
        root = search.own.root.resolve()
        known = _folders_of_chats[key] = [
            None if path is None or path.is_relative_to(root) else path
            for path in (folders.project_holding(chat.cwd), *named)
        ]
    return known


def _examine(
    linked: list[Path], mentioned: list[Path], search: Search, privacy: PrivacyFilter, now: float
) -> list[Project]:
    others = folders.under_roots(privacy, mentioned) if search.whole_home else []
    with suppress(LooseEndsError):  # The feature that watches them names its own faults.
        others += search.features.worked_in(search.own, now - privacy.settings.project_window_days * 86400)
    if search.also and (asked := folders.project_holding(search.also)):
        linked = [*linked, asked]
    return projects.examine(linked, others, privacy, now, search.quickly)
