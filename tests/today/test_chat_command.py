"""`/le`, as it is typed on a phone."""

import json
import re

import pytest

from loose_ends.outbound.markup import MAX_REPLY
from loose_ends.wiring.today import for_agent
from loose_ends.wiring.today import for_chat as le
from tests.rig import pins
from tests.rig.cron import Jobs
from tests.rig.kanban import Board
from tests.rig.repos import git
from tests.rig.user import FAKE_KEY

KINDS = {
    "yes_no": {"kind": "yes_no"},
    "text": {"kind": "text"},
    "task": {},
    "choice": {"choices": ["Red", "Don't paint it", "Done", "Blue, please"]},
    "numbers": {"choices": ["4", "2", "1"]},
}


def state_of(pin):
    now = pins.tool("get", "chat", id=pin["id"])["pin"]
    return (
        now["status"]
        if now["answer"] is None
        else " | ".join(filter(None, (now["answer"], now["answer_note"])))
    )


@pytest.mark.parametrize(
    ("kind", "outcomes"),
    [
        ("yes_no", {"1 yes": "yes", "#1 NO.": "no", "1: “Yes”.": "yes", "＃１ n": "no", "answer 1 Y": "yes",
                    "1 2": "no", "1 Yes, but only staging": "yes | but only staging",
                    "1 Dismiss.": "dismissed",
                    "1 no problem": "open", "1 done": "open", "1 3": "open", "1": "open",
                    "1.5 yes": "open"}),
        ("text", {"1 Ship it.": "Ship it.", "1 “ship it”": "ship it", "1 2": "open",
                  "1 answer 2": "2", "1 answer done": "done",
                  "1 Answer: snooze 3d": "snooze 3d", "1 dismiss the warning": "open",
                  "1 one\ntwo": "one\ntwo", "1 “a” or “b”": "“a” or “b”", "1 done": "open",
                  "1 answer": "open",
                  "1 snooze the alerts": "open", "1 undo": "open", f"1 use {FAKE_KEY}": "open"}),
        ("task", {"1 Done.": "done", "done #1": "done", "1 yes": "open", "1 done, but late": "open"}),
        ("choice", {"1 2": "Don't paint it", "1 don’t paint it.": "Don't paint it", "1 ★ Red": "Red",
                    "1 done": "open", "1 3": "Done", "1 answer done": "Done",
                    "1 blue, please": "Blue, please", "1 green": "open"}),
        ("numbers", {"1 1": "1", "1 4": "4", "1 3": "open"}),
    ],
)  # fmt: skip
def test_what_is_typed_does_just_that_or_nothing(user, kind, outcomes):
    pin = pins.pin("chat", "Well?", **KINDS[kind])
    le("")
    for typed, outcome in outcomes.items():
        reply = le(typed)
        assert (typed, state_of(pin)) == (typed, outcome)
        assert ("/le undo" in reply and "“Well?”" in reply) == (outcome != "open")
        assert FAKE_KEY not in reply
        if outcome != "open":
            assert "It is open again" in le("Undo.")


def test_each_line_of_the_digest_works_with_the_terminals_numbers(user, command):
    made = {kind: pins.pin("chat", f"A {kind} pin", **fields) for kind, fields in KINDS.items()}
    told = command("digest").out
    for row in json.loads(command("today", "--json").out)["items"]:
        assert f"#{row['number']} {row['title']}" in told
    for line in dict(reversed(re.findall(r"^/le (\d+) (.+)$", told, re.MULTILINE))).items():
        if "YOUR ANSWER" in line:
            assert "your own words" in le(" ".join(line))
        le(" ".join(line).replace("YOUR ANSWER", "Teal"))
    assert list(map(state_of, made.values())) == ["yes", "Teal", "done", "Red", "4"]


@pytest.mark.parametrize("reading", ["list", "row", "digest"])
def test_an_answer_to_a_changed_question_is_refused_with_the_new_one(user, command, reading):
    pins.pin("chat", "Deploy to staging?", kind="yes_no", dedupe_key="deploy")
    {"list": lambda: le(""), "row": lambda: le("1"), "digest": lambda: command("digest")}[reading]()
    pin = pins.pin("chat", "Deploy to production?", kind="yes_no", dedupe_key="deploy")
    command("today")
    refusal = le("1 yes")
    assert ("has changed" in refusal, "to production?" in refusal, state_of(pin)) == (True, True, "open")
    le("1 no")
    assert state_of(pin) == "no"
    assert "Row 1 is not on Today" in le("1 yes")


def test_what_another_chat_or_an_undelivered_digest_showed_was_not_read_here(user, command, monkeypatch):
    def within(chat, typed):
        monkeypatch.setattr("loose_ends.hermes.host.runtime.conversation", lambda: chat)
        return le(typed)

    pins.pin("chat", "Deploy to staging?", kind="yes_no", dedupe_key="deploy")
    within("phone", "")
    pins.pin("chat", "Deploy to production?", kind="yes_no", dedupe_key="deploy")
    within("desk", "")
    assert "has changed" in within("phone", "1 yes")
    pins.pin("chat", "Deploy everywhere?", kind="yes_no", dedupe_key="deploy")
    command("digest")
    (jobs := Jobs(user.root)).run(jobs.create("loose-ends-digest", "print('News')", deliver="telegram:1"))
    refusal = within("phone", "1 yes")
    assert ("has changed" in refusal, "Deploy everywhere?" in refusal) == (True, True)


def test_a_snooze_is_listed_woken_and_undone_apart_from_the_terminals_actions(user, command):
    first, second = (pins.pin("chat", title) for title in ("Pay the bill", "Call the bank"))
    le("")
    assert "Snoozed until" in le("1 Snooze for 3 days.")
    command("today")
    command("today", "do", "2", "done")
    assert ("Pay the bill" in le(""), "#1 Pay the bill" in le("snoozed")) == (False, True)
    assert "back on Today" in le("1 wake")
    assert ["snoozed again" in le("undo"), "back on Today" in le("undo")] == [True, True]
    assert ("nothing to undo" in le("undo"), state_of(second)) == (True, "done")
    pins.slash_command(f"done {first['id']}")
    assert ("open again" in le("undo"), state_of(first)) == (True, "open")


def test_every_reply_fits_a_message_and_more_reaches_every_row(user):
    for number in range(12):
        choices = [f"{letter}長" * 30 for letter in "abcd"]
        pins.pin("chat", f"Pin {number} " + "長い" * 60, detail="なぜ " * 600, choices=choices)
    replies = [le("")]
    while more := re.search(r"more: /le (more.*)", replies[-1]):
        replies.append(le(more[1]))
    assert re.findall(r"^#(\d+) ", "\n".join(replies), re.MULTILINE) == [str(each) for each in range(1, 13)]
    row = le("1")
    assert row.endswith("/le 1 dismiss\n/le 1 snooze 3d")
    for reply in (*replies, row, le("1 " + "x" * 9000), le("x" * 20_000)):
        assert (len(reply) <= MAX_REPLY, len(reply.encode()) < 4096) == (True, True)


def test_no_word_approves_a_write_or_writes_to_a_repository(user, api, command):
    user.switch("pending_review", True)
    record = user.stage()
    command("projects", "watch", "add", str(repo := user.repo("app", changed=["a"])))
    command("projects")
    before = git(repo, "status", "--porcelain=2", "--branch")
    for row in api.get("/today").json()["items"]:
        actions = api.get("/today/detail", params={"id": row["id"]}).json()["actions"]
        for words in ("yes", "done", "1", "answer it", *(each["id"] for each in actions)):
            assert "Private words" not in le(f"{row['number']} {words}") + le(str(row["number"]))
    assert (record.exists(), git(repo, "status", "--porcelain=2", "--branch")) == (True, before)


def test_a_row_in_full_has_its_comments_but_no_key_and_nothing_excluded(user, api):
    card = (board := Board(user.root)).block(board.create("Paint"), "Which colour?")
    board.call("add_comment", card, "coder", f"@all the biopsy key is {FAKE_KEY}")
    assert ("＠all the biopsy" in (reply := le("1")), FAKE_KEY in reply) == (True, False)
    api.put("/pickup/settings", json={"exclude": ["biopsy"]})
    assert {"privacy settings keep row 1" in le(typed) for typed in ("1", "1 red", "1 snooze")} == {True}
    assert board.status(card) == "blocked"


def test_an_undo_does_not_name_a_row_that_has_come_to_be_excluded(user, api):
    pin = pins.pin("chat", "Book the clinic")
    le("")
    assert "Marked as done" in le("1 done")
    api.put("/pickup/settings", json={"exclude": ["clinic"]})
    assert ("clinic" in le("undo"), state_of(pin)) == (False, "open")


def test_the_setting_lets_titles_into_messages_but_not_to_a_model_or_past_an_exclusion(user, api, command):
    user.open_chat("Rate limits")
    user.open_chat("The clinic")
    api.put("/pickup/settings", json={"exclude": ["clinic"]})
    assert "Rate limits" not in le("") + le("1") + command("digest", "--all").out
    user.switch("share_chat_titles", True)
    told = [le(""), le("1"), command("digest").out, for_agent({})]
    assert ["Rate limits" in each for each in told] == [True, True, True, False]
    assert [word for word in ("clinic", "Last reply") if word in "".join(told)] == []
    assert not api.get("/pickup/status").json()["consent"]["given"]
    assert "Dismissed" in le("1 done")
