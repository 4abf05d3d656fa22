import shutil
import time

import pytest

from tests.rig.fleet import hook
from tests.rig.repos import commit, git
from tests.rig.reviews import Work


def head(repo, name="main"):
    return git(repo, "rev-parse", name).strip()


def state(repo):
    looks = (
        ["for-each-ref"],
        ["status", "--porcelain=v2", "--branch"],
        ["diff", "HEAD"],
        ["worktree", "list"],
    )
    return [git(repo, *look) for look in looks]


@pytest.mark.parametrize("how", [pytest.param("merge", marks=pytest.mark.every_hermes), "squash"])
def test_a_merge_takes_the_commit_keeps_the_owners_edits_and_is_undone(board, repo, work, today, how):
    (work.folder / "notes.txt").write_text("Not committed\n")
    (repo / "README.md").write_text("Staged\n")
    git(repo, "add", "README.md")
    (repo / "README.md").write_text("Edited again\n")
    work.ask()
    before, start = state(repo), head(repo)
    merged = today.act(how)
    assert git(repo, "log", "-1", "--format=%P").split() == [start, work.tip][: 2 if how == "merge" else 1]
    assert git(repo, "diff", "--name-only", start, "main").split() == ["export.py"]
    assert (board.status(work.card), head(repo, "origin/main")) == ("done", start)
    assert (today.row()["title"], today.actions()) == (
        "Merged: Add the export",
        ["push", "tidy", "undo_merge", "dismiss"],
    )
    tidied = today.act("tidy")
    assert (today.rows(), work.folder.exists(), git(repo, "branch", "--list", "wt/*")) == ([], False, "")
    today.undo(tidied).raise_for_status()
    assert (work.folder / "notes.txt").read_text() == "Not committed\n"
    today.undo(merged).raise_for_status()
    assert (state(repo), today.row()["title"]) == (before, "Not merged: Add the export")


def test_a_commit_that_was_not_shown_is_never_merged(repo, work, today):
    work.ask()
    shown = today.row()
    work.commit("Slip something in", {"other.py": "\n"})
    before = state(repo)
    assert (today.post("merge", shown=shown).json()["code"], state(repo)) == ("ROW_CHANGED", before)


@pytest.mark.parametrize("has_hook", [False, True])
def test_a_conflict_is_refused_with_its_files_and_can_be_sent_back(board, repo, work, today, has_hook):
    if has_hook:
        hook(repo, "commit-msg", "true")
    commit(repo, "Write it another way", "export.py")
    work.ask()
    before = state(repo)
    refused = today.post("merge")
    assert (refused.status_code, "in export.py" in refused.json()["detail"]) == (409, True)
    assert (state(repo), board.status(work.card)) == (before, "blocked")
    assert (today.actions()[0], today.blocks("log")[0]["text"]) == ("send_back", "export.py")
    today.act("send_back")
    files, how_to_ask = board.comments(work.card)[-1].partition("They are in:\n")[2].split("\n\n")
    assert (board.status(work.card), files) == ("ready", "- export.py")
    assert how_to_ask.startswith("To ask for review again, block with `review-required:`")


def test_whatever_stops_a_merge_leaves_everything_as_it_was(board, repo, work, today):
    def refusal():
        before, refused = state(repo), today.post("merge").json()["detail"]
        assert (state(repo), board.status(work.card)) == (before, "blocked")
        return refused

    work.ask()
    (repo / ".git" / "info" / "exclude").write_text("export.py\n")
    (repo / "export.py").write_text("The owner's own, which git ignores\n")
    assert "export.py" in refusal()
    (repo / "export.py").unlink()
    git(repo, "-c", "sequence.editor=echo break >", "rebase", "-i", "HEAD")
    assert "being rebased" in refusal()
    git(repo, "rebase", "--abort")
    git(repo, "config", "gpg.program", "false")
    git(repo, "config", "commit.gpgSign", "true")
    assert "failed to sign" in refusal()
    git(repo, "config", "commit.gpgSign", "false")
    hook(repo, "pre-merge-commit", "test ! -e export.py || { echo The linter says no; exit 1; }")
    assert "The linter says no" in refusal()
    hook(repo, "pre-merge-commit", "true")
    today.act("merge")
    assert head(repo, "main^2") == work.tip
    assert len(git(repo, "worktree", "list").splitlines()) == 2


def test_a_merge_stays_once_it_is_pushed_or_the_base_has_moved(repo, work, today):
    git(repo, "checkout", "-b", "elsewhere")
    shutil.rmtree(work.folder)
    work.ask()
    merged = today.act("merge")
    assert (head(repo, "main^2"), (repo / "export.py").exists()) == (work.tip, False)
    git(repo, "update-ref", "refs/remotes/origin/main", "main")
    assert "has been pushed" in today.undo(merged).json()["detail"]
    git(repo, "checkout", "main")
    commit(repo, "Go on")
    assert ("has moved" in today.undo(merged).json()["detail"], today.actions()) == (
        True,
        ["tidy", "dismiss"],
    )
    today.act("tidy")
    assert git(repo, "branch", "--list", "wt/*") == ""


def test_the_folder_of_a_running_worker_is_left_alone(board, repo, work, today):
    work.ask()
    Work(board, repo, "Work in the main folder", workspace_kind="dir")
    assert today.post("merge").json()["code"] == "WORKER_RUNNING"


def test_undoing_a_merge_saves_what_a_filter_hides_from_git(user, repo, work, today):
    work.ask()
    merged = today.act("merge")
    git(repo, "config", "filter.bare.clean", "sed /^output/d")
    (repo / ".gitattributes").write_text("export.py filter=bare\n")
    with (repo / "export.py").open("a") as file:
        file.write("output 42\n")
    git(repo, "add", "export.py")
    today.undo(merged).raise_for_status()
    assert ((repo / "export.py").exists(), b"output 42" in user.stored_bytes()) == (False, True)


def test_the_list_alone_does_not_show_a_new_commit(work, today, command):
    work.ask()
    number = str(today.row()["number"])
    command("today", "show", number)
    work.commit("Slip something in", {"other.py": "\n"})
    command("today")
    assert f"today show {number}" in command("today", "do", number, "merge").err
    command("today", "show", number)
    assert "Merged" in command("today", "do", number, "merge").words


def test_a_borrowed_folder_keeps_the_workers_branch_when_the_owner_switches(board, repo, today):
    work = Work(board, repo, workspace_kind="dir")
    git(repo, "checkout", "-b", "export")
    tip = work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    git(repo, "checkout", "-b", "mine", "main", at=time.time() + 5)
    commit(repo, "Try something", "mine.txt", at=time.time() + 5)
    (repo / "draft.txt").write_text("The owner's\n")
    assert [each["heading"] for each in today.blocks("diff")] == ["export.py"]
    today.act("merge")
    assert head(repo, "main^2") == tip
    today.act("tidy")
    assert git(repo, "branch", "--format=%(refname:short)").split() == ["main", "mine"]


def test_a_hooks_push_is_told_and_the_next_cards_worktree_stays(board, repo, work, today, tmp_path):
    git(tmp_path, "init", "--bare", "remote.git")
    git(repo, "remote", "set-url", "origin", str(tmp_path / "remote.git"))
    hook(repo, "post-merge", "git push origin main")
    work.ask()
    place = {"workspace_kind": "dir", "workspace_path": str(work.folder)}
    board.call("create_task", title="Document it", assignee="coder", parents=[work.card], **place)
    merged = today.act("merge")
    assert ("hooks pushed it" in merged["message"], merged["undo_id"]) == (True, None)
    assert ("“Document it” is not done" in today.post("tidy").json()["detail"], work.folder.exists()) == (
        True,
        True,
    )
