"""Reads a profile's log of cron runs, for what the jobs' own records leave out."""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from ...core import freshness
from ...core.database import connect_read_only, is_busy
from .. import logs
from ..homes import Profile

# SQLite takes the bare columns from the row that has the maximum.
_LAST_RUNS = f"""
    SELECT job_id, status, max(claimed_at), substr(error, 1, {logs.MAX_TAIL_BYTES}), count(*)
    FROM executions LEFT JOIN (
        SELECT job_id, max(claimed_at) AS at FROM executions WHERE status = 'completed' GROUP BY job_id
    ) AS success USING (job_id)
    WHERE status IN ('failed', 'unknown') AND claimed_at > coalesce(success.at, '') GROUP BY job_id"""


class BadRun(NamedTuple):
    started_at: float
    error: str
    # Its process died, so that Hermes does not know how it ended.
    was_cut_off: bool
    in_a_row: int


def last_bad_runs(profile: Profile) -> dict[str, BadRun]:
    """Reads the last bad run of each job that has not succeeded since. Empty if there is no log to read."""
    try:
        return _read(profile.home / "cron" / "executions.db")
    except (sqlite3.Error, OSError, ValueError, TypeError) as error:
        if is_busy(error):
            freshness.has_failed()
    return {}


def under_way(profile: Profile) -> set[str]:
    """Reads the ids of the jobs whose run has not ended. Empty if there is no log to read."""
    query = "SELECT job_id FROM executions WHERE status IN ('claimed', 'running')"
    with (
        suppress(sqlite3.Error, OSError),
        closing(connect_read_only(profile.home / "cron" / "executions.db", 1)) as db,
    ):
        return {str(job_id) for (job_id,) in db.execute(query)}
    return set()


def _read(path: Path) -> dict[str, BadRun]:
    with closing(connect_read_only(path, 1)) as db:
        return {
            str(job_id): BadRun(
                datetime.fromisoformat(at).timestamp(), str(error or ""), status == "unknown", times
            )
            for job_id, status, at, error, times in db.execute(_LAST_RUNS)
        }
