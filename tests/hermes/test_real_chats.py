"""Each kind of chat that we read, made by the Hermes under test in real turns."""

import threading
from types import SimpleNamespace

import pytest

from loose_ends.hermes.chats import chat_reader
from loose_ends.hermes.homes import Profile
from loose_ends.pickup.judging import openness
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.server import Gateway
from tests.rig.waiting import wait_until

STEPS = [
    {"id": "1", "content": "Sand the wall", "status": "completed"},
    {"id": "2", "content": "Paint the wall", "status": "in_progress"},
    # 0.19.0 has no nesting, and ignores the field.
    {"id": "3", "content": "Tape the edges", "status": "pending", "parent": "2"},
]


@pytest.fixture
def chat(live):
    """A new chat. It fails the test if Hermes left a scripted reply unused."""
    root = live.install.root
    live.model.reset()
    with Gateway(live.server) as gateway:
        made = gateway.call("session.create", cwd=str(live.install.user_home))
        runtime_id = made["session_id"]

        def listed():
            with chat_reader.opened(Profile("default", root, root)) as store:
                return {lineage[-1].id: store.read(lineage) for lineage, _ in store.recent(0)}

        def full_text(session_id=made["stored_session_id"]):
            with chat_reader.opened(Profile("default", root, root)) as store:
                (lineage,) = store.sessions.lineages(session_id)
                return {text for text, _ in store.full_text(lineage)}

        yield SimpleNamespace(
            id=made["stored_session_id"],
            model=live.model,
            gateway=gateway,
            listed=listed,
            full_text=full_text,
            read=lambda: listed()[made["stored_session_id"]].transcript,
            turn=lambda text: gateway.turn(runtime_id, text),
            begin=lambda text: gateway.begin_turn(runtime_id, text),
            finish=lambda: gateway.await_turn(runtime_id),
            call=lambda method, **params: gateway.call(method, session_id=runtime_id, **params),
        )
        gateway.call("session.close", session_id=runtime_id)
    assert live.model.is_used_up


def top_sign(said):
    return openness.signs(said)[0].kind


def test_a_question_is_open_while_it_waits_and_not_once_it_is_answered(chat):
    chat.model.ask("Red or blue?", "Red", "Blue")
    chat.model.say("It is blue now.")
    chat.begin("Paint the door.")
    answer = chat.gateway.question()
    assert (chat.read().question, top_sign(chat.read())) == ("Red or blue?", "question")
    answer("Navy")
    chat.finish()
    assert (chat.read().question, chat.read().stop, chat.read().unreadable) == ("", None, "")
    assert "Navy" in chat.full_text()


def test_a_question_that_was_cut_off_stays_open_until_the_user_speaks(chat):
    chat.model.ask("Which door?")
    chat.begin("Paint the door.")
    chat.gateway.question()
    chat.call("session.interrupt")
    chat.finish()
    assert chat.read().question == "Which door?"
    chat.model.say("The back door is painted.")
    chat.turn("The back one.")
    assert chat.read().question == ""


@only_current
def test_of_several_questions_those_that_were_answered_or_skipped_are_settled(chat):
    chat.model.call("clarify", questions=[{"question": text} for text in ("Which door?", "Gloss?", "When?")])
    chat.model.say("I will hold.")
    chat.begin("Paint the door.")
    answer = chat.gateway.question()
    assert chat.read().question == "Which door? Gloss? When?"
    answer("The back one", None)
    chat.finish()
    assert chat.read().question == "When?"


def test_a_turn_that_the_provider_refused_has_no_reply(chat):
    chat.model.say("It is red.")
    chat.turn("Paint the door.")
    chat.model.fail("The provider is down")
    chat.turn("Blue, please paint it again.")
    said = chat.read()
    assert (said.last_reply, top_sign(said)) == ("It is red.", "unanswered")
    chat.model.say("It is blue.")
    chat.turn("Try again.")
    assert (chat.read().stop, chat.read().has_failed) == (None, False)


def test_a_turn_that_failed_after_a_tool_is_open(chat):
    chat.model.plan(STEPS)
    chat.model.fail("The provider is down")
    chat.turn("Paint the wall.")
    said = chat.read()
    assert (said.stop in ("mid_tool", "interrupted"), said.last_reply) == (True, "")


def test_a_last_command_that_failed_is_open_but_not_a_search_that_found_nothing(chat):
    for command, has_failed in (("false", True), ("true", False), ("grep paint /dev/null", False)):
        chat.model.call("terminal", command=command)
        chat.model.say("That is how it went.")
        chat.turn("Paint the wall.")
        assert openness.signs(chat.read()) == ([("failed", command)] if has_failed else [])
    chat.model.call("patch", path="wall.txt", old_string="red", new_string="blue")
    chat.model.say("That is how it went.")
    chat.turn("Paint the wall.")
    assert openness.signs(chat.read()) == [("failed", "patch")]


def test_a_turn_that_was_stopped_before_the_reply_is_open(chat):
    chat.model.say("Never sent.", gate := threading.Event())
    chat.begin("Paint the door.")
    wait_until(chat.model.asked.is_set, "the request")
    chat.call("session.interrupt")
    chat.finish()
    gate.set()
    said = chat.read()
    assert (said.stop in ("unanswered", "interrupted"), said.last_reply) == (True, "")
    assert top_sign(said) == said.stop


def test_a_reply_that_was_stopped_half_way_is_interrupted(chat):
    chat.model.break_off("First we sand the", gate := threading.Event())
    chat.begin("Paint the door.")
    chat.gateway.event("message.delta")
    chat.call("session.interrupt")
    chat.finish()
    gate.set()
    assert (chat.read().last_reply, top_sign(chat.read())) == ("First we sand the", "interrupted")


def test_open_steps_outlast_compaction_and_nothing_counts_twice(chat):
    chat.model.say("Hello.")
    chat.turn("Paint the wall.")
    for number in range(14):
        if number == 2:
            chat.model.plan(STEPS)
        chat.model.say(f"Reply {number}. " + "word " * 1400 + "End.")
        chat.turn(f"Question {number}")
    assert chat.read().steps == [(step["content"], step["status"]) for step in STEPS]
    turns_before = chat.read().user_turns

    chat.model.say("A summary of the chat.")
    chat.call("session.compress")
    said = chat.read()
    assert said.user_turns < turns_before
    assert openness.open_steps(said) == ["Paint the wall", "Tape the edges"]
    assert (said.opening, said.user_messages) == ("Paint the wall.", ["Question 12", "Question 13"])
    assert (said.stop, said.last_reply[:9], said.unreadable) == (None, "Reply 13.", "")


def test_a_branch_is_a_chat_of_its_own(chat):
    chat.model.say("It is red.")
    chat.turn("Paint the door.")
    before = set(chat.listed())
    branch = chat.call("session.branch")["session_id"]
    assert not any(each.transcript.opening for name, each in chat.listed().items() if name not in before)
    chat.model.say("It would look colder")
    chat.gateway.turn(branch, "And in blue?")
    (new,) = (each.transcript for name, each in chat.listed().items() if name not in before)
    assert (new.opening, new.user_messages, new.stop) == ("And in blue?", ["And in blue?"], None)
    assert chat.read().user_messages == ["Paint the door."]


def test_branches_of_a_chat_that_its_tool_call_withholds_are_not_sent(chat, live):
    def sent():
        return str(live.server.api.get("/pickup/preview").json()["messages"])

    chat.model.call("corkboard", action="get", id="medical")
    chat.model.say("The heron is not pinned.")
    chat.turn("Look for the heron.")
    branch = chat.call("session.branch", name="First branch")["session_id"]
    chat.model.say("The heron is grey.")
    chat.gateway.turn(branch, "Which colour is the heron?")
    twig = chat.gateway.call("session.branch", session_id=branch, name="Second branch")["session_id"]
    chat.model.say("The heron eats fish.")
    chat.gateway.turn(twig, "What does the heron eat?")
    assert "heron" not in sent()
    withheld = live.server.api.get("/pickup/preview").json()["withheld"]
    assert {("First branch", "medical"), ("Second branch", "medical")} <= {
        (each["label"], each["match"]) for each in withheld
    }


def test_exclusions_see_what_the_user_typed_during_a_tool_call(chat):
    chat.model.ask("Which door?")
    chat.model.say("It is painted.")
    chat.begin("Paint the door.")
    answer = chat.gateway.question()
    chat.call("session.steer", text="Mind the paint")
    answer("The back one")
    chat.finish()
    if not IS_OLDEST:
        assert "Mind the paint" in " ".join(chat.full_text())
    # 0.19.0 has stored the result by then, and stores the addition only in a copy.
    before = set(chat.listed())
    chat.call("session.branch")
    (branch,) = set(chat.listed()) - before
    assert "Mind the paint" in " ".join(chat.full_text(branch))


def test_a_deferred_tools_arguments_are_read_like_any_others(chat):
    chat.model.call("corkboard", action="get", id="~/code/shed")
    chat.model.say("There is no such pin.")
    chat.turn("Look at the pin.")
    assert {"get", "~/code/shed"} <= chat.full_text()
    assert "corkboard" not in chat.full_text()
    assert IS_OLDEST or "tool_call" in str(chat.model.requests[-1]["messages"][-2])


def test_a_side_question_late_in_a_plain_chat_gets_its_card(chat):
    for text in ("Paint the door.", "And the wall."):
        chat.model.say("Done.")
        chat.turn(text)
    chat.model.call("study_branch", topic="Primer", question="What is primer?")
    chat.model.say("The model forgot the card.")
    chat.begin("Go on. What is primer, by the way?")
    assert "::study-tree-node{" in chat.gateway.event("message.complete")["params"]["payload"]["text"]


@only_current
def test_a_hidden_prompt_is_not_the_users_words(chat):
    chat.model.say("It is red.")
    chat.turn("Paint the door.")
    chat.model.say("Nothing has changed.")
    chat.call("prompt.submit", text="Check on the paint.", display_kind="hidden")
    wait_until(lambda: chat.read().last_reply == "Nothing has changed.", "the reply")
    assert chat.read().user_messages == ["Paint the door."]
