"""The world changes while Loose Ends is looking at it."""

import shutil
import subprocess
import sys
import threading
import time

import pytest
from fastapi import FastAPI

from loose_ends.hermes import homes
from loose_ends.hermes.host import model as model_calls
from loose_ends.wiring import api as routes
from tests.rig import fuzzing
from tests.rig.user import answer
from tests.rig.waiting import WAIT_SECONDS

_WRITER = """
import sys
import time
from hermes_state import SessionDB
db = SessionDB()
# Hermes retries a write that meets a lock, which would hide one of ours.
db._conn.execute("PRAGMA busy_timeout = 0")
db._WRITE_MAX_RETRIES = 1
for number in range(300):
    db.append_message(sys.argv[1], "user", f"Message {number}")
"""


def test_reading_never_makes_an_agents_write_wait_or_fail(user, api):
    session_id, readings = user.open_chat("Busy"), []
    with subprocess.Popen([sys.executable, "-c", _WRITER, session_id], env=user.env) as agent:
        deadline = time.monotonic() + WAIT_SECONDS
        while agent.poll() is None and time.monotonic() < deadline:
            readings.append(api.get("/today").json())
            api.get("/pickup/preview").raise_for_status()
        agent.kill()
    assert agent.returncode == 0
    assert {len(each["errors"]) for each in readings} == {0}
    # While the agent wrote, the chat was at work and needed no card.
    assert {tuple(row["title"] for row in each["items"]) for each in readings} <= {(), ("Busy",)}
    assert [row["title"] for row in api.get("/today").json()["items"]] == ["Busy"]
    assert [card["title"] for card in api.get("/pickup").json()["cards"]] == ["Busy"]


@pytest.mark.parametrize(
    "route", ["/today", "/pickup/preview", "/pending/overview", "/today?owner=coder", "/changes"]
)
def test_a_profile_deleted_mid_request(user, api, monkeypatch, route):
    user.stage(profile="coder")
    user.open_chat("Theirs", profile="coder")
    list_profiles = homes.all_profiles

    def list_and_delete(own):
        found = list_profiles(own)
        shutil.rmtree(user.home("coder"), ignore_errors=True)
        return found

    monkeypatch.setattr(homes, "all_profiles", list_and_delete)
    response = api.get(route)
    assert (response.status_code, response.json().get("errors", [])) == (200, [])
    assert not user.home("coder").exists()


def test_a_model_that_hangs_costs_one_refresh(user, api, model, monkeypatch):
    user.open_chat("Work")
    api.post("/pickup/consent", json={"accepted": True})
    model.say(answer({}))
    api.post("/pickup/refresh").raise_for_status()
    monkeypatch.setattr(model_calls, "DEADLINE_SECONDS", 0.5)
    model.say("", gate=(never := threading.Event()))
    refused = api.post("/pickup/refresh")
    assert (refused.status_code, api.get("/pickup/status").json()["refreshing"]) == (502, False)
    assert "no answer came" in refused.json()["detail"]
    assert api.get("/today").json()["items"][0]["title"] == "A card"
    never.set()


@pytest.mark.parametrize("days", [-400, 400])
def test_a_clock_that_jumps_loses_nothing_that_is_open(user, api, command, monkeypatch, days):
    user.stage()
    command("corkboard", "add", "A pin")
    command("projects", "watch", "add", str(repo := user.repo("code/app", changed=["a"], hours_ago=2000)))
    api.get("/today")
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + days * 86400)
    (repo / "b").touch()
    assert api.get("/projects").json()["refreshing"]
    assert api.get("/projects/app").json()["changed_count"] == 2
    today = api.get("/today").json()
    assert (
        {"corkboard", "pending", "projects"} <= {row["feature"] for row in today["items"]},
        today["errors"],
    ) == (True, [])
    assert "A pin" in command("digest").out
    assert " -" not in command().out.replace(" -p ", "").replace(" -C ", "")


def test_no_request_breaks_a_route(user, api):
    """The Projects routes get the same through the standalone server."""
    user.switch("pending_review", True)
    record = user.stage()
    pin_id = api.post("/corkboard/pins", json={"title": "Which?", "kind": "text"}).json()["id"]
    app = FastAPI()
    app.include_router(routes.router)
    known = {"pin_id": pin_id, "owner": "default", "subsystem": "memory", "id": record.stem}
    assert fuzzing.fuzz(app, user.user_home, known, {}, skip=("/projects", "/watch-paths")) > 100
