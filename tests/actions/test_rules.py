"""The rules of the one path, each at the doors where it once failed."""

import re
import shlex
from functools import partial

import pytest

from loose_ends.actions import callers, shown
from loose_ends.wiring.today import for_chat as le
from tests.rig import pins
from tests.rig.install import BIN
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.reviews import Work
from tests.rig.terminal import Terminal
from tests.rig.user import sql


@pytest.fixture
def board(user):
    user.profile("coder")
    return Board(user.root)


def number_of(api, words):
    return next(str(row["number"]) for row in api.get("/today").json()["items"] if words in row["title"])


def test_done_neither_approves_a_review_nor_pushes(user, api, command, board):
    work = Work(board, user.repo("app"))
    work.commit("Write it", {"a.py": "1\n"})
    work.ask()
    shop = user.repo("code/shop", unpushed=["Sell more"])
    git(user.user_home, "init", "--bare", "remote.git")
    git(shop, "remote", "set-url", "origin", str(user.user_home / "remote.git"))
    command("projects", "watch", "add", str(shop))
    for title, name in (("Add the export", "approve"), ("shop", "push")):
        command("today", "show", number := number_of(api, title))
        refused = command("today", "do", number, "done")
        assert refused.status == 1 and f"today do {number} {name}" in refused.err
    assert board.status(work.card) == "blocked" and not git(user.user_home / "remote.git", "branch")


@pytest.mark.parametrize("news", ["comment", "uncommitted", "summary"])
def test_a_merge_needs_all_that_decides_it_to_have_been_read(user, api, command, board, news):
    work = Work(board, app := user.repo("app"))
    work.commit("Write it", {"a.py": "1\n"})
    work.ask()
    command("today", "show", number := number_of(api, "Add the export"))
    if news == "comment":
        board.call("add_comment", work.card, "coder", "Do not merge this yet.")
    elif news == "uncommitted":
        (work.folder / "forgotten.py").write_text("2\n")
    else:
        command("today", "do", number, "request_changes", "Explain it.")
        work.start()
        board.call("block_task", work.card, reason="review-required: It is risky.", kind="capability")
    command("today")
    assert command("today", "do", number, "merge").status == 1 and not (app / "a.py").exists()
    command("today", "show", number)
    assert command("today", "do", number, "merge").status == 0 and (app / "a.py").exists()


def test_clearing_all_leaves_what_this_chat_was_not_shown(user, api, command, board):
    def finish(title):
        board.call("complete_task", board.create(title), summary="Done.")

    command("pickup", "set", "exclude", '["zorblax"]')
    for title in ("Paint", "Sand", "The zorblax deal"):
        finish(title)
    le("")
    finish("Varnish")
    assert "Cleared" in le(f"{number_of(api, 'Paint')} clear all")
    left = [row["title"] for row in api.get("/today").json()["items"] if row["section"] == "finished"]
    assert sorted(left) == ["The zorblax deal", "Varnish"]


def test_a_final_action_says_why_at_once_and_when_it_is_undone(api, command, board):
    board.block(board.create())
    command("today")
    assert "Paint the shed" in command("today", "do", number_of(api, "Paint"), "Red").out
    assert "a worker may have read it" in command("today", "undo").err
    board.block(board.create("Fix the gate"))
    row = next(row for row in api.get("/today").json()["items"] if "Fix the gate" in row["title"])
    done = api.post("/today/act", json={"id": row["id"], "action": "answer", "text": "Blue"}).json()
    assert done["undo_id"] is None and "a worker may have read it" in done["why_final"]


def test_a_pin_that_is_added_twice_with_one_key_is_one(api):
    made = [api.post(f"/corkboard/pins?key={key * 32}", json={"title": "Call"}).json()["id"] for key in "aab"]
    assert made[0] == made[1] != made[2] and len(api.get("/corkboard/pins").json()) == 2


def test_what_an_agent_reads_the_owner_has_not(api, command, monkeypatch):
    for title in ("Drop staging?", "Drop production?"):
        pins.pin("chat", title, kind="yes_no", dedupe_key="drop")
    with monkeypatch.context() as patched:
        patched.setenv("HERMES_SESSION_ID", "chat")
        assert "Drop production?" in command("today").out
    assert "not been shown" in command("today", "do", "1", "yes").err


@pytest.mark.parametrize("route", ["git-commit", "git/discard", "git-stash"])
def test_the_workbench_refuses_a_status_that_is_no_longer_so(user, api, command, route):
    shop = user.repo("code/shop", changed=["notes/one.txt"])
    command("projects", "watch", "add", str(shop))
    git(shop, "add", "-A")
    revision = api.get("/projects/shop/git-status").json()["revision"]
    (shop / "notes" / "two.txt").write_text("unseen\n")
    before = git(shop, "status", "--porcelain")
    refused = api.post(
        f"/projects/shop/{route}",
        params={"revision": revision},
        json={"message": "Save", "filepath": "notes/one.txt"},
    )
    assert (refused.status_code, git(shop, "status", "--porcelain")) == (409, before), refused.text


def reword(detail, title="Pay the invoice?"):
    return pins.pin("chat", title, kind="yes_no", question="Is it right?", detail=detail, dedupe_key="pay")


def test_a_list_that_looks_the_same_does_not_stand_for_a_detail_that_was_read(user, command):
    reword("$50 to Acme")
    assert "$50 to" in le("1")
    reword("$5000 to Other Ltd")
    le("")
    command("digest")
    assert "$5000" in (refusal := le("1 yes")) and "Nothing was done" in refusal
    assert "Answered" in le("1 yes please")


def test_a_preview_of_the_digest_and_a_reopening_show_nothing(user, command):
    reword("$50")
    le("")
    pin = reword("$5000", "Pay the other invoice?")
    command("digest", "--all")
    pins.tool("dismiss", "chat", id=pin["id"])
    pins.slash_command(f"reopen {pin['id']}")
    assert "Nothing was done" in pins.slash_command(f"answer {pin['id']} yes")


def test_what_a_prompt_captures_the_owner_has_not_seen(user):
    reword("$50")
    ours = shlex.quote(str(BIN / "loose-ends"))
    script = f"rows=$({ours} --json); {ours} today do 1 yes"
    with Terminal(user, "/bin/bash", "--norc", "-i") as screen:
        screen.type(f"rows=$({ours} --json); {ours} today do 1 no; echo ended $?\r")
        screen.wait_for(lambda text: "ended 1" in text)
        screen.type(f"sh -c {shlex.quote(script)}\r")
        screen.wait_for(lambda text: "Answered" in text)


def test_an_undo_stays_in_its_chat_and_does_not_reach_past_a_new_pin(user, monkeypatch):
    for chat in ("1", "2"):
        pins.pin("chat" + chat, f"Question {chat}?", kind="yes_no")
        monkeypatch.setattr(callers.runtime, "conversation", lambda chat=chat: chat)
        le("")
        assert "Answered" in le(f"{chat} yes")
    pins.slash_command("add Buy milk")
    assert "Adding a pin cannot be undone" in le("undo")
    monkeypatch.setattr(callers.runtime, "conversation", lambda: "1")
    assert "Question 1" in le("undo please")


def test_dismissing_an_answered_pin_can_be_undone(user):
    pin = pins.pin("chat", "Which database?", kind="text")["id"]
    pins.slash_command(f"answer {pin} postgres")
    assert "no longer stands" in pins.slash_command(f"dismiss {pin}")
    le("undo")
    assert pins.tool("get", "chat", id=pin)["pin"]["answer"] == "postgres"


def test_more_skips_no_row_after_the_first_page_is_cleared(user):
    for number in range(20):
        pins.pin(f"chat{number}", f"Task {number} " + "word " * 30)
    first = re.findall(r"(?m)^#(\d+)", le(""))
    for number in first:
        le(f"{number} done")
    rest = re.findall(r"(?m)^#(\d+)", le("more") + le("more"))
    assert 0 < len(first) < 20 and sorted(map(int, first + rest)) == list(range(1, 21))
    assert len(pins.slash_command("all")) <= 1900


@pytest.mark.parametrize(
    "typed", ["Show orders > 100 at $50 each", "Commit it, but don't push", "Show it " * 20]
)
def test_a_suggested_line_sends_the_words_as_they_were_typed_or_holds_none_of_them(command, typed):
    pin = pins.pin("chat", "What now?", kind="text")["id"]
    command("today")
    suggested = shlex.split(command("today", "do", "1", typed).err.rpartition("hermes loose-ends")[2])
    assert command(*(typed if each == "YOUR WORDS" else each for each in suggested)).status == 0
    assert pins.tool("get", "chat", id=pin)["pin"]["answer"] == typed.strip()


def test_a_push_can_follow_the_owners_own_commit_and_a_snooze_can_be_typed(user, command):
    shop = user.repo("code/shop", changed=["a.txt"])
    git(user.user_home, "init", "--bare", "remote.git")
    git(shop, "remote", "set-url", "origin", str(user.user_home / "remote.git"))
    command("projects", "watch", "add", str(shop))
    command("today", "show", "shop")
    assert (
        command("today", "do", "shop", "snooze", "3", "days").status == command("today", "undo").status == 0
    )
    assert command("today", "do", "shop", "commit", "Save").status == 0
    assert "Pushed" in command("today", "do", "shop", "push").out


@pytest.mark.parametrize("listing", [lambda: le(""), lambda: pins.slash_command("")])
def test_a_list_that_cuts_the_change_off_has_not_shown_it(user, listing):
    def ask(amount):
        question = "Some background. " * 14 + f"Pay {amount}? " + "More of it. " * 14
        return pins.pin("chat", "The invoice", kind="yes_no", question=question, dedupe_key="pay")

    ask("$50")
    le("1")
    ask("$5000")
    assert "$5000" not in listing()
    assert "$5000" in le("1 yes") and "Answered" in le("1 yes")


@pytest.mark.parametrize(("repeats", "fits"), [(40, True), (90, False)])
def test_a_reply_that_cuts_the_change_out_has_not_shown_it(user, repeats, fits):
    for amount in ("$50", "$5000"):
        le("1")
        question = "Some background. " * repeats + f"Pay {amount}? " + "And more of that. " * repeats
        pins.pin("chat", "The invoice", kind="yes_no", question=question, dedupe_key="pay")
    assert ("$5000" in le("1 yes")) == fits == ("Answered" in le("1 yes"))


def test_a_flag_at_the_end_of_a_typed_answer_is_not_dropped(user):
    pin = pins.pin("chat", "How?", kind="text")["id"]
    with Terminal(user, BIN / "loose-ends", "corkboard", "answer", pin, "run", "with", "--json") as screen:
        screen.wait_for("in quotes")


def test_what_a_pin_unblocks_is_part_of_its_question(user):
    for what in ("staging", "production"):
        le("")
        pins.pin("chat", "Go ahead?", kind="yes_no", unblocks=what, dedupe_key="go")
    assert "Nothing was done" in le("1 yes")


def test_a_rows_number_is_not_the_start_of_a_pins_id(command):
    while not (pin := pins.pin("chat", "Drop it?", kind="yes_no")["id"])[0].isdigit():
        pins.tool("dismiss", "chat", id=pin)
    assert f"/le {pin[0]}" in pins.slash_command(f"answer {pin[0]} yes")
    assert f"today do {pin[0]}" in command("corkboard", "done", pin[0]).err
    assert pins.tool("get", "chat", id=pin)["pin"]["status"] == "open"


def test_an_undo_leaves_a_later_snooze_alone(command):
    pins.pin("chat", "Call the bank")
    command("today")
    assert "today undo" in command("today", "snooze", "1", "1d").out
    le("1")
    le("1 snooze 2w")
    assert "snoozed again since" in command("today", "undo").err


@pytest.mark.parametrize(
    ("first", "then"), [("row", "digest"), ("board", "list"), ("board", "digest"), ("list", "list")]
)
def test_a_change_that_no_list_displays_is_shown_before_an_answer_in_any_chat(
    command, monkeypatch, first, then
):
    reword("$50")
    {"row": lambda: le("1"), "board": lambda: pins.slash_command(""), "list": lambda: le("")}[first]()
    reword("$5000")
    if then == "digest":
        monkeypatch.setattr(callers.runtime, "conversation", lambda: "another chat")
    le("") if then == "list" else command("digest")
    assert "$5000" in le("1 yes") and "Answered" in le("1 yes")


@pytest.mark.parametrize("between", ["nothing", "the board", "an undo", "another chat", "the page"])
def test_a_card_is_not_answered_over_a_comment_that_came_after_it_was_read(api, board, monkeypatch, between):
    card = board.block(board.create(), "Drop the table named in my comment?")
    board.call("add_comment", card, "coder", "It is tmp_import")
    assert "tmp_import" in le("1")
    for text in ("Correction: it is users", "One", "Two", "Three"):
        board.call("add_comment", card, "coder", text)
    row = api.get("/today").json()["items"][0]
    if between == "the board":
        for line in ("", *[f"answer {row['id'].partition(':')[2]} yes"] * 2):
            pins.slash_command(line)
    elif between == "an undo":
        le("1 dismiss")
        le("undo")
    elif between == "another chat":
        monkeypatch.setattr(callers.runtime, "conversation", lambda: "another")
        le("")
    elif between == "the page":
        api.post(
            "/today/act",
            json={"id": row["id"], "action": "answer", "text": "yes", "revision": row["revision"]},
        )
    assert "it is users" in le("1 yes") and board.status(card) == "blocked"
    assert "The card has your answer" in le("1 no")


@pytest.mark.parametrize("door", ["le", "corkboard"])
def test_an_answer_that_is_sent_twice_does_not_pass_on_its_own_refusal(user, monkeypatch, door):
    monkeypatch.setattr(shown, "READING_SECONDS", 3600)
    reword("$50")
    le("1")
    pin = reword("$5000")["id"]
    send = partial(le, "1 yes") if door == "le" else partial(pins.slash_command, f"answer {pin} yes")
    assert ["$5000" in send(), "$5000" in send()] == [True, True]
    assert pins.tool("get", "chat", id=pin)["pin"]["status"] == "open"
    sql(user.data / "rows.db", "UPDATE shown_at SET at = at - 3600")
    send()
    assert pins.tool("get", "chat", id=pin)["pin"]["answer"] == "yes"


def test_an_answer_that_is_sent_twice_does_not_pass_a_comment_on_a_digests_word(board, command, monkeypatch):
    monkeypatch.setattr(shown, "READING_SECONDS", 3600)
    card = board.block(board.create(), "Drop the old table?")
    command("digest")
    command("today", "show", "1")
    board.call("add_comment", card, "coder", "Wait: it is the only copy.")
    assert ["only copy" in le("1 yes"), "only copy" in le("1 yes")] == [True, True]
    assert board.status(card) == "blocked"


def test_a_window_that_cuts_the_change_off_has_not_shown_it(command, monkeypatch):
    def ask(database):
        question = f"Shall I drop the old order tables from the {database} database?"
        choices = ["Drop them now", "Back up, then drop", "Keep them"]
        pins.pin("chat", "Old tables", kind="choice", question=question, choices=choices, dedupe_key="drop")

    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")
    ask("staging")
    command("today")
    ask("production")
    assert "production" not in command("today").out
    assert "production" in command("today", "do", "1", "1").err


def test_a_detail_says_when_a_card_has_earlier_comments(board):
    card = board.block(board.create())
    for number in range(12):
        board.call("add_comment", card, "coder", f"Remark {number}")
    assert "The latest 10 of 12 comments" in le("1")


def test_a_second_command_is_no_commit_message(user, command):
    shop = user.repo("code/shop", changed=["a.txt"])
    command("projects", "watch", "add", str(shop))
    command("today", "show", "shop")
    assert "could be a command" in command("today", "do", "shop", "commit", "and", "push").err
    assert command("today", "do", "shop", "commit", "Push").status == 0


def test_a_corrected_answer_follows_an_undo_at_once(user):
    pins.pin("chat", "Which colour?", kind="text")
    for line in ("1", "1 blue", "undo"):
        le(line)
    assert "Answered “green”" in le("1 green")


def test_a_note_does_not_hand_a_card_the_password_that_it_asks_for(board):
    card = board.block(board.create(), "What is the SMTP password?")
    le("")
    assert "Tansy" not in le("1 done --note Tansy7721k") and board.comments(card) == []
    assert "The card has" in le("1 done --note it is in .env now")


def test_a_receipt_is_no_answer_to_its_title(user):
    pins.pin("chat", "Rotate the admin password")
    le("")
    assert "password”: Marked as done." in le("1 done")
