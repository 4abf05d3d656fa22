"""Script-only cron jobs that run one of our commands. Hermes's own `cron` command makes and removes them."""

import io
import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ...core import AGENT_MARKS
from ...core.errors import LooseEndsError, invalid
from ...core.secrets import excerpt
from ...core.text import one_line
from .. import config, homes
from ..homes import Profile
from ..host import launcher, plugins
from . import job_records, job_scripts

Job = dict[str, Any]
_EXAMPLES = "Use five cron fields in quotes, as in “0 8 * * *”, or “every 2h”."


@dataclass(frozen=True)
class Scheduled:
    name: str
    owner: str
    # Null when there is no job.
    job_id: str | None = None
    schedule: str | None = None
    deliver: str | None = None
    next_run_at: str | None = None
    # What keeps it from doing its work, if anything.
    problem: str | None = None

    def sentence(self) -> str:
        if not self.job_id:
            return f"{self.name} is not scheduled."
        return (f"{self.problem} " if self.problem else "") + (
            f"{self.name} runs on “{self.schedule}” and delivers to {self.deliver}; next at "
            f"{self.next_run_at}. Hermes's gateway has to be running. To try it now: "
            f"hermes -p {self.owner} cron run {self.job_id}"
        )


def change(
    profile: Profile, command: list[str], when: str | None, deliver: str | None, remove: bool
) -> Scheduled:
    """Sets or removes a command's schedule, and tells how it stands.

    With no change asked for, it only tells. A new schedule replaces the old once it is in place.
    """
    script = job_scripts.path_of(profile, command)
    if remove and when:
        raise invalid("Give a schedule or --remove, not both.")
    before = _jobs(profile, script)
    try:
        if when is not None:
            _create(profile, command, when, deliver or "local", before)
        if remove or when:
            _remove(profile, script, before)
    finally:
        if not (jobs := _jobs(profile, script)) and (remove or when is not None):
            script.unlink(missing_ok=True)
    fields = ("id", "schedule_display", "deliver", "next_run_at")
    latest = (one_line(str(job.get(field))) for job in jobs[-1:] for field in fields)
    found = Scheduled(script.stem, profile.name, *latest)
    return replace(found, problem=_problem(jobs[-1])) if jobs else found


def _problem(job: Job) -> str | None:
    if job.get("state") == "paused":
        return "It is paused."
    if failure := job.get("last_error") or job.get("last_delivery_error"):
        return f"Its last run failed: {excerpt(str(failure), 200).rstrip('.')}."
    return None


def enter_job(home: Path) -> None:
    """Makes a job's process stand in its profile as `hermes -p <profile>` would, with that `.env`."""
    os.environ["HERMES_HOME"] = str(home)
    # A gateway leaves its latest chat's id to the scripts that it starts, and this is no agent's shell.
    for name in AGENT_MARKS:
        os.environ.pop(name, None)
    # Once this is loaded, our home is Hermes's own, and not the choice of `hermes profile use`.
    import hermes_constants
    from hermes_cli.env_loader import load_hermes_dotenv

    load_hermes_dotenv(hermes_home=hermes_constants.get_hermes_home())
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    profile = homes.current()
    try:
        is_enabled = plugins.switch(profile) == "enabled"
    except LooseEndsError as error:
        sys.exit(error.detail)
    if not is_enabled:
        fix = profile.command("plugins", "enable", plugins.OURS)
        sys.exit(f"Loose Ends is not enabled in the profile {profile.name}. Run: {fix}")


def _create(profile: Profile, command: list[str], when: str, deliver: str, before: list[Job]) -> None:
    launcher.program()
    if not job_scripts.can_run_in(profile):
        detail = f"The job needs the plugin in the profile {profile.name}. Run: loose-ends setup"
        raise LooseEndsError("PLUGIN_NOT_INSTALLED", detail)
    job_scripts.write(profile, command)
    script = job_scripts.path_of(profile, command)
    flags = [f"--name={script.stem}", f"--script={script.name}", "--no-agent", f"--deliver={deliver}"]
    said = launcher.run_for(profile, ["cron", "create", *flags, "--", when])
    # The command can fail and still exit with 0.
    made = [job for job in _jobs(profile, script) if job.get("id") not in _ids(before)]
    if not made:
        why = f" ({one_line(said, 200)})" if said else ""
        raise LooseEndsError("NOT_SCHEDULED", f"Hermes did not accept that schedule{why}. {_EXAMPLES}", 502)
    # Which wordings mean a single run differs between versions, so Hermes's own reading decides.
    if config.nested(made[0], "schedule", "kind") == "once":
        _remove(profile, script, made)
        raise invalid(f"“{one_line(when, 40)}” does not repeat. {_EXAMPLES}")


def _remove(profile: Profile, script: Path, jobs: list[Job]) -> None:
    for job_id in _ids(jobs):
        launcher.run_for(profile, ["cron", "remove", str(job_id)])
    if left := [job_id for job_id in _ids(_jobs(profile, script)) if job_id in _ids(jobs)]:
        detail = f"Hermes did not remove the job {left[0]}. See: {profile.command('cron', 'list')}"
        raise LooseEndsError("NOT_REMOVED", detail, 502)


def _ids(jobs: list[Job]) -> list[object]:
    return [job.get("id") for job in jobs]


def _jobs(profile: Profile, script: Path) -> list[Job]:
    records = job_records.stored(profile)
    return [job for job in records if isinstance(job, dict) and job.get("script") == script.name]
