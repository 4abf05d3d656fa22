"""A server reads again only the chat that changed, and shows the same as a fresh reading."""

import pytest

from loose_ends.core import freshness, stamps
from loose_ends.hermes.chats.chat_reader import ChatStore
from loose_ends.pickup.gathering import chat_outlines
from tests.rig.chats import session, session_db, store
from tests.rig.user import sql


@pytest.fixture
def reread(api, monkeypatch):
    """Gets Today, and gives the titles of the chats that were read for it and of its rows."""
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
    titles, read = [], ChatStore.read
    monkeypatch.setattr(
        ChatStore, "read", lambda self, each: titles.append(each[0].title) or read(self, each)
    )

    def get():
        titles.clear()
        rows = api.get("/today").json()["items"]
        return sorted(titles), {row["title"]: row["detail"] for row in rows}

    return get


def test_only_the_chat_that_changed_is_read_again(user, reread):
    changing = user.finished_chat("One")
    user.finished_chat("Two")
    user.finished_chat("Three", profile="coder")
    assert (reread()[0], reread()[0]) == (["One", "Three", "Two"], [])
    user.say_more(changing, "Can you add a test?")
    read, rows = reread()
    assert (read, rows["One"]) == (["One"], "No reply came to: “Can you add a test?”")
    sql(user.root / "state.db", "UPDATE messages SET active = 0 WHERE content LIKE 'Can you%'")
    assert reread()[1] == {}


def test_a_change_to_an_ancestor_or_a_setting_reaches_a_chat_that_was_read(user, pickup, reread):
    parent = user.open_chat("Parent", hours_ago=900)
    user.open_chat("Branch", parent_session_id=parent, model_config={"_branched_from": parent})
    assert list(reread()[1]) == ["Branch"]
    with session_db(user.root) as db:
        db.set_session_title(parent, "My health")
    assert reread() == (["My health"], {})
    pickup.set(exclude=["tax"])
    assert list(reread()[1]) == ["Branch"]


def test_a_message_rewritten_in_place_is_withheld_at_once_and_shown_in_time(user, pickup, monkeypatch):
    user.open_chat("Work")
    assert pickup.titles() == ["Work"]
    sql(user.root / "state.db", "UPDATE messages SET content = 'My health' WHERE role = 'user'")
    assert pickup.evidence()["chats"] == []
    monkeypatch.setattr(freshness, "MAX_AGE_SECONDS", 0)
    assert pickup.titles() == []


def test_a_new_process_skips_older_chats_that_ended_well_until_they_move(user, pickup, monkeypatch):
    done = [session([{"user": "Why?"}, {"assistant": "Because."}], hours_ago=200) for _ in range(12)]
    store(user.root, done)
    pickup.set(max_cards=3)
    read, ending = [], ChatStore.ending
    monkeypatch.setattr(ChatStore, "ending", lambda *given: read.append(1) or ending(*given))

    def in_a_new_process():
        chat_outlines._kept.clear()
        read.clear()
        return pickup.titles(), len(read)

    assert (in_a_new_process(), in_a_new_process()) == (([], 12), ([], 0))
    user.say_more(done[0]["id"])
    assert in_a_new_process() == (["Why?"], 0)
    (user.data / "cache/chats-default").write_text("{")
    assert in_a_new_process() == (["Why?"], 11)
