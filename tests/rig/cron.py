"""Cron jobs, made and run by Hermes's own code."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any
from unittest import mock

from .host import IS_OLDEST

FAILS = "import sys\nprint('Copied 3 of 9 files')\nsys.exit('The backup disk is full')\n"
SUCCEEDS = "pass\n"


class Jobs:
    def __init__(self, home: Path) -> None:
        self.home = home
        self.path = home / "cron" / "jobs.json"

    def call(self, function: str, *arguments: Any, **options: Any) -> Any:
        with self._in_home() as jobs:
            return getattr(jobs, function)(*arguments, **options)

    def create(self, name: str = "Backup", script: str = FAILS, when: str = "every 1d", **more: Any) -> str:
        self.write_script(name, script)
        options = {"name": name, "script": f"{name}.py", "no_agent": True, "deliver": "local"} | more
        return str(self.call("create_job", "", when, **options)["id"])

    def write_script(self, name: str, script: str) -> None:
        (self.home / "scripts").mkdir(exist_ok=True)
        (self.home / "scripts" / f"{name}.py").write_text(script)

    def run(self, job_id: str) -> str:
        """As a gateway does when the job is due."""
        with self._in_home() as jobs:
            from cron import scheduler

            jobs.trigger_job(job_id)
            scheduler.tick(verbose=False)
        return job_id

    def recover(self) -> None:
        """As a gateway does at its start, for runs whose process has died."""
        with self._in_home():
            from cron import executions

            executions.recover_interrupted_executions()

    @contextmanager
    def _in_home(self) -> Iterator[Any]:
        from cron import executions, jobs
        from hermes_constants import reset_hermes_home_override, set_hermes_home_override

        token = set_hermes_home_override(self.home)
        try:
            # 0.19.0 looks for the home of its log of runs once, as it is imported.
            log = mock.patch.object(executions, "EXECUTIONS_FILE", self.home / "cron" / "executions.db")
            with jobs.use_cron_store(self.home), log if IS_OLDEST else nullcontext():
                yield jobs
        finally:
            reset_hermes_home_override(token)
