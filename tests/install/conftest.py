import importlib.util
import io
import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from loose_ends.hermes.host import launcher
from tests.rig import scenario


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    # To enable a plugin, Hermes parses the manifests of all its own, twice.
    monkeypatch.setenv("HERMES_BUNDLED_PLUGINS", str(tmp_path / "none"))


def _select_without_downloading(*, plugins, **_):
    """Later Hermes has its package manager write the lists, after it has fetched a Python of its own."""
    chosen = plugins.data
    path = Path(chosen["home"]) / "config.yaml"
    config = scenario.load(path) or {}
    config["plugins"] = (config.get("plugins") or {}) | {key: chosen[key] for key in ("enabled", "disabled")}
    path.write_text(json.dumps(config))


@pytest.fixture
def starts(user, monkeypatch):
    """Runs Hermes's own command functions in this process, which spares each a start. Lists the calls."""
    from hermes_cli import config, plugins_cmd

    calls = []
    commands = {
        "enable": lambda name: plugins_cmd.cmd_enable(name, False),
        "disable": plugins_cmd.cmd_disable,
        "set": config.set_config_value,
    }

    def run(arguments, settings, timeout):
        _, verb, *rest = arguments[2:] if arguments[0] == "-p" else arguments
        calls.append(f"{verb} {os.path.basename(settings['HERMES_HOME'])}")  # noqa: PTH119
        with monkeypatch.context() as inside, redirect_stdout(io.StringIO()):
            inside.setenv("HERMES_HOME", settings["HERMES_HOME"])
            commands[verb](*rest)

    monkeypatch.setattr(launcher, "run_quietly", run)
    if importlib.util.find_spec("pm"):
        monkeypatch.setattr("pm.client.sync_venv", _select_without_downloading)
    return calls


@pytest.fixture
def without_hermes(monkeypatch):
    monkeypatch.setattr(launcher, "is_importable", lambda: False)
    monkeypatch.setenv("LOOSE_ENDS_HERMES", "/no/such/hermes")


@pytest.fixture
def as_json(command):
    return lambda *arguments: json.loads(command(*arguments, "--json").out)


@pytest.fixture
def types(monkeypatch, capsys):
    """Puts the command on a terminal, where these lines are typed."""

    def at_the_terminal(text):
        keys = io.StringIO(text)
        keys.isatty = lambda: True
        monkeypatch.setattr(sys, "stdin", keys)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)

    return at_the_terminal
