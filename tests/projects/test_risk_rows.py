"""What Today says is at risk is so, and each kind of risk is closed from its row."""

import os
import shutil
import time

import pytest

from loose_ends.core import stamps
from loose_ends.git import merged
from tests.rig import fleet
from tests.rig.repos import commit, git

DAY = 86400


def branch(repo, name, commits=1, at=None):
    git(repo, "switch", "-c", name, "main")
    for number in range(commits):
        commit(repo, f"{name} {number}", f"{name.replace('/', '-')}.txt", at=at)
    git(repo, "switch", "main")


def on_remote(repo):
    return git(fleet.remote_of(repo), "branch", "--format=%(refname:short)").split()


def test_rows_are_ranked_by_how_much_and_how_long_and_name_what_they_are_about(today, api, clone):
    (clone("litter") / ".DS_Store").touch()
    branch(clone("many"), "fix/login", 5)
    branch(clone("old"), "spike", at=time.time() - 100 * DAY)
    branch(clone("new"), "side")
    edited = clone("edited")
    for name in ("a.py", "b.py"):
        (edited / name).touch()
    git(worker := clone("worker"), "worktree", "add", ".worktrees/t_1")
    (worker / ".worktrees" / ".DS_Store").touch()
    assert git(worker, "status", "--porcelain") == "?? .worktrees/\n"
    api.put("/projects/litter/favourite")
    assert list(today.reasons(sweep=True).items()) == [
        ("many", ["5 commits on no remote (fix/login)"]),
        ("old", ["1 commit on no remote (spike)", "at risk for 3 months"]),
        ("new", ["1 commit on no remote (side)"]),
        ("edited", ["2 uncommitted changes (a.py, b.py)"]),
        ("litter", ["1 uncommitted change (.DS_Store)"]),
    ]
    assert today.rows()[0]["detail"] == "~/code/many"


def test_merged_work_is_no_risk_and_is_compared_once_for_each_commit(today, repo, monkeypatch):
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
    for name in ("squashed", "rebased", "open"):
        branch(repo, name, 2)
    git(repo, "merge", "--squash", "squashed")
    git(repo, "commit", "-m", "Squash")
    git(repo, "cherry-pick", "main..rebased")
    git(repo, "branch", "develop")
    assert today.reasons(sweep=True) == {"app": ["5 commits on no remote (main, open)"]}
    git(repo, "push")
    assert today.reasons(sweep=True) == {"app": ["2 commits on no remote (open)"]}
    monkeypatch.setattr(merged, "held", None)
    git(repo, "tag", "moves-a-ref")
    assert today.reasons(sweep=True) == {"app": ["2 commits on no remote (open)"]}
    assert not today.api.get("/today").json()["errors"]


def test_any_branch_is_pushed_or_deleted_and_one_deleted_on_the_remote_is_at_risk_again(today, api, repo):
    for name in ("one", "two", "three"):
        branch(repo, name)
    today.rows(sweep=True)
    assert "one 0" in str(today.detail()["blocks"])
    assert "Pushed one to origin/one" in today.act("push:one")["message"]
    deleted = today.act("delete:two")
    assert (on_remote(repo), today.reasons()) == (["main", "one"], {"app": ["1 commit on no remote (three)"]})
    today.undo(deleted)
    (shown,) = today.rows()
    git(repo, "branch", "--force", "two", "three")
    assert (today.act("push:two", shown=shown)["code"], on_remote(repo)) == ("ROW_CHANGED", ["main", "one"])
    today.act("push:two")
    assert (today.rows(), on_remote(repo)) == ([], ["main", "one", "two"])
    git(fleet.remote_of(repo), "branch", "-D", "one")
    api.post("/projects/app/git/fetch")
    assert today.reasons() == {"app": ["1 commit on no remote (one, deleted on the remote)"]}


def test_a_branch_that_follows_another_name_is_offered_both_ways(today, repo):
    git(repo, "push", "origin", "main:user/fix")
    git(repo, "switch", "-c", "fix", "--track", "origin/user/fix")
    commit(repo, "Fix")
    today.rows(sweep=True)
    assert today.act("push")["code"] == "PUSH_TARGET_UNCLEAR"
    today.act(today.detail()["actions"][0]["id"])
    assert (today.rows(), on_remote(repo)) == ([], ["main", "user/fix"])


def test_changes_are_committed_as_shown_here_and_in_a_worktree_and_detached_work_gets_a_branch(today, repo):
    git(repo, "worktree", "add", "--detach", ".worktrees/t_1")
    for folder in (repo, repo / ".worktrees" / "t_1"):
        (folder / "app.py").write_text(f"in {folder.name}\n")
    today.rows(sweep=True)
    diffs = [block for block in today.detail()["blocks"] if block["type"] == "diff"]
    assert [(each["heading"], each["diff"].splitlines()[-1]) for each in diffs] == [
        ("app.py", "+in app"),
        ("app.py", "+in t_1"),
    ]
    assert today.act("commit", " ")["code"] == "INVALID_INPUT"
    (repo / "unseen.txt").touch()
    assert today.act("commit", "Edit")["code"] == "ROW_CHANGED"
    today.act("commit", "Edit\n\nAnd why")
    assert git(repo, "show", "--name-only", "--format=%s|%b").split() == [
        "Edit|And",
        "why",
        "app.py",
        "unseen.txt",
    ]
    today.act("commit", "Edit there")
    assert today.act("branch", "main")["code"] == "BRANCH_EXISTS"
    today.act("branch", "kept")
    today.act("push:kept")
    today.act("push")
    assert (today.rows(), on_remote(repo)) == ([], ["kept", "main"])


def test_commits_that_only_a_deleted_worktree_holds_are_at_risk_and_are_not_tidied(today, api, repo):
    git(repo, "worktree", "add", "--detach", "../tree")
    commit(repo.parent / "tree", "Almost lost")
    shutil.rmtree(repo.parent / "tree")
    assert today.reasons(sweep=True) == {"app": ["1 commit on no remote (no branch)"]}
    assert api.post("/projects/tidy/plan").json()["leftovers"] == []
    today.act("branch", "found")
    assert today.reasons() == {"app": ["1 commit on no remote (found)"]}
    assert [each["kind"] for each in api.post("/projects/tidy/plan").json()["leftovers"]] == ["gone_worktree"]


def test_a_branch_that_the_remote_refuses_holds_up_no_other(today, repo):
    branch(repo, "side")
    commit(repo, "Ours")
    fleet.commit_elsewhere(repo)
    today.rows(sweep=True)
    assert today.act("push")["detail"].startswith("Did not push main. origin/main has commits")
    assert today.act("push:side")["message"].endswith("Pushed side to origin/side (1 commit).")
    assert today.reasons() == {
        "app": ["1 commit on no remote (main, diverged from origin/main: 1 ahead, 1 behind)"]
    }


def test_an_operation_is_aborted_with_undo_or_continued(today, repo):
    git(repo, "switch", "-c", "other")
    commit(repo, "Theirs")
    git(repo, "switch", "main")
    commit(repo, "Ours")
    git(repo, "push", "--all")
    git(repo, "merge", "other", check=False)
    assert today.reasons(sweep=True)["app"][0] == "merge in progress (1 conflict)"
    assert today.act("continue")["code"] == "CONFLICT"
    aborted = today.act("abort")
    assert today.rows() == []
    today.undo(aborted)
    (repo / "README.md").write_text("Both\n")
    git(repo, "add", ".")
    today.rows(sweep=True)
    assert "Finished the merge" in today.act("continue")["message"]
    assert today.reasons() == {"app": ["1 commit on no remote (main)"]}


def test_a_stash_is_read_dropped_with_undo_and_popped_from_a_terminal(today, repo, command):
    (repo / "app.py").write_text("set aside\n")
    git(repo, "stash")
    number = str(today.rows(sweep=True)[0]["number"])
    assert "+set aside" in command("today", "show", number).out
    command("today", "do", number, "drop")
    assert (today.rows(), git(repo, "stash", "list")) == ([], "")
    command("today", "undo")
    command("today", "do", number, "pop")
    assert today.reasons() == {"app": ["1 uncommitted change (app.py)"]}


@pytest.mark.parametrize("reason", ["no remote", "origin is gone"])
def test_a_remote_is_added_where_there_is_none_or_it_is_gone(today, user, repo, reason):
    if reason == "no remote":
        git(repo, "remote", "remove", "origin")
    shutil.rmtree(fleet.remote_of(repo))
    assert today.reasons(sweep=True) == {"app": [f"{reason} (1 commit)"]}
    git(user.user_home, "init", "--bare", "new.git")
    assert today.act("add_remote", "--upload-pack=x")["code"] == "INVALID_ADDRESS"
    today.act("add_remote", str(user.user_home / "new.git"))
    today.act("push")
    assert (today.rows(), git(user.user_home / "new.git", "log", "--format=%s")) == ([], "Start\n")


def test_a_remote_that_a_fetch_finds_gone_is_a_risk_until_it_is_back(today, api, repo):
    remote = fleet.remote_of(repo)
    git(repo, "config", f"url.{remote}.insteadOf", "https://git.example.com/app")
    git(repo, "remote", "set-url", "origin", "https://git.example.com/app")
    remote.rename(away := remote.with_name("away"))
    assert today.rows(sweep=True) == []
    api.post("/projects/app/git/fetch")
    assert today.reasons() == {"app": ["origin is gone (1 commit)"]}
    away.rename(remote)
    api.post("/projects/app/git/fetch")
    assert today.rows() == []


def test_shallow_and_bare_clones_are_safe_until_they_hold_work(today, api, code, seeded):
    source = fleet.clone(seeded, code.parent / "source")
    commit(source, "Second")
    git(source, "tag", "v1")
    git(source, "push", "origin", "main", "v1", "main:other")
    address = fleet.remote_of(source).as_uri()
    git(code, "clone", "--depth=1", address, "shallow")
    git(code, "clone", "--depth=2", "--branch=v1", address, "tag")
    git(code, "clone", "--bare", address, "bare/.bare")
    (code / "bare" / ".git").write_text("gitdir: ./.bare\n")
    for bare in ("plain.git", "unlinked/.bare"):
        git(code, "clone", "--bare", address, bare)
        git(code / bare, "worktree", "add", "../tree", "other")
    assert (today.rows(sweep=True), api.get("/today").json()["errors"]) == ([], [])
    names = sorted(each["name"] for each in api.get("/projects").json()["projects"])
    assert names == ["bare", "plain.git", "shallow", "tag", "unlinked"]
    git(code / "bare", "worktree", "add", "main")
    (code / "bare" / "main" / "new.txt").touch()
    git(code / "shallow", "switch", "-c", "new")
    commit(code / "shallow", "New")
    assert today.reasons(sweep=True) == {
        "shallow": ["1 commit on no remote (new)"],
        "bare": ["1 uncommitted change (new.txt)"],
    }
    for action, text in (("push", None), ("commit", "Add"), ("push", None)):
        assert "message" in (done := today.act(action, text)), done
    assert (today.rows(sweep=True), on_remote(source)) == ([], ["main", "new", "other"])


def test_an_ignored_risk_is_quiet_until_it_grows_and_is_listed_and_taken_back(today, api, repo, command):
    for name in ("a.txt", "b.txt"):
        (repo / name).touch()
    branch(repo, "side")
    today.rows(sweep=True)
    ignored = today.act("ignore")
    assert today.reasons() == {"app": ["1 commit on no remote (side)"]}
    today.undo(ignored)
    today.act("ignore:unpushed")
    today.act("ignore")
    (repo / "a.txt").write_text("the same file")
    (repo / "b.txt").unlink()
    assert today.rows(sweep=True) == []
    assert "1 commit on no remote (side)" in command("projects", "ignored").words
    (repo / "b.txt").touch()
    assert today.reasons(sweep=True) == {"app": ["2 uncommitted changes (a.txt, b.txt)"]}
    command("projects", "ignore", "app", "uncommitted")
    git(repo, "switch", "side")
    commit(repo, "More")
    assert today.reasons(sweep=True) == {"app": ["2 commits on no remote (side)"]}
    assert api.delete("/projects/app/ignored/unpushed").json()["code"] == "NOT_IGNORED"
    command("projects", "unignore", "app")
    assert (len(today.reasons()["app"]), api.get("/projects/risks/ignored").json()) == (2, {"ignored": []})


def test_no_chat_and_no_agents_shell_changes_a_repository_or_hides_a_risk(today, repo, command, monkeypatch):
    branch(repo, "side")
    (row,) = today.rows(sweep=True)
    assert [each["id"] for each in row["actions"] if "chat" in each["doors"]] == []
    monkeypatch.setitem(os.environ, "HERMES_SESSION_ID", "chat")
    for typed in (
        ("today", "do", row["id"], "push"),
        ("today", "do", row["id"], "ignore"),
        ("projects", "ignore", "app", "unpushed"),
        ("projects", "tidy"),
    ):
        assert "Only the owner" in command(*typed).err
    assert (len(today.rows()), on_remote(repo)) == (1, ["main"])


def test_a_branch_that_follows_a_bare_address_is_not_pushed_elsewhere(today, repo, user):
    git(user.user_home, "init", "--bare", "fork.git")
    git(repo, "switch", "-c", "pr")
    git(repo, "push", "-u", fork := str(user.user_home / "fork.git"), "pr")
    commit(repo, "More")
    today.rows(sweep=True)
    assert "fork.git" in today.act("push")["detail"]
    assert (
        not git(repo, "ls-remote", "origin", "pr") and git(repo, "config", "branch.pr.remote").strip() == fork
    )


def test_a_push_that_one_of_two_addresses_took_says_so(today, repo, user):
    for name in ("first.git", "second.git"):
        git(user.user_home, "clone", "--bare", str(repo), name)
        git(repo, "remote", "set-url", "--add", "--push", "origin", str(user.user_home / name))
    git(user.user_home / "second.git", "config", "receive.hideRefs", "refs/heads")
    commit(repo, "More")
    today.rows(sweep=True)
    assert "first.git has main, but another address" in today.act("push")["detail"]


def test_a_commit_that_takes_back_a_part_of_a_squash_is_not_merged(repo):
    git(repo, "switch", "-c", "work")
    for name in ("notes.txt", "dump.sql"):
        (repo / name).write_text(name)
    git(repo, "add", "-A")
    git(repo, "commit", "-m", "Add both")
    git(repo, "rm", "dump.sql")
    git(repo, "commit", "-m", "Not the dump")
    for squashed, is_merged in (("work", True), ("work^", False)):
        git(repo, "switch", "-C", "base", "main")
        git(repo, "merge", "--squash", squashed)
        git(repo, "commit", "-m", "Squash")
        assert merged.is_merged(repo, "work", "base") == is_merged
    git(repo, "cherry-pick", "work")
    assert merged.is_merged(repo, "work", "base")
