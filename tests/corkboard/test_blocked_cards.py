"""No hook fires in these tests: the pins come from reading the boards."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from loose_ends.corkboard import answers, hooks
from loose_ends.hermes.kanban import board_db, card_writes
from tests.rig import pins
from tests.rig.kanban import Board
from tests.rig.user import FAKE_KEY, sql


def test_one_answer_comments_and_unblocks(cork, board):
    card = board.block(board.create("Paint the shed"), "Which colour?")
    pin = cork.only()
    address = f"kanban:default/{card}"
    assert pin["headline"] == "Blocked: Paint the shed"
    assert (pin["title"], pin["kind"], pin["question"]) == (
        f"Blocked: default/{card}",
        "text",
        "Which colour?",
    )
    assert (pin["source"], pin["dedupe_key"], pin["reply_to"], pin["origin_profile"]) == (
        *[address] * 3,
        "coder",
    )
    answered = cork.answer(pin, "Blue", note="matt").json()
    assert (board.comments(card), board.status(card)) == (["Owner decision: Blue — matt"], "ready")
    assert (answered["status"], cork.pins()) == ("done", [])
    assert "“ready”" in answered["notice"]


def test_every_board_is_read_and_no_process_starts(user, cork, board, monkeypatch):
    other, archived = Board(user.root, "shop"), Board(user.root, "old")
    cards = [each.block(each.create()) for each in (board, other, archived)]
    archived.path.with_name("board.json").write_text('{"archived": true}')
    monkeypatch.setenv("HERMES_KANBAN_DB", str(other.path))
    monkeypatch.setattr(subprocess, "Popen", None)
    assert sorted(cork.titles()) == [f"Blocked: default/{cards[0]}", f"Blocked: shop/{cards[1]}"]


def test_repeated_failures_pin_but_a_dependency_or_a_new_idea_does_not(cork, board):
    waiting = board.create()
    board.call("link_tasks", board.create("Buy paint"), waiting)
    board.call("block_task", waiting, reason="Needs paint", kind="dependency")
    board.call("create_task", title="An idea", triage=True)
    failing = board.create()
    board.call("_record_task_failure", failing, "exit 1", outcome="crashed", failure_limit=1)
    assert cork.only()["question"] == "Its worker kept failing: exit 1"
    cork.answer(cork.only(), "Try again")
    assert board.status(failing) == "ready"


def test_a_card_that_was_created_as_blocked_has_no_reason(cork, board):
    board.call("create_task", title="Sign the lease", assignee="coder", initial_status="blocked")
    assert cork.only()["question"] == "It was blocked with no reason. How should it go on?"


@pytest.mark.parametrize("move", ["unblock_task", "complete_task", "archive_task", "delete_task"])
def test_a_pin_clears_when_its_card_moves_on(cork, board, move):
    card = board.block(board.create())
    cork.only()
    board.call(move, card, **({"summary": "Painted."} if move == "complete_task" else {}))
    assert (cork.pins(), cork.only("done")["answer"]) == ([], None)


def test_a_second_block_gets_its_own_pin_and_leaves_triage(cork, board, model):
    card = board.block(board.create())
    old = cork.only()
    cork.answer(old, "yes")
    board.block(card, "Which brush?")
    new = cork.only()
    assert (board.status(card), new["question"]) == ("triage", "Which brush?")
    refused = cork.answer(old, "yes")
    assert (refused.status_code, refused.json()["code"]) == (409, "PIN_SUPERSEDED")
    cork.answer(new, "yes")
    assert (board.status(card), board.comments(card), model.requests) == (
        "ready",
        ["Owner decision: yes"] * 2,
        [],
    )


def test_a_pin_that_was_superseded_unseen_unblocks_nothing(cork, board):
    card = board.block(board.create())
    old = cork.only()
    board.call("unblock_task", card)
    board.block(card, "Another matter", kind="capability")
    assert cork.answer(old, "Blue").status_code == 409
    assert (board.status(card), board.comments(card), cork.only()["question"]) == (
        "blocked",
        [],
        "Another matter",
    )


@pytest.mark.parametrize("seen_before", [True, False])
def test_a_card_that_hermes_decomposed_first_keeps_its_pin(cork, board, seen_before):
    card = board.block_twice(board.create())
    if seen_before:
        cork.only()
    (part,) = board.call("decompose_triage_task", card, root_assignee=None, children=[{"title": "A part"}])
    assert cork.only()["state"] == "taken_over"
    assert cork.answer(cork.only(), "The wide one").status_code == 200
    assert board.comments(part) == board.comments(card)[-1:] == ["Owner decision: The wide one"]
    assert cork.pins() == []


def test_without_the_private_function_it_says_what_is_left(cork, board, monkeypatch):
    card = board.block_twice(board.create())
    with monkeypatch.context() as patched:
        patched.delattr("hermes_cli.kanban_db.specify_triage_task")
        response = cork.answer(cork.only(), "Wide", note="or so")
    assert (response.status_code, "Move it to Ready" in response.json()["detail"]) == (502, True)
    pin = cork.only()
    assert (pin["draft_answer"], pin["draft_note"], pin["actions"][0]["text"]) == ("Wide", "or so", "Wide")
    assert cork.answer(pin, "Wide", note="or so").json()["draft_answer"] is None
    assert (board.status(card), len(board.comments(card))) == ("ready", 1)


def test_without_hermess_module_its_command_is_used(cork, board, monkeypatch):
    card = board.block(board.create())
    with monkeypatch.context() as patched:
        for name in ("add_comment", "unblock_task"):
            patched.delattr(f"hermes_cli.kanban_db.{name}")
        assert cork.answer(cork.only(), "--force it").status_code == 200
    assert (board.status(card), board.comments(card)) == ("ready", ["Owner decision: --force it"])


def test_answers_at_once_make_one_comment(cork, board):
    card = board.block(board.create())
    pin = cork.only()
    with ThreadPoolExecutor() as pool:
        statuses = sorted(pool.map(lambda text: cork.answer(pin, text).status_code, ["Blue", "Red", "Green"]))
    assert (statuses, len(board.comments(card))) == ([200, 409, 409], 1)
    assert cork.answer(pin, cork.only("done")["answer"]).status_code == 200
    assert len(board.comments(card)) == 1


def test_an_unreadable_board_is_named_clears_nothing_and_keeps_the_answer(api, cork, board):
    board.block(board.create())
    pin = cork.only()
    board.path.write_text("garbage" * 100)
    assert cork.answer(pin, "Blue").status_code == 502
    assert cork.only()["draft_answer"] == "Blue"
    for route in ("/today", "/corkboard/count"):
        assert [error["code"] for error in api.get(route).json()["errors"]] == ["BOARD_UNREADABLE"]


@pytest.mark.parametrize("reason", [f"The key {FAKE_KEY} was rejected", "I need the Stripe API key"])
def test_a_block_about_a_credential_is_a_task_with_nothing_secret(user, cork, board, reason):
    card = board.block(board.create(f"Use {FAKE_KEY}"), reason)
    pin = cork.only()
    assert (pin["kind"], pin["title"]) == ("task", reason.replace(FAKE_KEY, "[secret]"))
    assert FAKE_KEY.encode() not in user.stored_bytes()
    cork.answer(pin, pin["actions"][0]["text"])
    assert board.status(card) == "ready"


def test_a_dismissed_block_stays_dismissed_and_undo_holds(cork, board):
    card = board.block(board.create())
    pin = cork.only()
    cork.post(pin, "dismiss")
    assert (cork.pins(), board.status(card)) == ([], "blocked")
    cork.post(pin, "reopen")
    cork.answer(cork.only(), "Blue")
    cork.post(pin, "reopen")
    cork.answer(cork.only(), "No, red")
    cork.post(pin, "reopen")
    cork.answer(cork.only(), "Blue")
    assert board.comments(card) == [f"Owner decision: {text}" for text in ("Blue", "No, red", "Blue")]


def test_a_pin_unblocks_its_card_only_if_it_was_asked_about_that_block(cork, board, tool, monkeypatch):
    card = board.create()
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_KANBAN_TASK", card)
        earlier = [tool("pin", title=title, kind="yes_no")["pin"] for title in ("Blue?", "Bold?")]
    board.block(card, "May I drop the table?")
    assert [cork.answer(pin, "yes").json()["unheard"] for pin in earlier] == [False, False]
    assert board.comments(card) == [
        f"Owner decision: yes\nIn answer to: {title}" for title in ("Blue?", "Bold?")
    ]
    assert board.status(card) == "blocked"
    cork.answer(tool("pin", title="Drop it?", kind="yes_no", reply_to=f"kanban:{card}")["pin"], "no")
    assert (board.status(card), cork.pins()) == ("ready", [])


def test_a_card_named_without_its_board_is_found(user, cork):
    card = Board(user.root, "shop").create()
    assert cork.add(check_kind="kanban_unblocked", check_arg=card)["check_arg"] == f"shop/{card}"


def test_a_link_to_a_pull_request_does_not_stall_the_card(cork, board):
    card = board.block(board.create())
    cork.answer(cork.only(), "Follow https://github.com/acme/app/pull/12")
    assert board.comments(card) == ["Owner decision: Follow github.com/acme/app/pull/12"]
    assert board.call("check_respawn_guard", card) is None


def test_purging_keeps_a_standing_block_closed_and_an_unheard_answer(user, cork, board, tool, command):
    board.block(board.create())
    assert "left as it is" in command("corkboard", "done", cork.only()["id"]).out
    cork.answer(tool("pin", title="Ship?", kind="yes_no")["pin"], "yes")
    sql(user.data / "corkboard.db", "UPDATE pins SET closed_at = 1")
    assert "purged 0 pins" in command("corkboard", "purge").out
    assert (cork.pins(), len(cork.pins("done"))) == ([], 2)


def test_hooks_reconcile_but_not_on_a_dry_run_and_never_raise(user, board):
    board.block(board.create())
    hooks.on_board_change(dry_run=True)
    assert not user.data.exists()
    hooks.on_board_change(task_id="any", telemetry_schema_version=1)
    assert b"Which colour?" in user.stored_bytes()
    sql(user.data / "corkboard.db", "PRAGMA user_version = 99")
    assert hooks.on_board_change() is hooks.before_turn(session_id="any") is None


def test_an_unreadable_board_loses_no_pin_and_a_reopened_one_still_follows_its_card(
    user, cork, board, command
):
    card = board.block(board.create())
    cork.post(pin := cork.only(), "dismiss")
    sql(user.data / "corkboard.db", "UPDATE pins SET closed_at = 1")
    sql(board.path, "ALTER TABLE tasks RENAME TO away")
    assert "purged 0 pins" in command("corkboard", "purge").out
    cork.post(pin, "reopen")
    sql(board.path, "ALTER TABLE away RENAME TO tasks")
    board.call("unblock_task", card)
    assert cork.pins() == []


def test_a_purge_lists_the_boards_once(user, cork, board, command, monkeypatch):
    cards = [board.block(board.create()) for _ in range(3)]
    cork.pins()
    for card in cards:
        board.call("unblock_task", card)
    cork.pins()
    sql(user.data / "corkboard.db", "UPDATE pins SET closed_at = 1")
    monkeypatch.setattr(board_db, "boards", listing := mock.Mock(wraps=board_db.boards))
    assert ("purged 3 pins" in command("corkboard", "purge").out, listing.call_count) == (True, 1)


def test_a_pin_comes_back_with_its_board(user, cork):
    shop = Board(user.root, "shop")
    card = shop.block(shop.create())
    pin = cork.only()
    (archived := shop.path.with_name("board.json")).write_text('{"archived": true}')
    assert cork.pins() == []
    archived.unlink()
    assert cork.only() == pin
    shop.call("unblock_task", card)
    assert cork.pins() == []


@pytest.mark.parametrize("moment", ["before", "during"])
def test_an_answer_to_a_card_never_settles_a_question_that_replaced_its_own(cork, board, monkeypatch, moment):
    card = board.create()
    asked = {"kind": "yes_no", "dedupe_key": "k", "reply_to": f"kanban:{card}"}
    pin = pins.pin(None, "Paint it?", **asked)
    owner, name = (answers.Lock, "acquire") if moment == "before" else (card_writes, "comment")
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: (pins.pin(None, "Burn it?", **asked), real(*given))[1])
    assert cork.answer(pin, "yes").json()["code"] == "PIN_CHANGED"
    assert (cork.only()["title"], cork.only()["answer"]) == ("Burn it?", None)
    assert board.comments(card) == ["Owner decision: yes\nIn answer to: Paint it?"] * (moment == "during")
