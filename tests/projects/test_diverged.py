"""A branch that has diverged from its remote has a way out, and so has a remote that is wrong."""

import shutil
import subprocess
import time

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
    assert refusal("merge") == (
        "Nothing was merged. One of the repository's hooks refused it: Not on a Friday. "
        f"That was in a clean checkout. For your own, run: cd '{diverged}' && git merge origin/main"
    )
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


def test_commits_that_were_taken_off_the_remote_are_not_published_again(today, repo):
    commit(repo, "A secret", "secret.env")
    git(repo, "push")
    commit(repo, "Ours")
    git(fleet.remote_of(repo), "update-ref", "refs/heads/main", "main^")
    fleet.commit_elsewhere(repo)
    git(repo, "fetch")
    assert offered(today)[:2] == ["rebase", "merge"]
    assert all("has dropped 1 commit" in each["confirmation"] for each in today.rows()[0]["actions"][:3])
    done = today.act("rebase")
    assert ("It left out 1" in done["message"], git(repo, "log", "--format=%s").split()) == (
        True,
        ["Ours", "Theirs", "Start"],
    )
    today.undo(done)
    today.undo(today.act("remove_remote"))
    assert offered(today)[:2] == ["rebase", "merge"]


def test_a_remote_that_was_only_wound_back_is_said_to_be(today, repo):
    commit(repo, "A secret", "secret.env")
    git(repo, "push")
    git(fleet.remote_of(repo), "update-ref", "refs/heads/main", "main^")
    git(repo, "fetch")
    assert offered(today)[:2] == ["rebase", "push"]
    assert "a force-push took commits of yours off it" in today.reasons()["app"][0]
    today.act("rebase")
    assert (today.rows(), (repo / "secret.env").exists()) == ([], False)


def test_no_force_push_is_suggested_over_the_commits_of_others(today, repo, post):
    fleet.commit_elsewhere(repo)
    git(repo, "pull")
    git(repo, "reset", "--hard", "ORIG_HEAD")
    commit(repo, "Ours")
    assert (offered(today)[0], post("git-status")["divergence"]["caution"]) == ("merge", "")
    git(repo, "pull", "--rebase")
    git(repo, "push")
    git(repo, "commit", "--amend", "-m", "Reworded")
    fleet.commit_elsewhere(repo, name="more.txt")
    git(repo, "fetch")
    assert offered(today)[0] == "merge"
    assert post("git-status")["divergence"]["caution"].endswith("Not all of its commits were made here.")


def test_a_remote_that_was_made_anew_is_unrelated_and_a_rebase_keeps_the_project(today, repo, tmp_path):
    git(tmp_path, "init", "anew")
    commit(tmp_path / "anew", "Another start", "LICENSE")
    git(repo, "remote", "set-url", "origin", str(tmp_path / "anew"))
    git(repo, "fetch")
    assert "no history in common" in today.reasons(sweep=True)["app"][0]
    today.act("rebase")
    assert (repo / "app.py").exists()


def test_an_amend_of_a_pushed_commit_is_at_risk_and_gives_the_command_that_replaces_it(today, repo):
    (repo / "secret.env").touch()
    git(repo, "add", ".")
    commit(repo, "Ours")
    git(repo, "push")
    git(repo, "rm", "secret.env")
    git(repo, "commit", "--amend", "--no-edit")
    assert offered(today)[:4] == ["copy", "merge", "rebase", "push_as"]
    copy, merge, *_ = today.rows()[0]["actions"]
    assert "brings the old ones back" in merge["confirmation"]
    subprocess.run(["sh", "-c", copy["command"]], check=True, capture_output=True)
    assert today.rows(sweep=True) == []


def test_a_shallow_clone_that_has_lost_the_thread_is_not_merged(api, today, code, clone):
    address = fleet.remote_of(source := clone(".source")).as_uri()
    git(code, "clone", "--depth=1", address, "app")
    for name in ("one", "two"):
        fleet.commit_elsewhere(source, name=name)
    git(code / "app", "fetch", "--depth=1")
    assert today.rows(sweep=True) == []
    commit(code / "app", "Ours")
    assert offered(today)[:2] == ["copy", "push_as"]
    assert api.post("/projects/app/git/merge").json()["code"] == "TOO_SHALLOW"


def test_a_branch_in_a_worktree_is_resolved_there_and_never_moved_under_a_lost_one(today, repo, post):
    git(repo, "switch", "--detach")
    git(repo, "worktree", "add", str(side := repo.parent.parent / "side"), "main")
    commit(side, "Ours", "app.py")
    fleet.commit_elsewhere(repo, name="app.py")
    git(repo, "fetch")
    today.rows(sweep=True)
    today.act("merge")
    assert today.rows()[0]["actions"][0]["folder"] == str(side)
    side.rename(side.with_name("moved"))
    assert "has moved. Repair that worktree first" in post("git/rebase", branch="main")["message"]


def test_a_branch_that_only_follows_another_is_joined_in_the_workbench_and_pushed_from_its_row(
    today, repo, post
):
    git(repo, "switch", "-c", "work", "--track", "origin/main")
    commit(repo, "Ours")
    fleet.commit_elsewhere(repo)
    assert post("git-pull")["code"] == "DIVERGED"
    assert (offered(today)[0], post("git-status")["divergence"]["blocks_push"]) == ("push", False)
    fleet.hook(repo, "pre-rebase", '[ "$(git branch --show-current)" != work ]')
    assert post("git/rebase")["code"] == "HOOK_REFUSED"
    assert post("git/merge")["success"]


def test_a_protected_branch_is_pushed_under_another_name_as_often_as_needed(today, repo):
    git(repo, "push", "origin", "main:production")
    fleet.program(
        fleet.remote_of(repo) / "hooks" / "update", '[ "$1" != refs/heads/main ] || ! echo Protected'
    )
    for subject in ("One", "Two"):
        commit(repo, subject)
        today.rows(sweep=True)
        assert "origin refused the push to main: Protected" in today.act("push")["detail"]
        assert "has a branch named production" in today.act("push_as", "production")["detail"]
        assert "Pushed main to origin/mine (1 commit)" in today.act("push_as", "mine")["message"]


def test_what_only_a_vanished_remote_had_is_kept(api, today, repo, tmp_path):
    git(repo, "switch", "-c", "landed")
    commit(repo, "Landed")
    git(repo, "push", "origin", "landed:main")
    git(repo, "switch", "main")
    fleet.commit_elsewhere(repo)
    git(repo, "fetch")
    # A tag is never at risk, so it keeps nothing safe.
    git(repo, "tag", "v1", "origin/main")
    shutil.rmtree(fleet.remote_of(repo))
    assert today.reasons(sweep=True) == {"app": ["origin is gone (3 commits)"]}
    assert api.post("/projects/tidy/plan").json()["leftovers"] == []
    for address in (repo, tmp_path):
        assert today.act("change_remote", str(address))["code"] == "INVALID_ADDRESS"
    git(tmp_path, "init", "--bare")
    before, done = fleet.whole_picture(repo), today.act("change_remote", str(tmp_path))
    assert "kept here, as old-origin/main" in done["message"]
    assert today.reasons()["app"][0].startswith("3 commits on no remote")
    today.undo(done)
    assert fleet.whole_picture(repo) == before


def test_a_colleagues_commit_on_which_a_rebase_ended_is_never_offered_for_replacing(today, repo):
    fleet.commit_elsewhere(repo)
    git(repo, "fetch")
    git(repo, "rebase", "origin/main")
    git(repo, "reset", "--hard", "ORIG_HEAD")
    commit(repo, "Ours")
    assert offered(today)[:2] == ["merge", "rebase"]
    assert "force" not in str(today.rows())


@pytest.mark.parametrize("way", ["our rebase", "a fast-forward"])
def test_an_amend_that_takes_a_file_out_is_noticed_however_the_commit_came_to_the_branch(today, repo, way):
    git(repo, "switch", "-C", "main" if way == "our rebase" else "feature")
    (repo / "secret.txt").write_text("pushed by mistake")
    git(repo, "add", "secret.txt")
    commit(repo, "Ours")
    if way == "our rebase":
        fleet.commit_elsewhere(repo)
        git(repo, "fetch")
        today.rows(sweep=True)
        today.act("rebase")
    else:
        git(repo, "switch", "main")
        git(repo, "merge", "feature")
    git(repo, "push")
    git(repo, "rm", "secret.txt")
    git(repo, "commit", "--amend", "--no-edit")
    assert "--force-with-lease" in str(today.rows(sweep=True))


def test_an_amend_of_a_commit_from_another_machine_is_noticed_and_no_force_is_offered(today, repo):
    fleet.commit_elsewhere(repo, name="secret.txt")
    git(repo, "pull")
    git(repo, "rm", "secret.txt")
    git(repo, "commit", "--amend", "--no-edit", "--allow-empty")
    assert ("You have rewritten" in (said := str(today.rows(sweep=True))), "force" in said) == (True, False)


def test_a_commit_that_was_moved_to_a_branch_and_merged_there_was_not_rewritten(today, repo, post):
    commit(repo, "On main by mistake", "feature.txt")
    git(repo, "branch", "feature")
    git(repo, "reset", "--hard", "HEAD~1")
    commit(repo, "Ours")
    git(repo, "push", "origin", "feature:main", at=time.time() + 5)
    assert (offered(today)[0], post("git-status")["divergence"]["caution"]) == ("merge", "")


def test_an_undone_rebase_is_no_rewriting_of_pushed_commits(repo, today, post):
    commit(repo, "Fix", "fix.txt")
    git(repo, "switch", "-c", "feat", "origin/main")
    commit(repo, "Feature", "feature.txt")
    git(repo, "cherry-pick", "main")
    git(repo, "push", "origin", "feat:main")
    git(repo, "switch", "main")
    before = today.reasons(sweep=True)
    assert "is undone" in today.undo(post("git/rebase"))["message"]
    assert today.reasons(sweep=True) == before
