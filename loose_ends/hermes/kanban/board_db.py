"""Reads Hermes's kanban boards, by read-only SQL. Its `kanban list` would start a process, and it writes."""

import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

from ...core import freshness
from ...core.database import connect_read_only
from ...core.errors import LooseEndsError, reason_of
from ...core.text import short_path
from ..chats.messages import load_json
from ..homes import Profile

DEFAULT_BOARD = "default"
BOARD_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
# The author of the comments that carry answers.
OWNER = "owner"
BUSY_SECONDS = 1

_LOOP = "block_loop_detected"
_BLOCKS = ("blocked", _LOOP, "gave_up")
_MOVES = (*_BLOCKS, "created", "status", "unblocked", "specified", "decomposed")
_CARDS = f"""
    SELECT task.id, task.title, task.assignee, task.status, move.id, move.kind, move.payload, move.created_at,
           block.id, block.kind, block.payload, block.created_at
    FROM tasks AS task
    LEFT JOIN task_events AS move
           ON move.id = (SELECT max(id) FROM task_events WHERE task_id = task.id AND kind IN {_MOVES})
    LEFT JOIN task_events AS block
           ON block.id = (SELECT max(id) FROM task_events WHERE task_id = task.id AND kind IN {_BLOCKS})
    WHERE """
_MAY_WAIT = """task.status IN ('blocked', 'triage')
               OR (block_recurrences > 1 AND task.status NOT IN ('done', 'archived'))"""

_STANDING = """
    WITH RECURSIVE waiting(id) AS (
        SELECT ?1 UNION
        SELECT child_id FROM waiting JOIN task_links ON parent_id = waiting.id
        JOIN tasks ON tasks.id = child_id WHERE status NOT IN ('done', 'archived')
    ) SELECT CAST(status AS TEXT), CAST(coalesce(priority, 0) AS INTEGER), (SELECT count(*) - 1 FROM waiting)
    FROM tasks WHERE id = ?1"""


@dataclass(frozen=True)
class Board:
    name: str
    path: Path


@dataclass(frozen=True)
class Block:
    """Why a card waits for its owner."""

    event_id: int
    at: int
    reason: str
    # `triage` is where a second block of one kind lands. `taken_over` means that Hermes has since split
    # or rewritten that card without an answer.
    state: Literal["blocked", "failed", "triage", "taken_over"]


@dataclass(frozen=True)
class KanbanCard:
    id: str
    title: str
    assignee: str | None
    status: str
    block: Block | None
    last_block_id: int

    @property
    def is_stuck(self) -> bool:
        return self.block is not None and self.block.state != "taken_over"


@dataclass(frozen=True)
class Standing:
    """How much a card matters now."""

    status: str
    priority: int
    # The unfinished cards that depend on it, however indirectly.
    held_up: int

    @property
    def is_finished(self) -> bool:
        return self.status in ("done", "archived")


@dataclass(frozen=True)
class Worker:
    board: str
    card: str
    title: str
    folder: str


def boards(profile: Profile) -> dict[str, Board]:
    """Finds the boards that exist and are not archived."""
    home = Path(os.environ.get("HERMES_KANBAN_HOME", "").strip() or profile.root).expanduser().absolute()
    paths = {DEFAULT_BOARD: home / "kanban.db"}
    freshness.depends_on(f"{home}/kanban/boards")
    try:
        names = sorted(os.listdir(f"{home}/kanban/boards"))  # noqa: PTH208 (each request asks several times)
    except (FileNotFoundError, NotADirectoryError):
        names = []
    except OSError as error:
        raise _unreadable(home / "kanban" / "boards", error) from error
    for name in names:
        if BOARD_NAME.fullmatch(name) and not _is_archived(_file(home, name, "board.json")):
            paths.setdefault(name, _file(home, name, "kanban.db"))
    # A worker gets this variable for its own board, which is then one of those above.
    if chosen := os.environ.get("HERMES_KANBAN_DB", "").strip():
        path = Path(chosen).expanduser().absolute()
        if path.resolve() not in [known.resolve() for known in paths.values()]:
            paths[current_board()] = path
    freshness.depends_on(*paths.values())
    return {name: Board(name, path) for name, path in paths.items() if os.path.lexists(path)}


def current_board() -> str:
    return os.environ.get("HERMES_KANBAN_BOARD", "").strip().lower() or DEFAULT_BOARD


def split_address(address: str) -> tuple[str, str]:
    """Splits `[kanban:][board/]card` into the board and the card."""
    board, _, card_id = address.removeprefix("kanban:").rpartition("/")
    return board or DEFAULT_BOARD, card_id


def waiting_cards(board: Board, also: Sequence[str] = ()) -> dict[str, KanbanCard]:
    """Reads the cards that may wait for their owner, and those named in `also`, as of one moment."""
    with opened(board) as db:
        db.execute("BEGIN")
        return read_waiting(db, also) if has_tables(db) else {}


def has_tables(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master").fetchone() is not None


def read_waiting(db: sqlite3.Connection, also: Sequence[str] = ()) -> dict[str, KanbanCard]:
    cards = {row[0]: _card(row) for row in db.execute(_CARDS + _MAY_WAIT)}
    for card_id in set(also) - set(cards):
        cards |= {row[0]: _card(row) for row in db.execute(_CARDS + "task.id = ?", (card_id,))}
    return cards


def read_standing(db: sqlite3.Connection, card_id: str) -> Standing | None:
    row = db.execute(_STANDING, (card_id,)).fetchone()
    return Standing(*row) if row else None


def running_workers(profile: Profile) -> list[Worker]:
    """Lists the running workers that have a folder.

    A board that cannot be read is left out, and Corkboard names it.
    """
    running = "SELECT id, title, workspace_path FROM tasks WHERE status = 'running' AND workspace_path != ''"
    found = []
    with suppress(LooseEndsError):
        for board in boards(profile).values():
            with suppress(LooseEndsError), opened(board) as db:
                found += [Worker(board.name, *map(str, row)) for row in db.execute(running)]
    return found


def standings(profile: Profile, cards: Sequence[tuple[str, str]]) -> dict[tuple[str, str], Standing]:
    """Reads how the cards stand, by board and card, for those that exist on a board that can be read."""
    found = {}
    with suppress(LooseEndsError):
        named = {name for name, _ in cards}
        for board in (each for each in boards(profile).values() if each.name in named) if cards else ():
            with suppress(LooseEndsError), opened(board) as db:
                for card_id in (card_id for name, card_id in cards if name == board.name):
                    if standing := read_standing(db, card_id):
                        found[board.name, card_id] = standing
    return found


def latest_comments(board: Board, card_id: str, most: int) -> tuple[list[tuple[str, int, str]], int]:
    """Reads a card's latest comments, the oldest first, and counts how many it has in all.

    Each is its author, time and text.
    """
    comments = """SELECT author, created_at, substr(body, 1, 20000), count(*) OVER ()
                  FROM task_comments WHERE task_id = ? ORDER BY id DESC LIMIT ?"""
    with opened(board) as db:
        rows = db.execute(comments, (card_id, most)).fetchall()
    latest = [(str(author), seconds(at), str(text)) for author, at, text, _ in reversed(rows)]
    return latest, rows[0][3] if rows else 0


def card(profile: Profile, board_name: str, card_id: str) -> tuple[Board, KanbanCard]:
    board = boards(profile).get(board_name)
    if board:
        with opened(board) as db:
            if row := db.execute(_CARDS + "task.id = ?", (card_id,)).fetchone():
                return board, _card(row)
    raise LooseEndsError("CARD_NOT_FOUND", f"The board “{board_name}” has no card {card_id}.", 404)


def is_last_comment(board: Board, card_id: str, body: str, after_event: int) -> bool:
    """Says whether it is the owner's latest comment since that event.

    Times are too coarse, so events are counted.
    """
    with opened(board) as db:
        later = (
            "SELECT count(*) FROM task_events WHERE task_id = :card AND kind = 'commented' AND id > :after"
        )
        newest = (
            f"SELECT author, body FROM task_comments WHERE task_id = :card ORDER BY id DESC LIMIT ({later})"
        )
        comments = db.execute(newest, {"card": card_id, "after": after_event})
        return next((text for author, text in comments if author == OWNER), None) == body.strip()


def board_holding(profile: Profile, card_id: str) -> str:
    """Finds the board of a card that was named without one. Ids are random, so at most one board has it."""
    with suppress(LooseEndsError):
        for board in boards(profile).values():
            with suppress(LooseEndsError):
                return card(profile, board.name, card_id)[0].name
    return current_board()


def unfinished_parts(board: Board, card_id: str) -> list[str]:
    """Lists the unfinished cards among those into which Hermes split this one."""
    with opened(board) as db:
        split = "SELECT payload FROM task_events WHERE task_id = ? AND kind = 'decomposed' ORDER BY id DESC"
        parts = payload_of(next(db.execute(split, (card_id,)), [None])[0]).get("child_ids", [])
        is_open = "SELECT 1 FROM tasks WHERE id = ? AND status NOT IN ('done', 'archived')"
        return [part for part in map(str, parts) if db.execute(is_open, (part,)).fetchone()]


def _card(row: tuple[Any, ...]) -> KanbanCard:
    card_id, title, assignee, status, move_id, move, move_payload, moved_at, block_id, kind, payload, at = row
    details = payload_of(payload)
    reason = str(details.get("reason") or details.get("error") or "")
    # What Hermes notes for a card that was created as blocked.
    reason = "" if reason == "initial_status" else reason
    is_rewritten = move == "decomposed" or (
        move == "specified" and "changed_fields" in payload_of(move_payload)
    )
    block = None
    if status == "blocked" and move not in _BLOCKS:
        block = Block(move_id or 0, seconds(moved_at), "", "blocked")
    elif status == "blocked" and details.get("kind") != "dependency":
        block = Block(block_id, seconds(at), reason, "failed" if kind == "gave_up" else "blocked")
    elif status == "triage" and move == _LOOP:
        block = Block(block_id, seconds(at), reason, "triage")
    elif kind == _LOOP and is_rewritten and status not in ("done", "archived"):
        block = Block(block_id, seconds(at), reason, "taken_over")
    last_block_id = max(block_id or 0, block.event_id if block else 0)
    return KanbanCard(str(card_id), str(title), assignee and str(assignee), str(status), block, last_block_id)


def payload_of(stored: object) -> dict[str, Any]:
    data = load_json(stored) if isinstance(stored, str) else None
    return data if isinstance(data, dict) else {}


def seconds(stored: object) -> int:
    return int(stored) if isinstance(stored, int | float) and 0 < stored < 1e11 else 0


@lru_cache(maxsize=512)
def _file(home: Path, board: str, name: str) -> Path:
    return home / "kanban" / "boards" / board / name


def _is_archived(about: Path) -> bool:
    freshness.depends_on(about)
    try:
        return bool(payload_of(about.read_text("utf-8-sig", "replace")).get("archived"))
    except OSError:
        return False


@contextmanager
def opened(board: Board) -> Iterator[sqlite3.Connection]:
    try:
        with closing(connect_read_only(board.path, BUSY_SECONDS)) as db:
            yield db
    except (sqlite3.Error, OSError) as error:
        raise _unreadable(board.path, error) from error


def _unreadable(path: Path, error: Exception) -> LooseEndsError:
    where, reason = short_path(path), reason_of(error)
    detail = f"Cannot read the kanban board {where}: {reason}. Its blocked cards may be missing here."
    return LooseEndsError("BOARD_UNREADABLE", detail)
