"""A kanban card's own words."""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.details import Block, Comment, CommentsBlock
from ...core.secrets import mask
from ...core.text import clip, one_line, plain
from ..homes import Profile
from . import board_db
from .board_db import Board

MAX_COMMENTS = 10
MAX_TEXT = 8000
_TEXTS = """
    SELECT body, created_at, 2, id FROM task_comments WHERE task_id = ?1
    UNION ALL SELECT summary, ended_at, 0, id FROM task_runs WHERE task_id = ?1
    UNION ALL SELECT value, NULL, 0, 0 FROM task_runs, json_tree(iif(json_valid(metadata), metadata, '{}'))
              WHERE task_id = ?1 AND type = 'text'
    UNION ALL SELECT json_extract(payload, '$.reason'), created_at, 1, id FROM task_events
              WHERE task_id = ?1 AND json_valid(payload)
    ORDER BY 2, 3, 4"""
_PROFILES = """
    SELECT profile FROM task_runs WHERE task_id = ?1 UNION SELECT author FROM task_comments WHERE task_id = ?1
    UNION SELECT created_by FROM tasks WHERE id = ?1"""
_RUNS = """
    SELECT started_at, ended_at, outcome IN ('blocked', 'completed') AND EXISTS (
        SELECT 1 FROM task_events WHERE task_id = ?1 AND run_id = run.id AND kind = 'heartbeat'
    ) FROM task_runs AS run WHERE task_id = ?1 AND ended_at IS NOT NULL ORDER BY id DESC LIMIT 10"""
_ANCESTORS = """
    WITH RECURSIVE above(id) AS (
        SELECT parent_id FROM task_links WHERE child_id = ?1
        UNION SELECT parent_id FROM task_links JOIN above ON child_id = above.id LIMIT 50
    ) SELECT id FROM above"""


class WholeCard(NamedTuple):
    # In the order in which they were written, as far as Hermes's clock of whole seconds tells.
    texts: list[str]
    branches: list[str]
    # Those that it is assigned to, or that made it, worked on it or wrote on it.
    profiles: list[str]
    folders: list[Path]
    # The nearest of the cards that it descends from.
    ancestors: list[str]
    # The session that made it, in whichever profile.
    session_id: str
    # It has been deleted, or its board has, so nothing is known of what it said.
    is_gone: bool = False
    # The latest runs that have ended: the start and the end, and whether a live worker had the last word.
    runs: Sequence[tuple[int, int, bool]] = ()


def in_subjects(texts: Iterable[str]) -> set[str]:
    """Finds the cards that Review's commits name beside their titles."""
    return {each for text in texts if "(t_" in text for each in re.findall(r"\((t_[0-9a-f]{8})\)", text)}


def whole(profile: Profile, board_name: str, card_id: str) -> WholeCard:
    """Reads all that people and agents have written on a card, and where it works.

    Empty for a card that is gone.
    """
    if (board := board_db.boards(profile).get(board_name)) is None:
        return WholeCard([board_name], [], [], [], [], "", True)
    with board_db.opened(board) as db:
        fields = "workspace_path, assignee, branch_name, tenant, result, title, body"
        folder, assignee, branch, *texts = next(
            db.execute(f"SELECT {fields} FROM tasks WHERE id = ?", (card_id,)), [""] * 3
        )
        texts += [text for text, *_ in db.execute(_TEXTS, (card_id,))]
        workers = [name for (name,) in db.execute(_PROFILES, (card_id,))]
        ancestors = [each for (each,) in db.execute(_ANCESTORS, (card_id,))]
        runs = [
            (board_db.seconds(began), board_db.seconds(ended), bool(has_spoken))
            for began, ended, has_spoken in db.execute(_RUNS, (card_id,))
        ]
        made_in = [each for (each,) in db.execute("SELECT session_id FROM tasks WHERE id = ?", (card_id,))]
    return WholeCard(
        [board_name, *(str(text) for text in texts if text)],
        [str(branch)] if branch else [],
        [str(name) for name in (assignee, *workers) if name],
        [Path(str(folder)).expanduser()] if folder else [],
        ancestors,
        str(next(iter(made_in), None) or ""),
        not made_in,
        runs,
    )


def safe(text: str) -> str:
    return clip(plain(mask(text)).strip(), MAX_TEXT)


def comments(board: Board, card_id: str, made_safe: Callable[[str], str] = safe) -> list[Block]:
    """Gives a card's latest comments, under a heading that says if there are earlier ones."""
    latest, total = board_db.latest_comments(board, card_id, MAX_COMMENTS)
    listed = [Comment(one_line(author, 64), at, made_safe(text)) for author, at, text in latest]
    heading = "Comments"
    if total > len(listed):
        command = f"hermes kanban --board {board.name} show {card_id}"
        heading = f"The latest {len(listed)} of {total:,} comments (all: {command})"
    return [CommentsBlock(heading, listed)] if listed else []
