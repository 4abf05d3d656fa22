"""The four tools, and what is registered with them."""

import pytest

import loose_ends
from loose_ends.study import agent, validation
from tests.rig import pins
from tests.rig.host import only_current, only_oldest


def test_a_reply_parks_one_question(study, main):
    main.begin()
    parked = main.call("branch", topic="Metrics", question="What is a metric?")
    assert parked["card"] == f'::study-tree-node{{id="{parked["id"]}"}}'
    assert "one is the limit" in main.call("branch", topic="Norms", question="And a norm?")["error"]
    main.reply()
    main.begin()
    assert main.call("branch", topic="Metrics", question="Once more?")["id"] != parked["id"]
    root, first, _ = study.nodes(main.id)
    assert (root["topic"], root["session_id"], root["parent_id"]) == ("Normed spaces", main.id, None)
    assert (first["parent_id"], first["status"], first["session_id"]) == (root["id"], "suggested", None)


def test_a_retried_turn_parks_its_question_once_and_shows_the_card(study, main):
    main.begin()
    card = main.call("branch", topic="Metrics", question="What is a metric?")["card"]
    main.begin()
    assert main.call("branch", topic="metrics", question="What is a metric?")["card"] == card
    assert main.reply() == f"An answer.\n\n{card}"
    assert len(study.nodes(main.id)) == 2


@pytest.mark.parametrize(("correct", "kept"), [(True, "My words"), (False, None), (None, None)])
def test_the_users_words_are_kept_only_when_right(study, main, side, correct, kept):
    assert side.call("resolve", takeaway="It holds.", answer="My words", correct=correct)["ok"]
    node = study.nodes(main.id)[1]
    assert (node["status"], node["takeaway"], node["answer"]) == ("resolved", "It holds.", kept)
    assert "is resolved" in side.call("resolve", takeaway="Again")["error"]
    listed = main.call("tree")
    assert (listed["this_chat"], listed["nodes"][1]["takeaway"]) == (node["parent_id"], "It holds.")


def test_a_chat_cannot_touch_another_trees_nodes(study, user, main, side, chat_of, monkeypatch):
    node = study.nodes(main.id)[1]
    stranger = chat_of("another-chat")
    for chat in (main, stranger):
        assert "not a side thread" in chat.call("resolve", takeaway="x", id=node["id"])["error"]
    assert stranger.call("tree", session_id=main.id)["nodes"] == []
    assert stranger.reply(f'Look.\n\n::study-tree-node{{id="{node["id"]}"}}') == "Look."
    monkeypatch.setenv("HERMES_HOME", str(user.profile("coder")))
    assert "not a side thread" in side.call("resolve", takeaway="x")["error"]
    assert study.nodes(main.id)[1] == node


def test_wrong_arguments_say_what_to_change(study, main, side):
    quiz = {"question": "Q?", "options": ["a", "b"]}
    for tool, arguments, hint in (
        ("branch", {}, "topic is required"),
        ("branch", {"topic": "T", "question": " \0"}, "question is required"),
        ("branch", {"topic": ["T"], "question": "Q"}, "topic must be a string"),
        ("branch", {"topic": "T" * 121, "question": "Q"}, "at most 120"),
        ("resolve", {}, "takeaway is required"),
        ("resolve", {"takeaway": "T", "correct": "yes"}, "true or false"),
        ("visual", {"title": "T"}, "Give html"),
        ("visual", {"title": "T", "html": 7}, "html must be a string"),
        ("visual", {"title": "T", "html": "é" * 102_401}, "200 KB"),
        ("visual", {"title": "T", "html": "x", "follow_ups": list("abcd")}, "1 to 3"),
        ("visual", {"title": "T", "quiz": "Q?"}, "{question, options}"),
        ("visual", {"title": "T", "quiz": quiz | {"options": ["a"]}}, "2 to 6"),
        ("visual", {"title": "T", "quiz": quiz | {"options": ["a", "a"]}}, "must all differ"),
    ):
        assert hint in side.call(tool, **arguments)["error"], arguments
    assert [node["status"] for node in study.nodes(main.id)] == ["root", "open"]
    assert side.call("branch", topic="\ud800 T", question="Q")["ok"]


def test_a_tree_has_limits(main, side, monkeypatch):
    monkeypatch.setattr(validation, "MAX_NODES", 1)
    monkeypatch.setattr(validation, "MAX_WIDGETS", 1)
    assert "the most it can" in main.call("branch", topic="T", question="Q")["error"]
    assert ["ok" in main.call("visual", title="T", html="x") for _ in range(2)] == [True, False]


def test_tools_need_a_person_and_the_switch(user, main, chat_of):
    for chat in (chat_of(None), chat_of(user.finished_chat("Nightly", source="cron"))):
        assert "with a person" in chat.call("branch", topic="T", question="Q")["error"]
    user.switch("study", False)
    assert "switched off" in main.call("tree")["error"]
    assert not user.data.exists()


@pytest.fixture
def hermes(user, monkeypatch):
    """Hermes's own plugin manager, with the whole plugin registered."""
    from hermes_cli import plugins

    monkeypatch.setattr(plugins, "_plugin_manager", manager := plugins.PluginManager())
    context = plugins.PluginContext(plugins.PluginManifest(name="loose-ends"), manager)
    monkeypatch.setattr(context, "register_tool", lambda **tool: None)
    loose_ends.register(context)
    return manager


def sent(request, **context):
    from hermes_cli.middleware import apply_llm_request_middleware

    return apply_llm_request_middleware(request, **{"session_id": "s", "platform": "cli", **context}).payload


@only_oldest
def test_the_section_joins_each_providers_system_prompt(hermes, monkeypatch):
    section = agent.SECTION
    joined, asked = f"Base\n\n{section}", [{"role": "user", "content": "Hi"}]
    assert len(section) <= 600
    assert all(name in section for name in agent.TOOLS)
    assert hermes.find_plugin_skill("loose-ends:study") == agent.SKILL
    chat = {"messages": [{"role": "system", "content": "Base"}, *asked]}
    assert sent(chat)["messages"] == [{"role": "system", "content": joined}, *asked]
    assert sent({"instructions": "Base", "input": asked})["instructions"] == joined
    assert sent({"system": [{"type": "text", "text": "Base"}]})["system"][1] == {
        "type": "text",
        "text": section,
    }
    assert sent({"modelId": "m", "system": [{"text": "Base"}]})["system"][1] == {"text": section}
    assert sent(chat, platform="cron") == chat


@only_oldest
@pytest.mark.parametrize(
    "shape",
    [
        lambda names: {"tools": [{"type": "function", "function": {"name": name}} for name in names]},
        lambda names: {"tools": [{"name": f"mcp__{name}"} for name in names]},
        lambda names: {"toolConfig": {"tools": [{"toolSpec": {"name": name}} for name in names]}},
    ],
)
def test_each_providers_request_loses_the_tools_in_a_cron_run(hermes, shape):
    assert sent(shape(["terminal", *agent.TOOLS]), platform="cron") == shape(["terminal"])
    assert "tool_call" in sent(shape(["tool_call"]) | {"system": "Base"})["system"]


@only_oldest
def test_study_and_corkboard_share_a_turn(hermes, api, main, side):
    side.call("resolve", takeaway="It holds.")
    answer_a_pin(api, main, "Tea?", "Oolong")
    turn = {"session_id": main.id, "turn_id": "shared"}
    (added,) = (each["context"] for each in hermes.invoke_hook("pre_llm_call", **turn))
    assert ("Oolong" in added, "It holds." in added) == (True, True)
    # As after a failed turn, when Hermes has dropped both.
    request = {"messages": [{"role": "system", "content": "Base"}, {"role": "user", "content": "Hi"}]}
    assert [str(sent(request, **turn)).count(each) for each in ("Oolong", "It holds.", "study_tree")] == [
        1
    ] * 3
    hermes.invoke_hook("on_session_end", completed=True, **turn)
    assert hermes.invoke_hook("pre_llm_call", session_id=main.id, turn_id="next") == []


def answer_a_pin(api, chat, title, answer):
    pin = pins.pin(chat.id, title, kind="text")
    api.post(f"/corkboard/pins/{pin['id']}/answer", json={"answer": answer}).raise_for_status()


def test_answers_and_takeaways_that_overfill_a_turn_come_one_after_the_other(hermes, api, main, side):
    side.call("resolve", takeaway="It holds. " * 90)
    for title in ("Tea?", "Cake?"):
        answer_a_pin(api, main, title, "yes " * 990)
    heard = []
    for number in range(2):
        turn = {"session_id": main.id, "turn_id": f"full-{number}"}
        heard += [each["context"] for each in hermes.invoke_hook("pre_llm_call", **turn)]
        hermes.invoke_hook("on_session_end", completed=True, **turn)
    assert [(text.count('"answer"'), "It holds." in text) for text in heard] == [(2, False), (0, True)]


@only_current
def test_the_hooks_that_end_a_turn_are_held_only_while_one_is_followed(hermes, api, main):
    assert not hermes.has_middleware("llm_request")
    for _ in range(2):
        hermes.invoke_hook("pre_llm_call", session_id="other", turn_id="plain")
    assert not any(map(hermes.has_hook, ("on_session_end", "transform_llm_output")))
    answer_a_pin(api, main, "Tea?", "Oolong")
    turn = {"session_id": main.id, "turn_id": "carrying"}
    assert "Oolong" in str(hermes.invoke_hook("pre_llm_call", **turn))
    hermes.invoke_hook("pre_llm_call", session_id="other", turn_id="meanwhile")
    hermes.invoke_hook("on_session_end", completed=True, **turn)
    assert hermes.invoke_hook("pre_llm_call", session_id=main.id, turn_id="next") == []
    assert not hermes.has_hook("on_session_end")


@pytest.mark.parametrize("where", ["user_message", "conversation_history"])
def test_a_card_that_is_copied_into_a_chat_without_a_tree_is_dropped(hermes, where):
    card = '::study-tree-node{id="gone"}'
    shown = {"user_message": card, "conversation_history": [{"role": "assistant", "content": card}]}
    for _ in range(3):
        hermes.invoke_hook("pre_llm_call", session_id=where, **{where: shown[where]})
    assert hermes.invoke_hook("transform_llm_output", session_id=where, response_text=f"Hi\n\n{card}") == [
        "Hi"
    ]
