import hashlib
import shutil
from pathlib import Path

import pytest

from tests.rig import fleet
from tests.rig.repos import commit, git

ROUTE = "/projects/app/worktrees"


@pytest.fixture
def make(post):
    def made(branch="side", **more):
        worktree = post("worktrees", branch=branch, **more)["worktree"]
        return worktree["id"], Path(worktree["path"])

    return made


@pytest.fixture
def remove(api):
    return lambda worktree_id="", **body: api.request(
        "DELETE", f"{ROUTE}/{worktree_id}".rstrip("/"), json=body
    ).json()


def branch_of(folder):
    return git(folder, "branch", "--show-current").strip()


def test_a_worktree_is_made_on_a_new_a_local_or_a_remote_branch(user, api, repo, post, make):
    commit(repo, "Later")
    git(repo, "branch", "local")
    git(repo, "push", "origin", "main:theirs")
    worktree_id, new = make("fix/cart", base="origin/main")
    assert (new, worktree_id) == (
        repo.parent / "app-fix-cart",
        f"wt_{hashlib.sha256(bytes(new)).hexdigest()[:8]}",
    )
    assert git(new, "log", "--format=%s") == "Start\n"
    assert branch_of(make("local", path="~/trees/mine")[1]) == "local"
    assert "origin/theirs" in git(make("theirs")[1], "status", "-sb")
    for body, code in (
        ({"branch": "main"}, "BRANCH_CHECKED_OUT_ELSEWHERE"),
        ({"branch": "--force"}, "INVALID_BODY"),
        ({"branch": "x", "base": "none"}, "BRANCH_NOT_FOUND"),
        ({"branch": "x", "path": str(new)}, "PATH_EXISTS"),
        ({"branch": "x", "path": str(repo / ".git" / "x")}, "PATH_BLOCKED"),
    ):
        assert post("worktrees", **body)["code"] == code
    assert (len(api.get(ROUTE).json()["worktrees"]), git(repo, "branch", "--list", "x")) == (4, "")


def test_an_action_goes_to_the_worktree_it_names_whatever_is_selected(api, repo, post, make):
    side_id, side = make()
    assert post(f"worktrees/{side_id}/select")["selected_id"] == api.get(ROUTE).json()["current_worktree_id"]
    assert api.get(f"{ROUTE}/branches").json()["current_branch"] == "side"
    for folder in (repo, side):
        (folder / "app.py").write_text("edited")
    assert post(f"worktrees/{side_id}/select")["code"] == "WORKTREE_DIRTY"
    post("git/discard", filepath="app.py")
    assert [post("git-status")["changed_count"], post(f"git-status?worktree={side_id}")["changed_count"]] == [
        0,
        1,
    ]
    assert "belongs in the query" in post("git-commit", message="Aside", worktree=side_id)["error"]
    assert post(f"git-commit?worktree={side_id}", message="Aside")["success"]
    assert (git(side, "log", "-1", "--format=%s"), git(repo, "log", "-1", "--format=%s")) == (
        "Aside\n",
        "Start\n",
    )
    assert post("git/discard?worktree=wt_none", filepath="app.py")["code"] == "WORKTREE_NOT_FOUND"


def test_forced_removal_saves_everything_and_undo_brings_it_back(repo, post, make, remove):
    side_id, side = make()
    (side / ".env").write_text("my keys")
    refused = remove(side_id)
    assert (refused["code"], ".env" in refused["error"]) == ("WORKTREE_DIRTY", True)
    assert remove(side_id, force="false")["code"] == "INVALID_BODY"
    (side / "app.py").write_text("staged")
    git(side, "add", "app.py")
    (side / "app.py").write_text("edited since")
    (side / "README.md").unlink()
    fleet.program(side / "build" / "run", "true")
    (side / "build" / "link").symlink_to(repo)
    before = fleet.picture(side)
    undo_id = remove(side_id, force=True)["undo_id"]
    assert (side.exists(), (repo / "app.py").exists()) == (False, True)
    side.mkdir()
    (side / "other").touch()
    assert post("git/undo", undo_id=undo_id)["code"] == "NEWER_WORK"
    (side / "other").unlink()
    git(repo, "branch", "-D", "side")
    assert post("git/undo", undo_id=undo_id)["success"]
    assert (fleet.picture(side), branch_of(side)) == (before, "side")


def test_edits_that_git_overlooks_are_saved_too(post, make, remove):
    side_id, side = make()
    git(side, "update-index", "--assume-unchanged", "app.py")
    (side / "app.py").write_text("hidden edit")
    assert remove(side_id)["code"] == "WORKTREE_DIRTY"
    post("git/undo", undo_id=remove(side_id, force=True)["undo_id"])
    assert (side / "app.py").read_text() == "hidden edit"


def test_bulk_removal_takes_what_it_safely_can_and_says_why_not(repo, make, remove):
    made = {name: make(name) for name in ("clean", "dirty", "locked", "hermes", "nested", "orphan")}
    (made["dirty"][1] / "new.txt").touch()
    git(repo, "worktree", "lock", str(made["locked"][1]))
    git(made["nested"][1], "init", "build/library")
    git(made["orphan"][1], "checkout", "--detach")
    commit(made["orphan"][1], "On no branch")
    done = remove()
    assert done["removed_ids"] == [made["clean"][0]]
    assert sorted(each["reason"][9:] for each in done["skipped"]) == [
        "DIRTY",
        "IS_CURRENT",
        "LOCKED",
        "PROTECTED",
    ]
    forced = remove(force=True)
    assert (forced["removed_ids"], len(forced["undo_ids"])) == ([made["dirty"][0]], 1)
    assert {each["id"] for each in forced["errors"]} == {made["nested"][0], made["orphan"][0]}


def test_checkout_makes_the_choice_explicit_and_refuses_before_it_stashes(repo, post, make):
    make("taken")
    git(repo, "branch", "side")
    git(repo, "push", "origin", "main:theirs")
    (repo / "app.py").write_text("mine")
    for body, code in (
        ({"branch": "side"}, "WORKTREE_DIRTY"),
        ({"branch": "side", "force": "false"}, "INVALID_BODY"),
        ({"branch": "sdie", "stash": True}, "BRANCH_NOT_FOUND"),
        ({"branch": "-", "stash": True}, "INVALID_BODY"),
        ({"branch": "origin/theirs", "stash": True}, "BRANCH_IS_REMOTE_ONLY"),
        ({"branch": "taken", "stash": True}, "BRANCH_CHECKED_OUT_ELSEWHERE"),
    ):
        assert post("worktrees/checkout", **body)["code"] == code
    assert git(repo, "stash", "list") == ""
    assert post("worktrees/checkout", branch="side", force=True)["previous_branch"] == "main"
    assert (repo / "app.py").read_text() == "mine"
    assert post("worktrees/checkout", branch="origin/theirs", stash=True, create=True)["stashed"]
    assert git(repo, "status", "-sb") == "## theirs...origin/theirs\n"


def test_a_switch_that_fails_gives_the_changes_back_and_no_commit_is_left_behind(repo, post):
    fleet.commit_elsewhere(repo, name=".env")
    git(repo, "fetch", "origin", "main:side")
    (repo / ".env").write_text("my keys")
    (repo / "app.py").write_text("mine")
    before = fleet.picture(repo)
    assert post("worktrees/checkout", branch="side", stash=True)["code"] == "BRANCH_CHECKOUT_FAILED"
    assert fleet.picture(repo) == before
    git(repo, "checkout", "--detach")
    git(repo, "commit", "-am", "On no branch")
    assert post("worktrees/checkout", branch="main", leave_detached=True)["code"] == "WORKTREE_DETACHED"
    assert post("worktrees/checkout", branch="kept", create=True, leave_detached=True)["branch"] == "kept"


def test_one_whose_folder_became_a_link_is_restored_and_one_without_a_commit_stays(repo, make, remove, post):
    (repo / "data").mkdir()
    commit(repo, "Keep data", "data/.gitkeep")
    worktree_id, folder = make()
    shutil.rmtree(folder / "data")
    (folder / "data").symlink_to(repo / "data")
    (folder / "app.py").write_text("mine")
    assert post("git/undo", undo_id=remove(worktree_id, force=True)["undo_id"])["success"]
    assert ((folder / "data").is_symlink(), (folder / "app.py").read_text()) == (True, "mine")
    assert git(repo, "status", "--porcelain", "data") == ""
    git(folder, "checkout", "--orphan", "pages")
    assert "no commit yet" in remove(worktree_id, force=True)["detail"]


def test_a_repair_touches_no_other_worktree(repo, clone, code, today):
    for name in ("review", "moving"):
        git(repo, "worktree", "add", f"../{name}")
    shutil.rmtree(code / "review")
    git(clone("lib"), "worktree", "add", "../review", "-b", "of-lib")
    (code / "moving").rename(code / "moved")
    row = next(each for each in today.rows(sweep=True) if each["actions"][0]["id"] == "repair")
    assert "Repaired 1" in today.act("repair", shown=row)["message"]
    assert (branch_of(code / "review"), branch_of(code / "moved")) == ("of-lib", "moving")
    assert f"{code / 'moved'}\n" in git(repo, "worktree", "list", "--porcelain")


def test_a_pruned_one_returns_detached_if_its_branch_has_moved(repo, code, today):
    git(repo, "worktree", "add", "../feat")
    (code / "feat" / "app.py").write_text("mine")
    today.rows(sweep=True)
    (away := code / ".a" / "b" / "c").mkdir(parents=True)
    (code / "feat").rename(away / "feat")
    today.rows(sweep=True)
    done = today.act("prune")
    commit(repo, "Later", "later.txt")
    git(repo, "branch", "--force", "feat", "main")
    (away / "feat").rename(code / "feat")
    assert "detached" in today.undo(done)["message"]
    assert git(code / "feat", "status", "--porcelain") == " M app.py\n"
    assert git(repo, "rev-parse", "feat") == git(repo, "rev-parse", "main")


def test_an_undo_does_not_take_the_record_of_one_that_was_moved_aside(make, remove, post):
    worktree_id, folder = make()
    (folder / "notes.txt").touch()
    done = remove(worktree_id, force=True)
    make()
    folder.rename(aside := folder.with_name("aside"))
    assert "Repair or prune" in post("git/undo", undo_id=done["undo_id"])["message"]
    assert branch_of(aside) == "side"
