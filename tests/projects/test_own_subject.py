"""Each action is held to its own subject, and to nothing else."""

import pytest

from tests.projects.test_as_shown import pushes, write
from tests.projects.test_risk_rows import branch, on_remote
from tests.rig import fleet
from tests.rig.repos import commit, git


@pytest.fixture
def held(api, repo):
    def send(route, body=None, **query):
        return api.post(f"/projects/app/{route}", params=query, json=body or {}).json()

    return send


def grow_log(repo):
    with (repo / "dev.log").open("a") as log:
        log.write("line\n")


def add_public(repo):
    git(repo.parent.parent, "init", "--bare", "public.git")
    git(repo, "remote", "add", "public", str(repo.parent.parent / "public.git"))


@pytest.mark.parametrize("action", ["push", "push:side", "delete:side", "ignore", "ignore:unpushed", "drop"])
def test_a_growing_log_holds_up_no_other_action_of_a_row(today, repo, action):
    branch(repo, "side")
    commit(repo, "Unpushed")
    write(repo, "app.py")
    git(repo, "stash")
    grow_log(repo)
    today.rows(sweep=True)
    grow_log(repo)
    assert "message" in today.act(action)


def test_a_terminal_is_held_to_the_same_parts(today, repo, command):
    commit(repo, "Unpushed")
    grow_log(repo)
    number = str(today.rows(sweep=True)[0]["number"])
    command("today", "show", number)
    grow_log(repo)
    assert "Pushed main" in command("today", "do", number, "push:main").out
    assert "Ignored" in command("today", "do", number, "ignore").out


@pytest.mark.parametrize("action", ["ignore", "ignore:unpushed", "push", "push:main"])
def test_a_row_still_refuses_when_the_subject_has_changed(today, repo, action):
    commit(repo, "Unpushed")
    grow_log(repo)
    (shown,) = today.rows(sweep=True)
    if action == "ignore":
        (repo / "dev.log").rename(repo / "precious.txt")
    else:
        git(repo, "commit", "--amend", "-m", "Unseen")
    assert today.act(action, shown=shown)["code"] == "ROW_CHANGED"


def test_the_branch_of_a_bare_push_can_be_named(today, repo):
    branch(repo, "fix/login")
    assert pushes(today) == {"push": "Push fix/login"}
    assert "code" in today.act("push:Fix/login")
    assert "Pushed fix/login" in today.act("push:fix/login")["message"]


@pytest.mark.parametrize(
    ("setting", "goes_to", "address"),
    [
        (("remote.pushDefault", "public"), "public/main", "public.git"),
        (("branch.main.pushRemote", "public"), "public/main", "public.git"),
        (("remote.origin.push", "refs/heads/main:refs/heads/live"), "origin/live", None),
    ],
)
def test_a_push_says_first_where_it_goes(today, repo, setting, goes_to, address):
    add_public(repo)
    commit(repo, "Unpushed")
    git(repo, "config", *setting)
    action = today.rows(sweep=True)[0]["actions"][0]
    assert action["label"] == f"Push main to {goes_to}"
    for shown in (action["confirmation"], str(today.detail()["blocks"])):
        assert f"main to {goes_to} at " in shown
        assert (address or fleet.remote_of(repo).name) in shown
    assert f"Pushed main to {goes_to} " in today.act("push")["message"]


def test_a_rewritten_address_is_shown_as_git_would_use_it(repo, post):
    git(repo, "remote", "set-url", "origin", "short:app")
    git(repo, "config", "url./read/.insteadOf", "short:")
    git(repo, "config", "url./write/.pushInsteadOf", "short:")
    assert post("git-status")["destination"]["address"] == "/write/app"


def test_the_workbenchs_push_is_held_to_its_tip_and_destination(api, repo, held):
    add_public(repo)
    branch(repo, "side")

    def shown():
        (side,) = (each for each in api.get("/projects/app/branches").json() if each["name"] == "side")
        return {
            "branch": "side",
            "hash": side["last_commit_hash"],
            "destination": side["destination"]["checksum"],
        }

    seen = shown()
    git(repo, "config", "remote.pushDefault", "public")
    assert held("git-push", seen)["code"] == "ROW_CHANGED"
    git(repo, "config", "--unset", "remote.pushDefault")
    git(repo, "branch", "--force", "side", "main")
    assert (held("git-push", seen)["code"], on_remote(repo)) == ("BRANCH_MOVED", ["main"])
    seen = shown()
    grow_log(repo)
    assert "The remote has it" in held("git-push", seen)["why_final"]


@pytest.mark.parametrize("path", ["app.py", "notes/", "notes/a"])
def test_a_discard_is_held_to_its_own_file(api, repo, post, held, path):
    write(repo, "app.py", "notes/a", "notes/b")
    seen = post("git-status")["revisions"]["files"][path]
    assert api.get("/projects/app/git/diff", params={"file": path}).json()["revisions"]["files"] == {
        path: seen
    }
    write(repo, "app.py", "notes/a", text="edited again\n")
    assert held("git/discard", {"filepath": path}, revision=seen)["code"] == "ROW_CHANGED"
    seen = post("git-status")["revisions"]["files"][path]
    grow_log(repo)
    assert held("git/discard", {"filepath": path}, revision=seen)["success"]


def test_a_commit_of_what_is_staged_is_held_to_that(repo, post, held):
    write(repo, "app.py")
    git(repo, "add", "app.py")
    seen, wanted = post("git-status")["revisions"]["staged"], {"message": "Staged", "staged_only": True}
    grow_log(repo)
    assert held("git-commit", {"message": "All", "stage_all": True}, revision=seen)["code"] == "ROW_CHANGED"
    git(repo, "add", "dev.log")
    assert held("git-commit", wanted, revision=seen)["code"] == "ROW_CHANGED"
    git(repo, "reset", "dev.log")
    assert held("git-commit", wanted, revision=seen)["message"].startswith("On main: Committed the staged")


@pytest.mark.parametrize(
    ("step", "scope"), [("continue", "staged"), ("skip", "tracked"), ("abort", "tracked")]
)
def test_a_step_is_held_to_the_operation_as_shown(repo, post, held, step, scope):
    git(repo, "switch", "-c", "side")
    for name in ("app.py", "README.md"):
        commit(repo, f"Ours in {name}", name)
    git(repo, "switch", "main")
    for name in ("app.py", "README.md"):
        commit(repo, f"Theirs in {name}", name)
    git(repo, "rebase", "main", "side", check=False)
    seen = post("git-status")["revisions"][scope]
    git(repo, "rebase", "--skip", check=False)
    write(repo, "README.md")
    git(repo, "add", "README.md")
    assert held("git/operation", {"step": step}, revision=seen)["code"] == "ROW_CHANGED"
    seen = post("git-status")["revisions"][scope]
    grow_log(repo)
    done = held("git/operation", {"step": step}, revision=seen)
    assert (done["message"][:9], bool(done["why_final"])) == ("On side: ", step == "continue")


@pytest.mark.parametrize(
    ("route", "body"),
    [("git/stashes/pop", {}), ("git-pull", {}), ("worktrees/checkout", {"branch": "new", "create": True})],
)
def test_what_lands_on_a_branch_is_held_to_the_one_shown(repo, held, route, body):
    write(repo, "app.py")
    git(repo, "stash")
    git(repo, "switch", "-c", "other")
    assert held(route, body, on_branch="main")["code"] == "ROW_CHANGED"
    git(repo, "switch", "main")
    assert held(route, body, on_branch="main")["why_final"]
