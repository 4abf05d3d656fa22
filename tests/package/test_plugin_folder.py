"""The folder that Hermes installs: what it declares, what it registers, and what Hermes makes of it."""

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
from loose_ends.wiring import api
from loose_ends.wiring.sources import SOURCES
from tests.rig import scenario
from tests.rig.host import IS_OLDEST, only_current
from tests.rig.install import CHECKOUT, PACKAGE

pytestmark = pytest.mark.every_hermes
MANIFEST = scenario.load(PACKAGE / "plugin.yaml")


class RecordingContext:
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
    import hermes_cli.plugins  # noqa: F401 (it says which hooks exist)

    found = registered()
    monkeypatch.setenv("HERMES_KANBAN_TASK", "t_1")
    in_worker = set(registered()["register_hook"]) - set(found["register_hook"])
    assert "on_session_start" in in_worker and in_worker <= set(MANIFEST["provides_hooks"])
    later = {"on_kanban_dispatch_tick", "on_human_input_request", "on_human_input_resolved"}
    older = {
        "llm_request",
        "pre_approval_request",
        "post_approval_response",
        "pre_tool_call",
        "post_tool_call",
    }
    unused = in_worker | (later if IS_OLDEST else older)
    for declared, method in (("tools", "tool"), ("hooks", "hook"), ("middleware", "middleware")):
        assert set(MANIFEST[f"provides_{declared}"]) - unused == set(found[f"register_{method}"])
    assert found["register_cli_command"] == ["loose-ends", "corkboard"]
    assert found["register_command"] == ["loose-ends", "le", "corkboard"]
    assert found["register_system_prompt_section"] == ["loose-ends.corkboard", "loose-ends.study"]
    assert set(MANIFEST["config_schema"]) == {
        *(source.name for source in SOURCES),
        "retention_days",
        "dns_server",
        "pending_review",
        "share_chat_titles",
    }


def test_a_feature_that_is_off_registers_nothing(user):
    for source in SOURCES:
        user.switch(source.name, False)
    assert registered() == {
        "register_cli_command": ["loose-ends"],
        "register_command": ["loose-ends", "le"],
        "register_hook": ["pre_gateway_dispatch"],
        "register_tool": ["loose_ends"],
    }


def test_an_enabled_older_plugin_keeps_its_names(user):
    older = ["corkboard", "project-manager", "study-tree"]
    for name in older:
        (user.root / "plugins" / name).mkdir(parents=True)
        (user.root / "plugins" / name / "plugin.yaml").write_text(f"name: {name}\n")
    assert "list_projects" in registered()["register_tool"]
    (user.root / "config.yaml").write_text(json.dumps({"plugins": {"enabled": older}}))
    user.switch("activity", False)
    assert {name for names in registered().values() for name in names} == {
        "loose-ends",
        "le",
        "loose_ends",
        "pre_gateway_dispatch",
    }


def test_names_and_versions_agree():
    dashboard = json.loads((PACKAGE / "dashboard" / "manifest.json").read_text())
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    assert {(each["name"], each["version"]) for each in (MANIFEST, dashboard, project)} == {
        ("loose-ends", VERSION)
    }
    assert all((PACKAGE / "dashboard" / dashboard[key]).is_file() for key in ("entry", "css", "api"))


@only_current
def test_hermes_finds_it_safe_valid_and_loadable(user):
    report = user.hermes("plugins", "validate", str(PACKAGE)).stdout
    assert "security scan — safe" in report
    assert "stays inside the plugin SDK surface" in report
    assert "registration passed" in user.hermes("plugins", "doctor", str(PACKAGE), "--ci").stdout


def test_the_documented_install_needs_no_force(user):
    done = user.hermes("plugins", "install", user.plugin_source(), "--enable", check=False)
    if IS_OLDEST:
        assert "Nothing is waiting" in user.hermes("loose-ends").stdout
    else:
        # Past the scan, Hermes's package manager wants the internet.
        assert "was not published: python: install failed: download" in " ".join(done.stdout.split())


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


@only_current
def test_routes_follow_the_profile_that_a_request_names(live):
    api = live.server.api
    assert [api.get("/about", params={"profile": name}).json()["owner"] for name in ("coder", "default")] == [
        "coder",
        "default",
    ]


def test_mounting_the_routes_builds_none_and_a_request_only_its_own(user):
    app = FastAPI(openapi_url=None)
    app.include_router(api.router)
    assert TestClient(app).get("/about").json()["version"] == VERSION
    assert [route.path for route in app.routes if "dependant" in vars(route)] == ["/about"]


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
