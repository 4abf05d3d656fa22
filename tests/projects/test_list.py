import json
import os
import shutil
import time
from unittest.mock import ANY

import pytest

from loose_ends.core import stamps
from loose_ends.projects.scanning import scan
from loose_ends.projects.watching import discovery
from tests.rig import fleet
from tests.rig.repos import commit, git
from tests.rig.user import sql


def risks(project):
    return [risk["text"] for risk in project["risks"]]


def test_each_state_is_shown_as_what_it_is(user, api, code, clone, swept):
    git(clone("detached"), "checkout", "--detach")
    git(code, "init", "empty")
    user.repo("code/merging", merging=True)
    rebasing = user.repo("code/rebasing", merging=True)
    git(rebasing, "merge", "--abort")
    git(rebasing, "rebase", "other", check=False)
    git(clone("gone"), "update-ref", "-d", "refs/remotes/origin/main")
    git(user.repo("elsewhere"), "worktree", "add", str(code / "linked"))
    commit(both := clone("both"), "Ours")
    fleet.commit_elsewhere(both)
    git(both, "fetch")
    git(both, "branch", "--unset-upstream")
    found = swept()
    assert (found["detached"]["current_branch"], found["detached"]["last_commit_message"]) == (
        "DETACHED",
        "Start",
    )
    assert (found["empty"]["has_commits"], found["empty"]["last_commit_hash"]) == (False, None)
    assert (found["merging"]["operation"], found["merging"]["conflict_count"]) == ("merge", 1)
    assert risks(found["rebasing"])[0] == "rebase in progress"
    assert (found["gone"]["upstream_gone"], found["gone"]["branch_count"]) == (True, 0)
    assert found["linked"]["worktree_of"] == str(user.user_home / "elsewhere")
    assert (found["both"]["ahead"], found["both"]["behind"]) == (1, 1)
    assert api.get("/projects/empty/commits").json() == {"commits": []}


def test_each_way_to_lose_work_is_a_filter(user, api, code, clone, swept):
    clone("safe")
    (clone("uncommitted") / "new.txt").touch()
    git(unpushed := clone("unpushed"), "switch", "-c", "side")
    commit(unpushed, "On another branch")
    git(unpushed, "switch", "main")
    ((stashes := clone("stashes")) / "app.py").write_text("x")
    git(stashes, "stash")
    git(clone("no_remote"), "remote", "remove", "origin")
    git(clone("worktrees"), "worktree", "add", "../tree")
    (code / "tree" / "new.txt").touch()
    found = swept()
    assert (risks(found["safe"]), [tip["branch"] for tip in found["unpushed"]["unpushed_tips"]]) == (
        [],
        ["side"],
    )
    assert "tree" not in found
    for kind in ("uncommitted", "unpushed", "stashes", "no_remote", "worktrees"):
        assert [each["name"] for each in api.get(f"/projects?risk={kind}").json()["projects"]] == [kind]
    listed = api.get("/projects?risk=any").json()
    assert (listed["total"], listed["risk_counts"]["all"], listed["risk_counts"]["stashes"]) == (5, 6, 1)


def test_search_pages_favourites_and_todays_summary(api, clone, swept):
    for number in range(10):
        (clone(f"app-{number}") / "new.txt").touch()
    git(worst := clone("Zebra"), "switch", "-c", "stripes")
    commit(worst, "Old", at=1_000_000_000)
    (worst / "new.txt").touch()
    swept()
    second = api.get("/projects?page=2&page_size=9").json()
    assert ([each["name"] for each in second["projects"]], second["page_count"]) == (["app-9", "Zebra"], 2)
    matches = {"zEBRA": 1, "stripes": 1, "code/app": 10, "a_p": 0, "cod": 0}
    assert {words: api.get(f"/projects?q={words}").json()["total"] for words in matches} == matches
    assert api.get("/projects?page_size=10").status_code == 400
    rows = [item for item in api.get("/today").json()["items"] if item["section"] == "at_risk"]
    assert (rows[0]["title"], rows[0]["reasons"]) == (
        "Zebra",
        ["1 uncommitted change (new.txt)", "1 commit on no remote (stripes)", ANY],
    )
    assert (len(rows), rows[-1]["reasons"]) == (6, ["6 with uncommitted changes"])
    api.put("/projects/app-7/favourite")
    assert next(iter(swept())) == "app-7"
    assert not api.delete("/projects/app-7/favourite").json()["is_favourite"]


def test_two_projects_of_one_name_go_by_their_ids(user, api, repo, seeded):
    twin = fleet.clone(seeded, user.user_home / "home" / "app")
    api.post("/watch-paths", json={"path": str(twin.parent)})
    ids = {each["path"]: each["id"] for each in api.get("/projects").json()["projects"]}
    refused = api.get("/projects/app")
    assert (refused.status_code, refused.json()["code"]) == (409, "PROJECT_AMBIGUOUS")
    assert all(each in refused.json()["error"] for each in (ids[str(repo)], ids[str(twin)]))
    assert api.get(f"/projects/{ids[str(twin)]}").json()["path"] == str(twin)
    assert api.get("/projects/none/git-status").json()["code"] == "PROJECT_NOT_FOUND"


def test_a_name_lists_the_folders_again_only_when_it_has_come_gone_or_doubled(
    user, api, repo, seeded, monkeypatch
):
    (other := user.user_home / "other").mkdir()
    api.post("/watch-paths", json={"path": str(other)})
    listings, update = [], discovery.update
    monkeypatch.setattr(discovery, "update", lambda profile: listings.append(update(profile)))
    assert (api.get("/projects/app/commits").status_code, listings) == (200, [])
    twin = fleet.clone(seeded, other / "app")
    assert api.get("/projects/app/commits").json()["code"] == "PROJECT_AMBIGUOUS"
    shutil.rmtree(repo)
    assert api.get("/projects/app").json()["path"] == str(twin)
    shutil.rmtree(twin)
    assert api.get("/projects/app").json()["code"] == "PROJECT_NOT_FOUND"


def test_learning_the_branch_looks_at_no_file(api, repo, post, started):
    git(repo, "switch", "-c", "side")
    git(repo, "tag", "side")
    listed = api.get("/projects/app/worktrees/branches").json()
    assert (
        [each["name"] for each in listed["branches"] if each["is_current"]]
        == [listed["current_branch"]]
        == ["side"]
    )
    assert (post("git/fetch")["success"], post("git-push")["message"]) == (
        True,
        "Pushed side to origin/side.",
    )
    # One after each write, for the card.
    assert started.count(("app", "status")) == 2
    git(repo, "switch", "--detach")
    assert api.get("/projects/app/worktrees/branches").json()["current_branch"] == ""


def test_a_repeated_sweep_runs_only_status_and_still_sees_every_change(repo, swept, started, monkeypatch):
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 0)
    swept()
    started.clear()
    (repo / "app.py").write_text("edited")
    assert (risks(swept()["app"]), started) == (["1 uncommitted change"], [("app", "status")])
    for change, field, expected in (
        (("stash",), "stash_count", 1),
        (("branch", "deep/er/side", "stash@{0}"), "unpushed_branch_count", 1),
        (("push", "origin", "deep/er/side"), "unpushed_count", 0),
        (("stash", "drop"), "stash_count", 0),
        (
            ("remote", "set-url", "origin", "git@example.com:me/app.git"),
            "remote_url",
            "https://example.com/me/app",
        ),
    ):
        git(repo, *change)
        assert swept()["app"][field] == expected


def test_an_old_list_comes_at_once_and_refreshes_behind(user, api, repo, swept):
    swept()
    (repo / "new.txt").touch()
    sql(user.data / "projects.db", "UPDATE sweep SET started_at = started_at - 3600")
    assert api.get("/projects").json()["refreshing"]
    deadline = time.monotonic() + 30
    while (listed := api.get("/projects").json())["refreshing"] and time.monotonic() < deadline:
        time.sleep(0.02)
    assert listed["projects"][0]["is_dirty"]


def test_a_hung_or_broken_repository_costs_only_its_own_card(api, code, clone, swept, monkeypatch):
    monkeypatch.setattr(scan, "STATUS_SECONDS", 1)
    clone("fine")
    ((hung := clone("hung")) / ".git" / "config").unlink()
    os.mkfifo(hung / ".git" / "config")
    git(code, "init")
    shutil.rmtree(clone("broken") / ".git" / "objects")
    found = swept()
    assert (found["fine"]["error"], found["fine"]["current_branch"]) == (None, "main")
    assert "was stopped" in found["hung"]["error"]
    assert "not a git repository" in found["broken"]["error"]
    assert len(api.get("/today").json()["errors"]) == 2


def test_one_docker_call_marks_running_stacks(user, clone, swept, monkeypatch):
    (clone("stopped") / "compose.dev.yaml").touch()
    line = json.dumps(
        [str(clone("shop") / "deploy"), "0.0.0.0:8080->80/tcp, [::]:8080->80/tcp, :90-91->1-2/tcp, 5432/tcp"]
    )
    clone("shop-two")
    assert not swept()["shop"]["docker_available"]
    (user.user_home / "stacks").write_text(f'{line}\n["", ""]\nnoise\n')
    docker = fleet.program(user.user_home / "bin" / "docker", 'echo >> "$HOME/calls"; cat "$HOME/stacks"')
    monkeypatch.setenv("PATH", f"{docker.parent}{os.pathsep}{os.environ['PATH']}")
    seen = {
        name: (each["has_docker"], each["docker_running"], each["docker_ports"])
        for name, each in swept().items()
    }
    assert seen == {
        "shop": (True, True, [90, 91, 8080]),
        "stopped": (True, False, []),
        "shop-two": (False, False, []),
    }
    assert (user.user_home / "calls").read_text() == "\n"


@pytest.mark.parametrize("is_on", [True, False])
def test_watched_repositories_feed_pickup(user, api, repo, swept, is_on):
    (repo / "new.txt").touch()
    swept()
    user.switch("projects", is_on)
    assert ["app" in card["title"] for card in api.get("/pickup").json()["cards"]] == [True] * is_on
