import json

import pytest

from loose_ends.hermes import homes
from loose_ends.study import service as study
from loose_ends.wiring.today import for_agent
from tests.rig import pins
from tests.rig.cron import Jobs
from tests.rig.user import FAKE_KEY, sql


def test_each_thing_is_told_once_as_new_and_once_as_overdue(user, command):
    assert command("digest").out == ""
    command("corkboard", "add", "Which *colour*?", "--choice", "Red", "--choice", "Blue")
    assert "Which" in command("digest", "--all").out
    assert command("digest").out.splitlines() == [
        "Loose Ends", "", "New", "#1 Which ∗colour∗?", "waiting under a minute", "1. ★ Red", "2. Blue",
        "/le 1 1", "", "1 thing still waits, 1 on you.",
    ]  # fmt: skip
    assert command("digest").out == ""
    user.stage()
    sql(user.data / "corkboard.db", "UPDATE pins SET created_at = created_at - 4 * 86400")
    assert (
        "New #2 1 memory write to approve (default) 1 to add waiting under a minute Still waiting #1 Which"
        in command("digest").words
    )
    assert (command("digest").out, "Which" in command("digest", "--all").out) == ("", True)


def test_rows_whose_delivery_failed_are_told_again(user, command):
    jobs = Jobs(user.root)
    job = jobs.create("loose-ends-digest", "print('News')", deliver="telegram:1")
    command("corkboard", "add", "Told in time")
    command("digest")
    command("corkboard", "add", "Lost on the way")
    assert "Lost on the way" in command("digest").out
    jobs.run(job)
    again = command("digest").out
    assert ("Lost on the way" in again, "Told in time" in again, "not delivered" in again) == (
        True,
        False,
        True,
    )
    assert "Lost on the way" not in command("digest").out


def test_a_digest_of_one_section_leaves_the_others_untold(command):
    command("corkboard", "add", "Mine")
    command("corkboard", "add", "Theirs", "--waiting-on", "the bank")
    urgent = command("digest", "--only", "needs_you").out
    assert ("Mine" in urgent, "Theirs" in urgent) == (True, False)
    assert urgent.endswith("2 things still wait, 1 on you.\n")
    rest = command("digest").out
    assert ("Mine" in rest, "Theirs" in rest) == (False, True)
    assert (command("digest", "--only", "needs_you").out, command("digest").out) == ("", "")


def test_a_fault_is_told_once_and_makes_nothing_new_again(user, command):
    command("corkboard", "add", "A pin")
    command("digest")
    whole = (store := user.data / "corkboard.db").read_bytes()
    store.write_bytes(b"damaged" * 100)
    assert ("Could not read corkboard" in command("digest").out, command("digest").out) == (True, "")
    store.write_bytes(whole)
    assert command("digest").out == ""


def test_a_long_digest_is_cut_but_not_its_questions_and_leaves_out_what_is_snoozed(command):
    ids = [command("corkboard", "add", f"Pin {number}").out.split()[1] for number in range(13)]
    command("corkboard", "add", "Theirs", "--waiting-on", "the bank")
    command("today", "snooze", f"corkboard:{ids[0]}", "tomorrow")
    text = command("digest").out
    assert (text.count("\n#"), "and 1 more" in text, "Pin 0" in text) == (12, True, False)


def test_each_profile_is_told_and_deciding_on_a_write_is_no_news(user, command):
    user.stage(profile="coder", hours_ago=5)
    newest = user.stage(profile="coder")
    assert ["2 memory writes" in command("--owner", name, "digest").out for name in ("default", "coder")] == [
        True,
        True,
    ]
    newest.unlink()
    assert command("digest").out == ""
    (user.data / "today.db").write_bytes(b"damaged" * 100)
    assert "is damaged" in (told := command("digest")).out
    assert (told.status, "1 memory write" in told.out) == (0, True)


def test_words_out_of_a_hidden_chat_stay_on_the_machine_and_keys_are_masked(user, api, command):
    hidden = [user.open_chat("One", cwd=user.repo("clinic")), user.open_chat("Two", hours_ago=2000)]
    api.put("/pickup/settings", json={"exclude": ["~/clinic"], "skip_sessions": hidden[1:]})
    api.post("/pickup/consent", json={"accepted": True})
    for chat in hidden:
        pins.pin(chat, "Send the biopsy?")
        study.branch(homes.current(), chat, "Biopsy", "What is a biopsy?")
    study.branch(homes.current(), user.open_chat("Three"), "Keys", f"Why does {FAKE_KEY} fail?")
    text = command("digest", "--all").out
    assert ("iopsy" in text, "Why does ⟦secret⟧ fail?" in text) == (False, True)
    assert "keep 4 rows on your machine" in text


@pytest.mark.parametrize("door", ["digest", "tool"])
def test_what_leaves_obeys_consent_and_exclusions_and_holds_no_payload(user, api, command, door):
    def told():
        return command("digest", "--all").out if door == "digest" else for_agent({})

    user.stage(content="Private words")
    repo = user.repo("code/app", changed=["a"])
    user.repo("code/clinic", changed=["a"])
    command("projects", "watch", "add", str(repo.parent))
    user.open_chat("Rate limits", cwd=repo)
    command("corkboard", "add", "Where to?", "--choice", "The clinic", "--choice", "Home")
    api.put("/pickup/settings", json={"exclude": ["clinic"]})
    assert [
        word
        for word in ("memory write", "code/app", "Rate limits", "Private", "clinic", "Where")
        if word in told()
    ] == ["memory write", "code/app"]
    api.post("/pickup/consent", json={"accepted": True})
    assert ("Rate limits" in told(), "clinic" in told()) == (True, False)


def test_the_tool_narrows_to_a_section_and_names_a_wrong_one(user):
    user.stage()
    assert [
        len(json.loads(for_agent({"section": each}))["items"]) for each in ("needs_you", "at_risk", None)
    ] == [1, 0, 1]
    assert "is one of" in json.loads(for_agent({"section": ["x"]}))["error"]
