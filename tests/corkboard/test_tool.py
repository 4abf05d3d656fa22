import pytest

from loose_ends.corkboard import delivery, hooks, service
from tests.rig.chats import session_db

HELLO = ({"user": "Hello"}, {"assistant": "Hi"})


def test_the_origin_comes_from_hermes_and_never_from_arguments(user, tool):
    session = user.chat(*HELLO, profile="coder", source="telegram")
    forged = {
        "source": "manual",
        "origin_session_id": "x",
        "session_id": "x",
        "reply_to": "session:default/x",
    }
    pin = tool("pin", "coder", session, title="Call the bank", **forged)["pin"]
    origin = [
        pin[name] for name in ("source", "origin_profile", "origin_session_id", "origin_platform", "reply_to")
    ]
    assert origin == ["agent:coder", "coder", session, "telegram", f"session:coder/{session}"]


def test_an_agent_lists_all_pins_and_closes_its_own(cork, tool):
    cork.add("The owner's")
    pin = tool("pin", title="Mine")["pin"]
    listed = tool("list", "coder")
    assert (listed["count"], "The owner's" in listed["text"]) == (2, True)
    assert (
        tool("dismiss", id=pin["id"][:8])["pin"]["status"]
        == tool("get", id=pin["id"])["pin"]["status"]
        == "dismissed"
    )


def test_what_an_agent_cannot_do(cork, tool):
    owners, others = (
        cork.add(kind="yes_no", dedupe_key="a"),
        tool("pin", "coder", title="B", dedupe_key="b")["pin"],
    )
    before = cork.pins("all")
    attempts = [
        tool("answer", id=owners["id"], answer="yes"),
        tool("pin", title="A", check_kind="command", check_arg="true"),
        *(tool(action, id=pin["id"]) for action in ("done", "dismiss") for pin in (owners, others)),
        *(tool("pin", title="Overwritten", dedupe_key=key) for key in "ab"),
        tool("get"),
    ]
    assert [set(each) for each in attempts] == [{"error"}] * len(attempts)
    assert cork.pins("all") == before


def test_pinning_an_answered_question_again_returns_the_answer(cork, tool):
    asked = {"title": "Ship?", "kind": "yes_no", "dedupe_key": "ship"}
    pin = tool("pin", **asked)["pin"]
    cork.answer(pin, "no")
    assert tool("dismiss", id=pin["id"])["pin"]["status"] == "done"
    assert tool("pin", **asked)["pin"]["answer"] == "no"


def test_open_pins_are_limited_for_each_profile(tool, monkeypatch):
    monkeypatch.setattr(service, "MAX_OPEN_PER_AGENT", 2)
    results = [tool("pin", title="A", dedupe_key=key) for key in "abcb"] + [tool("pin", "coder", title="A")]
    assert ["error" in each for each in results] == [False, False, True, False, False]


def turn(session, completed=True, turn_id="turn"):
    added = hooks.before_turn(session_id=session, turn_id=turn_id, conversation_history=[])
    hooks.after_turn(session_id=session, turn_id=turn_id, completed=completed, interrupted=False)
    return added["context"] if added else ""


@pytest.fixture
def ask(cork, tool):
    def ask_and_answer(session, answer="Blue"):
        return cork.answer(tool("pin", session=session, title="Colour?", kind="text")["pin"], answer).json()

    return ask_and_answer


def test_only_the_asking_chat_hears_it_and_only_a_completed_turn_counts(user, ask):
    session = user.chat(*HELLO)
    branch = user.chat(*HELLO, parent_session_id=session, model_config={"_branched_from": session})
    delegate = user.chat(*HELLO, parent_session_id=session, source="tool")
    ask(session)
    assert [turn(other) for other in (branch, delegate, "unknown")] == [""] * 3
    assert ['"Blue"' in turn(session, completed) for completed in (False, True, True)] == [True, True, False]


def test_it_follows_compression_and_a_subagents_pin_reaches_its_chat(user, api, ask):
    first = user.chat(*HELLO)
    pin = ask(user.chat(*HELLO, parent_session_id=first, model_config={"_delegate_from": first}))
    with session_db(user.root) as db:
        db.end_session(first, "compression")
    second = user.chat(*HELLO, parent_session_id=first)
    assert '"Blue"' in turn(second)
    assert api.get(f"/corkboard/pins/{pin['id']}/chat").json() == {"owner": "default", "session_id": second}


def test_an_answer_that_a_running_turn_has_is_withdrawn_and_a_corrected_one_is_heard(cork, ask):
    pin = ask("chat")
    hooks.before_turn(session_id="chat", turn_id="running")
    cork.post(pin, "reopen")
    assert ("withdrawn" in (told := turn("chat")), "Blue" in told) == (True, False)
    cork.answer(pin, "Red")
    hooks.after_turn(session_id="chat", turn_id="running", completed=True)
    assert '"Red"' in turn("chat")


def test_a_background_review_does_not_use_it_up(ask):
    from tools import skill_provenance

    ask("chat")
    token = skill_provenance.set_current_write_origin("background_review")
    unseen = turn("chat")
    skill_provenance.reset_current_write_origin(token)
    assert (unseen, '"Blue"' in turn("chat")) == ("", True)


def test_long_answers_come_over_several_turns(ask):
    for letter in "abc":
        ask("chat", f"{letter} " * 2000)
    heard = [turn("chat") for _ in range(3)]
    assert [text.count('"answer"') for text in heard] == [2, 1, 0]
    assert max(map(len, heard)) < delivery.MAX_LENGTH + 100


def test_a_chat_hears_that_its_task_is_done(cork, tool):
    cork.post(tool("pin", title="Pay the invoice")["pin"], "done")
    tool("done", id=tool("pin", title="Never mind")["pin"]["id"])
    assert turn("chat-1").count('"answer": "done"') == 1


def test_the_same_answer_given_anew_is_heard_again(cork, ask):
    pin = ask("chat")
    history = [{"role": "user", "api_content": turn("chat")}]
    cork.post(pin, "reopen")
    cork.answer(pin, "Blue")
    assert hooks.before_turn(session_id="chat", turn_id="later", conversation_history=history)


def test_an_answer_to_a_question_that_has_changed_is_refused(api, cork, tool):
    tool("pin", title="Deploy to staging?", kind="yes_no", dedupe_key="deploy")
    shown = cork.only()
    tool("pin", title="Deploy to production?", kind="yes_no", dedupe_key="deploy")
    assert (
        api.post(f"/corkboard/pins/{shown['id']}/answer", json={"answer": "yes"}).json()["code"]
        == "PIN_CHANGED"
    )


@pytest.mark.parametrize(
    "sent",
    [
        {"messages": [{"role": "user", "content": "Go"}]},
        {"messages": [{"role": "user", "content": [{"type": "text", "text": "Go"}]}]},
        {"input": [{"role": "user", "content": [{"type": "input_text", "text": "Go"}]}]},
    ],
)
def test_a_request_that_lost_the_answer_gets_it_once(ask, sent):
    ask("chat")
    hooks.before_turn(session_id="chat", turn_id="merged")
    assert hooks.before_request(request=sent, session_id="chat", turn_id="another") is None
    mended = hooks.before_request(request=sent, session_id="chat", turn_id="merged")["request"]
    assert str(mended).count('"Blue"') == 1
    assert hooks.before_request(request=mended, session_id="chat", turn_id="merged") is None
