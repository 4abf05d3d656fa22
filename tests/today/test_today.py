import json
import re
import sqlite3
from contextlib import closing

import pytest
from wcwidth import wcswidth

from loose_ends.core.text import plain
from loose_ends.hermes.chats import state_db
from loose_ends.pickup.cards import resume_cards
from tests.rig import pins
from tests.rig.repos import commit
from tests.rig.user import sql


def test_today_joins_all_profiles_with_no_model_or_set_up(user, api, model):
    session_id = user.open_chat("Rate limits", profile="coder", hours_ago=5)
    user.stage(hours_ago=1)
    user.stage(hours_ago=30, action="replace")
    user.stage("skills", "coder", 2, action="a record's own words")
    found = api.get("/today").json()
    assert [(item["section"], item["owner"], item["title"], item["detail"]) for item in found["items"]] == [
        ("needs_you", "default", "2 memory writes to approve", "1 to replace, 1 to add"),
        ("needs_you", "coder", "1 skill write to approve", "1 other"),
        ("pick_up", "coder", "Rate limits", "Still to do: Add tests"),
    ]
    assert found["counts"] == {"needs_you": 2, "finished": 0, "at_risk": 0, "pick_up": 1, "waiting": 0}
    assert found["items"][2]["actions"][0]["command"] == f"hermes -p coder --resume {session_id}"
    assert model.requests == []
    assert [path.name for path in user.data.glob("*.db")] == ["rows.db"]


def test_ids_hold_while_the_things_wait(user, api):
    user.stage()
    first = user.open_chat("Work", end_reason="compression")
    before = [item["id"] for item in api.get("/today").json()["items"]]
    user.stage()
    user.open_chat("Work #2", parent_session_id=first, hours_ago=0)
    assert [item["id"] for item in api.get("/today").json()["items"]] == before
    assert before[0] == "pending:default/memory"


def test_today_says_when_exclusions_hide_a_chat(user, command):
    user.open_chat("A healthcheck")
    assert "Your exclusions hide 1 recent chat" in command().words


def test_an_empty_home_says_so(command):
    assert command().out.startswith("Nothing is waiting on you.\nChecked at ")


@pytest.mark.parametrize(
    ("arguments", "route"),
    [
        ("today --json", "/today"),
        ("--json", "/today"),
        ("pickup --json", "/pickup"),
        ("--json pickup status", "/pickup/status"),
        *(
            (f"pickup {name} --json", f"/pickup/{name}")
            for name in ("preview", "cards", "settings", "profiles")
        ),
        ("corkboard --json", "/corkboard/pins"),
        ("pending --json", "/pending/overview"),
    ],
)
def test_json_is_what_the_route_returns(user, api, command, arguments, route):
    user.open_chat("Work", cwd=user.repo("code/app", changed=["a"]))
    command("corkboard", "add", "A pin", "--choice", "a")
    assert json.loads(command(*arguments.split()).out) == api.get(route).json()


@pytest.mark.parametrize("colour", ["", "1"])
def test_other_peoples_text_cannot_drive_the_terminal(user, command, monkeypatch, colour):
    monkeypatch.setenv("FORCE_COLOR", colour)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "200")
    text = "[bold]\x1b[2J\x1b]0;title\x07\x9b31m\u202e :smile:"
    user.chat({"user": text}, title=text, cwd=user.repo("code/app", changed=["\x1b[2Jfile"]))
    commit(user.user_home / "code" / "app", "\x1b[2J[bold]:smile:\x07")
    command("projects", "watch", "add", "code")
    for arguments in ([], ["pickup"], ["pickup", "preview"], ["projects"]):
        printed, colours = re.subn(r"\x1b\[[\d;]*m", "", command(*arguments).out)
        assert bool(colours) == bool(colour)
        assert "[bold]" in printed
        assert ":smile:" in printed
        assert not set(printed) & set("\x1b\x07\x9b\u202e")


def corrupt(path):
    path.write_bytes(b"not a database" * 100)


def older(path):
    sql(path, "ALTER TABLE sessions DROP COLUMN archived; UPDATE schema_version SET version = 9")


def newer(path):
    sql(path, "ALTER TABLE sessions RENAME COLUMN cwd TO folder; UPDATE schema_version SET version = 99")


@pytest.mark.parametrize(
    ("damage", "code"), [(corrupt, "CHATS_CORRUPT"), (older, "CHATS_TOO_OLD"), (newer, "CHATS_TOO_NEW")]
)
def test_a_bad_chat_store_costs_only_its_own_rows(user, api, damage, code):
    user.open_chat("Kept")
    user.open_chat("Lost", profile="coder")
    user.stage(profile="coder")
    damage(path := user.home("coder") / "state.db")
    before = path.read_bytes()
    found = api.get("/today").json()
    assert [item["title"] for item in found["items"]] == ["1 memory write to approve", "Kept"]
    assert [(error["owner"], error["code"]) for error in found["errors"]] == [("coder", code)]
    assert path.read_bytes() == before


def test_a_locked_store_is_never_shown_as_nothing_waiting(user, command, monkeypatch):
    monkeypatch.setattr(state_db, "BUSY_SECONDS", 0.05)
    user.open_chat("Work")
    with closing(sqlite3.connect(user.root / "state.db")) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        printed = command().words
    assert "has locked" in printed
    assert "Nothing is waiting" not in printed


def test_a_fault_in_one_feature_leaves_the_others(user, api, monkeypatch):
    user.stage()
    monkeypatch.setattr(resume_cards, "choose", lambda *_, **__: 1 / 0)
    found = api.get("/today").json()
    assert (len(found["items"]), found["errors"][0]["code"]) == (1, "INTERNAL")


def test_the_printout_fits_the_window_with_what_needs_you_first_and_a_pipe_gets_all(
    user, command, monkeypatch
):
    user.open_chat("Rate limits")
    for number in range(30):
        pins.pin("chat", f"Pin {number} " + "長い" * 50, detail="Why " * 50, kind="yes_no")
    assert "Pin 29" in command().out
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    for name, value in {"LINES": "40", "COLUMNS": "80", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    printed = command().out
    assert not re.search(r"\x1b\[(\d;)?3\dm", printed)
    lines = plain(printed).splitlines()
    assert (len(lines) < 39, max(map(wcswidth, lines))) == (True, 80)
    assert lines[0].startswith("NEEDS YOU  15 of 30")
    assert (lines[1].startswith(" #1 Pin 0 長い"), lines[2].endswith("…  Yes / No")) == (True, True)
    assert ("Rate limits" in lines[-3], lines[-1].startswith("No folder is watched yet.")) == (True, True)
    monkeypatch.setenv("LINES", "24")
    assert "Also: Pick up 1" in command().out
    command("projects", "watch", "add", str(user.repo("code/app")))
    assert "hermes loose-ends triage" in command().out.splitlines()[-1]
    assert "Pin 29" in command("today", "--all").out
