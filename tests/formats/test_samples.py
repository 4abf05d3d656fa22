"""What a release stored opens, whole, in every later one. A sample is never edited."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from loose_ends.hermes import homes
from loose_ends.install.databases import KNOWN
from loose_ends.journal import archives
from loose_ends.journal import store as journal
from tests.rig.user import sql

SAMPLES = Path(__file__).with_name("samples")
DATABASES = {each.name: each for each in KNOWN}
# When the first samples were made, so that nothing in them has expired.
MADE_AT = 1_798_204_000
# Where the rows of a table that is gone are now.
MOVED = {
    "shown": "SELECT id, revision FROM shown_at WHERE place = 'terminal:' ORDER BY rowid",
    "shown_in_chats": "SELECT id, place, revision, at FROM shown_at WHERE place != 'terminal:'"
    " ORDER BY rowid",
}
IN_THE_JOURNAL = ("copies", "tidies")


def load(sample, folder):
    folder.mkdir(parents=True, exist_ok=True)
    sql(path := folder / f"{sample.stem.rpartition('-')[0]}.db", sample.read_text(encoding="utf-8"))
    return path


def without_changed_fields(value):
    """A scan's state, less the two fields that its migration takes out and fills in."""
    if not (isinstance(value, str) and '"changed_count"' in value):
        return value
    return {
        key: each
        for key, each in json.loads(value).items()
        if key not in ("unpushed_branches", "own_changes")
    }


def test_each_present_format_has_a_sample():
    wanted = [f"{each.name}-{len(each.migrations)}.sql" for each in KNOWN] + [f"undo-{archives.FORMAT}.tar"]
    assert [name for name in wanted if not (SAMPLES / name).exists()] == []


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.sql")), ids=lambda path: path.stem)
def test_every_row_survives_the_migrations_and_the_tables_are_todays(tmp_path, sample):
    path = load(sample, tmp_path)
    with closing(sqlite3.connect(path)) as db:
        queries = [
            f"SELECT {', '.join(column[1] for column in db.execute(f'PRAGMA table_info({table})'))} FROM "
            f"{table}"
            for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            if table not in IN_THE_JOURNAL
        ]
        stored = [db.execute(query).fetchall() for query in queries]
    assert any(stored)
    if path.stem == "projects":
        stored = [[tuple(map(without_changed_fields, row)) for row in rows] for rows in stored]
    queries = [MOVED.get(query.rpartition(" ")[2], query) for query in queries]
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with DATABASES[path.stem].read(tmp_path) as db, DATABASES[path.stem].read(tmp_path / "empty") as fresh:
        read = without_changed_fields if path.stem == "projects" else lambda value: value
        assert [[tuple(map(read, row)) for row in db.execute(query)] for query in queries] == stored
        assert list(map(tuple, db.execute(schema))) == list(map(tuple, fresh.execute(schema)))


def test_the_first_samples_mean_what_they_meant(user, api, command, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: MADE_AT)
    user.switch("pending_review", True)
    for sample in set(SAMPLES.glob("*-1.sql")) - {SAMPLES / "journal-1.sql"}:
        load(sample, user.data)
    (answered,) = api.get("/corkboard/pins?status=done&q=format").json()
    assert (answered["answer"], answered["answer_note"], answered["choices"][0]) == (
        "Slides",
        "Ten at most",
        "Two-page brief",
    )
    status = api.get("/pickup/status").json()
    assert (status["consent"]["given"], status["settings"]["exclude"]) == (True, ["health", "tax"])
    assert len(api.get("/pickup/cards").json()["cards"]) == 3
    assert "★ infra main 1 stash" in command("projects", "--cached").words
    assert [each["label"] for each in api.get("/projects/undo/copies").json()["copies"]] == ["main", "zshrc"]
    assert "without overshooting" in command("study", "glossary").out
    (rejected,) = api.get("/pending/rejected").json()["items"]
    api.post(f"/pending/items/default/memory/{rejected['id']}/restore").raise_for_status()
    assert api.get("/first-run").json()["finished"]


@pytest.mark.parametrize(
    ("sample", "kind", "label", "is_tidy"),
    [("projects-1", "discard", "zshrc", False), ("projects-2", "branch", "the branch old", True)],
)
def test_copies_and_tidies_become_entries_of_the_journal(user, sample, kind, label, is_tidy):
    load(SAMPLES / f"{sample}.sql", user.data)
    with DATABASES["projects"].read(user.data):
        (entry,) = journal.entries(homes.current())
    assert [(step.kind, step.label, step.repository.name) for step in entry.steps] == [
        (kind, label, "dotfiles")
    ]
    assert entry.is_tidy == is_tidy


def test_a_scan_of_the_first_format_still_shows_its_uncommitted_changes(user, command):
    path = load(SAMPLES / "projects-1.sql", user.data)
    sql(path, "UPDATE projects SET state = json_set(state, '$.changed_count', 7)")
    assert "infra main 7 uncommitted" in command("projects", "--cached").words


def test_a_side_thread_that_was_snoozed_in_the_first_format_sleeps_on(user, api, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: MADE_AT)
    load(SAMPLES / "study-1.sql", user.data)
    for name in ("coder", "research"):
        user.profile(name)
    row, *_ = api.get("/today").json()["items"]
    snooze = f"INSERT INTO snoozes VALUES {row['id'], MADE_AT + 60, row['revision'].removeprefix('hash:')}"
    sql(load(SAMPLES / "today-1.sql", user.data), snooze)
    assert row["id"] in [each["id"] for each in api.get("/today").json()["snoozed"]]


def test_the_sentences_of_the_first_pins_become_codes(user, api):
    path = load(SAMPLES / "corkboard-1.sql", user.data)
    sql(path, "UPDATE pins SET status = 'done', notice = 'The card or its board is gone.' WHERE block_event")
    states = {pin["state"] for pin in api.get("/corkboard/pins?status=all").json() if pin["block_event"]}
    assert states == {"gone"}


def test_the_first_undo_copy_opens(tmp_path):
    with archives.opened(SAMPLES / "undo-1.tar") as archive:
        (entry,) = archive.manifest.entries
        archive.put_back(entry.path, tmp_path / entry.path)
        assert (entry.staged != entry.committed, archive.staged_objects()[:4]) == (True, b"PACK")
    assert (tmp_path / "zshrc").read_text() == "edited since\n"


def test_the_second_undo_copy_opens():
    with archives.opened(SAMPLES / "undo-2.tar") as archive:
        (entry,) = archive.manifest.entries
        state = archive.state()
        assert (len(entry.sides), list(archive.manifest.refs)) == (3, ["refs/heads/side"])
    assert state["rebase-merge/head-name"] == b"refs/heads/side\n"


def test_the_third_undo_copy_opens():
    with archives.opened(SAMPLES / "undo-3.tar") as archive:
        assert (archive.has(".env"), b"/src/" in archive.state()["info/sparse-checkout"]) == (True, True)
