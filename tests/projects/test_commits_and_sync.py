import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import psutil
import pytest

from loose_ends.git import run
from tests.rig import fleet
from tests.rig.repos import commit, git
from tests.rig.waiting import ended_job


def subjects(repo, ref="HEAD"):
    return git(repo, "log", "--format=%s", ref).splitlines()


def test_a_commit_takes_what_is_staged_or_else_everything_and_pushes_only_if_asked(repo, post):
    for name in ("a", "b", "app.py"):
        (repo / name).write_text("new")
    git(repo, "init", "nested")
    post("git/stage", filepath="a")
    first = post("git-commit", message="#12 $(x) --amend", description="Why.")
    assert (first["push"], git(repo, "show", "--format=%B", "--name-only").split("\n")) == (
        None, ["#12 $(x) --amend", "", "Why.", "", "", "a", ""],
    )  # fmt: skip
    assert subjects(fleet.remote_of(repo)) == ["Start"]
    (repo / "README.md").unlink()
    assert post("git-commit", message="The rest", commit_and_push=True)["push"]["success"]
    assert (git(repo, "status", "--porcelain"), subjects(fleet.remote_of(repo))[0]) == (
        "?? nested/\n",
        "The rest",
    )
    assert post("git-commit", message="Empty")["code"] == "NO_CHANGES"


@pytest.mark.parametrize("obstacle", ["hook", "signing"])
def test_a_refused_commit_keeps_gits_words_and_the_staging(repo, post, obstacle):
    if obstacle == "hook":
        fleet.hook(
            repo, "pre-commit", "git diff --cached --name-only -- '*.txt'; echo lint says no >&2; exit 1"
        )
    else:
        git(repo, "config", "commit.gpgSign", "true")
        git(repo, "config", "gpg.program", "false")
    (repo / "app.py").write_text("staged")
    git(repo, "add", "app.py")
    (repo / "app.py").write_text("edited since")
    (repo / "new.txt").touch()
    (repo / "README.md").unlink()
    before = fleet.picture(repo)
    refused = post("git-commit", message="Work", stage_all=True, commit_and_push=True)
    assert (refused["success"], refused["push"], subjects(repo), fleet.picture(repo)) == (
        False,
        None,
        ["Start"],
        before,
    )
    assert ("new.txt\nlint says no" if obstacle == "hook" else "failed to sign") in refused["stderr"]


def test_a_push_never_forces_and_a_new_branch_goes_to_its_own_name(repo, post):
    git(repo, "config", "remote.origin.push", "+refs/heads/*:refs/heads/*")
    fleet.commit_elsewhere(repo)
    commit(repo, "Ours")
    refused = post("git-push")
    assert (refused["success"], "rejected" in refused["stderr"]) == (False, True)
    git(repo, "config", "--unset", "remote.origin.push")
    git(repo, "switch", "-c", "side", "--track", "origin/main")
    commit(repo, "Aside")
    assert post("git-push")["success"]
    assert [subjects(fleet.remote_of(repo), name)[0] for name in ("main", "side")] == ["Theirs", "Aside"]
    git(repo, "switch", "-c", "fresh")
    post("git-push")
    assert post("git-status")["has_upstream"]


def test_names_that_git_would_read_as_orders_are_refused(api, repo, post):
    git(repo, "branch", "+main")
    for body in (*({"branch": name} for name in ("+main", "a:b", "--force")), {"remote": "--upload-pack=x"}):
        assert post("git-push", **body)["code"] == "INVALID_NAME"
        assert [
            api.post(f"/projects/{each}", json=body).status_code for each in ("app/git-pull", "pull-all")
        ] == [400, 400]
    assert [post("git/fetch", remote=name)["success"] for name in ("--upload-pack=x", "library")] == [
        False,
        False,
    ]
    for body in ({"message": " "}, {"message": "x" * 501}, {"message": "M", "commit_and_push": "false"}):
        assert api.post("/projects/app/git-commit", json=body).status_code == 422


def test_pull_fast_forwards_only_a_clean_folder_and_spares_ignored_files(api, repo, post):
    fleet.commit_elsewhere(repo)
    (repo / "new.txt").touch()
    assert (post("git-pull")["success"], post("git-pull")["project"]) == (False, "app")
    (repo / "new.txt").unlink()
    assert [(each["pulled"], each["added_commits"]) for each in (post("git-pull"), post("git-pull"))] == [
        (True, 1),
        (False, 0),
    ]
    fleet.commit_elsewhere(repo, name=".env")
    (repo / ".env").write_text("my keys")
    assert (post("git-pull")["success"], (repo / ".env").read_text()) == (False, "my keys")
    commit(repo, "Ours")
    assert api.post("/projects/app/git-pull").status_code == 409


def test_fetch_all_and_pull_all_report_on_each_repository(api, clone, command):
    clone("already_up_to_date")
    fleet.commit_elsewhere(clone("pulled"))
    (clone("dirty") / "new.txt").touch()
    fleet.commit_elsewhere(diverged := clone("diverged"))
    commit(diverged, "Ours")
    git(clone("no_remote"), "remote", "remove", "origin")
    git(clone("failed"), "remote", "set-url", "origin", str(diverged / "missing"))
    assert "pulled fetched 1 commit to pull" in command("projects", "fetch", "pulled").words
    job_id = api.post("/projects/pull-all?background=true").json()["job_id"]
    job = ended_job(api, job_id)
    done = job["result"]
    assert (job["done"], job["total"], done["failed"], done["dirty_skipped"], done["success"]) == (
        6,
        6,
        2,
        1,
        False,
    )
    assert all(each["status"] == each["project"] for each in done["results"])
    printed = command("projects", "pull")
    assert (printed.status, "2 of 6 need a look" in printed.err) == (1, True)


def test_stashes_are_listed_and_popped_by_id_and_a_clash_keeps_one(api, repo, post):
    assert not post("git-stash")["success"]
    (repo / "app.py").write_text("first")
    (repo / "new.txt").touch()
    git(repo, "add", "app.py")
    before = fleet.picture(repo)
    assert (post("git-stash")["success"], git(repo, "status", "--porcelain")) == (True, "")
    (repo / "app.py").write_text("second")
    post("git-stash")
    newer, older = api.get("/projects/app/git/stashes").json()["stashes"]
    assert (post("git/stashes/pop", hash=older["hash"])["success"], fleet.picture(repo)) == (True, before)
    assert post("git/stashes/pop", hash=older["hash"])["code"] == "STASH_NOT_FOUND"
    assert (post("git/stashes/pop")["code"], fleet.picture(repo)) == ("WORKTREE_DIRTY", before)
    post("git-commit", message="First")
    assert "is kept" in post("git/stashes/pop")["message"]
    assert api.get("/projects/app/git/stashes").json()["stashes"] == [newer]


@pytest.fixture
def asks_for_a_password():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(401)
            self.send_header("WWW-Authenticate", 'Basic realm="git"')
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_no_password_is_asked_for_and_no_credential_is_shown_or_stored(
    user, api, repo, post, command, asks_for_a_password
):
    git(repo, "config", "core.askPass", "touch asked;:")
    git(repo, "remote", "set-url", "origin", f"http://{asks_for_a_password}/x.git")
    assert "terminal prompts disabled" in post("git/fetch")["message"]
    assert not (repo / "asked").exists()
    from tests.rig import tools

    for login in ("me:hunter2token", "hunter2token"):
        address = f"http://{login}@{asks_for_a_password}/x.git"
        git(repo, "remote", "set-url", "origin", address)
        commit(repo, f"Merge branch 'main' of {address}")
        seen = [
            *(post(route) for route in ("git/fetch", "git-push", "git-pull", "git-status")),
            *(api.get(f"/projects{route}").json() for route in ("", "/app", "/app/commits", "/app/branches")),
            *(str(tools.call(tool, {"name": "app"})) for tool in ("list_projects", "get_project")),
            command("projects", "fetch").out,
        ]
        assert "hunter2" not in json.dumps(seen)
    assert b"hunter2" not in user.stored_bytes()


def test_the_users_ssh_command_is_kept_and_has_no_terminal(user, repo, post, monkeypatch, tmp_path):
    ssh = fleet.program(
        tmp_path / "ssh", '(: </dev/tty) 2>/dev/null || echo "Host key verification failed." >&2; exit 255'
    )
    monkeypatch.setenv("GIT_SSH_COMMAND", str(ssh))
    git(repo, "remote", "set-url", "origin", "git@example.invalid:me/app.git")
    assert "Host key verification failed" in post("git/fetch")["message"]


def test_a_timeout_ends_everything_that_git_started_and_leaves_no_lock(repo):
    fleet.hook(repo, "pre-commit", "sleep 60 & echo $! > .git/child; wait")
    (repo / "app.py").write_text("edited")
    with pytest.raises(run.RefusedError, match="was stopped"):
        run.write(repo, "commit", "-am", "Work", timeout=1)
    child, deadline = int((repo / ".git" / "child").read_text()), time.monotonic() + 20
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(child).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
    assert not (repo / ".git" / "index.lock").exists()


def test_writes_to_one_repository_go_one_at_a_time(repo, post):
    names = [f"{number}.txt" for number in range(8)]
    for name in names:
        (repo / name).touch()
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda name: post("git/stage", filepath=name)["success"], names))
    assert post("git-status")["staged_count"] == 8
