"""The demo's morning is cleared twice: on a real pseudo-terminal, and through Hermes's messaging gateway."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from loose_ends.hermes.turns.waking import PERMISSION
from scripts.demo import morning
from scripts.demo.home import sample_with_model
from tests.rig import cron
from tests.rig.host import CHECKOUT, IS_OLDEST
from tests.rig.install import BIN
from tests.rig.kanban import Board
from tests.rig.messaging import running_gateway
from tests.rig.model import ScriptedModel
from tests.rig.phone import phone_of
from tests.rig.terminal import CTRL_D, ENTER, ESCAPE, RIGHT, Terminal
from tests.rig.waiting import wait_until

CARD = "Add a retry policy"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with sample_with_model() as (install, model):
        morning.fill(install)
        install.env["PYTHONPATH"] = str(CHECKOUT / "tests/rig/startup")
        copy = shutil.copytree(install.user_home, tmp_path_factory.mktemp("demo") / "home", symlinks=True)
        yield SimpleNamespace(install=install, model=model, copy=copy)


@pytest.fixture
def demo(built):
    """Its repositories and worktrees know their paths, so each test gets it afresh in the same place."""
    shutil.rmtree(built.install.user_home)
    shutil.copytree(built.copy, built.install.user_home, symlinks=True)
    built.model.reset()
    return built.install


def rows_of(demo):
    today = json.loads(demo.run(str(BIN / "loose-ends"), "today", "--json").stdout)
    assert today["errors"] == []
    return today["items"]


def card_of(demo):
    """Its status, and its last comment."""
    with closing(sqlite3.connect(Board(demo.root).path)) as db:
        query = """SELECT status, task_comments.body FROM tasks JOIN task_comments ON task_id = tasks.id
            WHERE title LIKE ? ORDER BY task_comments.id DESC"""
        return db.execute(query, (f"{CARD}%",)).fetchone()


def test_the_morning_is_cleared_from_the_keyboard(demo):
    def go_to(words, showing):
        screen.type(f"/{words}")
        screen.wait_for(f"Search: {words}")
        screen.type(ENTER)
        screen.wait_for(lambda text: showing in text and "q quit" in text)
        screen.settle()

    def press(keys, outcome):
        screen.type(keys)
        screen.wait_for(lambda text: outcome in " ".join(text.split()))
        screen.settle()

    def leave_search():
        screen.type(ESCAPE)
        screen.wait_for(lambda text: "Search:" not in text)

    # Else later Hermes asks about it before its first chat in a terminal.
    demo.set_config("telemetry.shared_metrics", {"enabled": False, "offer_version": 2}, "research")
    cron.Jobs(demo.root).write_script("Nightly backup", cron.SUCCEEDS)
    with Terminal(demo, BIN / "hermes", "loose-ends", "triage") as screen:
        screen.wait_for(lambda text: "At risk" in text and "reading…" not in text)
        go_to("retry policy", "After five failed tries")
        press(f"aPark it{ENTER}", "The card has your answer")
        assert card_of(demo) == ("ready", "Owner decision: Park it")
        press("z", "a worker may have read it")
        leave_search()

        go_to("which format", "2 Slides")
        press("2", "Answered “Slides”")
        press("z", "It is open again")
        screen.type(ENTER)
        screen.wait_for("research ❯")
        assert b"Compare the three recycling processes" in screen.written
        screen.type(CTRL_D)
        screen.wait_for("2 Slides")
        screen.settle()
        press(f"nKeep it short{ENTER}1", "Answered “Two-page brief”")
        leave_search()

        for words, showing, keys, outcome in (
            ("payment library", "HTTP 401", "1", "The card has your answer"),
            ("nightly backup", "Run again", RIGHT + ENTER, "✓ “Cron job"),
            ("round invoice", "Merge into main", RIGHT + ENTER, "Merged"),
            ("release notes", "e Clear", "e", "Cleared."),
            ("2 memory writes", "/memory pending", "s1", "Snoozed until"),
        ):
            go_to(words, showing)
            press(keys, outcome)
            leave_search()

        # What is left is for the page, for git, or for another day.
        screen.type("g")
        # Snoozing a card brings up the next.
        while "Nothing is waiting on you." not in screen.text:
            screen.settle()
            number = re.search(r"╭─ (#\d+)", screen.text)[1]
            screen.type("s1")
            screen.wait_for(
                lambda text, number=number: "Snoozed until" in text and f"╭─ {number} " not in text
            )
            screen.settle()
        screen.type("q")
        assert screen.wait_for_exit() == 0
    assert rows_of(demo) == []


@pytest.mark.every_hermes
def test_the_morning_is_cleared_from_a_phone(demo, built):
    def number_of(words):
        return re.search(rf"^#(\d+) [^\n]*{words}", "\n".join(phone.received), re.MULTILINE)[1]

    demo.set_config("kanban", {"dispatch_interval_seconds": 1, "max_in_progress": 1})
    demo.set_config("display", {"busy_input_mode": "queue", "busy_ack_enabled": False})
    demo.set_config(".".join(PERMISSION), True)
    with closing(ScriptedModel(lambda _: "Done.")) as coder, phone_of(demo) as phone:
        demo.set_config("model.base_url", f"{coder.url}/v1", "coder")
        coder.call("kanban_complete", summary="Webhooks are parked.")
        made = demo.run(
            str(BIN / "loose-ends"), "digest", "schedule", "0 8 * * *", "--deliver", "ntfy", "--json"
        )
        cron.Jobs(demo.root).call("trigger_job", json.loads(made.stdout)["job_id"])
        with running_gateway(demo):
            digest, card = phone.wait_for(CARD), number_of(CARD)
            assert f"/le {card} YOUR ANSWER" in digest
            assert "About 40 a week fail" in phone.send(f"/le {card}")
            assert "Answered “Slides”" in phone.send(f"/LE #{number_of('Which format')} 2.")
            assert "Dismissed" in phone.send(f"/le {number_of('payment library')} dismiss")
            assert "Nothing was done" in phone.send(f"/le {number_of('2 memory writes')} approve")

            built.model.call("corkboard", action="pin", title="Book the venue?", kind="yes_no")
            built.model.say("I have pinned it.")
            phone.say("Plan the party.")
            phone.wait_for("I have pinned it.")
            asked = len(built.model.requests)
            built.model.say("The venue is booked.")
            assert "Book the venue?" in phone.send("/le") + phone.send("/le more")
            phone.say(f"/loose-ends {number_of('Book the venue')} yes")
            reply = phone.wait_for("Answered “yes”")
            if IS_OLDEST:
                assert "hears it on its next turn" in reply
                phone.say("Go on.")
            else:
                assert "going on with it now" in reply
            phone.wait_for("The venue is booked.")

            # Their workers would start once it is done, and fail at a moment of their own.
            board = Board(demo.root)
            for task in board.call("list_tasks", status="todo"):
                board.call("archive_task", task.id)
            phone.send(f"/le {card}")
            assert "The card has your answer" in phone.send(f"/le {card} “Park it”")
            wait_until(lambda: card_of(demo)[0] == "done", "the card's worker")
            assert "Owner decision: Park it" in card_of(demo)[1]
            assert "on the page or in a terminal" in phone.send(f"/le {number_of('Round invoice')} merge")
            for row in rows_of(demo):
                if row["section"] in ("needs_you", "finished"):
                    # The card has finished since the last list.
                    assert row["title"][:20] in phone.send(f"/le {row['number']}")
                    words = "done" if row["actions"][0]["id"] == "clear" else "snooze 3d"
                    assert "/le undo" in phone.send(f"/le {row['number']} {words}")
            assert phone.send("/le").startswith("At risk")
    (turn,) = built.model.requests[asked:]
    assert json.dumps(turn["messages"]).count('\\"answer\\": \\"yes\\"') == 1
