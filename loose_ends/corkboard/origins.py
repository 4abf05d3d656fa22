"""Where an agent's pin comes from, and so who hears its answer and which exclusions reach it."""

from contextlib import suppress
from dataclasses import replace

from ..core.errors import LooseEndsError
from ..hermes.chats import sessions
from ..hermes.cron import job_records
from ..hermes.homes import Profile
from ..hermes.host import runtime
from ..hermes.kanban import board_db
from .models import Content, Origin


def of_agent(profile: Profile, content: Content, session_id: str | None) -> tuple[Content, Origin]:
    """Says where an agent's pin comes from, and sets where its answer goes.

    It is the same from the agent's tool and from its shell.
    """
    first = first_session(profile, session_id)
    card = runtime.worker_card()
    if not (content.reply_to or "").startswith("kanban:"):
        # Whatever chat the arguments name, an answer goes only to the one that asked.
        own_chat = f"session:{profile.name}/{session_id}" if session_id else None
        content = replace(content, reply_to=f"kanban:{board_db.current_board()}/{card}" if card else own_chat)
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
            origin = _with_job(profile, origin, job_records.find(profile, job_id))
    return content, origin


def of_command(profile: Profile) -> Origin:
    """Says where a pin from outside any agent comes from. It may be a cron job's script."""
    origin = Origin(origin_kind="cli")
    with suppress(LooseEndsError):
        if job := job_records.running_us(profile):
            return _with_job(profile, origin, job)
    return origin


def _with_job(profile: Profile, origin: Origin, job: job_records.Job) -> Origin:
    script = job_records.script_path(profile, job) if job.script else ""
    return replace(origin, origin_folder=job.folder or None, origin_job=f"{job.name} {script}".strip())


def first_session(profile: Profile, session_id: str | None) -> sessions.Session | None:
    with suppress(LooseEndsError):  # An unreadable chat store must not cost the pin.
        return sessions.first_of(profile, session_id, through_delegates=True) if session_id else None
    return None
