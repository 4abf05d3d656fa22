import subprocess
import sys
import threading
from dataclasses import dataclass

import pytest

from loose_ends.core import jobs
from loose_ends.core.errors import LooseEndsError
from tests.rig.install import CHECKOUT
from tests.rig.waiting import wait_until


@dataclass
class Outcome:
    answer: int


def ended(folder, job_id):
    wait_until(lambda: jobs.get(folder, job_id).state != "running", "the job")
    return jobs.get(folder, job_id)


def test_a_job_reports_its_progress_and_then_its_result(tmp_path):
    reported, go_on = threading.Event(), threading.Event()

    def work(progress):
        progress(1, 3)
        reported.set()
        go_on.wait(30)
        return Outcome(42)

    job_id = jobs.start(tmp_path, "test", work).job_id
    reported.wait(30)
    assert jobs.get(tmp_path, job_id) == jobs.Job("running", 1, 3, None, None)
    go_on.set()
    assert ended(tmp_path, job_id).result == {"answer": 42}


def test_a_fault_is_named_but_never_quoted(tmp_path, caplog):
    secret = "private words"
    job = ended(tmp_path, jobs.start(tmp_path, "test", lambda progress: {}[secret]).job_id)
    assert (job.state, job.error.code) == ("failed", "INTERNAL")
    assert "KeyError" in job.error.detail
    assert secret not in job.error.detail + caplog.text


def test_a_job_whose_process_ended_is_lost_not_running(tmp_path):
    script = """
import pathlib, sys, time
from loose_ends.core import jobs
print(jobs.start(pathlib.Path(sys.argv[1]), "test", lambda progress: time.sleep(60)).job_id)
"""
    job_id = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path], cwd=CHECKOUT, text=True
    ).strip()
    assert jobs.get(tmp_path, job_id).error.code == "JOB_LOST"


def test_too_many_jobs_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "MAX_RUNNING", 1)
    go_on = threading.Event()
    first = jobs.start(tmp_path, "test", lambda progress: Outcome(go_on.wait(30)))
    with pytest.raises(LooseEndsError) as refused:
        jobs.start(tmp_path, "test", lambda progress: Outcome(0))
    go_on.set()
    assert (refused.value.status, ended(tmp_path, first.job_id).state) == (429, "done")


@pytest.mark.parametrize("job_id", ["0" * 32, "x" * 5000, "%00", "..%2Fpickup"])
def test_an_unknown_job_is_404(api, job_id):
    assert api.get(f"/jobs/{job_id}").status_code == 404
