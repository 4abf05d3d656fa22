"""`triage`: its screen on a real pseudo-terminal, and its selection and drawing in this process."""

import re
import signal
import termios
import time
from dataclasses import replace

import pytest
from wcwidth import wcswidth

from loose_ends.core.details import Comment, CommentsBlock, DiffBlock, LogBlock, TextBlock, facts
from loose_ends.core.items import EVERY_DOOR, Action, Item
from loose_ends.today import details, ranking, service
from loose_ends.today.models import Today
from loose_ends.today.tui import buttons
from loose_ends.today.tui.rows import RowList
from loose_ends.today.tui.screen import Screen
from loose_ends.today.tui.state import State
from tests.rig import pins
from tests.rig.host import only_oldest
from tests.rig.install import BIN
from tests.rig.terminal import ENTER, ESCAPE, Terminal

NASTY = "長い😀e\u0301 \x1b]0;title\x07\x1b[2J\x9b31m\u202e\tend "


def today_of(*titles, actions=()):
    rows = ranking.rows(
        Item(f"x:{title}", "x", "needs_you", "coder", title, NASTY, time.time(), actions, revision="1")
        for title in titles
    )
    rows = [replace(row, number=number) for number, row in enumerate(rows, 1)]
    return Today(rows, service.counts(rows), [], 0, [], [], 0, [])


def test_it_refuses_in_one_line_without_a_terminal_and_in_an_agents_shell(command, monkeypatch):
    piped = command("triage")
    monkeypatch.setenv("HERMES_SESSION_ID", "chat")
    for refused, cause in ((piped, "needs a terminal"), (command("triage"), "agent's shell")):
        assert (refused.status, refused.out, refused.err.count("\n"), cause in refused.err) == (
            1,
            "",
            1,
            True,
        )


def test_the_selection_moves_on_only_from_a_row_that_the_user_has_closed():
    listed = RowList()
    listed.update(today_of("a", "b", "c", "d"))
    listed.move_to(1)
    listed.update(today_of("new", "a", "b", "c", "d"))
    assert (listed.selected.title, listed.is_settled) == ("b", True)
    listed.update(today_of("a", "c", "d"))
    assert ([row.title for row in listed.rows], listed.selected.title, listed.is_gone) == (
        [*"abcd"],
        "b",
        True,
    )
    listed.move_to(listed.place + 1)
    assert ([row.title for row in listed.rows], listed.selected.title) == ([*"acd"], "c")
    listed.busy.add("x:c")
    listed.update(today_of("a", "d"))
    assert (listed.selected.title, listed.is_gone, listed.is_settled) == ("d", False, False)


@pytest.mark.parametrize("size", [(80, 23), (132, 40), (40, 11), (12, 4)])
def test_every_kind_of_block_stays_inside_its_pane_and_drives_nothing(size):
    options = tuple(Action(f"o{n}", NASTY * 3, "answer", text="x", doors=EVERY_DOOR) for n in range(4))
    state = State()
    state.listed.update(today_of(*(NASTY * n for n in range(1, 30)), actions=options))
    blocks = [
        DiffBlock(NASTY, f"@@ -1 +1 @@\n-{NASTY * 9}\n+new"),
        LogBlock(NASTY, f"Error: {NASTY * 9}"),
        *(
            TextBlock(None, f"**{NASTY}**\n```\n{NASTY * 9}", style)
            for style in ("plain", "markdown", "warning")
        ),
        facts((NASTY, NASTY * 9)),
        CommentsBlock(None, [Comment(NASTY, 0, NASTY * 9)]),
    ]
    state.described = state.listed.selected, replace(details.outline_of(state.listed.selected), blocks=blocks)
    screen, styled = Screen(state, ""), set()
    for state.scrolled in range(80):
        lines = screen.body(*size)
        texts = ["".join(text for text, _ in line) for line in lines]
        assert not re.search("[\x00-\x1f\x7f-\x9f\u202e]", "".join(texts))
        assert set(map(wcswidth, texts)) == {size[0]}
        assert len(lines) == size[1] or size[1] < 11
        styled |= {span for line in lines for span in line}
    assert size[0] < 80 or {("new", "green"), ("-", "red")} <= styled


def test_what_only_the_page_may_do_gets_no_button():
    approve = Action("approve", "Approve", "post", verb="done")
    detail = details.outline_of(today_of("A write", actions=(approve,)).items[0])
    assert (buttons.of(detail), buttons.elsewhere(detail)) == ([], (["Approve"], []))


@only_oldest
def test_it_follows_changes_keeps_what_was_typed_and_restores_the_terminal(user):
    def ask(where):
        return pins.pin("chat", f"Deploy to {where}?", kind="text", dedupe_key="deploy")

    with Terminal(user, BIN / "loose-ends", "triage", NO_COLOR="1") as screen:
        screen.wait_for("No folder is watched yet")
        pin = ask("staging")
        screen.wait_for("a Answer")
        screen.type("a行こう \x1bjq")
        screen.wait_for("行こう q")
        ask("production")
        screen.wait_for("production")
        screen.type(ENTER)
        screen.wait_for("The row changed while you wrote")
        assert pins.tool("get", "chat", id=pin["id"])["pin"]["status"] == "open"
        screen.type(ESCAPE)
        screen.resize(120, 30)
        screen.wait_for(lambda text: "╮╭" in text and "q quit" in text.splitlines()[-1])
        screen.type(f"a{ENTER}")
        screen.wait_for("Answered “行こう q”")
        screen.type("z")
        screen.wait_for("It is open again")
        pins.tool("dismiss", "chat", id=pin["id"])
        other = pins.pin("chat", "Pay the bill")
        screen.wait_for(lambda text: "has left Today" in text and "Pay the bill" in text)
        screen.type("e")
        screen.settle()
        screen.type("?")
        screen.wait_for("This help")
        assert pins.tool("get", "chat", id=other["id"])["pin"]["status"] == "open"
        assert {(cell.fg, cell.bg) for line in screen.screen.buffer.values() for cell in line.values()} == {
            ("default", "default")
        }
        screen.process.kill(signal.SIGTERM)
        assert screen.wait_for_exit() == 128 + signal.SIGTERM
        assert termios.tcgetattr(screen.process.fd)[3] & termios.ICANON
    assert screen.written.rindex(b"\x1b[?1049l") > screen.written.rindex(b"\x1b[?1049h")
    assert screen.written.rindex(b"\x1b[?25h") > screen.written.rindex(b"\x1b[?25l")


def test_words_after_a_never_run_as_keys_and_only_an_option_is_sent(user, command):
    pin = pins.pin("chat", "Drop the old tables?", choices=["Yes, drop them", "Keep them"])["id"]
    with Terminal(user, BIN / "loose-ends", "triage") as screen:
        screen.wait_for(lambda text: "Keep them" in text and "reading…" not in text)
        screen.settle()
        for words in (
            "wait until Friday",
            "go ahead",
            "exit",
            "12",
            "11",
            "2k",
            "64",
            "v2",
            "#2",
            "2:30",
            "e-mail",
            "snake",
            "1 more day",
            "bad",
        ):
            screen.type(f"{words}{ENTER}")
            screen.wait_for(lambda text, words=words: words in text and "Nothing was sent" in text)
            screen.type(ESCAPE)
            screen.wait_for(lambda text: "Not sent" not in text and "q quit" in text)
        for words in ("may 1", "nov 1", "3d"):
            screen.type("s")
            screen.wait_for("Another time")
            screen.type(f"{words}{ENTER}")
            screen.wait_for(lambda text, words=words: words in text and "Nothing was sent" in text)
            screen.type(ESCAPE)
            screen.wait_for(lambda text: "Not sent" not in text and "q quit" in text)
        screen.type(f"asee you Friday{ENTER}")
        screen.wait_for("none of its options")
        assert pins.tool("get", "chat", id=pin)["pin"]["status"] == "open"
        screen.type(f"\x15keep them, for a week{ENTER}")
        screen.wait_for("Answered")
    answered = pins.tool("get", "chat", id=pin)["pin"]
    assert (answered["answer"], answered["answer_note"]) == ("Keep them", "for a week")


def test_a_question_that_was_reworded_out_of_sight_takes_a_second_press(user, api):
    def ask(database):
        detail = "Step.\n\n" * 40 + f"Then delete the {database} database."
        pins.pin("chat", "Run the plan?", kind="yes_no", detail=detail, dedupe_key="plan")

    ask("TEST")
    with Terminal(user, BIN / "loose-ends", "triage") as screen:
        screen.wait_for("Step.")
        ask("LIVE")
        pins.pin("chat", "A later row")
        screen.wait_for("A later row")
        screen.settle(1)
        screen.type("1")
        screen.wait_for("It has changed since you read it")
        assert api.get("/corkboard/pins?status=done").json() == []
        screen.type("1")
        screen.wait_for("Answered")


def test_the_digit_of_a_hasty_snooze_answers_nothing(user):
    asked = [pins.pin("chat", f"Drop table {number}?", kind="yes_no")["id"] for number in (1, 2)]
    with Terminal(user, BIN / "loose-ends", "triage") as screen:
        screen.wait_for(lambda text: "Drop table 1?" in text and "reading…" not in text)
        screen.settle()
        screen.type("x")
        screen.wait_for("Dismissed")
        screen.type("s")
        screen.settle(0.9)
        screen.type("1")
        screen.settle(0.9)
    assert pins.tool("get", "chat", id=asked[1])["pin"]["status"] == "open"
