"""Script-only cron jobs that run one of our commands. Hermes's own `cron` command makes and removes them."""

import json
from dataclasses import dataclass
from typing import Any

from ..core.errors import LooseEndsError, invalid
from ..core.text import one_line, short_path
from . import launcher
from .homes import Profile

_SCRIPT = '''"""Written by Loose Ends. Remove it with: hermes loose-ends {command} schedule --remove"""

import os
import subprocess
import sys
from pathlib import Path

home = Path(__file__).absolute().parents[1]
command = [sys.executable, "-m", "hermes_cli.main", *{arguments!r}]
sys.exit(subprocess.call(command, env={{**os.environ, "HERMES_HOME": str(home)}}))
'''


@dataclass(frozen=True)
class Scheduled:
    name: str
    # Null when there is no job.
    job_id: str | None = None
    schedule: str | None = None
    deliver: str | None = None
    next_run_at: str | None = None

    def sentence(self) -> str:
        if not self.job_id:
            return f"{self.name} is not scheduled."
        first = (
            f"{self.name} runs on “{self.schedule}” and delivers to {self.deliver}; next at "
            f"{self.next_run_at}."
        )
        return f"{first} Hermes's gateway has to be running. To try it now: hermes cron run {self.job_id}"


def change(
    profile: Profile, command: list[str], when: str | None, deliver: str | None, remove: bool
) -> Scheduled:
    """With no change asked for, it only tells. A new schedule replaces the old once it is in place."""
    name = f"loose-ends-{command[0]}"
    script, before = profile.home / "scripts" / f"{name}.py", _jobs(profile, name)
    if remove and when:
        raise invalid("Give a schedule or --remove, not both.")
    if when is not None:
        _require_usable(profile, when)
        arguments = [*launcher.profile_flags(profile), "loose-ends", *command]
        try:
            script.parent.mkdir(exist_ok=True)
            script.write_text(_SCRIPT.format(command=command[0], arguments=arguments), encoding="utf-8")
        except OSError as error:
            raise LooseEndsError(
                "NOT_SCHEDULED", f"Cannot write {short_path(script)}: {error.strerror}."
            ) from error
        flags = [f"--name={name}", f"--script={script.name}", "--no-agent", f"--deliver={deliver or 'local'}"]
        said = launcher.run_for(profile, ["cron", "create", *flags, "--", when])
        # The command can fail and still exit with 0.
        if len(_jobs(profile, name)) <= len(before):
            if not before:
                script.unlink()
            detail = (
                f"Hermes did not accept that schedule{f' ({one_line(said, 200)})' if said else ''}. "
                "Use five cron fields, as in “0 8 * * *”, or “every 2h”."
            )
            raise LooseEndsError("NOT_SCHEDULED", detail, 502)
    for job in before if remove or when else ():
        launcher.run_for(profile, ["cron", "remove", str(job["id"])])
    jobs = _jobs(profile, name)
    if (remove or when) and any(job in before for job in jobs):
        raise LooseEndsError(
            "NOT_REMOVED", "Hermes did not remove the earlier job. See: hermes cron list", 502
        )
    if remove:
        script.unlink(missing_ok=True)
    fields = ("id", "schedule_display", "deliver", "next_run_at")
    return Scheduled(name, *(one_line(str(job.get(field))) for job in jobs[-1:] for field in fields))


def _require_usable(profile: Profile, when: str) -> None:
    launcher.program()
    if len(when.split()) < 5 and not when.lower().startswith("every "):
        # Hermes takes a bare “15m” or a date for a single run.
        detail = (
            f"“{one_line(when, 40)}” does not repeat. Use five cron fields in quotes, as in “0 8 * * *”, "
            "or “every 2h”."
        )
        raise invalid(detail)
    if launcher.plugin_host(profile) != profile:
        detail = f"The job needs the plugin in the profile {profile.name}. Run: loose-ends setup"
        raise LooseEndsError("PLUGIN_NOT_INSTALLED", detail)


def _jobs(profile: Profile, name: str) -> list[dict[str, Any]]:
    file = profile.home / "cron" / "jobs.json"
    try:
        stored = json.loads(file.read_bytes())
        jobs = stored["jobs"] if isinstance(stored, dict) else stored
        return [job for job in jobs if job.get("script") == f"{name}.py"]
    except FileNotFoundError:
        return []
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise LooseEndsError(
            "CRON_UNREADABLE", f"Cannot read {short_path(file)}. See: hermes cron list"
        ) from error
