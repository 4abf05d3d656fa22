"""A branch that has diverged from its remote has a way out, and so has a remote that is wrong."""

import shutil

import pytest

from tests.rig import fleet
from tests.rig.repos import commit, git


@pytest.fixture
def diverged(repo):
    commit(repo, "Ours")
    fleet.commit_elsewhere(repo)
    git(repo, "fetch")
    return repo


def offered(today):
    (row,) = today.rows(sweep=True)
    return [action["id"] for action in row["actions"]]


@pytest.mark.parametrize(("way", "parents"), [("merge", 2), ("rebase", 1)])
def test_the_row_says_so_and_each_way_keeps_the_edits_and_is_undone(today, diverged, way, parents):
    assert offered(today)[:3] == ["merge", "rebase", "push_as"]
    assert "diverged" in " ".join(today.reasons()["app"])
    (diverged / "app.py").write_text("staged")
    git(diverged, "add", "app.py")
    before = fleet.whole_picture(diverged)
    today.rows(sweep=True)
    done = today.act(way)
    assert "Nothing was pushed" in done["message"]
    assert len(git(diverged, "log", "-1", "--format=%P").split()) == parents
    assert git(diverged, "status", "--porcelain") == "M  app.py\n"
    assert f"The {way} is undone" in today.undo(done)["message"]
    assert fleet.whole_picture(diverged) == before
    done = today.act(way)
    assert "Pushed main" in today.act("push")["message"]
    assert "has been pushed, so it stays" in today.undo(done)["detail"]


@pytest.mark.parametrize("way", ["merge", "rebase"])
def test_a_conflict_is_refused_with_its_files_and_offers_a_chat(today, repo, way):
    commit(repo, "Ours", "app.py")
    fleet.commit_elsewhere(repo, name="app.py")
    git(repo, "fetch")
    before = fleet.whole_picture(repo)
    today.rows(sweep=True)
    assert "conflicts with origin/main in app.py" in today.act(way)["detail"]
    assert fleet.whole_picture(repo) == before
    chat = today.rows()[0]["actions"][0]
    assert (chat["kind"], chat["folder"], "- app.py" in chat["text"]) == ("new_chat", str(repo), True)


def test_whatever_stops_it_leaves_everything_as_it_was(diverged, post):
    def refusal(way):
        before, answer = fleet.whole_picture(diverged), post(f"git/{way}")
        assert (answer["success"], fleet.whole_picture(diverged)) == (False, before)
        return answer["message"]

    (diverged / "theirs.txt").write_text("in the way")
    assert "theirs.txt" in refusal("merge")
    assert "theirs.txt" in refusal("rebase")
    (diverged / "theirs.txt").unlink()
    fleet.hook(diverged, "pre-merge-commit", "echo Not on a Friday; exit 1")
    assert refusal("merge") == "Nothing was merged. One of the repository's hooks refused it: Not on a Friday"
    shutil.rmtree(diverged / ".git" / "hooks")
    git(diverged, "config", "merge.verifySignatures", "true")
    assert "signature" in refusal("merge")
    assert post("git/merge", theirs="0" * 40)["code"] == "BRANCH_MOVED"


def test_a_checkout_that_fails_midway_is_rolled_back_also_in_an_undo(repo, post):
    def fail_on_the_last_file(fails):
        git(repo, "config", "filter.odd.smudge", "false" if fails else "cat")

    (repo / ".gitattributes").write_text("z.bin filter=odd\n")
    git(repo, "add", ".")
    commit(repo, "Add it", "z.bin")
    git(repo, "push")
    commit(repo, "Ours")
    for name in ("added.txt", "app.py", "z.bin"):
        fleet.commit_elsewhere(repo, name=name)
    git(repo, "fetch")
    git(repo, "config", "filter.odd.clean", "cat")
    git(repo, "config", "filter.odd.required", "true")
    fail_on_the_last_file(True)
    before = fleet.picture(repo)
    assert (post("git/merge")["success"], fleet.picture(repo)) == (False, before)
    fail_on_the_last_file(False)
    undo_id, merged = post("git/merge")["undo_id"], fleet.picture(repo)
    fail_on_the_last_file(True)
    assert (post("git/undo", undo_id=undo_id)["success"], fleet.picture(repo)) == (False, merged)
    fail_on_the_last_file(False)
    assert (post("git/undo", undo_id=undo_id)["success"], fleet.picture(repo)) == (True, before)


def test_a_push_under_another_name_takes_only_a_new_one_and_closes_the_risk(today, diverged):
    today.rows(sweep=True)
    assert "has a branch named main already" in today.act("push_as", "main")["detail"]
    assert "Pushed main to origin/mine (1 commit)" in today.act("push_as", "mine")["message"]
    assert git(fleet.remote_of(diverged), "rev-parse", "mine") == git(diverged, "rev-parse", "HEAD")
    assert (today.rows(), git(diverged, "config", "branch.main.merge")) == ([], "refs/heads/main\n")


def test_a_new_remote_that_is_not_empty_is_merged_with_or_removed(today, code, clone):
    theirs = fleet.remote_of(other := clone("other"))
    shutil.rmtree(other)
    git(code, "init", "app")
    commit(code / "app", "Unrelated", "own.txt")
    today.rows(sweep=True)
    today.act("add_remote", str(theirs))
    assert {"merge", "change_remote", "remove_remote"} <= set(offered(today))
    removed = today.act("remove_remote")
    assert git(code / "app", "remote") == ""
    today.undo(removed)
    today.act("merge")
    assert "Pushed main" in today.act("push")["message"]
    assert today.rows() == []


def test_every_door_uses_the_remote_that_replaced_a_vanished_one(today, repo, post, command, tmp_path):
    commit(repo, "Ours")
    shutil.rmtree(fleet.remote_of(repo))
    said = command("projects", "fetch").words
    assert ("is gone" in said, "correct access rights" in said) == (True, False), said
    git(tmp_path, "init", "--bare", "backup.git")
    today.rows(sweep=True)
    today.act("add_remote", str(tmp_path / "backup.git"))
    assert post("git-push")["message"].endswith("Pushed main to backup/main (2 commits).")
    assert (post("git/fetch")["success"], post("git-pull")["success"], today.rows()) == (True, True, [])
    assert command("projects", "fetch").status == 0


def test_a_remote_is_changed_from_the_terminal_and_its_old_branches_no_longer_count(
    today, repo, command, tmp_path
):
    git(tmp_path, "init", "--bare", "new.git")
    before = fleet.whole_picture(repo)
    said = command("projects", "remote", "app", "origin", str(tmp_path / "new.git"))
    assert today.reasons() == {"app": ["1 commit on no remote (main)"]}, said
    assert command("today", "undo").status == 0
    assert (fleet.whole_picture(repo), today.rows()) == (before, [])
