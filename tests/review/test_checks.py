"""The owner's check runs on the merged result, apart from every checkout."""

import psutil
import pytest

from loose_ends import processes
from loose_ends.review.checks import running, status
from loose_ends.wiring.today import for_chat
from tests.rig.install import BIN
from tests.rig.repos import commit, git
from tests.rig.waiting import wait_until


@pytest.fixture
def checked(work, today):
    def check(line, until=lambda: "cancel_check" not in today.actions()):
        today.act("set_check", line)
        today.act("check")
        wait_until(until, "the check")
        return today.words()

    work.ask()
    return check


def test_it_fails_where_only_the_merge_is_broken_and_its_output_goes_back(
    api, board, repo, work, today, checked, command
):
    commit(repo, "Forbid exports", "rule.txt")
    assert "failed on the merged result, with exit status 3" in checked("ls export.py rule.txt && exit 3")
    assert (today.actions()[0], today.row()["reasons"][0]) == ("send_output", "the check failed")
    assert "The check failed" in today.action("merge")["confirmation"]
    number = str(today.row()["number"])
    command("today", "show", number)
    assert "add --yes" in command("today", "do", number, "merge").err
    assert git(repo, "worktree", "list").count("\n") == 2
    shown = today.detail()
    asked = {"id": shown["id"], "action": "send_output", "note": "export.py:1\nAnd this."}
    api.post("/today/act", json=asked).raise_for_status()
    assert "And this." in board.comments(work.card)[-1]
    assert ("export.py\nrule.txt" in board.comments(work.card)[-1], board.status(work.card)) == (
        True,
        "ready",
    )
    work.start()
    work.ask()
    command("today", "show", number)
    assert "Merged" in command("today", "do", number, "merge", "--yes").out


def test_its_result_belongs_to_that_commit_and_that_base(repo, today, checked, command):
    assert "passed on the merged result" in checked("true")
    number = str(today.row()["number"])
    command("today", "show", number)
    assert [command("today", "do", number, *words).status for words in (("set_check", ":"), ("check",))] == [
        0,
        0,
    ]
    wait_until(lambda: "the check passed" in today.row()["reasons"], "the check")
    commit(repo, "Go on", "later.txt")
    assert ("no longer counts" in today.words(), "the check passed" in today.row()["reasons"]) == (
        True,
        False,
    )


def test_it_gets_no_keys_and_cannot_act_as_the_owner(user, today, checked, monkeypatch):
    (user.home("coder") / ".env").write_text("ODD_NAME=quince\n")
    for name in ("ODD_NAME", "OPENAI_API_KEY", "GH_TOKEN"):
        monkeypatch.setenv(name, "quince")
    said = checked(f"env | grep -c qui''nce; {BIN}/loose-ends today do 1 merge")
    assert ("\n0\n" in said, "Only the owner can run this" in said) == (True, True), said


def test_its_output_is_live_and_cancel_ends_all_that_it_started(api, repo, today, checked):
    said = checked("sleep 600 & echo Started $!; wait", until=lambda: "\nStarted" in today.words())
    child = psutil.Process(int(said.partition("\nStarted")[2].split()[0]))
    api.post("/watch-paths", json={"path": str(repo), "type": "single_repo"}).raise_for_status()
    api.post("/projects/refresh").raise_for_status()
    assert len(api.get("/projects/app/worktrees").json()["worktrees"]) == 2
    review, _ = today.rows()
    assert "was cancelled" in today.act("cancel_check", None, review)["message"]
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
    assert git(repo, "worktree", "list").count("\n") == 2


def test_a_killed_check_gives_no_result_and_the_next_clears_it_away(repo, today, checked):
    assert "gave no result" in checked("kill -9 $PPID")
    assert ("passed" in checked("true"), git(repo, "worktree", "list").count("\n")) == (True, 2)


def test_it_is_stopped_at_its_time_limit(today, checked, monkeypatch):
    monkeypatch.setattr(status, "MAX_SECONDS", 0)
    monkeypatch.setattr(processes, "start_apart", lambda _, arguments, **__: running.run(*arguments))
    assert "was stopped after" in checked("sleep 600")


def test_only_the_owner_sets_or_starts_it(today, checked, command, monkeypatch):
    checked("true")
    number = str(today.row()["number"])
    for_chat(number)
    assert [
        "on the page or in a terminal" in for_chat(f"{number} {words}")
        for words in ("check", "set_check false")
    ] == [True, True]
    monkeypatch.setenv("HERMES_SESSION_ID", "a-chat")
    assert "Only the owner" in command("today", "do", number, "set_check", "false").err
