"""What loading the plugin adds to the start of a `hermes` command."""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tests.rig.install import Install

from .measure import Result

ROUNDS = 9
# Runs the real command, and times the one call in which Hermes imports the plugin and calls `register`.
_TIMED_HERMES = """
import atexit, json, sys, time
from hermes_cli import main, plugins

load = plugins.PluginManager._load_plugin

def timed(self, manifest):
    known, started = set(sys.modules), time.perf_counter()
    load(self, manifest)
    if manifest.name == "loose-ends":
        cost = {"seconds": time.perf_counter() - started, "modules": list(set(sys.modules) - known)}
        atexit.register(lambda: print(json.dumps(cost)))

plugins.PluginManager._load_plugin = timed
sys.argv = ["hermes", "loose-ends", "--version"]
main.main()
"""


def run(user_home: Path) -> Iterator[Result]:
    install = Install(user_home, "http://127.0.0.1:9")
    install.install_plugin()
    ours, whole, modules = [], [], set()
    for _ in range(ROUNDS):
        started = time.perf_counter()
        cost = json.loads(install.run(sys.executable, "-c", _TIMED_HERMES).stdout.splitlines()[-1])
        whole.append(time.perf_counter() - started)
        ours.append(cost["seconds"])
        modules.update(cost["modules"])
    load, start = statistics.median(ours), statistics.median(whole)
    times = f"{load * 1000:.1f} ms of {start * 1000:.0f} ms"
    yield Result(f"import and register() take {load / start:.2%}, {times} (at most 3%)", load / start <= 0.03)
    heavy = sorted(modules & {"fastapi", "pydantic", "rich"})
    yield Result(f"of FastAPI, pydantic and rich, we load: {', '.join(heavy) or 'none'} (none)", not heavy)
