import codecs

import pytest

from loose_ends.hermes import homes
from loose_ends.study import service as study
from loose_ends.wiring import sources
from tests.rig.kanban import Board

SOURCES = [source.name for source in sources.SOURCES]
OFF = "plugins:\n  entries:\n    loose-ends:\n      settings:\n        pending: {}\n"


def test_profiles_are_listed_once_without_deleted_or_hidden_folders(user, api):
    for name in ("coder", "gone"):
        user.profile(name)
    (user.root / "profiles" / ".deleted" / "gone").mkdir(parents=True)
    (user.root / "profiles" / "twin").symlink_to(user.home("coder"))
    (user.root / "profiles" / "notes").touch()
    (user.root / "profiles" / "ghost" / "logs").mkdir(parents=True)
    (user.root / "profiles" / "new").mkdir()
    (user.root / "profiles" / "new" / "SOUL.md").touch()
    assert api.get("/about").json()["profiles"] == ["default", "coder", "new"]


def test_the_home_is_resolved_on_every_request(user, api, monkeypatch):
    assert api.get("/about").json()["owner"] == "default"
    monkeypatch.setenv("HERMES_HOME", str(user.profile("coder")))
    about = api.get("/about").json()
    assert (about["owner"], about["profiles"]) == ("coder", ["default", "coder"])


@pytest.mark.parametrize("owner", ["nobody", "../x", "a\0b"])
def test_an_unknown_owner_is_404(api, owner):
    response = api.get("/today", params={"owner": owner})
    assert (response.status_code, response.json()["code"]) == (404, "UNKNOWN_PROFILE")


@pytest.mark.parametrize(
    ("feature", "route"),
    [
        ("corkboard", "/corkboard/pins"),
        ("projects", "/watch-paths"),
        ("study", "/study/trees"),
        ("pickup", "/pickup/status"),
        ("pending", "/pending/overview"),
    ],
)
def test_a_feature_that_is_off_has_no_page_rows_routes_or_command(user, api, command, feature, route):
    user.stage()
    study.branch(homes.current(), user.open_chat("Work"), "A topic", "Why?")
    command("corkboard", "add", "A pin")
    command("projects", "watch", "add", str(user.repo("app", changed=["a"], hours_ago=2000)))
    Board(user.root).create(assignee="nobody")
    user.switch(feature, False)
    others = set(SOURCES) - {feature}
    assert set(api.get("/about").json()["features"]) == others
    # This home has no card to review.
    assert {item["feature"] for item in api.get("/today").json()["items"]} == others - {"review"}
    assert (api.get(route).status_code, api.get(route).json()["code"]) == (404, "FEATURE_OFF")
    assert "config set plugins.entries.loose-ends.settings" in command(feature).err


def test_switches_are_per_profile(user, api):
    user.switch("pickup", False, profile="coder")
    assert [api.get(f"/pickup?owner={name}").status_code for name in ("default", "coder")] == [200, 404]


@pytest.mark.parametrize(
    "content",
    [
        OFF.format("no").encode(),
        OFF.format('"False"').encode(),
        OFF.format("off  # für später").replace("\n", "\r\n").encode("cp1252"),
        codecs.BOM_UTF8 + OFF.format("false").encode(),
        OFF.format("0").encode(),
    ],
)
def test_a_config_reads_the_same_however_it_was_saved(user, api, content):
    (user.root / "config.yaml").write_bytes(content)
    assert api.get("/about").json()["features"] == [each for each in SOURCES if each != "pending"]


def test_a_config_that_hermes_cannot_read_either_is_named(user, api):
    (user.root / "config.yaml").write_text(OFF.format("false"), encoding="utf-16")
    today = api.get("/today").json()
    assert (today["checked"], "it is not UTF-8 text" in today["errors"][0]["detail"]) == ([], True)


@pytest.mark.parametrize(
    ("value", "cause"), [("maybe", "true or false"), ("[oops", "not valid YAML near line")]
)
def test_a_config_that_cannot_say_is_named_without_quoting_it(user, api, value, cause):
    (user.root / "config.yaml").write_text(OFF.format(value) + "api_key: private\n")
    (error,) = api.get("/today").json()["errors"]
    assert error["code"] == "CONFIG_INVALID"
    assert cause in error["detail"]
    assert "private" not in error["detail"]
