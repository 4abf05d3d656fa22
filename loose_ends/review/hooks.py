"""Notes, in a worker's own process, where its work begins and ends. Hermes records neither."""

import os
from pathlib import Path
from typing import Any

from ..core.hooks import quietly
from ..git import layout, log, origins, refs
from ..hermes import homes
from ..hermes.host import runtime
from ..hermes.kanban import board_db, card_reviews
from . import store
from .models import Start, id_of


def on_start(session_id: str = "", **_: Any) -> None:
    with quietly("Review"):
        start = Start(_run_id(), session_id)
        if folder := _checkout():
            branch = refs.current(folder) or ""
            origin = origins.of(layout.main_worktree(folder) or folder, branch, folder) if branch else None
            start = Start(
                _run_id(), session_id, branch, log.resolve(folder, "HEAD") or "", *(origin or ("", ""))
            )
        store.note_start(homes.current(), _row_id(), start)


def before_handover() -> None:
    """Notes the branch, since later Hermes deletes the worktree as it completes the card."""
    with quietly("Review"):
        if folder := _checkout():
            left = refs.current(folder) or "", log.resolve(folder, "HEAD") or ""
            store.note_left_on(homes.current(), _row_id(), _run_id(), *left)


def how_to_ask(*_: Any, **__: Any) -> str:
    return card_reviews.how_to_ask_a_person()


def _row_id() -> str:
    return id_of(board_db.current_board(), runtime.worker_card() or "")


def _run_id() -> int:
    return int(os.environ.get("HERMES_KANBAN_RUN_ID") or 0)


def _checkout() -> Path | None:
    if not (given := os.environ.get("HERMES_KANBAN_WORKSPACE")):
        return None
    around = (Path(given), *Path(given).parents)
    return next((each for each in around if each != Path.home() and layout.is_repository(each)), None)
