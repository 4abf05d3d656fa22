"""Today on a heavy home, beside the host's own routes and commands."""

import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from unittest import mock

import psutil

from loose_ends.core import stamps
from loose_ends.corkboard import store
from loose_ends.corkboard.models import Content, Origin
from loose_ends.hermes import homes
from loose_ends.today import service
from loose_ends.wiring.sources import SOURCES
from tests.rig import chats
from tests.rig.cron import Jobs
from tests.rig.install import BIN, Install
from tests.rig.kanban import Board
from tests.rig.server import Server
from tests.rig.user import sql

from . import chat_evidence, triage
from .fleet import make_repos
from .measure import Result, medians

PROFILES = ("default", "coder", "research", "writer", "ops")
CHATS, REPOSITORIES, PINS, OPEN_PINS, RECORDS, CARDS, BLOCKED = 5000, 200, 1000, 100, 1000, 200, 4
JOBS, FAILING_JOBS, BUSY_BOARDS, BUSY_CARDS = 200, 10, 5, 1000
# The page asks for changes every 2 seconds, and for Today every 30.
POLLS_AN_HOUR, POLLS_A_READ = 1800, 15
# The first minute is judged in parts too, since its median would hide a slow start.
PARTS, PART_SECONDS = 12, 5
_SESSION_LIST = "api/sessions?limit=20&order=recent"
_CHANGING_CHAT = "chat-000001"
_NOTHING = "import fastapi\nrouter = fastapi.APIRouter()\nrouter.get('/nothing')(lambda: {})\n"


def run(user_home: Path) -> Iterator[Result]:
    repos = [repo.path for repo in make_repos(user_home / "fleet", REPOSITORIES, seed=1)]
    heavy, heavier = (_heavy_home(user_home / f"times-{times}", repos, times) for times in (1, 10))
    heavy.run(str(BIN / "loose-ends"), "projects")
    ours, longer, theirs = _commands(heavy, heavier)
    yield _ratio("loose-ends today, nothing changed, against hermes kanban list --json", ours, theirs, 0.3)
    yield _ratio("loose-ends today with ten times the history", longer, ours, 2)
    yield from triage.run_on(heavy)
    yield _command_after_a_message(heavy)
    ours, theirs = _commands(heavy)
    yield _ratio("the same with nothing changed, while an agent's question waits", ours, theirs, 0.3)
    # As after a night with the page closed: the server starts with a sweep that is due.
    sql(heavy.root / "plugin-data" / "loose-ends" / "projects.db", "UPDATE sweep SET started_at = 1")
    with Server(heavy) as server:
        yield from _first_minute(server)
        yield _after_a_message(heavy, server)
        with Server(heavier) as larger:
            yield from _routes(server, larger)
        yield from _an_hour(heavy, server)
    yield _processes_started(heavy)


def _commands(*installs: Install) -> list[float]:
    """Times `loose-ends today` in each, and then `hermes kanban list` in the first."""
    # The first reading stores the listings, and the second stores what the first has written.
    for each in installs * 2:
        each.run(str(BIN / "loose-ends"), "today")
        time.sleep(stamps.SETTLED_SECONDS)
    return medians(
        *(lambda each=each: each.run(str(BIN / "loose-ends"), "today") for each in installs),
        lambda: installs[0].hermes("kanban", "list", "--json"),
        rounds=9,
    )


def _get(server: Server, path: str) -> Callable[[], object]:
    return lambda: server.api.get(path if path.startswith("/") else f"{server.url}/{path}").raise_for_status()


def _first_minute(server: Server) -> Iterator[Result]:
    """From the second call on, while the server sweeps the repositories."""
    calls = _get(server, "/today"), _get(server, _SESSION_LIST)
    yield Result(f"the first GET /today takes {_seconds(calls[0]) * 1000:.0f} ms")
    calls[1]()
    parts: list[list[list[float]]] = []
    for _ in range(PARTS):
        parts.append([])
        deadline = time.monotonic() + PART_SECONDS
        while time.monotonic() < deadline:
            parts[-1].append([_seconds(call) for call in calls])
            time.sleep(0.1)
    name = "warm GET /today against the host's session list"
    yield _ratio(f"{name}, in the first minute", *_medians_of([pair for part in parts for pair in part]), 1)
    worst = max(map(_medians_of, parts), key=lambda pair: pair[0] / pair[1])
    yield _ratio(f"{name}, in that minute's worst {PART_SECONDS} seconds", *worst, 1)


def _after_a_message(install: Install, server: Server) -> Result:
    """Hermes appends a question to a chat before each pair of calls, and Today must show it."""
    pairs = []
    with chats.session_db(install.root) as db:
        for number in range(41):
            (call,) = chats.tool_turns("clarify", {"question": (asked := f"Is it test {number}?")}, None)
            db.append_message(_CHANGING_CHAT, **call["row"])
            started = time.perf_counter()
            today = server.api.get("/today").raise_for_status()
            pairs.append([time.perf_counter() - started, _seconds(_get(server, _SESSION_LIST))])
            if asked not in today.text:
                raise RuntimeError("Today does not show the new message.")
    return _ratio("GET /today right after a chat has changed, against that list", *_medians_of(pairs), 1)


def _command_after_a_message(install: Install) -> Result:
    pairs = []
    for number in range(9):
        (call,) = chats.tool_turns("clarify", {"question": (asked := f"Is it run {number}?")}, None)
        with chats.session_db(install.root) as db:
            db.append_message(_CHANGING_CHAT, **call["row"])
        started = time.perf_counter()
        printed = install.run(str(BIN / "loose-ends"), "today").stdout
        pairs.append(
            [time.perf_counter() - started, _seconds(lambda: install.hermes("kanban", "list", "--json"))]
        )
        if asked not in printed:
            raise RuntimeError("Today does not show the new message.")
    return _ratio("the same after one chat has changed", *_medians_of(pairs), 0.6)


def _seconds(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return time.perf_counter() - started


def _medians_of(pairs: list[list[float]]) -> tuple[float, float]:
    return statistics.median(pair[0] for pair in pairs), statistics.median(pair[1] for pair in pairs)


def _routes(server: Server, larger: Server) -> Iterator[Result]:
    for each in (server, larger):
        each.api.post("/projects/refresh").raise_for_status()
        if errors := each.api.get("/today").json()["errors"]:
            raise RuntimeError(errors)
    time.sleep(3)
    warm, longer, theirs = medians(
        _get(server, "/today"), _get(larger, "/today"), _get(server, _SESSION_LIST), rounds=41
    )
    yield _ratio("warm GET /today against the host's session list", warm, theirs, 0.5)
    yield _ratio("warm GET /today with ten times the history", longer, warm, 2)
    poll, nothing = medians(_get(server, "/changes"), _get(server, "api/plugins/nothing/nothing"), rounds=301)
    yield _ratio("the unchanged poll against a route that does nothing", poll, nothing, 2)


def _an_hour(install: Install, server: Server) -> Iterator[Result]:
    sizes = []
    for _ in range(2):
        for number in range(POLLS_AN_HOUR):
            server.api.get("/changes").raise_for_status()
            if number % POLLS_A_READ == 0:
                (install.root / "state.db").touch()
                server.api.get("/today").raise_for_status()
        sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
    growth = sizes[1] - sizes[0]
    yield Result(
        f"a second hour of polls changes the server's {sizes[0]:.0f} MB by {growth:+.1f} MB (under 5)",
        growth < 5,
    )


def _processes_started(install: Install) -> Result:
    with mock.patch.dict(os.environ, install.env):
        install.run(str(BIN / "loose-ends"), "projects")
        _read_as_a_server()
        with mock.patch.object(subprocess, "Popen", wraps=subprocess.Popen) as started:
            _read_as_a_server()
            with chats.session_db(install.root) as db:
                db.append_message(_CHANGING_CHAT, "user", "One more thing?")
            _read_as_a_server()
    return Result(
        f"a warm Today, even after a chat has changed, starts {started.call_count} processes (none)",
        not started.called,
    )


def _read_as_a_server() -> None:
    service.read(homes.current(), SOURCES, "briefs")


def _ratio(name: str, ours: float, theirs: float, limit: float) -> Result:
    text = (
        f"{name}: {ours / theirs:.2f}, {ours * 1000:.1f} ms against {theirs * 1000:.1f} ms (at most {limit})"
    )
    return Result(text, ours <= limit * theirs)


def _heavy_home(user_home: Path, repos: list[Path], times: int) -> Install:
    """`times` multiplies the history: old chats, closed pins and finished cards."""
    install = Install(user_home, "http://127.0.0.1:9")
    install.install_plugin()
    _add_idle_plugin(install)
    for number, name in enumerate(PROFILES):
        home = install.home(name)
        home.mkdir(parents=True, exist_ok=True)
        chat_evidence.fill(home, times * CHATS // len(PROFILES), days=times * chat_evidence.DAYS)
        # The latest chats of each profile ran in two repositories.
        sql(
            home / "state.db",
            f"UPDATE sessions SET cwd = iif(rowid % 2, '{repos[number]}', '{repos[number + 5]}')",
        )
        for record in range(RECORDS // len(PROFILES)):
            chats.stage(home, "memory", {"action": "add", "content": f"Fact {record}"}, hours_ago=record)
        _fill_board(Board(install.root, name), times * CARDS)
        _fill_jobs(Jobs(home))
    for number in range(BUSY_BOARDS):
        _fill_busy_board(Board(install.root, f"busy-{number}"))
    with store.DATABASE.write(install.root / "plugin-data" / "loose-ends") as db:
        for number in range(OPEN_PINS + times * (PINS - OPEN_PINS)):
            status = store.in_status("open" if number < OPEN_PINS else "done")
            store.insert(
                db, Content(title=f"Pin {number}", detail="word " * 40), Origin(origin_kind="cli"), **status
            )
    install.run(str(BIN / "loose-ends"), "projects", "watch", "add", str(repos[0].parent))
    return install


def _fill_jobs(jobs: Jobs) -> None:
    for number in range(JOBS // len(PROFILES)):
        job = jobs.create(f"Job {number}")
        has_failed = number < FAILING_JOBS // len(PROFILES)
        jobs.call("mark_job_run", job, not has_failed, "The disk is full" if has_failed else None)


def _fill_board(board: Board, cards: int) -> None:
    for _ in range(BLOCKED):
        board.block(board.create())
    _add_cards(board, cards)
    sql(board.path, "UPDATE tasks SET status = 'done' WHERE status != 'blocked'")


def _fill_busy_board(board: Board) -> None:
    """A tenth of its cards are ready, a fifth are to do, and one of the rest was finished every hour."""
    _add_cards(board, BUSY_CARDS)
    sql(
        board.path,
        f"""UPDATE tasks SET status = 'todo' WHERE rowid % 10 IN (1, 2);
        UPDATE tasks SET status = 'done', completed_at = {int(time.time())} - rowid * 3600,
            result = substr(body, 1, 300) WHERE rowid % 10 > 2""",
    )


def _add_cards(board: Board, cards: int) -> None:
    from hermes_cli import kanban_db

    board.path.parent.mkdir(parents=True, exist_ok=True)
    with closing(kanban_db.connect(db_path=board.path)) as db:
        db.execute("PRAGMA synchronous = OFF")
        for number in range(cards):
            kanban_db.create_task(db, title=f"Card {number}", body="word " * 100, assignee="coder")


def _add_idle_plugin(install: Install) -> None:
    folder = install.root / "plugins" / "nothing"
    (folder / "dashboard").mkdir(parents=True)
    (folder / "plugin.yaml").write_text("name: nothing\n")
    (folder / "__init__.py").write_text("def register(ctx): pass\n")
    (folder / "dashboard" / "manifest.json").write_text(json.dumps({"name": "nothing", "api": "api.py"}))
    (folder / "dashboard" / "api.py").write_text(_NOTHING)
    install.hermes("plugins", "enable", "nothing", "--no-allow-tool-override")
