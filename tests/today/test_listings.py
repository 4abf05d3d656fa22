"""A stored listing is used only while a fresh one would be the same, and holds only its rows' words."""

import json
import random
import stat
import sys
import threading
import time
from dataclasses import replace

import pytest

from loose_ends.core import freshness, stamps
from loose_ends.core.items import Listing
from loose_ends.hermes import homes
from loose_ends.hermes.kanban import board_db
from loose_ends.listings import store as listings
from loose_ends.pickup.gathering import chat_outlines, project_outlines
from loose_ends.projects.scanning import sweep
from loose_ends.today import service
from loose_ends.wiring.sources import SOURCES
from loose_ends.wiring.today import for_agent, for_chat
from tests.rig import cron, fleet, pins
from tests.rig.kanban import Board
from tests.rig.repos import commit, git
from tests.rig.reviews import Work
from tests.rig.user import FAKE_KEY, sql

# Longer than a tick of the file system's clock.
TICK = 0.012


@pytest.fixture(autouse=True)
def quick_to_settle(monkeypatch):
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", TICK)


@pytest.fixture
def settle(command):
    """Reads Today until it is stored. A first reading can make pins, which the second then finds."""

    def read():
        for _ in range(2):
            time.sleep(2 * TICK)
            command("today")
            as_a_new_process()

    return read


def as_a_new_process():
    for kept in (listings._kept, chat_outlines._kept, project_outlines._kept):
        kept.clear()


def words_of(listing):
    items = (*listing.items, *listing.next_in_line)
    said = [
        (each.id, each.title, each.detail, each.reasons, each.revision, len(each.actions)) for each in items
    ]
    return said, listing.withheld, [error.code for error in listing.errors]


def cached_bytes(user):
    return b"".join(path.read_bytes() for path in (user.data / "cache").iterdir())


def watched_clone(user, command, tmp_path):
    repo = fleet.clone(fleet.seed(tmp_path), user.user_home / "code" / "app")
    command("projects", "watch", "add", str(repo))
    return repo


def make_the_sweep_old(user):
    sql(user.data / "projects.db", "UPDATE sweep SET started_at = started_at - 21 * 86400")


def test_after_any_change_what_is_stored_is_what_a_fresh_reading_finds(user, api, command, tmp_path):
    chance, board, jobs = random.Random(21), Board(user.root), cron.Jobs(user.profile("coder"))
    repo, chat = watched_clone(user, command, tmp_path), user.finished_chat("a kiln", profile="coder")
    user.finished_chat("the app", cwd=repo)
    card, job, work = board.create(), jobs.create(), Work(board, user.repo("shop"))
    work.commit("Write it", {"a.py": "1\n"})
    pin = pins.pin("chat", "Ship it?", kind="yes_no")["id"]
    stories = [
        [
            lambda: board.block(card),
            lambda: board.call("unblock_task", card),
            lambda: board.call("complete_task", card),
        ],
        [
            work.ask,
            lambda: work.commit("More", {"b.py": "2\n"}),
            lambda: user.switch("review", False),
            lambda: user.switch("review", True),
        ],
        [lambda: jobs.call("mark_job_run", job, False, "Full"), lambda: jobs.call("pause_job", job)],
        [
            lambda: user.say_more(chat, profile="coder"),
            lambda: command("pickup", "set", "exclude", '["kiln"]'),
        ],
        [
            lambda: user.open_chat("New", profile="writer"),
            lambda: user.stage(profile="writer"),
            lambda: user.stage("skills"),
        ],
        [lambda: (other := Board(user.root, "other")).block(other.create("Elsewhere"))],
        [lambda: pins.tool("dismiss", "chat", id=pin)],
        [lambda: commit(repo, "Ours"), lambda: git(repo, "push")],
    ]
    own, before = homes.current(), None
    while stories := [story for story in stories if story]:
        chance.choice(stories).pop(0)()
        time.sleep(2 * TICK)
        if chance.random() < 0.5:
            as_a_new_process()
        stored = {name: words_of(each) for name, each in service.collect(own, SOURCES, "rows").items()}
        on = api.get("/about").json()["features"]
        fresh = {
            each.name: words_of(each.list_items(own) if each.name in on else Listing([], []))
            for each in SOURCES
        }
        assert stored == fresh
        # A change that shows in no row would prove nothing.
        assert fresh != before
        before = fresh
        time.sleep(2 * TICK)
        service.collect(own, SOURCES, "rows")


def test_a_command_loads_only_the_sources_that_are_stale(user, settle):
    def loaded():
        script = (
            "import sys; from loose_ends.core import stamps; stamps.SETTLED_SECONDS = 0\n"
            "from loose_ends.__main__ import main; main(); print(*sys.modules, file=sys.stderr)"
        )
        done = user.run(sys.executable, "-c", script)
        assert "Paint the shed" in done.stdout and "Glazes" in done.stdout
        return {each.name for each in SOURCES if f"loose_ends.{each.name}.items" in done.stderr.split()}

    (board := Board(user.root)).block(board.create())
    chat = user.open_chat("Glazes")
    settle()
    assert loaded() == set()
    user.say_more(chat)
    assert loaded() == {"pickup", "activity"}


def test_a_stored_row_reads_back_as_it_was_listed(user, command, settle):
    user.profile("coder")
    Work(Board(user.root), user.repo("shop")).ask()
    pins.pin("chat", "Which?", kind="choice", choices=["Red", "Blue"])
    user.stage()
    command("today")
    listed = service.collect(homes.current(), SOURCES, "everything")
    settle()
    stored = service.collect(homes.current(), SOURCES, "rows")
    for name in ("review", "corkboard", "pending"):
        (item,), (kept,) = listed[name].items, stored[name].items
        assert kept == replace(item, provenance=kept.provenance)
    assert stored["corkboard"].items[0].provenance.is_partial


def test_each_board_is_opened_once_for_all_three_features(user, command, monkeypatch):
    user.profile("coder")
    board = Board(user.root)
    board.block(board.create())
    board.call("complete_task", board.create("Sand it"))
    Work(board, user.repo("shop")).ask()
    opened, connect = [], board_db.connect_read_only
    monkeypatch.setattr(
        board_db, "connect_read_only", lambda path, *rest: opened.append(path) or connect(path, *rest)
    )
    monkeypatch.setattr(stamps, "SETTLED_SECONDS", 3600)
    for _ in range(2):
        opened.clear()
        titles = [row["title"] for row in json.loads(command("today", "--json").out)["items"]]
        assert (sorted(titles), opened) == (
            ["Blocked: Paint the shed", "Review: Add the export", "Sand it"],
            [board.path],
        )


def test_only_rows_words_are_stored_and_they_go_with_their_rows(user, api, command, settle):
    turns = [
        {"user": f"The opening words. Use {FAKE_KEY}"},
        {"assistant": "The earlier reply."},
        {"user": "And the glaze?"},
    ]
    user.chat(*turns, title="Pottery")
    user.finished_chat("a quiet chat", cwd=user.repo("code/quiet", changed=["unlisted.txt"], hours_ago=900))
    user.open_chat("My health")
    jobs = cron.Jobs(user.root)
    jobs.call("update_job", job := jobs.create(), {"prompt": "The whole prompt"})
    jobs.call("mark_job_run", job, False, "Full")
    pin = pins.pin("chat", "Call the notary")["id"]
    settle()
    for words in ("Pottery", "And the glaze?", "Call the notary", "Backup"):
        assert words.encode() in cached_bytes(user)
    for words in (
        "opening words",
        "earlier reply",
        FAKE_KEY,
        "quiet chat",
        "unlisted.txt",
        "My health",
        "whole prompt",
    ):
        assert words.encode() not in cached_bytes(user)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in (user.data / "cache").iterdir()}
    assert (modes, stat.S_IMODE((user.data / "cache").stat().st_mode)) == ({0o600}, 0o700)

    pins.tool("dismiss", "chat", id=pin)
    command("pickup", "set", "exclude", '["glaze"]')
    assert b"notary" not in cached_bytes(user) and b"Pottery" not in cached_bytes(user)
    jobs.call("remove_job", job)
    command("today")
    assert b"Backup" not in cached_bytes(user)


def test_what_git_does_in_a_watched_repository_shows_at_the_next_reading(user, command, settle):
    repo = user.repo("code/app")
    git(repo, "worktree", "add", str(side := user.user_home / "side"))
    command("projects", "watch", "add", str(repo))
    for change, risk, is_shown in (
        (lambda: commit(side, "Side work"), "1 commit on no remote", True),
        (lambda: git(side, "push", "origin", "side"), "on no remote", False),
        (lambda: ((repo / "README.md").write_text("x"), git(repo, "stash")), "1 stash", True),
        (lambda: git(repo, "stash", "drop"), "stash", False),
    ):
        settle()
        change()
        assert (risk in command("today").words) == is_shown, risk


def test_a_commit_in_a_submodule_is_at_risk_until_it_is_pushed_itself(user, command, settle):
    repo, library = user.repo("code/app"), user.repo("library")
    git(repo, "-c", "protocol.file.allow=always", "submodule", "add", str(library / ".git/origin.git"), "lib")
    git(repo, "commit", "-m", "Add it")
    git(repo, "push")
    command("projects", "watch", "add", str(repo.parent))
    settle()
    commit(repo / "lib", "Only here")
    git(repo, "commit", "-am", "Bump")
    git(repo, "push")
    assert "lib 1 commit on no remote" in command("today").words
    settle()
    repo.rename(user.user_home / "away")
    assert "on no remote" not in command("today").words


def test_a_row_that_shows_a_doubtful_credential_is_not_stored(user, command, settle):
    assert command("corkboard", "add", "Ask for token: sunshine").status == 0
    settle()
    assert "sunshine" in command("today").out and b"sunshine" not in cached_bytes(user)


def test_what_is_left_out_of_the_store_is_read_for_the_doors_that_need_it(user, command, settle):
    pins.pin("chat", "Call back", kind="text", question="When?", detail="About the zorblax deal")
    user.open_chat("Glazes")
    command("pickup", "set", "exclude", '["zorblax"]')
    settle()
    assert "Call back" not in for_chat("") and "1 hidden row needs you" in for_chat("")
    as_a_new_process()
    (card,) = [
        row for row in json.loads(command("today", "--json").out)["items"] if row["feature"] == "pickup"
    ]
    assert "Goal: Work on Glazes." in next(each["text"] for each in card["actions"] if each["id"] == "fresh")


@pytest.mark.parametrize("damage", ["cut", "changed", "empty", "foreign", "folder"])
def test_a_damaged_or_foreign_store_is_rebuilt(user, command, settle, monkeypatch, damage):
    pins.pin("chat", "Call the notary")
    settle()
    content = (file := user.data / "cache" / "corkboard.listing").read_bytes()
    if damage == "foreign":
        monkeypatch.setenv("HERMES_KANBAN_HOME", str(elsewhere := user.user_home / "boards"))
        (board := Board(elsewhere)).block(board.create())
    elif damage == "folder":
        file.unlink()
        file.mkdir()
    else:
        file.write_bytes(
            {"cut": content[:-9], "changed": content.replace(b"notary", b"rotary"), "empty": b""}[damage]
        )
    done = command("today")
    assert ("Call the notary" in done.out, "Paint the shed" in done.out, done.err) == (
        True,
        damage == "foreign",
        "",
    )
    settle()
    assert damage == "folder" or b"Call the notary" in file.read_bytes()


def test_the_clock_alone_brings_a_row(user, command, settle, monkeypatch):
    from gateway import status

    status.write_pid_file()
    jobs = cron.Jobs(user.root)
    jobs.call(
        "update_job",
        jobs.create(),
        {"next_run_at": time.strftime("%FT%T+00:00", time.gmtime(time.time() - 590))},
    )
    pins.pin("chat", "Call the notary")
    settle()
    assert "overdue" not in command("today").out
    later = time.time() + 20
    monkeypatch.setattr(time, "time", lambda: later)
    assert "is overdue" in command("today").out


def test_an_edit_that_no_file_of_gits_shows_is_found_within_ten_minutes(user, command, settle, monkeypatch):
    user.finished_chat("the app", cwd=(repo := user.repo("code/app")))
    pins.pin("chat", "Call the notary")
    settle()
    (repo / "README.md").write_text("Edited\n")
    later = time.time() + freshness.MAX_AGE_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert "1 uncommitted change" in command("today").out


@pytest.mark.parametrize("door", ["terminal", "chat", "tool", "digest"])
def test_a_door_that_can_wait_looks_before_it_trusts_an_old_sweep(user, command, tmp_path, settle, door):
    repo = watched_clone(user, command, tmp_path)
    user.switch("pickup", False)
    settle()
    assert "Nothing is waiting" in command("today").out
    make_the_sweep_old(user)
    (repo / "new.py").touch()
    ask = {"terminal": lambda: command().out, "chat": lambda: for_chat(""), "tool": lambda: for_agent({})}
    assert "1 uncommitted change" in ask.get(door, lambda: command("digest").out)()


def test_a_door_that_cannot_wait_says_how_old_the_sweep_is(user, api, command, tmp_path, monkeypatch):
    watched_clone(user, command, tmp_path)
    make_the_sweep_old(user)
    may_go_on, look = threading.Event(), sweep._sweep
    monkeypatch.setattr(sweep, "_sweep", lambda *given: may_go_on.wait(30) and look(*given))
    monkeypatch.setattr(service, "PATIENCE_SECONDS", 0)
    said = "1 repository: last looked at 21 days ago, so something may be missing."
    assert api.get("/today").json()["outdated"] == json.loads(for_agent({}))["outdated"] == [said]
    assert for_chat("") == said
    may_go_on.set()
    service._under_way["projects", user.data].join()
    assert api.get("/today").json()["outdated"] == [] and "Nothing is waiting" in for_chat("")


@pytest.mark.parametrize("action", ["git-push", "git/discard"])
def test_the_workbench_takes_a_repositorys_card_away_at_every_door(
    user, api, command, tmp_path, settle, action
):
    def features():
        rows = api.get("/today").json()["items"]
        return sorted(item["feature"] for row in rows for item in (row, *row["parts"]))

    repo = watched_clone(user, command, tmp_path)
    commit(repo, "Ours") if action == "git-push" else (repo / "README.md").write_text("Edited\n")
    api.post("/projects/refresh")
    settle()
    assert features() == ["pickup", "projects"]
    assert api.post(f"/projects/app/{action}", json={"filepath": "README.md"}).json()["success"]
    assert features() == []
    as_a_new_process()
    assert "Nothing is waiting" in command("today").out


@pytest.mark.parametrize("work", ["a side branch", "a stash"])
def test_a_row_is_as_old_as_its_risk(user, api, command, work):
    repo = user.repo("code/old", hours_ago=18 * 30 * 24)
    git(repo, "switch", "-c", "side")
    commit(repo, "Today's work") if work == "a side branch" else (repo / "README.md").write_text("Edited\n")
    git(repo, "stash")
    git(repo, "switch", "main")
    command("projects", "watch", "add", str(repo))
    (row,) = [each for each in api.get("/today").json()["items"] if each["feature"] == "projects"]
    assert time.time() - row["since"] < 3600
