import re
import subprocess
import sys

import httpx
import pytest
from fastapi.testclient import TestClient

from loose_ends.core import jobs
from loose_ends.projects import server
from tests.rig import fuzzing

TOKEN = "t" * 16


def test_the_command_serves_projects_and_nothing_else_behind_its_token(user, repo):
    env = user.env | {"PROJECT_MANAGER_PORT": "0"}
    with subprocess.Popen(
        [sys.executable, "-m", "loose_ends", "serve"], env=env, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            url, token = (re.split(" ", process.stdout.readline())[-1].strip() for _ in range(2))
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, trust_env=False, timeout=60) as client:
                assert client.get("/health").json()["code"] == "UNAUTHORIZED"
                assert client.get("/health", headers={"Authorization": "Bearer wrong"}).status_code == 401
                assert (
                    client.get("/health", headers={"X-Project-Manager-Token": token}).json()["status"] == "ok"
                )
                client.headers["Authorization"] = f"Bearer {token}"
                assert client.get("/projects/app").json()["current_branch"] == "main"
                assert (
                    client.get("/health", headers={"Host": "rebound.example"}).json()["code"]
                    == "HOST_REFUSED"
                )
                ours = client.post("/projects/refresh?background=true").json()["job_id"]
                other = jobs.start(user.data, "pickup", lambda _: server.Health()).job_id
                routes = (f"/jobs/{ours}", f"/jobs/{other}", "/today", "/corkboard/pins", "/docs")
                assert [client.get(route).status_code for route in routes] == [200, 404, 404, 404, 404]
        finally:
            process.terminate()


def test_only_listed_origins_may_call_from_a_page(user):
    client = TestClient(server.build(TOKEN, ["testserver"], ["http://localhost:3000"]))
    for origin, status in (("http://localhost:3000", 200), ("http://other.example", 400)):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        assert client.options("/projects/refresh", headers=asking).status_code == status


def test_a_bad_port_or_token_is_named(user, command):
    (user.user_home / "short").write_text("short\n", encoding="utf-16")
    assert "16 or more" in command("serve", "--token-file", "short").err
    assert "not a host and a port" in command("serve", "--port", "many").err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_token_file_reads_the_same_however_it_was_saved(tmp_path, encoding):
    (path := tmp_path / "token").write_bytes(f"{TOKEN}\xa0\r\n".encode(encoding))
    assert server._read_token(str(path)) == TOKEN


def test_no_request_breaks_it(user, repo):
    app = server.build(TOKEN, ["localhost", "testserver"])
    called = fuzzing.fuzz(app, user.user_home, {"name": "app"}, {"Authorization": f"Bearer {TOKEN}"})
    assert called > 100
