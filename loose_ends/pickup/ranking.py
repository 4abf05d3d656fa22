"""Joins chats with the projects they worked in, and orders the work by how unfinished it is."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from ..core import items
from ..hermes.chats import Chat
from ..hermes.transcript import Transcript
from . import openness
from .evidence import Evidence, chat_key
from .openness import Openness, Sign
from .projects import Project

# Work that scores less is taken as finished.
OPEN = 0.35
# How much of its score the oldest work in the window loses against the newest.
_AGE_PENALTY = 0.15

# A server keeps the transcripts of unchanged chats, and this keeps their scores for as long.
_judged: WeakKeyDictionary[Transcript, Openness] = WeakKeyDictionary()


@dataclass
class Work:
    chat: Chat | None
    project: Project | None
    score: float
    signs: list[Sign] = field(default_factory=list)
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
        return self.score >= OPEN


def project_key(project: Project) -> str:
    return items.project_key(project.path)


def rank(found: Evidence, dismissals: dict[str, float]) -> list[Work]:
    works = []
    for chat in found.chats:
        if (judged := _judged.get(chat.transcript)) is None:
            judged = _judged[chat.transcript] = openness.judge(chat.transcript)
        works.append(Work(chat, next(iter(found.links[chat_key(chat)]), None), judged.score, judged.signs))
    for project in found.projects:
        if not project.loose_ends():
            continue
        chats = [work for work in works if work.project is project]
        is_shown = project.worked_at > dismissals.get(project_key(project), -1)
        # Dismissed loose ends stay with a dismissed chat, and others prefer a chat that shows.
        alike = [work for work in chats if (work.moved_at > dismissals.get(work.keys[0], -1)) == is_shown]
        lead = max(alike or (chats if is_shown else []), key=lambda work: work.score, default=None)
        if lead is None:
            works.append(Work(None, project, max(_weight(project), OPEN), carries_project=True))
            continue
        lead.carries_project = True
        lead.score = max(1 - (1 - lead.score) * (1 - _weight(project)), OPEN)
    window = found.privacy.settings.chat_window_days * 86400

    def standing(work: Work) -> tuple[bool, float, float]:
        age = min(max(found.now - work.moved_at, 0) / window, 1)
        return work.is_open, work.score * (1 - _AGE_PENALTY * age), work.moved_at

    return sorted(works, key=standing, reverse=True)


def _weight(project: Project) -> float:
    """Scores how unfinished a project is. A stray edit is normal; many, or a half-done merge, are not."""
    git = project.git
    if git is None:
        return 0.0
    return 0.85 if git.operation else min(0.1 + 0.02 * git.changed_count + 0.03 * git.unpushed, 0.4)
