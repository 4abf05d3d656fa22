"""What the hooks cost a chat that has no tree, and how loading a tree grows with its size."""

import json
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from fastapi import FastAPI
from fastapi.testclient import TestClient

from loose_ends.corkboard import service as corkboard
from loose_ends.corkboard.models import Content, Origin
from loose_ends.hermes import homes
from loose_ends.study import routes, store
from loose_ends.study.database import DATABASE
from tests.rig.install import Install
from tests.rig.model import ScriptedModel
from tests.rig.server import Gateway, Server

from .measure import Result, medians

TREES, TREE_SIZE, TURNS = 20, 500, 60
# A plugin that times each callback with all that Hermes does to run it, and the middleware with its copies.
# Ours are the only ones registered.
STOPWATCH = """
import time
from pathlib import Path
from hermes_cli import middleware, plugins

def register(ctx):
    log = (Path.home() / "stopwatch").open("a", buffering=1)
    def timed(holder, name):
        call = getattr(holder, name)
        def timing(*arguments, **named):
            started = time.perf_counter()
            result = call(*arguments, **named)
            print(name, time.perf_counter() - started, file=log)
            return result
        setattr(holder, name, timing)
    # Later Hermes runs each callback in a thread, and reads its config for a hook that has none too.
    in_thread = "_run_hook_callback_bounded"
    timed(plugins.PluginManager, in_thread if hasattr(plugins.PluginManager, in_thread) else "invoke_hook")
    timed(plugins.PluginManager, "invoke_middleware")
    timed(middleware, "_safe_copy")
"""


def run(user_home: Path) -> Iterator[Result]:
    profile = homes.current()
    for number in range(TREES):
        _plant(profile, f"tree-{number}", TREE_SIZE)
    corkboard.add(profile, Content(title="A pin"), Origin(origin_kind="cli"))
    yield from _turns(user_home)
    yield from _loading(profile)


def _turns(user_home: Path) -> Iterator[Result]:
    with closing(ScriptedModel(lambda request: "An answer.")) as model:
        install = Install(user_home, model.url)
        install.install_plugin()
        (folder := install.root / "plugins" / "stopwatch").mkdir()
        (folder / "plugin.yaml").write_text(json.dumps({"name": "stopwatch"}))
        (folder / "__init__.py").write_text(STOPWATCH)
        install.set_config("plugins.enabled", ["loose-ends", "stopwatch"])
        with Server(install) as server, Gateway(server) as gateway:
            chat = gateway.call("session.create")["session_id"]
            timings = [_timed_turn(gateway, chat, user_home / "stopwatch") for _ in range(TURNS + 3)]
    turn, ours, copying = map(statistics.median, zip(*timings[3:], strict=True))

    def share(seconds: float) -> str:
        return f"{seconds / turn:.2%}, {seconds * 1000:.2f} ms of {turn * 1000:.0f} ms"

    text = (
        f"with {TREES * TREE_SIZE:,} nodes stored, all hooks and middleware of a warm turn with no tree take"
    )
    yield Result(f"{text} {share(ours)} (at most 1%)", 0 < ours <= turn / 100)
    text = "with the copies of the request that Hermes makes for middleware"
    yield Result(f"{text}: {share(ours + copying)} (at most 1%)", 0 < ours + copying <= turn / 100)


def _timed_turn(gateway: Gateway, chat: str, log: Path) -> tuple[float, float, float]:
    """The seconds of the whole turn, in our callbacks, and in Hermes's copying for them."""
    os.truncate(log, 0)
    started = time.perf_counter()
    gateway.turn(chat, "Go on.")
    seconds = time.perf_counter() - started
    entries = [line.split() for line in log.read_text().splitlines()]
    copying = sum(float(taken) for name, taken in entries if name == "_safe_copy")
    return seconds, sum(float(taken) for _, taken in entries) - copying, copying


def _loading(profile: homes.Profile) -> Iterator[Result]:
    app = FastAPI()
    app.include_router(routes.router)
    client = TestClient(app)

    def load(chat: str, size: int) -> None:
        if len(client.get("/study/tree", params={"session": chat}).json()["nodes"]) != size:
            raise RuntimeError(f"{chat} did not load whole")

    sizes = (125, 500, 2000)
    for shape, fan_out in (("bushy", 4), ("one chain", 1)):
        for size in sizes:
            _plant(profile, f"{shape}-{size}", size, fan_out)
        works = (lambda size=size, shape=shape: load(f"{shape}-{size}", size) for size in sizes)
        small, usual, large = medians(*works, rounds=21)
        text = f"a tree of 500 nodes, {shape}, loads in {usual * 1000:.1f} ms"
        growth = f"{usual / small:.1f} times one of 125, and 2,000 nodes take {large / usual:.1f} times that"
        yield Result(f"{text}: {growth} (linear is 4; at most 5)", max(usual / small, large / usual) <= 5)


def _plant(profile: homes.Profile, chat: str, size: int, fan_out: int = 4) -> None:
    words = {"topic": "A topic", "question": "word " * 20, "takeaway": "word " * 30, "status": "resolved"}
    with DATABASE.write(profile.data_folder) as db:
        nodes = [store.insert(db, profile, None, topic=chat, status="root", session_id=chat)]
        for number in range(size - 1):
            parent = nodes[number // fan_out]
            nodes.append(store.insert(db, profile, parent, session_id=f"{chat}/{number}", **words))
