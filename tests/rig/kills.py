"""Kills an action between any two of its steps, in a child that needs no time to start."""

import os
import signal
import sqlite3
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from loose_ends.core.errors import LooseEndsError
from loose_ends.git import run

_WRITES = ("fsync", "link", "rename", "replace", "unlink", "rmdir", "mkdir")


def killed_at(step: int, action: Callable[[], object]) -> bool:
    """Runs the action, and says whether the kill came before its end.

    A step is the start of a git, a change to a folder, or a commit to a database.
    """
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        child = os.fork()
    if not child:
        try:
            _arm(step)
            with suppress(LooseEndsError):
                action()
        except BaseException:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL), "The action crashed"
    return bool(status)


def _arm(left: int) -> None:
    def count() -> None:
        nonlocal left
        if (left := left - 1) < 0:
            os.kill(os.getpid(), signal.SIGKILL)

    def counted(real: Callable[..., Any]) -> Callable[..., Any]:
        def call(*given: Any, **named: Any) -> Any:
            count()
            return real(*given, **named)

        return call

    def connect(*given: Any, real: Any = sqlite3.connect, **named: Any) -> Any:
        connection = real(*given, **named)
        connection.set_trace_callback(lambda sql: sql == "COMMIT" and connection.total_changes and count())
        return connection

    for owner, name in ((run, "_started"), *((os, each) for each in _WRITES)):
        setattr(owner, name, counted(getattr(owner, name)))
    sqlite3.connect = connect  # type: ignore[assignment]
