"""Finds the projects that chats worked in, and others that were worked in lately."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path

from ...core import freshness
from ...core.errors import LooseEndsError
from ...hermes.homes import Profile
from ..other_features import OtherFeatures
from ..privacy.privacy_filter import PrivacyFilter
from . import folders, projects
from .chat_outlines import RecentChat
from .project_outlines import Project

MAX_LINKS = 3
_UNDER_ROOTS = freshness.Cache[list[Path]]()


@dataclass(frozen=True)
class Search:
    own_profile: Profile
    features: OtherFeatures
    # Whether to look beyond the folders that the chats ran in, the watched ones and `also`.
    whole_home: bool
    also: Path | None = None


def find(
    chats: list[RecentChat], search: Search, privacy: PrivacyFilter, now: float
) -> tuple[list[Project], list[list[Project]]]:
    """Finds all the projects, newest first, and those of each chat: where it ran, then the ones it named."""
    # Hermes's own folder holds its checkout and its workers' workspaces, which are nobody's project.
    root = search.own_profile.root.resolve()

    @cache
    def project_at(folder: str, is_repository: bool) -> Path | None:
        path = Path(folder) if is_repository else folders.project_holding(folder)
        return None if path is None or path.is_relative_to(root) else path

    ran_in = [project_at(chat.cwd, False) for chat in chats]
    named = [[project_at(each, True) for each in chat.repositories] for chat in chats]
    links = [
        list(dict.fromkeys(filter(None, (own, *others))))[:MAX_LINKS]
        for own, others in zip(ran_in, named, strict=True)
    ]
    # By folder, the last time that an agent may have changed its files.
    linked: dict[Path, float] = {}
    for chat, paths in zip(chats, links, strict=True):
        for path in paths:
            linked[path] = max(linked.get(path, 0), chat.moved_at if chat.used_tools else 0)
    linked = dict(islice(linked.items(), folders.MAX_EXAMINED))
    if search.also and (asked := folders.project_holding(search.also)):
        linked.setdefault(asked, 0)
    mentioned = frozenset(path for paths in named for path in paths if path)
    examined = projects.examine(search.own_profile, linked, _others(mentioned, search, privacy), privacy, now)
    by_path = {project.path: project for project in examined}
    return examined, [[by_path[path] for path in paths if path in by_path] for paths in links]


def _others(mentioned: frozenset[Path], search: Search, privacy: PrivacyFilter) -> list[Path]:
    others: list[Path] = []
    if search.whole_home:
        folders.report_missing_roots(privacy)
        key = search.own_profile.root, privacy.settings, mentioned
        others += _UNDER_ROOTS.get(key, partial(folders.under_roots, privacy, sorted(mentioned)))
    with suppress(LooseEndsError):  # The feature that watches them names its own faults.
        others += search.features.worked_in(search.own_profile, privacy.settings.project_window_days)
    return others
