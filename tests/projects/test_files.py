import os
import subprocess

import pytest

from loose_ends.projects.workbench import tree
from tests.rig import fleet
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.user import sql


def diff(api, name):
    return api.get("/projects/app/git/diff", params={"file": name}).json()


def test_status_answers_get_and_post_and_each_change_refreshes_the_card(api, repo, post):
    (repo / "app.py").write_text("one\n2\nthree\n")
    (repo / "new.txt").write_text("new\n")
    assert post("git/stage", filepath="app.py")["success"]
    assert api.get("/projects").json()["projects"][0]["changed_count"] == 2
    (repo / "app.py").write_text("one\n2\n3\n")
    status = api.get("/projects/app/git-status").json()
    assert status == api.post("/projects/app/git-status").json()
    assert [(each["index_status"], each["worktree_status"]) for each in status["modified_files"]] == [
        ("M", "M")
    ]
    assert status["untracked_files"] == [{"path": "new.txt", "is_repository": False}]
    shown = diff(api, "app.py")
    assert ("-two\n+2" in shown["staged_diff"], "-three\n+3" in shown["worktree_diff"]) == (True, True)
    assert "+new" in diff(api, "new.txt")["worktree_diff"]


def test_binary_long_and_ignored_files_and_folders_have_honest_diffs(api, repo):
    (repo / "app.py").write_bytes(b"\0\1")
    (repo / "long.txt").write_text("a line of text\n" * 200_000)
    (repo / ".env").write_text("private\n")
    (repo / "docs").mkdir()
    (repo / "docs" / "a.md").write_text("words\n")
    assert (diff(api, "app.py")["binary"], diff(api, "app.py")["worktree_diff"]) == (True, "")
    long = diff(api, "long.txt")
    assert (long["truncated"], len(long["worktree_diff"])) == (True, 400_000)
    assert "private" not in str(diff(api, ".env"))
    assert diff(api, "docs/")["files"] == ["docs/a.md"]
    assert "+words" in diff(api, "docs/a.md")["worktree_diff"]


def test_reading_runs_no_program_that_the_repository_names_and_writes_nothing(api, repo):
    (repo / ".gitattributes").write_text("*.py diff=x\n")
    for key in ("diff.external", "diff.x.textconv", "diff.x.command", "core.pager", "core.fsmonitor"):
        git(repo, "config", key, "touch ran;:")
    (repo / "app.py").write_text("edited\n")
    os.utime(repo / "README.md", (1, 1))
    index = (repo / ".git" / "index").read_bytes()
    assert "+edited" in diff(api, ".")["worktree_diff"]
    for route in ("", "/commits", "/branches", "/git/stashes", "/worktrees"):
        api.get(f"/projects/app{route}").raise_for_status()
    assert ((repo / "ran").exists(), (repo / ".git" / "index").read_bytes()) == (False, index)


@pytest.mark.parametrize("named", ["moved.py", "app.py"])
def test_unstaging_a_rename_undoes_both_halves(repo, post, named):
    git(repo, "mv", "app.py", "moved.py")
    assert post("git/stage", filepath="moved.py")["success"]
    assert post("git/unstage", filepath=named)["success"]
    assert git(repo, "status", "--porcelain") == " D app.py\n?? moved.py\n"


def test_unstaging_before_the_first_commit_keeps_the_file(api, code):
    git(code, "init", "new")
    (code / "new" / "a.txt").write_text("a")
    for action in ("stage", "discard", "stage", "unstage"):
        assert api.post(f"/projects/new/git/{action}", json={"filepath": "a.txt"}).json()["success"], action
    assert git(code / "new", "status", "--porcelain") == "?? a.txt\n"


def test_a_path_that_leaves_the_repository_or_enters_git_is_refused(api, code, repo, post):
    (code / "outside.txt").write_text("outside")
    (repo / "door").symlink_to(code)
    before = fleet.picture(repo)
    paths = (
        "../outside.txt",
        str(code / "outside.txt"),
        "door/outside.txt",
        ".git/config",
        "x/../.GIT",
        "",
        "a\0",
    )
    for path in paths:
        answers = [
            diff(api, path),
            *(post(f"git/{each}", filepath=path) for each in ("stage", "unstage", "discard")),
        ]
        assert {(each["success"], each["code"]) for each in answers} == {(False, "PATH_REFUSED")}, path
    assert not post("git/discard", filepath=".")["success"]
    assert (fleet.picture(repo), (code / "outside.txt").exists()) == (before, True)
    assert post("git/stage", filepath=str(repo / "door"))["success"]


def test_a_name_that_is_not_utf8_is_spelled_out_and_works(repo, post):
    (file := repo / os.fsdecode(b"caf\xe9.txt")).write_text("a")
    (listed,) = post("git-status")["untracked_files"]
    discarded = post("git/discard", filepath=listed["path"])
    assert (listed["path"], discarded["deleted"], file.exists()) == (r"caf\xe9.txt", True, False)
    assert post("git/undo", undo_id=discarded["undo_id"])["success"]
    assert file.read_text() == "a"


def test_a_held_index_lock_stops_writes_and_is_never_deleted(api, repo, post):
    (repo / "new.txt").touch()
    (lock := repo / ".git" / "index.lock").touch()
    assert post("git-status")["changed_count"] == 1
    for route in ("git/stage", "git/discard", "git-commit", "git-stash", "git-pull"):
        refused = post(route, filepath="new.txt", message="Work")
        assert (refused["success"], "index.lock" in refused["message"]) == (False, True)
    assert lock.exists()
    assert (repo / "new.txt").exists()


def test_masses_of_untracked_files_collapse_and_are_capped(repo, post):
    (repo / "cache").mkdir()
    names = [f"{folder}{number}" for folder in ("", "cache/") for number in range(tree.MAX_LISTED + 5)]
    subprocess.run(["touch", *names], cwd=repo, check=True)
    status = post("git-status")
    assert (len(status["untracked_files"]), status["truncated"]) == (tree.MAX_LISTED, True)
    assert status["changed_count"] == tree.MAX_LISTED + 6


def test_a_running_kanban_worker_must_be_acknowledged(user, api, repo, post):
    board = Board(user.root)
    card = board.call(
        "create_task", title="Fix the cart", assignee="coder", workspace_kind="dir", workspace_path=str(repo)
    )
    (repo / "app.py").write_text("the worker's edit")
    assert post("git-status")["workers"] == []
    board.call("claim_task", card)
    assert post("git-status")["workers"][0]["card"] == card
    refused = post("git/discard", filepath="app.py")
    assert (refused["code"], "Fix the cart" in refused["error"]) == ("WORKER_RUNNING", True)
    assert "kanban worker" in api.post("/projects/pull-all").json()["results"][0]["message"]
    assert post("git/stage?despite_worker=true", filepath="app.py")["success"]
    git(repo, "worktree", "add", ".worktrees/card")
    sql(board.path, f"UPDATE tasks SET workspace_path = '{repo}/.worktrees/card'")
    assert post("git/unstage", filepath="app.py")["success"]


def test_a_conflict_is_neither_hidden_nor_committed(user, api, code):
    merging = user.repo("code/app", merging=True)
    for route in ("git/unstage", "git/discard", "git-commit", "git-stash"):
        assert not api.post(f"/projects/app/{route}", json={"filepath": "README.md", "message": "M"}).json()[
            "success"
        ]
    assert "<<<<<<<" in diff(api, "README.md")["worktree_diff"]
    (merging / "README.md").write_text("resolved\n")
    api.post("/projects/app/git/stage", json={"filepath": "README.md"})
    assert api.post("/projects/app/git-commit", json={"message": "Merge"}).json()["success"]
    assert len(git(merging, "log", "-1", "--format=%p").split()) == 2


def test_a_repository_that_works_in_another_folder_is_not_changed(code, repo, post):
    commit(repo, "More")
    git(repo, "config", "core.worktree", str(code))
    assert post("git-stash")["code"] == "NOT_ITS_OWN_FOLDER"


def test_a_nested_repository_is_called_one(api, repo, post):
    git(repo, "init", "nested")
    assert post("git-status")["untracked_files"] == [{"path": "nested/", "is_repository": True}]
    assert diff(api, "nested/")["message"] == "nested is a repository of its own."
