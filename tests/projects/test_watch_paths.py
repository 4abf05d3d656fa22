import os
from contextlib import closing

import pytest

from loose_ends.hermes import homes
from loose_ends.projects.watching import watch
from tests.rig import fleet
from tests.rig.repos import git


def add(api, path, **more):
    return api.post("/watch-paths", json={"path": str(path), **more})


def test_nothing_is_scanned_or_stored_unasked(user, api, command):
    user.repo("code/app")
    assert api.get("/projects").json()["total"] == api.get("/watch-paths").json()["total"] == 0
    assert "watch add" in command("projects").out
    assert not (user.data / "projects.db").exists()


def test_adding_scans_and_the_order_of_watch_paths_is_the_order_of_projects(user, api, seeded):
    fleet.clone(seeded, user.user_home / "work" / "one")
    fleet.clone(seeded, user.user_home / "work" / "deep" / "unseen")
    single = fleet.clone(seeded, user.user_home / "other" / "two")
    work = add(api, ' "~/work/" ', type="scan_root", label="Work").json()
    other = add(api, single).json()
    assert (work["label"], work["project_count"], other["type"]) == ("Work", 1, "single_repo")

    def listed():
        return [(each["name"], each["current_branch"]) for each in api.get("/projects").json()["projects"]]

    assert listed() == [("one", "main"), ("two", "main")]
    assert api.post("/watch-paths/reorder", json={"ids": [other["id"]]}).json()["reordered"]
    assert listed() == [("two", "main"), ("one", "main")]
    renamed = api.patch(f"/watch-paths/{work['id']}", json={"label": " Job "}).json()
    assert renamed == {"renamed": True, "id": work["id"], "label": "Job"}
    api.patch(f"/watch-paths/{work['id']}", json={"label": None}).raise_for_status()
    assert [each["label"] for each in api.get("/watch-paths").json()["watch_paths"]] == [None, None]
    assert api.delete(f"/watch-paths/{other['id']}").json() == {"deleted": True, "id": other["id"]}
    assert listed() == [("one", "main")]
    assert (single / "app.py").exists()


def test_adding_scans_only_what_is_new(user, api, seeded, repo, swept, started):
    swept()
    scanned_at = api.get("/projects").json()["scanned_at"]
    started.clear()
    add(api, fleet.clone(seeded, user.user_home / "new"))
    listed = api.get("/projects").json()
    assert [each["current_branch"] for each in listed["projects"]] == ["main", "main"]
    assert {folder for folder, _ in started} == {"new"}
    assert (listed["scanned_at"], listed["refreshing"]) == (scanned_at, False)


def test_one_that_was_imported_switched_off_comes_on_when_it_is_added(user, api, command, seeded):
    old = fleet.clone(seeded, user.user_home / "old" / "app").parent
    watch_id = watch.remember(homes.current(), old, "scan_root", "Old", enabled=False)
    assert "~/old Old switched off" in command("projects", "watch").words
    assert api.get("/projects").json()["total"] == 0
    again = add(api, old).json()
    assert [again.get(key) for key in ("id", "label", "enabled", "project_count")] == [
        watch_id,
        "Old",
        True,
        1,
    ]
    assert add(api, old).status_code == 409


def test_a_folder_is_removed_by_the_name_that_the_list_gives_it(code, command):
    assert "No repository was found" in command("projects").out
    assert "No repository was found" in command("projects", "fetch").out
    assert command("projects", "watch", "remove", "~/code").out == "No longer watching ~/code.\n"


@pytest.mark.parametrize(
    "path", ["/", "//etc", "/usr/lib", "/tmp/../proc", "~/.ssh", "~/.gnupg/x", "~/to-etc", "~/to-keys"]
)
def test_system_and_key_folders_are_blocked_also_through_links(user, api, path):
    (user.user_home / ".ssh").mkdir()
    (user.user_home / "to-etc").symlink_to("/etc")
    (user.user_home / "to-keys").symlink_to(user.user_home / ".ssh")
    response = add(api, path, type="scan_root")
    assert (response.status_code, response.json()["code"]) == (400, "PATH_BLOCKED")


def test_a_link_that_later_leads_into_a_key_folder_is_not_followed(user, api, seeded, code, swept):
    (code / "keys").symlink_to(fleet.clone(seeded, user.user_home / ".ssh" / "keys"))
    assert swept() == {}
    (code / "keys").unlink()
    code.rmdir()
    code.symlink_to(user.user_home / ".ssh")
    assert swept() == {}
    assert "system or key folder" in api.get("/projects").json()["watch_errors"][0]


def test_bad_input_is_refused_with_its_cause(user, api, code):
    (user.user_home / "twin").symlink_to(code)
    (user.user_home / "plain").mkdir()
    for response, status, cause in (
        (add(api, "code"), 400, "not a full path"),
        (add(api, "~/missing"), 400, "no folder"),
        (add(api, "~/a\0b"), 400, "control characters"),
        (add(api, "~/plain", type="single_repo"), 400, "not a git repository"),
        (add(api, "~/plain", type="deep"), 400, "scan_root"),
        (add(api, "~/twin"), 409, "watched already"),
        (api.patch("/watch-paths/1", json={"label": " "}), 400, "label"),
        (api.delete(f"/watch-paths/{10**30}"), 404, "No watch path"),
        (api.post("/watch-paths/reorder", json={"ids": [1, 7]}), 400, "must name watch paths"),
        (api.get("/watch-paths/suggest?prefix=/"), 400, "two characters"),
    ):
        assert (response.status_code, cause in response.json()["error"]) == (status, True), response.text


def test_suggestions_are_folders_and_never_links_or_blocked_ones(user, api):
    for name in ("Code", "cooking", ".config", ".ssh", *(f"many/{number}" for number in range(12))):
        (user.user_home / name).mkdir(parents=True)
    (user.user_home / "copy").symlink_to(user.user_home / "Code")
    (user.user_home / "coins.txt").touch()

    def suggested(prefix):
        return api.get("/watch-paths/suggest", params={"prefix": prefix}).json()["suggestions"]

    assert suggested("~/co") == ["~/Code", "~/cooking"]
    assert suggested("~/.s") == suggested("/etc/") == suggested("~/none/") == []
    assert len(suggested("~/many/")) == 10


def test_a_folder_that_cannot_be_listed_is_named_on_today(api, code, seeded, swept):
    fleet.clone(seeded, code / "fine")
    (code / "fine").rename(code / os.fsdecode(b"caf\xe9"))
    swept()
    assert r"caf\xe9 is not UTF-8" in api.get("/today").json()["errors"][0]["detail"]
    code.rename(code.with_name("moved"))
    swept()
    assert "No such file" in api.get("/today").json()["errors"][0]["detail"]


@pytest.mark.every_hermes
def test_the_folders_of_hermes_projects_and_of_recent_chats_are_offered(user, api, command):
    from hermes_cli import projects_db

    listed, _, alone = (user.repo(name) for name in ("work/api", "work/web", "notes"))
    git(alone, "worktree", "add", ".worktrees/card")
    with closing(projects_db.connect(user.profile("coder") / "projects.db")) as db:
        projects_db.create_project(db, name="API", folders=[str(listed), str(user.user_home / "gone")])
    for folder in (alone / ".worktrees" / "card", user.user_home, "/etc"):
        user.finished_chat(f"In {folder}", cwd=str(folder))

    def offers():
        found = api.get("/watch-paths/offers").json()["offers"]
        return [(each["label"], each["repositories"], each["origin"]) for each in found]

    assert offers() == [("~/work", 2, "projects"), ("~/work/api", 1, "projects"), ("~/notes", 1, "chats")]
    assert f"projects watch add '{alone}'" in command("projects").out
    api.post("/watch-paths", json={"path": "~/work"})
    assert offers() == [("~/notes", 1, "chats")]
