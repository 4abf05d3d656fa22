"""When pickup.db has lost the owner's lists, nothing leaves until they save the exclusions again."""

import shutil

import pytest

from loose_ends.core.errors import LooseEndsError
from loose_ends.hermes import homes
from loose_ends.pickup import store


def lose(user, leaving=None):
    for path in user.data.glob("pickup.db*"):
        path.unlink()
    if leaving is not None:
        (user.data / "pickup.db").write_bytes(leaving)


def for_leaving():
    return store.load(homes.current()).settings_for_leaving()


def assert_nothing_leaves():
    with pytest.raises(LooseEndsError, match="pickup set exclude"):
        for_leaving()


@pytest.mark.parametrize("leaving", [None, b""])
@pytest.mark.parametrize("lists", [{"exclude": ["zürich"]}, {"skip_sessions": ["a"]}])
def test_nothing_leaves_until_the_exclusions_are_saved(user, pickup, model, command, lists, leaving):
    user.open_chat("Work")
    pickup.set(**lists)
    pickup.consent()
    lose(user, leaving)
    pickup.set(max_cards=2)
    assert_nothing_leaves()
    assert pickup.api.post("/pickup/consent", json={"accepted": True}).status_code == 409
    assert (pickup.refresh().status_code, model.requests) == (409, [])
    assert (pickup.titles(), [each["code"] for each in pickup.get()["errors"]]) == (
        ["Work"],
        ["SETTINGS_INVALID"],
    )
    assert "no longer holds" in pickup.get("/status")["state_detail"]

    command("pickup", "set", "exclude", "bern")
    assert (for_leaving().exclude, pickup.get()["errors"]) == (("bern",), [])
    assert pickup.consent()["given"]


def test_saving_the_dialog_unedited_confirms_the_lists(user, pickup):
    pickup.set(exclude=["zürich"], skip_sessions=["a"])
    lose(user)
    status = pickup.get("/status")
    assert status["state_error"]
    pickup.set(
        **{name: status["settings"][name] for name in ("exclude", "exclude_profiles", "skip_sessions")}
    )
    assert "health" in for_leaving().exclude


def test_restoring_the_file_brings_back_the_lists_and_the_consent(user, pickup):
    pickup.set(exclude=["zürich"])
    pickup.consent()
    backup = (user.data / "pickup.db").read_bytes()
    lose(user)
    assert_nothing_leaves()
    lose(user, backup)
    assert (for_leaving().exclude, pickup.get("/status")["consent"]["given"]) == (("zürich",), True)


@pytest.mark.parametrize("is_damaged_first", [False, True])
def test_lists_that_an_earlier_release_saved_are_missed_too(user, pickup, is_damaged_first):
    pickup.set(exclude=["zürich"])
    shutil.rmtree(user.data / "saved-lists")
    if is_damaged_first:
        lose(user, b"not a database" * 100)
    assert pickup.get("/status")["state_error"] is is_damaged_first
    lose(user)
    assert_nothing_leaves()


def test_an_owner_with_no_lists_of_their_own_starts_afresh(user, pickup):
    pickup.set(skip_sessions=["a"])
    pickup.set(skip_sessions=[], max_cards=2)
    lose(user, b"not a database" * 100)
    assert pickup.get("/status")["state_error"]
    lose(user)
    assert "health" in for_leaving().exclude
