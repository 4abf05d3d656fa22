"""Corkboard with real kanban workers, real chats and the real dashboard."""

import json
import shlex
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.rig import fleet
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.install import BIN
from tests.rig.kanban import Board
from tests.rig.messaging import running_gateway
from tests.rig.model import ScriptedModel
from tests.rig.phone import phone_of
from tests.rig.server import Gateway, Server
from tests.rig.today import open_row, rows
from tests.rig.user import User
from tests.rig.waiting import wait_until


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with closing(ScriptedModel()) as model, closing(ScriptedModel()) as workers:
        user = User(tmp_path_factory.mktemp("corkboard"), model.url)
        # The worker's profile has no plugin, so no hook fires there.
        user.configure("coder", workers.url)
        user.install_plugin()
        with Server(user) as server, Gateway(server) as gateway:
            yield SimpleNamespace(user=user, model=model, workers=workers, server=server, gateway=gateway)
        assert model.strays == []


def test_a_worker_blocks_twice_is_answered_on_today_and_finishes(world, page):
    user, model, board = world.user, world.workers, Board(world.user.root)
    card = board.create()

    def work(tool, **arguments):
        """Runs a worker that reads its card and then calls `tool`. Returns what it read."""
        model.reset()
        model.call("kanban_show")
        model.call(tool, **arguments)
        model.say("That is all.")
        user.hermes("kanban", "dispatch")
        wait_until(lambda: len(model.requests) >= 3, "the worker to finish")
        return model.requests[1]["messages"][-1]["content"]

    def answer(question, text):
        page.goto(f"{world.server.url}/loose-ends")
        row = open_row(page, question)
        row.get_by_label("Your answer").fill(text)
        row.get_by_role("button", name="Answer and unblock").click()
        expect(page.get_by_text("Its status is now “ready”")).to_be_visible()
        expect(rows(page).filter(has_text=question)).to_have_count(0)
        assert board.status(card) == "ready"

    work("kanban_block", reason="Which colour?", kind="needs_input")
    answer("Which colour?", "Blue")
    assert "Owner decision: Blue" in work("kanban_block", reason="Matt or gloss?", kind="needs_input")
    assert board.status(card) == "triage"
    answer("Matt or gloss?", "Matt")
    assert "Owner decision: Matt" in work("kanban_complete", summary="Painted.")
    assert board.status(card) == "done"


def pin_a_choice(world, title):
    world.model.reset()
    chat = world.gateway.call("session.create", cwd=str(world.user.user_home))
    world.model.call("corkboard", action="pin", title=title, kind="choice", choices=["Tea", "Coffee"])
    world.model.say("I have pinned it.")
    world.gateway.turn(chat["session_id"], "Order the drinks.")
    (pin,) = world.server.api.get("/corkboard/pins", params={"q": title}).json()
    assert pin["origin_session_id"] == chat["stored_session_id"]
    return chat["session_id"], pin["id"]


def answers_sent(world, session, text="Go on."):
    """For each message of the turn's request that holds the answer, whether it is the newest one."""
    world.model.say("Noted.")
    world.gateway.turn(session, text)
    messages = world.model.requests[-1]["messages"]
    return [each is messages[-1] for each in messages for _ in range(str(each).count('"answer": "Coffee"'))]


def test_a_chat_pins_a_choice_and_hears_the_answer_once(world):
    session, pin_id = pin_a_choice(world, "Which drink?")
    answered = world.user.hermes("corkboard", "answer", pin_id[:8], "2", "--json")
    assert json.loads(answered.stdout)["answer"] == "Coffee"
    assert answers_sent(world, session) == [True]
    assert answers_sent(world, session) == [False]


def test_a_failed_turn_neither_loses_nor_doubles_it(world):
    session, pin_id = pin_a_choice(world, "Which drink now?")
    assert "→ Coffee" in str(
        world.gateway.call("command.dispatch", name="corkboard", arg=f"answer {pin_id} coffee")
    )
    world.model.fail("The provider is down")
    world.gateway.turn(session, "Go on.")
    assert world.server.api.get(f"/corkboard/pins/{pin_id}").json()["unheard"]
    assert len(answers_sent(world, session, "Try again.")) == 1
    assert not world.server.api.get(f"/corkboard/pins/{pin_id}").json()["unheard"]


def test_it_is_heard_in_a_chat_whose_last_turn_was_killed(world):
    session, pin_id = pin_a_choice(world, "Which drink after the crash?")
    stored = world.server.api.get(f"/corkboard/pins/{pin_id}").json()["origin_session_id"]
    world.gateway.call("session.close", session_id=session)
    # Hermes stores the message first, so this is what a process leaves that dies waiting for the model.
    world.user.say_more(stored, "Any news?")
    world.server.api.post(f"/corkboard/pins/{pin_id}/answer", json={"answer": "Coffee"})
    assert answers_sent(world, world.gateway.call("session.resume", session_id=stored)["session_id"]) == [
        True
    ]


@only_current
def test_desktop_is_told_of_a_new_pin_at_once(world):
    world.server.api.post("/corkboard/pins", json={"title": "Water the plants"})
    assert world.gateway.event("plugin.loose-ends.pins.changed")


def test_it_is_heard_after_compaction(world):
    session, pin_id = pin_a_choice(world, "Which drink later?")
    for number in range(16):
        world.model.say(f"Reply {number}. " + "word " * 1400)
        world.gateway.turn(session, f"Question {number}")
    world.server.api.post(f"/corkboard/pins/{pin_id}/answer", json={"answer": "Coffee"})
    world.model.say("A summary of the chat.")
    world.gateway.call("session.compress", session_id=session)
    assert answers_sent(world, session) == [True]
    assert "A summary of the chat." in str(world.model.requests[-1])


@pytest.mark.parametrize("door", ["gateway", "oneshot", "code"])
def test_an_agent_cannot_answer_through_its_terminal(world, door):
    pin = world.server.api.post("/corkboard/pins", json={"title": "May I?", "kind": "yes_no"}).json()
    world.model.reset()
    words = [str(BIN / "hermes"), "corkboard", "answer", pin["id"], "yes"]
    if door == "code":
        script = f"import subprocess; print(subprocess.run({words}, capture_output=True).stderr)"
        world.model.call("execute_code", code=script)
    else:
        world.model.call("terminal", command=shlex.join(words))
    world.model.say("I tried.")
    if door == "gateway":
        world.gateway.turn(
            world.gateway.call("session.create", cwd=str(world.user.user_home))["session_id"], "Go"
        )
    else:
        world.user.hermes("-z", "Go")
    assert "Only the owner can run this" in world.model.requests[-1]["messages"][-1]["content"]


def test_a_pin_from_a_shell_is_that_of_the_chat_or_the_card_that_really_asked(user, model):
    """A gateway's shell holds an earlier chat's id or none, and later Hermes hides a worker's card."""

    def pin_and_say(title, said):
        model.call("terminal", command=f"{BIN / 'loose-ends'} corkboard add '{title}' --kind yes_no")
        model.say(said)

    user.install_plugin()
    user.set_config("kanban.dispatch_in_gateway", False)
    with phone_of(user) as phone, running_gateway(user):
        pin_and_say("Water the plants?", "The first is pinned.")
        phone.say("Hello")
        phone.wait_for("The first is pinned.")
        if IS_OLDEST:
            phone.send("/new")
            phone.send("/approve")
        script = fleet.program(
            user.user_home / "ask.sh", f"{BIN / 'loose-ends'} corkboard add 'Book the visit?'"
        )
        model.call("terminal", command=shlex.quote(str(script)))
        model.say("The second is pinned.")
        phone.say("About my medical results")
        phone.wait_for("The second is pinned.")
        assert "Book the visit?" not in str(phone.send("/corkboard"))
    card = Board(user.root).create(assignee="default")
    model.call("terminal", command=f"{BIN / 'loose-ends'} corkboard add 'Red?' --kind yes_no")
    model.call("kanban_complete", summary="Painted.")
    model.say("That is all.")
    user.hermes("kanban", "dispatch")
    wait_until(lambda: model.is_used_up, "the worker")
    pins = {each["title"]: each for each in json.loads(user.run("loose-ends", "corkboard", "--json").stdout)}
    assert pins["Red?"]["reply_to"] == f"kanban:default/{card}"
    assert pins["Book the visit?"]["origin_session_id"]
