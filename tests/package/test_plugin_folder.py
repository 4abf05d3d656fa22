"""What newer Hermes checks when it installs or validates a plugin. 0.19.0 checks none of it."""

import json
import subprocess
import sys
import tomllib
from collections import defaultdict

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

import loose_ends
from loose_ends.core import VERSION
from loose_ends.wiring import api, today
from tests.rig import scenario
from tests.rig.install import CHECKOUT, PACKAGE
from tests.rig.scanner import findings

MANIFEST = scenario.load(PACKAGE / "plugin.yaml")


class RecordingContext:
    """Like the context of `hermes plugins validate`: it has no `llm` or `state`."""

    def __init__(self):
        self.registered = defaultdict(list)

    def __getattr__(self, name):
        if not name.startswith("register_"):
            raise AttributeError(name)
        return lambda *given, **named: self.registered[name].append(given[0] if given else named["name"])


def registered():
    loose_ends.register(context := RecordingContext())
    return context.registered


def test_the_manifest_declares_just_what_is_registered(user, monkeypatch):
    from hermes_cli import plugins

    assert set(MANIFEST["provides_hooks"]) - set(registered()["register_hook"]) == {"on_kanban_dispatch_tick"}
    monkeypatch.setattr(plugins, "VALID_HOOKS", {*plugins.VALID_HOOKS, "on_kanban_dispatch_tick"})
    found = registered()
    for declared, method in (("tools", "tool"), ("hooks", "hook"), ("middleware", "middleware")):
        assert sorted(MANIFEST[f"provides_{declared}"]) == sorted(set(found[f"register_{method}"]))
    assert found["register_cli_command"] == found["register_command"] == ["loose-ends", "corkboard"]
    assert found["register_system_prompt_section"] == ["loose-ends.corkboard", "loose-ends.study"]
    assert set(MANIFEST["config_schema"]) == {
        *today.SOURCES,
        "retention_days",
        "dns_server",
        "pending_review",
    }


def test_a_feature_that_is_off_registers_nothing(user):
    for feature in today.SOURCES:
        user.switch(feature, False)
    assert registered() == {
        "register_cli_command": ["loose-ends"],
        "register_command": ["loose-ends"],
        "register_tool": ["loose_ends"],
    }


def test_an_enabled_older_plugin_keeps_its_names(user):
    older = ["corkboard", "project-manager", "study-tree"]
    for name in older:
        (user.root / "plugins" / name).mkdir(parents=True)
        (user.root / "plugins" / name / "plugin.yaml").write_text(f"name: {name}\n")
    assert "list_projects" in registered()["register_tool"]
    (user.root / "config.yaml").write_text(json.dumps({"plugins": {"enabled": older}}))
    assert {name for names in registered().values() for name in names} == {"loose-ends", "loose_ends"}


def test_names_and_versions_agree():
    dashboard = json.loads((PACKAGE / "dashboard" / "manifest.json").read_text())
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert {(each["name"], each["version"]) for each in (MANIFEST, dashboard, project)} == {
        ("loose-ends", VERSION)
    }
    assert all((PACKAGE / "dashboard" / dashboard[key]).is_file() for key in ("entry", "css", "api"))


def test_the_install_scanner_finds_nothing():
    assert findings(PACKAGE) == []


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.py", b"run('sudo ls')"),
        ("a.py", b"BLOCKED = ['~/.ssh']"),
        ("a.js", b"// ../../../x"),
        ("README.md", "a\u200bb".encode()),
        ("README.md", b"It reads os.environ"),
        ("package.json", b"{}"),
        ("a.png", b"\x89PNG\0"),
    ],
)
def test_the_scanner_check_can_fail(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert findings(tmp_path)


def test_loading_imports_nothing_heavy_and_commands_need_no_web_framework(user):
    script = """
import sys, unittest.mock, loose_ends
def loaded(): print(sorted({"fastapi", "pydantic", "rich", "sqlite3"} & set(sys.modules)))
loose_ends.register(unittest.mock.Mock())
from loose_ends.wiring import cli
arguments = cli.standalone_parser().parse_args([])
loaded(); cli.run(arguments); loaded()
"""
    lines = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert (lines[0], lines[-1]) == ("[]", "['sqlite3']")


def test_routes_follow_a_host_that_switches_profile_for_each_request(user):
    """Later Hermes answers `?profile=` by setting the home in a context variable."""
    from hermes_constants import set_hermes_home_override

    app = FastAPI()
    app.include_router(api.router)

    async def in_coder(scope, receive, send):
        set_hermes_home_override(str(user.profile("coder")))
        await app(scope, receive, send)

    TestClient(in_coder).post("/pickup/consent?profile=coder", json={"accepted": True})
    statuses = [TestClient(app).get(f"/pickup/status?owner={name}").json() for name in ("default", "coder")]
    assert [status["consent"]["given"] for status in statuses] == [False, True]


def test_no_route_blocks_the_event_loop_or_takes_a_name_that_hermes_keeps():
    app = FastAPI()
    app.include_router(api.router)
    operations = [each for methods in app.openapi()["paths"].values() for each in methods.values()]
    names = {parameter["name"] for each in operations for parameter in each.get("parameters", [])}
    assert "owner" in names
    assert not names & {"profile", "token", "ticket", "internal", "attach"}
    assert {path.name for path in PACKAGE.rglob("*.py") if "async def" in path.read_text()} == {
        "web.py",
        "server.py",
    }
