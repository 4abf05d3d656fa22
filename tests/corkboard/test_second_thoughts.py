"""An answer that was taken back never stands again, and a block is never answered by another question."""

import time

import pytest

from loose_ends.corkboard import delivery, hooks, service
from loose_ends.hermes import homes
from tests.rig import chats, pins
from tests.rig.kanban import Board


def turn(session_id):
    ids = {"session_id": session_id, "turn_id": str(time.monotonic())}
    added = hooks.before_turn(**ids)
    hooks.after_turn(**ids, completed=True)
    return added["context"] if added else ""


@pytest.fixture
def worker(user, monkeypatch):
    """Pins as a card's worker, then blocks. Returns the board, the card and the pin."""

    def work(reason, title, **fields):
        card = (board := Board(user.root)).create()
        with monkeypatch.context() as inside:
            inside.setenv("HERMES_KANBAN_TASK", card)
            pin = pins.pin("worker", title, **fields)
        board.block(card, reason.format(id=pin["id"][:8]))
        return board, card, pin

    return work


@pytest.mark.parametrize("closer", ["owner", "agent", "check"])
def test_closing_a_reopened_pin_does_not_bring_its_answer_back(user, command, closer):
    check = {"check_kind": "kanban_unblocked", "check_arg": f"default/{Board(user.root).create()}"}
    pin = pins.pin("chat", "Drop the db?", kind="yes_no", **check)
    command("corkboard", "answer", pin["id"], "yes")
    command("corkboard", "reopen", pin["id"])
    assert "earlier answer, taken back: yes" in command("corkboard").words
    if closer == "agent":
        pins.tool("done", "chat", id=pin["id"])
    else:
        command("corkboard", *(["done", pin["id"]] if closer == "owner" else ["check"]))
    seen = pins.tool("get", "chat", id=pin["id"])["pin"]
    assert (seen["status"], seen["answer"], '"yes"' in turn("chat")) == ("done", None, False)


def test_an_undo_just_before_the_turn_takes_the_answer_out_of_it(user, command, monkeypatch):
    pin = pins.pin("chat", "Deploy?", kind="yes_no")
    command("corkboard", "answer", pin["id"], "yes")
    read = delivery._unheard

    def read_and_undo(*arguments):
        found = read(*arguments)
        service.withdraw(homes.current(), pin["id"])
        return found

    monkeypatch.setattr(delivery, "_unheard", read_and_undo)
    assert turn("chat") == ""


def test_a_withdrawal_reaches_the_chat_that_was_told_when_another_asks_the_same(user, command):
    asked = {"title": "Deploy?", "kind": "yes_no", "dedupe_key": "deploy"}
    pin = pins.pin("first", **asked)
    command("corkboard", "answer", pin["id"], "yes")
    assert '"yes"' in turn("first")
    command("corkboard", "reopen", pin["id"])
    again = pins.pin("second", **asked)
    assert (turn("second"), "took back" in turn("first")) == ("", True)
    assert [each.id for each in service.pins(homes.current())] == [again["id"]]


@pytest.mark.parametrize(
    ("title", "question", "reason", "rows"),
    [
        ("Region", "Which region should I deploy to, EU or US?", "Which region should I deploy to?", 1),
        ("Store", "Should we use Postgres or MySQL?", "Waiting for the owner: Postgres or MySQL?", 1),
        ("Store", "Postgres or MySQL?", "The schema is ready. Postgres or MySQL?", 1),
        ("Store", "Postgres or MySQL?", "I cannot go on before {id} is answered.", 1),
        ("Farbe", "Welche Farbe nehmen wir?", "Welche Farbe nehmen wir?", 1),
        ("Database", "May I drop the staging tables?", "Which database should production use?", 2),
        ("Deploy", "Deploy the orders service to staging?", "Deploy the orders service to production?", 2),
        ("Temp files", "OK to proceed?", "It will drop the orders table. OK to proceed?", 2),
        ("Tables", "Drop the tables?", "Drop the tables? And may I delete the backups?", 2),
        ("Tables", "Should I drop the tables?", "Should I not drop the tables?", 2),
        ("Tables", "Should I drop the old staging tables?", "Tables?", 2),
    ],
)
def test_a_block_joins_a_pin_only_if_it_asks_nothing_else(api, worker, title, question, reason, rows):
    worker(reason, title, question=question, kind="text")
    assert len(api.get("/today").json()["items"]) == rows


def test_an_answer_unblocks_though_nothing_read_the_board_in_between(worker):
    board, card, pin = worker("Which colour?", "Which colour?", kind="text")
    pins.slash_command(f"answer {pin['id']} Blue")
    assert board.status(card) == "ready"


def test_a_block_gets_its_own_pin_when_an_agent_closes_the_one_that_it_joined(api, worker):
    _, _, pin = worker("Which colour?", "Which colour?", kind="text")
    assert len(api.get("/today").json()["items"]) == 1
    pins.tool("dismiss", "worker", id=pin["id"])
    (row,) = api.get("/today").json()["items"]
    assert (row["detail"], row["id"].endswith(pin["id"])) == ("Which colour?", False)


@pytest.mark.parametrize("then", ["done", "dismiss", "pin", "check"])
def test_a_withdrawal_is_heard_whatever_the_agent_does_with_its_pin_meanwhile(user, command, then):
    check = {"check_kind": "kanban_unblocked", "check_arg": f"default/{Board(user.root).create()}"}
    asked = {"title": "Drop the db?", "kind": "yes_no", "dedupe_key": "db", **check}
    pin = pins.pin("chat", **asked)
    command("corkboard", "answer", pin["id"], "yes")
    assert '"yes"' in turn("chat")
    command("today", "undo")
    if then == "check":
        command("corkboard", "check")
    else:
        pins.tool(then, "chat", **(asked | {"detail": "Tonight"} if then == "pin" else {"id": pin["id"]}))
    assert ("without an answer" if then == "check" else "took back") in turn("chat")
    assert pins.tool("done", "chat", id=pin["id"])["pin"]["status"] == "done"


@pytest.mark.parametrize("reading", ["list --status all", "show {id}"])
def test_an_answer_that_was_read_in_a_shell_is_taken_back_aloud(user, command, monkeypatch, reading):
    pin = pins.pin("chat", "Drop the db?", kind="yes_no")
    command("corkboard", "answer", pin["id"], "yes")
    with monkeypatch.context() as inside:
        inside.setenv("HERMES_SESSION_ID", "chat")
        assert "yes" in command("corkboard", *reading.format(**pin).split()).out
    assert ("had already been told" in command("today", "undo").words, "took back" in turn("chat")) == (
        True,
        True,
    )


def test_a_change_in_the_list_does_not_stand_for_one_in_the_detail(user, command):
    asked = {"kind": "yes_no", "dedupe_key": "pay", "question": "Pay it?"}
    pins.pin("chat", "Invoice", detail="120 EUR", **asked)
    command("today", "show", "1")
    pins.pin("chat", "Invoice (reminder)", detail="12,000 EUR", **asked)
    command("today")
    assert command("today", "do", "1", "yes").status == 1
    command("today", "show", "1")
    assert command("today", "do", "1", "yes").status == 0


@pytest.mark.parametrize(
    ("end", "said"), [("session_reset", "only if you resume it"), (None, "has been deleted")]
)
def test_the_receipt_says_when_the_chat_that_asked_is_over(user, command, end, said):
    pins.pin(chat := user.finished_chat("Flights"), "Book it?", kind="yes_no")
    with chats.session_db(user.root) as db:
        db.end_session(chat, end) if end else db.delete_session(chat)
    command("today")
    assert said in command("today", "do", "1", "yes").words


def test_what_a_block_adds_to_the_pinned_question_is_in_the_list(api, worker):
    worker("They hold the only audit trail. Delete the old logs?", "Delete the old logs?", kind="yes_no")
    (row,) = api.get("/today").json()["items"]
    assert "the only audit trail" in row["detail"]


def test_two_pins_with_one_question_each_get_their_answer_on_the_card(user, command):
    card = (board := Board(user.root)).create()
    for title in ("Rotate the logs", "Delete the backups"):
        pin = pins.pin("chat", title, kind="yes_no", question="Go ahead?", reply_to=f"kanban:default/{card}")
        command("corkboard", "answer", pin["id"], "yes")
        assert board.comments(card)[-1].endswith(f"{title} — Go ahead?")


def test_a_task_is_not_reopened_by_a_chat_that_has_yet_to_hear_it_is_done(user, command):
    asked = {"title": "Pay the bill", "dedupe_key": "bill"}
    command("corkboard", "done", pins.pin("chat", **asked)["id"])
    assert (pins.pin("chat", **asked)["status"], '"done"' in turn("chat")) == ("done", True)
    assert pins.pin("chat", **asked)["status"] == "open"
