"""Joins chats with the projects they worked in, and orders the work by how unfinished it is."""

import math
from dataclasses import dataclass

from ...core import items
from ..gathering.chat_outlines import RecentChat
from ..gathering.evidence import Evidence, chat_key
from ..gathering.project_outlines import Project
from . import openness
from .openness import Kind

# Work loses half its standing in this time.
_HALF_LIFE_SECONDS = 7 * 86400


@dataclass
class Work:
    chat: RecentChat | None
    project: Project | None
    signs: tuple[Kind, ...] = ()
    # A project's loose ends count for one of its chats, so that they make one card.
    carries_project: bool = False

    @property
    def keys(self) -> list[str]:
        own = [chat_key(self.chat)] if self.chat else []
        return own + ([project_key(self.project)] if self.project and self.carries_project else [])

    @property
    def moved_at(self) -> float:
        in_project = self.project.worked_at if self.project and self.carries_project else 0
        return max(self.chat.moved_at if self.chat else 0, in_project)

    @property
    def is_open(self) -> bool:
        return bool(self.signs) or self.carries_project

    @property
    def score(self) -> float:
        """Scores how unfinished the work is: from 0, finished, towards 1."""
        weights = [openness.WEIGHTS[kind] for kind in self.signs]
        weights += [_weight(self.project)] if self.project and self.carries_project else []
        return 1 - math.prod(1 - weight for weight in weights)


def project_key(project: Project) -> str:
    return items.project_key(project.path)


def rank(found: Evidence, dismissals: dict[str, float]) -> list[Work]:
    works = [Work(chat, next(iter(found.links[chat_key(chat)]), None), chat.signs) for chat in found.chats]
    since = found.now - found.privacy.settings.project_window_days * 86400
    for project in filter(Project.loose_ends, found.projects):
        # Old changes are no news about a chat that ended well, and a chat that only talked made none.
        is_recent = project.worked_at >= since or bool(project.git and project.git.operation)
        in_project = [work for work in works if work.project is project and work.chat]
        chats = [work for work in in_project if work.signs or (is_recent and _used_tools(work))]
        is_shown = project.worked_at > dismissals.get(project_key(project), -1)
        # Dismissed loose ends stay with a dismissed chat, and others prefer a chat that shows.
        alike = [work for work in chats if (work.moved_at > dismissals.get(work.keys[0], -1)) == is_shown]
        if lead := max(alike or (chats if is_shown else []), key=lambda work: work.score, default=None):
            lead.carries_project = True
        elif is_recent or not in_project:
            works.append(Work(None, project, carries_project=True))

    def standing(work: Work) -> tuple[float, float]:
        return work.score * 0.5 ** (max(found.now - work.moved_at, 0) / _HALF_LIFE_SECONDS), work.moved_at

    return sorted(works, key=standing, reverse=True)


def _used_tools(work: Work) -> bool:
    return bool(work.chat and work.chat.used_tools)


def _weight(project: Project) -> float:
    """Scores how unfinished a project is. A stray edit is normal; many, or a half-done merge, are not."""
    git = project.git
    if git is None:
        return 0.0
    return 0.85 if git.operation else min(0.1 + 0.02 * git.changed_count + 0.03 * git.unpushed, 0.4)
