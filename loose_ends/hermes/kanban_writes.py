"""Changes a card through Hermes's own code: its module where this Python has it, else its command."""

import importlib
import os
from collections.abc import Callable
from contextlib import closing, suppress
from typing import Any

from ..core.errors import LooseEndsError
from ..core.secrets import excerpt
from . import launcher
from .homes import DEFAULT, Profile
from .kanban import OWNER, Board, card


def comment(own: Profile, board: Board, card_id: str, body: str) -> None:
    if not _call(board, "add_comment", card_id, OWNER, body):
        _command(own, board, "comment", "--author", OWNER, card_id, body)


def unblock(own: Profile, board: Board, card_id: str) -> None:
    if not _call(board, "unblock_task", card_id):
        _command(own, board, "unblock", card_id)


def assign(own: Profile, board: Board, card_id: str, assignee: str | None) -> None:
    if not _call(board, "assign_task", card_id, assignee):
        _command(own, board, "assign", card_id, assignee or "none")
    if card(own, board.name, card_id)[1].assignee != assignee:
        raise _refused("it kept its assignee")


def complete(own: Profile, board: Board, card_id: str, summary: str) -> None:
    """Through the command, so that Hermes's own hooks and clean-up run as usual."""
    _command(own, board, "complete", card_id, f"--summary={summary}")
    if (status := card(own, board.name, card_id)[1].status) != "done":
        raise _refused(f"it is still in {status}")


def leave_triage(board: Board, card_id: str) -> None:
    """Does nothing if Hermes lacks this private function. Its `kanban specify` command would call a model."""
    _call(board, "specify_triage_task", card_id)


def can_leave_triage() -> bool:
    return bool(_find("connect") and _find("specify_triage_task"))


def _call(board: Board, name: str, *arguments: str | None) -> bool:
    """False when this Hermes has no such function."""
    connect, function = _find("connect"), _find(name)
    if not (connect and function):
        return False
    try:
        with closing(connect(db_path=board.path)) as connection:
            function(connection, *arguments)
    except TypeError:  # Its signature has changed, so it never ran.
        return False
    except Exception as error:
        raise _refused(str(error) or type(error).__name__) from error
    return True


def _find(name: str) -> Callable[..., Any] | None:
    for module in ("hermes_cli.kanban_db_connect", "hermes_cli.kanban_db"):
        with suppress(ImportError, AttributeError):
            function: Callable[..., Any] = getattr(importlib.import_module(module), name)
            return function
    return None


def _command(own: Profile, board: Board, *arguments: str) -> None:
    settings = {"HERMES_HOME": os.fspath(own.root), "HERMES_KANBAN_DB": os.fspath(board.path)}
    if failure := launcher.run_quietly(["-p", DEFAULT, "kanban", *arguments], settings):
        raise _refused(failure)


def _refused(reason: str) -> LooseEndsError:
    return LooseEndsError(
        "KANBAN_REFUSED", f"Hermes could not change the card: {excerpt(reason, 200).rstrip('.')}."
    )
