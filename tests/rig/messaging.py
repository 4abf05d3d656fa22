"""Hermes's real gateway, which runs cron jobs, kanban workers and messaging chats."""

import subprocess
from contextlib import contextmanager, suppress

import psutil

from .install import BIN


@contextmanager
def running_gateway(user):
    """It is killed at the end, with its workers."""
    env = user.env | {"HERMES_KANBAN_CRASH_GRACE_SECONDS": "0"}
    with (user.user_home / "gateway.log").open("a") as log:
        process = psutil.Popen(
            [BIN / "hermes", "gateway", "run"], env=env, cwd=user.user_home,
            stdin=subprocess.DEVNULL, stdout=log, stderr=log,
        )  # fmt: skip
    try:
        yield
    finally:
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()
