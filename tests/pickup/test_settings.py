import json

import pytest

from tests.rig.user import sql


def test_an_update_is_partial_cleaned_and_shared_by_all_profiles(user, pickup):
    user.profile("coder")
    pickup.set(exclude=[" tax ", "tax", "", "~/private"], chat_window_days=0.5)
    pickup.set(max_cards=10)
    view = pickup.get("/settings", owner="coder")
    changed = {"exclude": ["tax", "~/private"], "chat_window_days": 0.5, "max_cards": 10}
    assert view["settings"] == view["defaults"] | changed
    assert view["available_profiles"] == ["default", "coder"]
    assert pickup.set(exclude=[])["exclude"] == []


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("max_cards", [0, 11, True, 2.0, "3", None]),
        ("max_chats", [0, 41]),
        ("max_projects", [0, 21]),
        ("max_files", [-1, 51]),
        ("chats_per_profile", [0, 11]),
        ("chats_read", [0, 101]),
        ("file_window_days", [0, 365.5, True, "3", float("nan"), float("inf"), 10**400]),
        ("include_files", [1, "true", None]),
        (
            "exclude",
            ["tax", [5], [None], ["a\nb"], ["a\n"], ["\0"], ["\ud800"], ["x" * 501], ["-"], ["a"] * 101],
        ),
        ("project_roots", [["code"], ["/"], ["~"], ["~/"], ["~/code/.."], ["~other/code"]]),
        ("exclude_profiles", [["nobody"]]),
        ("consent", [{"given": True}]),
    ],
)
def test_invalid_values_are_422_and_save_nothing(api, pickup, field, values):
    for value in values:
        body = json.dumps({"agent_identities": ["valid"], field: value})
        response = api.put("/pickup/settings", content=body, headers={"Content-Type": "application/json"})
        assert response.status_code == 422, value
        assert [problem["field"] for problem in response.json()["detail"]] == [field]
    assert pickup.get("/settings")["settings"]["agent_identities"] == []


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"", 422),
        (b"[]", 422),
        (b"{", 422),
        (b"\xff\xfe\xfd", 422),
        (b"[" * 100_000, 422),
        (b" " * 3_000_000, 413),
    ],
    ids=range(6),
)
def test_a_bad_body_is_never_a_500(api, body, status):
    response = api.put("/pickup/settings", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, set(response.json())) == (status, {"detail", "code"})


def test_consent_is_per_profile_and_idempotent(user, pickup):
    user.profile("coder")
    assert pickup.consent() == pickup.consent() == pickup.get("/status")["consent"]
    assert pickup.get("/status", owner="coder")["consent"] == {"given": False, "at": None}


@pytest.mark.parametrize("body", [{"accepted": False}, {"accepted": "true"}, {"accepted": 1}, {}, None])
def test_only_true_is_consent(api, pickup, body):
    assert api.post("/pickup/consent", json=body).status_code == 422
    assert not pickup.get("/status")["consent"]["given"]


def test_one_invalid_stored_setting_voids_consent_but_keeps_the_exclusions(user, pickup):
    pickup.set(exclude=["tax"], max_cards=2)
    pickup.consent()
    sql(user.data / "pickup.db", "UPDATE settings SET value = '99' WHERE key = 'max_cards'")
    status = pickup.get("/status")
    assert (status["consent"]["given"], status["state_error"], status["settings"]["exclude"]) == (
        False,
        True,
        ["tax"],
    )
    assert pickup.refresh().status_code == 409
    pickup.set(max_cards=2)
    assert not pickup.get("/status")["consent"]["given"]
    pickup.consent()
    assert pickup.refresh().status_code == 200


def test_a_damaged_exclusion_list_keeps_hiding_and_must_be_saved_again(user, api, pickup):
    user.open_chat("Tax return")
    pickup.set(exclude=["tax"])
    sql(user.data / "pickup.db", """UPDATE settings SET value = '["tax", 5]'""")
    pickup.set(max_cards=2)
    assert pickup.titles() == []
    assert api.post("/pickup/consent", json={"accepted": True}).json()["code"] == "SETTINGS_INVALID"
    pickup.set(exclude=["tax"])
    assert pickup.consent()["given"]


def test_unknown_stored_keys_and_deleted_profiles_are_tolerated(user, pickup):
    pickup.consent()
    sql(
        user.data / "pickup.db",
        """INSERT INTO settings VALUES ('later', '1'), ('exclude_profiles', '["gone"]')""",
    )
    assert pickup.get("/status")["consent"]["given"]
    assert pickup.set(exclude_profiles=["gone"])["exclude_profiles"] == ["gone"]


def test_a_corrupt_store_is_no_consent_and_shows_no_chat(user, api, pickup):
    user.open_chat("Work")
    pickup.consent()
    (user.data / "pickup.db").write_text("garbage" * 100)
    status, today = pickup.get("/status"), api.get("/today").json()
    assert (status["consent"]["given"], status["state_error"], pickup.refresh().status_code) == (
        False,
        True,
        409,
    )
    assert (today["items"], today["errors"][0]["code"]) == ([], "STORE_CORRUPT")
