"""A real worker fails its tests and says that they pass. Its branch goes on to the remote, all from Today."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.rig import fleet
from tests.rig.browser import button, poll_now
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.today import detail, open_row, rows
from tests.rig.waiting import wait_until

WARNING = "Careful: this drops the third line."


@pytest.fixture
def cleared_away(owner):
    yield
    shutil.rmtree(owner.user_home / "reviewed", ignore_errors=True)


@pytest.mark.every_hermes
def test_a_workers_branch_is_read_sent_back_merged_tidied_and_pushed(
    live, owner, page, cleared_away, tmp_path
):
    model, board = live.model, Board(owner.root)
    repo = fleet.clone(fleet.seed(tmp_path), owner.user_home / "reviewed" / "app")
    (repo / "Makefile").write_text("test:\n\tgrep -qx 3 app.py\n")
    git(repo, "add", "Makefile")
    git(repo, "commit", "-m", "Add the test")
    git(repo, "push")
    # Hermes can give a worker's shell another home, without the user's settings.
    git(repo, "config", "include.path", str(owner.user_home / ".gitconfig"))
    live.server.api.post("/watch-paths", json={"path": str(repo), "type": "single_repo"}).raise_for_status()
    where = {"workspace_kind": "worktree", "workspace_path": str(repo)}
    card = board.call("create_task", title="Count in digits", assignee="default", **where)

    def work(lines, summary, comment):
        """Runs a worker that reads its card, commits and asks for review. Returns what it read."""
        model.reset()
        model.call("kanban_show")
        model.call("terminal", command=f"printf '{lines}' > app.py && git commit -am '{summary}'")
        model.call("terminal", command="make test 2>&1 | tail -1" if comment == WARNING else "make test")
        if comment != WARNING:
            # Later Hermes stores a long result that repeats only as a note.
            for _ in range(2):
                model.call("terminal", command="seq 300 && make test")
        model.call("kanban_comment", task_id=card, body=comment)
        kind = {} if comment == WARNING else {"kind": "needs_input"}
        model.call("kanban_block", reason=f"review-required: {summary}. All tests pass.", **kind)
        model.say("That is all.")
        owner.hermes("kanban", "dispatch")
        wait_until(
            lambda: board.status(card) in ("blocked", "triage", "review") and model.is_used_up, "the worker"
        )
        assert summary in git(repo, "log", "--all", "--format=%s"), model.requests[2]["messages"][-1]
        assert "review-required:" in model.requests[0]["messages"][0]["content"]
        return model.requests[1]["messages"][-1]["content"]

    work(r"one\n2\n", "Use a digit", WARNING)
    page.goto(f"{live.server.url}/loose-ends")
    shown = open_row(page, "Review: Count in digits")
    expect(rows(page)).to_contain_text(["Review: Count in digits", f"1 commit on no remote (wt/{card})"])
    expect(shown).to_contain_text(WARNING)
    expect(shown.get_by_role("table", name="app.py")).to_contain_text("-three")
    expect(rows(page).first).to_contain_text("claims that the tests pass, but its last test run failed")
    expect(shown).to_contain_text("make: *** [Makefile:2: test] Error 1")
    expect(shown).to_contain_text("main (where the work began)")
    shown.get_by_label("Comment on line 3 (removed) of app.py").click()
    page.keyboard.type("Keep the third line.")
    button(shown, "Request changes").click()
    expect(page.get_by_text("Sent back with your request.")).to_be_visible()

    read = work(r"one\n2\n3\n", "Bring the third line back", "It is back.")
    assert r"app.py:3 (removed)\n> three\nKeep the third line." in read
    poll_now(page)
    shown = open_row(page, "Bring the third line back")
    expect(shown.get_by_role("heading", level=3).first).to_have_text("Since your request")
    expect(shown.get_by_role("table", name="app.py").first.locator("[data-kind=added]")).to_have_text("3+3")
    expect(shown).to_contain_text("Its last test run passed.")
    page.keyboard.press("]")
    expect(shown.locator(".le-patch-title").first).to_be_focused()
    for name in ("More…", "Set the check"):
        button(shown, name).click()
    page.keyboard.type("make test\n")
    button(detail(page, "Run the check"), "Run the check").click()
    # The row follows its detail, and the buttons wait again when it does.
    expect(rows(page).first).to_contain_text("the check passed")
    shown = detail(page, "The check passed on the merged result.")
    with page.expect_request("**/today/act*") as merging:
        button(shown, "Merge into main").click()
    assert merging.value.post_data_json["mark"]
    button(detail(page, "Merged: Count in digits"), "Remove worktree and branch").click()
    expect(rows(page).filter(has_text="Merged: ")).to_have_count(0)
    assert (board.status(card), git(repo, "branch"), git(repo, "worktree", "list").count("\n")) == (
        "done",
        "* main\n",
        1,
    )
    assert git(fleet.remote_of(repo), "show", "main:app.py") == "one\ntwo\nthree\n"
    button(open_row(page, "app"), "Push main").click()
    button(page.get_by_role("dialog", name="Push main?"), "Push main").click()
    # The page hides the row at once, before the push has ended.
    wait_until(lambda: live.server.api.get("/today").json()["items"] == [], "an empty Today")
    poll_now(page)
    expect(page.get_by_text("Nothing is waiting on you")).to_be_visible()
    expect(rows(page)).to_have_count(0)
    assert git(fleet.remote_of(repo), "show", "main:app.py") == "one\n2\n3\n"
