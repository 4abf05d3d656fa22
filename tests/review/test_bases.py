"""A merge goes where the work began, and brings just the worker's own commits."""

import random
import time

import pytest

from loose_ends.review import hooks
from tests.rig.repos import commit, git
from tests.rig.reviews import Work


def files_in(repo, name):
    return set(git(repo, "ls-tree", "--name-only", name).split()) - {"README.md"}


def on_remote_only(repo, branch, name):
    """Gives the remote's branch a commit that the local one lacks."""
    git(repo, "switch", "--detach", "origin/main")
    commit(repo, f"Add {name}", name)
    git(repo, "push", "origin", f"HEAD:refs/heads/{branch}")
    git(repo, "switch", "main")


def written(board, repo, name="export.py", **options):
    work = Work(board, repo, f"Write {name}", **options)
    work.commit(f"Write {name}", {name: "rows = 1\n"})
    return work


@pytest.mark.parametrize("how", ["detached", "by the worker"])
def test_work_that_began_on_a_remote_branch_goes_there_or_where_the_owner_says(board, repo, today, how):
    on_remote_only(repo, "develop", "unreleased.txt")
    if how == "detached":
        git(repo, "switch", "--detach", "origin/develop")
    work = Work(board, repo)
    git(repo, "switch", "main")
    if how == "by the worker":
        git(work.folder, "switch", "-c", "fix", "origin/develop")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    assert (today.action("merge")["label"], "develop (inferred)" in today.words()) == (
        "Merge into develop",
        True,
    )
    assert today.post("set_base", "mian").status_code == 422
    chosen = today.act("set_base", "main")
    assert "1 commit by others that main lacks" in today.action("merge")["confirmation"]
    merged = today.act("merge")
    assert files_in(repo, "main") == {"export.py"}
    assert git(repo, "log", "--format=%an", "main^2", "^origin/main") == "coder\n"
    for each in (merged, chosen):
        today.undo(each).raise_for_status()
    today.act("squash")
    assert (files_in(repo, "main"), files_in(repo, "develop")) == (set(), {"export.py", "unreleased.txt"})


def test_a_base_that_is_behind_is_said_and_fast_forwarded_and_then_pushed(board, repo, work, today):
    on_remote_only(repo, "main", "colleague.txt")
    work.ask()
    assert "1 commit behind origin/main" in today.action("squash")["confirmation"]
    assert today.files() == ["export.py"]
    today.act("squash")
    assert git(repo, "show", "--format=", "--name-only", "main") == "export.py\n"
    assert "Pushed main to origin/main (1 commit)" in today.act("push")["message"]
    assert (files_in(repo / ".git/origin.git", "main"), today.actions()) == (
        {"colleague.txt", "export.py"},
        ["tidy", "dismiss"],
    )


def test_a_push_sends_only_the_base_that_was_shown(repo, work, today):
    work.ask()
    today.act("merge")
    shown = today.row()
    commit(repo, "Not for the remote", "private.txt")
    assert today.post("push", shown=shown).json()["code"] == "ROW_CHANGED"


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_child_goes_into_its_parent_until_that_has_landed(board, repo, today, is_deleted):
    parent = written(board, repo, "schema.sql")
    git(repo, "worktree", "add", "-b", "report", folder := str(repo / ".worktrees/report"), parent.branch)
    child = written(board, repo, "report.py", workspace_path=folder, branch_name="report")
    child.ask()
    assert today.action("merge")["label"] == f"Merge into {parent.branch}"
    git(repo, "merge", "--squash", parent.branch)
    git(repo, "commit", "-m", "The schema, squashed")
    if is_deleted:
        board.call("archive_task", parent.card)
        git(repo, "worktree", "remove", str(parent.folder), check=False)
        git(repo, "branch", "-D", parent.branch, check=False)
    assert f"It began on {parent.branch}" in today.action("merge")["confirmation"]
    assert today.files() == ["report.py"]
    today.act("merge")
    assert files_in(repo, "main") == {"schema.sql", "report.py"}


def test_a_branch_that_the_worker_made_at_its_own_commit_keeps_that(board, repo, work, today):
    git(work.folder, "switch", "-c", "better-name")
    work.commit("Go on", {"more.py": "\n"})
    work.ask()
    assert (today.files(), today.action("merge")["confirmation"]) == (["export.py", "more.py"], None)


def test_the_record_says_where_work_began_when_no_reflog_does(board, repo, today, monkeypatch):
    git(repo, "switch", "-c", "release")
    commit(repo, "Prepare the release", "release.txt")
    work = Work(board, repo)
    with monkeypatch.context() as patched:
        for name, value in {"TASK": work.card, "RUN_ID": "1", "WORKSPACE": str(work.folder)}.items():
            patched.setenv(f"HERMES_KANBAN_{name}", value)
        hooks.on_start("a-chat")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    git(repo, "switch", "main")
    git(repo, "reflog", "expire", "--expire=all", "--all")
    work.ask()
    assert "release (where the work began)" in today.words()


def test_a_commit_of_a_submodule_that_only_the_worktree_has_is_not_merged(user, board, repo, today):
    local = ("-c", "protocol.file.allow=always")
    git(repo, *local, "submodule", "add", str(user.repo("library")), "library")
    git(repo, "commit", "-m", "Add the library")
    work = Work(board, repo)
    git(work.folder, *local, "submodule", "update", "--init")
    commit(work.folder / "library", "Mend the library")
    git(work.folder, "commit", "-am", "Take the mended library")
    work.ask()
    assert "only the worker's folder has" in today.words()
    assert today.post("merge").json()["code"] == "SUBMODULE_NOT_PUSHED"
    git(work.folder / "library", "push", "origin", "HEAD:refs/heads/mended")
    today.act("merge")


def test_a_merge_tells_of_the_outputs_that_it_replaces_and_its_undo_brings_them_back(board, repo, today):
    git(repo, "config", "filter.bare.clean", "sed /^output/d")
    (repo / ".gitattributes").write_text("*.ipynb filter=bare\n")
    (notebook := repo / "a.ipynb").write_text("cell\noutput 42\n")
    git(repo, "add", ".")
    git(repo, "commit", "-m", "Add the notebook")
    written(board, repo, "a.ipynb").ask()
    merged = today.act("merge")
    assert "a.ipynb" in merged["message"]
    today.undo(merged).raise_for_status()
    assert notebook.read_text() == "cell\noutput 42\n"


class History:
    """Lets workers, the owner and a colleague go on at random. A file's name says whose it is."""

    def __init__(self, board, repo, seed):
        self.board, self.repo, self.random, self.serial = board, repo, random.Random(seed), 0
        self.works = []

    def write(self, folder, who):
        self.serial += 1
        own = [each.name for each in folder.glob(f"{who}-*")]
        name = self.random.choice([f"{who}-{self.serial}", *own])
        if own and name in own and self.random.random() < 0.3:
            git(folder, "rm", name)
            git(folder, "commit", "-m", f"Delete {name}")
        else:
            commit(folder, f"Line {self.serial}", name)

    def start(self):
        parents = [each.branch for each in self.works]
        name, start = (
            f"work{len(self.works)}",
            self.random.choice(["main", "origin/main", "origin/develop", *parents * 2]),
        )
        git(self.repo, "worktree", "add", "-b", name, folder := str(self.repo / ".worktrees" / name), start)
        self.works.append(work := Work(self.board, self.repo, name, workspace_path=folder, branch_name=name))
        for _ in range(self.random.randint(1, 3)):
            self.write(work.folder, name)
        work.ask()

    def go_on(self):
        work = self.random.choice(self.works)
        way = self.random.choice(["commit", "commit", "amend", "merge", "owner", "colleague"])
        if way == "merge":
            git(work.folder, "merge", "--no-edit", "main", check=False)
            git(work.folder, "merge", "--abort", check=False)
        elif way == "owner":
            self.write(self.repo, "owner")
        elif way == "colleague":
            on_remote_only(self.repo, "main", f"colleague-{self.serial}")
        self.write(work.folder, work.branch)
        if way == "amend":
            git(work.folder, "commit", "--amend", "-m", "Reworded")


def hunks(diff):
    return [line for line in diff.splitlines() if line[:1] in "+-" and line[:3] not in ("+++", "---")]


@pytest.mark.parametrize("seed", range(4))
def test_what_a_merge_changes_in_the_base_is_the_diff_that_was_shown(board, repo, today, seed):
    on_remote_only(repo, "develop", "unreleased")
    history, merged, taken = History(board, repo, seed), 0, {}
    for _ in range(3):
        history.start()
        history.go_on()
    for _ in range(5):
        rows = [row for row in today.rows() if "merge" in [each["id"] for each in row["actions"]]]
        if not rows:
            history.go_on()
            continue
        row = history.random.choice(rows)
        name = row["title"].rpartition(" ")[2]
        if history.random.random() < 0.3:
            today.act("set_base", "main", row)
            row = next(each for each in today.rows() if each["id"] == row["id"])
        base = today.action("merge", row)["label"].removeprefix("Merge into ")
        detail = today.detail(row)
        shown = [each for each in detail["blocks"] if each["type"] == "diff"]
        done = today.post(history.random.choice(["merge", "squash"]), shown=row)
        if done.is_success:
            merged += 1
            assert git(repo, "diff", "--name-only", f"{base}^", base).split() == [
                each["heading"] for each in shown
            ]
            assert hunks(git(repo, "diff", f"{base}^", base)) == hunks(
                "\n".join(each["diff"] for each in shown)
            )
            # Only a branch that was merged into this one adds files of another's.
            assert {each["heading"].partition("-")[0] for each in shown} <= {name, *taken.get(name, ())}
            taken[base] = {*taken.get(base, ()), name, *taken.get(name, ())}
        else:
            assert done.json()["code"] == "NOTHING_TO_MERGE" and not shown, done.text
        history.go_on()
    assert merged >= 3


@pytest.mark.parametrize("how", ["merge", "rebase"])
def test_another_branchs_commits_that_came_without_a_merge_commit_are_asked_about(board, repo, today, how):
    git(repo, "switch", "-c", "experiment")
    commit(repo, "Try something", "wip.py")
    git(repo, "switch", "main")
    work = Work(board, repo)
    git(work.folder, how, "experiment")
    work.commit("Write the export", {"export.py": "rows = 1\n"})
    work.ask()
    assert "It also brings 1 commit" in today.action("merge")["confirmation"]


def test_a_new_shared_branch_is_a_base_although_main_holds_all_of_it(board, repo, today):
    git(repo, "switch", "-c", "feature/v2")
    git(repo, "push", "--set-upstream", "origin", "feature/v2")
    written(board, repo).ask()
    assert (today.action("merge")["label"], today.action("merge")["confirmation"]) == (
        "Merge into feature/v2",
        None,
    )


def test_a_child_goes_where_its_parent_went_also_once_that_is_removed(board, repo, today):
    git(repo, "switch", "-c", "epic")
    commit(repo, "Begin the epic", "epic.py")
    parent, child = Work(board, repo, "Parent"), Work(board, repo, "Child")
    parent.commit("Parent", {"parent.py": "\n"})
    git(child.folder, "switch", "-c", "child", parent.branch)
    child.commit("Child", {"child.py": "\n"})
    for each in (parent, child):
        each.ask()
    for action in ("squash", "tidy"):
        today.act(action, shown=today.of(parent))
    assert (today.action("merge", today.of(child))["label"], today.files(today.of(child))) == (
        "Merge into epic",
        ["child.py"],
    )


def test_what_was_committed_after_the_worker_left_is_asked_about(work, today):
    work.ask()
    assert today.action("merge")["confirmation"] is None
    work.commit("Another card's", {"other.py": "\n"}, at=time.time() + 5)
    assert "1 commit from before or after this card's worker" in today.action("merge")["confirmation"]


@pytest.mark.parametrize("goes_on", [False, True])
def test_a_card_that_merges_main_back_brings_that(board, repo, today, goes_on):
    git(repo, "branch", "develop")
    commit(repo, "Hotfix", "hotfix.py")
    git(repo, "switch", "develop")
    commit(repo, "Next", "next.py")
    git(repo, "push", "origin", "main", "develop")
    work = Work(board, repo)
    git(work.folder, "merge", "--no-edit", "main")
    if goes_on:
        work.commit("Use it", {"use.py": "import hotfix\n"})
    work.ask()
    assert ("also brings 1 commit" in today.action("merge")["confirmation"], today.files()[0]) == (
        True,
        "hotfix.py",
    )
    today.act("merge")
    assert git(repo, "rev-list", "develop..main") == ""


def test_rebased_commits_stay_its_own_when_they_are_tried_on_another_base(repo, work, today):
    work.commit("More", {"more.py": "\n"})
    commit(repo, "Meanwhile", "other.py")
    git(work.folder, "rebase", "main")
    git(repo, "branch", "develop", work.branch)
    git(repo, "push", "origin", "main", "develop")
    work.ask()
    assert (today.files(), today.action("merge")["confirmation"]) == (["export.py", "more.py"], None)


def test_a_squash_that_was_undone_does_not_return_unasked(board, repo, work, today):
    other = Work(board, repo, "Another")
    other.commit("Other", {"other.py": "\n"})
    work.ask()
    done = today.act("squash")
    git(other.folder, "rebase", "main")
    today.undo(done).raise_for_status()
    other.ask()
    assert "also brings 1 commit" in today.action("merge", today.of(other))["confirmation"]


def as_its_worker(work, monkeypatch, hook):
    with monkeypatch.context() as inside:
        inside.chdir(work.folder)
        inside.setenv("HERMES_KANBAN_TASK", work.card)
        inside.setenv("HERMES_KANBAN_WORKSPACE", str(work.folder))
        inside.setenv("HERMES_KANBAN_RUN_ID", str(work.board.call("get_task", work.card).current_run_id))
        hook()


def test_a_commit_that_the_worker_moved_from_main_to_a_branch_is_its_own(board, repo, today, monkeypatch):
    work = Work(board, repo, workspace_kind="dir")
    as_its_worker(work, monkeypatch, lambda: hooks.on_start(session_id="worker"))
    work.commit("First", {"first.py": "\n"})
    git(repo, "switch", "-c", "feat/export")
    git(repo, "branch", "-f", "main", "origin/main")
    work.commit("Second", {"second.py": "\n"})
    work.ask()
    assert today.files() == ["first.py", "second.py"]


def test_work_that_is_left_only_under_another_name_on_the_remote_keeps_its_row(
    board, repo, today, monkeypatch
):
    work = Work(board, repo)
    as_its_worker(work, monkeypatch, lambda: hooks.on_start(session_id="worker"))
    work.commit("First", {"first.py": "\n"})
    git(work.folder, "push", "origin", "HEAD:refs/heads/feature/export")
    as_its_worker(work, monkeypatch, hooks.before_handover)
    work.finish()
    # As later Hermes does itself.
    git(repo, "worktree", "remove", str(work.folder), check=False)
    git(repo, "branch", "-D", work.branch, check=False)
    assert (today.row()["title"], today.files()) == ("Not merged: Add the export", ["first.py"])


def test_a_child_has_landed_with_the_parent_that_it_went_into(board, repo, work, today):
    child = Work(board, repo, "Child")
    git(child.folder, "switch", "-c", "child", work.branch)
    child.commit("Child", {"child.py": "\n"})
    child.ask()
    work.ask()
    today.act("squash", shown=today.of(child))
    today.act("request_changes", "Rename it.", shown=today.of(work))
    work.start()
    git(work.folder, "mv", "child.py", "kid.py")
    work.commit("Rename it", {"kid.py": "renamed\n"})
    work.ask()
    for action in ("squash", "tidy"):
        today.act(action, shown=today.of(work))
    assert today.of(child)["title"] == "Merged: Child"


def test_an_experiment_does_not_replace_the_branch_that_was_handed_over(work, today):
    git(work.folder, "switch", "-c", "try-faster")
    work.commit("Try it", {"fast.py": "\n"})
    git(work.folder, "switch", work.branch)
    work.ask()
    assert today.files() == ["export.py"]


def test_a_squash_that_was_reverted_comes_again_with_the_card_that_takes_it_in(board, repo, work, today):
    work.ask()
    today.act("squash")
    git(repo, "revert", "--no-edit", "HEAD")
    again = Work(board, repo, "Land it again")
    git(again.folder, "merge", "--no-edit", work.branch)
    again.commit("Use it", {"use.py": "import export\n"})
    again.ask()
    today.act("merge", shown=today.of(again))
    assert (repo / "export.py").exists()


@pytest.mark.parametrize("is_local", [True, False])
def test_what_a_branch_had_before_the_worker_took_it_up_is_asked_about(
    board, repo, today, monkeypatch, is_local
):
    git(repo, "switch", "-c", "pay", at=time.time() - 3600)
    (repo / "pay.py").touch()
    git(repo, "add", ".")
    git(repo, "commit", "-m", "Begin", at=time.time() - 3600)
    git(repo, "push", "origin", "pay")
    git(repo, "switch", "main")
    if not is_local:
        git(repo, "branch", "-D", "pay")
    work = Work(board, repo)
    as_its_worker(work, monkeypatch, lambda: hooks.on_start(session_id="worker"))
    git(work.folder, "switch", "pay")
    work.commit("Lint", {"lint.py": "\n"})
    work.ask()
    assert "also brings 1 commit" in today.action("merge")["confirmation"]
