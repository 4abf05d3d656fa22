import json
import sqlite3
import time
from contextlib import closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from loose_ends.core.errors import LooseEndsError
from loose_ends.core.text import plain
from loose_ends.install.importers import old_pins
from tests.install import old
from tests.rig.kanban import Board
from tests.rig.user import FAKE_KEY, sql

NOW = int(time.time())


@pytest.fixture
def pins(api):
    return lambda: {pin["id"]: pin for pin in api.get("/corkboard/pins?status=all").json()}


def keep_for(home, days):
    old.configure(home, entries={"corkboard": {"settings": {"retention_days": days}}})


@pytest.mark.parametrize("age", old.AGES)
def test_every_age_keeps_ids_answers_checks_and_origins(user, command, pins, age):
    answered = old.pin(
        "**Which** region?\nA whole paragraph. " * 60,
        kind="choice", question="Which?", choices='["EU", "US"]',
        status="done", answer="neither", answer_note="ask Bob", answered_at=NOW - 9, done_at=NOW - 9,
        closed_at=NOW - 9, source="agent:coder", origin_kind="session", origin_profile="coder",
        origin_session_id="s1", origin_platform="telegram", reply_to="session:coder/s1", dedupe_key="region",
        detail="Long text", waiting_on="Legal", link="the wiki", unblocks="Launch", placeholder="EU",
    )  # fmt: skip
    checks = {
        "dns_ns": "example.com=ns.example.net",
        "command": "test -e done",
        "kanban_unblocked": "ops/t_1",
    }
    checked = [
        old.pin(check_kind=kind, check_arg=argument, last_checked_at=NOW, last_check_result="fail")
        for kind, argument in checks.items()
    ]
    dismissed = old.pin(status="dismissed")
    path = old.board(user, answered, *checked, dismissed, age=age)
    before = old.snapshot(path.parent)
    done = command("import")
    assert (done.status, old.snapshot(path.parent)) == (0, before)
    assert "5 pins imported" in done.words
    assert "shell command of 1 open pin" in done.words

    found = pins()
    with closing(sqlite3.connect(path)) as db:
        db.row_factory = sqlite3.Row
        for row in map(dict, db.execute("SELECT * FROM pins")):
            row.update(title=row["title"].strip(), choices=json.loads(row["choices"] or "null"))
            held = {name: value for name, value in row.items() if value is not None}
            assert {name: found[row["id"]][name] for name in held} == held
    derived = ("origin_kind", "origin_profile", "closed_at", "unheard")
    assert [found[answered["id"]][name] for name in derived] == ["session", "coder", NOW - 9, False]
    assert found[dismissed["id"]]["origin_kind"] == "cli"
    assert found[dismissed["id"]]["closed_at"] >= NOW


def test_a_second_import_undoes_no_answer_and_no_purge(user, command, as_json, pins):
    asked, purged = old.pin(kind="yes_no"), old.pin(status="done", done_at=NOW - 40 * 86400)
    old.board(user, asked, purged)
    assert as_json("import", "--dry-run")["parts"][0]["added"] == {"pin": 2}
    assert not user.data.exists()
    command("import")
    command("corkboard", "answer", asked["id"], "no")
    command("corkboard", "purge")
    before = pins()
    assert list(before) == [asked["id"]]
    assert (as_json("import")["added"], pins()) == (0, before)
    old.board(user, later := old.pin())
    assert (as_json("import")["added"], set(pins())) == (1, {asked["id"], later["id"]})


def test_a_question_that_replaced_another_on_the_old_board_comes_over_once(user, command, pins):
    path = old.board(user, first := old.pin("Ship on Monday?", dedupe_key="ship"))
    command("import")
    command("corkboard", "add", "Ship on Tuesday?", "--dedupe-key", "ship")
    assert "Nothing new" in command("import").words
    command("corkboard", "done", first["id"])
    sql(path, "UPDATE pins SET title = 'Ship on Friday?'")
    assert "1 pin imported" in command("import").words
    assert "Nothing new" in command("import").words
    assert {pin["title"]: pin["status"] for pin in pins().values()} == {
        "Ship on Tuesday?": "done", "Ship on Friday?": "open",
    }  # fmt: skip


def test_a_pin_that_was_closed_on_the_old_board_meanwhile_is_named(user, command, pins):
    path = old.board(user, asked := old.pin(kind="text"))
    command("import")
    sql(path, f"UPDATE pins SET status = 'done', answer = 'Use {FAKE_KEY}'")
    said = command("import").words
    assert f"Pin {asked['id'][:8]} is closed on the old board, with the answer “Use" in said
    assert (FAKE_KEY in said, pins()[asked["id"]]["status"]) == (False, "open")
    command("corkboard", "dismiss", asked["id"])
    assert "old board" not in command("import").words


def test_a_board_in_use_is_read_whole_and_left_as_it_is(user, as_json):
    path = old.board(user, old.pin())
    with closing(sqlite3.connect(path, isolation_level=None)) as plugin:
        plugin.execute(
            "INSERT INTO pins (id, title, source) VALUES ('aaaaaaaa', 'Only in the log', 'manual')"
        )
        plugin.execute("BEGIN IMMEDIATE")
        plugin.execute("INSERT INTO pins (id, title, source) VALUES ('bbbbbbbb', 'Half written', 'manual')")
        files = (path, path.with_name("data.db-wal"))
        before = [each.read_bytes() for each in files]
        assert as_json("import")["added"] == 2
        assert [each.read_bytes() for each in files] == before
        plugin.execute("COMMIT")


def test_a_pin_made_here_keeps_its_key(user, command, pins):
    for key in ("a", "b"):
        command("corkboard", "add", "Newer", "--dedupe-key", key)
    closed = old.pin(dedupe_key="b", status="done", done_at=NOW, answer="Blue")
    old.board(user, old.pin(dedupe_key="a"), closed)
    assert "is on the board already" in command("import").words
    assert sorted((pin["title"], pin["dedupe_key"]) for pin in pins().values()) == [
        ("File the LLC", None), ("Newer", "a"), ("Newer", "b"),
    ]  # fmt: skip


def test_pins_of_blocked_cards_follow_their_blocks(user, command, api, pins):
    board = Board(user.root)
    seen_here = board.block(board.create())
    pins()
    waiting, dismissed, answered, again, moved = (board.block(board.create()) for _ in range(5))
    board.call("unblock_task", moved)

    def of(card, question="Which colour?", **columns):
        address = dict.fromkeys(("source", "dedupe_key", "reply_to"), f"kanban:default/{card}")
        return old.pin(f"Blocked: default/{card}", kind="text", question=question, **address, **columns)

    rows = {card: of(card) for card in (seen_here, waiting, moved, "t_gone")}
    rows[dismissed] = of(dismissed, status="dismissed", closed_at=NOW)
    rows[answered] = of(answered, status="done", done_at=NOW, answer="Blue")
    rows[again] = of(again, "An earlier question?")
    old.board(user, *rows.values())
    assert command("import").status == 0
    found = pins()
    still_open = {
        pin["reply_to"].split("/")[1]: pin["id"] for pin in found.values() if pin["status"] == "open"
    }
    assert sum(pin["status"] == "open" for pin in found.values()) == 4
    assert {card: pin == rows[card]["id"] for card, pin in still_open.items()} == {
        seen_here: False, waiting: True, answered: False, again: False,
    }  # fmt: skip
    for card, words in ((moved, "moved on"), ("t_gone", "gone"), (again, "blocked again")):
        assert words in found[rows[card]["id"]]["notice"]
    api.post(f"/corkboard/pins/{rows[waiting]['id']}/answer", json={"answer": "Red"}).raise_for_status()
    assert (board.status(waiting), board.comments(waiting)) == ("ready", ["Owner decision: Red"])


def test_the_chat_that_asked_hears_an_answer_given_after_the_import(user, command, pins):
    chat = user.open_chat("Launch")
    origin = {"source": "agent:default", "origin_kind": "session", "origin_profile": "default"}
    old.board(user, asked := old.pin(kind="yes_no", origin_session_id=chat, **origin))
    command("import")
    command("corkboard", "answer", asked["id"], "yes")
    assert [pins()[asked["id"]][name] for name in ("origin_thread", "unheard")] == [chat, True]


def test_the_retention_is_set_by_the_real_hermes_before_anything_is_purged(user, command, pins):
    keep_for(user.root, 0)
    old.board(user, old.pin(status="done", done_at=NOW - 400 * 86400))
    assert "kept for good" in command("import").words
    assert len(pins()) == 1
    user.switch("retention_days", None)
    assert "Nothing new" in command("import").words


def test_closed_pins_wait_until_the_retention_can_be_set(user, command, pins, request, monkeypatch):
    keep_for(user.profile("coder"), 90)
    keep_for(user.profile("writer"), "7")
    old.board(user, old.pin(), old.pin(status="done", done_at=NOW - 60 * 86400))
    with monkeypatch.context() as patch:
        patch.setattr("loose_ends.hermes.host.launcher.run_quietly", lambda *_: "No")
        done = command("import")
    assert (done.status, "closed pins were left" in done.words, len(pins())) == (1, True, 1)
    request.getfixturevalue("starts")
    assert "kept for 90 days" in command("import").words
    assert len(pins()) == 2


def test_a_retention_of_our_own_stays(user, command, starts):
    keep_for(user.root, 14)
    user.switch("retention_days", 60)
    old.board(user)
    assert "Your own retention_days stays" in command("import").words
    assert starts == []


def test_damaged_rows_are_named_and_cost_no_other(user, command, pins):
    odd = old.pin(
        f"\x1b[31mUse {FAKE_KEY}",
        id="../odd id", kind="choice", choices="{", status="later", created_at="soon",
        check_kind="dns_ns", check_arg="-f/etc=x", reply_to="mailto:bob",
    )  # fmt: skip
    old.board(user, odd, old.pin(" "), old.pin(detail="x" * 100_001), old.pin(b"Caf\xe9"))
    done = command("import")
    assert done.status == 1
    for words in ("2 pins imported", "masked", "any text", "its check", "reply address", "no title", "limit"):
        assert words in done.words
    assert FAKE_KEY.encode() not in user.stored_bytes() + done.out.encode()
    assert {(pin["status"], pin["check_kind"], pin["title"][:3]) for pin in pins().values()} == {
        ("open", None, "Use"), ("open", None, "Caf"),
    }  # fmt: skip


def test_an_agent_cannot_bring_in_a_shell_check(user, command, pins, monkeypatch):
    old.board(user, old.pin(check_kind="command", check_arg="true"))
    monkeypatch.setenv("HERMES_SESSION_ID", "chat")
    assert "Only the owner" in command("import").err
    assert pins() == {}
    monkeypatch.delenv("HERMES_SESSION_ID")
    assert "1 pin imported" in command("import").words


@pytest.mark.parametrize("script", [None, "CREATE TABLE other (a)", "CREATE TABLE pins AS SELECT 1 AS id"])
def test_an_unreadable_board_is_named_and_the_rest_comes_over(user, command, script):
    path = old.board_path(user)
    path.parent.mkdir(parents=True)
    sql(path, script) if script else path.write_text("Not a database. " * 20)
    old.pickup(user.root, max_cards=4)
    done = command("import")
    assert (done.status, "Cannot read ~/.hermes-home/plugin-data/corkboard/data.db" in done.words) == (
        1,
        True,
    )
    assert "1 setting imported" in done.words


_CELL = st.sampled_from(
    [
        None,
        -1,
        2**62,
        1.5,
        float("inf"),
        b"\xff",
        "",
        "[[]]",
        "choice",
        "command",
        "kanban:",
        "agent:",
        "\x1b[2Jx",
    ]
)
_COLUMNS = [column.split()[0] for column in old.AGES["0.2"].split(",")]


@settings(max_examples=40)
@given(st.fixed_dictionaries(dict.fromkeys(_COLUMNS, _CELL)))
def test_any_row_becomes_a_sound_pin_or_is_refused(row):
    with suppress(LooseEndsError):
        pin = old_pins.convert(row, lambda _: None)
        assert pin.title == plain(pin.title) != ""
        assert (pin.status, pin.closed_at) == ("open", None)
        assert 0 < pin.created_at < 2**33


def test_a_new_question_comes_over_when_its_first_wording_was_not_noted(user, api, command):
    asked = [old.pin(f"Pay {sum_}?", kind="yes_no", dedupe_key=sum_) for sum_ in ("10", "20")]
    path = old.board(user, *asked)
    command("import")
    sql(user.data / "install.db", "DELETE FROM imported WHERE key LIKE '%=%'")
    sql(path, "UPDATE pins SET title = 'Pay 9000?' WHERE dedupe_key = '10'")
    command("import"), command("import")
    assert sorted(pin["title"] for pin in api.get("/corkboard/pins").json()) == [
        "Pay 10?",
        "Pay 20?",
        "Pay 9000?",
    ]
