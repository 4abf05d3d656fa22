"""What a bad night leaves: a failed job, a crashed worker, a review, a finished card, a waiting chat."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from tests.rig.cron import Jobs
from tests.rig.install import Install
from tests.rig.kanban import Board
from tests.rig.model import ScriptedModel
from tests.rig.server import Gateway, Server
from tests.rig.user import sql

from . import review

APPROVAL_SECONDS = 900
_LOG = "Initializing agent...\nError: HTTP 401: Incorrect API key provided\n"
_SUMMARY = "Drafted on the branch release-notes, not merged. Decide by Friday whether the old API is named."


def fill(install: Install) -> None:
    install.set_config("approvals.timeout", APPROVAL_SECONDS)
    home = {"HOME": str(install.user_home), "HERMES_HOME": str(install.root)}
    with mock.patch.dict(os.environ, home, HERMES_KANBAN_CRASH_GRACE_SECONDS="0"):
        jobs = Jobs(install.root)
        jobs.run(jobs.create("Nightly backup"))
        board = Board(install.root)
        review.fill(install, board)
        board.call("complete_task", board.create("Write the release notes", "research"), summary=_SUMMARY)
        board.call("create_task", title="Upgrade the payment library", assignee="coder", max_retries=1)
        board.dispatch_dying_workers(_LOG)
        board.call("detect_crashed_workers")
    sql(board.path, "UPDATE tasks SET completed_at = completed_at - 5 * 3600")


@contextmanager
def waiting_chat(install: Install, server: Server, model: ScriptedModel) -> Iterator[None]:
    """A real chat in that server, which waits for a command to be approved."""
    with Gateway(server) as gateway:
        chat = gateway.call("session.create", cwd=str(install.user_home))["session_id"]
        model.call("terminal", command="rm -rf ./old-builds")
        gateway.begin_turn(chat, "Free some room on the backup disk.")
        gateway.approval(chat)
        yield
