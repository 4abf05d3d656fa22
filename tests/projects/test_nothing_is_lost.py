"""States in which git's own commands would destroy something that they never show."""

import stat

import pytest

from tests.rig import fleet
from tests.rig.repos import commit, git


def swap_for_folder(repo):
    (repo / "app.py").unlink()
    (repo / "app.py").mkdir()
    (repo / "app.py" / ".env").write_text("my keys")


def hide_an_edit(repo):
    git(repo, "update-index", "--assume-unchanged", "app.py")
    (repo / "app.py").write_text("hidden edit")
    (repo / "README.md").write_text("edited")


def filter_comments(repo):
    git(repo, "config", "filter.bare.clean", "sed /^#/d")
    (repo / ".gitattributes").write_text("app.py filter=bare\n")
    git(repo, "add", ".")
    commit(repo, "Filter comments")


@pytest.mark.parametrize("arrange", [swap_for_folder, hide_an_edit])
def test_a_stash_that_would_lose_a_file_is_refused(repo, post, arrange):
    git(repo, "branch", "side")
    arrange(repo)
    before = fleet.picture(repo)
    assert not post("git-stash")["success"]
    assert post("worktrees/checkout", branch="side", stash=True)["code"] == "STASH_FAILED"
    assert fleet.picture(repo) == before


def test_a_pop_spares_an_ignored_file_and_keeps_a_stash_whose_staging_no_longer_fits(repo, post):
    (repo / ".env").write_text("older")
    (repo / "app.py").write_text("1\ntwo\nthree\n")
    git(repo, "add", "--force", ".env", "app.py")
    post("git-stash")
    (repo / ".env").write_text("newer")
    assert (post("git/stashes/pop")["code"], (repo / ".env").read_text()) == ("PATH_IN_THE_WAY", "newer")
    (repo / ".env").unlink()
    (repo / "app.py").write_text("one\ntwo\n3\n")
    post("git-commit", message="Nearby")
    assert "kept too" in post("git/stashes/pop")["message"]
    assert ((repo / "app.py").read_text(), git(repo, "stash", "list") != "") == ("1\ntwo\n3\n", True)


def test_the_only_copy_of_a_file_is_not_unstaged_away(repo, post):
    (repo / "new.txt").write_text("only staged")
    git(repo, "add", "new.txt")
    (repo / "new.txt").unlink()
    assert {post(f"git/{each}", filepath=".")["code"] for each in ("stage", "unstage")} == {"ONLY_COPY"}
    post("git/undo", undo_id=post("git/discard", filepath="new.txt")["undo_id"])
    assert git(repo, "show", ":new.txt") == "only staged"


def test_staging_everything_leaves_conflicts_and_nested_repositories(user, api, code):
    repo = user.repo("code/app", merging=True, changed=["new.txt"])
    user.repo("code/app/nested")
    assert api.post("/projects/app/git/stage", json={"filepath": "."}).json()["success"]
    assert git(repo, "status", "--porcelain") == "UU README.md\nA  new.txt\n?? nested/\n"


def test_a_commit_of_staged_files_never_becomes_one_of_everything(repo, post):
    (repo / "private.txt").touch()
    assert post("git-commit", message="Work", staged_only=True)["code"] == "NO_CHANGES"


def test_discarding_a_rename_spares_a_new_file_of_the_old_name(repo, post):
    git(repo, "mv", "app.py", "moved.py")
    (repo / "app.py").write_text("another file")
    assert post("git/discard", filepath="moved.py")["code"] == "PATH_IN_THE_WAY"


def test_undo_goes_by_bytes_and_not_by_what_git_sees(repo, post):
    filter_comments(repo)
    git(repo, "config", "core.autocrlf", "true")
    (repo / "app.py").write_text("mine\n")
    post("git/undo", undo_id=post("git/discard", filepath="app.py")["undo_id"])
    assert (repo / "app.py").read_text() == "mine\n"
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    (repo / "app.py").write_text("one\ntwo\nthree\n# newer\n")
    git(repo, "add", "app.py")
    assert post("git/undo", undo_id=undo_id)["code"] == "NEWER_WORK"


def test_a_worktree_comes_back_whole_whatever_filters_hooks_and_flags_did(api, repo, post):
    (repo / "docs").mkdir()
    commit(repo, "Document", "docs/a.md")
    commit(repo, "Configure", "local.cfg")
    filter_comments(repo)
    fleet.hook(repo, "post-checkout", "echo template > .env")
    made = post("worktrees", branch="side")["worktree"]
    side = repo.parent / "app-side"
    (side / "app.py").write_text("one\ntwo\nthree\n# filtered out\n")
    git(side, "add", "app.py")
    git(side, "update-index", "--skip-worktree", "local.cfg")
    (side / "docs" / "a.md").unlink()
    (side / "docs").rmdir()
    (side / "README.md").unlink()
    (side / "README.md").mkdir(mode=0o700)
    for name in (".env", "local.cfg", "docs", "README.md/inside"):
        (side / name).write_text("mine")
    before = fleet.picture(side)
    undo_id = api.request("DELETE", f"/projects/app/worktrees/{made['id']}", json={"force": True}).json()[
        "undo_id"
    ]
    post("worktrees", branch="other", path=str(side))
    assert post("git/undo", undo_id=undo_id)["code"] == "NEWER_WORK"
    git(repo, "worktree", "remove", str(side))
    assert post("git/undo", undo_id=undo_id)["success"]
    assert (fleet.picture(side), stat.S_IMODE((side / "README.md").stat().st_mode)) == (before, 0o700)


def test_commits_on_a_detached_worktree_are_at_risk(api, repo):
    git(repo, "worktree", "add", "--detach", "../tree")
    commit(repo.parent / "tree", "On no branch")
    assert api.get("/projects/app").json()["unpushed_count"] == 1


def test_a_deleted_remote_branch_is_not_called_up_to_date(repo, post):
    git(repo, "switch", "-c", "side", "--track", "origin/main")
    commit(repo, "Aside")
    post("git-push")
    assert post("git-status")["ahead"] == 0
    git(fleet.remote_of(repo), "branch", "-D", "side")
    refused = post("git-pull")
    assert (refused["success"], refused["message"].partition(".")[0]) == (
        False,
        "origin has no branch “side”",
    )
    assert "couldn't find remote ref" in refused["stderr"]


def stop_tracking(repo, name):
    """Makes `side`, which first ignores that file and then conflicts with main."""
    git(repo, "add", name)
    git(repo, "commit", "-m", "Track it")
    git(repo, "switch", "-c", "side")
    git(repo, "rm", name)
    (repo / ".gitignore").write_text(name)
    git(repo, "add", ".gitignore")
    git(repo, "commit", "-m", "Ignore it")
    commit(repo, "Theirs", "app.py")
    git(repo, "switch", "main")
    commit(repo, "Ours", "app.py")


@pytest.mark.parametrize(
    "script",
    [
        "git cherry-pick main..side",
        "git format-patch --stdout main..side | git am -3",
        "git switch --detach; git rebase side",
        "git merge side",
    ],
)
def test_an_abort_saves_the_ignored_file_that_it_overwrites(user, repo, today, script):
    (repo / "local.cfg").write_text("tracked")
    stop_tracking(repo, "local.cfg")
    user.run("sh", "-c", f'cd "$0"; {script}; printf mine > local.cfg', str(repo))
    done = today.act("abort")
    assert (repo / "local.cfg").read_text() == "tracked"
    today.undo(done)
    assert (repo / "local.cfg").read_text() == "mine"


@pytest.mark.parametrize("operation", ["merge", "rebase"])
def test_an_abort_that_would_delete_an_ignored_folder_is_refused(repo, today, operation):
    (repo / "data").symlink_to("elsewhere")
    stop_tracking(repo, "data")
    git(repo, operation, "side", check=False)
    (repo / "data").mkdir()
    (repo / "data" / "rows").write_text("mine")
    assert "git would delete data" in today.act("abort")["detail"]
    assert (repo / "data" / "rows").read_text() == "mine"


def test_an_abort_stays_out_of_a_submodule_whatever_git_is_set_to(repo, clone, today):
    git(
        repo,
        "-c",
        "protocol.file.allow=always",
        "submodule",
        "add",
        str(fleet.remote_of(clone("lib"))),
        "lib",
    )
    (repo / "local.cfg").touch()
    stop_tracking(repo, "local.cfg")
    git(repo, "config", "submodule.recurse", "true")
    git(repo, "merge", "side", check=False)
    (repo / "lib" / "app.py").write_text("mine")
    today.act("abort")
    assert (repo / "lib" / "app.py").read_text() == "mine"


@pytest.mark.parametrize(("operation", "step"), [("merge", "abort"), ("rebase", "abort"), ("rebase", "skip")])
def test_nor_is_a_folder_deleted_that_stands_where_a_tracked_file_was(repo, today, operation, step):
    (repo / "local.cfg").touch()
    stop_tracking(repo, "local.cfg")
    git(repo, operation, "side", check=False)
    (repo / "README.md").unlink()
    (repo / "README.md").mkdir()
    (repo / "README.md" / ".env").write_text("mine")
    assert "git would delete README.md" in today.act(step)["detail"]


@pytest.mark.parametrize("operation", ["merge", "rebase"])
def test_an_abort_is_undone_although_their_branch_made_a_folder_of_a_file(repo, today, operation):
    (repo / "config").write_text("a")
    stop_tracking(repo, "config")
    git(repo, "switch", "side")
    (repo / "config").mkdir()
    (repo / "config" / "base.yml").write_text("b")
    git(repo, "add", "--force", "config")
    git(repo, "commit", "--amend", "--no-edit")
    git(repo, "switch", "main")
    git(repo, operation, "side", check=False)
    (repo / "app.py").write_text("resolved")
    before = fleet.picture(repo)
    assert "Restored" in today.undo(today.act("abort"))["message"]
    assert fleet.picture(repo) == before


def test_a_fetch_that_fails_after_pruning_leaves_the_branch_for_the_next_to_save(repo, api, post):
    git(repo, "switch", "-c", "idea")
    commit(repo, "Idea", "idea.txt")
    git(repo, "push", "origin", "idea")
    git(repo, "switch", "main")
    git(repo, "branch", "-D", "idea")
    git(fleet.remote_of(repo), "branch", "-D", "idea")
    fleet.commit_elsewhere(repo)
    git(repo, "config", "remote.origin.uploadpack", "git -c uploadpack.packObjectsHook=false upload-pack")
    assert not post("git/fetch")["success"]
    git(repo, "config", "--unset", "remote.origin.uploadpack")
    assert "Deleted there: idea" in post("git/fetch")["message"]
    assert len(api.get("/projects/undo/copies").json()["copies"]) == 1
