import json
import re
import shutil
import subprocess
import sys

import pytest

from loose_ends.core import VERSION
from loose_ends.hermes import homes
from loose_ends.install import databases, replaced
from tests.install import old
from tests.rig.host import IS_OLDEST
from tests.rig.install import PACKAGE
from tests.rig.kanban import Board
from tests.rig.user import sql


@pytest.fixture
def healthy(user, command, starts):
    user.profile("coder")
    command("setup", "--all-profiles")
    command("corkboard", "add", "Call the bank")
    return user


@pytest.fixture
def problems(command):
    def find():
        done = command("doctor", "--json")
        found = [each for each in json.loads(done.out)["findings"] if each["state"] == "problem"]
        assert done.status == bool(found)
        assert all(each["fix"] for each in found)
        return {each["subject"]: f"{each['detail']} {each['fix']}" for each in found}

    return find


def test_a_sound_install(healthy, command, as_json):
    before = old.snapshot(healthy.root / "plugins")
    done = command("doctor")
    assert done.status == 0
    assert f"default copy yes {VERSION} coder link yes {VERSION}" in done.words
    subjects = list(dict.fromkeys(each["subject"] for each in as_json("doctor")["findings"]))
    assert subjects == [
        "Hermes", "Data", "corkboard.db", "install.db", "rows.db", "git", "DNS", "Docker", "Desktop",
        "Old plugins",
    ]  # fmt: skip
    assert old.snapshot(healthy.root / "plugins") == before


def test_it_names_hermess_version_and_what_that_lacks(healthy, as_json, problems, monkeypatch):
    import hermes_cli.plugins

    version, *lacks = (each for each in as_json("doctor")["findings"] if each["subject"] == "Hermes")
    assert version["detail"] == hermes_cli.__version__
    assert [each["state"] for each in lacks] == ["note"] * (5 if IS_OLDEST else 2)
    if not IS_OLDEST:
        assert lacks[0]["fix"].endswith("config set plugins.entries.loose-ends.allow_gateway_injection true")
    monkeypatch.setattr(hermes_cli.plugins, "VALID_HOOKS", hermes_cli.plugins.VALID_HOOKS - {"pre_llm_call"})
    assert "lacks the hook pre_llm_call. Answers to pins" in problems()["Hermes"]
    monkeypatch.delattr("plugins.kanban.dashboard.plugin_api._set_status_direct")
    assert "name _set_status_direct. Request changes cannot" in problems()["Hermes"]


def test_chats_and_boards_that_today_cannot_read_are_problems(healthy, problems):
    healthy.open_chat("Work", profile="coder")
    (board := Board(healthy.root)).create()
    assert problems() == {}
    sql(healthy.home("coder") / "state.db", "ALTER TABLE sessions RENAME COLUMN cwd TO folder")
    sql(board.path, "ALTER TABLE task_events RENAME TO history")
    found = problems()
    assert "no column sessions.cwd" in found["Chats of coder"]
    assert "no such table: task_events" in found["Kanban"]


def test_what_is_wrong_in_profiles_is_mended_by_the_fix(healthy, command, problems):
    user = healthy
    user.profile("new")
    old.configure(user.home("coder"), enabled=[])
    (user.root / "plugins" / "loose-ends" / "core" / "text.py").unlink()
    old.plugin(user.profile("stale"), "loose-ends").joinpath("plugin.yaml").write_text("version: 0.0.9\n")
    old.configure(user.home("stale"), enabled=["loose-ends"])
    found = problems()
    assert list(found) == ["default", "coder", "new", "stale"]
    assert "core/text.py" in found["default"]
    assert "not enabled" in found["coder"]
    assert found["new"].endswith("hermes -p default loose-ends setup --all-profiles")
    assert f"0.0.9, not {VERSION}" in found["stale"]
    command("setup", "--all-profiles")
    assert problems() == {}

    old.configure(user.home("coder"), disabled=["loose-ends"])
    assert problems() == {}
    user.switch("pickup", "perhaps")
    (user.home("new") / "config.yaml").write_text("model: [oops")
    found = problems()
    assert "must be true or false" in found["default"]
    assert "not valid YAML" in found["new"]


@pytest.mark.parametrize("key", ["retention_days", "pending_review", "dns_server"])
def test_a_shared_setting_that_cannot_be_used_is_a_problem(healthy, problems, key):
    healthy.switch(key, "very soon")
    assert key in problems()["default"]


def test_old_data_that_cannot_be_imported_is_named(user, command):
    old.pickup(user.root).write_text("{oops")
    assert "Old data: Some of Pickup's cannot be imported." in command("doctor").words


def test_every_database_is_checked_and_none_is_changed(healthy, problems):
    data = healthy.data
    sql(data / "corkboard.db", "PRAGMA user_version = 99")
    (data / "pickup.db").write_text("Not a database. " * 20)
    sql(data / "later.db", "CREATE TABLE t (a); CREATE INDEX i ON t (a); INSERT INTO t VALUES ('needle')")
    (data / "later.db").write_bytes((data / "later.db").read_bytes().replace(b"needle", b"noodle", 1))
    data.chmod(0o755)
    before = {path: path.read_bytes() for path in data.glob("*.db")}
    found = problems()
    assert list(found) == ["Data", "corkboard.db", "later.db", "pickup.db"]
    assert "chmod 700" in found["Data"]
    assert "newer Loose Ends" in found["corkboard.db"]
    assert "damaged" in found["later.db"]
    assert "damaged" in found["pickup.db"]
    assert {path: path.read_bytes() for path in data.glob("*.db")} == before


def test_doctor_knows_every_database_of_the_package():
    declared = sum(path.read_text().count("= Database(") for path in PACKAGE.rglob("*.py"))
    assert len({each.name for each in databases.KNOWN}) == declared, "add it to databases.KNOWN"


def test_missing_programs_are_problems_only_where_they_are_needed(
    healthy, command, problems, tmp_path, monkeypatch, without_hermes
):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert list(problems()) == ["Hermes", "git"]
    command("corkboard", "add", "Move the domain", "--check-dns", "example.com=ns.example.net")
    (tmp_path / "git").write_text("#!/bin/sh\necho git version 2.17.1\n")
    (tmp_path / "git").chmod(0o755)
    found = problems()
    assert "2.17.1 is too old" in found["git"]
    assert "1 pin cannot clear" in found["DNS"]


def test_a_desktop_half_that_was_placed_by_hand_blocks_updates(healthy, as_json, problems):
    taken = shutil.copytree(PACKAGE / "desktop", healthy.root / "desktop-plugins" / "loose-ends")
    assert {each["subject"]: each["state"] for each in as_json("doctor")["findings"]}["Desktop"] == "ok"
    (taken / "plugin.js").write_text("// Older")
    assert "by hand" in problems()["Desktop"]
    (taken / ".hermes-package.json").write_text("{}")
    assert problems() == {}


def test_a_replaced_plugin_counts_only_where_hermes_would_load_it(healthy, problems):
    coder = healthy.home("coder")
    old.plugin(coder, "corkboard", folder="hermes-corkboard")
    old.plugin(coder, "study-tree")
    old.plugin(coder, "hermes-pickup")
    names = ["loose-ends", "corkboard", "study-tree", "project-manager"]
    old.configure(coder, enabled=names, disabled=["study-tree"])
    assert [replaced.enabled(homes.resolve(name)) for name in ("default", "coder")] == [[], ["corkboard"]]
    found = problems()
    assert list(found) == ["corkboard"]
    assert "leaves the corkboard tool" in found["corkboard"]
    assert found["corkboard"].endswith("hermes -p coder plugins disable corkboard")

    (coder / "config.yaml").write_text("plugins: {enabled: [corkboard]}\nplugins: {enabled: [study-tree]}\n")
    assert replaced.enabled(homes.resolve("coder")) == ["study-tree"]
    (coder / "config.yaml").write_text("plugins: [oops")
    assert replaced.enabled(homes.resolve("coder")) == []


def test_asking_about_replaced_plugins_loads_nothing_heavy_inside_hermes(user):
    old.plugin(user.root, "corkboard")
    script = """
import sys, hermes_cli.config
before = set(sys.modules)
from loose_ends.hermes import homes
from loose_ends.install import replaced
print(replaced.enabled(homes.current()), {"ruamel.yaml", "sqlite3", "rich"} & set(sys.modules) - before)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[] set()\n"
    # Only then is a manifest parsed.
    old.configure(user.root, enabled=["corkboard"])
    # Later Hermes has loaded the parser already.
    loaded = {"ruamel.yaml"} if IS_OLDEST else set()
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == f"['corkboard'] {loaded}\n"


def test_this_hermes_has_every_private_name_that_we_use_and_all_are_listed(user):
    script = "import tui_gateway.server, sys; from loose_ends import private_names; "
    script += f"print(list(private_names.missing(is_later={not IS_OLDEST})), file=sys.stderr)"
    assert user.run(sys.executable, "-c", script).stderr.splitlines()[-1] == "[]"
    sources = "".join(path.read_text() for path in [*PACKAGE.glob("*.py"), *PACKAGE.glob("hermes/**/*.py")])
    assert re.findall(r'(?:getattr|hasattr|find)\([^\n(]*, "_[a-zA-Z]\w*"', sources) == []
