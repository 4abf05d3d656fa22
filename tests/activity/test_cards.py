import json

import pytest

from loose_ends.activity import finished
from loose_ends.wiring.today import for_agent
from tests.rig.host import IS_OLDEST
from tests.rig.kanban import Board
from tests.rig.user import FAKE_KEY, sql


@pytest.fixture
def board(user, monkeypatch):
    monkeypatch.setenv("HERMES_KANBAN_CRASH_GRACE_SECONDS", "0")
    user.profile("coder")
    return Board(user.root)


def finish(board, title, days_ago=0):
    card = board.create(title)
    board.call("complete_task", card, summary="## Done\n\n- It is **not** merged.")
    sql(board.path, f"UPDATE tasks SET completed_at = completed_at - {days_ago * 86400} WHERE id = '{card}'")


def test_a_card_that_nobody_will_take_is_reassigned_and_a_queued_one_is_quiet(board, gateway, today):
    lost = board.create("Lost", "codr")
    board.create("Nobody's", None)
    board.create("Queued")
    misspelt, unassigned = sorted(today.rows(), key=lambda row: row["title"])
    assert (misspelt["detail"], unassigned["detail"]) == (
        "No profile is named “codr”.",
        "It has no assignee.",
    )
    assert today.post(misspelt, "reassign", "ghost").json()["detail"].endswith("default, coder.")
    done = today.act(misspelt, "reassign", "Coder")
    assert (board.call("get_task", lost).assignee, today.titles()) == ("coder", [unassigned["title"]])
    today.undo(done).raise_for_status()
    assert board.call("get_task", lost).assignee == "codr"


def test_a_card_that_the_respawn_guard_holds_back_shows(board, gateway, today):
    card = board.create()
    board.call("add_comment", card, "coder", "See https://github.com/example/shed/pull/7")
    board.dispatch_dying_workers("")
    (row,) = today.rows()
    assert "links to a pull request" in row["detail"]


def test_workers_that_died_of_one_cause_are_one_row_before_and_after_hermes_gives_up(board, today):
    cards = [board.create(title) for title in ("Paint", "Sand")]
    board.dispatch_dying_workers(f"Error: HTTP 401: The key {FAKE_KEY} was revoked\n")
    (row,) = today.rows()
    assert (row["title"], row["detail"]) == (
        "2 workers crashed for one cause",
        "HTTP 401: The key [secret] was revoked",
    )
    sql(board.path, "UPDATE tasks SET max_retries = 1")
    board.call("detect_crashed_workers")
    (row,) = today.rows()
    assert (row["title"], "HTTP 401" in row["detail"]) == ("2 workers failed for one cause", True)
    assert ("Sand" in today.detail(row), FAKE_KEY in today.detail(row)) == (True, False)
    dismissed = today.act(row, "dismiss")
    assert today.rows() == []
    today.undo(dismissed).raise_for_status()
    (row,) = today.rows()
    today.act(row, "retry")
    assert [board.status(card) for card in cards] == ["ready", "ready"]
    assert today.titles() == ["The gateway is not running"]


def test_a_review_waits_on_a_person_only_if_no_agent_takes_it(user, board, gateway, today):
    user.switch("review", False)
    card = board.create()
    if IS_OLDEST:  # It has the status, but nothing that sets it.
        sql(board.path, "UPDATE tasks SET status = 'review'")
    else:
        board.call("request_review", card, summary="Two coats are on.")
    assert today.rows() == []
    board.call("assign_task", card, "maria")
    (row,) = today.rows()
    assert row["title"] == "Waits for your review: Paint the shed"
    assert [action["id"] for action in row["actions"]] == ["reassign", "dismiss"]


def test_finished_cards_need_nobody_and_are_cleared_one_or_all(user, api, board, today, monkeypatch):
    monkeypatch.setattr(finished, "MAX_ROWS", 2)
    finish(board, "Before the first run", days_ago=2)
    for number in range(4):
        finish(Board(user.root, "shop"), f"Card {number}", days_ago=number / 10)
    assert today.titles() == ["Card 0", "Card 1", "2 more finished cards"]
    assert api.get("/today").json()["counts"]["needs_you"] == 0
    assert json.loads(for_agent({"section": "finished"}))["items"][0]["detail"] == "Done · It is not merged."
    today.act(today.rows()[0], "clear")
    cleared = today.act(today.rows()[0], "clear_all")
    assert (today.rows(), "Cleared 3" in cleared["message"]) == ([], True)
    today.undo(cleared).raise_for_status()
    assert today.titles() == ["Card 1", "Card 2", "1 more finished card"]


def test_a_finished_card_expires_after_seven_days(user, board, today):
    finish(board, "Six days ago", days_ago=6)
    finish(board, "Eight days ago", days_ago=8)
    assert today.rows() == []
    sql(user.data / "activity.db", "UPDATE meta SET value = value - 30 * 86400")
    assert today.titles() == ["Six days ago"]


def test_an_unknown_status_is_named(board, today):
    board.create()
    sql(board.path, "UPDATE tasks SET status = 'parked'")
    finish(board, "Done")
    (error,) = today.errors()
    assert ("“parked”" in error, today.titles()) == (True, ["Done"])
