"""One history of what was done, which every door sees, and which says "Restored" only when it is so."""

import shutil
import subprocess
import sys

import pytest

from loose_ends.git import index
from tests.rig import fleet
from tests.rig.host import CHECKOUT
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.reviews import Work

RELEASE = "4ee4260"


def history(api):
    return api.get("/projects/undo/copies").json()


def test_one_action_is_one_entry_which_any_door_undoes_once(api, repo, post, command):
    for name in ("one", "two"):
        fleet.merged_branch(repo, name)
        git(repo, "worktree", "add", f"../.{name}", name)
    before = fleet.whole_picture(repo)
    for undo in (
        lambda undo_id: command("today", "undo", undo_id).status == 0,
        lambda undo_id: command("projects", "undo", undo_id).status == 0,
        lambda undo_id: api.post("/today/undo", json={"undo_id": undo_id}).is_success,
    ):
        undo_id = api.request("DELETE", "/projects/app/worktrees", json={}).json()["undo_id"]
        assert [each["summary"] for each in history(api)["copies"]] == ["Removed 2 worktrees."]
        assert (undo(undo_id), fleet.whole_picture(repo), undo(undo_id)) == (True, before, False)
    post("git-push")
    assert [(each["is_undone"], each["summary"][:7]) for each in history(api)["others"]] == [
        (False, "Pushed "),
        *[(True, "Removed")] * 3,
    ]


def test_a_bare_undo_in_a_terminal_names_what_the_page_did_and_leaves_it(repo, post, command):
    (repo / "app.py").write_text("mine")
    undo_id = post("git/discard", filepath="app.py")["undo_id"]
    refusal = command("today", "undo").err
    assert ("Discarded the changes to app.py" in refusal, refusal.split()[-1]) == (True, undo_id)
    assert git(repo, "status", "--porcelain") == ""


def test_an_undo_out_of_order_names_the_later_one(repo, post):
    (repo / "new.txt").write_text("mine")
    git(repo, "add", "new.txt")
    before = fleet.picture(repo)
    first, second = (post("git/discard", filepath="new.txt")["undo_id"] for _ in range(2))
    assert (
        f"Undo that first: hermes loose-ends today undo {second}"
        in post("git/undo", undo_id=first)["message"]
    )
    assert [post("git/undo", undo_id=each)["success"] for each in (second, first)] == [True, True]
    assert fleet.picture(repo) == before


def test_restored_is_said_only_once_it_is_read_back(repo, post, monkeypatch):
    (repo / "app.py").write_text("mine")
    git(repo, "add", "app.py")
    before, undo_id = fleet.picture(repo), post("git/discard", filepath="app.py")["undo_id"]
    with monkeypatch.context() as patched:
        patched.setattr(index, "set_stages", lambda *_: None)
        assert "not all restored: app.py" in post("git/undo", undo_id=undo_id)["message"]
    assert (post("git/undo", undo_id=undo_id)["success"], fleet.picture(repo)) == (True, before)


def test_a_deleted_branch_comes_back_after_git_has_collected_its_commits(repo, post):
    git(repo, "switch", "-c", "side")
    commit(repo, "Only here")
    git(repo, "switch", "main")
    before, undo_id = fleet.whole_picture(repo), post("git/branches/delete", branch="side")["undo_id"]
    git(repo, "reflog", "expire", "--expire=now", "--all")
    git(repo, "gc", "--prune=now")
    assert (post("git/undo", undo_id=undo_id)["success"], fleet.whole_picture(repo)) == (True, before)
    git(repo, "fsck")


@pytest.mark.parametrize("restores_index", ["false", "true"])
def test_a_stash_with_an_untracked_file_pops_again_after_its_conflict_is_aborted(repo, post, restores_index):
    git(repo, "config", "stash.index", restores_index)
    (repo / "app.py").write_text("stashed\n")
    (repo / "new.txt").write_text("new\n")
    post("git-stash")
    commit(repo, "Conflicts", "app.py")
    assert "1 conflict" in post("git/stashes/pop")["message"]
    assert post("git/operation", step="abort")["success"]
    git(repo, "reset", "--hard", "HEAD^")
    assert post("git/stashes/pop")["success"]
    assert git(repo, "status", "--porcelain") == " M app.py\n?? new.txt\n"


def test_a_discard_says_when_a_filter_keeps_the_file_modified(repo, post):
    (repo / ".gitattributes").write_text("app.py filter=loud\n")
    git(repo, "config", "filter.loud.clean", "tr a-z A-Z")
    (repo / "app.py").write_text("edited")
    assert "app.py stays modified" in post("git/discard", filepath="app.py")["message"]


_AS_RELEASED = """
from fastapi import FastAPI
from fastapi.testclient import TestClient
from loose_ends.wiring.api import router

app = FastAPI()
app.include_router(router)
api = TestClient(app)

def press(action):
    (row,) = [each for each in api.get("/today").json()["items"] if each["feature"] == "review"]
    api.get("/today/detail", params={"id": row["id"]})
    asked = {"id": row["id"], "action": action, "revision": row["revision"]}
    api.post("/today/act", json=asked).raise_for_status()

api.post("/watch-paths", json={"path": "~/app", "type": "single_repo"}).raise_for_status()
plan = api.post("/projects/tidy/plan").json()
api.post("/projects/tidy", json={"ids": [each["id"] for each in plan["leftovers"]]}).raise_for_status()
assert api.post("/projects/app/git/discard", json={"filepath": "notes.txt"}).json()["success"]
assert api.post("/projects/app/git/stashes/drop").json()["success"]
assert api.post("/projects/app/git/operation", json={"step": "abort"}).json()["success"]
press("merge")
press("tidy")
"""


def test_what_the_last_release_saved_is_undone_whole(user, api, command):
    old = user.user_home / "release"
    old.mkdir()
    packed = subprocess.run(
        ["git", "archive", RELEASE, "loose_ends"], cwd=CHECKOUT, capture_output=True, check=False
    )
    if packed.returncode:
        pytest.skip("This checkout lacks the release's commit")
    subprocess.run(["tar", "-x"], cwd=old, input=packed.stdout, check=True)
    user.profile("coder")
    unwatched, app = user.repo("unwatched"), user.repo("app", merging=True)
    work = Work(Board(user.root), unwatched)
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    (work.folder / "notes.txt").write_text("the worker's")
    (unwatched / ".git" / "info" / "exclude").write_text("notes.txt\n")
    git(app, "branch", "old", "HEAD^")
    git(app, "worktree", "add", str(side := user.user_home / "side"), "-b", "side", "HEAD^")
    (side / "README.md").write_text("stashed")
    git(side, "stash")
    (app / "notes.txt").write_text("mine")

    def pictures():
        return (
            fleet.whole_picture(app),
            fleet.whole_picture(unwatched),
            fleet.picture(work.folder),
            side.exists(),
        )

    before = pictures()
    user.run(sys.executable, "-c", f"import sys; sys.path.insert(0, {str(old)!r})\n{_AS_RELEASED}")
    shutil.rmtree(old)
    entries = history(api)["copies"]
    assert [each["kind"] for each in entries] == [
        "worktree",
        "moved",
        "operation",
        "stash",
        "discard",
        "worktree",
    ]
    assert [command("projects", "undo", each["undo_id"]).err for each in entries] == [""] * 6
    assert pictures() == before
