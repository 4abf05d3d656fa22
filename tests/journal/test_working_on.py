"""After a kill or a failure the owner works on, and the journal never goes by its old plan over that."""

import os
import signal
import time

import pytest

from loose_ends.git import index, run
from loose_ends.git import operations as git_operations
from loose_ends.git import stash as git_stash
from loose_ends.hermes import homes
from loose_ends.journal import undo, worktrees
from loose_ends.journal.checkouts import id_of_worktree
from loose_ends.projects.syncing import diverged
from loose_ends.projects.tidying import removal
from loose_ends.projects.workbench import checkouts, operations, stashes
from tests.rig import fleet
from tests.rig.kills import killed_at
from tests.rig.repos import commit, git
from tests.rig.waiting import wait_until

NEVER = 10**6


@pytest.fixture
def own(repo):
    return checkouts.locate(homes.current(), "app")


def killed_in(module, name, action, after=False):
    """Kills the action as it calls that function, or just as that returns."""

    real = getattr(module, name)

    def die(*given, **named):
        if after:
            real(*given, **named)
        os.kill(os.getpid(), signal.SIGKILL)

    assert killed_at(NEVER, lambda: (setattr(module, name, die), action()))


def history(api):
    return api.get("/projects/undo/copies").json()["copies"]


def start_rebase(repo, *options):
    git(repo, "switch", "-c", "feature")
    commit(repo, "One way")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    commit(repo, "And more", "z.bin")
    git(repo, "rebase", *options, "main", "feature", check=False)


def fail_on(repo, name, fails=True):
    (repo / ".git" / "info").mkdir(exist_ok=True)
    (repo / ".git" / "info" / "attributes").write_text(f"{name} filter=odd\n" if fails else "")
    for key, text in (("smudge", "false"), ("clean", "cat"), ("required", "true")):
        git(repo, "config", f"filter.odd.{key}", text)


@pytest.mark.parametrize("has_applied", [False, True])
def test_a_stash_that_was_popped_stays_popped(api, repo, own, has_applied):
    (repo / "app.py").write_text("mine\n")
    (repo / "notes.md").write_text("new\n")
    before = fleet.picture(repo)
    git(repo, "stash", "--include-untracked")
    killed_in(git_stash, "apply", lambda: stashes.pop(own, None), after=has_applied)
    git(repo, "stash", "drop" if has_applied else "pop")
    assert (history(api), fleet.picture(repo)) == ([], before)


def test_a_second_try_of_an_undo_spares_commits_made_since_the_first(repo, post):
    start_rebase(repo)
    undo_id = post("git/operation", step="abort")["undo_id"]
    fail_on(repo, "z.bin")
    assert not post("git/undo", undo_id=undo_id)["success"]
    fail_on(repo, "z.bin", False)
    commit(repo, "A day of work")
    git(repo, "switch", "main")
    assert post("git/undo", undo_id=undo_id)["code"] == "NEWER_WORK"


def test_a_killed_undo_is_not_finished_over_edits(api, repo, post):
    start_rebase(repo)
    undo_id = post("git/operation", step="abort")["undo_id"]
    killed_in(index, "reset_to", lambda: undo.run(homes.current(), undo_id))
    (repo / "app.py").write_text("edited since")
    git(repo, "add", "app.py")
    before = fleet.whole_picture(repo)
    assert ([each["undo_id"] for each in history(api)], fleet.whole_picture(repo)) == ([undo_id], before)


def test_a_rebase_that_the_owner_finished_is_not_taken_for_the_killed_abort(api, repo, own, post):
    start_rebase(repo)
    killed_in(git_operations, "take", lambda: operations.take_step(own, "abort"))
    git(repo, "add", ".")
    git(repo, "-c", "core.editor=true", "rebase", "--continue")
    (entry,) = history(api)
    assert "interrupted, and may not have been done" in entry["summary"]
    assert post("git/undo", undo_id=entry["undo_id"])["code"] == "NEWER_WORK"


def test_a_bare_undo_does_not_reach_past_a_killed_action(repo, own, command):
    command("projects", "remote", "app", "origin", "--remove")
    start_rebase(repo)
    killed_in(git_operations, "take", lambda: operations.take_step(own, "abort"), after=True)
    refusal = command("today", "undo").err
    assert (git(repo, "remote"), command("today", "undo", refusal.split()[-1]).status) == ("", 0)
    assert "rebase in progress" in git(repo, "status")


def test_a_skip_is_undone_with_the_branches_stacked_under_it_and_tells_of_a_failed_checkout(repo, post):
    git(repo, "switch", "-c", "low")
    commit(repo, "Low", "low.txt")
    git(repo, "switch", "-c", "high")
    commit(repo, "One way")
    commit(repo, "After it", "z.bin")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, "rebase", "--update-refs", "main", "high", check=False)
    before = fleet.whole_picture(repo)
    assert post("git/undo", undo_id=post("git/operation", step="skip")["undo_id"])["success"]
    assert fleet.whole_picture(repo) == before
    fail_on(repo, "z.bin")
    assert post("git/operation", step="skip")["code"] == "HALF_DONE"


def test_the_next_run_waits_for_the_git_that_a_killed_merge_left(api, repo, own, post, tmp_path):
    commit(repo, "Ours")
    fleet.commit_elsewhere(repo)
    git(repo, "fetch")
    before = fleet.whole_picture(repo)
    waits = f"kill -9 $(cat '{tmp_path}/id'); until [ -e '{tmp_path}/go' ]; do sleep 0.02; done"
    fleet.hook(repo, "reference-transaction", f'[ "$1" = prepared ] && grep -q heads/main || exit 0\n{waits}')

    def merge():
        (tmp_path / "id").write_text(str(os.getpid()))
        diverged.join(own, "merge", None, None, None)

    assert killed_at(NEVER, merge)
    try:
        assert [each["code"] for each in api.get("/today").json()["errors"]] == ["ACTION_INTERRUPTED"]
        assert post("git-stash")["code"] == "REPOSITORY_BUSY"
    finally:
        (repo / ".git" / "hooks" / "reference-transaction").unlink()
        (tmp_path / "go").touch()
    wait_until(lambda: api.get("/today").json()["errors"] == [], "the end of that git")
    assert git(repo, "status", "--porcelain") == ""
    assert post("git/undo", undo_id=history(api)[0]["undo_id"])["success"]
    assert fleet.whole_picture(repo) == before


def test_a_killed_removal_leaves_a_record_that_another_worktree_has_taken(api, repo, own, tmp_path):
    git(repo, "worktree", "add", "--detach", str(first := tmp_path / "one" / "tree"))
    killed_in(worktrees, "_delete_record", lambda: removal.remove(own, id_of_worktree(first), True))
    git(repo, "worktree", "prune")
    git(repo, "worktree", "add", "--detach", str(second := tmp_path / "two" / "tree"))
    assert (len(history(api)), git(second, "status", "--porcelain")) == (1, "")


def test_a_worktree_comes_back_with_its_modes_or_not_at_all(api, repo, tmp_path, post):
    git(repo, "worktree", "add", str(side := tmp_path / "side"))
    side.chmod(0o700)
    (side / "app.py").chmod(0o600)
    before = fleet.picture(side)
    undo_id = api.delete(f"/projects/app/worktrees/{id_of_worktree(side)}").json()["undo_id"]
    fail_on(repo, "app.py")
    assert (post("git/undo", undo_id=undo_id)["success"], side.exists()) == (False, False)
    fail_on(repo, "app.py", False)
    assert post("git/undo", undo_id=undo_id)["success"]
    assert (fleet.picture(side), side.stat().st_mode & 0o777) == (before, 0o700)


def test_what_a_filter_kept_out_of_a_stash_outlives_its_worktree(user, api, repo, post, tmp_path):
    git(repo, "config", "filter.bare.clean", "sed /^#/d")
    (repo / ".gitattributes").write_text("app.py filter=bare\n")
    git(repo, "add", ".")
    git(repo, "commit", "-m", "Strip the outputs")
    git(repo, "worktree", "add", str(side := tmp_path / "side"))
    (side / "app.py").write_text("code\n# output\n")
    api.post("/projects/app/git-stash", params={"worktree": id_of_worktree(side)})
    git(repo, "worktree", "remove", str(side))
    user.age_journal()
    assert (len(history(api)), post("git/stashes/pop")["success"]) == (1, True)
    assert (repo / "app.py").read_text() == "code\n# output\n"


def test_a_restored_branch_still_tells_where_it_began(repo, post):
    git(repo, "branch", "side", "origin/main", at=1_700_000_000)
    began = git(repo, "reflog", "--date=unix", "side")
    post("git/undo", undo_id=post("git/branches/delete", branch="side")["undo_id"])
    assert git(repo, "reflog", "--date=unix", "side") == began


def test_a_merge_that_the_owner_made_after_a_killed_abort_is_not_taken_for_its_result(api, repo, own, post):
    start_rebase(repo)
    git(repo, "rebase", "--abort")
    git(repo, "switch", "-c", "finished")
    commit(repo, "Finished", "other.txt")
    git(repo, "switch", "feature")
    git(repo, "merge", "main", check=False)
    killed_in(git_operations, "take", lambda: operations.take_step(own, "abort"), after=True)
    git(repo, "merge", "finished")
    assert post("git/undo", undo_id=history(api)[0]["undo_id"])["code"] == "NEWER_WORK"


@pytest.mark.parametrize("resolves", [False, True])
def test_a_killed_skip_is_undone_from_the_next_conflict_unless_that_is_resolved(
    api, repo, own, post, resolves
):
    git(repo, "switch", "-c", "feature")
    commit(repo, "One way")
    commit(repo, "One way", "app.py")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    commit(repo, "Another way", "app.py")
    git(repo, "rebase", "main", "feature", check=False)
    before = fleet.whole_picture(repo)
    killed_in(run, "_failure", lambda: operations.take_step(own, "skip"))
    if resolves:
        (repo / "app.py").write_text("resolved")
        before = fleet.whole_picture(repo)
    assert post("git/undo", undo_id=history(api)[0]["undo_id"])["success"] != resolves
    assert fleet.whole_picture(repo) == before


def test_a_pop_that_git_finished_stays_whole_beside_a_later_edit(api, repo, own):
    for name in ("app.py", "README.md", "notes.md"):
        (repo / name).write_text("one\ntwo\n")
    git(repo, "stash", "--include-untracked")
    killed_in(git_stash, "apply", lambda: stashes.pop(own, None), after=True)
    (repo / "app.py").write_text("one\n")
    before = fleet.picture(repo)
    assert (history(api), fleet.picture(repo)) == ([], before)


@pytest.mark.parametrize("operation", ["merge", "rebase"])
def test_an_edit_that_git_was_told_to_overlook_outlasts_an_abort_and_its_undo(repo, post, api, operation):
    commit(repo, "Add the settings", "config.ini")
    git(repo, "switch", "-c", "rival")
    commit(repo, "One way")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, "update-index", "--assume-unchanged", "config.ini")
    (repo / "config.ini").write_text("only here")
    git(repo, operation, "rival", check=False)
    aborted = post("git/operation", step="abort")
    assert (repo / "config.ini").read_text() == "only here"
    api.post("/today/undo", json={"undo_id": aborted["undo_id"]}).raise_for_status()
    assert ((repo / "config.ini").read_text(), git(repo, "ls-files", "-v", "config.ini")[0]) == (
        "only here",
        "h",
    )


def test_a_forgotten_rebase_is_not_aborted_over_later_commits(repo, post):
    git(repo, "switch", "-c", "rival")
    commit(repo, "One way")
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, "rebase", "rival", check=False)
    git(repo, "checkout", "--force", "main")
    commit(repo, "Go on", "later.txt")
    assert "git rebase --quit" in post("git/operation", step="abort")["message"]
    assert (repo / "later.txt").exists()


@pytest.mark.parametrize("step", ["skip", "continue"])
def test_a_rebase_does_not_go_on_over_an_ignored_file_or_on_another_branch(repo, post, step):
    commit(repo, "Another way")
    git(repo, "switch", "-c", "rival", "HEAD^")
    commit(repo, "One way")
    (repo / ".env").write_text("committed by mistake")
    git(repo, "add", "--force", ".env")
    git(repo, "commit", "-m", "Add it")
    git(repo, "rm", ".env")
    git(repo, "commit", "-m", "Untrack it")
    git(repo, "rebase", "main", check=False)
    (repo / ".env").write_text("only here")
    (repo / "README.md").write_text("resolved\n")
    git(repo, "add", "README.md")
    assert "would overwrite your .env" in post("git/operation", step=step)["message"]
    (repo / ".env").unlink()
    git(repo, "checkout", "--force", "main")
    assert "switched to main" in post("git/operation", step=step)["message"]


@pytest.mark.parametrize(
    ("start", "then"), [(("cherry-pick", "main..rival"), "elsewhere"), (("rebase", "main", "rival"), "v1")]
)
def test_a_forgotten_series_does_not_go_on_where_the_folder_was_switched_to(repo, post, start, then):
    git(repo, "tag", "v1")
    git(repo, "branch", "elsewhere")
    git(repo, "switch", "-c", "rival")
    for name in ("README.md", "two.txt", "three.txt"):
        commit(repo, "One way", name)
    git(repo, "switch", "main")
    commit(repo, "Another way")
    git(repo, *start, check=False)
    git(repo, "commit", "-am", "Resolved")
    git(repo, "checkout", then, at=time.time() + 5)
    assert f"git {start[0]} --quit" in post("git/operation", step="continue")["message"]


@pytest.mark.parametrize("backend", ["--merge", "--apply"])
def test_a_rebase_does_not_put_a_link_over_an_ignored_folder(repo, post, backend):
    commit(repo, "Another way")
    git(repo, "switch", "-c", "rival", "HEAD^")
    commit(repo, "One way")
    (repo / "build").symlink_to("elsewhere")
    git(repo, "add", "build")
    git(repo, "commit", "-m", "Add the link")
    git(repo, "rebase", backend, "main", check=False)
    (repo / "build").mkdir()
    (repo / "build" / "results").write_text("only here")
    assert "would overwrite your build/results" in post("git/operation", step="skip")["message"]
