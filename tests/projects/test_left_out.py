"""A commit of all changes loses nothing that it does not take, and says what it left."""

import pytest

from tests.projects.test_as_shown import write
from tests.rig import fleet
from tests.rig.repos import commit, git


@pytest.fixture(params=["row", "workbench"])
def commit_all(request, today, post):
    def on_the_row():
        today.rows(sweep=True)
        return today.act("commit", "All")["message"]

    if request.param == "row":
        return on_the_row
    return lambda: post("git-commit", message="All", stage_all=True)["message"]


def copies(api):
    return api.get("/projects/undo/copies").json()["copies"]


def stage_and_take_back(repo):
    before = (repo / "app.py").read_text()
    write(repo, "app.py", "deep/gone.txt", text="ONLY STAGED\n")
    git(repo, "add", ".")
    write(repo, "app.py", text=before)
    (repo / "deep/gone.txt").unlink()


def test_what_is_only_staged_is_shown_and_saved(today, api, repo, post, commit_all):
    stage_and_take_back(repo)
    write(repo, "README.md")
    today.rows(sweep=True)
    assert str(today.detail()["blocks"]).count("+ONLY STAGED") == 2
    assert "staged version of app.py, deep/gone.txt differed, and is in a saved copy" in commit_all()
    assert git(repo, "status", "--porcelain") == ""
    assert post("git/undo", undo_id=copies(api)[0]["undo_id"])["success"]
    assert {(repo / name).read_text() for name in ("app.py", "deep/gone.txt")} == {"ONLY STAGED\n"}


@pytest.mark.parametrize("code_given", ["ONLY_STAGED", "hook"])
def test_a_refused_commit_keeps_the_staging_and_no_copy(api, repo, post, code_given):
    stage_and_take_back(repo)
    if code_given == "hook":
        write(repo, "README.md")
        fleet.hook(repo, "pre-commit", "exit 1")
    done = post("git-commit", message="All", stage_all=True)
    assert (done["success"], done["code"] == "ONLY_STAGED") == (False, code_given != "hook")
    assert (git(repo, "show", ":deep/gone.txt"), copies(api)) == ("ONLY STAGED\n", [])


def test_a_file_that_was_just_untracked_is_not_committed(today, repo, commit_all):
    git(repo, "rm", "--cached", "app.py")
    write(repo, "app.py", text="KEY=secret\n")
    today.rows(sweep=True)
    assert "You untracked app.py" in (shown := str(today.detail()["blocks"]))
    assert "secret" not in shown
    assert "You untracked app.py" in commit_all()
    assert git(repo, "status", "--porcelain") == "?? app.py\n"


def test_only_its_own_tick_tracks_a_file_again(repo, post):
    git(repo, "rm", "--cached", "app.py")
    write(repo, "app.py", "new.txt")
    post("git/stage", filepath=".")
    assert git(repo, "status", "--porcelain") == "D  app.py\nA  new.txt\n?? app.py\n"
    post("git/stage", filepath="app.py")
    assert git(repo, "status", "--porcelain") == "M  app.py\nA  new.txt\n"


def test_repositories_inside_are_named_and_alone_get_no_commit(today, repo, clone, post, commit_all):
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(clone("lib")), "lib")
    git(repo, "commit", "-m", "Add lib")
    git(repo, "init", "vendor/nested")
    write(repo, "lib/app.py", "vendor/nested/file", "README.md")
    said = commit_all()
    assert "Committed the changes as" in said
    assert "run git in lib, vendor/nested/." in said
    assert [each["id"] for each in today.rows(sweep=True)[0]["actions"]][:2] == ["push", "open"]
    assert "run git in lib" in str(today.detail()["blocks"])
    assert "run git in lib" in post("git-commit", message="Again")["message"]
    commit(repo / "lib", "Moved")
    assert "Committed the changes as" in commit_all()
