"""Project Manager's watch paths, Pickup's settings, and Study Tree's data."""

import pytest

from tests.install import old

USUAL = ["health", "medical", "finance", "nutrition", "inbox"]


@pytest.fixture
def watched(api):
    return lambda: api.get("/watch-paths?include_disabled=true").json()["watch_paths"]


@pytest.fixture
def stored(api):
    return lambda: api.get("/pickup/settings").json()["settings"]


def test_with_nothing_to_import_nothing_is_written(user, command):
    assert "No data" in command("import").words
    assert not user.data.exists()


def test_watch_paths_come_from_all_three_places_once(user, command, api, watched, monkeypatch):
    home = user.user_home
    repository = user.repo("one")
    user.repo("code/app")
    (home / "alias").symlink_to(home / "code")
    monkeypatch.setenv("PROJECT_MANAGER_DB", "~/named.db")
    old.watch_paths(home / "named.db", {"path": repository, "type": "single_repo", "label": "Mine"})
    old.watch_paths(
        old.projects_path(user.root),
        {"path": home / "unplugged", "sort_order": 2},
        {"path": f"{home}/code/", "sort_order": 1},
        {"path": home / "off", "enabled": 0},
        {"path": "/etc"},
    )
    first_release = user.profile("coder") / "plugins" / "project-manager" / "dashboard" / "project-manager.db"
    old.watch_paths(first_release, {"path": home / "alias"}, {"path": home / "work"}, has_order=False)
    before = old.snapshot(first_release.parent)

    assert "5 watch paths to import" in command("import", "--dry-run").words
    assert watched() == []
    done = command("import")
    assert (done.status, "/etc is a system or key folder" in done.words) == (1, True)
    assert old.snapshot(first_release.parent) == before
    assert [(each["path"].removeprefix(f"{home}/"), each["enabled"]) for each in watched()] == [
        ("one", True), ("code", True), ("unplugged", True), ("work", True), ("off", False),
    ]  # fmt: skip
    assert (watched()[0]["type"], watched()[0]["label"]) == ("single_repo", "Mine")
    assert api.post("/projects/refresh").json()["count"] == 2

    api.delete(f"/watch-paths/{watched()[1]['id']}")
    api.patch(f"/watch-paths/{watched()[0]['id']}", json={"label": "Renamed"})
    after = watched()
    command("import")
    assert watched() == after


def test_a_named_database_that_is_missing_is_not_passed_over(command, monkeypatch):
    monkeypatch.setenv("PROJECT_MANAGER_DB", "~/mistyped.db")
    done = command("import")
    assert (done.status, "Cannot read ~/mistyped.db" in done.words) == (1, True)


def test_exclusions_are_joined_and_consent_is_asked_again(user, command, api, stored):
    old.pickup(user.root, exclude=["acme", "~/tax"], max_cards=5, include_files=True, skip_sessions=["s1"])
    coder = user.profile("coder")
    old.pickup(coder, max_cards=2, max_files=0, include_files=False, exclude_profiles=["gone"], colour="red")
    before = old.snapshot(coder / "pickup")
    done = command("import")
    assert (done.status, old.snapshot(coder / "pickup")) == (0, before)
    assert "differ on max_cards" in done.words
    assert "“colour”" in done.words
    wanted = {
        "exclude": ["acme", "~/tax", *USUAL], "exclude_profiles": ["gone"], "skip_sessions": ["s1"],
        "max_cards": 5, "max_files": 0, "include_files": False,
    }  # fmt: skip
    assert {key: stored()[key] for key in wanted} == wanted
    assert api.get("/pickup/status").json()["consent"]["given"] is False

    api.put("/pickup/settings", json={"exclude": ["mine"], "max_cards": 3, "skip_sessions": []})
    after = stored()
    assert "Nothing new" in command("import").words
    assert stored() == after
    old.pickup(user.root, exclude=["acme", "later"])
    command("import")
    assert stored()["exclude"] == ["mine", "later"]


@pytest.mark.parametrize("theirs", [["acme"], [], USUAL])
@pytest.mark.parametrize("is_consented", [False, True])
def test_default_exclusions_give_way_only_before_consent(
    user, command, as_json, stored, theirs, is_consented
):
    if is_consented:
        command("pickup", "consent", "--yes")
    old.pickup(user.root, exclude=theirs)
    for _ in range(2):
        command("import")
        assert set(stored()["exclude"]) == {*theirs, *USUAL * is_consented}
    assert as_json("import", "--dry-run")["added"] == 0


def test_a_setting_of_our_own_stays(user, command, stored):
    command("pickup", "set", "max_cards", "3")
    old.pickup(user.root, max_cards=9)
    assert "Your own max_cards stays" in command("import").words
    assert stored()["max_cards"] == 3


def test_a_bad_value_costs_no_exclusion(user, command, stored):
    many = [f"word{number}" for number in range(100)]
    old.pickup(user.root, exclude=["acme", 7], skip_sessions="s1", max_cards=True, agent_identities=many)
    old.pickup(user.profile("coder"), agent_identities=["one too many"])
    done = command("import")
    assert done.status == 1
    for words in ("value of exclude", "value of max_cards", "“one too many” is left out"):
        assert words in done.words
    assert [stored()[key] for key in ("exclude", "skip_sessions", "max_cards")] == [
        [*USUAL, "acme"],
        ["s1"],
        3,
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_that_an_editor_saved_again(user, command, stored, encoding):
    old.pickup(user.root).write_text('{\r\n"settings": {"exclude": ["Müller"]}\r\n}\r\n', encoding=encoding)
    command("import")
    assert stored()["exclude"] == ["Müller"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"settings":\n', "line 2"),
        (b'{"a": "\xfc"}', "not UTF-8"),
        (b"[]", "object"),
        (b"[" * 100_000, "JSON"),
    ],
    ids=["cut off", "Windows-1252", "a list", "deep"],
)
def test_unreadable_settings_are_named_and_tried_again(user, command, stored, content, cause):
    old.pickup(user.root).write_bytes(content)
    old.pickup(user.profile("coder"), exclude=["acme"])
    done = command("import")
    assert (done.status, cause in done.words, "Check your exclusions" in done.words) == (1, True, True)
    old.pickup(user.root, exclude=["tax"])
    assert command("import").status == 0
    assert stored()["exclude"] == [*USUAL, "acme", "tax"]


def test_study_trees_data_is_found_and_left(user, command, api):
    folder = user.profile("coder") / "plugin-data" / "study-tree"
    folder.mkdir(parents=True)
    (folder / "data.db").write_text("Unknown")
    before = old.snapshot(folder)
    done = command("import")
    assert (done.status, "found and left" in done.words, old.snapshot(folder)) == (0, True, before)
    assert "import" not in api.get("/first-run").json()["steps"]


def test_the_first_run_lists_what_is_left_to_do(user, api, as_json):
    def steps():
        return api.get("/first-run").json()["steps"]

    assert steps() == ["watch", "consent"]
    assert not user.data.exists()
    old.watch_paths(old.projects_path(user.root), {"path": user.user_home / "code"})
    assert steps() == ["import", "watch", "consent"]
    assert api.get("/imports/preview").json() == as_json("import", "--dry-run")
    assert api.post("/imports").json()["added"] == 1
    assert steps() == ["consent"]
    assert api.post("/first-run/finish").json() == {"finished": True, "steps": [], "replaced": []}
    assert api.post("/first-run/restore").json()["steps"] == ["consent"]
    user.switch("pickup", False)
    assert steps() == []


def test_the_first_run_keeps_the_import_until_nothing_fails(user, api):
    old.pickup(user.root).write_text("{oops")
    api.post("/imports").raise_for_status()
    assert "import" in api.get("/first-run").json()["steps"]
    old.pickup(user.root, exclude=["acme"])
    assert "import" in api.get("/first-run").json()["steps"]
    api.post("/imports").raise_for_status()
    assert "import" not in api.get("/first-run").json()["steps"]
