"""Ends a process that was started in a session of its own, with all that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def end_group(process: "subprocess.Popen[bytes]", grace_seconds: float = 0) -> None:
    """With a grace, it is asked to stop first."""
    if sys.platform == "win32":
        with suppress(OSError):
            subprocess.run(
                ["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False
            )
        return
    for how in (signal.SIGTERM, signal.SIGKILL) if grace_seconds else (signal.SIGKILL,):
        with suppress(OSError):
            os.killpg(process.pid, how)
        with suppress(subprocess.TimeoutExpired):
            process.wait(grace_seconds)
