"""The frame of a side thread, and how its takeaway gets back."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pytest

from loose_ends.core import database, stamps
from loose_ends.hermes.host import runtime
from loose_ends.study import delivery, hooks
from tests.rig.server import Gateway
from tests.rig.study import Study, obliging_reply, times_sent
from tests.rig.user import sql

TAKEAWAY = "It holds."
# Begins a turn, says whether it got the takeaway, and then fails or dies when told to.
OTHER_PROCESS = """
import sys
from loose_ends.study import hooks
turn = {"session_id": sys.argv[1], "turn_id": sys.argv[2]}
input()
print(bool(hooks.before_turn(**turn)["context"]), flush=True)
for line in sys.stdin:
    print(hooks.after_error(**turn), flush=True)
"""


def test_each_turn_of_an_open_thread_is_framed(study, main, side, chat_of):
    assert main.hear() == ""
    for _ in range(2):
        frame = side.hear()
        assert all(each in frame for each in ("Cauchy–Schwarz", "Normed spaces", "recall", "just close it"))
    assert len(frame) < 500
    assert 'from "Cauchy–Schwarz"' in chat_of(study.opened(side.id, "Deeper")["session_id"]).hear()
    side.call("resolve", takeaway=TAKEAWAY)
    assert side.hear() == ""


def test_only_the_parent_hears_it_and_once(study, main, side, chat_of):
    chat_of(study.opened(side.id, "Deeper")["session_id"]).call("resolve", takeaway=TAKEAWAY)
    assert [TAKEAWAY in chat.hear() for chat in (main, side, side)] == [False, True, False]


def test_an_edit_is_not_sent_again_but_a_second_resolving_is(study, main, side):
    side.call("resolve", takeaway="A typo")
    node = study.resolve(study.nodes(main.id)[1], TAKEAWAY)
    first = main.hear()
    assert TAKEAWAY in first
    study.resolve(node, "Edited")
    assert main.hear() == ""
    study.post(node, "reopen")
    side.call("resolve", takeaway=TAKEAWAY)
    assert TAKEAWAY in main.begin(history=[{"api_content": first}])


def test_one_resolved_during_a_turn_waits_for_the_next(study, main, side):
    side.call("resolve", takeaway="Old")
    main.begin()
    study.post(study.nodes(main.id)[1], "reopen")
    side.call("resolve", takeaway=TAKEAWAY)
    main.reply()
    assert TAKEAWAY in main.hear()


def test_an_interrupted_turn_or_a_background_review_does_not_count(main, side, monkeypatch):
    side.call("resolve", takeaway=TAKEAWAY)
    with monkeypatch.context() as patched:
        patched.setattr(runtime, "is_background_review", lambda: True)
        assert main.hear() == ""
    main.begin()
    hooks.after_turn(session_id=main.id, turn_id=main.turn, completed=True, interrupted=True)
    assert [TAKEAWAY in main.hear() for _ in range(2)] == [True, False]


@pytest.mark.parametrize("is_held_open", [False, True])
def test_a_chat_with_no_tree_opens_no_database_until_that_changes(
    study, user, main, side, chat_of, monkeypatch, is_held_open
):
    """While another process has the file open, changes stay in its log."""
    path, plain = user.data / "study.db", chat_of("plain")
    node = study.park(main.id, "Next")
    with closing(sqlite3.connect(path)) as other:
        if is_held_open:
            other.execute("SELECT * FROM nodes").fetchall()
        monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
        assert plain.hear() == ""
        with monkeypatch.context() as patched:
            patched.setattr(database, "connect_private", opened := Mock())
            assert (plain.hear(), opened.called) == ("", False)
        study.post(node, "open", session_id="plain")
        assert "side thread" in plain.hear()


def test_many_long_ones_are_spread_over_turns(study, main):
    for number in range(9):
        study.resolve(study.opened(main.id, f"T{number}"), f"<{number}>" + "x" * 1990)
    heard = [main.hear() for _ in range(4)]
    assert max(map(len, heard)) < 9000
    assert ["".join(heard).count(f"<{number}>") for number in range(9)] == [1] * 9


def test_chats_that_go_on_under_new_ids_stay_in_their_tree(study, user, main, chat_of):
    def continued(chat):
        sql(user.root / "state.db", f"UPDATE sessions SET end_reason = 'compression' WHERE id = '{chat}'")
        return user.finished_chat(f"{chat} #2", parent_session_id=chat)

    branch = user.finished_chat("↳ T", parent_session_id=main.id, model_config={"_branched_from": main.id})
    node = study.post(study.park(main.id, "T"), "open", session_id=branch).json()
    later_main, later_side = chat_of(continued(continued(main.id))), chat_of(continued(branch))
    assert "side thread" in later_side.hear()
    later_side.call("resolve", takeaway=TAKEAWAY)
    assert [TAKEAWAY in later_main.hear() for _ in range(2)] == [True, False]
    opening = study.post(node, "claim", opener="me").json()
    assert (opening["session_id"], opening["parent_session_id"]) == (later_side.id, later_main.id)


@pytest.mark.parametrize("ending", ["fails", "dies", "hangs"])
def test_of_two_processes_one_carries_it_until_its_turn_ends(user, main, side, ending, monkeypatch):
    side.call("resolve", takeaway=TAKEAWAY)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    command = [sys.executable, "-c", OTHER_PROCESS, main.id]
    with (
        subprocess.Popen([*command, "a"], **pipes) as first,
        subprocess.Popen([*command, "b"], **pipes) as second,
    ):
        for each in (first, second):
            each.stdin.write("\n")
        got = {each.stdout.readline().strip(): each for each in (first, second)}
        assert (set(got), main.hear()) == ({"True", "False"}, "")
        if ending == "fails":
            got["True"].stdin.write("\n")
            got["True"].stdout.readline()
        elif ending == "dies":
            got["True"].kill()
            got["True"].wait()
        else:
            sql(
                user.data / "study.db",
                f"UPDATE nodes SET carried_until = carried_until - {delivery.HOLD_SECONDS}",
            )
        assert [TAKEAWAY in main.hear() for _ in range(2)] == [True, False]


@pytest.mark.parametrize("fault", ["missing", "corrupt", "locked", "chats"])
def test_a_broken_database_breaks_no_turn(user, main, side, chat_of, fault, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    path = user.root / "state.db" if fault == "chats" else user.data / "study.db"
    with closing(sqlite3.connect(path)) as other:
        if fault == "locked":
            other.execute("BEGIN IMMEDIATE")
        elif fault == "missing":
            path.unlink()
        else:
            path.write_bytes(b"not a database" * 100)
        assert ("side thread" in side.begin()) == (fault in ("locked", "chats"))
        result = side.call("branch", topic="T", question="Q")
        assert {"corrupt": "is damaged", "locked": "has locked"}.get(fault, "card") in str(result)
        assert (side.reply() is None) == ("error" in result)


def test_on_the_real_gateway_a_failed_turn_neither_loses_nor_doubles_it(live, monkeypatch):
    study, model = Study(live.server.api), live.model
    model.reset()
    monkeypatch.setattr(model, "fallback", obliging_reply)
    with Gateway(live.server) as gateway:
        made = gateway.call("session.create")
        runtime_id, chat = made["session_id"], made["stored_session_id"]
        model.call("skill_view", name="loose-ends:study")
        gateway.turn(runtime_id, "Teach me.")
        assert "Template: a curve" in model.requests[-1]["messages"][-1]["content"]
        assert model.requests[-1]["messages"][0]["content"].count("park theirs with study_branch") == 1
        study.resolve(study.opened(chat, "T"), TAKEAWAY)
        model.fail("The provider is down")
        gateway.turn(runtime_id, "Go on.")
        with closing(sqlite3.connect(live.install.data / "study.db")) as db:
            held = "SELECT carried_until FROM nodes WHERE unheard AND tree_id = ?"
            assert db.execute(held, (study.nodes(chat)[0]["id"],)).fetchall() == [(None,)]
        gateway.turn(runtime_id, "Try again.")
        assert times_sent(model.requests[-1], TAKEAWAY) == 1
        assert not study.nodes(chat)[1]["unheard"]
