"""Every state that the page names has a way out, and the ways that destroy something can be undone."""

import shutil

import pytest

from tests.rig import fleet
from tests.rig.repos import commit, git


def collect_garbage(repo):
    git(repo, "reflog", "expire", "--expire-unreachable=now", "--all")
    git(repo, "gc", "--prune=now")


def start(repo, operation):
    """Stops at a conflict in README.md. Where the operation takes several commits, one more follows."""
    git(repo, "switch", "-c", "side")
    commit(repo, "One way")
    commit(repo, "Also", "also.txt")
    git(repo, "format-patch", "-2", "-o", ".git/patches")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    commit(repo, "Further")
    commands = {
        "merge": ("merge", "side"),
        "rebase": ("rebase", "main", "side"),
        "cherry-pick": ("cherry-pick", "side~1", "side"),
        "revert": ("revert", "HEAD~1"),
        "am": ("am", "-3", *map(str, sorted((repo / ".git" / "patches").iterdir()))),
        "bisect": ("bisect", "start", "HEAD", "HEAD~2"),
    }
    git(repo, *commands[operation], check=False)


def whole_state(repo):
    # The first line quotes the reflog, which grows.
    told = git(repo, "status").partition("\n")[2]
    head = git(repo, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD")
    return fleet.picture(repo), told, git(repo, "for-each-ref"), head


@pytest.mark.parametrize("operation", ["merge", "rebase", "cherry-pick", "revert", "am", "bisect"])
def test_an_operation_is_named_and_its_abort_is_undone_with_the_edits(repo, post, operation):
    start(repo, operation)
    (repo / ("app.py" if operation == "bisect" else "README.md")).write_text("an hour of resolving\n")
    before = whole_state(repo)
    assert post("git-status")["operation"] == operation
    aborted = post("git/operation", step="abort")
    assert (aborted["success"], post("git-status")["operation"]) == (True, None)
    assert post("git/undo", undo_id=aborted["undo_id"])["success"]
    assert whole_state(repo) == before


def test_a_rebase_goes_on_only_once_resolved_and_a_skip_is_undone(repo, post):
    start(repo, "rebase")
    (repo / "also.txt").write_text("untracked, and the branch has one too")
    before = whole_state(repo)
    post("git/undo", undo_id=post("git/operation", step="abort")["undo_id"])
    assert whole_state(repo) == before
    (repo / "also.txt").unlink()
    before = whole_state(repo)
    assert post("git/operation", step="continue")["code"] == "CONFLICT"
    skipped = post("git/operation", step="skip")
    assert skipped["message"] == "On side: Skipped a commit, and the rebase is finished."
    collect_garbage(repo)
    assert (post("git/undo", undo_id=skipped["undo_id"])["success"], whole_state(repo)) == (True, before)
    git(repo, "add", "README.md")
    assert post("git/operation", step="continue")["code"] == "CONFLICT_MARKERS"
    (repo / "README.md").write_text("both ways\n")
    git(repo, "add", "README.md")
    assert post("git/operation", step="continue")["message"] == "On side: Finished the rebase."
    assert git(repo, "log", "-3", "--format=%s", "side").split("\n") == ["Also", "One way", "Further", ""]
    assert post("git/operation", step="abort")["code"] == "NO_OPERATION"


def test_a_cherry_pick_resolved_to_nothing_is_skipped_and_newer_work_stops_the_undo(repo, post):
    start(repo, "cherry-pick")
    git(repo, "checkout", "HEAD", "README.md")
    assert post("git/operation", step="continue")["code"] == "NOTHING_LEFT"
    undo_id = post("git/operation", step="skip")["undo_id"]
    assert ((repo / "also.txt").exists(), post("git-status")["operation"]) == (True, None)
    (repo / "app.py").write_text("newer")
    assert (post("git/undo", undo_id=undo_id)["code"], (repo / "app.py").read_text()) == (
        "NEWER_WORK",
        "newer",
    )


def test_a_stash_that_conflicted_is_backed_out_dropped_and_restored(repo, post):
    (repo / "README.md").write_text("stashed\n")
    (repo / "new.txt").write_text("only in the stash")
    git(repo, "stash", "--include-untracked", "--message=Idea")
    listed = git(repo, "stash", "list", "--format=%H %gs")
    commit(repo, "In its way")
    assert not post("git/stashes/pop")["success"]
    assert post("git/operation", step="abort")["success"]
    dropped = post("git/stashes/drop", hash=listed.split()[0])
    assert (dropped["message"], git(repo, "stash", "list")) == ("Dropped the stash “On main: Idea”.", "")
    collect_garbage(repo)
    assert post("git/undo", undo_id=dropped["undo_id"])["success"]
    assert git(repo, "stash", "list", "--format=%H %gs") == listed
    assert git(repo, "show", "stash^3:new.txt") == "only in the stash"


def test_deleted_branches_come_back_in_any_order_with_their_upstream(repo, post):
    git(repo, "switch", "-c", "first", "--track", "origin/main")
    commit(repo, "Only here")
    git(repo, "switch", "-c", "second")
    commit(repo, "On top")
    assert post("git/branches/delete", branch="second")["code"] == "BRANCH_CHECKED_OUT_ELSEWHERE"
    git(repo, "switch", "main")
    before = git(repo, "branch", "-vv")
    assert post("git/branches/delete", branch="first", hash="0" * 40)["code"] == "STILL_CHANGING"
    ids = [post("git/branches/delete", branch=name)["undo_id"] for name in ("first", "second")]
    assert git(repo, "branch") == "* main\n"
    collect_garbage(repo)
    git(repo, "branch", "first")
    assert post("git/undo", undo_id=ids[0])["code"] == "NEWER_WORK"
    git(repo, "branch", "-d", "first")
    assert all(post("git/undo", undo_id=each)["success"] for each in ids)
    assert git(repo, "branch", "-vv") == before


def test_pruning_saves_the_commits_and_staging_of_a_folder_that_may_come_back(api, repo, post):
    git(repo, "worktree", "add", "--detach", "../tree")
    git(repo, "worktree", "add", "../named")
    commit(tree := repo.parent / "tree", "On no branch")
    (tree / "staged.txt").write_text("only staged")
    git(tree, "add", ".")
    tree.rename(away := repo.parent.parent / "away")
    shutil.rmtree(repo.parent / "named")
    named, detached = api.get("/projects/app/worktrees").json()["gone"]
    assert (named["branch"], detached["branch"]) == ("named", "")
    undo_id = post(f"worktrees/{detached['id']}/prune")["undo_id"]
    assert api.get("/projects/app/worktrees").json()["gone"] == [named]
    collect_garbage(repo)
    assert post("git/undo", undo_id=undo_id)["success"]
    away.rename(tree)
    assert (
        git(tree, "log", "-1", "--format=%s") + git(tree, "show", ":staged.txt")
        == "On no branch\nonly staged"
    )


def test_a_remote_is_added_by_a_real_address_and_then_takes_a_push(repo, post):
    git(repo, "remote", "remove", "origin")
    for address in ("", "--upload-pack=x", "ext::sh -c x", "my app", "https://me:hunter2@example.com/a.git"):
        refused = post("git/remotes", url=address)
        assert (refused["code"], "hunter2" in refused["message"]) == ("INVALID_ADDRESS", False)
    assert post("git/remotes", url=str(fleet.remote_of(repo)))["success"]
    assert post("git/remotes", url="git@example.com:me/app.git")["code"] == "REMOTE_EXISTS"
    assert (post("git-push")["success"], post("git-status")["has_upstream"]) == (True, True)


@pytest.mark.parametrize(
    "script",
    [
        "git -c sequence.editor='sed -i 1s/pick/edit/' rebase -i HEAD~1",
        "git rebase -x false HEAD~1",
        "git rebase side; echo both > app.py; git commit -am Ours",
    ],
)
def test_a_commit_that_is_made_is_not_said_to_be_skipped(user, repo, today, script):
    git(repo, "switch", "-c", "side")
    commit(repo, "Theirs", "app.py")
    git(repo, "switch", "main")
    commit(repo, "Ours", "app.py")
    user.run("sh", "-c", f'cd "$0"; {script}', str(repo), check=False)
    assert "is made already" in today.act("skip")["detail"]


def test_an_abort_names_the_staged_work_that_it_takes(user, repo, today):
    (repo / "app.py").write_text("stashed")
    git(repo, "stash")
    commit(repo, "Ours", "app.py")
    (repo / "new.py").touch()
    git(repo, "add", "new.py")
    git(repo, "stash", "pop", check=False)
    assert "What was staged went too: new.py" in today.act("abort")["message"]


def test_an_undone_abort_knows_which_files_were_conflicts(repo, today, post):
    git(repo, "switch", "-c", "side")
    commit(repo, "Theirs", "app.py")
    git(repo, "switch", "main")
    commit(repo, "Ours", "app.py")
    git(repo, "merge", "side", check=False)
    git(repo, "add", "app.py")
    today.undo(today.act("abort"))
    assert today.act("continue")["code"] == "CONFLICT_MARKERS"
    post("git/unstage", filepath="app.py")
    assert today.act("continue")["code"] == "CONFLICT"
