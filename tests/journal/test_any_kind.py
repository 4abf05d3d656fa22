"""The sweep, and each action with its Undo, in every ordinary kind of repository."""

import shutil

import pytest

from loose_ends.journal.checkouts import id_of_worktree
from tests.rig import fleet, kinds
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.reviews import Work


class Project:
    """Presses the workbench's buttons in one folder."""

    def __init__(self, api, repo, folder):
        self.api, self.repo, self.folder = api, repo, folder
        self.standing_risks = []
        self.standing_risks = self.risks()

    def press(self, route, method="POST", **body):
        query = {"worktree": id_of_worktree(self.folder)}
        answer = self.api.request(method, f"/projects/app/{route}", params=query, json=body)
        assert answer.json().get("success", answer.is_success), answer.text
        return answer.json()

    def pictures(self, others):
        return [fleet.whole_picture(self.folder), *(each.exists() and fleet.picture(each) for each in others)]

    def undoes(self, act, *others):
        before = self.pictures(others)
        undo_id = act()["undo_id"]
        assert self.pictures(others) != before
        self.api.post("/today/undo", json={"undo_id": undo_id}).raise_for_status()
        for now, earlier in zip(self.pictures(others), before, strict=True):
            assert now == earlier

    def risks(self):
        self.api.post("/projects/refresh").raise_for_status()
        (found,) = self.api.get("/projects").json()["projects"]
        assert not found["error"]
        return [risk["kind"] for risk in found["risks"] if risk["kind"] not in self.standing_risks]


def changes_and_stashes(app):
    folder = app.folder
    (folder / "src" / "app.py").write_text("staged\n")
    git(folder, "add", "src/app.py")
    (folder / "src" / "app.py").write_text("edited\n")
    (folder / "src" / "new.py").write_text("new\n")
    assert app.risks() == ["uncommitted"]
    today = app.api.get("/today").json()
    assert (today["errors"], today["counts"]["at_risk"]) == ([], 1)
    app.undoes(lambda: app.press("git/discard", filepath="src"))
    before = fleet.picture(folder)
    app.press("git-stash")
    app.undoes(lambda: app.press("git/stashes/drop"))
    app.press("git/stashes/pop")
    assert fleet.picture(folder) == before
    app.press("git-commit", message="Mine", stage_all=True)
    assert app.risks() == ["unpushed"]


def a_diverged_branch(app):
    fleet.commit_elsewhere(app.repo, name="src/theirs.py")
    app.press("git/fetch")
    app.undoes(lambda: app.press("git/merge"))
    app.undoes(lambda: app.press("git/rebase"))
    app.undoes(lambda: app.press("git/remotes/change", url="https://127.0.0.1:1/app.git"))
    app.press("git/rebase")
    assert app.press("git-push")["message"].endswith("(1 commit).")
    assert app.risks() == []


def a_half_done_rebase(app):
    git(app.folder, "switch", "-c", "rival", "HEAD^")
    commit(app.folder, "Another way", "src/app.py")
    git(app.folder, "rebase", "main", check=False)
    app.undoes(lambda: app.press("git/operation", step="abort"))
    app.press("git/operation", step="abort")
    app.press("worktrees/checkout", branch="main")
    app.undoes(lambda: app.press("git/branches/delete", branch="rival"))
    app.press("git/branches/delete", branch="rival")


def worktrees(app):
    git(app.folder, "worktree", "add", str(side := app.repo.parent.parent / "side"))
    commit(side, "On the side", "src/side.py")
    git(app.folder, "merge", "--no-ff", "--no-edit", "side")
    (side / ".env").write_text("only here")
    plan = app.api.post("/projects/tidy/plan").json()["leftovers"]
    assert [each["kind"] for each in plan] == ["worktree", "branch"]
    app.undoes(
        lambda: app.api.post("/projects/tidy", json={"ids": [each["id"] for each in plan]}).json(), side
    )
    (side / "src" / "app.py").write_text("edited\n")
    app.undoes(lambda: app.press(f"worktrees/{id_of_worktree(side)}", "DELETE", force=True), side)
    shutil.rmtree(side)
    app.undoes(lambda: app.press(f"worktrees/{id_of_worktree(side)}/prune"))


def a_review(app, board):
    # Given a linked worktree, Hermes would have the worker use that.
    work = Work(board, app.folder, workspace_path=str(app.folder / ".worktrees" / "card"))
    # Later Hermes checks it out past the filters, and git then notices that or not, by the clock.
    shutil.rmtree(work.folder / "src")
    git(work.folder, "checkout", "--", "src")
    work.commit("Write the export", {"src/export.py": "rows = 1\n"})
    work.ask()

    def press(action):
        (row,) = [each for each in app.api.get("/today").json()["items"] if each["feature"] == "review"]
        app.api.get("/today/detail", params={"id": row["id"]})
        asked = {"id": row["id"], "action": action, "revision": row["revision"]}
        return app.api.post("/today/act", json=asked).raise_for_status().json()

    before = fleet.picture(app.folder)
    merged = press("merge")
    assert (app.folder / "src" / "export.py").read_text() == "rows = 1\n"
    app.undoes(lambda: press("tidy"), work.folder)
    app.api.post("/today/undo", json={"undo_id": merged["undo_id"]}).raise_for_status()
    assert fleet.picture(app.folder) == before


@pytest.mark.parametrize("kind", kinds.KINDS)
def test_it_is_swept_and_each_action_is_undone_whole(user, api, code, kind):
    if kind == "reftable" and not kinds.has_reftable():
        pytest.skip("Git before 2.45 keeps no refs in tables")
    app = Project(api, code / "app", kinds.make(kind, code / "app"))
    assert app.standing_risks == (["worktrees"] if kind == "moved" else [])
    for part in (changes_and_stashes, a_diverged_branch, a_half_done_rebase, worktrees):
        part(app)
    user.profile("coder")
    a_review(app, Board(user.root))
    if kind == "blobless":
        refused = api.post("/projects/app/git/remotes/remove", json={"name": "origin"}).json()
        assert refused["code"] == "REMOTE_NEEDED"
    else:
        app.undoes(lambda: app.press("git/remotes/remove", name="origin"))
    assert list(code.parent.rglob("*loose-ends-*")) == []
