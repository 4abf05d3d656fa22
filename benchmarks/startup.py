"""What loading the plugin adds to the start of a `hermes` command."""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tests.rig.install import Install
from tests.rig.model import ScriptedModel

from .measure import Result

ROUNDS = 5
COMMANDS = (["loose-ends", "--version"], ["-z", "hi"], ["chat", "-Q", "-q", "hi"], ["tools", "list"])
# Runs the real command, and times the one call in which Hermes imports the plugin and calls `register`.
_TIMED_HERMES = """
import json, pathlib, sys, time
from hermes_cli import main, plugins

load = plugins.PluginManager._load_plugin

def timed(self, manifest):
    known, started = set(sys.modules), time.perf_counter()
    load(self, manifest)
    if manifest.name == "loose-ends":
        cost = {"seconds": time.perf_counter() - started, "modules": list(set(sys.modules) - known)}
        pathlib.Path("cost.json").write_text(json.dumps(cost))

plugins.PluginManager._load_plugin = timed
sys.argv[0] = "hermes"
main.main()
"""


def run(user_home: Path) -> Iterator[Result]:
    model = ScriptedModel(lambda request: "Hello.")
    install = Install(user_home, model.url)
    install.install_plugin()
    heavy: set[str] = set()
    for command in COMMANDS:
        ours, whole = [], []
        for _ in range(ROUNDS):
            started = time.perf_counter()
            install.run(sys.executable, "-c", _TIMED_HERMES, *command)
            whole.append(time.perf_counter() - started)
            cost = json.loads((user_home / "cost.json").read_text())
            (user_home / "cost.json").unlink()
            ours.append(cost["seconds"])
            heavy |= {"fastapi", "pydantic", "rich"} & set(cost["modules"])
        load, total = statistics.median(ours), statistics.median(whole)
        share = f"{load / total:.2%}, {load * 1000:.1f} ms of {total * 1000:.0f} ms"
        yield Result(f"hermes {' '.join(command)}: loading takes {share} (at most 1%)", load / total <= 0.01)
    model.close()
    yield Result(f"of FastAPI, pydantic and rich, we load: {', '.join(heavy) or 'none'} (none)", not heavy)
