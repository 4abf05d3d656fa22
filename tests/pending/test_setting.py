import re

import pytest

from tests.pending.staging import SKILL, Agent, fault
from tests.rig import scenario
from tests.rig.host import IS_OLDEST
from tests.rig.install import PACKAGE


def switch(api, enabled):
    return api.put("/pending/review", json={"enabled": enabled})


@pytest.mark.parametrize("value", [None, "off", "maybe"])
def test_every_route_of_review_answers_403_unless_the_default_profile_says_yes(user, api, value):
    staged = Agent(user).memory("add", "Likes tea")
    user.switch("pending_review", True, "coder")
    user.switch("pending_review", value)
    paths = api.app.openapi()["paths"]
    routes = [(method, path) for path in paths for method in paths[path] if path.startswith("/pending/")]
    guarded = [route for route in routes if route[1] not in ("/pending/overview", "/pending/review")]
    assert len(guarded) == 8
    for method, path in guarded:
        response = api.request(method, path.format(owner="coder", **staged.key))
        assert fault(response) == (403, "REVIEW_OFF")
    assert staged.path.exists()
    assert bool(api.get("/pending/review").json()["problem"]) == (value == "maybe")


@pytest.mark.every_hermes
def test_hermes_writes_the_switch_in_the_default_profile(user, api, monkeypatch):
    config, coders = user.root / "config.yaml", user.profile("coder") / "config.yaml"
    before, untouched = scenario.load(config), coders.read_bytes()
    (user.root / "active_profile").write_text("coder")
    monkeypatch.setenv("HERMES_HOME", str(coders.parent))
    assert switch(api, True).json() == {"enabled": True, "problem": None}
    ours = {"plugins": {"entries": {"loose-ends": {"settings": {"pending_review": True}}}}}
    assert (scenario.load(config), coders.read_bytes()) == (before | ours, untouched)
    assert switch(api, "false").status_code == 422

    monkeypatch.setenv("HERMES_MANAGED", "true")
    assert fault(switch(api, False)) == (502, "CONFIG_NOT_SAVED")


@pytest.mark.parametrize("content", [b"model: [unclosed", "model: x".encode("utf-16")])
def test_a_config_that_hermes_would_replace_is_left_alone(user, api, content):
    (user.root / "config.yaml").write_bytes(content)
    assert fault(switch(api, True)) == (500, "CONFIG_INVALID")
    assert (user.root / "config.yaml").read_bytes() == content


def test_today_leads_into_review_and_holds_no_content(agent, api, command):
    agent.memory("add", "Private words")
    today = api.get("/today")
    actions = today.json()["items"][0]["actions"]
    assert [action["id"] for action in actions] == ["review_here", "review", "list"]
    assert [actions[0][key] for key in ("kind", "tab", "owner", "subject")] == [
        "open_tab",
        "pending",
        "coder",
        "memory",
    ]
    assert "/memory pending" in command().out
    assert (
        "Private"
        not in today.text + api.get("/pending/overview").text + command("pending").out + command().out
    )


def test_today_says_what_each_write_does_in_our_own_words(agent, api):
    agent.remembers("Likes tea")
    agent.memory(operations=[{"action": "add", "content": "Private"}])
    agent.memory(operations=[{"action": "add", "content": word} for word in ("Private", "words")])
    agent.edit("Likes tea", "tea", "Private")
    agent.patch("Tag", "Private")
    agent.skill("edit", content=SKILL)
    for odd in ([{"action": "Private"}], [{"action": ["Private"]}], ["Private"], []):
        agent.raw("skills", {"action": "batch", "operations": odd})
    today = api.get("/today")
    assert sorted(item["detail"] for item in today.json()["items"]) == [
        f"1 to add, 1 with several changes, 1 to {'replace' if IS_OLDEST else 'edit'}",
        "4 other, 1 to patch, 1 to rewrite",
    ]
    assert "Private" not in today.text + api.get("/pending/overview").text


def test_only_the_page_can_decide(user, api, command):
    path = Agent(user).memory("add", "Likes tea").path
    user.switch("pending_review", True)
    (row,) = api.get("/today").json()["items"]
    offered = [each["id"] for each in api.get("/today/detail", params={"id": row["id"]}).json()["actions"]]
    for action in ("approve", "reject", *offered[:2]):
        assert "can only be done on the page" in " ".join(
            command("today", "do", row["id"], action).err.split()
        )
    assert path.exists()
    imports = re.compile(r"import .*\bdecisions\b|\.decisions import")
    deciders = {path.name for path in PACKAGE.rglob("*.py") if imports.search(path.read_text())}
    assert deciders == {"review_routes.py", "row_detail.py"}
