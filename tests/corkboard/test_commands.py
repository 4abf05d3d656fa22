import re

import pytest

from loose_ends.corkboard import slash
from tests.rig.pins import slash_command


def test_the_lines_that_scripts_read(cork, command):
    flags = [
        "--kind",
        "text",
        "--question",
        "When?",
        "--waiting-on",
        "Legal",
        "--link",
        "x",
        "--unblocks",
        "y",
    ]
    short_id = re.fullmatch(
        r"pinned (\w{8}) File the LLC\n", command("corkboard", "add", "File the LLC", *flags).out
    )[1]
    assert "When? link: x unblocks: y waiting on: Legal" in command("corkboard").words
    assert (
        command("corkboard", "answer", short_id, "ship", "it", "--note", "n").out
        == f"answered {short_id} → ship it\n"
    )
    assert command("corkboard").out == "No pins.\n"
    assert "answer: ship it — n" in command("corkboard", "list", "--status", "all", "--sort", "oldest").out
    for action, status in (("reopen", "open"), ("dismiss", "dismissed"), ("done", "done")):
        command("corkboard", action, short_id)
        assert cork.only("all")["status"] == status
    assert command("corkboard", "show", "%").status == 1


@pytest.mark.parametrize("mark", ["HERMES_SESSION_ID", "HERMES_KANBAN_TASK"])
def test_in_an_agents_shell_answers_and_command_checks_are_refused(cork, command, monkeypatch, mark):
    pin = cork.add(kind="yes_no")
    monkeypatch.setenv(mark, "any")
    assert "Only the owner" in command("corkboard", "answer", pin["id"], "yes").err
    assert "Only the owner" in command("corkboard", "add", "A", "--check-command", "true").err
    assert cork.pins("all") == [pin]


def test_the_slash_command_keeps_the_whole_text(cork):
    assert slash_command("add Call Bob's bank").endswith("Call Bob's bank")
    pin = cork.add("@all when?", kind="text")
    assert "@" not in slash_command("")
    assert slash_command(f"answer {pin['id'][:8]} ship it --note soon").splitlines() == [
        f"answered {pin['id'][:8]} → ship it",
        "“＠all when?”: Answered “ship it”.",
    ]
    assert "ship it" in slash_command("done") == slash_command("list done")
    assert "No pin has that id" in slash_command("dismiss %")
    slash_command(f"dismiss {cork.only()['id']}")
    assert slash_command("open") == "No pins."
    assert slash_command("frobnicate") == slash.USAGE


def test_the_slash_command_takes_no_check(cork):
    assert "in a terminal" in slash_command("add A --check-command true")
    assert cork.pins() == []
