"""An ignored risk tells its commits and files apart, so other work of the same size brings it back."""

import json

import pytest

from loose_ends.hermes import homes
from loose_ends.projects import service
from loose_ends.projects.database import DATABASE
from tests.projects.test_as_shown import write
from tests.rig.repos import commit, git


def ignore(today):
    today.rows(sweep=True)
    today.act("ignore")
    assert today.rows(sweep=True) == []


@pytest.mark.parametrize("has_remote", [True, False])
def test_a_new_commit_in_place_of_ignored_ones_is_growth(today, repo, has_remote):
    if not has_remote:
        git(repo, "remote", "remove", "origin")
    for subject in ("One", "Two", "Three"):
        commit(repo, subject)
    ignore(today)
    git(repo, "reset", "--hard", "HEAD~")
    git(repo, "branch", "another-name")
    assert today.rows(sweep=True) == []
    git(repo, *(("push",) if has_remote else ("reset", "--hard", "HEAD~2")))
    git(repo, "branch", "-D", "another-name")
    commit(repo, "New")
    assert len(today.rows(sweep=True)) == 1


def test_a_new_edit_of_a_file_that_was_committed_meanwhile_is_growth(today, repo):
    write(repo, "app.py")
    ignore(today)
    git(repo, "add", "app.py")
    assert today.rows(sweep=True) == []
    git(repo, "commit", "-m", "Done")
    git(repo, "push")
    write(repo, "app.py", text="newer\n")
    assert len(today.rows(sweep=True)) == 1


def test_commits_that_0_3_0_ignored_stay_so_and_are_then_told_apart(today, repo):
    commit(repo, "One")
    project = service.fresh(homes.current(), "app")
    with DATABASE.write(homes.current().data_folder) as db:
        extent = json.dumps({"": 1, "main": 1})
        db.execute("INSERT INTO ignored VALUES (?, 'unpushed', ?, 0)", (project.id, extent))
    assert today.rows(sweep=True) == today.rows(sweep=True) == []
    git(repo, "push")
    commit(repo, "Two")
    assert len(today.rows(sweep=True)) == 1
