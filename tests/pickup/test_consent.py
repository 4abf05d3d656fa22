"""Consent belongs to the profile that it was given for, not to a later one of the same name."""

import shutil
import time
from pathlib import Path

import pytest

from loose_ends.hermes import model as hermes_model
from tests.rig.user import answer, sql

FIRST_FORMAT = Path(__file__).parents[1] / "formats" / "samples" / "pickup-1.sql"


def make_again(user, name):
    shutil.rmtree(user.home(name))
    user.profile(name)


def is_given(pickup, owner):
    return pickup.get("/status", owner=owner)["consent"]["given"]


def test_a_profile_that_is_made_again_has_neither_consent_nor_cards(user, pickup, monkeypatch):
    monkeypatch.setattr(hermes_model, "ask", lambda *_: answer({"title": "Erase me"}))
    user.open_chat("Work"), user.profile("coder")
    pickup.consent(), pickup.consent(owner="coder")
    assert pickup.refresh(owner="coder").status_code == 200
    make_again(user, "coder")
    assert (pickup.refresh(owner="coder").status_code, is_given(pickup, "default")) == (409, True)
    assert pickup.get("/cards", owner="coder")["cards"] == []
    pickup.consent(owner="coder")
    assert (is_given(pickup, "coder"), b"Erase me" in user.stored_bytes()) == (True, False)


def test_consent_moves_with_a_profile_that_is_restored_from_a_copy(user, pickup):
    home = user.profile("coder")
    given = pickup.consent(owner="coder")
    copy = shutil.copytree(home, user.user_home / "backup")
    shutil.rmtree(home)
    copy.rename(home)
    assert pickup.get("/status", owner="coder")["consent"] == given


@pytest.fixture
def earlier_consents(user):
    user.data.mkdir(parents=True)
    rows = ", ".join(f"('{name}', {time.time()})" for name in ("coder", "research", "deleted"))
    sql(user.data / "pickup.db", f"{FIRST_FORMAT.read_text()} INSERT INTO consents VALUES {rows}")
    user.profile("coder"), user.profile("research")


def test_consent_from_an_earlier_release_holds_until_its_profile_goes(user, pickup, earlier_consents):
    assert is_given(pickup, "default")
    make_again(user, "research"), user.profile("deleted")
    assert [is_given(pickup, name) for name in ("coder", "research", "deleted")] == [True, False, False]


def test_a_profile_that_cannot_be_marked_keeps_earlier_consent_and_gets_no_new_one(
    user, api, pickup, earlier_consents
):
    (user.home("coder") / "plugin-data").touch()
    assert is_given(pickup, "coder")
    pickup.ok("DELETE", "/consent", params={"owner": "coder"})
    refused = api.post("/pickup/consent?owner=coder", json={"accepted": True})
    assert ("profiles/coder/plugin-data" in refused.json()["detail"], is_given(pickup, "coder")) == (
        True,
        False,
    )
