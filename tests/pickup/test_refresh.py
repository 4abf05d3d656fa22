"""Refreshes through Hermes's own model client."""

import os
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from loose_ends.hermes import homes
from loose_ends.hermes.host import model as hermes_model
from loose_ends.pickup import store
from loose_ends.pickup.refreshing import refresh
from loose_ends.wiring.sources import FOR_PICKUP
from tests.rig.model import ScriptedModel
from tests.rig.user import answer
from tests.rig.waiting import ended_job


@pytest.fixture
def session_id(user, pickup):
    pickup.consent()
    return user.open_chat("Work")


@pytest.fixture
def held_back(model):
    """Makes the model wait with its answer until the event is set."""
    gate = threading.Event()
    model.say(answer({"title": "Slow card"}), gate)
    yield gate
    gate.set()


def test_nothing_is_sent_without_consent(user, pickup, model):
    user.open_chat("Work")
    assert pickup.get("/preview")["messages"]
    assert [pickup.refresh(background=flag).status_code for flag in (False, True)] == [409, 409]
    assert pickup.get("/cards") == {"cards": [], "made_at": None, "counts": None}
    assert model.requests == []


@pytest.mark.every_hermes
def test_a_refresh_sends_exactly_the_preview_and_keeps_its_cards(session_id, pickup, model):
    model.say(answer({}))
    written = pickup.refresh().json()
    assert [request["messages"] for request in model.requests] == [pickup.get("/preview")["messages"]]
    assert written["cards"] == [
        {
            "title": "A card",
            "summary": "You were at work.",
            "stopped": "Half-way.",
            "next": {"label": "Go on", "prompt": "Please go on."},
            "items": [
                {"kind": "chat", "ref": session_id, "label": "Work", "profile": "default", "source": "cli"}
            ],
        }
    ]
    assert written["counts"] == {
        "chats": 1,
        "projects": 0,
        "files": 0,
        "profiles": ["default"],
        "source_errors": 0,
    }
    assert pickup.get("/cards") == written
    assert pickup.get("/status")["last_run"] == written["made_at"]


def test_the_outcome_of_a_refresh_is_kept_in_words(session_id, pickup, model):
    model.fail("no such model")
    pickup.refresh()
    assert "failed: the provider answered 400, “no such model”. Try" in pickup.get("/status")["last_error"]
    model.say(answer())
    pickup.refresh()
    status = pickup.get("/status")
    assert (status["last_error"], status["cards_written"], len(pickup.titles())) == (None, 0, 1)


def test_no_evidence_means_no_call(pickup, model):
    pickup.consent()
    assert (pickup.refresh().json()["cards"], model.requests) == ([], [])


@pytest.mark.parametrize(
    ("fault", "status"), [("provider", 502), ("empty", 502), ("nonsense", 502), ("store", 500)]
)
def test_a_failed_refresh_keeps_the_previous_cards(user, session_id, pickup, model, fault, status):
    model.say(answer({}))
    previous = pickup.refresh().json()
    if fault == "store":
        (user.root / "state.db").write_text("garbage" * 100)
    elif fault == "provider":
        model.fail("no such model")
    else:
        model.say("" if fault == "empty" else answer({"title": None}))
    assert pickup.refresh().status_code == status
    assert pickup.get("/cards") == previous


def test_one_bad_store_among_good_ones_is_counted(user, session_id, pickup, model):
    (user.profile("coder") / "state.db").write_text("garbage" * 100)
    model.say(answer({}))
    assert pickup.refresh().json()["counts"]["source_errors"] == 1


def test_a_model_that_never_answers_is_given_up(user, session_id, pickup, monkeypatch):
    monkeypatch.setattr(hermes_model, "DEADLINE_SECONDS", 0.5)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        user.configure("default", f"http://127.0.0.1:{silent.getsockname()[1]}")
        assert "no answer came" in pickup.refresh().json()["detail"]
    assert not pickup.get("/status")["refreshing"]


@pytest.mark.every_hermes
def test_after_a_change_of_provider_the_old_one_gets_nothing(user, session_id, pickup, model):
    model.say(answer({}))
    pickup.refresh()
    with closing(ScriptedModel(lambda request: answer({"title": "From the new one"}))) as new:
        user.configure("default", new.url)
        pickup.refresh()
    assert (pickup.titles(), len(model.requests)) == (["From the new one"], 1)


@pytest.mark.every_hermes
def test_another_profile_does_not_inherit_this_ones_keys(user, session_id, pickup, model, monkeypatch):
    (user.root / ".env").write_text("PRIVATE_VALUE=only-for-default\n")
    monkeypatch.setenv("PRIVATE_VALUE", "only-for-default")
    config = user.profile("coder") / "config.yaml"
    config.write_text(config.read_text().replace('"default": "scripted"', '"default": "${PRIVATE_VALUE}"'))
    pickup.consent(owner="coder")
    model.say(answer({}))
    pickup.refresh(owner="coder")
    assert model.requests[0]["model"] != "only-for-default"


@pytest.mark.every_hermes
def test_a_host_that_switches_home_for_a_request_lends_neither_its_client_nor_its_keys(
    user, session_id, pickup, model, monkeypatch
):
    """As Hermes 0.22 does for `?profile=`."""
    from hermes_constants import reset_hermes_home_override, set_hermes_home_override

    model.say(answer({}))
    pickup.refresh()
    (user.root / ".env").write_text("PRIVATE_VALUE=only-for-default\n")
    monkeypatch.setenv("PRIVATE_VALUE", "only-for-default")
    with closing(ScriptedModel(lambda request: answer({}))) as other:
        user.configure("coder", other.url)
        config = user.home("coder") / "config.yaml"
        config.write_text(
            config.read_text().replace('"default": "scripted"', '"default": "${PRIVATE_VALUE}"')
        )
        os.utime(config, (0, 0))
        pickup.consent(owner="coder")
        switched = set_hermes_home_override(str(config.parent))
        try:
            refresh.run(homes.current(), FOR_PICKUP)
        finally:
            reset_hermes_home_override(switched)
    assert (len(model.requests), len(other.requests)) == (1, 1)
    assert other.requests[0]["model"] != "only-for-default"


@pytest.mark.every_hermes
def test_each_profile_asks_its_own_provider(user, session_id, pickup, model):
    with closing(ScriptedModel(lambda request: answer({"title": "From coder's model"}))) as other:
        user.configure("coder", other.url)
        assert pickup.refresh(owner="coder").status_code == 409
        pickup.consent(owner="coder")
        assert pickup.refresh(owner="coder").status_code == 200
    assert model.requests == []
    assert (pickup.titles(owner="coder"), pickup.titles()) == (["From coder's model"], ["Work"])


def test_a_refresh_in_another_process_is_waited_for_and_shared(
    user, session_id, pickup, model, held_back, monkeypatch
):
    arrived, last_attempt = threading.Event(), store.last_attempt
    monkeypatch.setattr(store, "last_attempt", lambda profile: (last_attempt(profile), arrived.set())[0])
    with ThreadPoolExecutor() as pool:
        first = pool.submit(user.run, sys.executable, "-m", "loose_ends", "pickup", "refresh")
        assert model.asked.wait(60)
        assert pickup.get("/status")["refreshing"]
        second = pool.submit(pickup.refresh)
        assert arrived.wait(30)
        held_back.set()
    assert "Slow card" in first.result().stdout
    assert (second.result().json()["cards"][0]["title"], len(model.requests)) == ("Slow card", 1)


def test_waiting_too_long_is_504(session_id, pickup, model, held_back, monkeypatch):
    monkeypatch.setattr(refresh, "WAIT_SECONDS", 0.1)
    with ThreadPoolExecutor() as pool:
        pool.submit(pickup.refresh)
        assert model.asked.wait(60)
        assert pickup.refresh().status_code == 504
        held_back.set()


def test_revoking_during_a_refresh_discards_its_cards(session_id, pickup, model, held_back):
    with ThreadPoolExecutor() as pool:
        running = pool.submit(pickup.refresh)
        assert model.asked.wait(60)
        pickup.ok("DELETE", "/consent")
        held_back.set()
    assert (running.result().status_code, pickup.get("/cards")["cards"]) == (409, [])


def test_a_background_refresh_is_a_job_and_revoking_erases_every_copy(user, session_id, api, pickup, model):
    model.say(answer({"title": "Erase me"}))
    started = pickup.refresh(background=True)
    assert started.status_code == 202
    job = ended_job(api, started.json()["job_id"])
    assert job["result"] == pickup.get("/cards")
    assert b"Erase me" in user.stored_bytes()
    assert pickup.ok("DELETE", "/consent") == {"consent": {"given": False, "at": None}}
    assert b"Erase me" not in user.stored_bytes()
    assert (pickup.titles(), pickup.refresh().status_code) == (["Work"], 409)


def test_a_model_card_stands_in_for_its_work_until_that_moves(user, session_id, pickup, model):
    instant_id = pickup.get()["cards"][0]["id"]
    model.say(answer({}))
    pickup.refresh()
    (card,) = pickup.get()["cards"]
    assert (card["title"], card["written_by"], card["id"]) == ("A card", "model", instant_id)
    user.open_chat("Newer work", hours_ago=0)
    assert pickup.titles() == ["Newer work", "A card"]
    user.say_more(session_id)
    assert sorted(pickup.titles()) == ["Newer work", "Work"]


def test_a_new_exclusion_hides_a_model_card_at_once(session_id, pickup, model):
    model.say(answer({}))
    pickup.refresh()
    pickup.set(skip_sessions=[session_id])
    assert pickup.titles() == []


def test_model_cards_about_a_project_or_a_file_copy_its_path(user, pickup, model):
    repo = user.repo("code/api")
    (file := user.user_home / "Desktop" / "plan.txt").parent.mkdir()
    file.touch()
    pickup.consent()
    model.say(answer({"title": "Project", "items": ["p1"]}, {"title": "File", "items": ["f1"]}))
    pickup.refresh()
    assert [card["actions"][0]["text"] for card in pickup.get()["cards"]] == [str(repo), str(file)]
    file.unlink()
    assert pickup.titles() == ["Project"]
