import time

import pytest

from loose_ends.core import stamps
from loose_ends.git import run
from loose_ends.review import hooks
from loose_ends.wiring.today import for_chat
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.repos import commit, git
from tests.rig.reviews import Work
from tests.rig.user import FAKE_KEY, sql


def test_one_row_holds_the_summary_the_comments_the_commits_and_the_diff(
    user, board, repo, work, today, command
):
    commit(repo, "Go on meanwhile", "later.txt")
    (work.folder / "export.py").write_text("rows = 2\n")
    (work.folder / "notes.txt").write_text("To do\n")
    board.call("add_comment", work.card, "coder", f"Careful: it drops a column. I used {FAKE_KEY}")
    work.ask("The export is written.")
    row = today.row()
    assert (row["title"], row["detail"]) == ("Review: Add the export", "The export is written.")
    assert today.actions() == ["merge", "squash", "open_pr", "approve", "request_changes", "dismiss"]
    assert [(each["heading"], each["marks"]) for each in today.blocks("diff")] == [
        ("export.py", ["new"]),
        ("export.py", ["uncommitted"]),
        ("notes.txt", ["new", "uncommitted"]),
    ]
    shown = command("today", "show", str(row["number"])).words
    for words in ("it drops a column", "Write the export", "+rows = 1", "notes.txt new, uncommitted"):
        assert words in shown
    assert FAKE_KEY not in shown
    dismissed = today.act("dismiss")
    assert today.rows() == []
    today.undo(dismissed).raise_for_status()
    user.switch("review", False)
    assert today.row()["title"] == "Blocked: Add the export"


def test_a_request_reaches_the_next_worker_and_a_second_attempt_can_be_approved(board, work, today):
    work.ask()
    assert [today.post("request_changes", text).status_code for text in (" ", FAKE_KEY, "x" * 9000)] == [
        422
    ] * 3
    today.act("request_changes", "Keep the column.")
    assert "Changes requested: Keep the column." in board.call("build_worker_context", work.card)
    work.start()
    work.ask("Second attempt.")
    assert (board.status(work.card), today.row()["detail"]) == ("triage", "Second attempt.")
    today.act("request_changes", "And the index.")
    assert board.comments(work.card)[-1].endswith("the kind `needs_input`.")
    work.start()
    board.block(work.card, "review-required: Third attempt.", "needs_input")
    assert (board.status(work.card), today.row()["detail"]) == ("blocked", "Third attempt.")
    assert "is not merged" in today.act("approve")["message"]
    assert (board.status(work.card), today.row()["title"]) == ("done", "Not merged: Add the export")


def test_a_card_in_review_is_listed_only_while_no_agent_will_take_it(board, work, today):
    def ask(reviewer):
        if IS_OLDEST:  # It has the status, but nothing that sets it.
            sql(board.path, f"UPDATE tasks SET status = 'review', claim_lock = NULL, assignee = '{reviewer}'")
        else:
            assert board.call("request_review", work.card, summary="Done.", reviewer=reviewer, force=True)

    ask("maria")
    assigned = today.act("reassign", "default")
    assert today.rows() == []
    today.undo(assigned).raise_for_status()
    today.act("request_changes", "Add a test.")
    assert board.status(work.card) == "ready"
    ask("maria")
    today.act("merge")
    assert board.status(work.card) == "done"


def test_a_card_with_no_repository_is_approved_and_is_then_no_news(board, today):
    card = board.block(board.create("Write the notes"), "Review-required: The notes are drafted.")
    assert today.actions() == ["approve", "request_changes", "dismiss"]
    today.act("approve")
    assert (board.status(card), today.rows()) == ("done", [])


def test_a_finished_card_says_that_it_is_not_merged_until_it_is(board, repo, work, today):
    work.finish()
    assert (today.row()["section"], today.actions()) == (
        "needs_you",
        ["merge", "squash", "open_pr", "approve", "request_changes"],
    )
    left = today.act("approve")
    assert today.rows() == []
    today.undo(left).raise_for_status()
    today.act("request_changes", "Add a test.")
    work.start()
    work.finish()
    assert today.row()["title"] == "Not merged: Add the export"
    git(repo, "merge", "--squash", work.branch)
    git(repo, "commit", "-m", "Squashed by hand")
    assert (today.row()["feature"], today.row()["title"]) == ("activity", "Add the export")


@pytest.mark.parametrize(("has_own_commits", "base"), [(True, "release"), (False, "main")])
def test_the_base_is_the_branch_whose_work_the_worker_built_on(board, repo, today, has_own_commits, base):
    git(repo, "checkout", "-b", "release")
    if has_own_commits:
        commit(repo, "Prepare the release", "release.txt")
    work = Work(board, repo)
    git(repo, "checkout", "main")
    git(work.folder, "checkout", "-b", "export")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    assert f"export → {base}" in today.row()["reasons"]
    assert [each["heading"] for each in today.blocks("diff")] == ["export.py"]


def test_no_agent_and_no_chat_merges(work, today, command, monkeypatch):
    work.ask()
    row = today.row()
    for action in ("merge", "squash", "approve"):
        assert "Nothing was done" in for_chat(f"{row['number']} {action}")
    monkeypatch.setenv("HERMES_SESSION_ID", "a-chat")
    for action in ("merge", "squash", "approve"):
        assert "Only the owner" in command("today", "do", str(row["number"]), action).err
    assert today.row() == row


def test_a_watched_repository_has_a_row_of_its_own_and_its_worktree_names_the_card(api, repo, work, today):
    work.ask()
    api.post("/watch-paths", json={"path": str(repo), "type": "single_repo"}).raise_for_status()
    api.post("/projects/refresh").raise_for_status()
    review, at_risk = today.rows()
    assert (review["title"], at_risk["title"]) == ("Review: Add the export", "app")
    api.post("/today/snooze", json={"id": at_risk["id"], "until": time.time() + 60}).raise_for_status()
    assert today.row()["id"] == review["id"]
    assert [each["card"] for each in api.get("/projects/app/worktrees").json()["worktrees"]] == [
        None,
        {"board": "default", "id": work.card, "title": "Add the export", "status": "blocked"},
    ]


def test_a_handover_hides_what_only_its_name_shows_to_be_secret(board, work, today):
    handover = {"db_password": "Hunter2xyz9", "api_key": "abcd1234efgh5678", "tests_run": 12}
    board.call("complete_task", work.card, summary="Done.", metadata=handover)
    said = for_chat(str(today.row()["number"]))
    assert [each in said for each in ("Hunter2xyz9", "abcd1234", "Tests run: 12")] == [False, False, True]


def test_a_request_that_hermes_cannot_act_on_leaves_no_comment(board, work, today, monkeypatch):
    work.finish()
    monkeypatch.delattr("plugins.kanban.dashboard.plugin_api._set_status_direct")
    assert "no way to reopen" in today.post("request_changes", "Add a test.").json()["detail"]
    assert board.comments(work.card) == []


def test_undoing_a_dismissal_does_not_claim_a_row_that_has_gone(board, work, today):
    work.ask()
    dismissed = today.act("dismiss")
    board.call("unblock_task", work.card)
    assert "has moved on" in today.undo(dismissed).json()["message"]


@pytest.mark.parametrize("has_child", [False, True])
def test_a_merge_leaves_the_worktree_and_its_ignored_files_until_it_is_tidied(board, repo, today, has_child):
    git(repo, "remote", "remove", "origin")
    work = Work(board, repo)
    work.commit("Write the export", {".gitignore": "out/\n"})
    (report := work.folder / "out/report.txt").parent.mkdir()
    report.write_text("Results\n")
    child = has_child and board.call("create_task", title="Announce it", parents=[work.card])
    work.ask()
    today.act("merge")
    if child:
        board.call("complete_task", child, summary="Announced.")
    assert (board.status(work.card), report.read_text()) == ("done", "Results\n")
    assert ("locked" in git(repo, "worktree", "list")) == has_child
    merged = next(row for row in today.rows() if row["feature"] == "review")
    tidied = today.act("tidy", None, merged)
    assert not work.folder.exists()
    today.undo(tidied).raise_for_status()
    assert report.read_text() == "Results\n"


@pytest.mark.parametrize("reviewer", ["coder", "default"])
def test_work_that_an_agent_approved_still_needs_you_with_both_summaries(board, work, today, reviewer):
    if IS_OLDEST:
        work.ask("Wrote the export.")
        sql(board.path, f"UPDATE tasks SET status = 'review', assignee = '{reviewer}'")
    else:
        board.call("request_review", work.card, summary="Wrote the export.", reviewer=reviewer, force=True)
    work.start()
    work.finish("Looks good to me.")
    row, said = today.row(), "coder approved its own work" if reviewer == "coder" else "approved by default"
    assert (row["section"], row["owner"], row["detail"]) == ("needs_you", "coder", "Wrote the export.")
    assert (said in row["reasons"], f"({said}) Looks good to me." in today.words()) == (True, True)


def test_an_unmerged_branch_stays_however_old_and_whoever_commits_to_it(board, repo, today):
    work = Work(board, repo)
    git(work.folder, "switch", "-c", "export")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.finish()
    commit(work.folder, "Touch it up", "later.txt", at=time.time() + 60)
    assert today.files() == ["export.py", "later.txt"]
    git(work.folder, "push", "origin", "export")
    git(repo, "worktree", "remove", str(work.folder))
    git(repo, "branch", "-D", "export")
    sql(board.path, "UPDATE tasks SET branch_name = 'export', completed_at = completed_at - 400 * 86400")
    today.act("merge")
    assert (repo / "later.txt").exists()


def test_a_card_that_ends_with_nothing_committed_says_so(board, repo, today):
    work = Work(board, repo)
    (work.folder / "export.py").write_text("rows = 1\n")
    work.finish()
    row = today.row()
    assert (row["title"], row["section"]) == ("Not committed: Add the export", "needs_you")
    assert (today.actions(), today.files()) == (["request_changes", "approve"], ["export.py"])


def test_commits_straight_on_main_are_shown(board, repo, today):
    work = Work(board, repo, workspace_kind="dir")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.finish()
    commit(repo, "The owner goes on", "later.txt", at=time.time() + 60)
    assert (today.row()["title"], today.files()) == (
        "Committed without review: Add the export",
        ["export.py"],
    )
    assert ("straight on main" in today.words(), "request_changes" in today.actions()) == (True, True)


@only_current
def test_an_unmet_completion_contract_is_named(board, work, today):
    work.ask()
    sql(board.path, "UPDATE tasks SET completion_contract = 'acme/app'")
    assert "By its completion contract" in today.words()
    assert "its completion contract is not met" in today.act("merge")["message"]
    assert board.status(work.card) == "blocked"


def test_waiting_reviews_start_no_git_when_only_their_board_has_changed(board, work, today, monkeypatch):
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
    today.rows()
    work.ask()
    today.rows()
    board.call("add_comment", work.card, "coder", "One more thing.")
    monkeypatch.setattr(run, "_started", None)
    assert f"{work.branch} → main" in today.row()["reasons"]


@pytest.mark.parametrize("kind", ["dir", "worktree"])
def test_a_branch_that_its_worker_switched_away_from_is_still_its_work(board, repo, today, kind):
    work = Work(board, repo, workspace_kind=kind)
    git(work.folder, "switch", "-c", "export")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    git(work.folder, "switch", "-")
    work.ask()
    assert ("export → main" in today.row()["reasons"], today.files()) == (True, ["export.py"])


def test_commits_on_no_branch_need_you(board, repo, today):
    work = Work(board, repo)
    git(work.folder, "checkout", "origin/main")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.finish()
    assert (today.row()["section"], "on no branch" in today.words(), today.files()) == (
        "needs_you",
        True,
        ["export.py"],
    )


def test_the_next_worker_goes_on_from_work_that_only_the_remote_has(board, repo, work, today):
    git(work.folder, "push", "origin", work.branch)
    work.finish()
    git(repo, "worktree", "remove", str(work.folder), check=False)
    git(repo, "branch", "-D", work.branch, check=False)
    today.act("request_changes", "Add a test.")
    work.start()
    assert (work.folder / "export.py").exists()


def test_the_receipt_says_when_hermes_holds_a_card_back_for_a_link(board, work, today):
    board.call("add_comment", work.card, "coder", "As in https://github.com/acme/other/pull/7")
    work.ask()
    assert "may start no worker" in today.act("request_changes", "Add a test.")["message"]


def test_a_backport_is_not_merged_just_because_main_has_the_same_change(board, repo, today):
    git(repo, "push", "origin", "main:refs/heads/release/1.0")
    commit(repo, "Mend it", "fix.py")
    git(repo, "switch", "release/1.0")
    work = Work(board, repo)
    git(work.folder, "cherry-pick", "-x", "main")
    work.finish()
    assert today.action("merge")["label"] == "Merge into release/1.0"


def test_a_push_straight_to_main_is_shown_also_once_its_worktree_has_gone(board, repo, today, monkeypatch):
    work = Work(board, repo)
    with monkeypatch.context() as patched:
        for name, value in {"TASK": work.card, "RUN_ID": "1", "WORKSPACE": str(work.folder)}.items():
            patched.setenv(f"HERMES_KANBAN_{name}", value)
        hooks.on_start("a-chat")
        work.commit("Write the export", {"export.py": "rows = 1\n"})
        git(work.folder, "push", "origin", "HEAD:main")
        hooks.before_handover()
    work.finish()
    git(repo, "worktree", "remove", str(work.folder), check=False)
    assert ("committed straight on origin/main" in today.row()["reasons"], today.files()) == (
        True,
        ["export.py"],
    )


def test_another_cards_worktree_is_no_uncommitted_work(board, repo, today):
    borrowing = Work(board, repo, workspace_kind="dir")
    Work(board, repo, "Another card")
    borrowing.finish()
    assert [row for row in today.rows() if row["feature"] == "review"] == []
