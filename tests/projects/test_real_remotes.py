"""Pushing and fetching over the network, with the user's own credentials, and signing."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from loose_ends.projects.syncing import sync_all
from tests.rig import fleet, remote_servers
from tests.rig.repos import commit, git
from tests.rig.waiting import wait_until


def push_and_pull(repo, post):
    commit(repo, "Ours")
    assert post("git-push")["message"] == "Pushed main to origin/main (1 commit)."
    fleet.commit_elsewhere(repo)
    assert (post("git/fetch")["success"], post("git-status")["behind"]) == (True, 1)
    assert post("git-pull")["added_commits"] == 1


def test_an_http_remote_takes_the_helpers_password_and_a_lost_answer_is_no_failure(
    user, repo, post, tmp_path
):
    with remote_servers.over_http(fleet.remote_of(repo).parent, "owner:hunter2") as server:
        git(repo, "remote", "set-url", "origin", f"http://{server.address}/app.git")
        git(repo, "config", "credential.helper", f"store --file={tmp_path / 'logins'}")
        refused = [post("git-push")]
        (tmp_path / "logins").write_text(f"http://owner:hunter3@{server.address}\n")
        refused.append(post("git/fetch"))
        assert "terminal prompts disabled" in refused[0]["message"]
        assert "Authentication failed" in refused[1]["message"]
        (tmp_path / "logins").write_text(f"http://owner:hunter2@{server.address}\n")
        push_and_pull(repo, post)
        (repo / "app.py").write_text("edited")
        server.drops_next_answer = True
        done = post("git-commit", message="Edit", commit_and_push=True)
        assert (server.drops_next_answer, done["push"]["sent"], post("git-status")["ahead"]) == (
            False,
            True,
            0,
        )
    assert "hunter" not in json.dumps([refused, done])
    assert b"hunter" not in user.stored_bytes()


def test_an_ssh_remote_takes_the_users_key_and_nothing_is_ever_asked(repo, post, tmp_path):
    pytest.importorskip("asyncssh", reason="Only the first environment has the SSH server")
    host, own, other = (remote_servers.new_key(tmp_path / name) for name in ("host", "own", "other"))
    known = tmp_path / "known_hosts"

    def use(key):
        options = f"-o UserKnownHostsFile={known} -o IdentitiesOnly=yes -o IdentityAgent=none"
        git(repo, "config", "core.sshCommand", f"ssh -F /dev/null {options} -i {key}")

    with remote_servers.over_ssh(host, own) as port:
        git(repo, "remote", "set-url", "origin", f"ssh://git@127.0.0.1:{port}{fleet.remote_of(repo)}")
        use(other)
        assert "Host key verification failed" in post("git/fetch")["message"]
        known.write_text(f"[127.0.0.1]:{port} {host.with_suffix('.pub').read_text()}")
        assert "Permission denied" in post("git-push")["message"]
        use(own)
        push_and_pull(repo, post)


def test_a_commit_is_signed_as_the_user_has_set(repo, post, tmp_path):
    key = remote_servers.new_key(tmp_path / "key")
    (signers := tmp_path / "signers").write_text(f"owner@example.com {key.with_suffix('.pub').read_text()}")
    settings = {"gpg.format": "ssh", "user.signingKey": key, "gpg.ssh.allowedSignersFile": signers}
    for name, value in (settings | {"commit.gpgSign": "true"}).items():
        git(repo, "config", name, str(value))
    (repo / "app.py").write_text("edited")
    assert post("git-commit", message="Signed")["success"]
    assert git(repo, "log", "-1", "--format=%G? %GS %s") == "G owner@example.com Signed\n"


def test_fetch_all_names_a_remote_that_hangs_and_can_be_cancelled(api, clone, monkeypatch):
    monkeypatch.setattr(sync_all, "SLOW_SECONDS", 0)
    fleet.commit_elsewhere(diverged := clone("diverged"))
    commit(diverged, "Ours")
    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor(1) as pool:
        git(clone("hangs"), "remote", "set-url", "origin", f"git://127.0.0.1:{silent.getsockname()[1]}/a.git")
        answer = pool.submit(api.post, "/projects/fetch-all")
        with silent.accept()[0]:
            wait_until((diverged / ".git" / "FETCH_HEAD").exists, "the other to start")
            wait_until(
                lambda: api.get("/projects/sync/running").json()["waiting_for"] == ["hangs"], "its name"
            )
            api.delete("/projects/sync/running").raise_for_status()
            results = answer.result(30).json()["results"]
    assert {each["project"]: each["status"] for each in results} == {
        "diverged": "diverged",
        "hangs": "cancelled",
    }


def test_pull_all_skips_an_unpublished_branch(repo, command):
    git(repo, "switch", "-c", "side")
    printed = command("projects", "pull")
    assert (printed.status, "app skipped" in printed.words) == (0, True)


def test_a_fetch_saves_a_branch_that_only_the_remote_had(api, repo, post):
    commit(repo, "Theirs")
    git(repo, "push", "origin", "main:theirs")
    git(repo, "reset", "--hard", "HEAD~")
    git(fleet.remote_of(repo), "branch", "-D", "theirs")
    assert post("git/fetch")["message"] == "Fetched origin. Deleted there: theirs."
    (copy,) = api.get("/projects/undo/copies").json()["copies"]
    post("git/undo", undo_id=copy["undo_id"])
    assert git(repo, "log", "-1", "--format=%s", "theirs") == "Theirs\n"
