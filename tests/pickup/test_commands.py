import io
import json

import pytest

from tests.rig.user import answer


def test_a_card_prints_the_command_that_resumes_it(user, command):
    session_id = user.open_chat("Work", profile="coder")
    assert f"  hermes -p coder --resume {session_id}\n" in command("pickup").out


def test_brief_dismiss_and_restore(user, command):
    user.open_chat("Work")
    card_id = json.loads(command("pickup", "--json").out)["cards"][0]["id"]
    assert "Open steps:\n- Add tests" in command("pickup", "brief", card_id).out
    assert f"restore {card_id}" in command("pickup", "dismiss", card_id).words
    assert "1 dismissed" in command("pickup").out
    assert card_id in command("pickup", "--all").out
    command("pickup", "restore", card_id)
    assert "Still to do" in command("pickup").out


def test_from_preview_to_revocation(user, command, model):
    user.open_chat("Work")
    user.open_chat("Healthcare")
    assert "Healthcare default exclude: health" in command("pickup", "preview").words
    assert command("pickup", "consent").status == 1
    assert command("pickup", "consent", "--yes").status == 0
    model.say(answer({}))
    assert "written by your model" in command("pickup", "refresh").out
    assert "A card" in command("pickup", "cards").out
    assert "from 1 chat, 0 projects and 0 files" in command("pickup", "status").words
    command("pickup", "revoke")
    assert "not given" in command("pickup", "status").out


@pytest.mark.parametrize(("typed", "given"), [("y\n", True), (" YES\r\n", True), ("\n", False), ("", False)])
def test_on_a_terminal_consent_is_explained_and_asked(command, pickup, monkeypatch, typed, given):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    assert "File contents are never read" in command("pickup", "consent").words
    assert pickup.get("/status")["consent"]["given"] == given


@pytest.mark.parametrize(
    ("words", "value"),
    [
        (["max_cards", "5"], 5),
        (["include_files", "false"], False),
        (["exclude", "tax", "acme corp"], ["tax", "acme corp"]),
        (["exclude", '["tax"]'], ["tax"]),
        (["exclude", "[]"], []),
    ],
)
def test_set(command, pickup, words, value):
    assert command("pickup", "set", *words).status == 0
    assert pickup.get("/settings")["settings"][words[0]] == value


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("pickup set max_cards lots", 1, "whole number from 1 to 10"),
        ("pickup set colour red", 1, "colour: is not a setting"),
        ("pickup refresh", 1, "pickup consent"),
        ("pickup --owner nobody", 1, "Choose from: default"),
        ("pickup --project nowhere", 1, "no folder"),
        ("pickup dismiss nope", 1, "No card"),
        ("pickup frobnicate", 2, "invalid choice"),
    ],
)
def test_an_error_names_its_cause_on_stderr(command, arguments, status, cause):
    done = command(*arguments.split())
    assert (done.status, done.out) == (status, "")
    assert cause in done.err.splitlines()[-1]
    assert status == 2 or done.err.count("\n") == 1


def test_exclusions_joined_by_commas_get_a_warning(command):
    warned = ["comma" in command("pickup", "set", "exclude", words).out for words in ("tax,salary", "tax")]
    assert warned == [True, False]


def test_the_switch_that_counts_is_the_owners(user, command):
    user.switch("pickup", False, "coder")
    assert "switched off" in command("pickup", "consent", "--yes", "--owner", "coder").err
    user.switch("pickup", True, "coder"), user.switch("pickup", False)
    assert command("pickup", "status", "--owner", "coder").status == 0
