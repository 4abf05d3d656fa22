"""Prompts in real turns of the Hermes under test."""

import json
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from loose_ends.activity import agent, hooks
from loose_ends.hermes import homes
from loose_ends.hermes.chats import state_db, waits
from loose_ends.wiring.today import for_agent, for_chat
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.server import Gateway, Server
from tests.rig.user import FAKE_KEY, sql
from tests.rig.waiting import wait_until


@pytest.fixture
def chat(live):
    """A new chat in the shared server. `rows` gives those of its prompts."""
    live.model.reset()
    with Gateway(live.server) as gateway:
        made = gateway.call("session.create", cwd=str(live.install.user_home))
        earlier = {row["id"] for row in live.server.api.get("/today").json()["items"]}

        def rows():
            listed = live.server.api.get("/today").json()["items"]
            return [
                row for row in listed if row["id"].startswith("activity:prompt/") and row["id"] not in earlier
            ]

        def act(row, action, text=None, note=None):
            asked = {"id": row["id"], "action": action, "text": text, "note": note}
            return live.server.api.post("/today/act", json=asked)

        yield SimpleNamespace(id=made["session_id"], gateway=gateway, rows=rows, act=act)
        gateway.call("session.close", session_id=made["session_id"])


@pytest.fixture
def impatient(live):
    """Comes before `chat`, whose agent reads the config as it is built."""
    config = live.install.root / "config.yaml"
    before = config.read_bytes()
    live.install.set_config("approvals.timeout", 1)
    live.install.set_config("approvals.gateway_timeout", 1)
    live.install.set_config("agent.clarify_timeout", 1)
    yield
    config.write_bytes(before)


@pytest.mark.parametrize(
    ("choices", "action", "text"),
    [(("Red", "Teal"), "answer-2", None), ((), "answer", "Teal"), (("Red", "Blue"), "answer", "Teal")],
)
def test_a_question_is_answered_from_its_row(live, chat, choices, action, text):
    live.model.ask("Which shade of paint?", *choices)
    live.model.say("It is painted.")
    chat.gateway.begin_turn(chat.id, "Paint the door.")
    chat.gateway.question()
    (row,) = chat.rows()
    assert (row["title"], row["choices"]) == ("Which shade of paint?", list(choices))
    assert " left" in row["why"]
    if not choices:
        assert chat.act(row, action, FAKE_KEY).status_code == 422
    chat.act(row, action, text, "Two coats").raise_for_status()
    chat.gateway.await_turn(chat.id)
    assert r'"user_response": "Teal\n\nTwo coats"' in live.model.requests[-1]["messages"][-1]["content"]
    assert (chat.rows(), chat.act(row, action, text).status_code) == ([], 409)
    assert b"shade of paint" not in b"".join(map(Path.read_bytes, live.install.data.glob("activity.db*")))


@pytest.mark.parametrize("ending", ["dismissed", "moved on"])
def test_an_approval_that_ran_out_stays_as_not_done(live, impatient, chat, ending):
    live.model.call("terminal", command=f"rm -rf ./old-build # {FAKE_KEY}")
    live.model.say("I could not do it.")
    chat.gateway.turn(chat.id, "Clear it out.")
    (row,) = chat.rows()
    assert row["title"] == "Not done: a command was not approved"
    assert (row["detail"].startswith("rm -rf ./old-build"), FAKE_KEY in row["detail"]) == (True, False)
    if ending == "dismissed":
        chat.act(row, "dismiss").raise_for_status()
    else:
        live.model.say("Very well.")
        chat.gateway.turn(chat.id, "Leave it.")
    assert chat.rows() == []
    assert b"old-build" not in b"".join(map(Path.read_bytes, live.install.data.glob("activity.db*")))


@only_current  # 0.19.0's server always waits five minutes.
def test_a_question_that_ran_out_stays_as_not_done(live, impatient, chat):
    live.model.ask("Which door?")
    live.model.say("I will hold.")
    chat.gateway.turn(chat.id, "Paint the door.")
    (row,) = chat.rows()
    assert (row["title"], row["detail"]) == ("Not done: a question got no answer", "Which door?")
    chat.act(row, "dismiss").raise_for_status()


def test_a_question_in_another_process_is_private_and_goes_when_that_dies(user, api, model, today, command):
    def told():
        return command("digest", "--all").out, for_chat(""), for_agent({})

    user.install_plugin()
    model.ask("Which clinic?", "North", "South")
    with Server(user) as server, Gateway(server) as gateway:
        gateway.begin_turn(gateway.call("session.create", cwd=str(user.user_home))["session_id"], "Book it.")
        gateway.question()
        (row,) = today.rows()
        assert (row["title"], row["actions"]) == ("Which clinic?", [])
        assert "North / South" in command().words
        assert [("clinic" in text, "1 hidden row needs you" in text) for text in told()] == [
            (False, True)
        ] * 3
        api.post("/pickup/consent", json={"accepted": True})
        assert json.loads(for_agent({}))["items"][0]["choices"] == ["North", "South"]
        api.put("/pickup/settings", json={"exclude": ["south"]})
        assert ["clinic" in text for text in told()] == [False] * 3
        server.process.kill()
        server.process.wait()
    wait_until(lambda: all(row["feature"] != "activity" for row in today.rows()), "the row to go")


def test_a_question_that_no_hook_saw_shows_from_the_stored_call(live, chat):
    live.model.ask("Which door?", "Front", "Back")
    live.model.say("It is painted.")
    chat.gateway.begin_turn(chat.id, "Paint the door.")
    answer = chat.gateway.question()
    sql(live.install.data / "activity.db", "DELETE FROM prompts")
    (row,) = chat.rows()
    assert (row["title"], row["choices"]) == ("Which door?", ["Front", "Back"])
    answer("Back")
    chat.gateway.await_turn(chat.id)
    assert chat.rows() == []


def test_a_chat_that_is_still_working_is_not_called_stopped(live, chat, api, monkeypatch):
    """Neither by its own server, nor by another process."""
    monkeypatch.setenv("HERMES_HOME", str(live.install.root))

    def cards(reader=live.server.api):
        listed = reader.get("/pickup").raise_for_status().json()
        return [card for card in listed["cards"] + listed["more"] if "gutter" in card["title"]]

    live.model.plan([{"id": "1", "content": "Fetch the ladder", "status": "in_progress"}])
    live.model.say("I have begun.", gate := threading.Event())
    chat.gateway.begin_turn(chat.id, "Clear the gutter.")
    wait_until(lambda: live.model.is_used_up, "the second request")
    assert (cards(), cards(api)) == ([], [])
    gate.set()
    chat.gateway.await_turn(chat.id)
    assert [card["reasons"] for card in cards() + cards(api)] == [["1 step left"]] * 2


def test_a_goal_that_ran_out_of_turns_shows_and_one_that_the_user_paused_does_not(
    user, model, today, monkeypatch
):
    from hermes_cli.goals import GoalManager

    # 0.19.0 looks for the home once, as it is imported.
    monkeypatch.setattr("hermes_state.DEFAULT_DB_PATH", user.root / "state.db")
    paused, spent = (GoalManager(user.finished_chat(title)) for title in ("One", "Two"))
    paused.set("Tidy the shed")
    paused.pause()
    spent.set("Make the tests pass", max_turns=1)
    model.say(json.dumps({"done": False, "verdict": "continue", "reason": "Two still fail"}))
    spent.evaluate_after_turn("I have mended one.")
    user.switch("pickup", False)
    (row,) = today.rows()
    assert row["title"] == "Goal paused: Make the tests pass"
    assert "Two still fail" in today.detail(row)
    spent.resume()
    assert today.rows() == []


@only_current  # 0.19.0 calls such a goal done.
def test_a_goal_that_was_judged_unachievable_says_why_once(user, model, today):
    from hermes_cli.goals import GoalManager

    goal = GoalManager(user.finished_chat("One"))
    goal.set("Book the last flight")
    model.say(json.dumps({"verdict": "blocked", "reason": "It is sold out"}))
    goal.evaluate_after_turn("No seats are left.")
    row = today.rows()[0]
    assert (row["detail"], row["actions"][0]["label"]) == (
        "Judged unachievable: It is sold out",
        "Open the chat",
    )
    assert today.detail(row).count("sold out") == 1
    goal.clear()
    assert "activity" not in [row["feature"] for row in today.rows()]


def test_a_prompt_whose_end_was_not_noted_goes_once_its_chat_moves(user, today):
    user.switch("pickup", False)
    chat = user.finished_chat("Tidy up")
    hooks.on_request("approval", "one", chat, "cli", "rm -rf ./old-build")
    sql(user.data / "activity.db", "UPDATE prompts SET expires_at = asked_at")
    (row,) = today.rows()
    assert [action["id"] for action in row["actions"]] == ["open", "dismiss"]
    user.say_more(chat)
    assert today.rows() == []


def test_a_question_is_found_behind_any_number_of_newer_messages(user):
    asking = user.chat({"user": "Paint it."}, {"clarify": "Which door?"}, hours_ago=0.1)
    user.chat(*[{"user": "More."}, {"assistant": "Done."}] * 100, hours_ago=-1)
    with state_db.opened(homes.current()) as db:
        assert [each.session_id for each in waits.open_questions(db, time.time() - 3600, ())] == [asking]


def test_a_turn_without_a_prompt_calls_no_hook_that_costs_a_thread_or_does_work(user):
    registered = {}
    agent.register(SimpleNamespace(register_hook=registered.__setitem__))
    if not IS_OLDEST:
        assert list(registered) == ["on_human_input_request", "on_human_input_resolved"]
        return
    for name in ("pre_tool_call", "post_tool_call"):
        assert registered[name](tool_name="terminal", args={"question": "Not one"}) is None
    assert not user.data.exists()
