"""Changes a card through Hermes's own code: its module where this Python has it, else its command."""

import json
import logging
import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ... import private_names
from ...core.errors import LooseEndsError
from ...core.secrets import excerpt
from ..homes import DEFAULT, Profile
from ..host import launcher
from ..host.features import HOST, KANBAN_MODULES, kanban_function
from .board_db import OWNER, Board, card, is_last_comment
from .card_reviews import contract_of

_PULL_REQUEST_SCHEME = re.compile(r"https?://(?=github\.com/\S+/pull/\d)", re.IGNORECASE)


def comment(profile: Profile, board: Board, card_id: str, body: str) -> None:
    if not _call(board, "add_comment", card_id, OWNER, body):
        _command(profile, board, "comment", "--author", OWNER, card_id, body)


def comment_once(profile: Profile, board: Board, card_id: str, body: str, after_event: int) -> None:
    """Posts a comment, unless it is the owner's latest since the event, so a retry is safe."""
    # Hermes starts no worker for a day on a card whose comments link to a pull request.
    body = _PULL_REQUEST_SCHEME.sub("", body)
    if not is_last_comment(board, card_id, body, after_event):
        comment(profile, board, card_id, body)
        # Hermes's command can fail and still exit with 0.
        if not is_last_comment(board, card_id, body, after_event):
            raise LooseEndsError("KANBAN_REFUSED", "Hermes did not post the comment. Try again.")


def send_back(profile: Profile, board: Board, card_id: str) -> str:
    """Puts a card that is blocked, in review or done before a worker again. Returns its status."""
    status = _status(profile, board, card_id)
    if status == "triage":
        leave_triage(board, card_id)
    elif status == "blocked":
        unblock(profile, board, card_id)
    # A card that was blocked during its review returns there first.
    if _status(profile, board, card_id) == "review":
        _reopen_review(profile, board, card_id)
    elif status == "done":
        _drag(board, card_id, "todo")
        _call(board, "recompute_ready")
    if (status := _status(profile, board, card_id)) in ("blocked", "triage", "review", "done"):
        raise _refused(f"it is still in {status}. Move it to Ready on the kanban board")
    return status


def unblock(profile: Profile, board: Board, card_id: str) -> None:
    if not _call(board, "unblock_task", card_id):
        _command(profile, board, "unblock", card_id)


def assign(profile: Profile, board: Board, card_id: str, assignee: str | None) -> None:
    if not _call(board, "assign_task", card_id, assignee):
        _command(profile, board, "assign", card_id, assignee or "none")
    if card(profile, board.name, card_id)[1].assignee != assignee:
        raise _refused("it kept its assignee")


def complete(profile: Profile, board: Board, card_id: str, summary: str, pull_request: str = "") -> None:
    """Completes a card that is blocked, in triage or in review."""
    status = _status(profile, board, card_id)
    # Hermes completes these only by way of `ready`.
    if status == "triage":
        leave_triage(board, card_id)
    elif status == "review" and not kanban_function("request_review"):
        _drag(board, card_id, "ready")
    handover = {"published_pr": pull_request} if pull_request else None
    options = [f"--summary={summary}", *([f"--metadata={json.dumps(handover)}"] if handover else [])]
    with _quiet_about_worktrees():
        if not _call(board, "complete_task", card_id, summary=summary, metadata=handover):
            _command(profile, board, "complete", card_id, *options)
    if (status := _status(profile, board, card_id)) == "done":
        return
    if contract := contract_of(board, card_id):
        unmet = (
            f"its completion contract is not met, which needs a pull request with passing checks ({contract})"
        )
        raise LooseEndsError("KANBAN_REFUSED", f"Hermes declines to complete the card: {unmet}.", 409)
    raise _refused(f"it is still in {status}")


@contextmanager
def _quiet_about_worktrees() -> Iterator[None]:
    """Hides later Hermes's warning that it could not delete a locked worktree.

    The warning quotes git's advice to force it.
    """

    def is_wanted(record: logging.LogRecord) -> bool:
        return not str(record.msg).startswith("git worktree remove failed")

    (log := logging.getLogger(KANBAN_MODULES[-1])).addFilter(is_wanted)
    try:
        yield
    finally:
        log.removeFilter(is_wanted)


def require_can_move(status: str) -> None:
    """Refuses if a card cannot be moved out of that status from here.

    It is for a caller that has something else to do first, and must not stop half-way.
    """
    launcher.program()
    if (status == "triage" and not HOST.can_leave_triage) or (
        status == "done" and not launcher.is_importable()
    ):
        detail = f"Only Hermes itself can move a card out of “{status}”. Use the page, or: hermes loose-ends"
        raise LooseEndsError("KANBAN_REFUSED", detail, 409)
    if status == "done" and not HOST.can_reopen_cards:
        detail = "This Hermes gives no way to reopen a finished card. Move it to Ready on the kanban board."
        raise LooseEndsError("KANBAN_REFUSED", detail, 409)


def leave_triage(board: Board, card_id: str) -> None:
    """Moves a card out of triage, or does nothing if Hermes lacks this private function.

    Its `kanban specify` command would call a model.
    """
    _call(board, "specify_triage_task", card_id)


def _status(profile: Profile, board: Board, card_id: str) -> str:
    return card(profile, board.name, card_id)[1].status


def _reopen_review(profile: Profile, board: Board, card_id: str) -> None:
    if not (_call(board, "reopen_review_task", card_id) or _drag(board, card_id, "ready")):
        _command(profile, board, "reopen-review", card_id)


def _drag(board: Board, card_id: str, status: str) -> bool:
    return _call(board, "_set_status_direct", card_id, status)


def _call(board: Board, name: str, *arguments: str | None, **options: object) -> bool:
    """Calls one of Hermes's kanban functions. False when this Hermes has no such function."""
    connect = kanban_function("connect")
    function = private_names.imported(name) if name in private_names.NAMES else kanban_function(name)
    if not (connect and function):
        return False
    try:
        with closing(connect(db_path=board.path)) as connection:
            function(connection, *arguments, **options)
    except TypeError:  # Its signature has changed, so it never ran.
        return False
    except Exception as error:
        raise _refused(str(error) or type(error).__name__) from error
    return True


def _command(profile: Profile, board: Board, *arguments: str) -> None:
    settings = {"HERMES_HOME": os.fspath(profile.root), "HERMES_KANBAN_DB": os.fspath(board.path)}
    if failure := launcher.run_quietly(["-p", DEFAULT, "kanban", *arguments], settings):
        raise _refused(failure)


def _refused(reason: str) -> LooseEndsError:
    return LooseEndsError(
        "KANBAN_REFUSED", f"Hermes could not change the card: {excerpt(reason, 200).rstrip('.')}."
    )
