"""Waiting that ends, so that a fault fails its test and does not hang the run."""

import time
from collections.abc import Callable
from typing import Any

WAIT_SECONDS = 120


def wait_until(condition: Callable[[], Any], what: str) -> Any:
    """The condition's first true value."""
    deadline = time.monotonic() + WAIT_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {WAIT_SECONDS} seconds for {what}"
        time.sleep(0.02)
    return value


def ended_job(api: Any, job_id: str) -> dict[str, Any]:
    def if_ended() -> dict[str, Any] | None:
        job = api.get(f"/jobs/{job_id}").json()
        return None if job["state"] == "running" else job

    return wait_until(if_ended, f"the job {job_id}")
