"""Overnight, real agents ask a question, edit a memory and block a card. Today then has all three."""

import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from loose_ends.study.agent import TOOLS as STUDY_TOOLS
from tests.rig.browser import button
from tests.rig.cron import SUCCEEDS, Jobs
from tests.rig.host import IS_OLDEST
from tests.rig.kanban import Board
from tests.rig.model import ScriptedModel
from tests.rig.server import Gateway, Server
from tests.rig.today import open_row
from tests.rig.user import User
from tests.rig.waiting import wait_until

QUESTION, BLOCK = "Window or aisle?", "Which colour for the shed?"


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with closing(ScriptedModel()) as model:
        user = User(tmp_path_factory.mktemp("morning"), model.url)
        user.profile("coder")
        user.install_plugin()
        user.switch("pending_review", True)
        user.set_config("clarify.timeout", 1)
        (user.root / "memories").mkdir()
        (user.root / "memories" / "MEMORY.md").write_text("Lives in Lisbon, near the river\n§\nLikes tea")
        with Server(user) as server, Gateway(server) as gateway:
            world = SimpleNamespace(user=user, model=model, server=server, gateway=gateway)
            ask_in_vain(world)
            edit_a_memory(world)
            Jobs(user.root).create(script=SUCCEEDS)
            work_a_card(world, "coder", "kanban_block", reason=BLOCK, kind="needs_input")
            yield world
        assert model.strays == []


def ask_in_vain(world):
    world.model.ask(QUESTION, "Window", "Aisle")
    world.model.say("I will hold.")
    if IS_OLDEST:
        # Its gateway waits five minutes, whatever the config says.
        world.user.hermes("chat", "-Q", "-q", "Book my flight.")
    else:
        world.gateway.turn(world.gateway.call("session.create")["session_id"], "Book my flight.")
    assert world.model.is_used_up


def edit_a_memory(world):
    if IS_OLDEST:
        edit = {"action": "replace", "old_text": "Lisbon", "content": "Lives in Porto, near the river"}
    else:
        edit = {"action": "patch", "old_text": "Lisbon", "new_text": "Porto"}
    world.model.call("memory", target="memory", **edit)
    world.model.say("Done.")
    world.gateway.turn(world.gateway.call("session.create")["session_id"], "I have moved to Porto.")


def work_a_card(world, profile, tool, **arguments):
    """Returns the worker's first request."""
    world.model.reset()
    world.model.call(tool, **arguments)
    world.model.say("That is all.")
    (board := Board(world.user.root)).create("Paint the shed", profile)
    world.user.hermes("kanban", "dispatch")
    wait_until(lambda: not board.call("list_tasks", status="running") and world.model.requests, "the worker")
    wait_until(lambda: world.model.is_used_up, "the worker's last request")
    return world.model.requests[0]


def test_the_terminal_shows_all_three_and_not_the_workers_chat(world):
    printed = " ".join(world.user.hermes("loose-ends").stdout.split())
    assert [
        each
        for each in (BLOCK, "1 memory write", "Not done: a question got no answer", QUESTION)
        if each not in printed
    ] == []
    assert "kanban task" not in printed
    today = world.server.api.get("/today").json()
    assert today["errors"] == []
    unanswered, gateway, *others = today["items"]
    assert (unanswered["detail"], gateway["id"]) == (QUESTION, "activity:gateway")
    assert [item["feature"] for item in (*unanswered["parts"], *others[:2])] == [
        "pickup",
        "corkboard",
        "pending",
    ]
    assert [item["title"] for item in today["items"] if item["feature"] == "pickup"] == []


def test_the_page_shows_all_three_and_the_edit_is_approved_from_its_diff(world, page):
    world.server.api.post("/first-run/finish").raise_for_status()
    page.goto(f"{world.server.url}/loose-ends")
    rows = page.locator(".le-work")
    expect(rows.filter(has_text=BLOCK)).to_contain_text("Paint the shed")
    expect(rows.filter(has_text=QUESTION)).to_contain_text("ran out unanswered")
    diff = open_row(page, "1 memory write").get_by_role("table")
    expect(diff).to_contain_text("-Lives in Lisbon, near the river")
    expect(diff).to_contain_text("+Lives in Porto, near the river")
    button(page, "Approve").click()
    button(page.get_by_role("dialog"), "Approve").click()
    expect(rows.filter(has_text="memory write")).to_have_count(0)
    memory = (world.user.root / "memories" / "MEMORY.md").read_text()
    assert memory == "Lives in Porto, near the river\n§\nLikes tea"


def speaks_of_study(request):
    return [word for word in (*STUDY_TOOLS, "loose-ends:study") if word in json.dumps(request)]


def test_a_worker_gets_the_corkboard_but_nothing_of_study(world):
    request = work_a_card(world, "default", "kanban_complete", summary="Painted.")
    assert ("corkboard" in json.dumps(request["tools"]), speaks_of_study(request)) == (True, [])


def test_a_cron_run_gets_nothing_of_study_and_a_chat_beside_it_gets_all(world):
    user, model, api = world.user, world.model, world.server.api
    job = api.post(f"{world.server.url}/api/cron/jobs", json={"prompt": "Tidy up.", "schedule": "every 9h"})
    model.reset()
    model.say("Tidied.")
    if IS_OLDEST:
        user.hermes("cron", "run", job.json()["id"])
    else:
        # In the process that holds the chats, where Hermes caches which tools exist.
        api.post(f"{world.server.url}/api/cron/jobs/{job.json()['id']}/trigger").raise_for_status()
        wait_until(lambda: model.is_used_up, "the job")
    (request,) = model.requests
    assert ("corkboard" in json.dumps(request["tools"]), speaks_of_study(request)) == (True, [])

    model.say("Hello.")
    world.gateway.turn(world.gateway.call("session.create")["session_id"], "Hello.")
    system, tools = model.requests[-1]["messages"][0]["content"], json.dumps(model.requests[-1]["tools"])
    assert [name for name in STUDY_TOOLS if name not in tools or name not in system] == []
    assert system.count("then call through tool_call") == (0 if IS_OLDEST else 2)


def test_a_cron_jobs_next_run_hears_the_answer_to_its_pin(world):
    user, model, api = world.user, world.model, world.server.api
    job = api.post(f"{world.server.url}/api/cron/jobs", json={"prompt": "Renew it.", "schedule": "every 9h"})
    model.reset()
    model.call("corkboard", action="pin", title="Renew the domain?", kind="yes_no")
    model.say("I have asked.")
    user.hermes("cron", "run", job.json()["id"])
    (row,) = (each for each in api.get("/today").json()["items"] if each["title"] == "Renew the domain?")
    assert (
        "on its next run" in api.post("/today/act", json={"id": row["id"], "action": "yes"}).json()["message"]
    )
    model.say("Renewed.")
    user.hermes("cron", "run", job.json()["id"])
    assert '"answer": "yes"' in model.requests[-1]["messages"][-1]["content"]
