"""Gathers the chats, projects and files that resume cards are made from. None of it is stored."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ..core import items
from ..core.errors import LooseEndsError
from ..git import log
from ..hermes import homes
from ..hermes.chats import Chat
from ..hermes.homes import Profile
from . import chats, files, folders, projects
from .files import RecentFile
from .models import Counts
from .other_features import OtherFeatures
from .privacy_filter import PrivacyFilter
from .projects import Project
from .settings import Settings

MAX_LINKS = 3


@dataclass
class Evidence:
    privacy: PrivacyFilter
    now: float
    chats: list[Chat]
    # True when there are chat stores and none could be read.
    is_unreadable: bool
    projects: list[Project] = field(default_factory=list)
    # The projects of each chat, by its key: where it ran, then those it named.
    links: dict[str, list[Project]] = field(default_factory=dict)
    files: list[RecentFile] = field(default_factory=list)
    own_email: str = ""

    def counts(self) -> Counts:
        profiles = sorted({chat.profile for chat in self.chats})
        return Counts(
            len(self.chats), len(self.projects), len(self.files), profiles, len(self.privacy.errors)
        )


def chat_key(chat: Chat) -> str:
    return items.chat_key(chat.profile, chat.lineage[-1])


def for_rule_cards(
    own: Profile,
    features: OtherFeatures,
    settings: Settings,
    search_home: bool,
    also: Path | None,
    quickly: bool,
) -> Evidence:
    """Gathers chats and projects: those that the chats ran in, watched ones, `also`, and any in the home
    with `search_home`.
    """
    privacy, now = PrivacyFilter(settings), time.time()
    found = _of_chats(
        chats.for_rule_cards(homes.all_profiles(own), features, privacy, now, quickly), privacy, now
    )
    _add_projects(found, own, features, search_home, also, quickly)
    return found


def for_model(own: Profile, features: OtherFeatures, settings: Settings) -> Evidence:
    privacy, now = PrivacyFilter(settings), time.time()
    found = _of_chats(chats.for_model(homes.all_profiles(own), features, privacy, now), privacy, now)
    found.chats = chats.fair_share(found.chats, settings)
    _add_projects(found, own, features, search_home=True, also=None, quickly=False)
    since = found.now - settings.project_window_days * 86400
    found.projects = [each for each in found.projects if each.moved_at >= since][: settings.max_projects]
    found.files = files.gather(found.privacy, found.now)
    if repository := next((each for each in found.projects if each.git), None):
        with suppress(LooseEndsError):
            found.own_email = log.own_email(repository.path)
    return found


def _of_chats(gathered: chats.Gathered, privacy: PrivacyFilter, now: float) -> Evidence:
    is_unreadable = gathered.stores_failed > 0 and gathered.stores_read == 0
    return Evidence(privacy, now, gathered.chats, is_unreadable)


def _add_projects(
    found: Evidence,
    own: Profile,
    features: OtherFeatures,
    search_home: bool,
    also: Path | None,
    quickly: bool,
) -> None:
    # Hermes's own folder holds its checkout and the workspaces of its workers, which are nobody's project.
    def is_project(path: Path | None) -> bool:
        return path is not None and not path.is_relative_to(own.root.resolve())

    ran_in = {cwd: folders.project_holding(cwd) for cwd in {chat.cwd for chat in found.chats}}
    links: dict[str, list[Path]] = {}
    mentioned: list[Path] = []
    for chat in found.chats:
        named = list(filter(is_project, folders.mentioned_repositories(chat))) if search_home else []
        mentioned += named
        paths = dict.fromkeys(path for path in (ran_in[chat.cwd], *named) if path and is_project(path))
        links[chat_key(chat)] = list(paths)[:MAX_LINKS]
    linked = list(dict.fromkeys(path for paths in links.values() for path in paths))[: folders.MAX_EXAMINED]
    others = folders.under_roots(found.privacy, mentioned) if search_home else []
    with suppress(LooseEndsError):  # The feature that watches them names its own faults.
        since = found.now - found.privacy.settings.project_window_days * 86400
        others += features.worked_in(own, since)
    if also and (asked := folders.project_holding(also)):
        linked.append(asked)
    found.projects = projects.examine(linked, others, found.privacy, found.now, quickly)
    by_path = {project.path: project for project in found.projects}
    found.links = {key: [by_path[path] for path in paths if path in by_path] for key, paths in links.items()}
