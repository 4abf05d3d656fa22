"""Consent belongs to the profile that it was given for, not to a later one of the same name."""

import shutil
from pathlib import Path

import pytest

from loose_ends.core.errors import LooseEndsError
from loose_ends.hermes import homes
from loose_ends.hermes.host import model as hermes_model
from loose_ends.pickup import store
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


def test_a_consent_that_went_by_its_name_is_tied_to_the_profile_that_has_it_now(user, pickup):
    marked = ("kept", "remade")
    (user.data / "consents").mkdir(parents=True)
    rows = ", ".join(f"('{name}', 1798208000.5)" for name in ("unmarked", *marked))
    sql(user.data / "pickup.db", f"{FIRST_FORMAT.read_text()} INSERT INTO consents VALUES {rows}")
    user.profile("unmarked"), user.profile("remade")
    (theirs := user.profile("kept") / "plugin-data" / "loose-ends").mkdir(parents=True)
    for path in (theirs / "consented-at", *(user.data / "consents" / name for name in marked)):
        path.write_text("1798208000.5\n")
    assert [is_given(pickup, name) for name in ("unmarked", *marked)] == [True, True, False]
    shutil.rmtree(user.home("unmarked"))
    user.profile("unmarked")
    assert not is_given(pickup, "unmarked")


def test_a_revocation_erases_the_cards_of_a_renamed_profile_and_of_no_other(user, pickup, monkeypatch):
    user.open_chat("Work")
    for name in ("coder", "away"):
        monkeypatch.setattr(hermes_model, "ask", lambda *_, name=name: answer({"title": f"Card of {name}"}))
        user.profile(name), pickup.consent(owner=name)
        assert pickup.refresh(owner=name).status_code == 200
    user.home("coder").rename(user.home("renamed"))
    shutil.rmtree(user.home("away"))
    user.home("away").symlink_to(user.user_home / "unmounted")
    assert not is_given(pickup, "renamed")
    pickup.ok("DELETE", "/consent", params={"owner": "renamed"})
    assert [card in user.stored_bytes() for card in (b"Card of coder", b"Card of away")] == [False, True]


def test_consent_does_not_bring_back_a_profile_that_was_just_deleted(user):
    user.profile("coder")
    profile = homes.resolve("coder")
    shutil.rmtree(profile.home)
    with pytest.raises(LooseEndsError, match="profiles/coder/plugin-data"):
        store.give_consent(profile)
    assert (profile.home.exists(), store.load(profile).consent.given) == (False, False)
