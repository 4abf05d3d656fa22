import json
import time

from tests.rig import fleet, tools
from tests.rig.repos import commit, git


def test_the_commands_watch_sweep_and_print(user, api, command, seeded):
    repo = fleet.clone(seeded, user.user_home / "code" / "日本")
    fleet.clone(seeded, user.user_home / "code" / "plain")
    assert "2 repositories" in command("projects", "watch", "add", "code", "--label", "Mine").out
    assert "~/code Mine 2 repositories" in command("projects", "watch", "list").words
    commit(repo, "\x1b[2J[bold]Odd[/bold]", at=time.time() + 5)
    assert "unpushed" not in command("projects", "--cached").out
    _, odd, plain, *_ = command("projects").out.splitlines()
    assert "↑1" in odd
    assert odd.endswith(": [bold]Odd[/bold]")
    assert odd.index("main") + 2 == plain.index("main")
    assert (
        json.loads(command("projects", "--json").out)["projects"] == api.get("/projects").json()["projects"]
    )
    assert "plain" not in command("projects", "--cached", "--risk", "any").out
    assert command("projects", "watch", "remove", "code/").status == 0
    assert "No watch path" in command("projects", "watch", "remove", "code").err


def test_the_tools_read_and_name_what_is_wrong(repo, code, swept):
    def call(tool, **arguments):
        return tools.call(tool, arguments)

    git(repo, "branch", "side")
    commit(repo, "Second")
    swept()
    assert call("list_projects", search="APP")["projects"][0]["risks"] == ["1 commit on no remote"]
    assert call("get_project", name="app")["ahead"] == 1
    branches = call("list_branches", name="app")["branches"]
    assert [(each["is_current"], each["last_commit_message"]) for each in branches] == [
        (True, "Second"),
        (False, "Start"),
    ]
    assert [each["message"] for each in call("get_recent_commits", name="app", limit=1)["commits"]] == [
        "Second"
    ]
    assert call("list_watch_paths")["watch_paths"][0]["path"] == str(code)
    for arguments, cause in (
        ({}, "name"),
        ({"name": "x"}, "No watched"),
        ({"name": "app", "limit": 0}, "1 to 500"),
    ):
        refused = call("get_recent_commits", **arguments)
        assert (refused["success"], cause in refused["error"]) == (False, True)
