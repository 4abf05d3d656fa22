"""Where an agent's pin comes from, and so who hears its answer and which exclusions reach it."""

import sys
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Literal

from ..core.errors import LooseEndsError
from ..core.secrets import mask
from ..core.text import printable_name
from ..hermes.chats import asking_chat, sessions
from ..hermes.cron import job_records
from ..hermes.homes import DEFAULT, Profile
from ..hermes.host import runtime
from ..hermes.kanban import board_db
from .models import UNKNOWN_CHAT, Content, Origin


def of_agent(profile: Profile, content: Content, session_id: str | None) -> tuple[Content, Origin]:
    """Says where an agent's pin comes from, and sets where its answer goes."""
    first = first_session(profile, session_id)
    card, board = runtime.worker_card(), board_db.current_board()
    if not card and first and first.source == "kanban" and (card := asking_chat.card_of(profile, first.id)):
        board = board_db.board_holding(profile, card)
    if not (content.reply_to or "").startswith("kanban:"):
        # Whatever chat the arguments name, an answer goes only to the one that asked.
        own_chat = f"session:{profile.name}/{session_id}" if session_id else None
        content = replace(content, reply_to=f"kanban:{board}/{card}" if card else own_chat)
    origin = Origin(
        source=f"agent:{profile.name}",
        origin_kind="session",
        origin_profile=profile.name,
        origin_session_id=session_id,
        origin_platform=first.source if first else None,
        origin_thread=None if card else first.id if first else session_id,
    )
    if job_id := sessions.cron_job_of(first.id if first else session_id or ""):
        with suppress(LooseEndsError):
            origin = _with_jobs(profile, origin, [job_records.find(profile, job_id)])
    return content, origin


def of_shell(profiles: list[Profile], profile: Profile, content: Content) -> tuple[Content, Origin]:
    """Does as `of_agent` for an agent's shell, whose chat has first to be found."""
    stated = asking_chat.Asker(profile, runtime.session_value("HERMES_SESSION_ID") or None)
    asker = asking_chat.of_shell(profiles, stated, runtime.conversation(), content.title)
    content, origin = of_agent(asker.profile, content, asker.session_id)
    return content, origin if asker.session_id else replace(origin, origin_platform=UNKNOWN_CHAT)


def of_command(profile: Profile, kind: Literal["cli", "import"] = "cli") -> Origin:
    """Says where a pin from outside any agent comes from. With no terminal, it may be a job's script."""
    origin = Origin(origin_kind=kind, origin_profile=None if profile.name == DEFAULT else profile.name)
    if sys.stdin and sys.stdin.isatty():
        return origin
    with suppress(LooseEndsError):
        origin = _with_jobs(profile, origin, job_records.running_us(profile))
    with suppress(OSError):
        return replace(origin, origin_folder=printable_name(Path.cwd()))
    return origin


def _with_jobs(profile: Profile, origin: Origin, jobs: list[job_records.Job]) -> Origin:
    """Keeps the words by which an exclusion would match those jobs."""
    words = (
        (job.name, job.folder, job_records.script_path(profile, job) if job.script else "", mask(job.prompt))
        for job in jobs
    )
    folder = next(filter(None, (job.folder for job in jobs)), None)
    return replace(origin, origin_folder=folder, origin_job="\n".join(filter(None, chain(*words))) or None)


def first_session(profile: Profile, session_id: str | None) -> sessions.Session | None:
    with suppress(LooseEndsError):  # An unreadable chat store must not cost the pin.
        return sessions.first_of(profile, session_id, through_delegates=True) if session_id else None
    return None
