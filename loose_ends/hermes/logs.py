"""Reads the end of a log or of a job's output, and finds in it why the run failed."""

import os
import re
from pathlib import Path

from ..core import freshness, visible
from ..core.text import one_line, plain

MAX_TAIL_BYTES = 16 * 1024
_WORKER_STARTS = "work kanban task "
# The most telling first.
_CAUSES = (
    re.compile(r"HTTP [45]\d\d: \S.*"),
    re.compile(r"^[\w.]*(?:Error|Exception): \S.*", re.MULTILINE),
    re.compile(r"(?:❌|\b(?:[Ee]rror|ERROR|fatal):) *(\S.*)"),
)
_STATUS = re.compile(
    r"Script exited with code -?\d+|Script timed out after \d+s|\A(?:\w+: )?(?:HTTP|Error code:) [45]\d\d"
)


def tail(path: Path) -> str:
    """Reads the end of a log.

    Empty if it cannot be read. A line that was cut is dropped, since half a key escapes the mask.
    """
    freshness.depends_on(path)
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            start = file.seek(max(file.seek(0, os.SEEK_END) - MAX_TAIL_BYTES, 0))
            text = file.read(MAX_TAIL_BYTES).decode("utf-8", "replace")
    except OSError:
        return ""
    return "\n".join(map(_as_drawn, (text.partition("\n")[2] if start else text).split("\n"))).strip()


def last_lines(log: str, most: int) -> str:
    """Gives a log's last lines.

    It splits at line feeds alone, so that no other character can start a line of its own.
    """
    return "\n".join(visible.lines(log)[-most:])


def _as_drawn(line: str) -> str:
    """Removes a line's colours. A progress bar's returns are spelled out, and start no line."""
    return plain(line.rstrip("\r").replace("\r", visible.text("\r")))


def last_attempt(worker_log: str) -> str:
    """Gives the last worker's part of the log, since a card's workers all write to one file."""
    _, marker, rest = worker_log.rpartition(_WORKER_STARTS)
    return rest.partition("\n")[2].strip() if marker else rest


def cause_of_crash(worker_log: str, recorded_error: str) -> str:
    """Says why a worker crashed.

    Hermes records advice for the next worker, or a process number. The cause is in the log.
    """
    attempt = last_attempt(worker_log)
    for pattern in _CAUSES:
        if found := pattern.findall(attempt):
            return one_line(found[-1].strip("│ "))
    if "protocol violation" in recorded_error:
        return "it ended without finishing or blocking its card"
    return one_line(
        re.sub(r"^pid \d+ ", "its process ", recorded_error).replace("process not alive", "process died")
    )


def cause_of_failure(job_error: str) -> str:
    """Says in one line why a job failed.

    A script's error holds its status and both its outputs, of which the end of stderr says most.
    """
    status, marker, outputs = job_error.partition("\nstderr:\n")
    last_line = outputs.partition("\nstdout:\n")[0].strip().rpartition("\n")[2]
    return one_line(f"{last_line} ({status})" if marker and last_line else job_error)


def status_of_failure(job_error: str) -> str:
    """Gives the part of a job's error that is surely Hermes's own words.

    It holds nothing that the job printed.
    """
    status = _STATUS.search(job_error.partition("\n")[0])
    return f"{status[0]}. Its output says why." if status else "Its output says why."
