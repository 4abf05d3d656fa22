"""`/loose-ends`, whose answer can leave the machine."""

from loose_ends.wiring.today import for_chat
from tests.rig.user import sql


def test_text_from_chats_waits_for_consent(user, api):
    user.stage()
    user.open_chat("Rate limits", cwd=(repo := user.repo("Rate limits")))
    (repo / ".git" / "index").write_text("garbage")
    before = for_chat("")
    assert "1 memory write" in before
    assert "1 card to pick up" in before
    assert "Rate limits" not in before
    api.post("/pickup/consent", json={"accepted": True})
    assert "Rate limits" in for_chat("")


def test_exclusions_cover_every_features_rows_and_errors_even_with_pickup_off(user, api):
    for profile in ("default", "finance", "private"):
        user.stage(profile=profile)
    (user.home("finance") / "pending" / "skills").touch()
    api.put("/pickup/settings", json={"exclude_profiles": ["private"]})
    user.switch("pickup", False)
    text = for_chat("")
    assert text.count("memory write") == 1
    assert "Could not read" in text
    assert "finance" not in text
    assert "private" not in text


def test_nothing_goes_out_when_the_exclusions_are_illegible(user, api):
    user.stage()
    api.put("/pickup/settings", json={"exclude": ["tax"]})
    sql(user.data / "pickup.db", "UPDATE settings SET value = '{{'")
    text = for_chat("")
    assert "no longer valid" in text
    assert "memory write" not in text


def test_a_title_cannot_become_a_link_a_mention_or_an_attachment(user, api):
    user.open_chat('@all [x](y) ::preview{file="a"} MEDIA:/a')
    api.post("/pickup/consent", json={"accepted": True})
    text = for_chat("")
    assert "preview" in text
    assert not [mark for mark in ("@", "](", "::", "MEDIA:") if mark in text]
