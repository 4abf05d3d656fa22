"""`today do` does what was typed, to what was read, and drops no word."""

import json

import pytest

from tests.rig import pins


def answer_of(pin):
    return pins.tool("get", "chat", id=pin["id"])["pin"]["answer"]


@pytest.mark.parametrize(
    ("typed", "chosen"),
    [(["1"], "1"), (["3"], None), (["4"], "4"), (["answer", "2"], "2"), (["answer", "3"], None)],
)
def test_among_numbers_a_choice_goes_by_its_text_and_never_its_position(command, typed, chosen):
    pin = pins.pin("chat", "How many?", choices=["4", "2", "1"])
    assert "★ 4 / 2 / 1" in command("today").out
    command("today", "do", "1", *typed)
    assert answer_of(pin) == chosen


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("yes_no", ["yes", "but only to staging"]),
        ("yes_no", ["answer", "yes", "but only to staging"]),
        ("task", ["done", "--note", "only half"]),
        ("task", ["dismiss", "because"]),
    ],
)
def test_words_that_would_be_lost_are_refused(command, kind, typed):
    pin = pins.pin("chat", "Deploy?", kind=kind)
    command("today")
    assert command("today", "do", "1", *typed).status == 1
    assert pins.tool("get", "chat", id=pin["id"])["pin"]["status"] == "open"


@pytest.mark.parametrize("reading", [["today"], ["today", "show", "1"]])
def test_a_number_does_not_answer_a_question_that_changed_since_it_was_shown(command, reading):
    pins.pin("chat", "Deploy to staging?", kind="yes_no", dedupe_key="deploy")
    command(*reading)
    pin = pins.pin("chat", "Deploy to production?", kind="yes_no", dedupe_key="deploy")
    assert "changed since it was shown" in " ".join(command("today", "do", "1", "yes").err.split())
    assert answer_of(pin) is None
    command(*reading)
    undo_id = json.loads(command("today", "do", "1", "yes", "--json").out)["undo_id"]
    command("today", "undo", undo_id)
    command("today", "do", "1", "no")
    assert answer_of(pin) == "no"


def test_a_key_stands_for_one_action_that_still_holds(api):
    first, second = (f"corkboard:{pins.pin('chat', title)['id']}" for title in ("One", "Two"))

    def done(row):
        return api.post("/today/act", json={"id": row, "action": "done", "key": "the-same-key"})

    assert [done(row).status_code for row in (first, first, second)] == [200, 200, 409]
    api.post("/today/undo", json={"undo_id": "the-same-key"}).raise_for_status()
    assert done(first).status_code == 409


def test_undoing_the_snooze_of_a_closed_row_does_not_say_that_it_is_back(command):
    pin = pins.pin("chat", "One")
    command("today")
    command("today", "snooze", "1", "3h")
    pins.tool("done", "chat", id=pin["id"])
    assert "no longer on Today" in command("today", "undo").words


@pytest.mark.parametrize("typed", ["2030-01-31-14", "2030-01-31+02", "2030-01-31x14:00"])
def test_a_time_that_could_be_misread_is_refused(command, typed):
    pins.pin("chat", "One")
    command("today")
    assert "is not a time" in command("today", "snooze", "1", typed).err


def test_a_bare_undo_brings_back_a_card_that_pickups_own_command_dismissed(user, command):
    user.open_chat("Rate limits")
    (row,) = json.loads(command("today", "--json").out)["items"]
    command("pickup", "dismiss", row["id"].removeprefix("pickup:"))
    assert "“Rate limits”: It is no longer dismissed" in command("today", "undo").words


def test_a_row_is_found_by_its_repositorys_name(user, command):
    for name in ("work/api", "home/api", "work/Site"):
        command("projects", "watch", "add", str(repo := user.repo(name, changed=["a"])))
    command("projects")
    for title in ("One chat", "Another chat"):
        user.open_chat(title, cwd=repo)
    assert "~/work/Site" in command("today", "show", "site").out
    assert "~/home/api" in command("today", "show", "home/api/").out
    assert "Several rows are about “api”" in command("today", "snooze", "api", "3d").err
    assert "has the name or id “ite”" in command("today", "show", "ite").err


@pytest.mark.parametrize("typed", [["done"], ["dismiss"], ["answer", "yes"]])
def test_a_bare_undo_takes_back_a_features_own_command_and_nothing_older(command, typed):
    older, newer = (pins.pin("chat", title, kind="yes_no") for title in ("Older", "Newer"))
    command("today", "do", f"corkboard:{older['id']}", "no")
    command("corkboard", typed[0], newer["id"], *typed[1:])
    assert "“Newer”: It is open again" in command("today", "undo").words
    assert answer_of(older) == "no"
