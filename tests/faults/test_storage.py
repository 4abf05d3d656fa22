"""A data folder that is full, closed, damaged or from the future. Each is named, and nothing is lost."""

import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from loose_ends.core.locks import Lock
from tests.rig import fleet
from tests.rig.disk import can_mount, run_with_room
from tests.rig.kanban import Board
from tests.rig.user import sql

# Permissions do not bind root until it gives up these powers.
_AS_A_USER = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.geteuid() == 0 else []


@pytest.fixture
def filled(user, api, command):
    user.stage()
    user.open_chat("Work")
    command("corkboard", "add", "A pin")
    command("projects", "watch", "add", str(repo := user.repo("code/app", changed=["README.md"])))
    api.put("/pickup/settings", json={"exclude": ["tax"]})
    later = api.post("/corkboard/pins", json={"title": "Later"}).json()["id"]
    assert command("today", "snooze", f"corkboard:{later}", "3d").status == 0
    return repo


def spoil(path, code):
    if code == "STORE_TOO_NEW":
        sql(path, "PRAGMA user_version = 999")
    else:
        path.write_bytes(b"damaged" * 999)
    return path.read_bytes()


def run_module(*arguments):
    return sys.executable, "-B", "-m", "loose_ends", *arguments


def assert_is_whole(today, *also):
    features = {"pending", "corkboard", "projects", "pickup", *also}
    assert {row["feature"] for row in today["items"]} == features
    assert (len(today["snoozed"]), today["errors"]) == (1, [])


def test_on_a_full_disk_everything_still_shows(user, filled):
    Board(user.root).create()
    assert_is_whole(json.loads(run_with_room(user, 0, *run_module("--json")).stdout), "activity")
    assert ("is full" in run_with_room(user, 0, *run_module("doctor")).stdout) == can_mount()


def test_as_the_disk_fills_each_pin_is_kept_or_refused(user, api, filled):
    adding = (
        "from loose_ends.wiring import cli\n"
        "for n in range(50):\n"
        "    words = ['corkboard', 'add', f'Pin {n}', '--detail', 'word ' * 700]\n"
        "    cli.run(cli.standalone_parser().parse_args(words))"
    )
    refused = run_with_room(user, 100_000, sys.executable, "-B", "-c", adding)
    assert (refused.returncode, "free space" in refused.stderr) == (1, True)
    assert len(api.get("/corkboard/pins").json()) == 2 + refused.stdout.count("pinned") > 2


def test_a_discard_and_its_undo_on_a_full_disk_lose_nothing(user, api, filled):
    (filled / "README.md").write_text("my work\n" * 50_000)
    before = fleet.picture(filled)
    discarding = (
        "from loose_ends.hermes import homes\n"
        "from loose_ends.projects.workbench import checkouts, discard\n"
        "discard.run(checkouts.locate(homes.current(), 'app'), 'README.md')"
    )
    assert "Could not save a copy" in run_with_room(user, 100_000, sys.executable, "-Bc", discarding).stderr
    assert (fleet.picture(filled), list((user.data / "undo").iterdir())) == (before, [])

    undo_id = api.post("/projects/app/git/discard", json={"filepath": "README.md"}).json()["undo_id"]
    discarded = fleet.picture(filled)
    refused = run_with_room(user, 100_000, *run_module("projects", "undo", undo_id))
    assert "No space left on device. The saved copy is" in refused.stderr
    assert fleet.picture(filled) == discarded
    assert api.post("/projects/app/git/undo", json={"undo_id": undo_id}).json()["success"]
    assert fleet.picture(filled) == before


def test_an_answer_on_a_full_disk_is_refused_and_can_be_given_again(user, api):
    board = Board(user.root)
    card = board.block(board.create())
    pin_id = api.get("/corkboard/pins").json()[0]["id"]
    assert run_with_room(user, 0, *run_module("corkboard", "answer", pin_id, "Blue")).returncode == 1
    assert (board.status(card), board.comments(card)) == ("blocked", [])
    api.post(f"/corkboard/pins/{pin_id}/answer", json={"answer": "Blue"}).raise_for_status()
    assert (board.status(card), board.comments(card)) == ("ready", ["Owner decision: Blue"])


def test_a_read_only_folder_is_read_and_a_write_names_it(user, filled):
    for path in (*user.data.glob("*.db"), user.data):
        path.chmod(0o500)
    refused = user.run(*_AS_A_USER, *run_module("corkboard", "add", "Another"), check=False)
    assert (refused.returncode, "Check permissions" in refused.stderr) == (1, True)
    assert_is_whole(json.loads(user.run(*_AS_A_USER, *run_module("--json")).stdout))
    user.data.chmod(0o700)


def test_a_file_whose_log_cannot_be_read_is_an_error_and_not_a_shorter_list(user, filled):
    path = user.data / "corkboard.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript("UPDATE pins SET title = 'Only in the log'")
        files = {each: each.read_bytes() for each in (path, path.with_name("corkboard.db-wal"))}
    for each, content in files.items():
        each.write_bytes(content)
    user.data.chmod(0o500)
    refused = user.run(*_AS_A_USER, *run_module("corkboard"), check=False)
    assert (refused.returncode, "Check permissions" in refused.stderr) == (1, True)
    user.data.chmod(0o700)


@pytest.mark.parametrize("code", ["STORE_CORRUPT", "STORE_TOO_NEW"])
def test_each_unusable_database_costs_only_its_own_rows_and_is_left_untouched(user, api, filled, code):
    for name in ("corkboard", "projects", "pickup", "study", "today"):
        path = user.data / f"{name}.db"
        whole = path.read_bytes() if path.exists() else b""
        before = spoil(path, code)
        today = api.get("/today").json()
        assert [(error["feature"], error["code"]) for error in today["errors"]] == [(name, code)]
        assert {"pending", "corkboard"} - {name} <= {row["feature"] for row in today["items"]}
        assert path.read_bytes() == before
        path.write_bytes(whole)


@pytest.mark.parametrize("code", ["STORE_CORRUPT", "STORE_TOO_NEW"])
def test_databases_that_today_does_not_read_are_named_by_their_own_routes(user, api, filled, code):
    user.switch("pending_review", True)
    for name, route in {"pending": "/pending/rejected", "install": "/first-run", "jobs": "/jobs/a"}.items():
        before = spoil(path := user.data / f"{name}.db", code)
        assert (api.get(route).json()["code"], path.read_bytes()) == (code, before)
    assert_is_whole(api.get("/today").json())


def test_a_lock_that_cannot_be_made_is_named_and_the_stored_list_shows(user, api, command, filled):
    shutil.rmtree(user.data / "locks", ignore_errors=True)
    (user.data / "locks").touch()
    sql(user.data / "projects.db", "DELETE FROM sweep")
    assert "Check permissions" in command("projects").err
    assert (api.get("/projects").json()["total"], api.get("/today").json()["errors"]) == (1, [])


def test_the_data_folder_is_private_even_when_a_lock_makes_it(user):
    with Lock(user.data, "first").held(0, RuntimeError()):
        assert user.data.stat().st_mode & 0o777 == 0o700
