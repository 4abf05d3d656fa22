"""Clones that keep their refs, their objects or their git folder otherwise than most."""

import pytest

from tests.rig import fleet, kinds
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.reviews import Work

LOCAL_SUBMODULES = ("-c", "protocol.file.allow=always")


@pytest.fixture
def source(user):
    """A clone outside the watched folder, whose remote the others are made from."""
    return kinds.make("plain", user.user_home / "elsewhere" / "source")


@pytest.fixture
def address(source):
    return fleet.remote_of(source).as_uri()


@pytest.fixture
def press(api, code):
    return lambda route, **body: api.post(f"/projects/app/{route}", json=body).json()


def test_a_mirror_keeps_its_commits_through_a_fetch_and_closes_its_row(today, code, source, address, press):
    git(code, "clone", "--mirror", address, "app")
    git(code / "app", "worktree", "add", str(tree := code.parent / "tree"), "main")
    commit(tree, "Ours")
    git(tree, "switch", "-c", "other", "HEAD^")
    fleet.commit_elsewhere(source)
    assert press("git/fetch")["success"]
    assert "1 commit on no remote (main, diverged" in today.reasons()["app"][0]
    today.act("merge")
    today.act("push")
    assert (today.rows(), "Ours" in git(fleet.remote_of(source), "log")) == ([], True)


def test_a_bare_clone_never_takes_its_own_commits_for_the_remotes(today, code, address, press):
    git(code, "clone", "--bare", address, "app")
    git(code / "app", "branch", "gone")
    git(code / "app", "worktree", "add", str(tree := code.parent / "tree"), "main")
    git(tree, "branch", "-D", "gone")
    assert today.rows(sweep=True) == []
    commit(tree, "Ours")
    git(tree, "gc")
    git(tree, "branch", "-m", "trunk")
    assert "on no remote (trunk)" in today.reasons(sweep=True)["app"][0]
    press("git/fetch")
    assert today.reasons() == {"app": ["1 commit on no remote (trunk)"]}


def test_a_checkout_of_a_fetched_tag_is_no_risk_and_one_of_the_owners_is(today, code, source, address):
    git(source, "tag", "v1")
    git(source, "push", "--tags")
    git(code, "clone", "--single-branch", "--branch=v1", address, "app")
    assert today.rows(sweep=True) == []
    commit(code / "app", "Ours")
    git(code / "app", "tag", "v2")
    assert "on no remote (no branch)" in today.reasons(sweep=True)["app"][0]


def test_a_treeless_clone_pulls_and_a_blobless_sparse_one_stashes(code, source, address, press, api):
    git(code, "clone", "--filter=tree:0", address, "app")
    fleet.commit_elsewhere(source)
    assert press("git-pull")["added_commits"] == 1
    git(code, "clone", "--filter=blob:none", "--sparse", address, "thin")
    (code / "thin" / "README.md").write_text("edited")
    assert api.post("/projects/thin/git-stash").json()["success"]


def test_a_submodule_shows_its_work_from_a_worktree_and_says_when_it_is_left_behind(today, code, press):
    repo = kinds.make("submodule", code / "app")
    git(repo, "worktree", "add", str(side := code.parent / "side"))
    git(side, *LOCAL_SUBMODULES, "submodule", "update", "--init")
    git(side / "library", "switch", "-c", "fix")
    commit(side / "library", "Only here")
    git(side, "commit", "-am", "Move the library")
    git(side, "push", "origin", "side:main")
    assert today.reasons(sweep=True) == {"library": ["1 commit on no remote (fix)"]}
    git(side / "library", "push", "origin", "fix")
    git(repo, "config", "fetch.recurseSubmodules", "no")
    assert "run: git submodule update" in press("git-pull")["message"]


def test_a_merge_lands_in_the_folder_whose_git_folder_is_elsewhere(user, api, code, address):
    git(code, "clone", f"--separate-git-dir={code.parent / 'apart.git'}", address, "app")
    user.profile("coder")
    work = Work(Board(user.root), code / "app", workspace_path=str(code / "app" / ".worktrees" / "card"))
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    (row,) = [each for each in api.get("/today").json()["items"] if each["feature"] == "review"]
    api.get("/today/detail", params={"id": row["id"]})
    api.post("/today/act", json={"id": row["id"], "action": "merge", "revision": row["revision"]})
    assert ((code / "app" / "export.py").exists(), (code.parent / "apart.git" / "export.py").exists()) == (
        True,
        False,
    )


def test_a_branch_whose_older_commits_are_gone_is_not_called_restored(code, source, address, press):
    git(code, "clone", "--depth=1", address, "app")
    git(repo := code / "app", "switch", "-c", "side")
    commit(repo, "Ours")
    git(repo, "switch", "main")
    undo_id = press("git/branches/delete", branch="side")["undo_id"]
    for name in ("one", "two"):
        fleet.commit_elsewhere(source, name=name)
    for command in (
        "fetch --depth=1",
        "reset --hard origin/main",
        "reflog expire --expire=now --all",
        "gc --prune=now",
    ):
        git(repo, *command.split())
    assert "--unshallow" in press("git/undo", undo_id=undo_id)["message"]
    git(repo, "fetch", "--unshallow")
    assert press("git/undo", undo_id=undo_id)["success"]
    git(repo, "fsck")


def test_a_repository_that_comes_into_a_watched_folder_is_seen_before_the_next_sweep(today, code):
    (code / "app").mkdir()
    assert today.rows(sweep=True) == []
    git(code / "app", "init")
    commit(code / "app", "Start")
    assert today.reasons() == {"app": ["no remote (1 commit)"]}


@pytest.mark.parametrize("option", ["--bare", "--depth=1"])
def test_what_a_clone_was_made_with_is_at_risk_once_its_remote_is_another(
    today, code, address, press, tmp_path, option
):
    git(code, "clone", option, address, "app")
    git(code / "app", "worktree", "add", "--detach", str(code.parent / "tree"))
    assert today.rows(sweep=True) == []
    git(tmp_path, "init", "--bare")
    undo_id = press("git/remotes/change", url=str(tmp_path))["undo_id"]
    assert "on no remote (main" in today.reasons()["app"][0]
    press("git/undo", undo_id=undo_id)
    assert today.rows() == []


def test_a_bare_clone_still_fetches_every_branch_after_a_pull(today, code, source, address, press):
    git(source, "switch", "-c", "feature")
    commit(source, "A feature", "feature.txt")
    git(source, "push", "origin", "feature")
    git(code, "clone", "--bare", address, "app/.bare")
    (code / "app" / ".git").write_text("gitdir: ./.bare\n")
    git(code / "app", "worktree", "add", "main")
    assert today.rows(sweep=True) == []
    assert [press(route)["success"] for route in ("git-pull", "git/fetch")] == [True, True]
    assert today.rows(sweep=True) == []


def test_a_push_from_a_mirror_never_moves_another_of_its_branches(today, code, address, press):
    git(code, "clone", "--mirror", address, "app")
    git(code / "app", "worktree", "add", str(folder := code / "app" / "main"), "main")
    git(folder, "switch", "-c", "wip")
    commit(folder, "Only here")
    git(folder, "switch", "main")
    commit(folder, "Ours")
    assert "overwrite your own branch wip" in press("git/push-as", to="wip")["message"]


def test_a_bare_clones_copies_go_with_their_remote(today, code, address, press):
    git(code, "clone", "--bare", address, "app")
    git(code / "app", "worktree", "add", "main")
    assert [press("git/fetch")["success"], press("git/remotes/remove", name="origin")["success"]] == [
        True,
        True,
    ]
    assert git(code / "app", "for-each-ref", "refs/remotes") == ""


def test_a_bare_layout_with_a_sparse_worktree_is_quiet(repo, code, today):
    (top := code / "layout").mkdir()
    git(top, "clone", "--bare", str(fleet.remote_of(repo)), ".bare")
    (top / ".git").write_text("gitdir: ./.bare\n")
    git(top, "config", "remote.origin.fetch", "+refs/heads/*:refs/remotes/origin/*")
    git(top, "fetch")
    for arguments in (("main", "main"), ("-b", "side", "side")):
        git(top, "worktree", "add", *arguments)
    git(top / "side", "sparse-checkout", "set", "docs")
    assert today.reasons(sweep=True) == {}


@pytest.fixture
def two_folders(repo):
    for name in "ab":
        (repo / name).mkdir()
        commit(repo, name, f"{name}/{name}")
    git(repo, "push")


@pytest.mark.parametrize("how", ["git/merge", "git/rebase", "git-pull"])
def test_in_a_sparse_checkout_no_untracked_file_is_overwritten(repo, post, how):
    fleet.commit_elsewhere(repo, name="new.py")
    if how != "git-pull":
        commit(repo, "Mine")
    git(repo, "fetch")
    git(repo, "sparse-checkout", "set", "a")
    (repo / "new.py").write_text("mine")
    assert (post(how)["success"], (repo / "new.py").read_text()) == (False, "mine")


@pytest.mark.parametrize("is_staged", [False, True])
def test_a_stash_gives_back_what_lies_outside_a_sparse_checkout(repo, two_folders, post, is_staged):
    (repo / "b" / "b").write_text("mine")
    if is_staged:
        git(repo, "commit", "-am", "Mine")
    git(repo, "sparse-checkout", "set", "a")
    if is_staged:
        git(repo, "reset", "--soft", "HEAD~")
    assert (post("git-stash")["success"], post("git/stashes/pop")["success"]) == (True, True)
    assert (git(repo, "show", ":b/b") if is_staged else (repo / "b" / "b").read_text()) == "mine"
    assert " D" not in git(repo, "status", "--porcelain") and "MD" not in git(repo, "status", "--porcelain")
    assert post("git-stash")["success"]
    git(repo, "stash", "pop", "--index")
    assert (git(repo, "show", ":b/b") if is_staged else (repo / "b" / "b").read_text()) == "mine"


def test_a_pop_outside_a_sparse_checkout_reverts_nothing_that_came_since(repo, two_folders, post):
    (repo / "b" / "b").write_text("mine")
    (repo / "a" / "a").write_text("staged")
    git(repo, "add", "a")
    git(repo, "sparse-checkout", "set", "a")
    post("git-stash")
    git(repo, "sparse-checkout", "disable")
    git(repo, "mv", "b/b", "b/c")
    git(repo, "commit", "-m", "Rename")
    git(repo, "sparse-checkout", "set", "a")
    post("git/stashes/pop")
    assert git(repo, "show", "stash:b/b") == "mine"


def test_a_submodule_does_not_give_way_to_a_link(repo, clone, post):
    git(repo, "switch", "-c", "linked")
    (repo / "lib").symlink_to("vendor")
    git(repo, "add", "lib")
    git(repo, "commit", "-m", "Link")
    git(repo, "switch", "main")
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(fleet.remote_of(clone("x"))), "lib")
    git(repo, "commit", "-m", "Submodule")
    (repo / "lib" / "mine.py").touch()
    assert "would delete the submodule" in str(
        post("worktrees/checkout", branch="linked", stash=False, force=True)
    )
    assert (repo / "lib" / "mine.py").exists()
