"""Reads a profile's cron jobs, and how their last runs went."""

import json
import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from ...core import freshness
from ...core.errors import LooseEndsError
from ...core.text import hashed, one_line, short_path
from .. import logs
from ..homes import Profile
from . import job_runs
from .job_runs import BadRun

MAX_BYTES = 16 * 1024 * 1024
_STATES = ("scheduled", "paused", "error", "completed", "running")
_FAILED = ("error", "blocked_config")
_STATUSES = ("", "ok", "delivery_failed", "delivery_queued", *_FAILED)
_DEFINITION = (
    "script", "prompt", "deliver", "workdir", "skills", "no_agent", "model", "provider", "base_url",
    "enabled_toolsets", "context_from",
)  # fmt: skip
_LEFT_BEHIND_SECONDS = 60
_PAUSED_BY_HERMES = ("Auto-paused", "Created paused")
_HEAD = re.compile(r"\A# Cron Job: .*\n+(?:\*\*[\w ]+:\*\* .*\n+)*")
_HEADING = re.compile(r"# Cron Job: (.+?)(?: \(FAILED\))?$")


@dataclass(frozen=True)
class Job:
    id: str
    name: str
    schedule: str
    script: str
    state: str
    paused_reason: str
    status: str
    error: str
    delivery_error: str
    deliver: str
    # Failed runs in a row, where Hermes counts them.
    streak: int
    last_run_at: float | None
    next_run_at: float | None
    paused_at: float | None
    is_running: bool
    prompt: str
    folder: str
    # A mark of all that says what a run does.
    definition: str
    # Hermes has deleted its record, and with it its prompt, its script and its folder.
    is_deleted: bool = False

    @property
    def is_local(self) -> bool:
        """Says whether its output is only saved, and goes to no chat."""
        return self.deliver == "local"

    @property
    def has_failed(self) -> bool:
        return self.status in _FAILED or self.state == "error"

    @property
    def is_paused_by_hermes(self) -> bool:
        return self.state == "paused" and self.paused_reason.startswith(_PAUSED_BY_HERMES)


def stored(profile: Profile) -> list[Any]:
    """Reads the jobs' records as they are."""
    freshness.depends_on(path := profile.home / "cron" / "jobs.json")
    try:
        if not os.path.lexists(path):
            return []
        if not path.is_file() or path.stat().st_size > MAX_BYTES:
            raise ValueError
        content = json.loads(path.read_bytes(), strict=False)
        records = content["jobs"] if isinstance(content, dict) else content
        if not isinstance(records, list):
            raise ValueError
    except (OSError, ValueError, KeyError, RecursionError) as error:
        why = (
            error.strerror
            if isinstance(error, OSError)
            else "it is not a list of jobs in JSON, of up to 16 MiB"
        )
        detail = f"Cannot read {short_path(path)}: {why}. See: {profile.command('cron', 'list')}"
        raise LooseEndsError("CRON_UNREADABLE", detail) from error
    return records


def read(profile: Profile) -> tuple[list[Job], list[LooseEndsError]]:
    """Reads the jobs, and gives an error for each record that cannot be judged."""
    jobs, errors = [], []
    for number, record in enumerate(stored(profile), 1):
        try:
            jobs.append(_job(record))
        except ValueError as error:
            name = one_line(str(record.get("name") or ""), 60) if isinstance(record, dict) else ""
            which = f"The cron job “{name}”" if name else f"Cron job number {number}"
            detail = f"{which} was not checked: {error}. See: {profile.command('cron', 'list')}"
            errors.append(LooseEndsError("JOB_UNKNOWN", detail))
    return jobs, errors


def find(profile: Profile, job_id: str) -> Job:
    for job in read(profile)[0]:
        if job.id == job_id:
            return job
    raise LooseEndsError("JOB_GONE", "That cron job no longer exists.", 409)


def script_path(profile: Profile, job: Job) -> str:
    return os.path.realpath(profile.home / "scripts" / os.path.expanduser(job.script))  # noqa: PTH111


def running_us(profile: Profile) -> list[Job]:
    """Finds the jobs whose script may have started this process. Hermes sets no variable that tells.

    A script that has replaced itself, or left this process behind, is in no parent's arguments.
    """
    if not (jobs := [job for job in read(profile)[0] if job.script and "\0" not in job.script]):
        return []
    import psutil  # type: ignore[import-untyped, unused-ignore]

    words: set[str] = set()
    with suppress(psutil.Error):
        for process in (psutil.Process(), *psutil.Process().parents()):
            words.update(process.cmdline())
    if found := [job for job in jobs if script_path(profile, job) in words]:
        return [job for job in found if job.is_running] or found
    just_now = time.time() - _LEFT_BEHIND_SECONDS
    running = job_runs.under_way(profile)
    return [job for job in jobs if job.is_running or job.id in running or (job.last_run_at or 0) > just_now]


def deleted(profile: Profile, job_id: str, run: BadRun) -> Job | None:
    """Rebuilds a job that 0.19.0 deleted after its last run.

    None if the user deleted it, which takes its output too.
    """
    output = _last_output_file(profile, job_id) if _is_plain(job_id) else None
    if output is None:
        return None
    heading = None
    with suppress(OSError), output.open(encoding="utf-8", errors="replace") as file:
        heading = _HEADING.match(file.readline(1000))
    job = _job({"id": job_id, "name": heading and heading[1], "state": "completed", "last_status": "error"})
    return replace(job, error=run.error, last_run_at=run.started_at, is_deleted=True)


def last_output(profile: Profile, job: Job) -> str:
    """Reads the end of a job's last output, without the heading that Hermes gives it."""
    path = _last_output_file(profile, job.id)
    return _HEAD.sub("", logs.tail(path)) if path else ""


def _last_output_file(profile: Profile, job_id: str) -> Path | None:
    """Finds a job's latest output file. The files are named by their time."""
    with suppress(OSError, ValueError):
        return (
            path
            if (path := max((profile.home / "cron" / "output" / job_id).glob("*.md"))).is_file()
            else None
        )
    return None


def _is_plain(job_id: str) -> bool:
    return job_id.replace("-", "").replace("_", "").isalnum()


def _job(record: Any) -> Job:
    if not (isinstance(record, dict) and isinstance(record.get("id"), str)):
        raise ValueError("it has no id")
    if not _is_plain(record["id"]):
        raise ValueError("its id is not a plain name")

    def text(key: str) -> str:
        return str(record.get(key) or "")[: logs.MAX_TAIL_BYTES]

    state, status = text("state") or "scheduled", text("last_status")
    for value, known in ((state, _STATES), (status, _STATUSES)):
        if value not in known:
            raise ValueError(f"Loose Ends does not know its status “{one_line(value, 40)}”")
    streak = record.get("failure_streak")
    return Job(
        id=record["id"],
        name=text("name") or record["id"],
        schedule=text("schedule_display"),
        script=text("script"),
        state="paused" if state == "scheduled" and record.get("enabled") is False else state,
        paused_reason=text("paused_reason"),
        status=status,
        error=text("last_error"),
        delivery_error=text("last_delivery_error"),
        deliver=text("deliver"),
        streak=streak if isinstance(streak, int) else 0,
        last_run_at=_time(record, "last_run_at"),
        next_run_at=_time(record, "next_run_at"),
        paused_at=_time(record, "paused_at"),
        is_running=bool(record.get("fire_claim") or record.get("run_claim")) or state == "running",
        prompt=text("prompt"),
        folder=text("workdir"),
        definition=hashed(*map(text, _DEFINITION)),
    )


def _time(record: dict[str, Any], key: str) -> float | None:
    try:
        return datetime.fromisoformat(record[key]).timestamp() if record.get(key) else None
    except (ValueError, TypeError, OverflowError, OSError):
        raise ValueError(f"its {key} is not a time") from None
