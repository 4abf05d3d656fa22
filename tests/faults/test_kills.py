"""Real processes, killed at the worst moments."""

import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.rig.kanban import Board

_PREAMBLE = """
import importlib, os, signal, sqlite3
from loose_ends.hermes import homes
profile = homes.current()

def die(*_, **__):
    os.kill(os.getpid(), signal.SIGKILL)

def die_at(name):
    module, _, function = name.rpartition(".")
    setattr(importlib.import_module(f"loose_ends.{module}"), function, die)

def die_at_sql(start):
    def connect(*given, real=sqlite3.connect, **named):
        connection = real(*given, **named)
        connection.set_trace_callback(lambda sql: sql.lstrip().startswith(start) and die())
        return connection
    sqlite3.connect = connect

def run(*arguments):
    from loose_ends.wiring import cli
    cli.run(cli.standalone_parser().parse_args(arguments))
"""


@pytest.fixture
def killed(user):
    def run(script):
        done = user.run(sys.executable, "-c", _PREAMBLE + script, check=False)
        assert done.returncode == -signal.SIGKILL, done.stderr

    return run


@pytest.mark.parametrize("statement", ["CREATE INDEX", "PRAGMA user_version ="])
def test_in_a_migration(user, command, killed, statement):
    killed(f"die_at_sql({statement!r}); run('corkboard', 'add', 'Lost')")
    assert command("corkboard", "add", "Kept").status == 0
    assert ("Kept" in command("corkboard").out, "Lost" in command("corkboard").out) == (True, False)


def test_in_a_write(user, api, command, killed):
    command("corkboard", "add", "Kept")
    killed(
        "from loose_ends.corkboard.store import DATABASE\n"
        "with DATABASE.write(profile.data_folder) as db:\n"
        "    db.execute('PRAGMA cache_size = 1')\n"
        "    db.execute('UPDATE pins SET title = hex(zeroblob(500000))')\n"
        "    die()"
    )
    assert [pin["title"] for pin in api.get("/corkboard/pins").json()] == ["Kept"]
    with closing(sqlite3.connect(user.data / "corkboard.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("moment", ["hermes.kanban.card_writes.unblock", "corkboard.answers._record"])
def test_in_an_answer_to_a_card(user, api, killed, moment):
    board = Board(user.root)
    card = board.block(board.create())
    pin_id = api.get("/corkboard/pins").json()[0]["id"]
    killed(f"die_at({moment!r}); run('corkboard', 'answer', {pin_id!r}, 'Blue')")
    for pin in api.get("/corkboard/pins").json():
        api.post(f"/corkboard/pins/{pin['id']}/answer", json={"answer": "Blue"}).raise_for_status()
    assert (board.status(card), board.comments(card)) == ("ready", ["Owner decision: Blue"])
    assert api.get("/corkboard/pins").json() == []
