"""A credential that only its question gives away is masked wherever Pickup shows or sends its chat."""

import json

import pytest

from loose_ends.hermes.chats import chat_reader
from tests.rig.chats import tool_turns

WORD = "marigold"
TASK, ASKS = {"user": "Set up the printer"}, {"assistant": "What is the wifi password?"}
GIVES, OPEN = {"user": WORD}, {"todo": {"Print a page": "pending"}}
REPEATS = [{"todo": {f"Retry with {WORD}": "pending"}}, {"assistant": f"I tried {WORD} twice."}]
CHATTER = [{"user": "Go on"}, {"assistant": "It is going well."}] * 20
QUESTION = {"question": "The wifi password?"}
ANSWERED = QUESTION | {"user_response": WORD}
CHATS = {
    "last message": [TASK, ASKS, GIVES],
    "with a lead-in": [TASK, ASKS, {"user": f"sure: {WORD}"}],
    "opening": [ASKS, GIVES, OPEN, {"assistant": "Connected."}],
    "before the last": [TASK, ASKS, GIVES, {"assistant": "Connected."}, {"user": "Now print"}],
    "asked before a call": [TASK, ASKS, {"tool": "ls"}, {"assistant": "Standing by."}, GIVES],
    "in a command": [TASK, ASKS, GIVES, {"call": f"join-network home {WORD}"}],
    "long ago": [TASK, ASKS, GIVES, *CHATTER, *REPEATS],
    "labelled long ago": [{"user": f"pw={WORD}"}, *CHATTER, *REPEATS],
    "clarified": [TASK, *tool_turns("clarify", QUESTION, json.dumps(ANSWERED)), *REPEATS],
    "one of several": [TASK, *tool_turns("clarify", {}, json.dumps({"responses": [ANSWERED]})), *REPEATS],
    "after a question ran out": [TASK, {"clarify": QUESTION["question"]}, GIVES],
    "below its label": [{"user": f"Wifi password\n{WORD}"}],
}


def everything(pickup):
    """The request, the cards with their briefs, and each card's detail."""
    cards = pickup.get()
    listed = [f"pickup:{card['id']}" for card in cards["cards"] + cards["more"]]
    details = [pickup.api.get("/today/detail", params={"id": each}).raise_for_status() for each in listed]
    assert details
    return json.dumps([pickup.get("/preview"), cards, [each.json() for each in details]]).lower()


@pytest.mark.parametrize("way", CHATS)
def test_a_given_password_is_neither_shown_nor_sent(user, pickup, way):
    user.chat(*CHATS[way], title=None if way == "opening" else f"Joining with {WORD.title()}")
    seen = everything(pickup)
    assert (WORD in seen, "[secret]" in seen) == (False, True)


def test_the_question_can_be_in_the_chat_that_a_branch_or_a_continuation_came_from(user, pickup):
    parent = user.chat(TASK, ASKS, hours_ago=2)
    user.chat(TASK, ASKS, GIVES, parent_session_id=parent, model_config={"_branched_from": parent})
    user.chat(GIVES, parent_session_id=user.chat(TASK, ASKS, end_reason="compression"))
    assert WORD not in everything(pickup)
    assert [chat["last_user_messages"][-1] for chat in pickup.evidence()["chats"]].count("[secret]") == 2


def test_the_question_can_lie_just_past_what_is_read(user, pickup, monkeypatch):
    monkeypatch.setattr(chat_reader, "MAX_MESSAGES", 3)
    user.chat(TASK, ASKS, GIVES, {"assistant": "Connected."}, {"user": "Now print"})
    assert WORD not in everything(pickup)


@pytest.mark.parametrize(
    ("question", "value"),
    [("What is your PIN?", "4821"), ("Paste the API key", "Qv7xTz2pLm"), ("CVV?", "731")],
)
def test_a_code_or_a_key_is_masked_like_a_password(user, pickup, question, value):
    user.chat(TASK, {"assistant": question}, {"user": value})
    assert pickup.evidence()["chats"][0]["last_user_messages"][-1] == "[secret]"


def test_a_code_that_was_given_long_ago_is_masked_where_it_is_repeated(user, pickup):
    user.chat(
        TASK,
        {"assistant": "Your PIN?"},
        {"user": "4821"},
        *CHATTER,
        TASK,
        {"call": "unlock 4821"},
        title="4821",
    )
    (card,) = pickup.get()["cards"]
    assert (card["title"], card["stopped"].endswith("unlock [secret]")) == ("[secret]", True)


def test_ordinary_replies_stay_readable(user, pickup):
    replies = ["no", "it is in 1Password", "I set it in .env"]
    for reply in replies:
        user.chat(TASK, ASKS, {"user": reply})
    assert {chat["last_user_messages"][-1] for chat in pickup.evidence()["chats"]} == {*replies}


def test_exclusions_see_the_unmasked_words_and_the_preview_does_not(user, pickup):
    user.chat(ASKS, {"user": "healthnut"})
    assert pickup.withheld() == [("chat", "[secret]", "health")]
