"""Gathers the chats, projects and files that resume cards are made from. None of their words is stored."""

import time
from dataclasses import dataclass, field

from ...core import items
from ...hermes import homes
from ...hermes.chats.chat_reader import Chat
from ...hermes.homes import Profile
from ..models import Counts
from ..other_features import OtherFeatures
from ..privacy.chat_filter import Verdict
from ..privacy.privacy_filter import PrivacyFilter
from ..settings import Settings
from . import authors, chats, files, links
from .chat_outlines import RecentChat
from .files import RecentFile
from .links import Search
from .project_outlines import Project


@dataclass
class Evidence:
    privacy: PrivacyFilter
    now: float
    chats: list[RecentChat]
    # True when there are chat stores and none could be read.
    is_unreadable: bool
    withheld_chats: list[tuple[RecentChat, Verdict]]
    projects: list[Project] = field(default_factory=list)
    # The projects of each chat, by its key: where it ran, then those it named.
    links: dict[str, list[Project]] = field(default_factory=dict)
    files: list[RecentFile] = field(default_factory=list)
    agents_commits: set[str] = field(default_factory=set)

    def counts(self) -> Counts:
        profiles = sorted({chat.profile for chat in self.chats})
        return Counts(
            len(self.chats), len(self.projects), len(self.files), profiles, len(self.privacy.errors)
        )


def chat_key(chat: Chat) -> str:
    return items.chat_key(chat.profile, chat.lineage[-1])


def for_rule_cards(search: Search, settings: Settings) -> Evidence:
    privacy, now = PrivacyFilter(settings, search.features), time.time()
    profiles = homes.all_profiles(search.own_profile)
    found = _of_chats(
        chats.for_rule_cards(profiles, search.features, privacy, now, search.whole_home), privacy, now
    )
    _add_projects(found, search)
    return found


def for_model(profile: Profile, features: OtherFeatures, settings: Settings) -> Evidence:
    privacy, now = PrivacyFilter(settings, features), time.time()
    found = _of_chats(chats.for_model(homes.all_profiles(profile), features, privacy, now), privacy, now)
    found.chats = chats.fair_share(found.chats, settings)
    _add_projects(found, Search(profile, features, whole_home=True))
    since = found.now - settings.project_window_days * 86400
    found.projects = [each for each in found.projects if each.moved_at >= since][: settings.max_projects]
    found.files = files.gather(found.privacy, found.now)
    found.agents_commits = authors.agents_commits(profile, found.projects, settings.agent_identities)
    return found


def _of_chats(gathered: chats.Gathered, privacy: PrivacyFilter, now: float) -> Evidence:
    is_unreadable = gathered.stores_failed > 0 and gathered.stores_read == 0
    return Evidence(privacy, now, gathered.chats, is_unreadable, gathered.withheld)


def _add_projects(found: Evidence, search: Search) -> None:
    found.projects, of_each_chat = links.find(found.chats, search, found.privacy, found.now)
    found.links = dict(zip(map(chat_key, found.chats), of_each_chat, strict=True))
