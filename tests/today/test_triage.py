import json
import subprocess
import time
from datetime import datetime

import pytest

from loose_ends.core import freshness, stamps
from tests.rig import pins
from tests.rig.kanban import Board
from tests.rig.user import sql


@pytest.fixture
def rows(api):
    return lambda part="items": api.get("/today").json()[part]


def snooze(api, row_id, seconds=3600):
    return api.post("/today/snooze", json={"id": row_id, "until": seconds and time.time() + seconds})


def pin_from(session_id, title):
    return pins.pin(session_id, title, kind="yes_no")["id"]


def test_one_ranking_and_each_row_says_why(user, command, rows):
    command("projects", "watch", "add", str(user.repo("app", unpushed=["One", "Two"], hours_ago=2000)))
    command("corkboard", "add", "A note")
    user.stage(hours_ago=100)
    pin_from(user.finished_chat("Old", hours_ago=2000), "Shall I?")
    board = Board(user.root)
    board.block(board.create("Alone"))
    parent = board.block(board.create("In the way"))
    for _ in range(3):
        parent = board.call("create_task", title="Next", assignee="coder", parents=[parent])
    assert [(row["title"], row["why"]) for row in rows()] == [
        ("Blocked: In the way", "blocks 3 cards · waiting under a minute"),
        ("Blocked: Alone", "its worker is stopped · waiting under a minute"),
        ("Shall I?", "a chat waits for it · waiting under a minute"),
        ("1 memory write to approve", "waiting 4 days"),
        ("A note", "waiting under a minute"),
        ("app", "2 commits on no remote (main) · touched 83 days ago"),
    ]


def test_a_chat_and_its_pin_are_one_row_and_their_repository_is_another(user, api, command, rows):
    repo = user.repo("code/app", changed=["a"])
    command("projects", "watch", "add", str(repo))
    chat = user.open_chat("Rate limits", cwd=repo)
    first, second = pin_from(chat, "First?"), pin_from(chat, "Second?")
    joined, alone, at_risk = rows()
    assert (joined["id"], alone["id"], alone["related"]) == (f"corkboard:{first}", f"corkboard:{second}", [])
    assert [part["title"] for part in joined["parts"]] == ["Rate limits"]
    assert joined["related"] == [part["id"] for part in joined["parts"]]
    assert "+ Rate limits" in command().words
    assert api.get("/today").json()["counts"] == {
        "needs_you": 2,
        "finished": 0,
        "at_risk": 1,
        "pick_up": 0,
        "waiting": 0,
    }
    command("corkboard", "dismiss", second)
    assert snooze(api, joined["related"][0]).json()["id"] == joined["id"]
    assert [row["id"] for row in rows()] == [at_risk["id"]]
    user.say_more(chat)
    assert [row["id"] for row in rows()] == [joined["id"], at_risk["id"]]


def test_a_repository_with_no_chat_is_not_shown_twice(user, command, rows):
    command("projects", "watch", "add", str(user.repo("code/app", changed=["a"])))
    assert (len(rows()[0]["related"]), command().out.count("uncommitted")) == (1, 1)


def test_a_snooze_is_shared_listed_and_ends_by_time_by_hand_or_by_news(user, api, command, rows):
    older = user.stage(hours_ago=5)
    user.stage(hours_ago=1)
    assert "Snoozed until" in command("today", "snooze", "pending:def", "3d").out
    assert (rows(), round((rows("snoozed")[0]["snoozed_until"] - time.time()) / 86400)) == ([], 3)
    assert "2 memory writes" in command("today", "snoozed").out
    assert "1 snoozed" in command().out
    older.unlink()
    assert rows() == []
    news = user.stage()
    assert len(rows()) == 1
    news.unlink()
    assert len(rows()) == 1
    for wake in (
        lambda: command("today", "wake", "pending:default/memory"),
        lambda: snooze(api, "pending:default/memory", None),
        lambda: sql(user.data / "today.db", "UPDATE snoozes SET until = until - 7200"),
    ):
        snooze(api, "pending:default/memory")
        assert rows() == []
        wake()
        assert (len(rows()), rows("snoozed")) == (1, [])


def test_snoozing_the_top_cards_brings_up_the_next_and_a_neighbour_wakes_nothing(user, api, command, rows):
    chats = [user.open_chat(f"Work {number}", hours_ago=number + 1) for number in range(4)]
    for row in rows():
        snooze(api, row["id"])
    assert ([row["title"] for row in rows()], len(rows("snoozed"))) == (["Work 3"], 3)
    first, second = pin_from(chats[3], "First?"), pin_from(chats[3], "Second?")
    snooze(api, f"corkboard:{second}")
    command("corkboard", "dismiss", first)
    assert [row["title"] for row in rows()] == ["Work 3"]


def test_times_are_read_as_people_type_them_and_bad_ones_are_named(user, api, command):
    user.stage()

    def until(typed):
        return datetime.fromtimestamp(
            json.loads(command("today", "snooze", "pending", typed, "--json").out)["until"]
        ).astimezone()

    year = datetime.now().astimezone().year + 1
    assert (until(" Tomorrow").hour, until(f"{year}-03-04").hour, until(f"{year}-03-04 14:30").minute) == (
        8,
        8,
        30,
    )
    assert until(f"{year}-03-04T14").hour == 14
    for typed, cause in (("soon", "is not a time"), ("2001-01-01", "has passed"), ("999999w", "ten years")):
        assert cause in command("today", "snooze", "pending", typed).err
    assert snooze(api, "nothing").json()["code"] == "ITEM_NOT_FOUND"
    for value in ('"3"', "true", "1", "NaN", "1e999"):
        body = f'{{"id": "pending", "until": {value}}}'
        assert (
            api.post("/today/snooze", content=body, headers={"Content-Type": "application/json"}).status_code
            == 422
        )


def test_a_damaged_snooze_store_hides_nothing(user, api, rows):
    user.stage()
    snooze(api, "pending")
    (user.data / "today.db").write_bytes(b"damaged" * 100)
    assert (len(rows()), rows("errors")[0]["code"]) == (1, "STORE_CORRUPT")


@pytest.fixture
def remembering(monkeypatch):
    """Files count as settled at once, so what a feature contributed is remembered."""
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)


def test_the_poll_marks_what_changed_and_reading_changes_nothing(user, api, command, rows, remembering):
    board, chat = Board(user.root), user.open_chat("Work", profile="coder")
    card = board.create()
    command("corkboard", "add", "A pin")
    for change, features in (
        (rows, set()),
        (lambda: command("corkboard", "add", "Another"), {"corkboard"}),
        (lambda: board.block(card), {"corkboard", "activity", "review"}),
        (lambda: user.stage("skills", "coder"), {"pending"}),
        (lambda: user.say_more(chat, profile="coder"), {"pickup", "activity"}),
        (lambda: snooze(api, "pending"), {"today"}),
    ):
        rows()
        before = api.get("/changes").json()
        change()
        assert {name for name, mark in api.get("/changes").json().items() if mark != before[name]} == features


def test_a_server_starts_no_process_for_a_warm_today_and_still_catches_up(
    user, api, rows, remembering, monkeypatch
):
    repo = user.repo("code/app", changed=["a"])
    chat = user.chat({"user": "Work."}, {"tool": "ls"}, cwd=repo)
    rows()
    (repo / "README.md").write_text("Edited\n")
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", None)
        user.say_more(chat, "And the docs?")
        assert rows("errors") == []
        (row,) = rows()
    assert (time.time() - row["since"] < 60, "1 uncommitted change" in row["why"]) == (True, True)
    before, later = api.get("/changes").json()["pickup"], time.time() + freshness.SOON_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert api.get("/changes").json()["pickup"] != before
    assert "2 uncommitted changes" in rows()[0]["why"]
