"""The five project tools and Today's, called by the scripted model in a real agent turn."""

import json

import pytest

from loose_ends.projects.agent import TOOLS
from tests.rig import fleet
from tests.rig.repos import commit
from tests.rig.server import Gateway


@pytest.mark.every_hermes
def test_an_agent_is_offered_each_tool_and_reads_its_answer(live, seeded):
    commit(repo := fleet.clone(seeded, live.install.user_home / "asked" / "日本"), "Second")
    api, model = live.server.api, live.model
    watch_id = api.post("/watch-paths", json={"path": str(repo)}).json()["id"]
    model.reset()
    model.call("list_projects", search="日本")
    model.call("get_project", name="日本")
    model.call("list_branches", name="日本")
    model.call("get_recent_commits", name="日本", limit=1)
    model.call("list_watch_paths")
    model.call("get_project", name="none")
    model.call("loose_ends", section="at_risk")
    model.say("Done.")
    try:
        with Gateway(live.server) as gateway:
            gateway.turn(gateway.call("session.create")["session_id"], "What could I lose?")
    finally:
        api.delete(f"/watch-paths/{watch_id}")
    assert [name for name in TOOLS if name not in json.dumps(model.requests[0]["tools"])] == []
    told = [each["content"] for each in model.requests[-1]["messages"] if each["role"] == "tool"]
    *answers, refused, today = map(json.loads, told)
    assert [each["success"] for each in answers] == [True] * 5
    listed, project, branches, commits, watched = answers
    assert [each["risks"] for each in listed["projects"]] == [["1 commit on no remote"]]
    assert (project["path"], project["ahead"]) == (str(repo), 1)
    assert [(each["name"], each["is_current"]) for each in branches["branches"]] == [("main", True)]
    assert [each["message"] for each in commits["commits"]] == ["Second"]
    assert str(repo) in [each["path"] for each in watched["watch_paths"]]
    assert "日本" in [each["title"] for each in today["items"]]
    assert refused == {
        "success": False,
        "error": "No watched project is named “none”.",
        "plugin": "loose-ends",
    }
