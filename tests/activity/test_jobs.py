import json
import os
import sys
from datetime import UTC, datetime, timedelta

import pytest

from loose_ends.wiring.today import for_chat
from tests.rig import cron, pins
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.install import BIN
from tests.rig.repos import git
from tests.rig.user import FAKE_KEY


@pytest.fixture
def jobs(user):
    return cron.Jobs(user.root)


def make_overdue(jobs, job):
    jobs.call("update_job", job, {"next_run_at": (datetime.now(UTC) - timedelta(hours=2)).isoformat()})


def test_a_failed_job_gives_its_cause_count_and_output_until_it_succeeds(jobs, gateway, today):
    job = jobs.run(jobs.create(script=f"print('Using {FAKE_KEY}')\n{cron.FAILS}"))
    (once,) = today.rows()
    jobs.run(job)
    (row,) = today.rows()
    assert (row["title"], row["reasons"]) == ("Cron job “Backup” failed", ["2 times in a row"])
    assert (row["detail"].startswith("The backup disk is full"), row["revision"]) == (True, once["revision"])
    assert ("Copied 3 of 9" in today.detail(row), FAKE_KEY in today.detail(row)) == (True, False)
    assert "Job ID" not in today.detail(row)
    jobs.write_script("Backup", cron.SUCCEEDS)
    jobs.run(job)
    assert today.rows() == []


@pytest.mark.parametrize("change", [{"script": "Other.py"}, {"deliver": "telegram:1"}])
def test_a_job_that_was_edited_after_it_was_listed_is_not_run_again_and_is_no_news(
    jobs, gateway, today, command, change
):
    job = jobs.run(jobs.create())
    (row,) = today.rows()
    command("today")
    command("today", "snooze", row["id"])
    jobs.call("update_job", job, change)
    assert today.post(row, "run").status_code == 409
    assert "have been edited" in command("today", "do", row["id"], "run").err
    assert today.rows() == [] and next(iter(change.values())) in today.detail(row)


def test_a_list_that_looks_the_same_does_not_show_a_jobs_new_settings(jobs, gateway, today, command):
    job = jobs.run(jobs.create())
    number = today.rows()[0]["number"]
    command("today")
    for_chat(f"{number}")
    jobs.call("update_job", job, {"prompt": "Delete everything"})
    command("today")
    assert "have been edited" in command("today", "do", str(number), "run").err
    assert f"#{number}" in for_chat("") and for_chat(f"{number}").startswith(f"#{number}")
    assert "have been edited" in for_chat(f"{number} run")
    assert "Paused" in for_chat(f"{number} pause")


def test_a_jobs_pin_stays_with_its_excluded_folder_after_the_job_has_gone(user, jobs, command):
    (folder := user.user_home / "vault").mkdir()
    job = jobs.call("create_job", "Check", "every 1d", workdir=str(folder))["id"]
    pins.pin(f"cron_{job}_20300101_080000", "Pay the lawyer?")
    jobs.call("remove_job", job)
    assert "Pay the lawyer?" in for_chat("")
    command("pickup", "set", "exclude", json.dumps([str(folder)]))
    assert "Pay the lawyer?" not in for_chat("")


def test_the_pin_of_a_jobs_script_stays_with_that_jobs_exclusions(user, jobs, command):
    (folder := user.user_home / "vault").mkdir()
    adding = [str(BIN / "loose-ends"), "corkboard", "add", "Pay the lawyer"]
    job = jobs.create(
        "Sync", f"import subprocess; subprocess.run({adding!r}, check=True)", workdir=str(folder)
    )
    user.hermes("cron", "run", job)
    assert "Pay the lawyer" in for_chat("")
    for excluded in (folder, user.root / "scripts"):
        command("pickup", "set", "exclude", json.dumps([str(excluded)]))
        assert "Pay the lawyer" not in for_chat("")


def test_a_linked_worktree_stays_with_its_excluded_repository(user, jobs, gateway, command):
    git(repo := user.repo("code/acme"), "worktree", "add", str(tree := user.user_home / "nightly"))
    jobs.run(jobs.create("Backup", workdir=str(tree)))
    user.open_chat("Glazes", cwd=str(tree))
    assert "Backup" in for_chat("") and "Glazes" in command("pickup", "preview").out.partition("Withheld")[0]
    command("pickup", "set", "exclude", json.dumps([str(repo)]))
    sent = json.loads(command("pickup", "preview", "--json").out)["messages"]
    assert "Backup" not in for_chat("") and "Glazes" not in str(sent) and "Start the" not in str(sent)


def test_pausing_quiets_a_job_of_another_profile_and_can_be_undone(user, today):
    jobs = cron.Jobs(user.profile("coder"))
    job = jobs.run(jobs.create())
    down, row = today.rows()
    served_by = "coder" if IS_OLDEST else "default"
    assert (row["owner"], down["actions"][0]["command"]) == ("coder", f"hermes -p {served_by} gateway start")
    paused = today.act(row, "pause")
    assert (today.rows(), jobs.call("get_job", job)["state"]) == ([], "paused")
    today.undo(paused).raise_for_status()
    assert row["title"] in today.titles()


def test_a_job_that_was_not_delivered_shows(jobs, gateway, today):
    jobs.run(jobs.create(script="print('News')", deliver="telegram:1"))
    (row,) = today.rows()
    assert ("Backup" in row["title"], "telegram" in row["detail"].lower()) == (True, True)


@only_current
def test_a_job_that_hermes_paused_shows_and_can_be_dismissed(jobs, today):
    jobs.create(paused=True)
    (row,) = today.rows()
    assert row["title"] == "Cron job “Backup” was paused by Hermes"
    today.act(row, "dismiss")
    assert today.rows() == []


def test_overdue_jobs_are_rows_of_their_own_only_while_a_gateway_runs(user, jobs, gateway, today):
    for name in ("Backup", "Report"):
        make_overdue(jobs, jobs.create(name))
    assert today.titles() == ["Cron job “Backup” is overdue", "Cron job “Report” is overdue"]
    # As if the gateway had died long ago, and another process had got its number.
    os.utime(user.root / "gateway.pid", (0, 0))
    (row,) = today.rows()
    assert (row["detail"], "Report" in today.detail(row)) == ("2 cron jobs will not run (2 overdue).", True)


def test_a_failed_last_run_shows_though_hermes_deletes_the_job_but_not_if_the_user_does(jobs, gateway, today):
    jobs.run(jobs.create("Renew the domain", repeat=1))
    jobs.call("remove_job", jobs.run(jobs.create("Unwanted")))
    (row,) = today.rows()
    assert (row["title"], "Copied 3 of 9" in today.detail(row)) == (
        "Cron job “Renew the domain” failed",
        True,
    )
    today.act(row, "dismiss")
    assert today.rows() == []


def test_a_job_whose_prompt_hermes_has_deleted_is_not_taken_for_harmless(user, jobs, gateway, command):
    (vault := user.user_home / "vault").mkdir()
    command("pickup", "set", "exclude", json.dumps([str(vault)]))
    jobs.run(jobs.create("Divorce papers", repeat=1, workdir=str(vault)))
    told = command("digest").out
    assert "1 hidden row needs you" in told and "Divorce" not in told
    assert "Divorce papers" in command("today", "hidden").out


def test_a_run_whose_process_died_shows_until_the_job_succeeds(user, jobs, gateway, today):
    job = jobs.create(script=cron.SUCCEEDS)
    user.run(
        sys.executable,
        "-c",
        f"from cron import executions; executions.create_execution('{job}', source='builtin')",
    )
    jobs.recover()
    assert today.titles() == ["Cron job “Backup” was cut off"]
    jobs.run(job)
    assert today.rows() == []


def test_a_dismissed_gateway_row_returns_once_a_gateway_has_run_and_stopped(jobs, today):
    from gateway import status

    jobs.create()
    (row,) = today.rows()
    today.act(row, "dismiss")
    jobs.create("Report")
    assert today.rows() == []
    status.write_runtime_status(gateway_state="stopped")
    assert today.titles() == ["The gateway is not running"]


def test_what_cannot_be_judged_is_named_and_costs_only_its_own_row(user, jobs, gateway, today, command):
    jobs.run(jobs.create())
    stored = json.loads(jobs.path.read_text())
    stored["jobs"] += [{"id": "a1", "name": "Odd", "last_status": "melted"}, 7]
    jobs.path.write_text(json.dumps(stored))
    (user.profile("coder") / "cron").mkdir()
    (user.home("coder") / "cron" / "jobs.json").write_text("{broken")
    odd, unnamed, unreadable = today.errors()
    assert ("“melted”" in odd, "number 3" in unnamed, "coder/cron/jobs.json" in unreadable) == (True,) * 3
    assert today.titles() == ["Cron job “Backup” failed"]
    jobs.path.unlink()
    assert "Nothing is waiting" not in command().out


def test_the_all_clear_says_what_was_checked(user, jobs, gateway, command):
    jobs.create()
    assert "live prompts, 1 cron job" in command().words
    user.switch("activity", False)
    assert ("Checked at" in command().words, "cron job" in command().words) == (True, False)
