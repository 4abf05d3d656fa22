"""The contract between a source and Today, shown with a source that the product has never heard of."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from loose_ends.core import freshness
from loose_ends.core.details import Detail, LogBlock
from loose_ends.core.errors import LooseEndsError
from loose_ends.core.items import EVERY_DOOR, Action, Item, Listing
from loose_ends.sources import Outcome, Source
from loose_ends.wiring.sources import SOURCES
from loose_ends.wiring.today import for_agent, for_chat
from tests.rig.user import sql

WATER = Action("water", "Water it", "post", verb="done", can_undo=True, doors=EVERY_DOOR)
CUT = Action("cut", "Cut it down", "post", verb="dismiss")
NAME = Action("name", "Name it", "write_answer", verb="answer", doors=EVERY_DOOR)
LOOK = Action("look", "Look", "open_tab", verb="open", command="open the window")


@pytest.fixture
def plants(user):
    """The thirsty plants, a file each. This is all that a new source takes."""
    (folder := user.user_home / "plants").mkdir()

    def list_items(profile):
        actions = (WATER, CUT, NAME, LOOK)
        files = sorted(folder.iterdir())
        freshness.depends_on(folder, *files)
        items = [
            Item(f"toy:{f.name}", "toy", "needs_you", None, f.name, f.read_text(), 1e9, actions)
            for f in files
        ]
        return Listing(items, [])

    def act(profile, item, choice):
        action, text = choice.action, choice.text
        time.sleep(0.02)
        (folder / item.title).unlink()
        return Outcome(
            f"{action.label} {text or ''}".strip(), {"name": item.title} if action.can_undo else None
        )

    def undo(profile, token):
        if token["name"] == "cactus":
            raise LooseEndsError("TOO_LATE", "It has drunk it.", 409)
        (folder / token["name"]).touch()
        return Outcome("It is dry again.")

    def describe(profile, item):
        return Detail([LogBlock("Moisture", f"{int(item.detail or 0)}%")])

    SOURCES.append(Source("toy", list_items, describe=describe, act=act, undo=undo))
    for name in ("fern", "ivy"):
        (folder / name).write_text("5")
    yield folder
    SOURCES.pop()


@pytest.fixture
def act(api):
    return lambda row, action, **more: api.post("/today/act", json={"id": row, "action": action, **more})


def numbers(api):
    return {row["title"]: row["number"] for row in api.get("/today").json()["items"]}


def test_it_shows_acts_and_undoes_on_the_page(plants, api, act):
    assert "toy" in api.get("/about").json()["features"]
    before = api.get("/changes").json()["toy"]
    shown = api.get("/today/detail", params={"id": "toy:fern"}).json()
    assert shown["blocks"] == [{"type": "log", "heading": "Moisture", "text": "5%", "is_live": False}]
    done = act("toy:fern", "water", revision=shown["revision"]).json()
    assert (done["message"], list(numbers(api))) == ("“fern”: Water it", ["ivy"])
    assert api.get("/changes").json()["toy"] != before
    undone = api.post("/today/undo", json={"undo_id": done["undo_id"]})
    assert (undone.json(), numbers(api)) == ({"message": "“fern”: It is dry again."}, {"fern": 1, "ivy": 2})
    again = api.post("/today/undo", json={"undo_id": done["undo_id"]})
    assert (again.status_code, again.json()["code"]) == (409, "ALREADY_UNDONE")


def test_it_shows_acts_and_undoes_in_a_terminal(plants, api, command):
    assert "#2 ivy" in command().out
    assert json.loads(command("today", "show", "2", "--json").out) == api.get("/today/detail?id=toy:i").json()
    shown = command("today", "show", "#2").words
    assert ("Moisture 5%" in shown, "today do 2 name TEXT" in shown, "cut" in shown) == (True, True, False)
    assert "“ivy”: Water it" in command("today", "do", "2", "done").out
    assert "“ivy”: It is dry again." in command("today", "undo").out
    assert "nothing to undo" in command("today", "undo").err
    assert "Name it Old Tom" in command("today", "do", "toy:f", "answer", "Old", "Tom").out


def test_it_is_private_until_consent_and_obeys_its_switch(plants, user, api, command):
    def told():
        return command("digest", "--all").out + for_chat("") + for_agent({})

    assert ("fern" in told(), "2 hidden rows need you" in command("digest").out) == (False, True)
    api.post("/pickup/consent", json={"accepted": True})
    assert told().count("fern") >= 3
    user.switch("toy", False)
    assert (numbers(api), "fern" in told()) == ({}, False)


def test_a_row_that_has_changed_or_gone_is_refused(plants, api, act):
    seen = api.get("/today").json()["items"][0]["revision"]
    (plants / "fern").write_text("90")
    (plants / "ivy").unlink()
    refused = [act("toy:fern", "water", revision=seen), act("toy:ivy", "water"), act("2", "water")]
    assert [(each.status_code, each.json()["code"]) for each in refused] == [
        (409, "ROW_CHANGED"), (409, "ROW_GONE"), (409, "ROW_GONE"),
    ]  # fmt: skip
    assert (plants / "fern").exists()


def test_two_clicks_act_once_and_a_request_that_is_sent_again_gets_its_undo(plants, api, act):
    start = threading.Barrier(2)

    def click(_):
        start.wait(10)
        return act("toy:fern", "water").status_code

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(click, range(2))) == [200, 409]
    first, second = (act("toy:ivy", "water", key="click-0001").json() for _ in range(2))
    assert (first["undo_id"], second["undo_id"]) == ("click-0001", "click-0001")


def test_undo_says_why_it_cannot_and_never_reaches_past_that(plants, api, act, command):
    (plants / "cactus").touch()
    late = api.post("/today/undo", json={"undo_id": act("toy:cactus", "water").json()["undo_id"]})
    assert (late.status_code, late.json()["detail"]) == (409, "It has drunk it.")
    command("today")
    command("today", "do", "toy:fern", "water")
    assert json.loads(command("today", "do", "toy:ivy", "name", "Tom", "--json").out)["undo_id"] is None
    assert "cannot be undone" in command("today", "undo").err
    assert list(plants.iterdir()) == []


def test_a_snooze_is_undone_like_any_action(plants, api, command):
    command("today", "snooze", "toy:fern", "3d")
    assert "“fern”: It is back on Today." in command("today", "undo").out
    assert list(numbers(api)) == ["fern", "ivy"]


def test_each_door_does_only_what_it_may(plants, command, act, monkeypatch):
    assert "only be done on the page" in command("today", "do", "toy:fern", "cut").err
    assert "run: open the window" in command("today", "do", "toy:fern", "look").err
    assert "today do toy:fern name TEXT" in command("today", "do", "toy:fern", "prune").err
    assert act("toy:fern", "look").status_code == 422
    monkeypatch.setenv("HERMES_SESSION_ID", "an-agent")
    assert "Only the owner" in command("today", "do", "toy:fern", "name", "Tom").err
    assert (plants / "fern").exists()


def test_a_detail_that_fails_is_named_and_leaves_the_actions(plants, api):
    (plants / "fern").write_text("soaked")
    shown = api.get("/today/detail?id=toy:fern").json()
    assert [(block["style"], "ValueError" in block["text"]) for block in shown["blocks"]] == [
        ("plain", False), ("warning", True),
    ]  # fmt: skip
    assert len(shown["actions"]) == 4


def test_a_number_is_kept_and_goes_to_no_other_row_for_30_days(plants, user, api):
    def pass_days(days):
        sql(user.data / "rows.db", f"UPDATE numbers SET seen_at = seen_at - {days} * 86400")

    assert numbers(api) == {"fern": 1, "ivy": 2}
    (plants / "fern").unlink()
    pass_days(29)
    (plants / "aloe").touch()
    assert numbers(api) == {"aloe": 3, "ivy": 2}
    pass_days(40)
    (plants / "moss").touch()
    assert numbers(api) == {"aloe": 3, "ivy": 2, "moss": 1}


def test_damaged_numbers_are_named_and_cost_no_row(plants, user, api, act):
    seen = api.get("/today").json()["items"][0]["revision"]
    (user.data / "rows.db").write_bytes(b"damaged" * 100)
    assert [error["code"] for error in api.get("/today").json()["errors"]] == ["STORE_CORRUPT"]
    assert act("toy:fern", "water", key="click-0001", revision=seen).json() == {
        "message": "“fern”: Water it",
        "undo_id": None,
        "why_final": "That cannot be undone.",
    }
    assert numbers(api) == {"ivy": None}


def test_what_did_not_fit_is_not_told_again_when_it_returns(plants, api, command):
    api.post("/pickup/consent", json={"accepted": True})
    assert "ivy" in command("digest").out
    whole = SOURCES[-1]
    SOURCES[-1] = replace(whole, list_items=lambda _: Listing([], [], unlisted=("toy:ivy",)))
    assert command("digest").out == ""
    SOURCES[-1] = whole
    assert json.loads(command("digest", "--json").out)["ids"] == ["toy:fern"]
