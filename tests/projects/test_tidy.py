import shutil
import subprocess

import pytest

from tests.rig import fleet
from tests.rig.kanban import Board
from tests.rig.repos import commit, git


def squashed_worktree(repo, name):
    git(repo, "worktree", "add", "-b", name, folder := f".worktrees/{name}")
    commit(repo / folder, name, f"{name}.txt")
    git(repo, "merge", "--squash", name)
    git(repo, "commit", "-m", f"Squash {name}")
    return repo / folder


def state(repo):
    return git(repo, "for-each-ref", "refs/heads"), git(repo, "worktree", "list", "--porcelain")


def branches(repo):
    return git(repo, "branch", "--format=%(refname:short)").split()


def test_tidy_lists_first_removes_only_what_is_merged_and_is_undone_whole(clone, repo, command):
    done, dirty, gone = (squashed_worktree(repo, name) for name in ("done", "dirty", "gone"))
    (done / ".env").write_text("only here")
    (dirty / "new.txt").touch()
    shutil.rmtree(gone)
    git(repo, "worktree", "add", "-b", "open", ".worktrees/open")
    commit(repo / ".worktrees" / "open", "Not merged")
    git(repo, "branch", "develop")
    fleet.merged_branch(other := clone("other"), "old")
    before = state(repo), state(other), fleet.picture(done)
    listed = command("projects", "tidy", "--dry-run").words
    assert "worktree .worktrees/done clean, and merged into main" in listed
    assert "Left alone app worktree .worktrees/dirty it has uncommitted changes" in listed
    assert before == (state(repo), state(other), fleet.picture(done))
    said = command("projects", "tidy").words
    assert "Removed 3 branches and 2 worktrees." in said
    assert (branches(repo), branches(other)) == (["develop", "dirty", "main", "open"], ["main"])
    assert (done.exists(), "prunable" in state(repo)[1]) == (False, False)
    assert "Put back 5" in command("projects", "undo", said.split()[-1]).out
    assert before == (state(repo), state(other), fleet.picture(done))
    assert "no such tidy" in command("projects", "tidy", "--undo").err


@pytest.mark.every_hermes
def test_what_a_card_uses_or_what_changed_after_the_list_stays(user, api, repo):
    board = Board(user.root)
    card = board.call(
        "create_task", title="Fix", assignee="coder", workspace_kind="worktree", workspace_path=str(repo)
    )
    git(repo, "worktree", "add", "-b", f"wt/{card}", f".worktrees/{card}")
    for name in ("moves", "goes", "unticked"):
        fleet.merged_branch(repo, name)
    plan = api.post("/projects/tidy/plan").json()
    assert [each["reason"] for each in plan["skipped"]] == ["the card “Fix” is not done"]
    board.call("claim_task", card)
    git(
        repo,
        "branch",
        "--force",
        "moves",
        git(repo, "commit-tree", "-p", "main", "-m", "New", "main^{tree}").strip(),
    )
    ids = [each["id"] for each in (*plan["leftovers"], *plan["skipped"]) if each["name"] != "unticked"]
    done = api.post("/projects/tidy", json={"ids": ids}).json()
    assert done["message"] == "Removed 1 branch. 1 changed since the list was made, and stayed."
    assert [each["reason"] for each in done["kept"]] == ["a worker is running on “Fix”"]
    assert branches(repo) == ["main", "moves", "unticked", f"wt/{card}"]
    git(repo, "branch", "goes", "moves")
    assert api.post("/projects/tidy/undo").json()["code"] == "UNDO_INCOMPLETE"
    git(repo, "branch", "-D", "goes")
    assert api.post("/projects/tidy/undo").json()["restored"] == 1
    board.call("complete_task", card, summary="Done")
    assert [each["reason"] for each in api.post("/projects/tidy/plan").json()["skipped"]] == [
        "no work has begun on it"
    ]


def plan_of(api):
    plan = api.post("/projects/tidy/plan").json()
    return [each["label"] for each in plan["leftovers"]], {
        each["label"]: each["reason"] for each in plan["skipped"]
    }


def test_work_not_begun_and_long_lived_branches_stay(api, repo):
    git(repo, "worktree", "add", "-b", "new", ".worktrees/new")
    (repo / ".worktrees" / "new" / ".env").write_text("only here")
    git(repo, "branch", "planned")
    for name in ("production", "release/1.0", "customer", "done"):
        fleet.merged_branch(repo, name)
    git(repo, "branch", "mirror")
    git(repo, "push", "origin", "main", "mirror", "done", "customer")
    git(
        repo,
        "push",
        "origin",
        git(repo, "commit-tree", "-p", "customer", "-m", "More", "main~4^{tree}").strip() + ":customer",
    )
    assert plan_of(api) == (
        ["done"],
        dict.fromkeys([".worktrees/new", "planned"], "no work has begun on it")
        | dict.fromkeys(["production", "release/1.0"], "its name is that of a long-lived branch")
        | dict.fromkeys(["mirror", "customer"], "it is still in use on origin"),
    )


def test_a_folder_that_a_chat_or_a_process_is_using_stays(user, api, repo):
    chatted, served = (squashed_worktree(repo, name) for name in ("chatted", "served"))
    user.finished_chat("The export", cwd=str(chatted), hours_ago=1)
    with subprocess.Popen(["cat"], cwd=served, stdin=subprocess.PIPE) as process:
        assert plan_of(api)[1] == {
            ".worktrees/chatted": "a chat of default has worked there in the last day",
            ".worktrees/served": f"cat (process {process.pid}) is using it",
        }
    assert plan_of(api)[0] == [".worktrees/served", "served"]


def test_a_worktree_that_moved_with_its_repository_is_at_risk_and_repaired(api, today, clone):
    old = clone("old")
    (squashed_worktree(old, "inner") / "new.txt").write_text("mine")
    repo = old.rename(old.with_name("app"))
    assert [row["actions"][0]["id"] for row in today.rows(sweep=True)] == ["repair"]
    assert plan_of(api)[0] == []
    inner = fleet.picture(repo)
    for route, body in (
        ("git-stash", {}),
        ("git-commit", {"message": "All"}),
        ("git/discard", {"filepath": ".worktrees"}),
    ):
        assert not api.post(f"/projects/app/{route}", json=body).json()["success"]
    assert fleet.picture(repo) == inner
    (repo / "own.txt").touch()
    assert api.post("/projects/app/git-commit", json={"message": "All"}).json()["success"]
    assert git(repo, "show", "--format=", "--name-only") == "own.txt\n"
    assert "Repaired 1 worktree" in today.act("repair")["message"]
    assert git(repo / ".worktrees" / "inner", "status", "--porcelain") == "?? new.txt\n"
    assert "commit" in [each["id"] for each in today.rows()[0]["actions"]]


def test_work_that_landed_in_several_steps_is_no_risk(today, repo):
    git(repo, "switch", "-c", "work")
    for name in ("one.txt", "two.txt", "one.txt", "three.txt"):
        commit(repo, f"More of {name}", name)
    git(repo, "switch", "main")
    for part, files in enumerate((["one.txt", "two.txt"], ["three.txt"])):
        git(repo, "checkout", "work", "--", *files)
        git(repo, "commit", "-m", f"Land part {part}")
        commit(repo, "Something else")
        git(repo, "push")
        assert bool(today.rows(sweep=True)) == (part == 0)


def test_names_that_only_begin_like_a_long_lived_one_go_and_a_merge_of_main_is_no_work(api, repo):
    finished, lasting = (
        ["env-vars", "release-notes", "stable-sort"],
        ["7-0-stable", "prod-eu", "production/eu"],
    )
    for name in finished + lasting:
        fleet.merged_branch(repo, name)
    git(repo, "worktree", "add", "-b", "idle", ".worktrees/idle", "main~")
    git(repo / ".worktrees" / "idle", "merge", "--no-ff", "--no-edit", "main")
    going, staying = plan_of(api)
    assert (going, sorted(staying)) == (finished, [".worktrees/idle", *lasting])


def test_a_dirty_worktree_that_is_not_found_stays_at_risk_until_it_is_pruned(api, today, repo, tmp_path):
    ((side := squashed_worktree(repo, "side")) / "new.txt").touch()
    git(repo, "push")
    today.rows(sweep=True)
    side.rename(tmp_path / "far away")
    assert today.reasons() == {"app": ["1 dirty worktree (side: its folder is not found)"]}
    assert plan_of(api) == ([], {".worktrees/side": "it had uncommitted changes, and may only have moved"})
    assert "Pruned the worktree" in today.act("prune")["message"]
    assert today.rows() == []


@pytest.mark.parametrize("sign", ["staged", "watched"])
def test_a_worktree_that_has_moved_far_is_not_pruned(user, api, repo, sign):
    (far := user.user_home / "a" / "b" / "c").mkdir(parents=True)
    moved = squashed_worktree(repo, "done").rename(far / "done")
    (moved / "new.txt").touch()
    if sign == "staged":
        git(moved, "add", ".")
    else:
        api.post("/watch-paths", json={"path": str(far), "type": "scan_root"}).raise_for_status()
    assert plan_of(api)[0] == []


def write(repo, text):
    (repo / "f").write_text(text)
    git(repo, "add", "f")
    git(repo, "commit", "-m", "Change it")


@pytest.mark.parametrize("is_same_place", [False, True])
def test_the_same_edit_in_another_place_is_not_this_work(api, repo, is_same_place):
    def text(first, second, top=""):
        return top + "".join(
            f"{name}:\n a\n b\n n: {n}\n c\n d\n" for name, n in (("x", first), ("y", second))
        )

    write(repo, text(2, 2))
    git(repo, "switch", "-c", "mine")
    write(repo, text(2, 4))
    git(repo, "switch", "main")
    write(repo, text(2, 2, "top\n"))
    write(repo, text(2, 4, "top\n") if is_same_place else text(4, 2, "top\n"))
    assert len(plan_of(api)[0]) == is_same_place


def test_a_revert_of_what_has_landed_is_not_merged(api, repo):
    git(repo, "switch", "-c", "mine")
    for text in ("30\n", "5\n", "30\n"):
        write(repo, text)
    git(repo, "switch", "main")
    commit(repo, "Other", "other.txt")
    git(repo, "cherry-pick", "mine~2", "mine~1")
    assert plan_of(api)[0] == []
