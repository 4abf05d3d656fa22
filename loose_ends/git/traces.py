"""How a git ended that nobody was left to wait for. It writes that down itself."""

import json
from contextlib import AbstractContextManager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from . import run


class Ending(NamedTuple):
    # Both None if it was killed.
    status: int | None
    at: float | None


def kept_in(file: Path) -> AbstractContextManager[None]:
    """Has each git that writes inside the block note its start and its end there."""
    return run.with_variables_for_writes(GIT_TRACE2_EVENT=str(file), GIT_TRACE2_EVENT_NESTING="1")


def read(file: Path) -> Ending | None:
    """Reads how the last of them ended. None if none started."""
    ending, last = None, None
    with suppress(OSError), file.open("rb") as lines:
        for line in lines:
            with suppress(ValueError, KeyError):
                event = json.loads(line)
                # A git that another one starts has that one's id before its own.
                if event["event"] == "start" and "/" not in event["sid"]:
                    ending, last = Ending(None, None), event["sid"]
                elif event["event"] == "exit" and event["sid"] == last:
                    ending = Ending(event["code"], datetime.fromisoformat(event["time"]).timestamp())
    return ending
