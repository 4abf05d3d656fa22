"""Corkboard under many writers, under kills, beside the kanban command, and with a long history."""

import multiprocessing
import os
import random
import sqlite3
import subprocess
import time
import timeit
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any
from unittest import mock

from loose_ends.core.errors import LooseEndsError
from loose_ends.corkboard import answers, blocks, service, store
from loose_ends.corkboard.models import Content, Origin
from loose_ends.hermes import homes
from tests.rig.install import Install
from tests.rig.kanban import Board

from .measure import Result, medians, sandbox

WRITERS, PINS_EACH, KILLS = 8, 500, 40
BOARDS, CARDS, BLOCKED_EVERY = 5, 1000, 20
OWNER = Origin(origin_kind="cli")
_PROCESSES = multiprocessing.get_context("spawn")


def run(user_home: Path) -> Iterator[Result]:
    for measure in (_crowd, _kills, _reconciling, _history):
        with sandbox() as home:
            yield from measure(home)


def _crowd(home: Path) -> Iterator[Result]:
    stop = _PROCESSES.Event()
    others = [_PROCESSES.Process(target=_read_and_answer, args=(stop,)) for _ in range(2)]
    writers = [_PROCESSES.Process(target=_write, args=(home, number, PINS_EACH)) for number in range(WRITERS)]
    for process in others + writers:
        process.start()
    for process in writers:
        process.join()
    stop.set()
    for process in others:
        process.join()
    pins = service.pins(homes.current(), "all")
    failed = sum(process.exitcode != 0 for process in others + writers)
    lost, doubled = (
        WRITERS * PINS_EACH - len({pin.title for pin in pins}),
        len(pins) - len({p.title for p in pins}),
    )
    answered = sum(pin.answer is not None for pin in pins)
    text = f"{WRITERS} writers of {PINS_EACH} pins, {answered:,} answered meanwhile"
    yield Result(
        f"{text}: {lost} lost, {doubled} doubled, {failed} errors (none)", not (lost or doubled or failed)
    )


def _kills(home: Path) -> Iterator[Result]:
    chance = random.Random(1)
    for first in range(0, KILLS, 4):
        writers = {
            n: _PROCESSES.Process(target=_write, args=(home, n, 10**6)) for n in range(first, first + 4)
        }
        for process in writers.values():
            process.start()
        for number, process in writers.items():
            while not (home / f"acknowledged-{number}").exists():
                time.sleep(0.01)
            time.sleep(chance.random() / 10)
            process.kill()
            process.join()
    profile = homes.current()
    acknowledged = {pin_id for file in home.glob("acknowledged-*") for pin_id in file.read_text().split()}
    stored = {pin.id for pin in service.pins(profile)}
    with store.DATABASE.read(profile.data_folder) as db:
        is_whole = db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    is_whole = is_whole and service.totals(profile).open == len(stored)
    lost = len(acknowledged - stored)
    text = f"{KILLS} writers killed: {lost} of {len(acknowledged):,} acknowledged pins lost"
    yield Result(
        f"{text}; the database is {'whole' if is_whole else 'DAMAGED'}", is_whole and acknowledged <= stored
    )


def _write(home: Path, writer: int, pins: int) -> None:
    for number in range(pins):
        pin = service.add(homes.current(), Content(title=f"{writer}-{number}", kind="yes_no"), OWNER)
        with (home / f"acknowledged-{writer}").open("a") as file:
            file.write(f"{pin.id}\n")


def _read_and_answer(stop: Any) -> None:
    profile = homes.current()
    while not stop.is_set():
        service.totals(profile)
        for pin in service.pins(profile, limit=50)[:1]:
            try:
                answers.answer(profile, pin.id, random.choice(["yes", "no"]))
            except LooseEndsError as error:
                if error.code != "PIN_CLOSED":
                    raise


def _reconciling(home: Path) -> Iterator[Result]:
    from hermes_cli import kanban_db

    install = Install(home, "http://127.0.0.1:9")
    for name in ["default", *(f"board-{number}" for number in range(1, BOARDS))]:
        Board(install.root, name).call("list_tasks")
        with closing(kanban_db.connect(db_path=Board(install.root, name).path)) as db:
            db.execute("PRAGMA synchronous = OFF")
            for number in range(CARDS):
                card = kanban_db.create_task(db, title=f"Card {number}", body="word " * 100, assignee="coder")
                if number % BLOCKED_EVERY == 0:
                    kanban_db.block_task(db, card, reason="Which colour?", kind="needs_input")
    profile = homes.current()
    with mock.patch.object(subprocess, "Popen", wraps=subprocess.Popen) as started:
        first = timeit.timeit(lambda: blocks.reconcile(profile), number=1)
    ours, theirs = medians(
        lambda: blocks.reconcile(profile), lambda: install.hermes("kanban", "list", "--json"), rounds=7
    )
    text = f"{BOARDS} boards of {CARDS:,} cards, {service.totals(profile).open} blocked"
    share = f"1/{theirs / ours:.0f} of one listing, {ours * 1000:.1f} ms against {theirs * 1000:.0f} ms"
    yield Result(f"{text}: {share} (at most 1/20)", ours <= theirs / 20)
    yield Result(f"the first reading, which makes the pins, takes 1/{theirs / first:.0f}")
    yield Result(f"reconciling starts {started.call_count} processes (none)", not started.called)


def _history(home: Path) -> Iterator[Result]:
    profiles = []
    for closed in (1_000, 100_000):
        os.environ["HERMES_HOME"] = str(home / f"hermes-{closed}")
        profiles.append(profile := homes.current())
        with store.DATABASE.write(profile.data_folder) as db:
            _fill(db, closed)
    readings = {
        "open list": lambda each: (service.catch_up(each), service.pins(each)),
        "count": service.totals,
    }
    for name, read in readings.items():
        few, many = medians(*(lambda each=each, read=read: read(each) for each in profiles), rounds=101)
        text = f"the {name} with 100,000 closed pins takes {many / few:.2f} of the time with 1,000"
        yield Result(f"{text}, {many * 1000:.1f} ms (at most 2)", many <= 2 * few)


def _fill(db: sqlite3.Connection, closed: int) -> None:
    """Fifty open pins are spread among the closed ones."""
    for number in range(closed + 50):
        status = store.in_status("open" if number % (closed // 50 + 1) == 0 else "done")
        store.insert(db, Content(title=f"Pin {number}", detail="word " * 40), OWNER, **status)
