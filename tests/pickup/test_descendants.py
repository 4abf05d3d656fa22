"""Nothing that descends from a withheld chat leaves the machine, whatever withholds it."""

import json
import random

import pytest

from loose_ends.hermes.chats import chat_reader, messages
from loose_ends.pickup.privacy import chat_filter
from loose_ends.wiring.today import for_agent, for_chat
from tests.rig import pins
from tests.rig.chats import session, session_db, store, tool_turns
from tests.rig.study import Study
from tests.rig.user import OPEN_STEPS, answer, sql

WORD = "zürich"
ASK, REPLY = {"user": "Help me"}, {"assistant": "Done"}
SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] "
STEERING = f"[OUT-OF-BAND USER MESSAGE — from the user]\nIn {WORD}\n[/OUT-OF-BAND USER MESSAGE]"
ANSWERED = json.dumps({"question": "Where?", "user_response": WORD})
LONG = "word " * (messages.MAX_BYTES // 4)
PICTURE = {"type": "image_url", "image_url": {"url": "A" * 2 * messages.MAX_BYTES}}
SAID = {
    "answer": tool_turns("clarify", {"question": "Where?"}, ANSWERED),
    "copied answer": [{"row": {"role": "tool", "content": ANSWERED}}],
    "steering": tool_turns("terminal", {"command": "ls"}, f"{LONG}\n\n{STEERING}"),
    "steering by a picture": tool_turns("look", {}, [PICTURE, {"type": "text", "text": STEERING}]),
    "summary": [{"user": f"{SUMMARY}About {WORD}"}],
    "summary as a reply": [{"assistant": f"{SUMMARY}About {WORD}"}],
    "restated": [{"user": f"[STILL IN PROGRESS] Go to {WORD}"}],
    "skill": [{"user": f'[IMPORTANT: The user has invoked the "{WORD}" skill.]'}],
    "caption": [{"user": [PICTURE, {"type": "text", "text": WORD}]}],
    "long message": [{"user": LONG + WORD}],
    "long reply": [{"assistant": LONG + WORD}],
    "tool call": [{"tool": f"grep {WORD}"}],
    "early message": [{"user": WORD}, *[REPLY, ASK] * 30],
    "rewound": [{"user": f"Rewound {WORD}"}],
}


def sent(pickup):
    return sorted(chat["title"] for chat in pickup.evidence()["chats"])


def test_exclusions_see_all_that_the_user_said_however_it_is_stored(user, pickup, monkeypatch):
    monkeypatch.setattr(chat_reader, "MAX_MESSAGES", 50)
    made = [session([ASK, REPLY, *turns, ASK, REPLY, ASK, REPLY], title=way) for way, turns in SAID.items()]
    read = tool_turns("read_file", {"path": "a"}, f"A file about {WORD}")
    store(user.root, [*made, session([ASK, *read, REPLY], title="Only read")])
    sql(user.root / "state.db", "UPDATE messages SET active = 0 WHERE content LIKE 'Rewound%'")
    pickup.set(exclude=[WORD])
    assert sorted(pickup.withheld()) == [("chat", way, WORD) for way in sorted(SAID)]
    assert sent(pickup) == ["Only read"]


def test_a_chat_too_long_to_search_gets_its_card_and_is_not_sent(user, pickup, monkeypatch):
    monkeypatch.setattr(chat_filter, "MAX_SEARCHED_LENGTH", 1000)
    user.chat(*[{"user": LONG * 7}, REPLY] * 3, ASK, title="Long")
    assert (sent(pickup), pickup.titles()) == ([], ["Long"])


def test_a_reset_is_withheld_only_if_it_carries_words(user, pickup):
    old = user.chat(ASK, REPLY, title="My health", end_reason="session_reset")
    reset = {"parent_session_id": old, "model_config": {"_reset_from": old}}
    user.chat(ASK, {"assistant": "With what?"}, title="Fresh", **reset)
    user.chat(ASK, REPLY, {"user": "Go on"}, title="Copied", **reset)
    user.chat({"user": f"{SUMMARY}A plan"}, {"user": "Go on"}, title="Summed up", **reset)
    assert sent(pickup) == ["Fresh"]


def test_what_comes_from_a_deleted_chat_shows_here_and_is_not_sent(user, pickup):
    parent, first = user.open_chat("My health"), user.open_chat("My finances", end_reason="compression")
    user.open_chat("Branch", parent_session_id=parent, model_config={"_branched_from": parent})
    user.chat({"user": f"{SUMMARY}A plan"}, ASK, title="Continued", parent_session_id=first)
    pins.pin(parent, "Send the biopsy?")
    with session_db(user.root) as db:
        db.delete_session(parent)
        db.delete_session(first)
    pickup.consent()
    assert sorted(pickup.titles()) == ["Branch", "Continued"]
    assert {each["rule"] for each in pickup.get("/preview")["withheld"]} == {"unchecked"}
    assert (sent(pickup), [word for word in ("Branch", "biopsy") if word in for_chat("")]) == ([], [])
    pickup.set(exclude=[])
    assert (sent(pickup), "biopsy" in for_chat("")) == (["Branch", "Continued"], True)


def test_chats_that_name_each_other_as_parents_are_judged_once(user, pickup):
    for own, other in ("ab", "ba"):
        user.open_chat(own, id=own, model_config={"_branched_from": other})
    assert sent(pickup) == ["a", "b"]


def family(user, api, chance, name, cause):
    """A chat and a random tree of descendants, with side threads and pins, that all say `name`."""

    def chat(number, *turns, **columns):
        said = [{"user": f"On {name} {number}"}, *turns, {"todo": OPEN_STEPS}, {"assistant": f"So, {name}."}]
        return session(said, **{"id": f"{name}-{number}", "title": f"{name} {number}", **columns})

    root = chat(
        0,
        *SAID.get(cause, []),
        **{"title": {"title": f"{WORD} {name}"}, "folder": {"cwd": user.user_home / WORD}}.get(cause, {}),
        **chance.choice([{}, {"archived": True}, {"hours_ago": 9000}]),
    )
    made, unlinked = [root], []
    for number, kind in enumerate(chance.sample(["branch", "branch", "next", "delegate", "thread"], 5), 1):
        parent = chance.choice(made)
        link = {"parent_session_id": parent["id"]}
        if kind == "thread":
            unlinked.append((parent["id"], f"{name}-{number}"))
            link = {}
        elif kind == "next":
            parent["end_reason"] = "compression"
        else:
            link["model_config"] = {"_branched_from" if kind == "branch" else "_delegate_from": parent["id"]}
        made.append(chat(number, **link))
    store(user.root, made)
    study = Study(api)
    for parent, thread in unlinked:
        study.post(study.park(parent, f"Thread of {name}"), "open", session_id=thread).raise_for_status()
    study.park(chance.choice(made)["id"], f"Parked by {name}")
    return [pins.pin(each["id"], f"Pin of {each['id']}")["id"] for each in made]


@pytest.mark.parametrize(
    ("seed", "cause"),
    list(enumerate(["title", "folder", "tool call", "skip_sessions"])),
)
def test_a_canary_in_an_excluded_chat_or_its_descendants_never_leaves(
    user, api, pickup, model, command, seed, cause
):
    chance = random.Random(seed)
    pin_ids = family(user, api, chance, "CANARY", cause)
    family(user, api, chance, "PUBLIC", None)
    user.open_chat("Newest", hours_ago=0.1)
    pickup.set(max_cards=10)
    pickup.consent()
    # Written before the exclusion, and citing only an innocent chat.
    model.say(answer({"title": "What the model made of CANARY", "items": ["c1"]}))
    pickup.refresh().raise_for_status()

    def doors():
        told = [command("digest", "--all").out, for_chat(""), for_agent({}), pins.slash_command("")]
        return [*told, str(pins.tool("list", None))]

    assert all("CANARY" in told for told in [str(model.requests), *doors()])
    assert "What the model made" in for_chat("")

    pickup.set(**{"skip_sessions": ["CANARY-0"]} if cause == "skip_sessions" else {"exclude": [WORD]})
    after = [*doors(), command("digest").out]
    model.reset()
    model.say(answer())
    pickup.refresh().raise_for_status()
    for told in [*after, str(model.requests)]:
        assert ("CANARY" in told, "PUBLIC" in told) == (False, True)
    for action in ("done", "reopen"):
        reply = pins.slash_command(f"{action} {pin_ids[-1]}")
        assert ("CANARY" in reply, "Your exclusions keep pin" in reply) == (False, True)
