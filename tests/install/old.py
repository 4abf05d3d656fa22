"""The replaced plugins' files, as they stored them."""

import json
import sqlite3
import time
import uuid
from contextlib import closing
from pathlib import Path

from tests.rig import scenario

FIRST_COLUMNS = """
    id TEXT PRIMARY KEY, title TEXT NOT NULL, link TEXT, unblocks TEXT, kind TEXT DEFAULT 'task',
    question TEXT, placeholder TEXT, choices TEXT, status TEXT DEFAULT 'open', source TEXT NOT NULL,
    dedupe_key TEXT UNIQUE, check_kind TEXT, check_arg TEXT, last_checked_at INTEGER, last_check_result TEXT,
    answer TEXT, answer_note TEXT, answered_at INTEGER, reply_to TEXT, created_at INTEGER, done_at INTEGER"""
_ORIGINS = "origin_kind TEXT, origin_profile TEXT, origin_session_id TEXT, origin_platform TEXT"
AGES = {
    "first": FIRST_COLUMNS,
    "retention": f"{FIRST_COLUMNS}, closed_at INTEGER",
    "origins": f"{FIRST_COLUMNS}, closed_at INTEGER, {_ORIGINS}",
    "0.2": f"{FIRST_COLUMNS}, closed_at INTEGER, {_ORIGINS}, detail TEXT, waiting_on TEXT",
}


def pin(title="File the LLC", **columns):
    usual = {
        "id": str(uuid.uuid4()),
        "title": title,
        "source": "manual",
        "created_at": int(time.time()) - 3600,
    }
    return usual | columns


def board_path(user):
    return user.root / "plugin-data" / "corkboard" / "data.db"


def board(user, *pins, age="0.2"):
    """Columns that the age lacks are dropped."""
    return _table(board_path(user), "pins", AGES[age], pins)


def watch_paths(path, *rows, has_order=True):
    columns = """
        id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT UNIQUE, type TEXT DEFAULT 'scan_root', label TEXT,
        enabled INTEGER DEFAULT 1, created_at TEXT DEFAULT '2026-01-01T00:00:00.000000+00:00'"""
    rows = [row | {"path": str(row["path"])} for row in rows]
    return _table(path, "watch_paths", columns + ", sort_order INTEGER DEFAULT 0" * has_order, rows)


def projects_path(home):
    return home / "plugin-data" / "project-manager" / "project-manager.db"


def pickup(home, **settings):
    path = home / "pickup" / "settings.json"
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"version": 1, "consent": {"given": True, "at": 1.5}, "settings": settings}))
    return path


def configure(home, **plugins):
    config = scenario.load(home / "config.yaml")
    config["plugins"] = config.get("plugins", {}) | plugins
    (home / "config.yaml").write_text(json.dumps(config))


def plugin(home, name, folder=None):
    path = home / "plugins" / (folder or name)
    path.mkdir(parents=True)
    (path / "plugin.yaml").write_text(f'name: "{name}"\nversion: 0.2.0\n')
    return path


def snapshot(folder: Path):
    """Every file and link below it, with its time."""
    return {
        str(path): (path.lstat().st_mtime_ns, path.readlink() if path.is_symlink() else path.read_bytes())
        for path in folder.rglob("*")
        if path.is_symlink() or path.is_file()
    }


def _table(path, table, columns, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute(f"CREATE TABLE IF NOT EXISTS {table} ({columns})")
        known = {row[1] for row in db.execute(f"PRAGMA table_info({table})")}
        for row in rows:
            names = [name for name in row if name in known]
            marks = ", ".join(f":{name}" for name in names)
            db.execute(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({marks})", row)
        db.commit()
    return path
