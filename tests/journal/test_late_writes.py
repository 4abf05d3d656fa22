"""What another process writes during an action, and what a filter hides from git, is never lost."""

import os
import subprocess
import tarfile

import pytest

from loose_ends.journal import scratch, store
from tests.rig import fleet
from tests.rig.repos import commit, git


def write_after(monkeypatch, owner, step, file):
    real = getattr(owner, step)

    def then_write(*given, **named):
        result = real(*given, **named)
        with file.open("a") as opened:
            opened.write("late")
        return result

    monkeypatch.setattr(owner, step, then_write)


def saved(user, undo_id, path):
    with tarfile.open(user.data / "undo" / f"{undo_id}.tar") as tar:
        return tar.extractfile(f"files/{path}").read().decode()


@pytest.mark.parametrize("name", ["app.py", "build/new.log"])
def test_a_worktree_that_is_written_to_after_its_copy_stays_whole(api, repo, post, monkeypatch, name):
    made, side = post("worktrees", branch="side")["worktree"], repo.parent / "app-side"
    (side / "build").mkdir()
    (side / "build" / "old.log").write_text("ignored")
    write_after(monkeypatch, store, "add", side / name)
    refused = api.request("DELETE", f"/projects/app/worktrees/{made['id']}", json={"force": True}).json()
    assert (refused["code"], (side / name).read_text()[-4:]) == ("STILL_CHANGING", "late")
    assert ((side / "build" / "old.log").exists(), api.get("/projects/undo/copies").json()["copies"]) == (
        True,
        [],
    )


def test_a_file_that_is_open_for_writing_is_left_and_its_writer_named(repo, post):
    with (
        (repo / "run.log").open("a") as log,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log) as writer,
    ):
        log.close()
        for refused in (post("git/discard", filepath="run.log"), post("git-stash")):
            assert f"cat (process {writer.pid}) has run.log open" in refused["message"]
    assert ((repo / "run.log").exists(), git(repo, "stash", "list")) == (True, "")


def test_a_file_that_is_written_again_during_its_discard_is_not_overwritten(user, repo, post, monkeypatch):
    (repo / "app.py").write_text("mine")
    write_after(monkeypatch, scratch.Scratch, "take", repo / "app.py")
    done = post("git/discard", filepath="app.py")
    assert "written to app.py again" in done["message"]
    assert ((repo / "app.py").read_text(), saved(user, done["undo_id"], "app.py")) == ("late", "mine")


@pytest.fixture
def notebook(repo):
    git(repo, "config", "filter.bare.clean", "sed /^output/d")
    (repo / ".gitattributes").write_text("*.ipynb filter=bare\n")
    git(repo, "add", ".")
    commit(repo, "cell", "book.ipynb")
    return repo / "book.ipynb"


def test_a_notebooks_outputs_come_back_with_its_stash_however_old(user, api, repo, post, notebook):
    notebook.write_text("cell\noutput 1\nanother cell\n")
    (repo / "new.ipynb").write_text("output 2\n")
    before = fleet.picture(repo)
    assert "saved copy" in post("git-stash")["message"]
    user.age_journal()
    assert len(api.get("/projects/undo/copies").json()["copies"]) == 1
    assert (post("git/stashes/pop")["success"], fleet.picture(repo)) == (True, before)
    assert api.get("/projects/undo/copies").json()["copies"] == []


def test_a_switch_saves_the_outputs_of_a_notebook_that_git_calls_unchanged(api, repo, post, notebook):
    git(repo, "branch", "before", "HEAD~")
    notebook.write_text("cell\noutput 1\n")
    git(repo, "add", ".")
    assert "book.ipynb" in post("worktrees/checkout", branch="before")["note"]
    post("worktrees/checkout", branch="main")
    post("git/undo", undo_id=api.get("/projects/undo/copies").json()["copies"][0]["undo_id"])
    assert notebook.read_text() == "cell\noutput 1\n"


def test_plain_git_pops_our_stash_with_every_kind_of_change(repo, post):
    git(repo, "mv", "app.py", "moved.py")
    (repo / "moved.py").chmod(0o755)
    git(repo, "rm", "--cached", "README.md")
    (repo / "new" / "deep").mkdir(parents=True)
    (repo / "new" / "deep" / os.fsdecode(b"caf\xe9*")).symlink_to("nowhere")
    before = fleet.picture(repo)
    assert post("git-stash")["message"] == "On main: Stashed all changes, untracked files too."
    assert (git(repo, "status", "--porcelain"), (repo / "new").exists()) == ("", False)
    git(repo, "stash", "pop", "--index")
    assert fleet.picture(repo) == before
