import shutil

import pytest

from tests.rig import fleet
from tests.rig.kanban import Board
from tests.rig.repos import commit, git


def squashed_worktree(repo, name):
    git(repo, "worktree", "add", "-b", name, folder := f".worktrees/{name}")
    commit(repo / folder, name, f"{name}.txt")
    git(repo, "merge", "--squash", name)
    git(repo, "commit", "-m", f"Squash {name}")
    return repo / folder


def state(repo):
    return git(repo, "for-each-ref", "refs/heads"), git(repo, "worktree", "list", "--porcelain")


def branches(repo):
    return git(repo, "branch", "--format=%(refname:short)").split()


def test_tidy_lists_first_removes_only_what_is_merged_and_is_undone_whole(clone, repo, command):
    done, dirty, gone = (squashed_worktree(repo, name) for name in ("done", "dirty", "gone"))
    (done / ".env").write_text("only here")
    (dirty / "new.txt").touch()
    shutil.rmtree(gone)
    git(repo, "worktree", "add", "-b", "open", ".worktrees/open")
    commit(repo / ".worktrees" / "open", "Not merged")
    git(repo, "branch", "develop")
    git(other := clone("other"), "branch", "old")
    before = state(repo), state(other), fleet.picture(done)
    listed = command("projects", "tidy", "--dry-run").words
    assert "worktree .worktrees/done clean, and merged into main" in listed
    assert "Left alone app worktree .worktrees/dirty it has uncommitted changes" in listed
    assert before == (state(repo), state(other), fleet.picture(done))
    said = command("projects", "tidy").words
    assert "Removed 3 branches and 2 worktrees." in said
    assert (branches(repo), branches(other)) == (["develop", "dirty", "main", "open"], ["main"])
    assert (done.exists(), "prunable" in state(repo)[1]) == (False, False)
    assert "Put back 5" in command("projects", "undo", said.split()[-1]).out
    assert before == (state(repo), state(other), fleet.picture(done))
    assert "no such tidy" in command("projects", "tidy", "--undo").err


@pytest.mark.every_hermes
def test_what_a_card_uses_or_what_changed_after_the_list_stays(user, api, repo):
    board = Board(user.root)
    card = board.call(
        "create_task", title="Fix", assignee="coder", workspace_kind="worktree", workspace_path=str(repo)
    )
    git(repo, "worktree", "add", "-b", f"wt/{card}", f".worktrees/{card}")
    for name in ("moves", "goes", "unticked"):
        git(repo, "branch", name)
    plan = api.post("/projects/tidy/plan").json()
    assert [each["reason"] for each in plan["skipped"]] == ["the card “Fix” is not done"]
    board.call("claim_task", card)
    git(
        repo,
        "branch",
        "--force",
        "moves",
        git(repo, "commit-tree", "-p", "main", "-m", "New", "main^{tree}").strip(),
    )
    ids = [each["id"] for each in (*plan["leftovers"], *plan["skipped"]) if each["name"] != "unticked"]
    done = api.post("/projects/tidy", json={"ids": ids}).json()
    assert done["message"] == "Removed 1 branch. 1 changed since the list was made, and stayed."
    assert [each["reason"] for each in done["kept"]] == ["a worker is running on “Fix”"]
    assert branches(repo) == ["main", "moves", "unticked", f"wt/{card}"]
    git(repo, "branch", "goes", "moves")
    assert api.post("/projects/tidy/undo").json()["code"] == "UNDO_INCOMPLETE"
    git(repo, "branch", "-D", "goes")
    assert api.post("/projects/tidy/undo").json()["restored"] == 1
    board.call("complete_task", card, summary="Done")
    assert api.post("/projects/tidy/plan").json()["skipped"] == []
