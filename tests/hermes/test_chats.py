"""Which stored sessions are chats to resume, and what is read from them."""

import json
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from loose_ends.hermes import homes
from loose_ends.hermes.chats import chat_reader, messages, transcript
from tests.rig.chats import session_db, tool_turns
from tests.rig.host import only_current
from tests.rig.user import sql

HELLO = ({"user": "Hello"}, {"assistant": "Hi"})
SUMMARY = "[CONTEXT COMPACTION — REFERENCE ONLY] Earlier turns were about boats."


def recent():
    with chat_reader.opened(homes.current()) as store:
        return [store.read(lineage) for lineage, _ in store.recent(time.time() - 86400)]


def ids():
    return {chat.lineage[0] for chat in recent()}


def test_a_branch_and_its_parent_both_show(user):
    parent = user.chat(*HELLO)
    branch = user.chat(*HELLO, parent_session_id=parent, model_config={"_branched_from": parent})
    assert ids() == {parent, branch}


def test_a_branch_that_is_marked_and_not_linked_opens_with_its_own_question(user):
    parent = user.chat(*HELLO, hours_ago=5)
    turns = ({"user": "What is a norm?"}, {"assistant": "A length."}, {"user": "Why?"}, {"assistant": "So."})
    branch = user.chat(*HELLO, *turns, hours_ago=1, model_config={"_branched_from": parent})
    assert {chat.lineage[0]: chat.transcript.opening for chat in recent()}[branch] == "What is a norm?"


@pytest.mark.parametrize("marks", [{"model_config": {"_delegate_from": "x"}}, {"source": "tool"}, {}])
def test_a_delegate_is_hidden_and_leaves_its_parent(user, marks):
    parent = user.chat(*HELLO)
    user.chat(*HELLO, parent_session_id=parent, **marks)
    assert ids() == {parent}


def test_a_compression_child_replaces_its_parent(user):
    first = user.chat({"user": "The first ask"}, {"assistant": "Hi"}, end_reason="compression", cwd="/work")
    second = user.chat(
        {"user": SUMMARY}, {"assistant": "Hi"}, parent_session_id=first, end_reason="compression"
    )
    third = user.chat({"user": SUMMARY}, *HELLO, parent_session_id=second)
    (chat,) = recent()
    assert (chat.lineage, chat.cwd, chat.transcript.opening) == (
        (third, second, first),
        "/work",
        "The first ask",
    )


def test_a_compressed_branch_and_a_compressed_worker_keep_their_kind(user):
    parent = user.chat(*HELLO)
    marks = {"model_config": {"_branched_from": parent}}
    branch = user.chat(*HELLO, parent_session_id=parent, end_reason="compression", **marks)
    continued = user.chat(*HELLO, parent_session_id=branch, **marks)
    worker = user.chat(*HELLO, source="kanban", end_reason="compression")
    user.chat(*HELLO, parent_session_id=worker)
    assert ids() == {parent, continued}


def test_compaction_in_place_counts_nothing_twice(user):
    turns = [{"user": "First"}, {"assistant": "One"}, {"user": "Second"}, {"assistant": "Two"}]
    session_id = user.chat(*turns)
    kept = [("user", SUMMARY), ("user", "Second"), ("assistant", "Two")]
    with session_db(user.root) as db:
        db.archive_and_compact(session_id, [{"role": role, "content": text} for role, text in kept])
    (chat,) = recent()
    assert (chat.transcript.user_messages, chat.transcript.opening, chat.message_count) == (
        ["Second"],
        "First",
        3,
    )


@pytest.mark.parametrize("source", ["kanban", "cron", "subagent", "tool", "oneshot", "webhook", "bot_room"])
def test_chats_without_a_person_are_not_offered(user, source):
    user.chat(*HELLO, source=source)
    kept = user.chat(*HELLO, source="telegram")
    assert ids() == {kept}


def test_archived_empty_old_and_rewound_chats_are_left_out(user):
    user.chat(*HELLO, archived=True)
    user.chat()
    user.chat(*HELLO, hours_ago=25)
    rewound = user.chat(*HELLO)
    sql(user.root / "state.db", f"UPDATE messages SET active = 0 WHERE session_id = '{rewound}'")
    resumed = user.chat(*HELLO, hours_ago=900)
    user.say_more(resumed)
    assert ids() == {resumed}


@pytest.mark.parametrize(("key", "is_listed"), [("telegram:1", True), ("telegram:2", False), (None, False)])
def test_an_unmarked_chat_that_follows_a_reset_is_its_own(user, key, is_listed):
    with session_db(user.root) as db:
        db.create_session("old", "telegram", session_key="telegram:1")
        db.end_session("old", "session_reset")
        db.create_session("new", "telegram", session_key=key, parent_session_id="old")
    # Later Hermes copies the parent's key.
    sql(user.root / "state.db", f"UPDATE sessions SET session_key = nullif('{key}', 'None') WHERE id = 'new'")
    user.say_more("new")
    assert ("new" in ids()) == is_listed


@only_current
def test_of_hidden_chats_only_the_bot_chat_is_read(user):
    standing, other = user.open_chat("Bot Chat"), user.open_chat("Put away")
    with session_db(user.root) as db:
        for chat in (standing, other):
            db.set_session_hidden(chat, True)
    assert ids() == {standing}


@pytest.mark.parametrize(
    ("turns", "what"),
    [
        (tool_turns("clarify", {"form": {"fields": ["Colour"]}}, None), "a question"),
        (tool_turns("clarify", {"question": "Colour?"}, '{"replies": {}}'), "a question"),
        (tool_turns("todo", {}, '{"plan": ["Paint"]}'), "a todo list"),
        (tool_turns("todo", {}, '{"todos": [{"content": "Paint", "status": "waiting"}]}'), "a todo list"),
    ],
)
def test_a_shape_that_we_do_not_know_is_named_on_today(user, api, turns, what):
    user.chat({"user": "Paint it"}, *turns)
    (error,) = api.get("/today").json()["errors"]
    assert (error["code"], what in error["detail"]) == ("CHAT_SHAPE_UNKNOWN", True)


@pytest.mark.parametrize(
    ("ending", "stop"),
    [
        ([{"assistant": "Done"}], None),
        ([], "unanswered"),
        ([{"call": "make"}], "mid_tool"),
        ([{"tool": "make"}], "mid_tool"),
        ([{"assistant": "Operation interrupted: waiting for the model."}], "interrupted"),
        ([{"assistant": "Done"}, {"user": "[SYSTEM: a process ended]"}], None),
    ],
)
def test_how_a_chat_stopped(user, ending, stop):
    user.chat({"user": "Build it"}, *ending)
    assert recent()[0].transcript.stop == stop


def test_tool_results_and_written_files_are_never_taken(user):
    read = tool_turns("read_file", {"path": "a.txt"}, "BODY ONE")
    written = tool_turns("write_file", {"path": "b.txt", "content": "BODY TWO"}, "ok")
    chat = user.chat({"user": "Copy it"}, *read, *written, {"assistant": "Copied"})
    said = recent()[0].transcript
    assert "BODY" not in repr(said)
    assert said.paths == ["b.txt", "a.txt"]
    with chat_reader.opened(homes.current()) as store:
        assert "BODY" not in repr(list(store.full_text(store.sessions.lineages(chat)[0])))


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        ("Check this\n\n--- Attached Context ---\n\nBODY", "Check this"),
        ("[The user sent a text document: 'a.csv'.]\n\n[Content of a.csv]:\nBODY\n\nSum it", "(attachment)"),
        (
            "[The user attached an image:\nBODY [1]\nBODY]\n[If you need a closer look, ask]\n\nFix it",
            "Fix it",
        ),
        ("[The user sent an image~ Here's what I can see:\nBODY [1]\nBODY]", "(attachment)"),
    ],
)
def test_attached_files_are_not_the_users_words(user, stored, typed):
    user.chat({"user": stored})
    assert recent()[0].transcript.user_messages == [typed]


@pytest.mark.parametrize(
    ("text", "reason", "prompt", "stop"),
    [
        ("First we copy the", None, "You are Hermes", "interrupted"),
        ("Copy the tables.", None, "You are Hermes", None),
        ("Copy the tables", "stop", "You are Hermes", None),
        ("Copy the tables", None, None, None),
    ],
)
def test_a_reply_that_breaks_off_was_interrupted(user, text, reason, prompt, stop):
    reply = {"row": {"role": "assistant", "content": text, "finish_reason": reason}}
    user.chat({"user": "Plan it"}, reply, system_prompt=prompt)
    assert recent()[0].transcript.stop == stop


def test_running_out_of_turns_is_an_interruption_and_not_the_users_words(user):
    user.chat({"user": "Refactor"}, {"tool": "ls"}, {"user": f"{messages.OUT_OF_TURNS} allowed."}, HELLO[1])
    said = recent()[0].transcript
    assert (said.stop, said.user_messages) == ("interrupted", ["Refactor"])


@pytest.mark.parametrize(
    "notice",
    [
        "Your request was not processed. Send it again if you still want me to carry it out.",
        "This turn did not complete. Some actions may already have run.",
    ],
)
def test_a_failed_turns_notice_that_lacks_its_mark_is_no_reply(user, notice):
    user.chat(*HELLO, {"user": "Make it blue"}, {"assistant": notice})
    said = recent()[0].transcript
    assert (said.stop, said.has_failed, said.last_reply) == ("unanswered", True, "Hi")


def test_a_picture_message_gives_its_text(user):
    parts = [
        {"type": "text", "text": 'Is "é" right?'},
        {"type": "image_url", "image_url": {"url": "A" * 200_000}},
    ]
    user.chat({"user": parts})
    assert recent()[0].transcript.opening == 'Is "é" right?'


def test_damaged_values_do_not_stop_the_read(user):
    user.open_chat("Damaged")
    sql(
        user.root / "state.db",
        """UPDATE sessions SET title = CAST(x'41ff42' AS TEXT), model_config = '[[', message_count = 'many';
        UPDATE messages SET tool_calls = '{broken' WHERE tool_calls IS NOT NULL""",
    )
    assert recent()[0].title == "A\ufffdB"


@pytest.mark.parametrize(
    ("stored", "typed"),
    [
        (SUMMARY, ""),
        ("[IMPORTANT: a background process finished]", ""),
        ("[PRIOR CONTEXT — for reference]", ""),
        ("[Note: the model was switched]\n\nGo on", "Go on"),
        ("[OUT-OF-BAND USER MESSAGE — typed mid-turn]\nStop\n[/OUT-OF-BAND USER MESSAGE]", "Stop"),
        ('Gateway message origin (JSON data):\n{"platform": "x"}\nHello', "Hello"),
        ("Cronjob Response: backup\n(job_id: 1)\nDone", ""),
        ("[Cron delivery: backup]\nDone", ""),
        ("[Planning state preserved across compression]", ""),
        ("[draft] my title", "[draft] my title"),
    ],
)
def test_only_what_the_person_typed_is_their_words(stored, typed):
    assert messages.user_words(stored) == typed


@only_current
def test_the_prompts_that_hermes_sends_itself_are_not_the_users_words():
    from agent import context_compressor, conversation_loop
    from hermes_cli import heartbeat, loops

    prompts = [
        loops.WAKEUP_PROMPT_TEMPLATE,
        heartbeat.HEARTBEAT_PROMPT_TEMPLATE,
        context_compressor._INFLIGHT_TASK_REPLAY_HEADER,
        context_compressor.COMPRESSION_CONTINUATION_USER_CONTENT,
        *(
            text
            for name, text in vars(conversation_loop).items()
            if "_NUDGE" in name and isinstance(text, str)
        ),
    ]
    assert [text for text in prompts if messages.user_words(text)] == []


@only_current
@pytest.mark.parametrize(
    ("kind", "is_typed"), [("steer", True), ("auto_continue", False), ("process_complete", False)]
)
def test_a_user_row_that_hermes_marks_is_its_own(user, kind, is_typed):
    chat = user.chat(*HELLO)
    with session_db(user.root) as db:
        db.append_message(chat, "user", "Carry on", display_kind=kind)
    said = recent()[0].transcript
    assert (said.user_messages[-1], said.stop) == (
        ("Carry on", "unanswered") if is_typed else ("Hello", None)
    )


KEYS = ["todos", "content", "status", "function", "name", "arguments", "calls", "path"]
KEYS += ["questions", "question", "responses", "user_response"]
JSON = st.recursive(
    st.none() | st.integers() | st.text() | st.sampled_from(["clarify", "tool_call", "/a/b", "pending"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)
BLOBS = st.none() | st.binary() | JSON.map(lambda value: json.dumps(value).encode())


@given(
    st.lists(st.tuples(st.none() | st.sampled_from(transcript.Kind), BLOBS, BLOBS, st.booleans()), max_size=8)
)
def test_any_rows_make_a_transcript_of_text(rows):
    said = transcript.read(rows)
    assert len(said.user_messages) <= 2
    assert all(isinstance(text, str) for text in [*said.paths, said.opening, said.last_reply, said.question])


@given(st.text(min_size=1), st.integers(6, 200))
def test_a_picture_message_that_was_cut_anywhere_gives_a_prefix_of_its_text(text, cut):
    stored = ("\0json:" + json.dumps([{"type": "text", "text": text}])).encode()
    decoded = messages.decode(stored[:cut])
    assert decoded == "(attachment)" or text.startswith(decoded[:-1])
