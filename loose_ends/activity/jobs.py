"""Rows for cron jobs that failed, that Hermes paused, or that are overdue."""

import re
import time
from functools import partial

from ..core import freshness
from ..core.details import Block, LogBlock, TextBlock, facts
from ..core.errors import LooseEndsError
from ..core.items import EVERY_DOOR, NO_NEWS, Action, Provenance
from ..core.secrets import excerpt, mask
from ..core.text import count, duration
from ..hermes import logs
from ..hermes.cron import job_records, job_runs
from ..hermes.cron.job_records import Job
from ..hermes.cron.job_runs import BadRun
from ..hermes.homes import Profile
from ..hermes.host import launcher, live
from ..sources import Outcome, UndoToken
from . import findings
from .findings import DISMISS, CheckedRow, Report, Typed

OVERDUE_SECONDS = 600
# How long Run again waits for the outcome. A job that takes longer goes on by itself.
WAIT_SECONDS = 10
MAX_OUTPUT_LINES = 40
DELETED_JOB_DAYS = 7
_RUN = Action("run", "Run again", "post", is_recommended=True, doors=EVERY_DOOR, must_read="row_if_listed")
_PAUSE = Action("pause", "Pause", "post", can_undo=True, doors=EVERY_DOOR)


def check(profiles: list[Profile], report: Report) -> tuple[int, dict[Profile, list[Job]]]:
    """Returns how many jobs there are, and by profile the scheduled ones that nothing will start."""
    total, unserved = 0, {}
    for profile in profiles:
        try:
            jobs, errors = job_records.read(profile)
        except LooseEndsError as error:
            jobs, errors = [], [error]
        for each in errors:
            report.add_error(profile, each)
        total += len(jobs)
        scheduled = [job for job in jobs if job.state == "scheduled"]
        is_served = bool(scheduled) and live.runs_jobs(profile)
        if scheduled and not is_served:
            unserved[profile] = scheduled
        runs = job_runs.last_bad_runs(profile)
        # A record that could not be read would pass for a deleted one.
        listed = jobs if errors else [*jobs, *_deleted(profile, jobs, runs)]
        report.findings += filter(
            None, (_finding(profile, job, runs.get(job.id), is_served) for job in listed)
        )
    return total, unserved


def resume(profile: Profile, token: UndoToken) -> str:
    _command(profile, "resume", token["job"], "scheduled")
    return "It is scheduled again."


def _deleted(profile: Profile, jobs: list[Job], runs: dict[str, BadRun]) -> list[Job]:
    known, since = {job.id for job in jobs}, time.time() - DELETED_JOB_DAYS * 86400
    return [
        job
        for job_id, run in runs.items()
        if job_id not in known
        and run.started_at > since
        and (job := job_records.deleted(profile, job_id, run))
    ]


def _finding(profile: Profile, job: Job, run: BadRun | None, is_served: bool) -> CheckedRow | None:
    reasons: tuple[str, ...] = ()
    since = job.last_run_at
    if job.is_paused_by_hermes:
        what, cause, since = "was paused by Hermes", job.paused_reason, job.paused_at
    elif job.state == "paused":
        return None
    elif job.has_failed:
        what, cause = "failed", _cause(job.error)
        # 0.19.0 keeps no count, but it logs each run.
        times = job.streak or (run.in_a_row if run else 1)
        reasons = (f"{count(times, 'time')} in a row" if times > 1 else "failed once",)
    elif run and run.was_cut_off and run.started_at > (job.last_run_at or 0) and not job.is_running:
        what, cause, since = "was cut off", "The process that ran it died before it ended.", run.started_at
    elif job.delivery_error or job.status == "delivery_failed":
        what, cause = "ran, but was not delivered", job.delivery_error or "Hermes recorded no cause."
    elif is_served and is_overdue(job) and not job.is_running:
        what, cause, since = "is overdue", "The gateway is running, but has not started it.", job.next_run_at
    else:
        return None
    is_over = job.state == "completed"
    quotes_output = job.has_failed or job.is_paused_by_hermes
    provenance = Provenance(
        folders=(job.folder,) if job.folder else (),
        texts=(job.name, job.script, job.prompt),
        detail=logs.status_of_failure(job.error) if quotes_output else None,
        quotes_output=quotes_output,
        is_partial=job.is_deleted,
    )
    item = findings.item(
        f"job/{profile.name}/{job.id}",
        profile.name,
        f"Cron job “{excerpt(job.name, 80)}” {what}",
        excerpt(cause, 300),
        min(since or job.next_run_at or 0, time.time()),
        actions=(DISMISS,) if is_over else (_RUN, DISMISS) if job.state == "paused" else (_RUN, _PAUSE),
        reasons=reasons,
        provenance=provenance,
        # The same failure every minute is news once.
        revision=findings.fingerprint(what, re.sub(r"\d+", "", cause), job.paused_at)
        + f"{NO_NEWS}{job.definition}",
    )
    handlers = {"run": partial(_run, profile, job), "pause": partial(_pause, profile, job)}
    return CheckedRow(item, partial(_blocks, profile, job, cause), dict(handlers))


def _cause(error: str) -> str:
    return logs.cause_of_failure(mask(error)) or "Hermes recorded no cause."


def is_overdue(job: Job) -> bool:
    freshness.changes_at((job.next_run_at or 0) + OVERDUE_SECONDS)
    return job.next_run_at is not None and time.time() - job.next_run_at > OVERDUE_SECONDS


def _blocks(profile: Profile, job: Job, cause: str) -> list[Block]:
    output = logs.last_lines(mask(job_records.last_output(profile, job) or job.error), MAX_OUTPUT_LINES)
    about = facts(
        ("Script", excerpt(job.script, 200)),
        ("Prompt", excerpt(job.prompt, 600)),
        ("Delivers to", excerpt(job.deliver, 100)),
        ("Schedule", excerpt(job.schedule, 100)),
        ("Last run", job.last_run_at and f"{duration(time.time() - job.last_run_at)} ago"),
        ("To change it", None if job.state == "completed" else profile.command("cron", "edit", job.id)),
    )
    shown: list[Block] = [LogBlock("The end of its output", output)] if output else []
    return [TextBlock(None, excerpt(cause, 2000), "warning"), *shown, about]


def _run(profile: Profile, job: Job, typed: Typed) -> Outcome:
    if job.state == "paused":
        _command(profile, "resume", job.id, "scheduled")
    has_ended = launcher.start_for(profile, ["cron", "run", job.id], WAIT_SECONDS)
    try:
        after = job_records.find(profile, job.id)
    except LooseEndsError:  # Hermes deletes a job after its last run.
        return Outcome("It has had its last run.")
    if after.last_run_at == job.last_run_at:
        if has_ended and not (after.is_running or after.next_run_at != job.next_run_at):
            detail = f"Hermes did not run it. To see why, run: {profile.command('cron', 'run', job.id)}"
            raise LooseEndsError("JOB_NOT_RUN", detail, 502)
        return Outcome("It has been started, and has not ended yet. The row goes if it succeeds.")
    if after.has_failed:
        return Outcome("It failed again.", output=excerpt(_cause(after.error), 200))
    return Outcome(
        "It ran, but was again not delivered." if after.delivery_error else "It ran, and succeeded."
    )


def _pause(profile: Profile, job: Job, typed: Typed) -> Outcome:
    _command(profile, "pause", job.id, "paused")
    return Outcome("Paused.", {"job": job.id, "owner": profile.name})


def _command(profile: Profile, verb: str, job_id: str, state: str) -> None:
    said = launcher.run_for(profile, ["cron", verb, job_id])
    if job_records.find(profile, job_id).state != state:
        why = f" ({excerpt(said, 200)})" if said else ""
        detail = (
            f"Hermes left the job as it was{why}. To see why, run: {profile.command('cron', verb, job_id)}"
        )
        raise LooseEndsError("JOB_UNCHANGED", detail, 502)
